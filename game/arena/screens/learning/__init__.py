"""Lessons and puzzles, and the screen that lists them."""

from game.arena.screens.learning.learn import Learn
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.library import built_in_lessons, built_in_puzzles
from game.arena.screens.learning.puzzle import PuzzleScene

__all__ = ["Learn", "LessonScene", "PuzzleScene", "built_in_lessons", "built_in_puzzles"]
