"""The esper world of one match."""

from collections.abc import Sequence

from game.core.rules import Seat
from game.session.turn_clock import TurnClock
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.lifetime import Lifetime
from game.shell.world import World
from game.the_monolith.play.buttons import can_cancel
from game.the_monolith.play.components.effects import Introduction, Skippable
from game.the_monolith.play.components.pieces import Arrived
from game.the_monolith.play.components.playback import BotTurn, Forecast, HintRequest, Playback, Score
from game.the_monolith.play.components.seat import Cursor, SeatState, seat_states
from game.the_monolith.play.context import MatchContext
from game.the_monolith.play.pieces import rebuild_pieces
from game.the_monolith.play.progress import has_caught_up
from game.the_monolith.play.system import System
from game.the_monolith.play.systems.animation import AnimationSystem
from game.the_monolith.play.systems.bots import BotSystem
from game.the_monolith.play.systems.hint import HintSystem
from game.the_monolith.play.systems.input import InputSystem
from game.the_monolith.play.systems.motion import MotionSystem, PaceSystem
from game.the_monolith.play.systems.placement import PlacementSystem
from game.the_monolith.play.systems.pointless_choice import PointlessChoiceSystem
from game.the_monolith.play.systems.prompts import PromptSystem
from game.the_monolith.play.systems.scoring import ForecastSystem, ScoringSystem
from game.the_monolith.play.systems.secrets import SecretsSystem
from game.the_monolith.play.systems.turns import TurnCallSystem, TurnTimerSystem
from game.the_monolith.play.systems.undo import UndoSystem
from game.the_monolith.play.targets import SpaceTarget
from game.the_monolith.rules.events import ObjectivesAsked, PhaseBegan, ViewChanged
from game.the_monolith.rules.objectives import ScoreObjectives
from game.the_monolith.rules.state import Phase

PLAYING: Sequence[type[System]] = (
    InputSystem, PlacementSystem, UndoSystem, HintSystem, TurnTimerSystem, BotSystem, PointlessChoiceSystem,
    SecretsSystem, PaceSystem,
    MotionSystem, AnimationSystem, ScoringSystem, PromptSystem, TurnCallSystem, ForecastSystem,
)  # fmt: skip
WATCHING: Sequence[type[System]] = (MotionSystem, AnimationSystem, ScoringSystem, ForecastSystem)
_INTRODUCTION_SECONDS = 9


class MatchWorld(World):
    """What is shown of a match, and what its players are about to do."""

    def __init__(self, context: MatchContext) -> None:
        super().__init__()
        self.context = context
        self.resets = 0
        self.set_systems(system(self, context) for system in (WATCHING if context.is_watched else PLAYING))
        self.reset()

    def reset(self) -> None:
        """Show the match as it stands, with nothing under way."""
        match = self.context.match
        self.clear()
        self.resets += 1
        played = len(match.events) if self.context.is_watched else self._events_not_to_repeat()
        views = (event.view for event in reversed(match.events[:played]) if isinstance(event, ViewChanged))
        view = match.view() if played == len(match.events) else next(views, match.opening)
        turn = view.actor if played == len(match.events) else None
        playback = Playback(view, played, turn, is_over=view.phase is Phase.OVER)
        self.create_entity(playback, Arrived(), Forecast(), TurnClock())
        for seat, faction in enumerate(view.factions):
            cursor = Cursor(SpaceTarget(view.board.stronghold(seat)))
            self.create_entity(SeatState(seat, cursor), Score(seat, faction.favor))
        rebuild_pieces(self, view)
        is_new = view.phase is Phase.SET_UP and not match.moves and all(faction.shaman for faction in view.factions)
        if is_new and not self.context.is_watched:
            self.create_entity(Introduction(), Lifetime(_INTRODUCTION_SECONDS), Skippable())

    def _events_not_to_repeat(self) -> int:
        """A match that was left while objectives were asked for shows its Rest Phase again, so that all are asked."""
        match = self.context.match
        if match.actor is None or not match.history:
            return len(match.events)
        is_asking = isinstance(match.view().decision, ScoreObjectives)
        if not is_asking and not any(isinstance(event, ObjectivesAsked) for event in match.history[-1].events):
            return len(match.events)
        rests = (
            n for n, event in enumerate(match.events) if isinstance(event, PhaseBegan) and event.phase is Phase.REST
        )
        return max(rests, default=len(match.events))

    @property
    def playback(self) -> Playback:
        return self.singleton(Playback)

    @property
    def has_caught_up(self) -> bool:
        return has_caught_up(self, self.context.match)

    @property
    def acting(self) -> SeatState | None:
        """The person who has a prompt."""
        return next((one for one in seat_states(self) if one.prompt), None)

    @property
    def seats_in_order(self) -> list[Seat]:
        """All seats, from the one whose turn is shown."""
        acting, playback = self.acting, self.playback
        return playback.view.clockwise_from(acting.seat if acting else playback.turn or 0)

    def seat_state_of(self, device: Device) -> SeatState | None:
        seat = self.context.seating.seat_for(device, self.seats_in_order)
        return None if seat is None else seat_states(self)[seat]

    def post(self, intent: Press | DirectionInput | Pointer) -> bool:
        """Hand an intent to the seat that its device works. False if there is none."""
        seat_state = self.seat_state_of(intent.device)
        if seat_state is None:
            return False
        last = seat_state.intents[-1] if seat_state.intents else None
        if isinstance(last, Pointer) and not last.click:
            # The mouse reports more often than the world steps.
            seat_state.intents.pop()
        seat_state.intents.append(intent)
        return True

    def can_cancel(self, device: Device) -> bool:
        seat_state = self.seat_state_of(device)
        return seat_state is not None and can_cancel(self.context, seat_state)

    def close(self) -> None:
        for _entity, turn in self.get_component(BotTurn):
            turn.answer.cancel()
        for _entity, request in self.get_component(HintRequest):
            request.answer.cancel()
        super().close()
