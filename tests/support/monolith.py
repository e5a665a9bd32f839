"""Levels of The Monolith, written as the cases in tests/data/the-monolith/ write them."""

import random
import tomllib
from pathlib import Path

from game.core.toml.table import open_values
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.rules.cards import Deck

FOLDER = Path(__file__).parents[1] / "data/the-monolith"
BOOKS = [tomllib.loads((FOLDER / name).read_text("utf-8")) for name in ("cases.toml", "rulings.toml")]
DEFAULTS = BOOKS[0]["defaults"]
COUNTS = {"w": "warriors", "d": "dead", "b": "boasts"}


def unit(line):
    """`temple 1 w3 d1 b2 alive`: a space, a seat, and its warriors, dead, boasts and shaman there."""
    space, seat, *words = line.split()
    counts = {COUNTS[word[0]]: int(word[1:]) for word in words if word[1:].isdigit()}
    shaman = {"shaman": words[-1]} if words and words[-1] in ("alive", "dead") else {}
    return {"at": space, "seat": int(seat)} | counts | shaman


def monolith_values(**keys):
    values = DEFAULTS | keys
    return values | {"units": list(map(unit, values.get("units", []))), "decks": DEFAULTS["decks"] | values["decks"]}


def monolith_start(seats, seed):
    """A whole game on a small map, with every card in a shuffled deck."""
    fourth = {"id": "home-4", "kind": "stronghold", "seat": 4, "next": ["temple", "pit"]}
    values = {
        "seed": seed,
        "seats": [{"available": 12, "anger": 2}] * seats,
        "units": [
            {"at": at, "seat": seat, "warriors": 3}
            for seat in range(1, seats + 1)
            for at in (f"home-{seat}", "monolith")
        ],
        "row": [{"card": card} for card in random.Random(seed).sample(list(built_in_cards()[Deck.DIVINATION]), seats)],
        "map": {"spaces": [*DEFAULTS["map"]["spaces"], fourth]},
    }
    with open_values(values, Path("test.toml")) as table:
        return THE_MONOLITH.read_level(table, Path("test.toml")).start
