"""The format of evening.toml, and the store that keeps it."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any

import tomli_w

from game.core.evening.evening import MOST_PEOPLE, Contest, Evening, Fixture, Partners, Person, Side
from game.core.files.match_info import LONGEST_SAVED_NAME
from game.core.storage.store import Store, StoredFile
from game.core.toml.table import FORMAT, Table, open_table

EVENING_KEYS = ("game", "contest", "partners", "people", "played", "contest_from", "playing", "key")
_SIDE_KEYS = ("first", "second", "third", "fourth")
_MOST_POINTS = 1_000_000


def read_evening(path: Path, games: Collection[str]) -> Evening:
    """Read an evening of one of the games with these ids."""
    with open_table(path) as table:
        table.allow("format", *EVENING_KEYS)
        people = _read_people(table)
        names = [person.name for person in people]
        played = [_read_fixture(entry, names) for entry in table.tables("played")]
        evening = Evening(
            contest=table.choice("contest", "contest", {one.value: one for one in Contest}, Contest.CUP.value),
            partners=table.choice("partners", "way to form sides", {one.value: one for one in Partners}, "rotating"),
            people=people,
            played=played,
            contest_from=table.number("contest_from", high=len(played), default=0),
            playing=_read_fixture(table.table("playing"), names) if "playing" in table else None,
            key=table.text("key", ""),
            game=table.choice("game", "game", {game: game for game in games}) if "game" in table else "",
        )
        if len(evening.present) < evening.fewest_people and table.is_valid("people"):
            table.error("people", f"at least {evening.fewest_people} must be here")
        return evening


def _read_people(table: Table) -> list[Person]:
    people: list[Person] = []
    for entry in table.tables("people"):
        entry.allow("name", "is_here", "partner", "pad")
        name = entry.text("name", longest=LONGEST_SAVED_NAME)
        partner = entry.text("partner", "")
        if any(person.name == name for person in people):
            entry.error("name", f"two people are named {name!r}")
        if partner == name:
            entry.error("partner", "nobody is their own partner")
        people.append(Person(name, entry.flag("is_here", default=True), partner, entry.number("pad", default=0)))
    if sum(person.is_here for person in people) > MOST_PEOPLE:
        table.error("people", f"at most {MOST_PEOPLE} can be here")
    return people


def _read_fixture(table: Table, names: list[str]) -> Fixture:
    table.allow(*_SIDE_KEYS, "bench", "is_final", "winner", "margin", "points")
    count = max([2, *(number for number, key in enumerate(_SIDE_KEYS, 1) if key in table)])
    sides = tuple(_read_names(table, key, names) for key in _SIDE_KEYS[:count])
    for key, side in zip(_SIDE_KEYS, sides, strict=False):
        if count == 2 and len(side) not in (1, 2):
            table.error(key, "give one or two names")
        elif count > 2 and len(side) != 1:
            table.error(key, "give one name, since each plays for themselves")
    winner = table.number("winner", high=count, default=0)
    points = tuple(table.numbers("points", low=-_MOST_POINTS, high=_MOST_POINTS))
    if points and (count == 2 or len(points) != count):
        table.error("points", "give one number for each person at a table of three or four")
    return Fixture(
        sides=sides,
        bench=_read_names(table, "bench", names),
        is_final=table.flag("is_final"),
        winner=winner - 1 if winner else None,
        margin=table.number("margin", default=0),
        points=points,
    )


def _read_names(table: Table, key: str, names: list[str]) -> Side:
    given = tuple(table.texts(key))
    for name in given:
        if name not in names:
            table.error(key, f"{name[:40]!r} is not one of the `people`")
    return given


def evening_text(evening: Evening) -> str:
    values = {
        "format": FORMAT,
        **({"game": evening.game} if evening.game else {}),
        "contest": evening.contest.value,
        "partners": evening.partners.value,
        "contest_from": evening.contest_from,
        "key": evening.key,
        "people": [vars(person) for person in evening.people],
        "played": [_write_fixture(fixture) for fixture in evening.played],
    }
    return tomli_w.dumps(values | ({"playing": _write_fixture(evening.playing)} if evening.playing else {}))


def _write_fixture(fixture: Fixture) -> dict[str, Any]:
    winner = 0 if fixture.winner is None else fixture.winner + 1
    return {
        **dict(zip(_SIDE_KEYS, fixture.sides, strict=False)),
        "bench": fixture.bench,
        "is_final": fixture.is_final,
        "winner": winner,
        "margin": fixture.margin,
        **({"points": fixture.points} if fixture.points else {}),
    }


class EveningStore:
    """Holds the evening that is on, if there is one, and stores it."""

    def __init__(self, store: Store, games: Collection[str]) -> None:
        self._file = StoredFile(store, store.folder / "evening.toml", partial(read_evening, games=games))
        self.current = self._file.load().value

    def save(self) -> None:
        if self.current is not None:
            text = evening_text(self.current)
            self._file.update(lambda _stored: text, replaces=True)

    def end(self) -> None:
        self.current = None
        if self._file.peek().refusal is None:
            self._file.delete()
