"""A recorded match of Monolith Arena inside the shared replay viewer."""

from pygame import FRect

from game.arena.play.components.match import Playback
from game.arena.play.context import MatchContext
from game.arena.play.entities.effects import show_landed_blows
from game.arena.play.match import ArenaMatch
from game.arena.play.match_world import MatchWorld
from game.arena.play.systems.battle_animation import BattleAnimationSystem
from game.arena.play.systems.blows import BlowSystem
from game.arena.play.systems.forecast import ForecastSystem
from game.arena.play.systems.motion import MotionSystem
from game.arena.play.systems.scoring import ScoringSystem
from game.arena.rules.events import BattleBegan
from game.arena.screens.context import draw_context
from game.arena.screens.replay.drawing import draw_replay
from game.arena.screens.replay.health_graph import draw_health_graph
from game.core.i18n import _
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.session.session import Session
from game.shell.draw.viewport import Viewport

_SYSTEMS = (BattleAnimationSystem, BlowSystem, ScoringSystem, MotionSystem, ForecastSystem)


class ArenaReplayDisplay:
    """Implements `ReplayDisplay`, with the match's own world and those of its systems that take no input."""

    def __init__(self, session: Session, seating: Seating, match: ArenaMatch) -> None:
        self._session = session
        self.match = match
        self.highlights = [
            position
            for position, entry in enumerate(match.history)
            if any(isinstance(event, BattleBegan) for event in entry.events)
        ]
        self._healths = [match.start.health, *(entry.after.health for entry in match.history)]
        self.context = MatchContext(session.app, match, MatchSetup(seating), session.bot_runner)
        self.world = MatchWorld(self.context, _SYSTEMS)

    @property
    def has_caught_up(self) -> bool:
        return self.world.has_caught_up

    def highlights_label(self, *, by_stick: bool) -> str:
        return _("Up, down: Battles") if by_stick else _("Battles")

    def reset(self) -> None:
        self.world.reset()
        show_landed_blows(self.world, self.world.displayed.view)

    def step(self, speed: float, *, playing: bool, halted: bool) -> None:
        playback = self.world.singleton(Playback)
        playback.speed = speed
        playback.halted = halted
        # Between moves that follow each other, a forecast would only flicker.
        self.context.forecast_hidden = playing
        self.world.step()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_replay(draw_context(self._session, viewport, between), self.world, self.context)

    def draw_graph(self, viewport: Viewport, panel: FRect, graph: FRect) -> list[tuple[FRect, int]]:
        return draw_health_graph(draw_context(self._session, viewport), self._healths, self.highlights, panel, graph)

    def close(self) -> None:
        self.world.close()
