"""One match's esper world, with its systems in the order in which they run."""

import itertools
from collections.abc import Callable, Iterable

from game.arena.art.palette import lend_palettes
from game.arena.play.components.board import Owner
from game.arena.play.components.hiding import Hiding, hideable
from game.arena.play.components.match import DisplayedState, ForecastCache, Log, Playback
from game.arena.play.components.scores import Score, ScoreState, SeatStats
from game.arena.play.components.seat import Choices
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.board import rebuild_board
from game.arena.play.entities.queries import seat_states, seat_worked_by
from game.arena.play.selection import hex_cursor
from game.arena.play.selection.button_actions import can_cancel
from game.arena.play.system import System
from game.arena.play.systems.battle_animation import BattleAnimationSystem
from game.arena.play.systems.blows import BlowSystem
from game.arena.play.systems.bots import BotSystem
from game.arena.play.systems.choices import ChoiceSystem
from game.arena.play.systems.finale import FinaleSystem
from game.arena.play.systems.forecast import ForecastSystem
from game.arena.play.systems.hiding import HidingSystem
from game.arena.play.systems.hint import HintSystem
from game.arena.play.systems.hud import HudSystem
from game.arena.play.systems.input import InputSystem
from game.arena.play.systems.inspection import InspectionSystem
from game.arena.play.systems.motion import MotionSystem
from game.arena.play.systems.placement import PlacementSystem
from game.arena.play.systems.playback_speed import PlaybackSpeedSystem
from game.arena.play.systems.pointless_choice import PointlessChoiceSystem
from game.arena.play.systems.scoring import ScoringSystem
from game.arena.play.systems.turn_call import TurnCallSystem
from game.arena.play.systems.turn_timer import TurnTimerSystem
from game.arena.play.systems.undo import UndoSystem
from game.arena.play.text.log_text import log_of
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.state import FULL_HEALTH, State
from game.arena.rules.tiles import team_of
from game.session.turn_clock import TurnClock
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.world import World

_HOME_CELLS = ("c1", "c5", "e1", "a3")

MATCH_SYSTEMS: tuple[type[System], ...] = (
    HidingSystem,
    InputSystem,
    PlacementSystem,
    UndoSystem,
    BotSystem,
    PointlessChoiceSystem,
    PlaybackSpeedSystem,
    FinaleSystem,
    BattleAnimationSystem,
    BlowSystem,
    ScoringSystem,
    ChoiceSystem,
    InspectionSystem,
    HintSystem,
    TurnCallSystem,
    TurnTimerSystem,
    MotionSystem,
    HudSystem,
    ForecastSystem,
)


class MatchWorld(World):
    """What is shown of a match, and what its players are about to do. The rules' own state is not in it."""

    def __init__(
        self, context: MatchContext, systems: Iterable[Callable[[World, MatchContext], System]] = MATCH_SYSTEMS
    ) -> None:
        super().__init__()
        self.context = context
        lend_palettes(faction.id for faction in context.match.opening.options.factions)
        self.set_systems(system(self, context) for system in systems)
        self.reset()
        self.step()

    @property
    def displayed(self) -> DisplayedState:
        return self.singleton(DisplayedState)

    @property
    def is_animating(self) -> bool:
        return self.singleton(Playback).busy

    @property
    def has_caught_up(self) -> bool:
        """Whether all that has happened in the match has been shown."""
        return self.singleton(Playback).has_caught_up(self.context.match)

    @property
    def is_over(self) -> bool:
        """Whether the end of the game has begun to be shown."""
        return self.singleton(ScoreState).over

    def seat_state_of(self, device: Device) -> SeatState | None:
        """Find the seat that a device works now."""
        seat = seat_worked_by(self, device, self.context.seating, self.displayed.view)
        return None if seat is None else seat_states(self)[seat]

    def post(self, intent: Press | DirectionInput | Pointer) -> bool:
        """Put an intent into the inbox of the seat that its device works. False if there is none."""
        seat_state = self.seat_state_of(intent.device)
        if seat_state is None:
            return False
        seat_state.inbox.intents.append(intent)
        if not isinstance(intent, Pointer) or intent.target is not None:
            seat_state.cursor.device = intent.device
            seat_state.cursor.used_at = self.context.app.seconds
        return True

    def can_cancel(self, device: Device) -> bool:
        """Whether Back on a device would skip an animation, or take something back."""
        seat_state = self.seat_state_of(device)
        return self.is_animating or (seat_state is not None and can_cancel(seat_state))

    def reset(self) -> None:
        """Show the match as it stands. Its moves so far are scored by the next step, but not played again."""
        self.clear()
        self._create_match_entity()
        opening = self.context.match.opening
        usual_health = FULL_HEALTH if opening.turn.number else 0
        for team, health in enumerate(opening.health):
            self.create_entity(Score(team, health, full=max(health, usual_health)), ForecastCache(team))
        self._create_seats(self.displayed.view)
        rebuild_board(self, self.displayed.view)

    def _create_match_entity(self) -> None:
        match = self.context.match
        displayed = DisplayedState(match.opening)
        for event in match.events:
            displayed.apply_event(event)
        displayed.view = match.view()
        displayed.merged = 1 if displayed.merging else 0
        log = Log()
        log.lines.extend(log_of(match.opening, match.events, self.context.seating))
        playback = Playback(events_played=len(match.events), needs_rescoring=True)
        self.create_entity(displayed, log, playback, ScoreState(match.opening), TurnClock(turn_left=self.context.timer))

    def _create_seats(self, view: State) -> None:
        states = []
        for seat, faction in enumerate(view.options.factions):
            hiding = Hiding(hideable(faction), openly=not self.context.seating.has_rivals)
            states.append(SeatState(seat, Choices(view), hiding))
            hex_cursor.place_cursor(states[-1].cursor, CELL_NAMES.index(_HOME_CELLS[seat]))
            self.create_entity(Owner(seat), SeatStats(), states[-1])
        for one, other in itertools.permutations(states, 2):
            if team_of(one.seat) == team_of(other.seat):
                one.ally = other
