"""What a kiosk can offer its visitors."""

from game.core.i18n import N_, _

BRAWL = "brawl"
LEARN = "learn"
MATCH = "match"
PUZZLE_RUN = "puzzles"
USUAL_MODES = (BRAWL, LEARN, MATCH, PUZZLE_RUN)
MODES = (*USUAL_MODES, "the-monolith")
"""Another game's mode is named by that game's id."""
NO_MODE = "none"
"""In the records, this stands for visitors who played nothing, and for an idle kiosk."""
UNKNOWN_MODE = "unknown"
"""Format 1 counted games without their modes."""

_NAMES = {
    BRAWL: N_("Brawl"),
    LEARN: N_("Learn to play"),
    MATCH: N_("Quick match"),
    PUZZLE_RUN: N_("Puzzle run"),
    UNKNOWN_MODE: N_("Not recorded"),
}


def mode_name(mode: str) -> str:
    return _(_NAMES[mode]) if mode in _NAMES else mode.replace("-", " ").title()
