"""Reads and writes a map: the game's own in assets/the-monolith/map.toml, or a level's."""

from dataclasses import replace
from functools import cache
from typing import Any

from game.core.paths import ASSETS
from game.core.toml.table import Table, open_table
from game.core.words import normalise_name
from game.the_monolith.rules.board import Board, Place, Space, SpaceId, SpaceKind

FEWEST_SEATS = 3
MOST_SEATS = 4
MOST_SPACES = 100
MOST_SLOTS = 99
_LONGEST_ID = 60
_FARTHEST_PLACE = 40


@cache
def built_in_map(seats: int) -> Board:
    with open_table(ASSETS / "the-monolith/map.toml") as table:
        return read_map(table, seats, "format")


def read_map(table: Table, seats: int, *other_keys: str) -> Board:
    table.allow("spaces", *other_keys)
    entries = table.tables("spaces")
    if len(entries) > MOST_SPACES:
        table.abort("spaces", f"has {len(entries):,} spaces; the most is {MOST_SPACES}")
    spaces: dict[SpaceId, Space] = {}
    for entry in entries:
        space = _read_space(entry)
        if space.place and any(other.place == space.place for other in spaces.values()):
            entry.error("place", f"two spaces lie at {list(space.place)}")
        if spaces.setdefault(space.id, space) is not space:
            entry.abort("id", f"two spaces are called {space.id!r}")
    table.require_valid()
    flagged = [name for name, entry in zip(spaces, entries, strict=True) if entry.flag("lock")]
    locked = flagged if seats < MOST_SEATS else []
    links = _read_links(entries, list(spaces))
    in_play = [name for name in spaces if name not in locked]
    for seat in range(MOST_SEATS):
        count = len([name for name in in_play if spaces[name].seat == seat])
        if count > 1 or (count == 0 and seat < seats):
            table.abort("spaces", f"seat {seat + 1} must have one Stronghold, not {count}")
    neighbours = {here: tuple(other for other in in_play if (here, other) in links) for here in in_play}
    return Board(
        {name: replace(spaces[name], neighbours=neighbours[name]) for name in in_play},
        tuple(spaces[name] for name in locked),
    )


def _read_space(entry: Table) -> Space:
    entry.allow("id", "kind", "slots", "tunnel", "seat", "next", "place", "lock")
    kind = entry.choice("kind", "kind of space", {kind.value: kind for kind in SpaceKind}, SpaceKind.PLAIN.value)
    seat = None
    if kind is SpaceKind.STRONGHOLD:
        seat = entry.number("seat", low=1, high=MOST_SEATS) - 1
    elif "seat" in entry and entry.is_valid("kind"):
        entry.error("seat", "only a Stronghold has a seat")
    return Space(
        id=normalise_name(entry.text("id", longest=_LONGEST_ID)),
        kind=kind,
        slots=entry.number("slots", high=MOST_SLOTS, default=0),
        is_tunnel=entry.flag("tunnel"),
        seat=seat,
        place=_read_place(entry) if "place" in entry else None,
    )


def _read_place(entry: Table) -> Place | None:
    numbers = entry.numbers("place", low=0, high=_FARTHEST_PLACE)
    if not entry.is_valid("place"):
        return None
    if len(numbers) != 2 or sum(numbers) % 2:
        entry.error("place", "give a column and a row that are both even, or both odd")
        return None
    return Place(*numbers)


def _read_links(entries: list[Table], ids: list[SpaceId]) -> set[tuple[SpaceId, SpaceId]]:
    """Read each space's `next`, which holds both ways."""
    links = set()
    for here, entry in zip(ids, entries, strict=True):
        for other in entry.choices("next", "space", {name: name for name in ids}):
            if other == here and entry.is_valid("next"):
                entry.error("next", "a space is not next to itself")
            links |= {(here, other), (other, here)}
    return links


def write_map(board: Board) -> dict[str, Any]:
    locked = (_write_space(space) | {"lock": True} for space in board.locked)
    return {"spaces": [*map(_write_space, board.spaces.values()), *locked]}


def _write_space(space: Space) -> dict[str, Any]:
    values = {
        "id": space.id,
        "kind": space.kind is not SpaceKind.PLAIN and space.kind.value,
        "seat": space.seat is not None and space.seat + 1,
        "slots": space.slots,
        "tunnel": space.is_tunnel,
        "place": list(space.place or ()),
        "next": list(space.neighbours),
    }
    return {key: value for key, value in values.items() if value}
