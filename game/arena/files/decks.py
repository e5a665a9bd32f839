"""Brawl's decks: which of a faction's tiles are dealt, and how often."""

from functools import cache

from game.arena.rules.tiles import Category, Faction, TileKind
from game.core.paths import ASSETS
from game.core.toml.table import open_table

_MOST_COPIES = 20


@cache
def _decks() -> dict[str, dict[str, int]]:
    with open_table(ASSETS / "brawl.toml") as table:
        table.allow("format", "decks")
        decks = table.table("decks")
        return {
            faction: {kind: deck.number(kind, low=1, high=_MOST_COPIES) for kind in deck.names}
            for faction in decks.names
            for deck in [decks.table(faction)]
        }


def deck_of(faction: Faction) -> tuple[TileKind, ...]:
    """A faction's deck, unshuffled. One without a deck of its own has its Champions, or else its Runes."""
    placeable = [kind for kind in faction.stack if not kind.is_order]
    copies = _decks().get(faction.id, {})
    listed = [kind for kind in dict.fromkeys(placeable) for _copy in range(copies.get(kind.id, 0))]
    return tuple(listed or [kind for kind in placeable if kind.category is Category.CHAMPION] or placeable)
