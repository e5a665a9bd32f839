"""Faction files: the game's own, the user's, and those that a level carries."""

from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from game.arena.rules.notation import LONGEST_ID, MOST_WORDS, is_writable
from game.arena.rules.tiles import (
    GIFT_PARTS,
    Category,
    Edges,
    Faction,
    FastHashEnum,
    Feature,
    Gift,
    OrderEffect,
    TileKind,
)
from game.core.paths import ASSETS, data_folder
from game.core.toml.errors import FileError
from game.core.toml.table import Table, open_table
from game.core.words import normalise_name, unknown_name_message

TILES_IN_A_FACTION = 35
HIGHEST_VALUE = 9
STRONGEST_EDGE = 3
LONGEST_NAME = 40
FACTION_KEYS = ("format", "name", "short_name", "tiles")

W = TypeVar("W", bound=FastHashEnum)

_COMMON_KEYS = ("name", "category", "copies", "from")
_FIGHTING_KEYS = ("initiative", "melee", "ranged", "armor", "nets", "features")
_KEYS = {
    Category.BANNER: (*_FIGHTING_KEYS, "gift"),
    Category.CHAMPION: (*_FIGHTING_KEYS, "bolts", "assassination", "toughness"),
    Category.RUNE: ("links", "gift", "armor", "toughness", "features"),
    Category.ORDER: ("effects",),
}
_ALL_KEYS = tuple(dict.fromkeys(key for keys in _KEYS.values() for key in keys))


@cache
def built_in_factions() -> dict[str, Faction]:
    return {faction.id: faction for faction in map(read_faction, sorted((ASSETS / "factions").glob("*.toml")))}


def known_factions() -> dict[str, Faction]:
    """The built-in ones, extended and corrected by the user's files. A bad file is left out."""
    return _installed(_listing())[0]


def faction_errors() -> list[FileError]:
    """Why each of the user's bad files was left out."""
    return _installed(_listing())[1]


def _listing() -> tuple[tuple[Path, int, int], ...]:
    """The user's files, and what tells that one has changed."""
    found = []
    with suppress(OSError):
        for path in sorted((data_folder() / "factions").iterdir()):
            if (
                ".toml" in path.name.casefold()
                and not _is_backup(path)
                and not path.name.startswith(".")
                and path.is_file()
            ):
                facts = path.stat()
                found.append((path, facts.st_mtime_ns, facts.st_size))
    return tuple(found)


def _is_backup(path: Path) -> bool:
    """Whether it is an editor's copy. `x.toml.txt` is none: that is how Notepad saves `x.toml`."""
    return path.suffix.casefold() not in (".toml", ".txt")


def file_name_error(path: Path) -> str | None:
    """Why the game would pass over a faction's file, if it would."""
    if path.suffix.casefold() == ".toml":
        return None
    return f"the game reads only files that end in .toml; rename it to {path.name.partition('.')[0]}.toml"


@lru_cache(maxsize=1)
def _installed(listing: tuple[tuple[Path, int, int], ...]) -> tuple[dict[str, Faction], list[FileError]]:
    factions = dict(built_in_factions())
    errors = []
    sources: dict[str, Path] = {}
    for path, *_ in listing:
        if cause := file_name_error(path):
            errors.append(FileError(path, cause))
            continue
        try:
            faction = read_users_faction(path)
        except FileError as error:
            errors.append(error)
            continue
        if (first := sources.setdefault(faction.id, path)) == path:
            factions[faction.id] = faction
        else:
            errors.append(FileError(path, f"{first.name!r} already gives the faction '{faction.id}'"))
    return factions, errors


def read_faction(path: Path) -> Faction:
    with open_table(path) as table:
        return faction_from(table, normalise_name(path.stem))


def read_users_faction(path: Path) -> Faction:
    """A file that is named after a built-in faction corrects it."""
    with open_table(path) as table:
        return faction_from(table, normalise_name(path.stem), built_in_factions().get(normalise_name(path.stem)))


def faction_from(table: Table, faction: str, corrected: Faction | None = None) -> Faction:
    table.allow(*FACTION_KEYS)
    if not (faction.isprintable() and 0 < len(faction) <= LONGEST_ID):
        table.error(None, f"a faction's id, which is its file's name, has 1 to {LONGEST_ID} printable characters")
    if corrected:
        names = {} if "name" in table else {"name": corrected.name, "short_name": corrected.short_name}
        table = table.with_defaults(names | {"tiles": {}})
    name = table.text("name", longest=LONGEST_NAME)
    short_name = table.text("short_name", "", longest=LONGEST_NAME) or name
    tiles = table.table("tiles")
    kinds = _read_kinds(tiles, faction, corrected.kinds if corrected else {})
    _check_make_up(tiles, kinds)
    table.require_valid()
    # Factions, kinds and gifts are compared by identity, and a copy is the one object that stands for its data.
    return copy(Faction(faction, name, short_name, kinds))


def _read_kinds(tiles: Table, faction: str, usual: Mapping[str, TileKind]) -> dict[str, TileKind]:
    if len(tiles) > TILES_IN_A_FACTION + len(usual):
        tiles.abort(None, f"has {len(tiles)} kinds, but a faction has only {TILES_IN_A_FACTION} tiles")
    given = {}
    for kind in tiles.names:
        with tiles.section():
            tile = tiles.table(kind)
            tiles.require_valid(kind)
            if "category" not in tile and kind in usual:
                tile = tile.with_defaults(_write_kind(usual[kind], faction))
            elif "category" not in tile and usual and "name" not in tile:
                tiles.abort(
                    kind,
                    unknown_name_message(f"{faction} tile", kind, usual) + " (a new tile needs a name and a category)",
                )
            if not is_writable(kind):
                tiles.error(kind, f"an id is 1 to {MOST_WORDS} words without commas, and {LONGEST_ID} letters at most")
            given[kind] = _read_kind(tile, faction, kind, fewest=0 if kind in usual else 1)
    is_whole = sum(kind.copies for kind in given.values()) == TILES_IN_A_FACTION
    return {key: kind for key, kind in (given if is_whole else {**usual, **given}).items() if kind.copies}


