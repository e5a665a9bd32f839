"""Ways to the Learn screen, the lessons and puzzles."""

from dataclasses import replace

from game.arena.screens.learning.built_in import built_in_lessons
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.menu import FirstMatchOffer, Learn
from game.arena.screens.learning.puzzle import PuzzleScene
from tests.support.games import as_level, position


def puzzle(seats, tiles, solution, **keys):
    level = as_level(position(seats, tiles, **keys))
    return replace(level, title="Initiative", clue="Armor weakens shots by 1", solution=tuple(solution.split(", ")))


def open_scene(driver, scene, level, **options):
    """Returns what `then` is told. It leads to the title."""
    told = []
    driver.app.show(
        scene(driver.session, level, lambda done: told.append(done) or driver.session.navigator.title(), **options)
    )
    driver.step(2)
    return told


def small_puzzle():
    return puzzle(["guardians pupil battle", "abyss"], "d3 2 banner", "place pupil c3 se, play battle", health=[9, 1])


def open_learn(driver):
    driver.app.show(Learn(driver.session))
    driver.step(2)


def graduate(driver):
    open_learn(driver)
    driver.app.push(FirstMatchOffer(driver.session))


STARTS = [
    ("Learn", open_learn),
    ("FirstMatchOffer", graduate),
    ("LessonScene", lambda driver: open_scene(driver, LessonScene, built_in_lessons()[0])),
    ("LessonScene", lambda driver: open_scene(driver, LessonScene, built_in_lessons()[10])),
    ("PuzzleScene", lambda driver: open_scene(driver, PuzzleScene, small_puzzle())),
]
WAYS_OUT = dict.fromkeys(
    ("Learn", "FirstMatchOffer", "LessonScene", "PuzzleScene"), lambda driver: driver.tap(driver.keyboard, "start")
)
