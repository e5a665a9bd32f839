"""The Monolith's entry point for the commands. It imports no pygame."""

from game.core.backend import Backend
from game.the_monolith.files.json_report import json_report
from game.the_monolith.files.levels import GAME_ID, level_errors, level_from
from game.the_monolith.files.text_report import text_report
from game.the_monolith.rules.interface import RULES

THE_MONOLITH = Backend(
    id=GAME_ID,
    title="The Monolith",
    rules=RULES,
    read_level=level_from,
    level_errors=level_errors,
    json_report=json_report,
    text_report=text_report,
)
