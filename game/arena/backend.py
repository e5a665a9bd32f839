"""Monolith Arena's entry point for the commands. It imports no pygame."""

from game.arena.files.json_report import json_report
from game.arena.files.levels import GAME_ID, level_errors, level_from
from game.arena.files.text_report import text_report
from game.arena.rules.interface import RULES
from game.core.backend import Backend

ARENA = Backend(
    id=GAME_ID,
    title="Monolith Arena",
    rules=RULES,
    read_level=level_from,
    level_errors=level_errors,
    json_report=json_report,
    text_report=text_report,
)
