"""Monolith Arena's entry point for the commands. It imports no pygame."""

from game.arena.files.levels import GAME_ID, level_errors, level_from
from game.arena.files.report import report, story
from game.arena.rules.interface import RULES
from game.core.game import Game

ARENA = Game(
    id=GAME_ID,
    title="Monolith Arena",
    rules=RULES,
    read_level=level_from,
    level_errors=level_errors,
    report=report,
    story=story,
)
