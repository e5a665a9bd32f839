"""Self-play games for the master's value net to learn from. They need no numpy, so PyPy can play them."""

import random
import sys
from collections import Counter
from typing import NamedTuple

from game.arena.bots.bot import SearchSettings, plan_with
from game.arena.bots.evaluation.evaluator import Evaluator, TurnOdds, turn_odds_of, win_estimate
from game.arena.bots.evaluation.net_inputs import name_of
from game.arena.bots.evaluation.value_net import NetPosition, trained_value_net
from game.arena.bots.evaluation.weights import tuned_weights
from game.arena.bots.search.planner import Line, Planner
from game.arena.bots.search.replies import Replies
from game.arena.bots.selfplay import play_and_yield_plans
from game.arena.bots.setting_up import hiding_moves
from game.arena.files.factions import built_in_factions
from game.arena.rules.actions import apply_legal
from game.arena.rules.checks import why_illegal
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, Mode, Options, State, seat_count
from game.arena.rules.tiles import FACE_DOWN, team_of
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from game.core.bots.budget import Budget
from game.core.rules import Team

SEARCH = SearchSettings(2500, width=2, share_considered=0.8, rescored=20)
HANDS = 12
WITH_TEAMS = 0.08
WITH_MONOLITHS = 0.94
ODD_BANNERS = 0.2
ODD_DISCARDS = 0.12


class Turn(NamedTuple):
    team: Team
    net_position: NetPosition
    score: float
    """The evaluator's."""
    guess: float
    """The win estimate that the value net gave it."""
    expected: float
    """The win estimate after the best replies of guessed hands."""


class Game(NamedTuple):
    turns: list[Turn]
    factions: list[str]
    hidden: list[list[str]]
    """By seat, what it hid before the first turn."""
    winner: Team | None


def played(seed: str) -> Game:
    rng = random.Random(seed)
    mode = Mode.TEAMS if rng.random() < WITH_TEAMS else Mode.DUEL
    factions = tuple(rng.choices(list(built_in_factions().values()), k=seat_count(mode)))
    state = new_game(Options(mode, factions, monoliths=rng.random() < WITH_MONOLITHS), rng.getrandbits(32))
    turns = []
    hidden = [list[str]() for _ in factions]
    number = 0
    turn_odds = None
    for moves in play_and_yield_plans(state, (_exploring, _exploring), seed):
        if state.game_phase is GamePhase.HIDING:
            hidden[state.turn.seat] = [*map(name_of, moves[0].kinds)]
        elif state.game_phase is GamePhase.TURNS and state.turn.number != number:
            if turn_odds is not None:
                turns.append(_turn_that_left(state, turn_odds, rng.random()))
            number = state.turn.number
            turn_odds = turn_odds_of(view_of(state, state.turn.seat))
    return Game(turns, [faction.id for faction in factions], hidden, state.leader)


def _exploring(view: State, seed: str) -> list[Move]:
    """Only choices that a bot would not make show what they are worth."""
    rng = random.Random(seed)
    roll = rng.random()
    if view.game_phase is GamePhase.HIDING:
        return [rng.choice(hiding_moves(view))]
    if view.game_phase is GamePhase.BANNERS and roll < ODD_BANNERS:
        return [rng.choice(legal_moves(view))]
    moves = plan_with(view, SEARCH, rng)
    if roll < ODD_DISCARDS and view.turn.owes_discard and view.decision is None and moves[0].verb is not Verb.REDRAW:
        left = Counter(view.hands[view.turn.seat]) - Counter(kind for move in moves for kind in move.kinds)
        if left and _are_legal(view, more := [Move(Verb.DISCARD, (rng.choice([*left]),)), *moves]):
            return more
    return moves


def _are_legal(view: State, moves: list[Move]) -> bool:
    state = view.copy()
    for move in moves:
        if why_illegal(state, move):
            return False
        apply_legal(state, move)
    return True


def _turn_that_left(state: State, turn_odds: TurnOdds, seed: float) -> Turn:
    """As a search meets it: before the next draw, and with both Monoliths filled, since it guesses the enemy's."""
    seen = view_of(state, turn_odds.seat)
    turn = state.turn
    value_net = trained_value_net()
    hand = seen.hands[turn.seat]
    seen.monoliths = state.monoliths[:]
    seen.hands[turn.seat] = hand[: len(hand) - turn.drawn] + (FACE_DOWN,) * turn.drawn
    evaluator = Evaluator(tuned_weights(), turn_odds, value_net)
    score = evaluator.rate(seen)[0] + evaluator.holding(seen.hands[turn_odds.seat])
    net_position = evaluator.net_position(seen, score)
    replies = Replies(Planner(seen, evaluator, Budget(sys.maxsize)), HANDS, seed)
    expected = replies.estimate_after_replies(Line(0, 0, seen, (), is_open=False))
    return Turn(
        team=team_of(turn_odds.seat),
        net_position=net_position,
        score=score,
        guess=win_estimate(score + value_net.correction(net_position)),
        expected=expected,
    )
