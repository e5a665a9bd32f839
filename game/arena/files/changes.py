"""Changes to a faction's tiles: the Gauntlet's rewards, and its opponents' odd stacks."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.arena.files.factions import HIGHEST_VALUE, STRONGEST_EDGE, built_in_factions, read_edges, read_gift
from game.arena.rules.tiles import (
    BLANK,
    NO_GIFT,
    Category,
    Edges,
    Faction,
    Feature,
    Gift,
    OrderEffect,
    TileKind,
    sum_gifts,
)
from game.core.toml.table import Table
from game.core.words import normalise_name

SORTS: dict[str, Callable[[TileKind], bool]] = {
    "banner": lambda kind: kind.is_banner,
    "champion": lambda kind: kind.category is Category.CHAMPION,
    "attacker": lambda kind: kind.category is Category.CHAMPION and bool(kind.initiatives),
    "fighter": lambda kind: kind.category is Category.CHAMPION and any(kind.melee),
    "shooter": lambda kind: any(kind.ranged),
    "rune": lambda kind: kind.category is Category.RUNE and any(kind.links),
    "order": lambda kind: kind.is_order and OrderEffect.BATTLE not in kind.effects,
}
"""The words for the tiles that a change may pick from. A Battle is no `order` here, since a stack needs its Battles."""
CHANGE_KEYS = ("tile", "becomes", "count", "initiative", "strength", "toughness", "attacks", "links", "feature", "gift")


@dataclass(frozen=True)
class Change:
    """Either swaps some copies of a kind for another kind, or improves all copies of a kind."""

    tile: str
    """A kind's id, or one of the `SORTS`."""
    becomes: TileKind | None = None
    count: int = 0
    initiative: int = 0
    strength: int = 0
    toughness: int = 0
    attacks: int = 0
    links: Edges = BLANK
    feature: Feature | None = None
    gift: Gift = NO_GIFT

    def kinds_in(self, faction: Faction) -> list[TileKind]:
        """List the kinds that it could change."""
        fits = SORTS.get(self.tile, lambda kind: kind.id == self.tile)
        return [kind for kind in faction.kinds.values() if fits(kind) and self._can_change(kind)]

    def made_to(self, faction: Faction, kind: TileKind) -> Faction:
        kinds = dict(faction.kinds)
        if self.becomes is None:
            kinds[kind.id] = self._improved(kind)
        else:
            new = kinds.get(self.becomes.id)
            kinds[kind.id] = replace(kind, copies=kind.copies - self.count)
            kinds[self.becomes.id] = replace(new or self.becomes, copies=self.count + (new.copies if new else 0))
        return replace(faction, kinds={key: one for key, one in kinds.items() if one.copies})

    def _can_change(self, kind: TileKind) -> bool:
        if self.becomes is not None:
            return kind.copies >= self.count and kind.id != self.becomes.id and not kind.is_banner
        lowest = min(kind.initiatives, default=0)
        return not (
            kind.is_order
            or (self.initiative and max(kind.initiatives, default=HIGHEST_VALUE) + self.initiative > HIGHEST_VALUE)
            or (self.strength and not 0 < max(kind.melee + kind.ranged) <= STRONGEST_EDGE - self.strength)
            or (self.toughness and (kind.is_banner or kind.toughness + self.toughness > HIGHEST_VALUE))
            or lowest < self.attacks
            or (
                any(self.links) and (kind.category is not Category.RUNE or all(map(int.__ge__, kind.links, self.links)))
            )
            or self.feature in kind.features
            or (self.gift is not NO_GIFT and kind.gift is None)
        )

    def _improved(self, kind: TileKind) -> TileKind:
        later = range(min(kind.initiatives, default=0) - 1, -1, -1)[: self.attacks]
        return replace(
            kind,
            initiatives=tuple(phase + self.initiative for phase in (*kind.initiatives, *later)),
            melee=tuple(edge and edge + self.strength for edge in kind.melee),
            ranged=tuple(edge and edge + self.strength for edge in kind.ranged),
            toughness=kind.toughness + self.toughness,
            links=tuple(map(max, kind.links, self.links)),
            features=kind.features + ((self.feature,) if self.feature else ()),
            gift=kind.gift and sum_gifts(kind.gift, self.gift),
        )


def read_change(table: Table) -> Change:
    """The caller says which keys the table may have."""
    tile = normalise_name(table.text("tile"))
    if "becomes" in table:
        for key in CHANGE_KEYS[CHANGE_KEYS.index("initiative") :]:
            if key in table:
                table.error(key, "does not go with `becomes`")
        known = {
            f"{faction.id}-{kind.id}": kind
            for faction in built_in_factions().values()
            for kind in faction.kinds.values()
            if not kind.is_banner
        }
        return Change(tile, table.choice("becomes", "faction and tile", known), table.number("count", low=1, high=9))
    if "count" in table:
        table.error("count", "needs `becomes`")
    features = {feature.value: feature for feature in Feature}
    return Change(
        tile,
        initiative=table.number("initiative", high=3, default=0),
        strength=table.number("strength", high=2, default=0),
        toughness=table.number("toughness", high=3, default=0),
        attacks=table.number("attacks", high=2, default=0),
        links=read_edges(table, "links"),
        feature=table.choice("feature", "Feature", features) if "feature" in table else None,
        gift=read_gift(table.table("gift")) if "gift" in table else NO_GIFT,
    )
