"""The set-up screen. Every device has a cursor of its own, so all choose at once."""

from game.core.buttons import Button
from game.core.files.settings import LONGEST_NAME
from game.core.i18n import _
from game.core.rules import Seat
from game.screens.lobby import lineup
from game.screens.lobby.brief import draw_brief_lobby
from game.screens.lobby.drawing import LobbyCursor, LobbyRowKey, card_order, draw_lobby
from game.screens.lobby.rows import difficulty_row, faction_row, mode_row
from game.screens.lobby.seat_cards import FactionMouseTarget
from game.screens.lobby.starting import start_match
from game.screens.settings.scene import offer_set_up
from game.session.seating import Player
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.bindings import Family, is_axis
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, RawInput
from game.shell.ui.menu import Row, RowMouseTarget, cycled
from game.shell.ui.text_entry import TextEntry

_SECONDS_TO_SETTLE = 1.0


class Lobby(Scene):
    """The screen on which players join, and choose their factions and the options."""

    notice_top = 552

    def __init__(self, session: Session, opener: Device | None) -> None:
        self._session = session
        self._app = session.app
        self._seating = session.seating
        self.cursors: dict[Device, LobbyCursor] = {}
        self._fewest_seats = min(session.screens.lobby.modes)
        self._grown = False
        self.is_brief = session.screens.lobby.is_brief and opener is not None
        """It shows only the seats, until somebody asks for the options."""
        self._joined_at = self._app.seconds
        self._starter: Device | None = None
        """Who has asked to start, while others finish their names."""
        self._warms_up = False
        session.screens.lobby.refresh()
        lineup.send_opponents_away(session)
        self._let_the_unplugged_go()
        for device in self._seating.devices:
            self._cursor_of(device)
        if opener is not None and opener.is_pad and opener not in self._seating.devices:
            self._join(opener)
        elif not self._seating.people:
            # Whoever started the game at the keyboard may be about to pick up a pad, so the seat stays open.
            self._seating.give(0, None)
        if opener is not None:
            self._cursor_of(opener)

    def rows(self, player: Player | None) -> list[Row]:
        """Those of a player's card, or with None those that all share."""
        session = self._session
        if player is None:
            start = Row(_("Start"), self._start, about=_("Who goes first is random."))
            evening = Row(
                _("5-8 players"),
                session.navigator.evening,
                about=_("A cup or winner-stays, with the pads passed round."),
            )
            return [start, mode_row(session), evening, *session.screens.lobby.option_rows()]
        seat = self._seating.players.index(player)
        side = session.screens.lobby.side_name(seat)
        named = Row(_("Name"), self._begin_name, self._seating.name(seat), lambda step: self._rename(player, step))
        sided = Row(_("Side"), value=side, change=lambda _step: lineup.change_team(self._seating, seat))
        sharing = (
            _("A bot, or a person who shares an ally's or anybody's pad.")
            if side
            else _("A bot, or a person who shares anybody's pad.")
        )
        return [
            faction_row(session, player),
            difficulty_row(session, player, player.bot) if player.bot else named,
            *([sided] if side else []),
            Row(
                _("Seat"),
                value=self._seating.holder(seat),
                change=lambda _step: self._change_holder(seat),
                about=sharing,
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
        elif cursor is not None and cursor.name_entry is not None:
            self._go_on_with_name(cursor, cursor.name_entry, intent)
        elif isinstance(intent, Pointer):
            self._point(intent)
        elif self._joins(intent):
            return
        elif self.is_brief:
            self._handle_briefly(intent)
        elif isinstance(intent, DirectionInput):
            self._steer(self._cursor_of(device), intent)
        elif isinstance(intent, Press):
            self._press(device, intent.button)
        self._fetch_stray_cursors()

    def update(self) -> None:
        lineup.name_everyone(self._session)
        self._let_the_unplugged_go()
        if self._starter is not None:
            self._start_once_all_are_ready()
        else:
            offer_set_up(self._session)

    def close(self) -> None:
        chosen = [player.faction or "" for player in self._seating.players]
        self._session.screens.lobby.remembered_factions[: len(chosen)] = chosen
        self._session.settings_store.save()

    def draw(self, viewport: Viewport, between: float) -> None:
        self._session.screens.draw_backdrop(viewport)
        if self.is_brief and not self.is_covered:
            self._draw_briefly(viewport)
        elif not self.is_covered:
            draw_lobby(
                viewport, self._session, self.rows, self.cursors, status=self._status(), has_room=self._has_room()
            )

    def _draw_briefly(self, viewport: Viewport) -> None:
        seated = self._seating.devices
        device = (
            self._app.device if self._app.device in seated or not seated or not self._app.device.is_pad else seated[0]
        )
        draw_brief_lobby(viewport, self._session, device, next(iter(self._pads_to_join()), None))

    def _pads_to_join(self) -> list[Device]:
        return [pad for pad in self._app.devices.pads if pad not in self._seating.devices and self._has_room()]

    def _handle_briefly(self, intent: Intent) -> None:
        seat = self._seating.seat_of(intent.device)
        match intent:
            case DirectionInput(x=x, y=0) if seat is not None:
                self._change_faction(seat, x)
            case DirectionInput(x=0, repeated=False) if seat is not None and self._seating.has_allies:
                lineup.change_team(self._seating, seat)
                self._app.audio.play("turn")
            case Press(button=Button.SWITCH):
                self.is_brief = False
                self._app.audio.play("confirm")
            # A second press of the button that joins must not leave the others behind.
            case Press(button=Button.CONFIRM):
                has_settled = not self._pads_to_join() and self._app.seconds > self._joined_at + _SECONDS_TO_SETTLE
                if has_settled or not intent.device.is_pad:
                    self._start()
            case Press(button=Button.MENU | Button.BACK | Button.ACTIONS as button):
                self._press(intent.device, button)

    def _change_faction(self, seat: Seat, step: int) -> None:
        faction_row(self._session, self._seating.players[seat]).work(step)
        self._app.audio.play("turn")

    def _players_entering_names(self) -> list[Player]:
        return [cursor.player for cursor in self.cursors.values() if cursor.name_entry is not None]

    def _status(self) -> str:
        """The line between the cards and the shared rows."""
        if self._starter is not None and (players := self._players_entering_names()):
            return _("Waiting for {names}").format(names=", ".join(player.name for player in players))
        return _("Press any button on another pad to join") if self._has_room() else ""

    def _has_room(self) -> bool:
        return len(self._seating.devices) < lineup.MOST_SEATS

    def _cursor_of(self, device: Device) -> LobbyCursor:
        own = self._seating.players[self._seating.seat_of(device) or 0]
        return self.cursors.setdefault(device, LobbyCursor(own, shared=own.device not in (device, None)))

    def _joins(self, intent: Intent) -> bool:
        """Seat a device that has no seat. True if that is all that the intent does."""
        device = intent.device
        button = intent.button if isinstance(intent, Press) else None
        if device in self._seating.devices or device.family is Family.MOUSE or not self._has_room():
            return False
        leaves = button is Button.BACK and not self._seating.devices
        if leaves or (not device.is_pad and button in (Button.MENU, Button.BACK)):
            return False
        if isinstance(intent, DirectionInput) and intent.repeated:
            return True
        if not (
            isinstance(intent, Press | DirectionInput) or (isinstance(intent, RawInput) and _is_spare_button(intent))
        ):
            return True
        goes_on = not device.is_pad and not self._seating.devices
        self._join(device)
        return not goes_on

    def _join(self, device: Device) -> None:
        seats = len(self._seating.players)
        if lineup.join(self._session, device) is not None:
            self._grown |= seats == self._fewest_seats < len(self._seating.players)
            self._joined_at = self._app.seconds
            self.cursors.pop(device, None)
            self._cursor_of(device)
            device.rumble(0.5, 0.15)
            self._app.audio.play("your-turn")

    def _leave(self, device: Device) -> None:
        """A table that grew only because a third came shrinks when they go, but not when their pad does."""
        self.cursors.pop(device, None)
        if (seat := self._seating.seat_of(device)) is not None:
            self._seating.give(seat, None, bot=self._session.usual_bot)
            if self._grown and device.connected and len(self._seating.people) <= self._fewest_seats:
                self._grown = False
                lineup.resize(self._session, self._fewest_seats)
                self._fetch_stray_cursors()

    def _fetch_stray_cursors(self) -> None:
        for cursor in self.cursors.values():
            if cursor.player not in self._seating.players:
                cursor.player = self._seating.players[0]
                cursor.name_entry = None
            if cursor.shared:
                cursor.row = min(cursor.row, len(self.rows(None)) - 1)

    def _change_holder(self, seat: Seat) -> None:
        """From a bot to a person who shares, to the mouse if that is asking, and back to a bot."""
        player = self._seating.players[seat]
        device = self._app.device
        takes = not player.bot and player.device is None and device not in self._seating.devices
        if takes and self._seating.devices:
            self._seating.give(seat, device)
        else:
            self._seating.give(seat, None, bot=None if player.bot else self._session.usual_bot)

    def _let_the_unplugged_go(self) -> None:
        for device in [*self.cursors, *self._seating.devices]:
            if not device.connected:
                self._leave(device)

    def _open_cards(self, device: Device) -> list[Player]:
        """Its own and those that no device holds, from left to right."""
        players = (self._seating.players[seat] for seat in card_order(self._seating))
        return [player for player in players if player.device in (None, device)]

    def _steer(self, cursor: LobbyCursor, steer: DirectionInput) -> None:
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
        cursor = self._cursor_of(device)
        cards = self._open_cards(device)
        if button is Button.CONFIRM:
            self._work(device, cursor, 0)
        elif button is Button.MENU or (button is Button.ACTIONS and self._session.screens.open_warm_up):
            self._start(warms_up=button is Button.ACTIONS)
        elif button is Button.BACK:
            self._leave(device)
            self._app.audio.play("back")
            if not self._seating.devices:
                self._session.navigator.ways()
        elif button in (Button.SWITCH, Button.PREVIOUS, Button.NEXT) and cards:
            cursor.player = cycled(cards, cursor.player, -1 if button is Button.PREVIOUS else 1)
            cursor.shared, cursor.row = False, 0 if cursor.shared else cursor.row
            self._app.audio.play("cursor")

    def _point(self, point: Pointer) -> None:
        """The mouse may change any card, and needs no seat to do it."""
        if isinstance(point.target, FactionMouseTarget):
            if point.click and point.target.seat < len(self._seating.players):
                self._change_faction(point.target.seat, point.target.step)
        elif isinstance(point.target, RowMouseTarget) and isinstance(spot := point.target.key, LobbyRowKey):
            cursor = self._cursor_of(point.device)
            if spot.player is None or spot.player in self._seating.players:
                cursor.shared = spot.player is None
                cursor.row = spot.row
                cursor.player = spot.player or cursor.player
                if point.click:
                    self._work(point.device, cursor, point.target.step)

    def _work(self, device: Device, cursor: LobbyCursor, step: int) -> None:
        allowed = cursor.shared or device.family is Family.MOUSE or cursor.player in self._open_cards(device)
        if allowed and self.rows(None if cursor.shared else cursor.player)[cursor.row].work(step):
            self._app.audio.play("turn")

    def _rename(self, player: Player, step: int) -> None:
        others = {other.name for other in self._seating.players if other is not player}
        names = lineup.known_names(self._session)
        self._seating.rename(player, cycled([name for name in names if name not in others], player.name, step))

    def _begin_name(self) -> None:
        device = self._app.device
        self.cursors[device].name_entry = TextEntry(LONGEST_NAME, "" if device.family is Family.KEYBOARD else "A")

    def _go_on_with_name(self, cursor: LobbyCursor, name_entry: TextEntry, intent: Intent) -> None:
        if isinstance(intent, Pointer) and intent.click:
            name_entry.is_confirmed = True
        else:
            before = name_entry.text
            name_entry.handle(intent)
            if name_entry.text != before or name_entry.is_done:
                self._app.audio.play("confirm" if name_entry.is_done else "cursor")
        if name_entry.is_done:
            cursor.name_entry = None
            self._app.forget_intents_of(intent.device)
            if name_entry.is_confirmed and (name := name_entry.text.strip()):
                self._take_name(cursor.player, name)

    def _take_name(self, player: Player, name: str) -> None:
        if any(other.name == name for other in self._seating.players if other is not player):
            self._app.notify(_("Somebody else has that name."))
        else:
            self._seating.rename(player, name)
            self._session.settings.remember_name(name)

    def _start(self, *, warms_up: bool = False) -> None:
        self._warms_up = warms_up
        self._starter = self._app.device
        self._start_once_all_are_ready()

    def _start_once_all_are_ready(self) -> None:
        if self._players_entering_names():
            return
        lineup.name_everyone(self._session)
        start_match(self._session, self._session.screens.usual_setup(self._seating), warms_up=self._warms_up)


def _is_spare_button(raw: RawInput) -> bool:
    """One that is bound to nothing, and so brings no Press."""
    return raw.device.is_pad and raw.control not in raw.device.bindings and not is_axis(raw.control)
