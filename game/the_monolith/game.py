"""The Monolith's entry point for the commands. It imports no pygame."""

from game.core.game import Game
from game.the_monolith.files.levels import GAME_ID, level_errors, level_from
from game.the_monolith.files.report import report
from game.the_monolith.files.story import story
from game.the_monolith.rules.interface import RULES

THE_MONOLITH = Game(
    id=GAME_ID,
    title="The Monolith",
    rules=RULES,
    read_level=level_from,
    level_errors=level_errors,
    report=report,
    story=story,
)
