"""Monolith Arena in the shared kiosk."""

import math

from game.arena.art.looks import TileLook
from game.arena.files.factions import built_in_factions
from game.arena.files.quick_matches import shuffled_start, starts_for
from game.arena.rules.state import State
from game.arena.screens.context import draw_context
from game.arena.screens.kiosk.activities import PuzzleRun, start_lesson
from game.arena.screens.kiosk.attract import Attract
from game.arena.screens.learning.exercise import ExerciseScene
from game.core.difficulty import DIFFICULTIES
from game.core.i18n import N_, _
from game.screens.kiosk.context import KioskContext
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport

_NAMES = {"learn": N_("Learn to play"), "match": N_("Quick match"), "puzzles": N_("Puzzle run")}
_ABOUT = {
    "learn": N_("New here? Win your first Battle within a minute."),
    "match": N_("Five to eight minutes, against a bot or each other."),
    "puzzles": N_("Win in one turn. How many can you solve against the clock?"),
}
_PICTURES = {"learn": ("empire", "knight"), "match": ("abyss", "banner"), "puzzles": ("harbingers", "battle")}


class ArenaKiosk:
    """Implements `GameKiosk`."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk

    def attract(self) -> Scene:
        return Attract(self._kiosk)

    def quick_start(self, people: int) -> State:
        rng = self._kiosk.session.rng
        seed = rng.getrandbits(128)
        return shuffled_start(rng.choice(starts_for(people)), seed)

    def start_lessons(self) -> None:
        start_lesson(self._kiosk)

    def start_puzzles(self) -> PuzzleRun:
        return PuzzleRun(self._kiosk)

    def has_move(self, scene: Scene) -> bool:
        return isinstance(scene, ExerciseScene) and bool(scene.context.match.moves)

    def difficulties(self, people: int) -> tuple[str, ...]:
        return DIFFICULTIES if people % 2 else ()

    def name(self, mode: str) -> str:
        return _(_NAMES[mode])

    def about(self, mode: str) -> str:
        return _(_ABOUT[mode])

    def draw_mode(self, viewport: Viewport, mode: str, x: float, y: float) -> None:
        draw = draw_context(self._kiosk.session, viewport)
        faction, kind = _PICTURES[mode]
        draw.tile(TileLook(built_in_factions()[faction].kinds[kind]), x, y + 6 * math.sin(1.5 * draw.idle_time), 130)

    def draw_result_icon(self, viewport: Viewport, x: float, y: float, *, is_high_score: bool) -> None:
        draw_context(self._kiosk.session, viewport).icon("battle-start" if is_high_score else "monolith", x, y, 150)
