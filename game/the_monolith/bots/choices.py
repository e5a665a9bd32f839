"""The choices outside an order or an action: in the set-up, in the Rest Phase, and for events."""

import random

from game.core.rules import Seat
from game.the_monolith.bots.card_worths import divination_worth, objective_worth
from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.bots.lines import start_at
from game.the_monolith.bots.skills import Skill
from game.the_monolith.bots.wishes import steps_to_the_monolith
from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.event_choices import PlaceEvent
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.play import legal_moves
from game.the_monolith.rules.scoring import FAVOR_FOR_A_TEMPLE
from game.the_monolith.rules.state import Decision, State
from game.the_monolith.rules.units import controls, occupied_spaces

_TASTE = 2.5
"""The most favor by which a bot prefers one shaman to another. They are about equally strong."""


def choose(view: State, decision: Decision, skill: Skill, rng: random.Random) -> Move:
    evaluator = Evaluator(view, decision.seat, skill)
    tastes = {offer.card: _TASTE * rng.random() for offer in view.shamans}

    def worth(move: Move) -> float:
        if move.verb in (Verb.CHOOSE, Verb.DRAFT):
            return tastes[move.card] - move.count
        return _worth(view, decision, move, evaluator, skill) + skill.noise * rng.random()

    moves = legal_moves(view)
    return next((move for move in moves if move.verb is Verb.SCORE), None) or max(moves, key=worth)


def _worth(view: State, decision: Decision, move: Move, evaluator: Evaluator, skill: Skill) -> float:
    seat = decision.seat
    match move:
        case Move(Verb.DISCARD):
            return -_card_worth(view, seat, move.card)
        case Move(Verb.GIVE, seat=int() as receiver):
            own = _card_worth(view, seat, move.card)
            return own if receiver == seat else -own - _card_worth(view, receiver, move.card)
        case Move(Verb.MARK, seat=int() as rival):
            return _enmity(view, seat, rival)
        case Move(Verb.PLACE) if isinstance(decision, PlaceEvent):
            return _placement_worth(view, decision, move, evaluator, skill)
    return evaluator.value(start_at(view, decision).then(move).state)


def _card_worth(view: State, seat: Seat, card: Card) -> float:
    return divination_worth(view, card) if card.deck is Deck.DIVINATION else objective_worth(view, seat, card, 1)


def _enmity(view: State, seat: Seat, rival: Seat) -> float:
    """Count the rival's units that the seat stands with. A shaman with few warriors counts most."""
    faction = view.factions[rival]
    units = sum(faction.living_units(space) for space in occupied_spaces(view, seat))
    return units + 3 / (1 + faction.warriors[faction.shaman_at] + steps_to_the_monolith(view.board)[faction.shaman_at])


def _placement_worth(view: State, decision: PlaceEvent, move: Move, evaluator: Evaluator, skill: Skill) -> float:
    seat, space = decision.seat, move.space
    own = view.factions[seat]
    enemies = [faction for faction in view.factions if faction is not own]
    match decision.card.effect:
        case CardEffect.MAKE_TUNNEL:
            is_home = space == view.board.stronghold(seat)
            return 3 * is_home + 0.1 * own.warriors[space] - 9 * view.board.spaces[space].is_tunnel
        case CardEffect.BAR_SHAMANS:
            return sum(enemy.dead[space] for enemy in enemies if enemy.shaman_at != space) - 2 * own.dead[space]
        case CardEffect.SHARE_CONTROL:
            return _shared_prize(view, space, skill) * (0.4 if controls(view, seat, space) else 1)
    after = start_at(view, decision).then(move).state
    # The evaluator knows only the events of the position that it was made for.
    return Evaluator(after, seat, skill).value(after)


def _shared_prize(view: State, space: SpaceId, skill: Skill) -> float:
    prizes = {
        SpaceKind.TEMPLE: FAVOR_FOR_A_TEMPLE,
        SpaceKind.MONOLITH: FAVOR_FOR_A_TEMPLE,
        SpaceKind.SCRIPTORIUM: skill.weights.scriptorium,
    }
    rewards = [event.card.favor for event in view.events_with(CardEffect.REWARD_CONTROL) if event.space == space]
    return prizes.get(view.board.spaces[space].kind, 0) + sum(rewards) / 2
