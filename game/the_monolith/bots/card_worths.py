"""What a seat's cards are worth to it, in favor. No bot reads a card's rating."""

from game.core.rules import Seat
from game.the_monolith.bots.outlook import day_left, days_to_come
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.effects import CardEffect, Window
from game.the_monolith.rules.objectives import favor_for, progress
from game.the_monolith.rules.state import HAND_LIMIT, Phase, State

_FOR_A_DAY = {
    CardEffect.KILL_NEXT_TO_SHAMAN: 1.4,
    CardEffect.KILL_AGAIN: 1.0,
    CardEffect.KILL_ALONG_STRING: 4.4,
    CardEffect.KILL_ALONG_PATH: 1.7,
    CardEffect.REMOVE_ENEMY_DEAD: 1.7,
    CardEffect.DEPLOY_ANYWHERE: 5.0,
    CardEffect.DEPLOY_ON_DEAD: 2.0,
    CardEffect.MOVE_TO_BOAST: 0.5,
    CardEffect.BOAST_OVER_BLOOD: 2.3,
    CardEffect.MOVE_SHAMAN_FURTHER: 1.0,
    CardEffect.MOVE_ANOTHER_UNIT: 0.7,
    CardEffect.MOVE_ENEMY: 0.6,
    CardEffect.STEP_FOR_FREE: 1.0,
    CardEffect.WIN_AT_ONCE: 0.7,
    CardEffect.DROP_SPENT_HEARTS: 2.1,
    CardEffect.KILL_WITH_SACRIFICE: 1.1,
    CardEffect.REVIVE: 2.4,
    CardEffect.REWARD_SHAMAN_ON_BUILDING: 1.2,
}
"""For a card that burns, it is the worth of its one use."""
_SHARE_TO_BURN = 0.7
"""The share of its worth for which a card that burns is used."""
_HELD = 1.7
"""An objective that is kept for another Day. At the end it scores 1."""
_NEARLY = 0.4
"""The chance to gain the last thing that an objective lacks, with the whole Day left."""


def divination_worth(state: State, card: Card) -> float:
    worth = _FOR_A_DAY[card.effect] if card.effect else 0
    if card.burns:
        return worth * (_SHARE_TO_BURN if days_to_come(state) else 0.35 * day_left(state))
    return worth * (days_to_come(state) + day_left(state))


def hand_worth(state: State, cards: tuple[Card, ...]) -> float:
    """Add up the divinations that a seat would keep of these."""
    return sum(sorted([divination_worth(state, card) for card in cards])[-HAND_LIMIT:])


def objective_worth(state: State, seat: Seat, card: Card, time_left: float) -> float:
    """Give what an objective scores now, or else what keeping it brings, and a share of what it nearly scores."""
    held = _HELD if days_to_come(state) else 1
    if card.window is not Window.SCORE:
        return held
    if card.effect in (CardEffect.CONTROL_BUILDINGS_ALONE, CardEffect.DEFY_CONTROL):
        return max(held, held / 2 + 0.8 * favor_for(state, seat, card))
    lacking = max(1, card.amount) - progress(state, seat, card)
    gain = card.favor - held / 2
    if lacking <= 0:
        return held + gain * min(1, 1 - 0.3 * time_left - 0.15 * lacking)
    is_early = state.phase is not Phase.ACTION
    return held + gain * (0.3 + 0.7 * time_left) * (_NEARLY + 0.1 * is_early) ** lacking
