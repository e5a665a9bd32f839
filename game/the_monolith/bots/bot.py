"""Plans a bot's next moves from its seat's view."""

import random

from game.core.bots.budget import Budget
from game.the_monolith.bots.choices import choose
from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.bots.lines import finish, start_at
from game.the_monolith.bots.skills import SKILLS, Skill
from game.the_monolith.bots.turns import choose_answer, choose_order_or_action
from game.the_monolith.rules.action_phase import ChooseAction
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.order_phase import AnswerBids, ChooseOrder
from game.the_monolith.rules.play import legal_moves
from game.the_monolith.rules.state import State
from game.the_monolith.rules.window import OpenWindow


def plan(view: State, bot: str, seed: str, seconds: float | None = None) -> list[Move]:
    """Give the next moves of the seat that must act: at most one order or action, with its cards."""
    if bot == "random":
        return _by_lot(view, random.Random(seed))
    return plan_with(view, SKILLS[bot], seed, seconds)


def plan_with(view: State, skill: Skill, seed: str, seconds: float | None = None) -> list[Move]:
    rng = random.Random(seed)
    match decision := view.decision:
        case None:
            return []
        case ChooseOrder() | ChooseAction():
            moves = choose_order_or_action(view, decision, skill, rng, Budget(1, seconds))
        case AnswerBids():
            moves = choose_answer(view, decision, skill, rng)
        case OpenWindow():
            moves = finish(start_at(view, decision), Evaluator(view, decision.seat, skill), skill).line.moves
        case _:
            return [choose(view, decision, skill, rng)]
    # Only a plan's last move may reveal anything.
    reveals = [index for index, move in enumerate(moves) if move.verb is Verb.SCORE]
    return list(moves[: reveals[0] + 1] if reveals else moves)


def _by_lot(view: State, rng: random.Random) -> list[Move]:
    """Draw a verb and then one of its moves, or the many marches would crowd out all else. An objective is scored."""
    moves = legal_moves(view)
    verbs = list(dict.fromkeys(move.verb for move in moves))
    if not verbs:
        return []
    verb = Verb.SCORE if Verb.SCORE in verbs else verbs[int(rng.random() * len(verbs))]
    moves = [move for move in moves if move.verb is verb]
    return [moves[int(rng.random() * len(moves))]]
