"""Reads and writes a set of cards: the game's own in assets/the-monolith/cards.toml, or a level's."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from game.core.paths import ASSETS
from game.core.toml.table import Table, open_table
from game.the_monolith.rules import effects
from game.the_monolith.rules.cards import Card, CardSet, Deck, SetUp
from game.the_monolith.rules.effects import CardEffect, Window
from game.the_monolith.rules.state import HEARTS, WARRIORS

_EFFECTS: Mapping[Deck | None, Mapping[CardEffect, Window]] = {
    Deck.DIVINATION: effects.DIVINATION_EFFECTS,
    Deck.OBJECTIVE: effects.OBJECTIVE_EFFECTS,
    Deck.EVENT: effects.EVENT_EFFECTS,
    None: effects.SHAMAN_EFFECTS,
}
_SHAMANS = "shaman"
_MOST_CARDS = 100
_LONGEST_NAME = 24
_LONGEST_STRING = 3
_HIGHEST_RATING = 4
_MOST_FAVOR = 9


@cache
def built_in_cards() -> CardSet:
    with open_table(ASSETS / "the-monolith/cards.toml") as table:
        return read_cards(table, "format")


def read_cards(table: Table, *other_keys: str) -> CardSet:
    table.allow(*Deck, _SHAMANS, *other_keys)
    cards = CardSet(
        decks={deck: _read_deck(table.table(deck), deck) for deck in Deck},
        shamans=_read_deck(table.table(_SHAMANS), None),
    )
    table.require_valid()
    return cards


def _read_deck(table: Table, deck: Deck | None) -> dict[str, Card]:
    if len(table) > _MOST_CARDS:
        table.abort(None, f"has {len(table):,} cards; the most is {_MOST_CARDS}")
    return {name: _read_card(table.table(name), name, deck) for name in table.names}


def _read_card(table: Table, card_id: str, deck: Deck | None) -> Card:
    own_keys = {Deck.DIVINATION: ("anger", "burn", "rating"), None: ("set_up",)}.get(deck, ())
    table.allow("name", "effect", "amount", "favor", "rulebook", *own_keys)
    effect = table.choice("effect", "effect", {effect.value: effect for effect in _EFFECTS[deck]})
    most = _LONGEST_STRING if effect is CardEffect.KILL_ALONG_STRING else WARRIORS
    card = Card(
        id=card_id,
        name=table.text("name", longest=_LONGEST_NAME),
        deck=deck,
        window=_EFFECTS[deck][effect],
        effect=effect,
        amount=table.number("amount", high=most, default=0),
        favor=table.number("favor", high=_MOST_FAVOR, default=0),
        anger=table.number("anger", high=WARRIORS, default=0),
        burns=table.flag("burn"),
        rating=table.number("rating", high=_HIGHEST_RATING, default=0),
        set_up=_read_set_up(table.table("set_up")) if deck is None else None,
        is_in_rulebook=table.flag("rulebook"),
    )
    if table.is_valid() and card.has_cost != (effect in effects.EFFECTS_WITH_A_COST):
        table.error("effect", f"'{effect}' " + ("has no cost" if card.has_cost else "needs `anger` or `burn`"))
    return card


def _read_set_up(table: Table) -> SetUp:
    table.allow(*SetUp._fields)
    warriors = [table.number(key, high=WARRIORS, default=0) for key in SetUp._fields[1:]]
    if sum(warriors) > WARRIORS:
        table.error(None, f"has {sum(warriors)} warriors, but only {WARRIORS} exist")
    return SetUp(table.number("hearts", high=HEARTS), *warriors)


def write_cards(cards: CardSet) -> dict[str, Any]:
    decks = {deck.value: cards.decks[deck] for deck in Deck} | {_SHAMANS: cards.shamans}
    return {name: {card.id: _write_card(card) for card in deck.values()} for name, deck in decks.items()}


def _write_card(card: Card) -> dict[str, Any]:
    values = {
        "name": card.name,
        "effect": str(card.effect),
        "amount": card.amount,
        "favor": card.favor,
        "anger": card.anger,
        "burn": card.burns,
        "rating": card.rating,
        "rulebook": card.is_in_rulebook,
        "set_up": card.set_up and card.set_up._asdict(),
    }
    return {key: value for key, value in values.items() if value}
