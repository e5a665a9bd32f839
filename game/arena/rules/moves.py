"""Moves and decisions as values."""

from typing import NamedTuple

from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.tiles import FastHashEnum, OrderEffect, TileKind

POISON = -1
"""As the source of a hit, in place of an attacker's cell. So is ORDER."""
ORDER = -2


class Verb(FastHashEnum):
    """The first word of a move."""

    HIDE = "hide"
    BANNER = "banner"
    REDRAW = "redraw"
    DISCARD = "discard"
    PLACE = "place"
    ENTRENCH = "entrench"
    MANEUVER = "maneuver"
    TELEPORT = "teleport"
    ROTATE = "rotate"
    CHARGE = "charge"
    UNFOLD = "unfold"
    PLAY = "play"
    END = "end"

    RETREAT = "retreat"
    FACE = "face"
    TARGET = "target"
    REGENERATE = "regenerate"
    POISON = "poison"


DECISIONS = frozenset((Verb.RETREAT, Verb.FACE, Verb.TARGET, Verb.REGENERATE, Verb.POISON))
PLACING_VERBS = (Verb.PLACE, Verb.ENTRENCH)
"""Only Brawl has the second: it places a tile with an Entrenchment marker."""
FEATURE_VERBS = frozenset((Verb.MANEUVER, Verb.TELEPORT, Verb.ROTATE, Verb.CHARGE))


class Move(NamedTuple):
    """A move or a decision. Its parts stand in the order of the notation: `maneuver c2 c3 e via c1`."""

    verb: Verb
    kinds: tuple[TileKind, ...] = ()
    cells: tuple[Cell, ...] = ()
    facing: Direction | None = None
    via: Cell | None = None
    """The Rune or Banner that gives the Feature; None for a printed one."""

    @property
    def effect(self) -> OrderEffect | None:
        """What a played Order does. One that offers a Battle or something else does the other if cells are named."""
        if self.verb is not Verb.PLAY or not self.kinds:
            return None
        effects = self.kinds[0].effects
        if len(effects) < 2:
            return effects[0] if effects else None
        if not self.cells:
            return OrderEffect.BATTLE
        return effects[1] if effects[0] is OrderEffect.BATTLE else effects[0]

    @property
    def ends_turn(self) -> bool:
        return self.verb in (Verb.END, Verb.CHARGE) or self.effect in (OrderEffect.BATTLE, OrderEffect.CHARGE)

    @property
    def shape(self) -> "Shape":
        effect = self.effect
        return _VERB_SHAPES[self.verb] if effect is None else _EFFECT_SHAPES[effect]


class Shape(NamedTuple):
    """The parts that a whole move has."""

    kinds: int = 0
    cells: int = 0
    facing: bool = False
    via: bool = False


_VERB_SHAPES = {
    Verb.HIDE: Shape(kinds=2),
    Verb.BANNER: Shape(cells=1),
    Verb.REDRAW: Shape(),
    Verb.DISCARD: Shape(kinds=1),
    Verb.PLACE: Shape(kinds=1, cells=1, facing=True),
    Verb.ENTRENCH: Shape(kinds=1, cells=1, facing=True),
    Verb.MANEUVER: Shape(cells=2, facing=True, via=True),
    Verb.TELEPORT: Shape(cells=2, facing=True, via=True),
    Verb.ROTATE: Shape(cells=1, facing=True),
    Verb.CHARGE: Shape(cells=2, facing=True),
    Verb.UNFOLD: Shape(cells=2),
    Verb.PLAY: Shape(kinds=1),
    Verb.END: Shape(),
    Verb.RETREAT: Shape(cells=1),
    Verb.FACE: Shape(cells=1, facing=True),
    Verb.TARGET: Shape(cells=2),
    Verb.REGENERATE: Shape(cells=3),
    Verb.POISON: Shape(cells=1),
}
_EFFECT_SHAPES = {
    OrderEffect.BATTLE: Shape(kinds=1),
    OrderEffect.CHARGE: Shape(kinds=1, cells=2, facing=True),
    OrderEffect.MOVE: Shape(kinds=1, cells=2, facing=True),
    OrderEffect.FALSE_ORDER: Shape(kinds=1, cells=2, facing=True),
    OrderEffect.PUSH: Shape(kinds=1, cells=2),
    OrderEffect.ROTATION: Shape(kinds=1, cells=1, facing=True),
    OrderEffect.NET: Shape(kinds=1, cells=1),
    OrderEffect.ENTRENCHMENT: Shape(kinds=1, cells=1),
    OrderEffect.PRECISE_SHOT: Shape(kinds=1, cells=1),
    OrderEffect.FIRE_CONCOCTION: Shape(kinds=1, cells=3),
}
