"""The shape of what the codex says. All its text is still untranslated."""

from typing import NamedTuple

BATTLE = "battle"
"""Among an example's moves: a Battle, whatever started it."""


class Example(NamedTuple):
    """A small position with some moves, which the real rules play out for a diagram."""

    factions: str
    """One id for each seat. Seat 1 is in turn."""
    tiles: str
    """`CELL SEAT KIND [FACING] [wounded] [poisoned] [net] [entrenched] [falls]`, with commas between.

    `falls` is what the caption claims. It is only compared with what the rules do, and never drawn.
    """
    moves: str
    """In the notation of levels, with commas between."""
    caption: str
    hand: str = ""
    """Seat 1's, if it holds more than the tiles that it plays."""
    monolith: str = ""
    """Seat 1's: the two kinds inside it, or the two cells of its lower segments."""


class Topic(NamedTuple):
    """One rule, with its example."""

    title: str
    icon: str | int | None
    """An icon's name, an Initiative, or None for a tile that has it or is in its example."""
    text: tuple[str, ...]
    example: Example
    house: tuple[str, ...] = ()
