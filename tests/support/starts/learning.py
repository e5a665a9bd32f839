"""Ways to the lessons and puzzles."""

from dataclasses import replace

from game.arena.screens.flow import Flow
from game.arena.screens.learning import LessonScene, PuzzleScene, built_in_lessons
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


STARTS = [
    ("LessonScene", lambda sofa: open_scene(sofa, LessonScene, built_in_lessons()[0])),
    ("LessonScene", lambda sofa: open_scene(sofa, LessonScene, built_in_lessons()[10])),
    ("PuzzleScene", lambda sofa: open_scene(sofa, PuzzleScene, small_puzzle())),
]
WAYS_OUT = dict.fromkeys(("LessonScene", "PuzzleScene"), lambda sofa: sofa.tap(sofa.keyboard, "start"))
