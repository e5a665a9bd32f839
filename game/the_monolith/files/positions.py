"""Reads the position in a level file, and refuses one with more pieces or cards than exist."""

import random

from game.core.rules import Seat
from game.core.toml.table import Table
from game.core.words import unknown_name_message
from game.the_monolith.files.cards import built_in_cards, read_cards
from game.the_monolith.files.maps import FEWEST_SEATS, MOST_SEATS, built_in_map, read_map
from game.the_monolith.rules.board import Board, SpaceId
from game.the_monolith.rules.cards import Card, CardSet, Deck
from game.the_monolith.rules.decks import shuffled
from game.the_monolith.rules.effects import MARKING_EFFECTS, PLACED_EFFECTS
from game.the_monolith.rules.moves import Zone
from game.the_monolith.rules.state import (
    DAYS,
    HEARTS,
    SURGE_ACTIONS,
    USUAL_ACTIONS,
    WARRIORS,
    EventInPlay,
    Faction,
    Offer,
    Opening,
    Phase,
    State,
)
from game.the_monolith.rules.units import free_slots

MOST_FAVOR = 999
_PHASES = {phase.value: phase for phase in Phase if phase is not Phase.OVER}
_ZONES = {zone.value: zone for zone in Zone}
_SEAT_KEYS = (
    "shaman", "bot", "favor", "available", "spent", *_ZONES, "committed", "anger", "limbo", "divinations", "objectives",
)  # fmt: skip


def read_opening(table: Table) -> Opening:
    """Read the position in which a level starts."""
    seats = table.tables("seats")
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        table.abort("seats", f"the game has {FEWEST_SEATS} or {MOST_SEATS} seats, not {len(seats)}")
    board = read_map(table.table("map"), len(seats)) if "map" in table else built_in_map(len(seats))
    cards = _CardReader(read_cards(table.table("cards")) if "cards" in table else built_in_cards())
    surge = table.number("surge", high=len(seats), default=0)
    days = table.number("days", low=1, high=DAYS, default=DAYS)
    state = State(
        board=board,
        factions=[_read_faction(entry, board, seat, cards) for seat, entry in enumerate(seats)],
        day=table.number("day", low=1, high=days, default=1),
        days=days,
        phase=table.choice("phase", "phase", _PHASES, Phase.ORDER.value),
        first=table.number("first", low=1, high=len(seats), default=1) - 1,
        surge=surge - 1 if surge else None,
        blood=dict.fromkeys(board.spaces, 0),
        shuffles=table.flag("shuffle", default=True),
        drops=tuple(table.choices("drops", "zone", _ZONES)),
        seed=table.number("seed", low=None, default=0),
    )
    _read_units(table, state)
    _read_blood(table.with_defaults({"blood": {}}).table("blood"), state)
    _read_shamans_on_offer(table, state, cards)
    state.row = [_read_offer(entry, state, cards) for entry in table.tables("row")]
    state.events = tuple(_read_event(entry, state, cards) for entry in table.tables("events"))
    _read_decks(table.with_defaults({"decks": {}, "discards": {}}), state, cards)
    turn = table.number("turn", low=1, high=len(seats), default=state.first + 1) - 1
    actions = table.number("left", low=1, high=SURGE_ACTIONS, default=USUAL_ACTIONS)
    table.require_valid()
    _count_pieces(seats, state)
    _check_boasts(table, state)
    return Opening(state, turn, actions, cards.all)


class _CardReader:
    """Reads the names of cards, and refuses one that the level has named before."""

    def __init__(self, cards: CardSet) -> None:
        self.all = cards
        self.seen: set[Card] = set()

    def one(self, table: Table, key: str, deck: Deck | None) -> Card:
        """Read a card of a deck, or with None a shaman."""
        what, known = (f"{deck} card", self.all.decks[deck]) if deck else ("shaman", self.all.shamans)
        card = table.choice(key, what, known)
        if table.is_valid(key):
            if card in self.seen:
                table.error(key, f"'{card.id}' is in the level twice")
            self.seen.add(card)
        return card

    def many(self, table: Table, key: str, deck: Deck | None) -> tuple[Card, ...]:
        entries = table.entries(key)
        return tuple(self.one(entries, name, deck) for name in entries.names)


def _read_seat(entry: Table, key: str, state: State) -> Seat:
    return entry.number(key, low=1, high=len(state.seats)) - 1


def _read_space(entry: Table, state: State) -> SpaceId:
    return entry.choice("at", "space", state.board.spaces).id


def _read_faction(entry: Table, board: Board, seat: Seat, cards: _CardReader) -> Faction:
    entry.allow(*_SEAT_KEYS)
    return Faction(
        shaman_at=board.stronghold(seat),
        warriors=dict.fromkeys(board.spaces, 0),
        dead=dict.fromkeys(board.spaces, 0),
        boasts=dict.fromkeys(board.spaces, 0),
        shaman=cards.one(entry, "shaman", None) if "shaman" in entry else None,
        favor=entry.number("favor", high=MOST_FAVOR, default=0),
        available=entry.number("available", high=HEARTS, default=0),
        spent=entry.number("spent", high=HEARTS, default=0),
        zones={zone: entry.number(zone.value, high=HEARTS, default=0) for zone in Zone},
        committed=entry.flag("committed"),
        anger=entry.number("anger", high=WARRIORS, default=0),
        limbo=entry.number("limbo", high=WARRIORS, default=0),
        divinations=cards.many(entry, "divinations", Deck.DIVINATION),
        objectives=cards.many(entry, "objectives", Deck.OBJECTIVE),
    )


