"""The results of a match, the series, and the rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.buttons import Button
from game.core.evening.cup import podium
from game.core.evening.evening import Evening
from game.core.i18n import _
from game.core.rules import Seat
from game.screens.lobby import lineup
from game.screens.match.results_drawing import draw_awards, draw_figures, draw_headline
from game.screens.replay.viewer import ReplayViewer
from game.screens.standings import draw_standings
from game.session.displays import MatchDisplay
from game.session.game_screens import GameSolo
from game.session.match_setup import MatchResult, MatchSetup, Position
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import STEP, Scene
from game.shell.draw.colours import GOLD
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.input.device import Device
from game.shell.input.intents import Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row
from game.shell.ui.widgets import button_prompt

_BEHIND = 0.18
_MENU = FRect(944, 498, 540, 428)
_STANDINGS = FRect(1504, 498, 386, 428)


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

    @property
    def _evening(self) -> Evening | None:
        return self._session.evenings.current if self._setup.evening else None

    @property
    def _menu_area(self) -> FRect:
        """A fight of the Gauntlet belongs to no series, so its menu takes the room of the standings too."""
        return _MENU.union(_STANDINGS) if self._setup.run else _MENU

    def _rows(self) -> list[Row]:
        seats = len(self._session.seating.players)
        rematch = Row(_("Rematch"), lambda: self._vote(list(range(seats))))
        watch = Row(_("Watch the replay"), self._watch)
        title = Row(_("Title screen"), self._session.navigator.title)
        solo = self._session.screens.solo
        looks = [watch] if solo is None else [self._review_row(solo), watch]
        if solo is not None and self._setup.run:
            return [Row(_("Go on"), partial(solo.go_on_with_run, self._setup.run)), *looks, title]
        if evening := self._evening:
            go_on = Row(_("To the podium") if podium(evening) else _("Next match"), self._session.navigator.evening)
            return [go_on, replace(rematch, about=_("It does not count for the evening.")), *looks, title]
        set_up = Row(_("Change the set-up"), lambda: self._session.navigator.lobby(None))
        return [rematch, *self._rows_for_other_seats(), *looks, set_up, title]

    def _rows_for_other_seats(self) -> list[Row]:
        seating = self._session.seating
        swapped = lineup.swapped_teams(len(seating.players))

        def shuffle() -> None:
            self._vote(lineup.shuffled_teams(len(seating.players), self._session.rng))

        if seating.is_free_for_all:
            return [Row(_("Rematch, seats shuffled"), shuffle)]
        if not seating.has_allies:
            return [Row(_("Rematch, sides swapped"), partial(self._vote, swapped))]
        return [
            Row(_("Rematch, teams swapped"), partial(self._vote, swapped), about=self._line_up(swapped)),
            Row(_("Rematch, teams shuffled"), shuffle),
        ]

    def _review_row(self, solo: GameSolo) -> Row:
        about = _("See where the game turned, and what would have been better.")
        return Row(_("Review"), lambda: self._app.push(solo.review(self._as_replay())), about=about)

    def _watch(self) -> None:
        self._app.push(ReplayViewer(self._session, self._as_replay()))

    def _as_replay(self) -> MatchSetup:
        match = self._display.match
        return replace(self._setup, position=Position(match.start, tuple(match.moves)))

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
            lineup.name_everyone(self._session)
            players = self._session.seating.players
            players[:] = [players[seat] for seat in self._order]
            self._session.navigator.play(self._setup.for_rematch())

    def draw(self, viewport: Viewport, between: float) -> None:
        if self._peeking:
            widgets.draw_button_prompts(viewport, self._app.device, [button_prompt(_("Results"), Button.BACK)])
            return
        result = self._result
        viewport.dim(_BEHIND)
        viewport.cover(viewport.bounds)
        viewport.cached("results", result, partial(self._draw_result, viewport))
        area = self._menu_area
        widgets.panel(viewport, area)
        if self._ready:
            self._draw_agreeing(viewport)
        else:
            self.menu.draw(viewport, area.centerx, area.top + 22, area.width - 36, min(66, 396 // len(self._rows())))
        about = self._line_up(self._order) if self._ready else self.menu.row.about
        viewport.text(about, MIDDLE_X, area.bottom + 36, 32, GOLD, align=CENTRE, within=1700)
        shown = (
            [button_prompt(_("Agree"), Button.CONFIRM), button_prompt(_("Not yet"), Button.BACK)]
            if self._ready
            else self.menu.row.button_prompts
        )
        widgets.draw_button_prompts(
            viewport, self._app.device, [*shown, button_prompt(_("See the board"), Button.SWITCH)]
        )

    def _draw_result(self, viewport: Viewport) -> None:
        session = self._session
        seating = session.seating
        draw_headline(viewport, self._result)
        draw_awards(viewport, session, self._result.awards)
        draw_figures(viewport, session, self._display, self._result)
        winners = [seating.name(seat) for seat in range(len(seating.players)) if self._has_won(seat)]
        if evening := self._evening:
            standings = [(one.name, one.wins) for one in evening.standings()]
            draw_standings(viewport, _("Wins tonight"), standings, _STANDINGS, winners)
        elif not self._setup.run:
            draw_standings(viewport, _("Series wins"), seating.standings(), _STANDINGS, winners)

    def _draw_agreeing(self, viewport: Viewport) -> None:
        seating = self._session.seating
        room = _MENU.width - 40
        viewport.text(self.menu.row.label, _MENU.centerx, _MENU.top + 60, 40, GOLD, align=CENTRE, within=room)
        waiting = _("Waiting for {names}").format(names=", ".join(map(seating.name, self._awaited())))
        lines = viewport.wrap(waiting, 36, room)
        draw_lines(viewport, lines, _MENU.centerx, _MENU.top + 150, 36, pitch=46)
        viewport.hotspot(_MENU, Button.CONFIRM)
