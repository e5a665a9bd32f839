"""Reads the game's cards from assets/the-monolith/cards.toml."""

from functools import cache

from game.core.paths import ASSETS
from game.core.toml.table import Table, open_table
from game.the_monolith.rules.cards import Card, CardEffect, Deck, Window


@cache
def built_in_cards() -> dict[Deck, dict[str, Card]]:
    """Give the cards of each deck by their ids."""
    with open_table(ASSETS / "the-monolith/cards.toml") as table:
        table.allow("format", *(deck.value for deck in Deck))
        return {deck: _read_deck(table.table(deck.value), deck) for deck in Deck}


def _read_deck(table: Table, deck: Deck) -> dict[str, Card]:
    return {name: _read_card(table.table(name), name, deck) for name in table.names}


def _read_card(table: Table, card_id: str, deck: Deck) -> Card:
    table.allow("name", "window", "effect", "amount", "favor", "anger", "burn", "lasts_a_day")
    return Card(
        id=card_id,
        name=table.text("name"),
        deck=deck,
        window=table.choice("window", "window", {window.value: window for window in Window}),
        effect=table.choice("effect", "effect", {effect.value: effect for effect in CardEffect}),
        amount=table.number("amount", default=0),
        favor=table.number("favor", default=0),
        anger=table.number("anger", default=0),
        burns=table.flag("burn"),
        lasts_a_day=table.flag("lasts_a_day"),
    )
