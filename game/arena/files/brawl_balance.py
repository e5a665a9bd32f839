"""Reads assets/brawl.toml, which evens Brawl out: each faction's deck, and the health of a lone seat."""

from collections import Counter
from functools import cache

from game.arena.rules.state import Mode
from game.arena.rules.tiles import Category, Faction, TileKind
from game.core.paths import ASSETS
from game.core.toml.table import open_table

_MOST_COPIES = 20


@cache
def _copies(part: str) -> dict[str, dict[str, int]]:
    """Read one part of the file: by faction and by tile, a number of copies."""
    with open_table(ASSETS / "brawl.toml") as table:
        table.allow("format", "decks", "more_in_duels", "lone_health")
        decks = {faction: table.table(part).table(faction) for faction in table.table(part).names}
        return {
            faction: {kind: deck.number(kind, low=1, high=_MOST_COPIES) for kind in deck.names}
            for faction, deck in decks.items()
        }


def deck_of(faction: Faction, mode: Mode) -> tuple[TileKind, ...]:
    """A faction's deck, unshuffled. One without a deck of its own has its Champions, or else its Runes."""
    placeable = [kind for kind in faction.stack if not kind.is_order]
    copies = Counter(_copies("decks").get(faction.id, {}))
    if mode is Mode.DUEL:
        copies.update(_copies("more_in_duels").get(faction.id, {}))
    listed = [kind for kind in dict.fromkeys(placeable) for _copy in range(copies[kind.id])]
    return tuple(listed or [kind for kind in placeable if kind.category is Category.CHAMPION] or placeable)


@cache
def lone_health(arena: str) -> int:
    """What a lone seat has more than a pair in an arena. It may be less than 0."""
    with open_table(ASSETS / "brawl.toml") as table:
        return table.table("lone_health").number(arena, low=None, default=0)
