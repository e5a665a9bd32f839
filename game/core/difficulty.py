"""The names of the bots."""

from game.core.i18n import N_, _

DIFFICULTIES = ("easy", "normal", "hard", "master")
"""Those that the lobby offers, weakest first."""
BOT_NAMES = ("random", *DIFFICULTIES)

_DIFFICULTY_NAMES = {
    "random": N_("Random"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "master": N_("Master"),
}


def difficulty_name(bot: str) -> str:
    return _(_DIFFICULTY_NAMES[bot])
