"""What lessons and puzzles share: one turn in a match's own world, a verdict, and another try."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.scores import ScoreState
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.match import ArenaMatch
from game.arena.play.match_world import MATCH_SYSTEMS, MatchWorld
from game.arena.play.system import System
from game.arena.play.systems.bots import BotSystem
from game.arena.play.systems.turn_call import TurnCallSystem
from game.arena.rules.goals import turn_is_over
from game.arena.rules.moves import DECISIONS, Move
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.screens.context import draw_context, match_context
from game.arena.screens.learning.defence import DefenceSystem
from game.arena.screens.learning.drawing import ExerciseText, draw_exercise
from game.core.buttons import Button
from game.core.i18n import _
from game.screens.lesson_menu import LessonMenu
from game.session.seating import Player
from game.session.session import Session
from game.shell.app import STEP, Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.confirm_guard import IGNORE_CONFIRM_SECONDS, ConfirmGuard
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, opens_menu
from game.shell.ui.widgets import ButtonPrompt, button_prompt
from game.shell.world import World


class Verdict(NamedTuple):
    """Whether a try has met its goal."""

    good: bool
    guard: ConfirmGuard
    """Whoever taps to hurry the Battle must still see how it went."""


class ExerciseScene(Scene):
    """The scene of a lesson or a puzzle: one turn in a match's world, a verdict, and another try."""

    notice_top = 160

    def __init__(self, session: Session, start: State, then: Callable[[bool], None]) -> None:
        self._session = session
        self._app = session.app
        self._then = then
        self.verdict: Verdict | None = None
        self.has_own_menu = True
        """If not, Menu calls `then`, whose owner has one."""
        self.leaves = False
        """The player asked to leave, rather than for what comes next."""
        self.when_done: Callable[[], None] = lambda: None
        """Called at the last good verdict, whether or not anybody stays to see it."""
        self._judged: object = None
        self.context = match_context(session, ArenaMatch(start), _players_for(start))
        self.context.forecast_hidden = True  # until the first update has asked
        self.world = MatchWorld(self.context, self._systems())

    def check_result(self, view: State) -> None:
        """Called once for each position at rest. It may `conclude`."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Go on after a good verdict."""
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def notes(self) -> ExerciseText:
        raise NotImplementedError

    def scripted(self) -> Move | None:
        """The enemy's decision, if the solution has it."""
        return None

    def ask_for_help(self) -> None:
        """Give help after a bad verdict."""

    @property
    def is_done(self) -> bool:
        return self.verdict is not None and self.verdict.good

    @property
    def shows_forecast(self) -> bool:
        return not turn_is_over(self.context.match.start, self.world.singleton(DisplayedState).view)

    @property
    def seat_state(self) -> SeatState:
        """The `SeatState` of the person who acts, or who last did."""
        actor = self.world.singleton(DisplayedState).view.actor
        return seat_states(self.world)[
            actor if actor in self.context.seating.people else self.context.match.start.turn.seat
        ]

    @property
    def awaits_move(self) -> bool:
        choices = self.seat_state.choices
        at_rest = not self.world.singleton(Playback).busy and choices.cache_key is not None
        return self.verdict is None and at_rest and choices.role is Role.ACT

    def conclude(self, *, good: bool) -> None:
        self.verdict = Verdict(good, ConfirmGuard(IGNORE_CONFIRM_SECONDS))
        if self.is_done:
            self.when_done()
        if self.context.match.actor is not None:
            self._app.audio.play("your-turn" if good else "refuse")

    def set_up(self, start: State, moves: Sequence[Move] = ()) -> None:
        self.context.match = ArenaMatch(start, 0, moves)
        self.context.seating.players = _players_for(start)
        self.context.forecast_hidden = True
        self.verdict = None
        self.world.reset()
        self.world.step()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and opens_menu(intent, self._can_cancel):
            self._app.audio.play("pause")
            if self.has_own_menu:
                self._app.push(LessonMenu(self._session, self._leave))
            else:
                self._leave()
        elif self.verdict is not None:
            self._handle_after(self.verdict, intent)
        elif isinstance(intent, Press | DirectionInput | Pointer):
            self.world.post(intent)

    def _leave(self) -> None:
        self.leaves = True
        self._then(self.is_done)

    def _can_cancel(self, device: Device) -> bool:
        return not self.awaits_move or self.world.can_cancel(device)

    def _handle_after(self, verdict: Verdict, intent: Intent) -> None:
        button = intent.button if isinstance(intent, Press) else None
        if not verdict.guard.accepts_press():
            return
        if button is Button.CONFIRM or (isinstance(intent, Pointer) and intent.click):
            self._app.audio.play("confirm")
            if verdict.good:
                self.go_on()
            else:
                self.retry()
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
        match = self.context.match
        self.context.forecast_hidden = not self.shows_forecast
        if self.verdict is not None:
            self.verdict.guard.step(STEP)
        self.world.step()
        # The fanfare of a win is not waited for.
        at_rest = (
            self.world.singleton(ScoreState).over or self.world.singleton(Playback).events_played == len(match.events)
        ) and match.decision is None
        if self.verdict is None and at_rest and self._judged != (match, match.revision):
            self._judged = match, match.revision
            self.check_result(match.view())

    def buttons(self) -> list[ButtonPrompt]:
        menu = button_prompt(_("Menu"), Button.MENU)
        if self.verdict is None:
            return [*self.seat_state.hud.button_prompts, menu]
        return [menu] if self.verdict.good else [button_prompt(_("Undo"), Button.BACK), menu]

    def draw(self, viewport: Viewport, between: float) -> None:
        notes = self.notes()
        if self.verdict is not None:
            prompt = button_prompt(_("Next") if self.verdict.good else _("Try again"), Button.CONFIRM)
            notes = notes._replace(pointer=notes.pointer._replace(prompt=prompt), good=self.verdict.good)
        buttons = self.buttons() if not self.is_covered else None
        draw_exercise(
            draw_context(self._session, viewport, between), self.world, self.context, self.seat_state, notes, buttons
        )

    def close(self) -> None:
        self.world.close()

    def _systems(self) -> list[Callable[[World, MatchContext], System]]:
        """List a match's systems, with the defence in place of the bots. Nobody is called to their turn."""
        defence = partial(DefenceSystem, scripted=self.scripted)
        return [defence if system is BotSystem else system for system in MATCH_SYSTEMS if system is not TurnCallSystem]


def _players_for(start: State) -> list[Player]:
    """No seat has a device, so any device works it and none can drop out."""
    team = team_of(start.turn.seat)
    return [Player(bot=None if team_of(seat) == team else "hard") for seat in start.options.seats]
