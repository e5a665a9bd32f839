"""Reads the `map` table of a level."""

from dataclasses import replace

from game.core.toml.table import Table
from game.core.words import normalise_name
from game.the_monolith.rules.board import Board, Space, SpaceId, SpaceKind

MOST_SEATS = 4
MOST_SPACES = 100
MOST_SLOTS = 99
_LONGEST_ID = 60


def read_map(table: Table, seats: int) -> Board:
    table.allow("spaces")
    entries = table.tables("spaces")
    if len(entries) > MOST_SPACES:
        table.abort("spaces", f"has {len(entries):,} spaces; the most is {MOST_SPACES}")
    spaces: dict[SpaceId, Space] = {}
    for entry in entries:
        space = _read_space(entry)
        if spaces.setdefault(space.id, space) is not space:
            entry.error("id", f"two spaces are called {space.id!r}")
    table.require_valid()
    neighbours = _read_neighbours(entries, list(spaces))
    for seat in range(MOST_SEATS):
        count = len([space for space in spaces.values() if space.seat == seat])
        if count > 1 or (count == 0 and seat < seats):
            table.abort("spaces", f"seat {seat + 1} must have one Stronghold, not {count}")
    return Board({name: replace(space, neighbours=neighbours[name]) for name, space in spaces.items()})


def _read_space(entry: Table) -> Space:
    entry.allow("id", "kind", "slots", "tunnel", "seat", "next")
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
    )


def _read_neighbours(entries: list[Table], ids: list[SpaceId]) -> dict[SpaceId, tuple[SpaceId, ...]]:
    """Read each space's `next`, which holds both ways."""
    links = set()
    for entry in entries:
        here = normalise_name(entry.text("id"))
        for other in entry.choices("next", "space", {name: name for name in ids}):
            if other == here and entry.is_valid("next"):
                entry.error("next", "a space is not next to itself")
            links |= {(here, other), (other, here)}
    return {here: tuple(other for other in ids if (here, other) in links) for here in ids}
