"""A cup: everybody plays a few matches, and then the best meet in a final."""

from game.core.evening.evening import TABLE_SIZES, Contest, Evening, Partners, Side, Sides, Standing, rank, standing_of

_MATCHES = {Partners.SINGLES: 2, Partners.ROTATING: 3, Partners.FOURS: 1, Partners.THREES: 1}


def entrants(evening: Evening) -> list[Side]:
    """Those who are called to a match together: the fixed pairs, or else each person."""
    if evening.partners is Partners.PAIRS:
        return evening.pair_up()
    return [(person.name,) for person in evening.present]


def matches_each(evening: Evening) -> int:
    """How many matches count before the final. Fixed pairs all meet once."""
    return _MATCHES.get(evening.partners, len(entrants(evening)) - 1)


def cup_standing(evening: Evening, name: str) -> Standing:
    """Who plays more often, to fill a seat, gains nothing by that."""
    own = [fixture for fixture in evening.of_this_contest if name in fixture.players and not fixture.is_final]
    return standing_of(name, own[: matches_each(evening)])


def standings(evening: Evening) -> list[Standing]:
    """Those of the people who are here, best first."""
    return [cup_standing(evening, name) for side in table(evening) for name in side]


def matches_left(evening: Evening, entrant: Side) -> int:
    return matches_each(evening) - max(cup_standing(evening, name).played for name in entrant)


def table(evening: Evening) -> list[Side]:
    """The entrants, best first."""
    return sorted(entrants(evening), key=lambda side: min(rank(cup_standing(evening, name)) for name in side))


def finalists(evening: Evening) -> Sides | None:
    """The sides of the final, once it is due. With rotating partners, the best plays with the fourth."""
    if evening.contest is not Contest.CUP or any(matches_left(evening, side) for side in entrants(evening)):
        return None
    best = table(evening)
    if evening.partners is not Partners.ROTATING:
        return tuple(best[: TABLE_SIZES.get(evening.partners, 2)])
    return best[0] + (best[3] if len(best) > 3 else ()), best[1] + best[2]


def podium(evening: Evening) -> list[Side]:
    """The first three: the sides of the final by their places, then the best of the others. Empty until it is won."""
    final = next((one for one in evening.of_this_contest if one.is_final and one.winner is not None), None)
    if final is None:
        return []
    others = [side for side in table(evening) if not set(side) & set(final.players)]
    return [*final.places, *others][:3]
