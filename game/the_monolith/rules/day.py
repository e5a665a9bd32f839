"""The order of a Day: its three phases, the steps of the Rest Phase, and the end of the game."""

from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.action_phase import NextActionTurn, StartOfActionPhase
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.decks import DiscardToLimit, deal_row, discard, draw_cards, take_card
from game.the_monolith.rules.effects import EFFECTS_OF_ONE_DAY, CardEffect
from game.the_monolith.rules.event_cards import DrawEvent
from game.the_monolith.rules.event_choices import PlaceEvent
from game.the_monolith.rules.events import FavorSource, GameEnded, PhaseBegan, Scored
from game.the_monolith.rules.objectives import AskForObjectives
from game.the_monolith.rules.order_phase import NextOrderTurn
from game.the_monolith.rules.scoring import boast_scores, card_scores, event_scores, temple_scores
from game.the_monolith.rules.state import SURGE_ACTIONS, USUAL_ACTIONS, Phase, State, Task
from game.the_monolith.rules.units import count_controlled, gain_hearts, score

HEARTS_GAINED = 2


def resume_day(state: State, turn: Seat, actions: int = USUAL_ACTIONS) -> None:
    """Line up the rest of the Day from the state's phase. In it, the seat in `turn` goes first."""
    if state.phase is Phase.ORDER:
        state.then(NextOrderTurn(turn), BeginActionPhase())
    elif state.phase is Phase.ACTION:
        state.then(NextActionTurn(turn, actions), BeginRestPhase())
    else:
        state.then(BeginRestPhase())


def begin_day(state: State) -> None:
    _enter(state, Phase.ORDER)
    resume_day(state, state.first)


def _enter(state: State, phase: Phase) -> None:
    state.phase = phase
    state.emit(PhaseBegan(state.day, phase))


@dataclass(frozen=True)
class BeginActionPhase(Task):
    """Start of Phase effects come first. Then the holder of the surge marker acts, with four actions."""

    def run(self, state: State) -> None:
        _enter(state, Phase.ACTION)
        if state.surge is None:
            resume_day(state, state.first)
        else:
            resume_day(state, state.surge, SURGE_ACTIONS)
        state.then(*map(StartOfActionPhase, state.turn_order))


@dataclass(frozen=True)
class BeginRestPhase(Task):
    """Clears the blood, and lines up the other steps. No step of the scoring changes what another scores."""

    def run(self, state: State) -> None:
        _enter(state, Phase.REST)
        state.blood = dict.fromkeys(state.blood, 0)
        kept = map(ScoreKeptObjectives, state.turn_order)
        end = [*kept, EndGame()] if state.day >= state.days else [RenewPools(), DrawEvent(), BeginNextDay()]
        state.then(
            *map(Score, (*card_scores(state), *event_scores(state))),
            *map(AskForObjectives, state.turn_order),
            *map(Score, (*temple_scores(state), *boast_scores(state))),
            *map(DrawObjectives, state.turn_order),
            *end,
        )


@dataclass(frozen=True)
class Score(Task):
    """Scores one thing. The slots of boasts then fill with blood, and an event that rewards control moves on."""

    scored: Scored

    def run(self, state: State) -> None:
        seat, space, card = self.scored.seat, self.scored.space, self.scored.card
        score(state, self.scored)
        if space and self.scored.source is FavorSource.BOASTS:
            faction = state.factions[seat]
            faction.spent += faction.boasts[space]
            state.blood[space] += faction.boasts[space]
            faction.boasts[space] = 0
        elif space and card and card.effect is CardEffect.REWARD_CONTROL:
            state.then(PlaceEvent(seat, card, barred=(space,)))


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
            faction.available += faction.spent
            faction.spent = 0
            faction.reserves += faction.limbo
            faction.limbo = 0
            gain_hearts(faction, HEARTS_GAINED)
            if not faction.shaman_lives:
                faction.shaman_lives = True
                faction.shaman_at = state.board.stronghold(seat)
        deal_row(state)
        state.first = state.turn_order[1]


@dataclass(frozen=True)
class BeginNextDay(Task):
    """Discards the events that have lasted their Day, and begins the next Order Phase."""

    def run(self, state: State) -> None:
        for event in state.events:
            if event.card.effect in EFFECTS_OF_ONE_DAY and event.drawn_on_day < state.day:
                discard(state, event.card)
        for faction in state.factions:
            faction.committed = False
        state.surge = None
        state.day += 1
        begin_day(state)


@dataclass(frozen=True)
class ScoreKeptObjectives(Task):
    """A seat scores 1 for each objective that it holds at the end."""

    seat: Seat

    def run(self, state: State) -> None:
        score(state, Scored(self.seat, len(state.factions[self.seat].objectives), FavorSource.KEPT_OBJECTIVES))


@dataclass(frozen=True)
class EndGame(Task):
    """Of the seats with the most favor, the earliest in turn order wins."""

    def run(self, state: State) -> None:
        state.phase = Phase.OVER
        state.winner = max(state.turn_order, key=lambda seat: state.factions[seat].favor)
        state.emit(GameEnded(state.winner))
