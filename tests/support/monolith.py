"""Levels of The Monolith, written as the cases in tests/data/the-monolith/ write them."""

import tomllib
from pathlib import Path

from game.core.toml.table import open_values
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.files.new_game import new_game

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


def monolith_level(**values):
    """A level on the game's own map, with its units written as in a case."""
    values = {"seats": [{"available": 12}] * 4} | values | {"units": list(map(unit, values.get("units", [])))}
    with open_values(values, Path("test.toml")) as table:
        return THE_MONOLITH.read_level(table, Path("test.toml"))


def monolith_start(seats, seed):
    """A new game. Every third has a draft."""
    return new_game([None] * seats, seed, draft=seed % 3 == 0)