def _read_units(table: Table, state: State) -> None:
    with_shaman: set[Seat] = set()
    for entry in table.tables("units"):
        with table.section():
            entry.allow("at", "seat", "warriors", "dead", "shaman", "boasts")
            space = _read_space(entry, state)
            seat = _read_seat(entry, "seat", state)
            faction = state.factions[seat]
            faction.warriors[space] += entry.number("warriors", high=WARRIORS, default=0)
            faction.dead[space] += entry.number("dead", high=WARRIORS, default=0)
            faction.boasts[space] += entry.number("boasts", high=HEARTS, default=0)
            if "shaman" in entry:
                faction.shaman_lives = entry.choice("shaman", "state", {"alive": True, "dead": False})
                faction.shaman_at = space
                entry.require_valid("seat")
                if seat in with_shaman:
                    entry.error("shaman", f"seat {seat + 1} has only one shaman")
                with_shaman.add(seat)


def _read_blood(blood: Table, state: State) -> None:
    for space in blood.names:
        if space in state.board.spaces:
            state.blood[space] = blood.number(space)
        else:
            blood.error(None, unknown_name_message("space", space, state.board.spaces))


def _read_shamans_on_offer(table: Table, state: State, cards: _CardReader) -> None:
    """Read the shamans of a draft. Without one, the set-up offers all that no seat has."""
    state.is_drafted = "draft" in table
    shamans = cards.many(table, "draft", None)
    if not state.is_drafted:
        shamans = tuple(card for card in cards.all.shamans.values() if card not in cards.seen)
    elif state.phase is not Phase.SET_UP or any(faction.shaman for faction in state.factions):
        table.error("draft", 'a draft needs phase = "setup", and seats without a `shaman`')
    elif len(shamans) != len(state.seats):
        table.error("draft", f"name one shaman for each of the {len(state.seats)} seats")
    if state.phase is Phase.SET_UP:
        state.shamans = tuple(Offer(card, (0,) * len(state.seats)) for card in shamans)


def _read_offer(entry: Table, state: State, cards: _CardReader) -> Offer:
    entry.allow("card", "bids")
    card = cards.one(entry, "card", Deck.DIVINATION)
    if "bids" in entry:
        with entry.section():
            bids = entry.numbers("bids", low=0, high=HEARTS)
            if len(bids) != len(state.seats):
                entry.abort("bids", f"give one number for each of the {len(state.seats)} seats")
            return Offer(card, tuple(bids))
    return Offer(card, (0,) * len(state.seats))


def _read_event(entry: Table, state: State, cards: _CardReader) -> EventInPlay:
    card = cards.one(entry, "card", Deck.EVENT)
    event = EventInPlay(card, drawn_by=_read_seat(entry, "by", state), drawn_on_day=state.day - 1)
    if not entry.is_valid("card"):
        return event
    if card.effect in MARKING_EFFECTS:
        entry.allow("card", "by", "on")
        return event._replace(marked=_read_seat(entry, "on", state))
    if card.effect in PLACED_EFFECTS:
        entry.allow("card", "by", "at")
        return event._replace(space=_read_space(entry, state))
    entry.error("card", f"'{card.id}' never stays in play")
    return event


def _read_decks(table: Table, state: State, cards: _CardReader) -> None:
    """Read the decks and their discards. A deck that is left out holds the rest of its cards, shuffled."""
    decks = table.table("decks")
    discards = table.table("discards")
    for piles in (decks, discards):
        piles.allow(*(deck.value for deck in Deck))
    for deck in Deck:
        state.discards[deck] = cards.many(discards, deck.value, deck)
        if deck.value in decks:
            state.decks[deck] = cards.many(decks, deck.value, deck)
        else:
            rest = [card for card in cards.all.decks[deck].values() if card not in cards.seen]
            state.decks[deck] = shuffled(rest, random.Random(f"{state.seed} {deck}"))


def _count_pieces(entries: list[Table], state: State) -> None:
    """Put the hearts that the level does not name into the Unearned pools, and the warriors into the Reserves."""
    for seat, (entry, faction) in enumerate(zip(entries, state.factions, strict=True)):
        bids = sum(offer.bids[seat] for offer in state.row)
        hearts = faction.available + faction.spent + faction.hearts_in_zones + sum(faction.boasts.values()) + bids
        warriors = sum(faction.warriors.values()) + sum(faction.dead.values()) + faction.anger + faction.limbo
        if hearts > HEARTS:
            entry.error(None, f"seat {seat + 1} has {hearts} hearts, but only {HEARTS} exist")
        if warriors > WARRIORS:
            entry.error(None, f"seat {seat + 1} has {warriors} warriors, but only {WARRIORS} exist")
        faction.unearned = HEARTS - hearts
        faction.reserves = WARRIORS - warriors


def _check_boasts(table: Table, state: State) -> None:
    for space in state.board.spaces.values():
        if (excess := -free_slots(state, space.id)) > 0:
            cause = f"{space.id} has {space.slots + excess} boasts and blood markers, but its `slots` is {space.slots}"
            table.error("blood" if state.blood[space.id] else "units", cause)
        for seat, faction in enumerate(state.factions):
            if faction.boasts[space.id] and not faction.occupies(space.id):
                table.error("units", f"seat {seat + 1} boasts on {space.id}, where it has no living unit")
