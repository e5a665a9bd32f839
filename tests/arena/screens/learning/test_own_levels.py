"""A user's own puzzles and lessons, on the shelf of levels."""

import pytest

from game.arena.play.cursors import Extra
from game.arena.screens.shelves.kinds import LevelShelf
from game.paths import LEVELS, data_folder
from tests.support.pupil import obey
from tests.support.starts.replays import push

PUZZLE = """
format = 1
health = [9, 1]
seats = [{ faction = "guardians", hand = ["pupil", "battle"] }, { faction = "abyss" }]
tiles = [{ at = "a1", seat = 1, kind = "banner" }, { at = "d3", seat = 2, kind = "banner" }]
"""


def shelve(sit, text):
    sofa, path = sit(), data_folder() / "levels/mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    push(sofa, LevelShelf)
    sofa.wait(0.5)
    return sofa, sofa.plug()


@pytest.mark.parametrize(
    "moves",
    [
        'solution = ["place pupil c3 se", "play battle"]',
        'actions = ["place pupil c3 se"]\nsolution = ["play battle"]',
    ],
)
def test_a_level_with_a_solution_is_a_puzzle(sit, moves):
    sofa, pad = shelve(sit, PUZZLE + moves)
    assert sofa.says("Solve")
    sofa.tap(pad, "a")
    for _ in range(2):
        sofa.act(pad, Extra.CLUE)
    obey(sofa, pad)
    assert sofa.says("Solved!")
    sofa.tap(pad, "a")
    assert sofa.on("LevelShelf") and not sofa.evening.progress.puzzles
    sofa.tap(pad, "y")
    sofa.choose(pad, "Play")
    assert sofa.on("MatchScene")


@pytest.mark.parametrize(
    ("solution", "cause"),
    [('"place pupil a1 e"', "mine.toml: solution, entry 1"), ('"play battle"', "must win in one turn")],
)
def test_a_solution_that_does_not_win_is_reported(sit, solution, cause):
    sofa, pad = shelve(sit, f"{PUZZLE}solution = [{solution}]")
    sofa.tap(pad, "a")
    assert sofa.on("LevelShelf") and sofa.says(cause)


def test_a_level_with_steps_is_a_lesson(sit):
    sofa, pad = shelve(sit, (LEVELS / "lessons/01-first-battle.toml").read_text())
    sofa.tap(pad, "a")
    obey(sofa, pad)
    assert sofa.scene.is_done and not sofa.evening.progress.lessons
