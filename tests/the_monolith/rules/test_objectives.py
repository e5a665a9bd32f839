"""Each objective of the Rest Phase, where it just scores and where it just does not."""

import pytest

from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.effects import Window
from game.the_monolith.rules.moves import write_move
from game.the_monolith.rules.play import apply, legal_moves
from tests.support.monolith import BOOKS, DEFAULTS, monolith_level

TWO_TEMPLES = {"spaces": [*DEFAULTS["map"]["spaces"], {"id": "shrine", "kind": "temple", "next": ["cave"]}]}
FOUR_MORE = ["cave 1 w1", "pit 1 w1", "field 1 w1", "crypt 1 w1"]

# The units with which it scores, and those with which it does not.
BY_UNITS = {
    "ascendant": (["monolith 1 w2", "monolith 2 w1"], ["monolith 1 w2", "monolith 2 w1 alive"]),
    "far-reach": ([*FOUR_MORE, "monolith 1 w1"], [*FOUR_MORE, "monolith 1 d1"]),
    "martyrs": (["cave 1 d3", "pit 1 d1"], ["cave 1 d3", "pit 1 dead", "pit 2 d1"]),
    "zealotry": (["temple 1 w1", "shrine 1 w1"], ["temple 1 w1", "shrine 1 w1", "shrine 2 w1"]),
    "high-priest": (["monolith 1 alive", "monolith 2 w3"], ["monolith 1 w1 dead"]),
    "horde": (["field 1 w5"], ["field 1 w4 d1 alive", "home-1 1 w5"]),
    "siege": (["home-2 1 w2"], ["home-2 1 w1"]),
    "underworld": (["cave 1 w1", "pit 1 alive", "pit 2 w3"], ["cave 1 w2", "pit 1 d1"]),
    "renown": (["field 1 w1 b1", "crypt 1 w1 b1", "temple 1 w1 b1"], ["monolith 1 w1 b2", "crypt 1 w1 b1"]),
    "killing-field": (["field 1 w1", "field 2 d2", "field 3 d2"], ["field 1 w1 d1", "field 2 d3", "cave 3 d4"]),
    "exodus": (["field 1 w4 alive", "cave 1 w3"], ["field 1 w4", "cave 1 w3"]),
}
# The first two seats with which it scores, and those with which it does not.
BY_SEATS = {
    "wrath": ([{"anger": 4}, {}], [{"anger": 3, "limbo": 1}, {}]),
    "oracle": (
        [{"divinations": ["haste", "spite"]}, {"divinations": ["dread"]}],
        [{"divinations": ["haste"]}, {"divinations": ["dread"]}],
    ),
}


def favor_for(card, units=(), seats=({}, {})):
    seats = [seats[0] | {"objectives": [card]}, seats[1], {}]
    state = monolith_level(phase="rest", map=TWO_TEMPLES, decks=DEFAULTS["decks"], units=units, seats=seats).start
    reveals = [move for move in legal_moves(state) if write_move(move) == f"score {card}"]
    events = [event for move in reveals for event in apply(state, move)]
    return sum(event.favor for event in events if getattr(event, "card", None) and hasattr(event, "favor"))


@pytest.mark.parametrize("card", BY_UNITS)
def test_an_objective_about_units(card):
    assert [favor_for(card, units=units) for units in BY_UNITS[card]] == [3, 0]


@pytest.mark.parametrize("card", BY_SEATS)
def test_an_objective_about_pools_and_cards(card):
    assert [favor_for(card, seats=seats) for seats in BY_SEATS[card]] == [3, 0]


def test_every_card_and_shaman_has_a_case():
    cards = built_in_cards()
    written = str([case for book in BOOKS for case in book["case"]])
    names = [*cards.shamans, *(name for deck in Deck for name in cards.decks[deck])]
    assert [name for name in names if f"'{name}'" not in written and name not in BY_UNITS | BY_SEATS] == []
    assert all(cards.decks[Deck.OBJECTIVE][name].window is Window.SCORE for name in BY_UNITS | BY_SEATS)
