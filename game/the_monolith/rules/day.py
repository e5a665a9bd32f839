"""The order of a Day: its three phases, the steps of the Rest Phase, and the end of the game."""

from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.action_phase import NextActionTurn
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.decks import DiscardToLimit, discard, draw_cards, take_card
from game.the_monolith.rules.event_cards import DrawEvent, ScoreEvents
from game.the_monolith.rules.events import FavorSource, GameEnded, PhaseBegan
from game.the_monolith.rules.objectives import ScoreObjectives
from game.the_monolith.rules.order_phase import NextOrderTurn
from game.the_monolith.rules.state import LAST_DAY, SURGE_ACTIONS, USUAL_ACTIONS, Faction, Offer, Phase, State, Task
from game.the_monolith.rules.units import count_controlled, score

FAVOR_FOR_A_TEMPLE = 2
FAVOR_FOR_A_BOAST = 3
MONOLITH_BONUS = 1
"""For each boast of the seat that controls the Monolith's space."""
HEARTS_GAINED = 2


def resume_day(state: State, turn: Seat, actions: int = USUAL_ACTIONS) -> None:
    """Line up the rest of the Day from the state's phase. In it, the seat in `turn` goes first."""
    if state.phase is Phase.ORDER:
        state.then(NextOrderTurn(turn), BeginActionPhase())
    elif state.phase is Phase.ACTION:
        state.then(NextActionTurn(turn, actions), BeginRestPhase())
    else:
        state.then(BeginRestPhase())


def _enter(state: State, phase: Phase) -> None:
    state.phase = phase
    state.emit(PhaseBegan(state.day, phase))


@dataclass(frozen=True)
class BeginActionPhase(Task):
    """The holder of the surge marker goes first, with four actions."""

    def run(self, state: State) -> None:
        _enter(state, Phase.ACTION)
        if state.surge is None:
            resume_day(state, state.first)
        else:
            resume_day(state, state.surge, SURGE_ACTIONS)


@dataclass(frozen=True)
class BeginRestPhase(Task):
    """Clears the blood, and lines up the other steps."""

    def run(self, state: State) -> None:
        _enter(state, Phase.REST)
        state.blood.clear()
        end = [EndGame()] if state.day == LAST_DAY else [RenewPools(), DrawEvent(), BeginNextDay()]
        state.then(
            ScoreEvents(),
            *(ScoreObjectives(seat) for seat in state.turn_order),
            ScoreMap(),
            *(DrawObjectives(seat) for seat in state.turn_order),
            *end,
        )


@dataclass(frozen=True)
class ScoreMap(Task):
    """Scores the Temples, and then the boasts, whose slots fill with blood."""

    def run(self, state: State) -> None:
        for seat in state.turn_order:
            temples = count_controlled(state, seat, SpaceKind.TEMPLE)
            score(state, seat, FAVOR_FOR_A_TEMPLE * temples, FavorSource.TEMPLES)
        for seat in state.turn_order:
            faction = state.factions[seat]
            bonus = MONOLITH_BONUS if count_controlled(state, seat, SpaceKind.MONOLITH) else 0
            score(state, seat, (FAVOR_FOR_A_BOAST + bonus) * faction.boasts.total(), FavorSource.BOASTS)
            faction.spent += faction.boasts.total()
            state.blood += faction.boasts
            faction.boasts.clear()


@dataclass(frozen=True)
class DrawObjectives(Task):
    """A seat draws an objective for each Scriptorium that it controls."""

    seat: Seat

    def run(self, state: State) -> None:
        count = count_controlled(state, self.seat, SpaceKind.SCRIPTORIUM)
        for card in draw_cards(state, Deck.OBJECTIVE, count):
            take_card(state, self.seat, card)
        state.then(DiscardToLimit(self.seat, Deck.OBJECTIVE))


@dataclass(frozen=True)
class RenewPools(Task):
    """Steps 4 to 8 of the Rest Phase, in which nobody decides anything."""

    def run(self, state: State) -> None:
        for seat, faction in enumerate(state.factions):
            _reset_pools(faction)
            if not faction.shaman_lives:
                faction.shaman_lives = True
                faction.shaman_at = state.board.stronghold(seat)
        _refill_row(state)
        state.first = state.turn_order[1]


def _reset_pools(faction: Faction) -> None:
    gained = min(HEARTS_GAINED, faction.unearned)
    faction.unearned -= gained
    faction.available += faction.spent + gained
    faction.spent = 0
    faction.reserves += faction.limbo
    faction.limbo = 0


def _refill_row(state: State) -> None:
    for offer in state.row:
        # Only a level can have bids this late. Their hearts must not vanish.
        for faction, bid in zip(state.factions, offer.bids, strict=True):
            faction.available += bid
        discard(state, offer.card)
    no_bids = (0,) * len(state.seats)
    state.row = [Offer(card, no_bids) for card in draw_cards(state, Deck.DIVINATION, len(state.seats))]


@dataclass(frozen=True)
class BeginNextDay(Task):
    """Discards the events that have lasted their Day, and begins the next Order Phase."""

    def run(self, state: State) -> None:
        for event in state.events:
            if event.card.lasts_a_day and event.drawn_on_day < state.day:
                discard(state, event.card)
        for faction in state.factions:
            faction.committed = False
        state.surge = None
        state.day += 1
        _enter(state, Phase.ORDER)
        resume_day(state, state.first)


@dataclass(frozen=True)
class EndGame(Task):
    """Scores the objectives that are left. Of the seats with the most favor, the earliest in turn order wins."""

    def run(self, state: State) -> None:
        for seat in state.turn_order:
            score(state, seat, len(state.factions[seat].objectives), FavorSource.KEPT_OBJECTIVES)
        state.phase = Phase.OVER
        state.winner = max(state.turn_order, key=lambda seat: state.factions[seat].favor)
        state.emit(GameEnded(state.winner))
