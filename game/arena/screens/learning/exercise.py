"""What lessons and puzzles share: one turn on the real stage, a verdict, and another try."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import esper

from game.arena.files.lessons import turn_is_over
from game.arena.play.components import Ledger, Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Role
from game.arena.play.match import Match
from game.arena.play.seating import Player, Seating
from game.arena.play.stage import Stage, match_systems
from game.arena.play.stance import Stance, stances
from game.arena.play.systems.bots import BotSystem
from game.arena.play.systems.calls import CallSystem
from game.arena.play.systems.placement import DEAF_SECONDS
from game.arena.play.world import the
from game.arena.rules.moves import DECISIONS, Move
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.screens.evening import Evening
from game.arena.screens.learning.defence import DefenceSystem
from game.arena.screens.learning.view import Notes, draw_exercise
from game.arena.screens.live import escapes
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.i18n import N_, _
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.viewport import Viewport
from game.shell.widgets import Hint, hint


class Verdict(NamedTuple):
    good: bool
    at: float
    """By the app's clock."""


class Exercise(Scene):
    notice_top = 160

    def __init__(self, evening: Evening, start: State, then: Callable[[bool], None]) -> None:
        self._evening, self._app, self._then = evening, evening.app, then
        self.verdict: Verdict | None = None
        self.way_out = N_("Leave")
        """What the Menu button is called."""
        self.leaves = False
        """The player asked to leave, rather than for what comes next."""
        self.when_done: Callable[[], None] = lambda: None
        """Called at the last good verdict, whether or not anybody stays to see it."""
        self._judged: object = None
        self.context = Context(evening.app, Match(start), _seating_for(start), evening.thinker, hints=False)
        self.context.forecasts = (False, False)  # until the first update has asked
        self.stage = Stage(self.context, self._systems)

    def judge(self, view: State) -> None:
        """Called once for each position at rest. It may `conclude`."""
        raise NotImplementedError

    def go_on(self) -> None:
        """After a good verdict."""
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def notes(self) -> Notes:
        raise NotImplementedError

    def scripted(self) -> Move | None:
        """The enemy's decision, if the solution has it."""
        return None

    def ask_for_help(self) -> None:
        """After a bad verdict."""

    @property
    def is_done(self) -> bool:
        return self.verdict is not None and self.verdict.good

    @property
    def shows_forecast(self) -> bool:
        return not turn_is_over(self.context.match.start, the(Table).view)

    @property
    def stance(self) -> Stance:
        """Of the person who acts, or who last did."""
        actor = the(Table).view.actor
        return stances()[actor if actor in self.context.seating.people else self.context.match.start.turn.seat]

    @property
    def awaits_move(self) -> bool:
        choices = self.stance.choices
        at_rest = not the(Playback).busy and choices.made_for is not None
        return self.verdict is None and at_rest and choices.role is Role.ACT

    def conclude(self, *, good: bool) -> None:
        self.verdict = Verdict(good, self._app.seconds)
        if self.is_done:
            self.when_done()
        if self.context.match.actor is not None:
            self._app.audio.play("your-turn" if good else "refuse")

    def set_up(self, start: State, moves: Sequence[Move] = ()) -> None:
        self.context.match, self.context.seating = Match(start, 0, moves), _seating_for(start)
        self.verdict, self.context.forecasts = None, (False, False)
        self.stage.reset()
        self.stage.step()

    def handle(self, intent: Intent) -> None:
        self.stage.enter()
        if isinstance(intent, Press) and (
            intent.button is Button.MENU or (self.awaits_move and escapes(intent, self.context.seating))
        ):
            self._app.audio.play("back")
            self.leaves = True
            self._then(self.is_done)
        elif self.verdict is not None:
            self._hear_after(self.verdict, intent)
        elif isinstance(intent, Press | Steer | Point):
            self.stage.input.post(intent)

    def _hear_after(self, verdict: Verdict, intent: Intent) -> None:
        button = intent.button if isinstance(intent, Press) else None
        # Whoever taps to hurry the Battle must still see how it went.
        if self._app.seconds - verdict.at < DEAF_SECONDS:
            return
        if button is Button.CONFIRM or (isinstance(intent, Point) and intent.click):
            self._app.audio.play("confirm")
            self.go_on() if verdict.good else self.retry()
        elif button is Button.BACK and not verdict.good:
            self._app.audio.play("back")
            self.take_back()
        elif button is Button.ACTIONS and not verdict.good:
            self.ask_for_help()

    def take_back(self) -> None:
        """The last move, with the decisions that followed it."""
        match = self.context.match
        last = max((n for n, move in enumerate(match.moves) if move.verb not in DECISIONS), default=0)
        self.set_up(match.start, match.moves[:last])

    def update(self) -> None:
        self.stage.enter()
        match = self.context.match
        self.context.forecasts = (self.shows_forecast,) * 2
        self.stage.step()
        # The fanfare of a win is not waited for.
        at_rest = (the(Ledger).over or the(Playback).heard == len(match.events)) and match.decision is None
        if self.verdict is None and at_rest and self._judged != (match, match.revision):
            self._judged = match, match.revision
            self.judge(match.view())

    def buttons(self) -> list[Hint]:
        leave = hint(_(self.way_out), Button.MENU)
        if self.verdict is None:
            return [*self.stance.guide.hints, leave]
        return [leave] if self.verdict.good else [hint(_("Undo"), Button.BACK), leave]

    def draw(self, viewport: Viewport, between: float) -> None:
        self.stage.enter()
        notes = self.notes()
        if self.verdict is not None:
            advice = hint(_("Next") if self.verdict.good else _("Try again"), Button.CONFIRM)
            notes = notes._replace(pointer=notes.pointer._replace(advice=advice), good=self.verdict.good)
        buttons = self.buttons() if self is self._app.scenes[-1] else None
        draw_exercise(self._evening.easel(viewport, between), self.context, self.stance, notes, buttons)

    def close(self) -> None:
        self.stage.close()

    def _systems(self, context: Context) -> list[esper.Processor]:
        systems = (system for system in match_systems(context) if not isinstance(system, CallSystem))
        return [DefenceSystem(context, self.scripted) if isinstance(one, BotSystem) else one for one in systems]


def _seating_for(start: State) -> Seating:
    """No seat has a device, so any device works it and none can drop out."""
    team = team_of(start.turn.seat)
    return Seating([Player(bot=None if team_of(seat) == team else "hard") for seat in start.options.seats])
