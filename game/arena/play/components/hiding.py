"""A seat's choice of tiles for its Monolith. All seats choose at once, and the rules get the moves in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from game.arena.rules.moves import Move
from game.arena.rules.tiles import Faction, TileKind

Code: TypeAlias = tuple[tuple[int, int], ...]

COLUMNS = 7
_WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass
class Hiding:
    """How far a seat has got with filling its Monolith. What it holds is secret: only its progress may be drawn."""

    kinds: list[TileKind]
    openly: bool
    """With a cursor, while the others look away; otherwise by codes."""
    offer: Move | None = None
    """A good pair, which one press hides."""
    offer_search: Iterator[Move | None] | None = None
    """It takes several steps, since all at once would stall the picture."""
    is_choosing: bool = False
    """The seat has passed the offer by, and sees all its tiles."""
    shows_offer: bool = False
    """Face up. Among rivals, only while its owner holds the button."""
    entry: int = 0
    typed: Code = ()
    chosen: list[TileKind] = field(default_factory=list)
    move: Move | None = None

    @property
    def code_length(self) -> int:
        """All codes are equally long, so that progress tells nothing."""
        return 2 if len(self.kinds) <= len(_WAYS) ** 2 else 3

    @property
    def is_typed_out(self) -> bool:
        return len(self.typed) == 2 * self.code_length

    def code_of(self, kind: TileKind) -> Code:
        index = self.kinds.index(kind)
        return tuple(_WAYS[index // len(_WAYS) ** place % len(_WAYS)] for place in reversed(range(self.code_length)))

    def decoded(self) -> list[TileKind]:
        codes = (self.typed[: self.code_length], self.typed[self.code_length :])
        return [kind for code in codes for kind in self.kinds if self.code_of(kind) == code]

    def start_over(self) -> None:
        self.typed = ()
        self.chosen = []
        self.move = None


def hideable(faction: Faction) -> list[TileKind]:
    return [kind for kind in faction.kinds.values() if not kind.is_order and not kind.is_banner]
