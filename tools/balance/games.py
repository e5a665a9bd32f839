"""Plays one game between equal bots, and notes all that the bounds ask about."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import mean

from game.core.rules import Seat
from game.the_monolith.bots.bot import plan_with
from game.the_monolith.bots.selfplay import Planner, moves_of_bots, planner
from game.the_monolith.bots.skills import SKILLS, Skill
from game.the_monolith.bots.tournament import deal
from game.the_monolith.rules.actions import ManeuverAction
from game.the_monolith.rules.board import BUILDINGS, SpaceId
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.events import Acted, CardTaken, CardUsed, Event, FavorSource, Killed, PhaseBegan, Scored
from game.the_monolith.rules.moves import ORDERS, Move, Verb
from game.the_monolith.rules.orders import MarchOrder, ShamanOrder
from game.the_monolith.rules.play import apply, apply_legal
from game.the_monolith.rules.state import Phase, State
from game.the_monolith.rules.units import majority

BOT = "normal"
NARROW_PLANS = {
    "always commits at once": replace(SKILLS[BOT], orders=frozenset()),
    "never bids": replace(SKILLS[BOT], orders=ORDERS - {Verb.BID}),
    "never leaves home and Monolith": replace(SKILLS[BOT], stays_home=True),
}


@dataclass
class Notes:
    """What happened in one game. Cards are given by their ids."""

    first: Seat = 0
    winner: Seat = 0
    shamans: list[str] = field(default_factory=list)
    favor: list[int] = field(default_factory=list)
    favor_by_day: dict[int, list[int]] = field(default_factory=dict)
    """After that Day's scoring, and before its event."""
    sources: Counter[FavorSource] = field(default_factory=Counter)
    verbs: Counter[Verb] = field(default_factory=Counter)
    offered: set[str] = field(default_factory=set)
    winning_bids: dict[str, int] = field(default_factory=dict)
    took_effect: set[str] = field(default_factory=set)
    held: set[tuple[Seat, str]] = field(default_factory=set)
    """The objectives that a seat had as a Day began."""
    scored: set[tuple[Seat, str]] = field(default_factory=set)
    event_gains: dict[str, float] = field(default_factory=dict)
    has_early_kill: bool = False
    controllers: defaultdict[SpaceId, set[Seat]] = field(default_factory=lambda: defaultdict(set))
    """Who controlled a building as an Order Phase or an Action Phase ended."""
    tunnels: set[SpaceId] = field(default_factory=set)


def noted_game(seats: int, seed: int, compares_events: bool, number: int) -> Notes:
    state, bots_seed = deal(seats, seed, number)
    planners = [planner(BOT)] * seats
    notes = Notes()
    without_event: dict[int, tuple[CardTaken, list[int]]] = {}
    for move in moves_of_bots(state, planners, bots_seed):
        before = state.copy()
        _note_tunnels(notes, state, move)
        favor = [faction.favor for faction in state.factions]
        for event in apply(state, move):
            _note(notes, state, event)
            if isinstance(event, Scored):
                favor[event.seat] += event.favor
            elif isinstance(event, CardTaken) and event.card.deck is Deck.EVENT:
                notes.favor_by_day[before.day] = favor[:]
                if compares_events:
                    without_event[before.day] = event, _next_day_without_event(before, move, planners, bots_seed)
    notes.favor = notes.favor_by_day[state.day] = [faction.favor for faction in state.factions]
    notes.shamans = [faction.shaman.id for faction in state.factions if faction.shaman]
    notes.winner = state.winner or 0
    for day, (drawn, favor) in without_event.items():
        notes.event_gains[drawn.card.id] = _lead(notes.favor_by_day[day + 1], drawn.seat) - _lead(favor, drawn.seat)
    return notes


def _note(notes: Notes, state: State, event: Event) -> None:
    """Note an event. The state is that after the whole move, whose phase's start has changed no unit but a shaman."""
    match event:
        case Acted(move=move):
            notes.verbs[move.verb] += 1
        case Killed():
            notes.has_early_kill |= 1 not in notes.favor_by_day
        case CardUsed(card=card):
            notes.took_effect.add(card.id)
        case CardTaken(card=card, bid=bid) if bid:
            notes.winning_bids[card.id] = bid
        case Scored(seat=seat, favor=favor, source=source, card=card):
            notes.sources[source] += favor
            if card and source is FavorSource.OBJECTIVE:
                notes.scored.add((seat, card.id))
            elif card:
                notes.took_effect.add(card.id)
        case PhaseBegan(day=day, phase=Phase.ORDER):
            notes.first = state.first if day == 1 else notes.first
            notes.offered |= {offer.card.id for offer in state.row}
            notes.held |= {(seat, card.id) for seat in state.seats for card in state.factions[seat].objectives}
        case PhaseBegan():
            for space in (space for kind in BUILDINGS for space in state.board.of_kind(kind)):
                if (seat_in_control := majority(state, space)) is not None:
                    notes.controllers[space].add(seat_in_control)


def _note_tunnels(notes: Notes, state: State, move: Move) -> None:
    """Note both ends of a step that only a Tunnel allows."""
    match state.decision:
        case MarchOrder(group_at=origin) if move.verb is Verb.STEP:
            pass
        case ShamanOrder(seat=seat) | ManeuverAction(seat=seat) if move.verb is Verb.STEP:
            origin = state.factions[seat].shaman_at
        case _ if move.verb in (Verb.MARCH, Verb.MANEUVER):
            origin = move.spaces[0]
        case _:
            return
    if move.space not in state.board.spaces[origin].neighbours:
        notes.tunnels |= {origin, move.space}


def _next_day_without_event(before: State, move: Move, planners: Sequence[Planner], seed: str) -> list[int]:
    """Make the move that leads to an event with that deck empty, and give the favor after the next Day's scoring."""
    state = before.copy()
    last_day = state.day + 1
    state.decks[Deck.EVENT] = state.discards[Deck.EVENT] = ()
    apply_legal(state, move)
    for later in moves_of_bots(state, planners, seed):
        if state.day > last_day:
            break
        apply_legal(state, later)
    return [faction.favor for faction in state.factions]


def _lead(favor: list[int], seat: Seat) -> float:
    return favor[seat] - mean(points for other, points in enumerate(favor) if other != seat)


def narrow_plan_wins(seats: int, seed: int, skill: Skill, number: int) -> bool:
    """Let one seat, each in turn, follow a narrow plan against the usual bots."""
    state, bots_seed = deal(seats, seed, number)
    planners = [partial(_plan, skill) if seat == number % seats else planner(BOT) for seat in state.seats]
    for move in moves_of_bots(state, planners, bots_seed):
        apply_legal(state, move)
    return state.winner == number % seats


def _plan(skill: Skill, view: State, seed: str) -> list[Move]:
    return plan_with(view, skill, seed)
