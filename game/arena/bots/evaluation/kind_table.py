"""What is printed on the tiles, as arrays. The networks see traits and no names, so they play any faction."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.arena.files.factions import built_in_factions
from game.arena.rules.hexes import CELLS, DIRECTIONS, LINES
from game.arena.rules.tiles import FACE_DOWN, NO_GIFT, Category, Faction, Feature, OrderEffect, TileKind

Floats: TypeAlias = NDArray[np.float32]

MELEE, SHOTS, ARMOR, HOLDS, LINKS = range(5)
"""What an edge can do to a cell. A net, a bolt and Disarmament all hold an enemy back."""

# Listed by name, so that a new ability leaves the networks' inputs as they are.
_FEATURES = (
    Feature.MANEUVER,
    Feature.TELEPORT,
    Feature.ROTATION,
    Feature.CAVALRY,
    Feature.VENOM,
    Feature.TRANSFORMATION,
)
_GIFT_PARTS = (
    "melee",
    "ranged",
    "initiative",
    "toughness",
    "double_attack",
    "venom",
    "penetration",
    "regeneration",
    "maneuver",
    "teleport",
    "charge",
    "disarmament",
)
_EFFECTS = (
    OrderEffect.BATTLE,
    OrderEffect.CHARGE,
    OrderEffect.MOVE,
    OrderEffect.FALSE_ORDER,
    OrderEffect.PUSH,
    OrderEffect.ROTATION,
    OrderEffect.NET,
    OrderEffect.ENTRENCHMENT,
    OrderEffect.PRECISE_SHOT,
    OrderEffect.FIRE_CONCOCTION,
)


def _lines() -> tuple[NDArray[np.intp], Floats, Floats]:
    directions = np.zeros((len(CELLS), len(CELLS)), np.intp)
    in_line = np.zeros(directions.shape, np.float32)
    adjacent = in_line.copy()
    for cell in CELLS:
        for direction, line in enumerate(LINES[cell]):
            directions[cell, [*line]] = direction
            in_line[cell, [*line]] = adjacent[cell, [*line[:1]]] = 1
    return directions, in_line, adjacent


_DIRECTIONS, IN_LINE, ADJACENT = _lines()
_EDGE_TOWARDS = (_DIRECTIONS - np.array(DIRECTIONS)[:, None, None]) % len(DIRECTIONS)
"""By facing, cell and other cell."""
_RANGES = np.stack([ADJACENT, IN_LINE, IN_LINE, ADJACENT, ADJACENT], axis=1)


def traits_of(kind: TileKind) -> dict[str, float]:
    """Describe a kind by numbers from 0 to about 1."""
    gift = kind.gift or NO_GIFT
    return {
        **{category.value: kind.category is category and kind is not FACE_DOWN for category in Category},
        "face down": kind is FACE_DOWN,
        "initiative": max(kind.initiatives, default=0) / 3,
        "attacks": len(kind.initiatives) / 2,
        "melee": max(kind.melee) / 2,
        "melee edges": np.count_nonzero(kind.melee) / 4,
        "ranged": max(kind.ranged) / 2,
        "ranged edges": np.count_nonzero(kind.ranged) / 3,
        "armor": sum(kind.armor) / 3,
        "nets": sum(kind.nets),
        "bolts": sum(kind.bolts),
        "links": sum(kind.links) / 4,
        "assassination": kind.assassination,
        "toughness": kind.toughness / 2,
        **{f"feature {feature.value}": feature in kind.features for feature in _FEATURES},
        **{f"gift {part}": getattr(gift, part) for part in _GIFT_PARTS},
        **{f"order {effect.value}": effect in kind.effects for effect in _EFFECTS},
    }


TRAITS = tuple(traits_of(FACE_DOWN))


class KindTable:
    """Numbers some kinds, and holds their traits and reach by number. The number 0 is for no tile."""

    def __init__(self, kinds: tuple[TileKind, ...]) -> None:
        self.numbers = {kind: number for number, kind in enumerate(kinds, 1)}
        self.traits: Floats = np.array([[0] * len(TRAITS), *([*traits_of(k).values()] for k in kinds)], np.float32)
        self.reach: Floats = np.stack([np.zeros_like(_reach_of(FACE_DOWN)), *map(_reach_of, kinds)])
        """By kind, facing, cell, what the edge does, and the cell that it points at: its strength."""


@lru_cache(maxsize=4)
def _table_of(kinds: tuple[TileKind, ...]) -> KindTable:
    return KindTable(kinds)


def kind_table(factions: tuple[Faction, ...] = ()) -> KindTable:
    """The table for a game of these factions. Built-in kinds have the same numbers in every table."""
    every = (kind for faction in (*built_in_factions().values(), *factions) for kind in faction.kinds.values())
    return _table_of((FACE_DOWN, *dict.fromkeys(every)))


def _reach_of(kind: TileKind) -> Floats:
    blank = np.zeros(len(DIRECTIONS))
    disarms = kind.gift is not None and kind.gift.disarmament
    edges = np.array([kind.melee, kind.ranged, kind.armor, np.maximum(kind.nets, kind.bolts), blank], np.float32)
    row = HOLDS if disarms else LINKS
    edges[row] = np.maximum(edges[row], kind.links)
    table: Floats = edges[:, _EDGE_TOWARDS].transpose(1, 2, 0, 3) * _RANGES
    if Feature.BOUNDLESS in kind.features:
        table[:, :, row] = 1 - np.eye(len(CELLS))
    return table
