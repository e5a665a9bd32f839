"""Ways to the Learn screen, the lessons and puzzles."""

from dataclasses import replace

from game.arena.screens.flow import Flow
from game.arena.screens.learning import Learn, LessonScene, PuzzleScene, built_in_lessons
from game.arena.screens.learning.learn import Graduation
from tests.support.games import as_level, position


def puzzle(seats, tiles, solution, **keys):
    level = as_level(position(seats, tiles, **keys))
    return replace(level, title="Initiative", clue="Armor weakens shots by 1", solution=tuple(solution.split(", ")))


def open_scene(sofa, scene, level, **options):
    """Returns what `then` is told. It leads to the title."""
    told = []
    sofa.app.show(scene(sofa.evening, level, lambda done: told.append(done) or Flow(sofa.evening).title(), **options))
    sofa.step(2)
    return told


def small_puzzle():
    return puzzle(["guardians pupil battle", "abyss"], "d3 2 banner", "place pupil c3 se, play battle", health=[9, 1])


def open_learn(sofa):
    sofa.app.show(Learn(sofa.evening, Flow(sofa.evening).ways))
    sofa.step(2)


def graduate(sofa):
    open_learn(sofa)
    sofa.app.push(Graduation(sofa.evening, Flow(sofa.evening).ways))


STARTS = [
    ("Learn", open_learn),
    ("Graduation", graduate),
    ("LessonScene", lambda sofa: open_scene(sofa, LessonScene, built_in_lessons()[0])),
    ("LessonScene", lambda sofa: open_scene(sofa, LessonScene, built_in_lessons()[10])),
    ("PuzzleScene", lambda sofa: open_scene(sofa, PuzzleScene, small_puzzle())),
]
WAYS_OUT = dict.fromkeys(
    ("Learn", "Graduation", "LessonScene", "PuzzleScene"), lambda sofa: sofa.tap(sofa.keyboard, "start")
)
