"""Chooses who plays next, so that nobody waits long and sides do not repeat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from game.core.evening import cup
from game.core.evening.evening import TABLE_SIZES, Contest, Evening, Fixture, Partners, Side, Sides

LONGEST_WAIT = 2
_MOST_SINGLES = {Contest.CUP: 6, Contest.WINNER_STAYS: 5}
"""With more, two seats are too few for that wait. Among six, no winner could ever stay."""


def next_fixture(evening: Evening) -> Fixture:
    """Choose the next match. At least `evening.fewest_people` must be present."""
    final = cup.finalists(evening)
    # In two against one, the lone seat is the second team's.
    fixture = Fixture(tuple(sorted(final or _best_sides(evening), key=len, reverse=True)), is_final=final is not None)
    return fixture._replace(
        bench=tuple(person.name for person in evening.present if person.name not in fixture.players)
    )


def longest_wait(evening: Evening) -> int | None:
    """How many matches in a row anybody may have to sit out. None if a winner who stays comes first."""
    people = len(evening.present)
    if evening.partners in TABLE_SIZES and evening.contest is Contest.WINNER_STAYS:
        return None
    if evening.partners is not Partners.SINGLES or people <= _MOST_SINGLES[evening.contest]:
        return LONGEST_WAIT
    return people // 2 if evening.contest is Contest.CUP else None


def _best_sides(evening: Evening) -> Sides:
    entrants = cup.entrants(evening)
    waits = {side: max(map(evening.wait_of, side)) for side in entrants}
    owed = {side: cup.matches_left(evening, side) for side in entrants}
    staying = set(last_winners(evening))
    limit = longest_wait(evening)
    together, against = _meetings(evening.played)

    def cost(sides: Sides) -> tuple[int, ...]:
        playing = {name for side in sides for name in side}
        bench = [side for side in entrants if side[0] not in playing]
        waits_after = sorted((waits[side] + 1 for side in bench), reverse=True)
        partners = sum(together[frozenset(side)] for side in sides)
        rivals = sum(against[pair] for pair in _rivals(sides))
        overdue = _overdue(waits_after, len(entrants) - len(bench), limit)
        waiting = sum(wait**2 for wait in waits_after)
        # The first of these that differs decides.
        if evening.contest is Contest.WINNER_STAYS:
            return overdue, len(staying - playing), waiting, partners, rivals
        if evening.partners is Partners.PAIRS:
            return overdue, sum(owed[side] <= 0 for side in sides), rivals, waiting
        acquainted = sum(together[frozenset(two)] + against[frozenset(two)] for two in combinations(playing, 2))
        return overdue, sum(owed[side] ** 2 for side in bench), acquainted, waiting, partners

    return min(_all_sides(entrants, evening.partners), key=cost)


def last_winners(evening: Evening) -> Side:
    played = evening.of_this_contest
    return played[-1].winners if played and evening.contest is Contest.WINNER_STAYS else ()


def _overdue(waits: Sequence[int], called: int, limit: int | None) -> int:
    """By how many matches the limit must be passed, if so many of the longest waiting are called each time."""
    if limit is None:
        return 0
    return sum(max(0, wait + place // called - limit) for place, wait in enumerate(waits))


def _meetings(played: Sequence[Fixture]) -> tuple[Counter[frozenset[str]], Counter[frozenset[str]]]:
    """How often each side has played, and how often any two have been rivals."""
    together = Counter(frozenset(side) for fixture in played for side in fixture.sides)
    against = Counter(pair for fixture in played for pair in _rivals(fixture.sides))
    return together, against


def _rivals(sides: Sides) -> Iterator[frozenset[str]]:
    return (frozenset(pair) for two in combinations(sides, 2) for pair in product(*two))


def _all_sides(entrants: Sequence[Side], partners: Partners) -> Iterator[Sides]:
    if partners is not Partners.ROTATING:
        yield from combinations(entrants, min(len(entrants), TABLE_SIZES.get(partners, 2)))
        return
    for names in combinations([side[0] for side in entrants], min(4, len(entrants))):
        for pair in list(combinations(names, 2))[:3]:
            yield pair, tuple(name for name in names if name not in pair)
