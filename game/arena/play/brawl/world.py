"""The world of a bout: a match's own, with Brawl's systems for input, placement and bots."""

from collections.abc import Mapping

from game.arena.play.brawl.aiming import aims
from game.arena.play.brawl.components import Aim, Round
from game.arena.play.brawl.systems.bots import BrawlBotSystem
from game.arena.play.brawl.systems.clock import RoundClockSystem
from game.arena.play.brawl.systems.forecast import BrawlForecastSystem
from game.arena.play.brawl.systems.guide import GuideSystem
from game.arena.play.brawl.systems.hud import BrawlHudSystem
from game.arena.play.brawl.systems.input import BrawlInputSystem
from game.arena.play.brawl.systems.placement import BrawlPlacementSystem
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.match_world import MatchWorld
from game.arena.play.systems.battle_animation import BattleAnimationSystem
from game.arena.play.systems.blows import BlowSystem
from game.arena.play.systems.finale import FinaleSystem
from game.arena.play.systems.motion import MotionSystem
from game.arena.play.systems.playback_speed import PlaybackSpeedSystem
from game.arena.play.systems.scoring import ScoringSystem
from game.arena.rules.claims import ROUND_SECONDS
from game.arena.rules.hexes import Cell
from game.core.rules import Seat
from game.shell.input.device import Device

_SYSTEMS = (
    BrawlInputSystem,
    BrawlBotSystem,
    BrawlPlacementSystem,
    RoundClockSystem,
    PlaybackSpeedSystem,
    FinaleSystem,
    BattleAnimationSystem,
    BlowSystem,
    ScoringSystem,
    MotionSystem,
    GuideSystem,
    BrawlHudSystem,
    BrawlForecastSystem,
)


class BrawlWorld(MatchWorld):
    """What is shown of a bout, and the round that its players are aiming in."""

    def __init__(
        self,
        context: MatchContext,
        seconds: float = ROUND_SECONDS,
        corners: Mapping[Seat, tuple[Cell, ...]] | None = None,
    ) -> None:
        self._seconds = seconds
        self._corners = corners
        super().__init__(context, _SYSTEMS)

    @property
    def round(self) -> Round:
        return self.singleton(Round)

    def seat_state_of(self, device: Device) -> SeatState | None:
        seats = aims(self)
        done = [aim.seat for aim in seats if not aim.is_on]
        seat = self.context.seating.seat_for(device, range(len(seats)), done)
        return None if seat is None else seats[seat].seat_state

    def can_cancel(self, device: Device) -> bool:
        seat_state = self.seat_state_of(device)
        return self.is_animating or (seat_state is not None and aims(self)[seat_state.seat].held is not None)

    def reset(self) -> None:
        super().reset()
        self.create_entity(Round(seconds=self._seconds, corners=self._corners))
        for entity, seat_state in self.get_component(SeatState):
            self.add_components(entity, Aim(seat_state))
