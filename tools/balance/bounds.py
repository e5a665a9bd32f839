"""Turns the notes of many games into figures, each with its bound."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median, stdev
from typing import NamedTuple

from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.maps import built_in_map
from game.the_monolith.rules.board import BUILDINGS
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.events import FavorSource
from game.the_monolith.rules.moves import ACTIONS, ORDERS, Verb
from tools.balance.games import Notes

_FAVOR_BOUNDS = {
    "kills": ((FavorSource.KILL,), 0.2, 0.5),
    "boasts": ((FavorSource.BOASTS,), 0.2, 0.5),
    "Temples": ((FavorSource.TEMPLES,), 0.08, 0.25),
    "objectives": ((FavorSource.OBJECTIVE, FavorSource.KEPT_OBJECTIVES), 0.08, 0.25),
}
_EVEN_WITHIN = 0.06
# These cards are fixed, so they have wider bounds. docs/measurements.md gives the reasons.
_LEAST_USE = {"reinforce": 0.4}
_MOST_SCORED = {"martyrs": 0.95}
_ERRORS_BELOW_ZERO = 2
"""For the events that the rulebook names."""


class Figure(NamedTuple):
    """One measured value."""

    group: str
    name: str
    text: str
    holds: bool


def rate(group: str, name: str, outcomes: Iterable[bool], low: float = 0, high: float = 1) -> Figure:
    """Give the share of outcomes that are true. Without any, its bound does not hold."""
    counted = list(outcomes)
    if not counted:
        return Figure(group, name, "never seen", holds=False)
    return Figure(group, name, f"{fmean(counted):.1%} of {len(counted)}", low <= fmean(counted) <= high)


def figures(games: Sequence[Notes], seats: int) -> Iterator[Figure]:
    for measure in (_wins, _divinations, _objectives, _events, _verbs, _favor, _map, _suspense):
        yield from measure(games, seats)


def _wins(games: Sequence[Notes], seats: int) -> Iterator[Figure]:
    even = 1 / seats - _EVEN_WITHIN, 1 / seats + _EVEN_WITHIN
    for seat in range(seats):
        yield rate("wins by Stronghold", str(seat + 1), (game.winner == seat for game in games), *even)
    for place in range(seats):
        wins = ((game.winner - game.first) % seats == place for game in games)
        yield rate("wins by first turn order", str(place + 1), wins, *even)
    for shaman in built_in_cards().shamans:
        wins = (game.shamans[game.winner] == shaman for game in games if shaman in game.shamans)
        yield rate("wins by shaman", shaman, wins, *even)


def _divinations(games: Sequence[Notes], _seats: int) -> Iterator[Figure]:
    cards = built_in_cards().decks[Deck.DIVINATION]
    for card in cards:
        yield rate("divination won", card, (card in game.winning_bids for game in games if card in game.offered), 0.25)
    for card in cards:
        used = (card in game.took_effect for game in games if card in game.winning_bids)
        yield rate("divination takes effect", card, used, _LEAST_USE.get(card, 0.5))
    bids = sorted((cards[card].rating, bid) for game in games for card, bid in game.winning_bids.items())
    means = {rating: fmean(bid for other, bid in bids if other == rating) for rating in dict(bids)}
    for (_lower, below), (rating, bid) in pairwise([(0, 0.0), *means.items()]):
        yield Figure("mean winning bid", f"rating {rating}", f"{bid:.2f}", bid > below)


def _objectives(games: Sequence[Notes], _seats: int) -> Iterator[Figure]:
    for card in built_in_cards().decks[Deck.OBJECTIVE]:
        scored = (holder in game.scored for game in games for holder in game.held if holder[1] == card)
        yield rate("objective scored", card, scored, 0.2, _MOST_SCORED.get(card, 0.8))


def _events(games: Sequence[Notes], _seats: int) -> Iterator[Figure]:
    events = built_in_cards().decks[Deck.EVENT]
    for card in events:
        gains = [game.event_gains[card] for game in games if card in game.event_gains]
        if len(gains) > 1:
            gain, error = fmean(gains), stdev(gains) / len(gains) ** 0.5
            least = -_ERRORS_BELOW_ZERO * error if events[card].is_in_rulebook else 0
            yield Figure("event's gain, and its standard error", card, f"{gain:+.2f} +- {error:.2f}", gain > least)


def _verbs(games: Sequence[Notes], _seats: int) -> Iterator[Figure]:
    for verb in (verb for verb in Verb if verb in ORDERS | ACTIONS):
        yield rate("games with the order or action", verb, (verb in game.verbs for game in games), 0.1)
    orders = [verb for game in games for verb in game.verbs.elements() if verb in ORDERS - {Verb.COMMIT}]
    for verb in sorted(ORDERS - {Verb.COMMIT}):
        yield rate("share of orders", verb, (order is verb for order in orders), high=0.45)


def _favor(games: Sequence[Notes], _seats: int) -> Iterator[Figure]:
    total = sum((game.sources for game in games), Counter[FavorSource]())
    for name, (sources, low, high) in _FAVOR_BOUNDS.items():
        share = sum(total[source] for source in sources) / total.total()
        yield Figure("share of favor", name, f"{share:.1%}", low <= share <= high)


def _map(games: Sequence[Notes], seats: int) -> Iterator[Figure]:
    board = built_in_map(seats)
    yield rate("the map", "a kill on Day 1", (game.has_early_kill for game in games), 0.9)
    for space in (space for kind in BUILDINGS for space in board.of_kind(kind)):
        yield rate("building changes hands", space, (len(game.controllers[space]) > 1 for game in games), 0.25)
    for space in board.tunnels:
        yield rate("Tunnel used", space, (space in game.tunnels for game in games), 0.25)


def _suspense(games: Sequence[Notes], _seats: int) -> Iterator[Figure]:
    halfway = [(game.favor_by_day[2], game.winner) for game in games]
    leaders = (favor[winner] == max(favor) for favor, winner in halfway if favor.count(max(favor)) == 1)
    yield rate("suspense", "the sole leader after Day 2 wins", leaders, high=0.65)
    gap = median(1 - sorted(game.favor)[-2] / max(1, *game.favor) for game in games)
    yield Figure("suspense", "median gap to second, of the winner's favor", f"{gap:.1%}", gap <= 0.2)
