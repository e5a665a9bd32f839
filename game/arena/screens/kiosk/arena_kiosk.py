"""Monolith Arena in the shared kiosk."""

import math

from game.arena.art.looks import TileLook
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.files.quick_matches import shuffled_start, starts_for
from game.arena.play.brawl.guide import deal_plain_hands
from game.arena.rules.state import State
from game.arena.screens.context import draw_context
from game.arena.screens.kiosk.activities import Lessons, PuzzleRun
from game.arena.screens.kiosk.attract import Attract
from game.arena.screens.lobby.ways import draw_way
from game.core.difficulty import DIFFICULTIES, GENTLE
from game.core.i18n import N_, _
from game.core.kiosk.modes import BRAWL, LEARN, MATCH, PUZZLE_RUN
from game.screens.kiosk.context import KioskContext
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport

_ABOUT = {
    BRAWL: N_("Everybody places at once. A bout takes about three minutes."),
    LEARN: N_("The whole board game, one short lesson at a time."),
    MATCH: N_("The board game, in turns. Five to eight minutes."),
    PUZZLE_RUN: N_("Win in one turn. How many can you solve against the clock?"),
}
_MATCH_SECONDS = 8 * 60
_PICTURES = {LEARN: ("empire", "knight"), MATCH: ("abyss", "banner"), PUZZLE_RUN: ("harbingers", "battle")}


class ArenaKiosk:
    """Implements `GameKiosk`."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._choose_arena_and_factions()

    def _choose_arena_and_factions(self) -> None:
        """Draw the arena and the factions. A visitor's first bout keeps those of the fight that they take over."""
        rng = self._kiosk.session.rng
        self._arena = rng.choice(list(arenas().values()))
        self._factions = rng.sample(list(built_in_factions().values()), len(built_in_factions()))

    def attract(self) -> Scene:
        return Attract(self._kiosk, self._attract_fight)

    def _attract_fight(self) -> State:
        self._choose_arena_and_factions()
        return self.quick_start(BRAWL if BRAWL in self._kiosk.config.modes else MATCH, 2)

    def quick_start(self, mode: str, people: int) -> State:
        rng = self._kiosk.session.rng
        seed = rng.getrandbits(128)
        if mode == MATCH:
            return shuffled_start(rng.choice(starts_for(people)), seed)
        is_first = not self._kiosk.visit.has_brawled
        if not is_first:
            self._choose_arena_and_factions()
        start = new_bout(self._arena, self._factions[: max(2, people)], seed)
        if is_first:
            deal_plain_hands(start)
        return start

    def start_activity(self, mode: str) -> Lessons | PuzzleRun:
        return Lessons(self._kiosk) if mode == LEARN else PuzzleRun(self._kiosk)

    def difficulties(self, mode: str, people: int) -> tuple[str, ...]:
        if mode == BRAWL and people == 1:
            return GENTLE, *DIFFICULTIES
        return DIFFICULTIES if mode == MATCH and people % 2 else ()

    def least_seconds(self, mode: str) -> float:
        return 0

    def about(self, mode: str) -> str:
        if mode == MATCH and self._kiosk.seconds_left < _MATCH_SECONDS:
            return _("The board game, in turns, for as long as your time lasts.")
        return _(_ABOUT[mode])

    def draw_mode(self, viewport: Viewport, mode: str, x: float, y: float) -> None:
        draw = draw_context(self._kiosk.session, viewport)
        y += 6 * math.sin(1.5 * draw.idle_time)
        if mode == BRAWL:
            draw_way(draw, BRAWL, x, y)
        else:
            faction, kind = _PICTURES[mode]
            draw.tile(TileLook(built_in_factions()[faction].kinds[kind]), x, y, 130)

    def draw_result_icon(self, viewport: Viewport, x: float, y: float, *, is_high_score: bool) -> None:
        draw_context(self._kiosk.session, viewport).icon("battle-start" if is_high_score else "monolith", x, y, 150)
