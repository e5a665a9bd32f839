"""The results of a match, the evening's series, and the rematch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.files.levels import Level
from game.arena.files.notation import write_move
from game.arena.files.sittings import Sitter, Sitting
from game.arena.play.components import Tally
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.names import faction_name
from game.arena.play.render.health import TEAM_ICONS
from game.arena.play.seating import Player, Seating
from game.arena.play.stance import stances
from game.arena.play.systems.placement import heeds
from game.arena.play.telling import result_of
from game.arena.rules.tiles import Seat, team_of
from game.arena.screens import lineup
from game.arena.screens.evening import Evening
from game.arena.screens.replays.viewer import ReplayViewer
from game.arena.screens.ways import Ways
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import GOLD, IVORY, MUTED
from game.shell.device import Device
from game.shell.i18n import N_, _
from game.shell.intents import Intent, Point, Press
from game.shell.menu import Menu, Row
from game.shell.text import Face
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint

_COLUMNS = (N_("Damage"), N_("Kills"), N_("Best Battle"), N_("Series wins"))
_ROW = 84


class Results(Scene):
    """A rematch begins once every device at the table has asked for it."""

    opaque = False

    def __init__(
        self, evening: Evening, ways: Ways, deal: Callable[[], Context], match: Match, tallies: Sequence[Tally]
    ) -> None:
        self._evening, self._ways, self._deal, self._app = evening, ways, deal, evening.app
        view = match.view()
        self._match, self._view, self._tallies = match, view, tallies
        self._ready: set[Device] = set()
        self._order = list(view.options.seats)
        """Who sits where in the rematch that was asked for."""
        self._peeking = False
        # Whoever was tapping through the last Battle must not tap the results away.
        self._inbox = replace(max((stance.inbox for stance in stances()), key=lambda inbox: inbox.deaf), press=None)
        self.menu = Menu(self._rows, self._app.audio)
        for seat, player in enumerate(evening.seating.players):
            if team_of(seat) == view.leader:
                player.win()

    def _rows(self) -> list[Row]:
        seats = len(self._evening.seating.players)
        duel, swapped = seats == 2, lineup.swapped_teams(seats)
        shuffled = Row(
            _("Rematch, teams shuffled"), lambda: self._vote(lineup.shuffled_teams(seats, self._evening.lots))
        )
        return [
            Row(_("Rematch"), lambda: self._vote(list(range(seats)))),
            Row(
                _("Rematch, sides swapped") if duel else _("Rematch, teams swapped"),
                lambda: self._vote(swapped),
                about="" if duel else self._line_up(swapped),
            ),
            *([] if duel else [shuffled]),
            Row(_("Watch the replay"), self._watch),
            Row(_("Change the set-up"), lambda: self._ways.lobby(None)),
            Row(_("Title screen"), self._ways.title),
        ]

    def _watch(self) -> None:
        match, players = self._match, self._evening.seating.players
        sitting = Sitting(tuple(Sitter(player.name) for player in players))
        moves, bots = tuple(map(write_move, match.moves)), tuple(player.bot for player in players)
        self._app.push(ReplayViewer(self._evening, self._ways, Level(Path(), "", match.start, moves, bots, sitting)))

    def _line_up(self, order: Sequence[Seat]) -> str:
        """Under their present names, since bots and the nameless are called after their seats."""
        return Seating([Player(self._evening.seating.name(seat)) for seat in order]).line_up

    def _vote(self, order: list[Seat]) -> None:
        self._ready.add(self._app.device)
        self._order = order

    def _awaited(self) -> list[Seat]:
        players = enumerate(self._evening.seating.players)
        if len(self._evening.seating.devices) == 1 and self._ready:
            return []
        return [
            seat
            for seat, player in players
            if player.device and player.device.connected and player.device not in self._ready
        ]

    def handle(self, intent: Intent) -> None:
        press = intent.button if isinstance(intent, Press) else None
        confirms = press is Button.CONFIRM or (isinstance(intent, Point) and intent.click)
        if confirms and self._inbox.deaf > 0:
            self._inbox.press = Button.CONFIRM
        elif press is Button.SWITCH or (press is not None and self._peeking):
            self._peeking = not self._peeking
            self._app.audio.play("cursor")
        elif press is Button.BACK:
            self._ready.clear()
            self._app.audio.play("back")
        elif self._ready and not self._peeking:
            # The first to ask has chosen the teams, and a nudge on another pad must not change that.
            if confirms:
                self._ready.add(intent.device)
                self._app.audio.play("confirm")
        elif not self._peeking:
            self.menu.handle(intent)

    def update(self) -> None:
        heeds(self._inbox, busy=False)
        self._inbox.press = None
        if self._ready and not self._awaited():
            lineup.name_everyone(self._evening.seating)
            players = self._evening.seating.players
            players[:] = [players[seat] for seat in self._order]
            self._ways.play(self._deal)

    def draw(self, viewport: Viewport, between: float) -> None:
        if self._peeking:
            widgets.hints(viewport, self._app.device, [hint(_("Results"), Button.BACK)])
            return
        view, seating, rows = self._view, self._evening.seating, self._rows()
        viewport.dim(0.4)
        area = around(960, 505, 1300, 290 + _ROW * len(seating.players) + 58 * len(rows))
        widgets.panel(viewport, area, GOLD, "#701820")
        widgets.heading(viewport, result_of(view.leader, seating), area.top + 66, 66)
        health = _("Health {first} to {second}").format(first=max(view.health), second=min(view.health))
        viewport.text(health, 960, area.top + 128, 32, align=CENTRE)
        for n, column in enumerate(_COLUMNS):
            viewport.text(_(column), area.left + 650 + 180 * n, area.top + 186, 28, MUTED, align=CENTRE, within=172)
        top = area.top + 210
        for n, seat in enumerate(
            sorted(view.options.seats, key=lambda seat: (team_of(seat) != view.leader, team_of(seat)))
        ):
            self._draw_player(viewport, seat, FRect(area.left + 30, top + _ROW * n, area.width - 60, _ROW - 8))
        top += _ROW * len(seating.players)
        about = self._line_up(self._order) if self._ready else self.menu.row.about
        viewport.text(about, 960, top + 22, 30, GOLD, align=CENTRE, within=1200)
        if self._ready:
            waiting = _("Waiting for {names}").format(names=", ".join(map(seating.name, self._awaited())))
            viewport.text(self.menu.row.label, 960, top + 110, 46, face=Face.TITLE, align=CENTRE, within=1200)
            viewport.text(waiting, 960, top + 190, 36, align=CENTRE, within=1200)
            viewport.hotspot(area, Button.CONFIRM)
        else:
            self.menu.draw(viewport, 960, top + 56, 560, 58)
        shown = (
            [hint(_("Agree"), Button.CONFIRM), hint(_("Not yet"), Button.BACK)] if self._ready else self.menu.row.hints
        )
        widgets.hints(viewport, self._app.device, [*shown, hint(_("See the board"), Button.SWITCH)])

    def _draw_player(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        seating, faction, tally = self._evening.seating, self._view.options.factions[seat], self._tallies[seat]
        won, y = team_of(seat) == self._view.leader, area.centery
        widgets.chip(viewport, area, None, GOLD if won else "#3d3750")
        sprites, left = self._evening.sprites, area.left
        if len(seating.players) > 2:
            viewport.picture(sprites.icon(TEAM_ICONS[team_of(seat)], viewport.px(44)), left + 36, y)
            left += 48
        widgets.shield(viewport, seat, left + 44, y)
        viewport.picture(sprites.emblem(faction.banner, viewport.px(56)), left + 116, y)
        viewport.text(seating.name(seat), left + 160, y - 15, 34, GOLD if won else IVORY, within=360)
        viewport.text(faction_name(faction), left + 160, y + 18, 26, palette(faction.id).text, within=360)
        for n, figure in enumerate((tally.damage, tally.kills, tally.best_battle, seating.players[seat].wins)):
            viewport.text(str(figure), area.left + 620 + 180 * n, y, 42, face=Face.TITLE, align=CENTRE)
