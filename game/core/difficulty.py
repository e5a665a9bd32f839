"""The names of the bots."""

from collections.abc import Collection

from game.core.i18n import N_, _

DIFFICULTIES = ("easy", "normal", "hard", "master")
"""Those that a lobby may offer, weakest first."""
BOT_NAMES = ("random", *DIFFICULTIES)
GENTLE = "gentle"
"""A kiosk's bot for a newcomer's Brawl. It plays only about as well as they do."""

_DIFFICULTY_NAMES = {
    "random": N_("Random"),
    GENTLE: N_("Gentle"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "master": N_("Master"),
}


def offered_difficulty(wanted: str, offered: Collection[str]) -> str:
    """Give the wanted difficulty if a game has it, and else the game's strongest."""
    return wanted if wanted in offered else max(offered, key=DIFFICULTIES.index)


def difficulty_name(bot: str) -> str:
    return _(_DIFFICULTY_NAMES[bot])
