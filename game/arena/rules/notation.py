"""Moves as text, such as `place knight c3 e`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES
from game.arena.rules.moves import ORDER, POISON, Move, Shape, Verb
from game.arena.rules.tiles import Faction, TileKind
from game.core.rules import NotationError
from game.core.words import normalise_name, unknown_name_message

T = TypeVar("T")

LONGEST_ID = 60
MOST_WORDS = 8

CELLS_BY_NAME = {name: cell for cell, name in enumerate(CELL_NAMES)}
FACINGS_BY_NAME = {name: facing for facing, name in enumerate(DIRECTION_NAMES)}
_SOURCES_BY_NAME = CELLS_BY_NAME | {"poison": POISON, "order": ORDER}
_SOURCE_NAMES = {cell: name for name, cell in _SOURCES_BY_NAME.items()}
_VERBS_BY_NAME = {verb.value: verb for verb in Verb}


def kinds_by_name(faction: Faction) -> dict[str, TileKind]:
    """An id wins over another tile's name, since saves are written with ids."""
    return faction.kinds | {normalise_name(kind.name): kind for kind in faction.kinds.values()} | faction.kinds


def is_writable(kind: str) -> bool:
    """Whether a move that names this id can be read again."""
    words = _words(kind)
    return kind == "-".join(words) and kind.isprintable() and len(kind) <= LONGEST_ID and 0 < len(words) <= MOST_WORDS


def _words(text: str) -> list[str]:
    return [part for part in re.split(r"[-,]", normalise_name(text)) if part]


def write_move(move: Move) -> str:
    words = [move.verb.value, *(kind.id for kind in move.kinds), *(_SOURCE_NAMES[cell] for cell in move.cells)]
    if move.facing is not None:
        words.append(DIRECTION_NAMES[move.facing])
    if move.via is not None:
        words += ["via", CELL_NAMES[move.via]]
    return " ".join(words)


def read_move(text: str, faction: Faction) -> Move:
    """Read a move of a seat that plays this faction."""
    # As it was written first: `hide sea wolf` may mean two tiles, although there is a `sea-wolf` too.
    words = text.split()
    if words[1:2] and words[1] in faction.kinds:
        with suppress(NotationError):
            if write_move(move := _read_words(words, faction.kinds, 1)) == text:
                return move
    return _read_words(_words(text), kinds_by_name(faction), MOST_WORDS, f"{faction.id} tile")


def _read_words(words: list[str], kinds: Mapping[str, TileKind], longest: int, what: str = "tile") -> Move:
    if not words:
        raise NotationError("the move is empty")
    move = Move(_look_up(words.pop(0), "move", _VERBS_BY_NAME))
    move = move._replace(kinds=tuple(_take_kind(words, kinds, longest, what) for _ in range(move.shape.kinds)))
    if move.verb is Verb.PLAY and not move.kinds[0].is_order:
        return move
    shape = move._replace(cells=(0,) if words else ()).shape
    via = None
    if shape.via and words[-2:-1] == ["via"]:
        via = _look_up(words[-1], "cell", CELLS_BY_NAME)
        words = words[:-2]
    if len(words) != shape.cells + (1 if shape.facing else 0):
        raise NotationError(f"write it as '{_pattern(move, shape)}'")
    cells = tuple(
        _look_up(name, "cell", _SOURCES_BY_NAME if move.verb is Verb.REGENERATE and n == 2 else CELLS_BY_NAME)
        for n, name in enumerate(words[: shape.cells])
    )
    facing = _look_up(words[-1], "facing", FACINGS_BY_NAME) if shape.facing else None
    return move._replace(cells=cells, facing=facing, via=via)


def _take_kind(words: list[str], kinds: Mapping[str, TileKind], longest: int, what: str) -> TileKind:
    """A name may be several words, so take the longest that the faction knows."""
    if not words:
        raise NotationError("a tile's name is missing")
    for length in range(min(len(words), longest), 0, -1):
        if kind := kinds.get("-".join(words[:length])):
            del words[:length]
            return kind
    name = "-".join(part for part in words if part not in CELLS_BY_NAME and part not in FACINGS_BY_NAME)
    raise NotationError(unknown_name_message(what, name, dict.fromkeys(kind.id for kind in kinds.values())))


def _look_up(name: str, what: str, options: Mapping[str, T]) -> T:
    if name not in options:
        raise NotationError(unknown_name_message(what, name, options))
    return options[name]


def _pattern(move: Move, shape: Shape) -> str:
    return (
        write_move(move)
        + " CELL" * shape.cells
        + (" FACING" if shape.facing else "")
        + (" [via CELL]" if shape.via else "")
    )
