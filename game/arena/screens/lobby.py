"""The set-up screen. Every device has a cursor of its own, so all choose at once."""

from game.arena.files.factions import faction_faults, known_factions
from game.arena.files.faults import escaped
from game.arena.play.names import short_name
from game.arena.play.seating import Player
from game.arena.play.telling import TEAM_NAMES
from game.arena.rules.tiles import Seat, team_of
from game.arena.screens import lineup, options
from game.arena.screens.controls import offer_set_up
from game.arena.screens.evening import Evening
from game.arena.screens.faction_faults import FactionFaults
from game.arena.screens.lobby_view import LobbyCursor, Spot, card_order, draw_lobby
from game.arena.screens.spelling import Spelling
from game.arena.screens.ways import Ways
from game.shell.app import Scene
from game.shell.bindings import Button, Family, is_axis
from game.shell.device import Device
from game.shell.i18n import _, ngettext
from game.shell.intents import Intent, Point, Press, Steer, Touch
from game.shell.menu import Row, RowTarget, cycled
from game.shell.viewport import Viewport

_REMEMBERED_NAMES = 16


class Lobby(Scene):
    notice_top = 552

    def __init__(self, evening: Evening, ways: Ways, opener: Device | None) -> None:
        self._evening, self._ways, self._app, self._seating = evening, ways, evening.app, evening.seating
        self.cursors: dict[Device, LobbyCursor] = {}
        self._grown = False
        self._starter: Device | None = None
        """Who has asked to start, while others finish their names."""
        evening.refresh_factions()
        self._fault_rows = _fault_rows(evening)
        self._let_the_unplugged_go()
        for device in self._seating.devices:
            self._cursor_of(device)
        if opener is not None and opener.is_pad and opener not in self._seating.devices:
            self._join(opener)
        elif not self._seating.people:
            # Whoever started the game at the desk may be about to pick up a pad, so the seat stays open.
            self._seating.give(0, None)
        if opener is not None:
            self._cursor_of(opener)

    def rows(self, player: Player | None) -> list[Row]:
        """Those of a player's card, or with None those that all share."""
        evening = self._evening
        if player is None:
            return [
                Row(_("Start"), self._start, about=_("Who goes first is random.")),
                options.mode_row(evening),
                options.preset_row(evening),
                options.switch_row(evening, "monoliths"),
                options.switch_row(evening, "reinforcements"),
                Row(
                    _("More options"),
                    lambda: self._app.push(options.MoreOptions(evening)),
                    about=_("Timer, health and split screen."),
                ),
                *self._fault_rows,
            ]
        seat = self._seating.players.index(player)
        faction = short_name(player.faction) if player.faction else _("Random")
        side = _(TEAM_NAMES[team_of(seat)]) if len(self._seating.players) > 2 else (_("Left"), _("Right"))[seat]
        named = Row(
            _("Name"), lambda: self._spell(player), self._seating.name(seat), lambda step: self._rename(player, step)
        )
        return [
            Row(_("Faction"), value=faction, change=lambda step: self._change_faction(player, step)),
            options.level_row(evening, player, player.bot) if player.bot else named,
            Row(_("Side"), value=side, change=lambda _step: lineup.change_team(self._seating, seat)),
            Row(
                _("Seat"),
                value=self._seating.holder(seat),
                change=lambda _step: self._change_holder(seat),
                about=_("A bot, or a person who shares an ally's or anybody's pad."),
            ),
        ]

    def handle(self, intent: Intent) -> None:
        device = intent.device
        cursor = self.cursors.get(device)
        if device is self._starter and isinstance(intent, Press) and intent.button is Button.BACK:
            self._starter = None
        elif device.is_pad and device not in self._seating.devices and not self._has_room():
            if isinstance(intent, Press):
                self._app.audio.play("refuse")
                self._app.notify(_("Lobby full"))
        elif cursor is not None and cursor.spelling is not None:
            self._go_on_spelling(cursor, cursor.spelling, intent)
        elif isinstance(intent, Point):
            self._point(intent)
        elif self._joins(intent):
            return
        elif isinstance(intent, Steer):
            self._steer(self._cursor_of(device), intent)
        elif isinstance(intent, Press):
            self._press(device, intent.button)
        self._fetch_stray_cursors()

    def update(self) -> None:
        lineup.name_everyone(self._seating)
        self._let_the_unplugged_go()
        if self._starter is not None:
            self._start_once_all_are_ready()
        else:
            offer_set_up(self._evening)

    def close(self) -> None:
        chosen = [player.faction.id if player.faction else "" for player in self._seating.players]
        self._evening.settings.factions[: len(chosen)] = chosen
        self._evening.keep_settings()

    def draw(self, viewport: Viewport, between: float) -> None:
        easel = self._evening.easel(viewport)
        easel.arena()
        if self is self._app.scenes[-1]:
            draw_lobby(easel, self._evening, self.rows, self.cursors, news=self._news(), has_room=self._has_room())

    def _spellers(self) -> list[Player]:
        return [cursor.player for cursor in self.cursors.values() if cursor.spelling is not None]

    def _news(self) -> str:
        """The line between the cards and the shared rows."""
        if self._starter is not None and (spellers := self._spellers()):
            return _("Waiting for {names}").format(names=", ".join(player.name for player in spellers))
        return _("Press any button on another pad to join") if self._has_room() else ""

    def _has_room(self) -> bool:
        return len(self._seating.devices) < lineup.MOST_SEATS

    def _cursor_of(self, device: Device) -> LobbyCursor:
        own = self._seating.players[self._seating.seat_of(device) or 0]
        return self.cursors.setdefault(device, LobbyCursor(own, shared=own.device not in (device, None)))

    def _joins(self, intent: Intent) -> bool:
        """Seat a device that has no seat. True if that is all that the intent does."""
        device, button = intent.device, intent.button if isinstance(intent, Press) else None
        if device in self._seating.devices or device.family is Family.MOUSE or not self._has_room():
            return False
        leaves = button is Button.BACK and not self._seating.devices
        if leaves or (not device.is_pad and button in (Button.MENU, Button.BACK)):
            return False
        if isinstance(intent, Steer) and intent.repeated:
            return True
        if not (isinstance(intent, Press | Steer) or (isinstance(intent, Touch) and _is_spare_button(intent))):
            return True
        goes_on = not device.is_pad and not self._seating.devices
        self._join(device)
        return not goes_on

    def _join(self, device: Device) -> None:
        seats = len(self._seating.players)
        if lineup.join(self._seating, device, self._evening.new_bot) is not None:
            self._grown |= seats == 2 < len(self._seating.players)
            self.cursors.pop(device, None)
            self._cursor_of(device)
            device.rumble(0.5, 0.15)
            self._app.audio.play("your-turn")

    def _leave(self, device: Device) -> None:
        """A table that grew only because a third came shrinks when they go, but not when their pad does."""
        self.cursors.pop(device, None)
        if (seat := self._seating.seat_of(device)) is not None:
            self._seating.give(seat, None, bot=self._evening.settings.bot)
            if self._grown and device.connected and len(self._seating.people) <= 2:
                self._grown = False
                lineup.resize(self._seating, 2, self._evening.new_bot)
                self._fetch_stray_cursors()

    def _fetch_stray_cursors(self) -> None:
        for cursor in self.cursors.values():
            if cursor.player not in self._seating.players:
                cursor.player, cursor.spelling = self._seating.players[0], None

    def _change_holder(self, seat: Seat) -> None:
        """From a bot to a person who shares, to the mouse if that is asking, and back to a bot."""
        player, device = self._seating.players[seat], self._app.device
        takes = not player.bot and player.device is None and device not in self._seating.devices
        if takes and self._seating.devices:
            self._seating.give(seat, device)
        else:
            self._seating.give(seat, None, bot=None if player.bot else self._evening.settings.bot)

    def _let_the_unplugged_go(self) -> None:
        for device in [*self.cursors, *self._seating.devices]:
            if not device.connected:
                self._leave(device)

    def _open_cards(self, device: Device) -> list[Player]:
        """Its own and those that no device holds, from left to right."""
        players = (self._seating.players[seat] for seat in card_order(len(self._seating.players)))
        return [player for player in players if player.device in (None, device)]

    def _steer(self, cursor: LobbyCursor, steer: Steer) -> None:
        if not steer.y:
            self._work(steer.device, cursor, steer.x)
            return
        if cursor.player not in self._open_cards(steer.device):
            cursor.player = next(iter(self._open_cards(steer.device)), cursor.player)
        own = [
            (False, row)
            for row in range(len(self.rows(cursor.player)))
            if cursor.player in self._open_cards(steer.device)
        ]
        ring = own + [(True, row) for row in range(len(self.rows(None)))]
        cursor.shared, cursor.row = cycled(ring, (cursor.shared, cursor.row), steer.y)
        self._app.audio.play("cursor")

    def _press(self, device: Device, button: Button) -> None:
        cursor, cards = self._cursor_of(device), self._open_cards(device)
        if button is Button.CONFIRM:
            self._work(device, cursor, 0)
        elif button is Button.MENU:
            self._start()
        elif button is Button.BACK:
            self._leave(device)
            self._app.audio.play("back")
            if not self._seating.devices:
                self._ways.title()
        elif button in (Button.SWITCH, Button.PREVIOUS, Button.NEXT) and cards:
            cursor.player = cycled(cards, cursor.player, -1 if button is Button.PREVIOUS else 1)
            cursor.shared, cursor.row = False, 0 if cursor.shared else cursor.row
            self._app.audio.play("cursor")

    def _point(self, point: Point) -> None:
        """The mouse may change any card, and needs no seat to do it."""
        if isinstance(point.target, RowTarget) and isinstance(spot := point.target.key, Spot):
            cursor = self._cursor_of(point.device)
            if spot.player is None or spot.player in self._seating.players:
                cursor.shared, cursor.row, cursor.player = spot.player is None, spot.row, spot.player or cursor.player
                if point.click:
                    self._work(point.device, cursor, point.target.step)

    def _work(self, device: Device, cursor: LobbyCursor, step: int) -> None:
        allowed = cursor.shared or device.family is Family.MOUSE or cursor.player in self._open_cards(device)
        if allowed and self.rows(None if cursor.shared else cursor.player)[cursor.row].work(step):
            self._app.audio.play("turn")

    def _rename(self, player: Player, step: int) -> None:
        others = {other.name for other in self._seating.players if other is not player}
        names = dict.fromkeys([*self._evening.settings.names, *map(_, lineup.STOCK_NAMES)])
        self._seating.rename(player, cycled([name for name in names if name not in others], player.name, step))

    def _spell(self, player: Player) -> None:
        device = self._app.device
        self.cursors[device].spelling = Spelling("" if device.family is Family.KEYBOARD else "A", before=player.name)

    def _go_on_spelling(self, cursor: LobbyCursor, spelling: Spelling, intent: Intent) -> None:
        if isinstance(intent, Point) and intent.click:
            spelling.done = True
        else:
            before = spelling.text
            spelling.handle(intent)
            if spelling.text != before or spelling.done:
                self._app.audio.play("confirm" if spelling.done else "cursor")
        if spelling.done:
            self._seating.rename(cursor.player, spelling.name)
            cursor.spelling, names = None, self._evening.settings.names
            names[:] = list(dict.fromkeys(filter(None, [spelling.name, *names])))[:_REMEMBERED_NAMES]
            self._app.forget_intents_of(intent.device)

    def _change_faction(self, player: Player, step: int) -> None:
        """Factions that others have come last, whichever way one steps from Random."""
        factions = known_factions()
        taken = {other.faction.id for other in self._seating.players if other.faction and other is not player}
        free = [key for key in factions if key not in taken]
        ring = ["", *free, *(key for key in factions if key in taken)]
        if player.faction is None and step < 0 and free:
            player.faction = factions[free[-1]]
        else:
            player.faction = factions.get(cycled(ring, player.faction.id if player.faction else "", step))

    def _start(self) -> None:
        self._starter = self._app.device
        self._start_once_all_are_ready()

    def _start_once_all_are_ready(self) -> None:
        if self._spellers():
            return
        lineup.name_everyone(self._seating)
        self._ways.play(self._evening.new_match)


def _fault_rows(evening: Evening) -> list[Row]:
    if not (faults := faction_faults()):
        return []
    label = ngettext("{count} faction file has errors", "{count} faction files have errors", len(faults))
    about = ", ".join(escaped(fault.path.name) for fault in faults[:4])
    return [Row(label.format(count=len(faults)), lambda: evening.app.push(FactionFaults(evening)), about=about)]


def _is_spare_button(touch: Touch) -> bool:
    """One that is bound to nothing, and so brings no Press."""
    return touch.device.is_pad and touch.control not in touch.device.bindings and not is_axis(touch.control)
