"""A user's own puzzles and lessons, in the list of levels."""

import pytest

from game.arena.play.components.seat import MenuCommand
from game.core.paths import LEVELS, data_folder
from game.screens.library.lists import LevelList
from tests.support.pupil import obey
from tests.support.starts.replays import push

PUZZLE = """
format = 1
health = [9, 1]
seats = [{ faction = "guardians", hand = ["pupil", "battle"] }, { faction = "abyss" }]
tiles = [{ at = "a1", seat = 1, kind = "banner" }, { at = "d3", seat = 2, kind = "banner" }]
"""


def shelve(open_driver, text):
    driver, path = open_driver(), data_folder() / "levels/mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    push(driver, LevelList)
    driver.wait(0.5)
    return driver, driver.plug()


@pytest.mark.parametrize(
    "moves",
    [
        'solution = ["place pupil c3 se", "play battle"]',
        'actions = ["place pupil c3 se"]\nsolution = ["play battle"]',
    ],
)
def test_a_level_with_a_solution_is_a_puzzle(open_driver, moves):
    driver, pad = shelve(open_driver, PUZZLE + moves)
    assert driver.says("Solve")
    driver.tap(pad, "a")
    for _ in range(2):
        driver.act(pad, MenuCommand.CLUE)
    obey(driver, pad)
    assert driver.says("Solved!")
    driver.tap(pad, "a")
    assert driver.on("LevelList") and not driver.session.profiles.current.puzzles
    driver.tap(pad, "y")
    driver.choose(pad, "Play")
    assert driver.on("MatchScene")


@pytest.mark.parametrize(
    ("solution", "cause"),
    [('"place pupil a1 e"', "mine.toml: solution, entry 1"), ('"play battle"', "must win in one turn")],
)
def test_a_solution_that_does_not_win_is_reported(open_driver, solution, cause):
    driver, pad = shelve(open_driver, f"{PUZZLE}solution = [{solution}]")
    driver.tap(pad, "a")
    assert driver.on("LevelList") and driver.says(cause)


def test_a_level_with_steps_is_a_lesson(open_driver):
    driver, pad = shelve(open_driver, (LEVELS / "lessons/01-first-battle.toml").read_text())
    driver.tap(pad, "a")
    obey(driver, pad)
    assert driver.scene.is_done and not driver.session.profiles.current.lessons