def _check_make_up(tiles: Table, kinds: Mapping[str, TileKind]) -> None:
    names: dict[str, TileKind] = {}
    for kind in kinds.values():
        if kind.name and (first := names.setdefault(normalise_name(kind.name), kind)) is not kind:
            tiles.error(kind.id, f"'{first.id}' is named {kind.name!r} too")
    if all(tiles.table(kind).is_valid("copies", "category") for kind in tiles.names):
        if (count := sum(kind.copies for kind in kinds.values())) != TILES_IN_A_FACTION:
            tiles.error(None, f"the copies add up to {count}, but a faction has {TILES_IN_A_FACTION} tiles")
        if sum(kind.copies for kind in kinds.values() if not (kind.is_banner or kind.is_order)) < 2:
            tiles.error(None, "a faction needs two Champions or Runes to hide in its Monolith")
        if (banners := sum(kind.copies for kind in kinds.values() if kind.is_banner)) != 1:
            tiles.abort(None, f"a faction has one Banner, not {banners}")


def _read_kind(table: Table, faction: str, kind: str, fewest: int) -> TileKind:
    category = table.choice("category", "category", {category.value: category for category in Category})
    fitting = _KEYS[category] if table.is_valid("category") else _ALL_KEYS
    for key in _ALL_KEYS:
        if key in table and key not in fitting:
            table.error(key, f"the category '{category.value}' has only: {', '.join(fitting)}")
    table.allow(*_COMMON_KEYS, *_ALL_KEYS)
    read = TileKind(
        table.choice("from", "faction", {name: name for name in built_in_factions()}) if "from" in table else faction,
        kind,
        table.text("name", longest=LONGEST_NAME),
        category,
        copies=table.number("copies", low=fewest, high=TILES_IN_A_FACTION),
        initiatives=tuple(sorted(set(table.numbers("initiative", low=0, high=HIGHEST_VALUE)), reverse=True)),
        melee=read_edges(table, "melee", STRONGEST_EDGE),
        ranged=read_edges(table, "ranged", STRONGEST_EDGE),
        armor=read_edges(table, "armor"),
        nets=read_edges(table, "nets"),
        bolts=read_edges(table, "bolts"),
        links=(1,) * 6 if category is Category.BANNER else read_edges(table, "links"),
        assassination=table.number("assassination", high=HIGHEST_VALUE, default=0),
        toughness=table.number("toughness", high=HIGHEST_VALUE, default=0),
        features=_read_words(table, "features", "Feature", Feature),
        gift=read_gift(table.table("gift")) if "gift" in table else None,
        effects=_read_effects(table) if category is Category.ORDER else (),
    )
    return copy(read)


def read_edges(table: Table, key: str, most: int = 1) -> Edges:
    named = table.numbers(key, low=0, high=5)
    edges = tuple(named.count(edge) for edge in range(6))
    if max(edges) > most and table.is_valid(key):
        table.error(key, f"edge {edges.index(max(edges))} is named {max(edges)} times; the most is {most}")
    return edges


def _read_words(table: Table, key: str, what: str, words: type[W]) -> tuple[W, ...]:
    return tuple(dict.fromkeys(table.choices(key, what, {one.value: one for one in words})))


def read_gift(table: Table) -> Gift:
    table.allow(*GIFT_PARTS)
    return copy(Gift(*(table.number(part, high=HIGHEST_VALUE, default=0) for part in GIFT_PARTS)))


def _read_effects(table: Table) -> tuple[OrderEffect, ...]:
    effects = _read_words(table, "effects", "effect", OrderEffect)
    # A written move tells an Order's effects apart by whether it names cells.
    if table.is_valid("effects") and (not effects or sum(effect is not OrderEffect.BATTLE for effect in effects) > 1):
        table.error("effects", "an Order has one effect, or 'battle' and one other")
    return effects


def write_faction(faction: Faction) -> dict[str, Any]:
    """The values of a faction's file, which are also its entry in a level's `factions`."""
    tiles = {kind.id: _write_kind(kind, faction.id) for kind in faction.kinds.values()}
    return {"name": faction.name, "short_name": faction.short_name, "tiles": tiles}


def _write_kind(kind: TileKind, faction: str) -> dict[str, Any]:
    sides = ("melee", "ranged", "armor", "nets", "bolts", "links")
    values: dict[str, Any] = {
        "initiative": list(kind.initiatives),
        **{side: [edge for edge, count in enumerate(getattr(kind, side)) for _ in range(count)] for side in sides},
        "assassination": kind.assassination,
        "toughness": kind.toughness,
        "features": [feature.value for feature in kind.features],
        "effects": [effect.value for effect in kind.effects],
    }
    values = {key: value for key, value in values.items() if value and key in _KEYS[kind.category]}
    if kind.gift:
        values["gift"] = {part: amount for part in GIFT_PARTS if (amount := getattr(kind.gift, part))}
    if kind.faction != faction:
        values["from"] = kind.faction
    return {"name": kind.name, "category": kind.category.value, "copies": kind.copies} | values
