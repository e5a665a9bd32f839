"""The results of a match, the series, and the rematch."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Seat
from game.screens.lobby import lineup
from game.screens.replay.viewer import ReplayViewer
from game.session.displays import MatchDisplay
from game.session.match_setup import MatchResult, MatchSetup, Position
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import STEP, Scene
from game.shell.draw.colours import BEHIND_A_DIALOG, EDGE, GOLD, HEADER_TINT, IVORY, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.device import Device
from game.shell.input.intents import Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row
from game.shell.ui.widgets import button_prompt

_ROW = 84


class Results(Scene):
    """The screen after a match. A rematch begins once every device has asked for it."""

    opaque = False

    def __init__(self, session: Session, setup: MatchSetup, display: MatchDisplay, result: MatchResult) -> None:
        self._session = session
        self._app = session.app
        self._setup = setup
        self._display = display
        self._result = result
        self._ready: set[Device] = set()
        self._order = list(range(len(setup.seating.players)))
        """Who sits where in the rematch that was asked for."""
        self._peeking = False
        # Whoever was tapping through the last animation must not tap the results away.
        self._guard = display.confirm_guard()
        self.menu = Menu(self._rows, self._app.audio)
        for seat, player in enumerate(setup.seating.players):
            if self._has_won(seat):
                player.win()

    def _has_won(self, seat: Seat) -> bool:
        return self._setup.seating.team_of(seat) == self._result.winner

    def _rows(self) -> list[Row]:
        seats = len(self._session.seating.players)
        duel = not self._session.seating.has_allies
        swapped = lineup.swapped_teams(seats)
        shuffled = Row(
            _("Rematch, teams shuffled"), lambda: self._vote(lineup.shuffled_teams(seats, self._session.rng))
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
            Row(_("Change the set-up"), lambda: self._session.navigator.lobby(None)),
            Row(_("Title screen"), self._session.navigator.title),
        ]

    def _watch(self) -> None:
        match = self._display.match
        position = Position(match.start, tuple(match.moves))
        self._app.push(ReplayViewer(self._session, replace(self._setup, position=position)))

    def _line_up(self, order: Sequence[Seat]) -> str:
        """Under their present names, since bots and the nameless are called after their seats."""
        seating = self._session.seating
        return Seating([Player(seating.name(seat)) for seat in order], seating.team_of).line_up

    def _vote(self, order: list[Seat]) -> None:
        self._ready.add(self._app.device)
        self._order = order

    def _awaited(self) -> list[Seat]:
        players = enumerate(self._session.seating.players)
        if len(self._session.seating.devices) == 1 and self._ready:
            return []
        return [
            seat
            for seat, player in players
            if player.device and player.device.connected and player.device not in self._ready
        ]

    def handle(self, intent: Intent) -> None:
        press = intent.button if isinstance(intent, Press) else None
        confirms = press is Button.CONFIRM or (isinstance(intent, Pointer) and intent.click)
        if confirms and not self._guard.accepts_press():
            return
        if press is Button.SWITCH or (press is not None and self._peeking):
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
        self._guard.step(STEP)
        if self._ready and not self._awaited():
            lineup.name_everyone(self._session.seating)
            players = self._session.seating.players
            players[:] = [players[seat] for seat in self._order]
            self._session.navigator.play(self._setup.for_rematch())

    def draw(self, viewport: Viewport, between: float) -> None:
        if self._peeking:
            widgets.draw_button_prompts(viewport, self._app.device, [button_prompt(_("Results"), Button.BACK)])
            return
        result = self._result
        seating = self._session.seating
        rows = self._rows()
        viewport.dim(BEHIND_A_DIALOG)
        area = around(MIDDLE_X, 505, 1300, 290 + _ROW * len(seating.players) + 58 * len(rows))
        widgets.panel(viewport, area, GOLD, HEADER_TINT)
        widgets.heading(viewport, result.headline, area.top + 66, 66)
        viewport.text(result.detail, MIDDLE_X, area.top + 128, 32, align=CENTRE)
        for n, heading in enumerate(self._figures()):
            viewport.text(heading, area.left + 650 + 180 * n, area.top + 186, 28, MUTED, align=CENTRE, within=172)
        top = area.top + 210
        seats = sorted(range(len(seating.players)), key=lambda seat: (not self._has_won(seat), seating.team_of(seat)))
        for n, seat in enumerate(seats):
            self._draw_player(viewport, seat, FRect(area.left + 30, top + _ROW * n, area.width - 60, _ROW - 8))
        top += _ROW * len(seating.players)
        about = self._line_up(self._order) if self._ready else self.menu.row.about
        viewport.text(about, MIDDLE_X, top + 22, 30, GOLD, align=CENTRE, within=1200)
        if self._ready:
            waiting = _("Waiting for {names}").format(names=", ".join(map(seating.name, self._awaited())))
            viewport.text(self.menu.row.label, MIDDLE_X, top + 110, 46, face=Face.TITLE, align=CENTRE, within=1200)
            viewport.text(waiting, MIDDLE_X, top + 190, 36, align=CENTRE, within=1200)
            viewport.hotspot(area, Button.CONFIRM)
        else:
            self.menu.draw(viewport, MIDDLE_X, top + 56, 560, 58)
        shown = (
            [button_prompt(_("Agree"), Button.CONFIRM), button_prompt(_("Not yet"), Button.BACK)]
            if self._ready
            else self.menu.row.button_prompts
        )
        widgets.draw_button_prompts(
            viewport, self._app.device, [*shown, button_prompt(_("See the board"), Button.SWITCH)]
        )

    def _figures(self) -> dict[str, Sequence[int]]:
        return {**self._result.figures, _("Series wins"): [player.wins for player in self._session.seating.players]}

    def _draw_player(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        seating = self._session.seating
        won = self._has_won(seat)
        left = area.left
        y = area.centery
        widgets.chip(viewport, area, None, GOLD if won else EDGE)
        if seating.has_allies:
            self._session.screens.draw_team_icon(viewport, seating.team_of(seat), left + 36, y, 44)
            left += 48
        widgets.shield(viewport, seat, left + 44, y)
        viewport.text(seating.name(seat), left + 160, y - 15, 34, GOLD if won else IVORY, within=360)
        self._display.draw_faction(viewport, seat, FRect(left + 88, area.top, 432, area.height))
        for n, figures in enumerate(self._figures().values()):
            viewport.text(str(figures[seat]), area.left + 620 + 180 * n, y, 42, face=Face.TITLE, align=CENTRE)
