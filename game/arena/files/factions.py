"""Faction files."""

from functools import cache
from pathlib import Path

from game.arena.files.reading import Table, read_table, word
from game.arena.rules.tiles import GIFT_PARTS, Category, Edges, Effect, Faction, Feature, Gift, Kind
from game.paths import ASSETS

TILES_IN_A_FACTION = 35
HIGHEST_VALUE = 9
STRONGEST_EDGE = 3

_COMMON_KEYS = ("name", "category", "copies")
_FIGHTING_KEYS = ("initiative", "melee", "ranged", "armor", "nets", "features")
_KEYS = {
    Category.BANNER: (*_FIGHTING_KEYS, "gift"),
    Category.CHAMPION: (*_FIGHTING_KEYS, "bolts", "assassination", "toughness"),
    Category.RUNE: ("links", "gift", "armor", "toughness", "features"),
    Category.ORDER: ("effects",),
}


@cache
def built_in_factions() -> dict[str, Faction]:
    return read_factions(ASSETS / "factions")


def read_factions(folder: Path) -> dict[str, Faction]:
    return {faction.id: faction for faction in map(read_faction, sorted(folder.glob("*.toml")))}


def read_faction(path: Path) -> Faction:
    table = read_table(path)
    table.allow("format", "name", "short_name", "tiles")
    faction, tiles = word(path.stem), table.table("tiles")
    kinds = {kind: _read_kind(tiles.table(kind), faction, kind) for kind in tiles.names}
    banners = sum(kind.copies for kind in kinds.values() if kind.is_banner)
    if banners != 1:
        tiles.fail(None, f"a faction has one Banner, not {banners}")
    count = sum(kind.copies for kind in kinds.values())
    if count != TILES_IN_A_FACTION:
        tiles.fail(None, f"the copies add up to {count}, but a faction has {TILES_IN_A_FACTION} tiles")
    name = table.text("name")
    return Faction(faction, name, table.text("short_name", name), kinds)


def _read_kind(table: Table, faction: str, kind: str) -> Kind:
    category = table.choice("category", "category", {category.value: category for category in Category})
    table.allow(*_COMMON_KEYS, *_KEYS[category])
    return Kind(
        faction,
        kind,
        table.text("name"),
        category,
        copies=table.number("copies", low=1, high=TILES_IN_A_FACTION),
        initiatives=tuple(sorted(set(table.numbers("initiative", low=0, high=HIGHEST_VALUE)), reverse=True)),
        melee=_read_edges(table, "melee", STRONGEST_EDGE),
        ranged=_read_edges(table, "ranged", STRONGEST_EDGE),
        armor=_read_edges(table, "armor"),
        nets=_read_edges(table, "nets"),
        bolts=_read_edges(table, "bolts"),
        links=(1,) * 6 if category is Category.BANNER else _read_edges(table, "links"),
        assassination=table.number("assassination", high=HIGHEST_VALUE, default=0),
        toughness=table.number("toughness", high=HIGHEST_VALUE, default=0),
        features=tuple(table.choices("features", "Feature", {feature.value: feature for feature in Feature})),
        gift=_read_gift(table.table("gift")) if "gift" in table else None,
        effects=_read_effects(table) if category is Category.ORDER else (),
    )


def _read_edges(table: Table, key: str, most: int = 1) -> Edges:
    named = table.numbers(key, low=0, high=5)
    edges = tuple(named.count(edge) for edge in range(6))
    if max(edges) > most:
        table.fail(key, f"edge {edges.index(max(edges))} is named {max(edges)} times; the most is {most}")
    return edges


def _read_gift(table: Table) -> Gift:
    table.allow(*GIFT_PARTS)
    return Gift(*(table.number(part, high=HIGHEST_VALUE, default=0) for part in GIFT_PARTS))


def _read_effects(table: Table) -> tuple[Effect, ...]:
    effects = tuple(table.choices("effects", "effect", {effect.value: effect for effect in Effect}))
    # A written move tells an Order's effects apart by whether it names cells.
    if not effects or sum(effect is not Effect.BATTLE for effect in effects) > 1:
        table.fail("effects", "an Order has one effect, or 'battle' and one other")
    return effects
