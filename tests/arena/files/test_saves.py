"""A game that is written as a level and read again is the same game."""

from pathlib import Path

import pytest

from game.arena.files.levels import read_level
from game.arena.files.saves import level_text, level_values
from game.arena.rules.actions import apply
from game.arena.rules.state import Mode
from game.core.paths import LEVELS
from tests.support.games import random_game, random_start

pytestmark = pytest.mark.slow


def essentials(state):
    tiles = [t and (t.seat, t.kind, t.facing, t.wounds, t.poison, t.net, t.entrenched) for t in state.board]
    return tiles, state.stacks, state.hands, state.health, state.turn[:-1], state.decision, state.waiting


def reread(folder: Path, start, moves):
    path = folder / "save.toml"
    path.write_text(level_text(level_values(start, moves, [None] * 4)), "utf-8")
    return read_level(path).replay().state


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seed", range(4))
def test_a_new_game_goes_on_the_same_from_wherever_it_was_saved(tmp_path, mode, seed):
    moves = [move for _, _, move in random_game(mode, seed)]
    start, end = random_start(mode, seed), random_start(mode, seed)
    for move in moves[:60]:
        apply(end, move)
    for cut in (0, 1, 2, 3, 5, 30, 60):
        state = reread(tmp_path, start, moves[:cut])
        for move in moves[cut:60]:
            apply(state, move)
        assert essentials(state) == essentials(end)


@pytest.mark.parametrize("path", sorted((LEVELS / "examples").glob("*.toml")), ids=lambda path: path.name)
def test_so_does_a_game_from_a_level(tmp_path, path):
    level = read_level(path)
    replay = level.replay()
    assert essentials(reread(tmp_path, level.start, replay.moves)) == essentials(replay.state)
