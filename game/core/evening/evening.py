"""The people of an evening, and the matches that they have played."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.core.files.level import AnyLevel
from game.core.places import seats_by_place
from game.core.rules import Team

MOST_PEOPLE = 8
Side: TypeAlias = tuple[str, ...]
"""The names of one or two people."""
Sides: TypeAlias = tuple[Side, ...]
"""By team: two, or at a free-for-all table one for each person."""


class Contest(Enum):
    """What decides who plays next."""

    CUP = "cup"
    WINNER_STAYS = "winner-stays"


class Partners(Enum):
    """How people form sides."""

    ROTATING = "rotating"
    PAIRS = "pairs"
    SINGLES = "singles"
    FOURS = "fours"
    THREES = "threes"


TABLE_SIZES = {Partners.FOURS: 4, Partners.THREES: 3}
"""Of the ways in which everybody at a table plays for themselves."""


@dataclass
class Person:
    """Somebody who is at the evening, or has been."""

    name: str
    is_here: bool = True
    partner: str = ""
    """In fixed pairs."""
    pad: int = 0
    """The number of the pad that they were the last to hold."""


class Fixture(NamedTuple):
    """A match of the evening."""

    sides: Sides
    bench: tuple[str, ...] = ()
    """Who sits it out."""
    is_final: bool = False
    winner: Team | None = None
    margin: int = 0
    points: tuple[int, ...] = ()
    """By side, at a free-for-all table."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name for side in self.sides for name in side)

    @property
    def places(self) -> list[Side]:
        """The sides, the winner first."""
        return [self.sides[team] for team in seats_by_place(self.points or [0] * len(self.sides), self.winner)]

    def margin_of(self, name: str) -> int:
        """By how much somebody has won, or below 0 how far they stayed behind the winner."""
        if name in self.winners:
            return self.margin
        return self.points[self.players.index(name)] - max(self.points) if self.points else -self.margin

    @property
    def winners(self) -> Side:
        return () if self.winner is None else self.sides[self.winner]


class Standing(NamedTuple):
    """How one person has done in some matches."""

    name: str
    wins: int
    draws: int
    margin: int
    played: int


@dataclass
class Evening:
    """All that must outlast a restart."""

    contest: Contest = Contest.CUP
    partners: Partners = Partners.ROTATING
    people: list[Person] = field(default_factory=list)
    played: list[Fixture] = field(default_factory=list)
    contest_from: int = 0
    """How many matches were played before the present cup, or before the way of playing last changed."""
    playing: Fixture | None = None
    key: str = ""
    """The match that is being played has this in its save."""
    game: str = ""
    """The id of the game that is played, as a level's `game` key has it."""

    @property
    def has_begun(self) -> bool:
        return bool(self.played) or self.playing is not None

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if person.is_here]

    @property
    def of_this_contest(self) -> list[Fixture]:
        return self.played[self.contest_from :]

    @property
    def fewest_people(self) -> int:
        return 2 if self.partners is Partners.SINGLES else 3

    def begin_contest(self) -> None:
        """Begin a new cup, or a new run of winner-stays. The evening's standings go on."""
        self.contest_from = len(self.played)
        self.playing = self.playing and self.playing._replace(is_final=False)

    def change_game(self, game: str, partners: Partners) -> None:
        """Begin a contest of another game. A match that is being played no longer counts."""
        self.game = game
        self.partners = partners
        self.playing = None
        self.begin_contest()

    def begin(self, fixture: Fixture, key: str) -> None:
        self.playing = fixture
        self.key = key

    def is_playing(self, save: AnyLevel) -> bool:
        """Whether a save is of the match that is being played."""
        return self.playing is not None and save.match_info is not None and save.match_info.evening == self.key

    def record(self, key: str, winner: Team | None, margin: int, points: Sequence[int] = ()) -> bool:
        """Count the result of the match with a key. False if it is not the one that is being played."""
        if self.playing is None or key != self.key:
            return False
        self.played.append(self.playing._replace(winner=winner, margin=margin, points=tuple(points)))
        self.playing = None
        return True

    def wait_of(self, name: str) -> int:
        """How many matches in a row somebody has sat out."""
        sat_out = [name in fixture.bench for fixture in reversed(self.played)]
        return [*sat_out, False].index(False)

    def standings(self) -> list[Standing]:
        """The whole evening's, best first. Who has left stays in them, if they have played."""
        standings = (standing_of(person.name, self.played) for person in self.people)
        here = [person.name for person in self.present]
        return sorted((one for one in standings if one.played or one.name in here), key=rank)

    def pair_up(self) -> list[Side]:
        """List the fixed pairs. Those whose partner is not here are paired anew, and an odd one plays alone."""
        present = {person.name: person for person in self.present}
        loose = [
            one for one in present.values() if one.partner not in present or present[one.partner].partner != one.name
        ]
        for person in loose:
            person.partner = ""
        for one, other in zip(loose[::2], loose[1::2], strict=False):
            one.partner, other.partner = other.name, one.name
        pairs = (tuple(name for name in present if name in (one.name, one.partner)) for one in present.values())
        return list(dict.fromkeys(pairs))

    def rename(self, old: str, new: str) -> None:
        """Give somebody a name that nobody has. Their matches stay theirs."""

        def renamed(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(new if name == old else name for name in names)

        def with_new_name(fixture: Fixture) -> Fixture:
            return fixture._replace(sides=tuple(map(renamed, fixture.sides)), bench=renamed(fixture.bench))

        for person in self.people:
            person.name, person.partner = renamed((person.name, person.partner))
        self.played = list(map(with_new_name, self.played))
        self.playing = self.playing and with_new_name(self.playing)


def standing_of(name: str, fixtures: Sequence[Fixture]) -> Standing:
    own = [fixture for fixture in fixtures if name in fixture.players]
    return Standing(
        name=name,
        wins=sum(name in fixture.winners for fixture in own),
        draws=sum(fixture.winner is None for fixture in own),
        margin=sum(fixture.margin_of(name) for fixture in own),
        played=len(own),
    )


def rank(standing: Standing) -> tuple[int, ...]:
    """Sorts the best first: by wins, then draws, and then the sum of the margins."""
    return -standing.wins, -standing.draws, -standing.margin
