"""The bots, and how each comes to its moves. All they are given is their seat's view."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from game.arena.bots.brawl_bot import next_move
from game.arena.bots.evaluation.evaluator import WIN, Evaluator, turn_odds_of
from game.arena.bots.evaluation.value_net import trained_value_net
from game.arena.bots.evaluation.weights import Weights, tuned_weights
from game.arena.bots.search.candidates import best_against_replies, best_last_turn, limit_facing_variants
from game.arena.bots.search.planner import END, Planner, battle_move, with_discard_deferred
from game.arena.bots.search.replies import Replies
from game.arena.bots.search.win_search import WinSearch
from game.arena.bots.setting_up import best_for_the_banner, best_to_hide, hiding_moves
from game.arena.rules.actions import apply_legal
from game.arena.rules.board import empty_cells
from game.arena.rules.checks import why_illegal
from game.arena.rules.hexes import Cell
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import TileKind, team_of
from game.core.bots.budget import Budget


@dataclass(frozen=True)
class SearchSettings:
    """How widely a bot of one difficulty searches."""

    positions: int
    """The most that it rates for one plan."""
    width: int
    """The width of its beam."""
    share_considered: float = 1
    """The share of a tile's cells that it tries."""
    candidates: int = 0
    """How many of its best turns it tries against the enemy's replies."""
    hands: int = 0
    """How many draws it imagines for those."""
    finalists: int = 0
    """For how many of them it also tries its own next turn."""
    win_search_positions: int = 0
    """Positions for trying every way to win at once."""
    rescored: int = 0
    """How many of its best turns the value net rates. It then rates the replies to them too."""
    endgame: int = 1
    """In the last round, which decides most games, it thinks so many times as widely."""
    weights: Weights | None = None


SEARCH_SETTINGS = {
    "easy": SearchSettings(positions=500, width=1, share_considered=0.1),
    "normal": SearchSettings(positions=2500, width=3),
    "hard": SearchSettings(positions=12000, width=8, candidates=16, hands=20),
    "master": SearchSettings(
        positions=40000,
        width=16,
        candidates=24,
        hands=26,
        finalists=4,
        win_search_positions=40000,
        rescored=320,
        endgame=4,
    ),
}
_BREADTHS = ("positions", "width", "candidates", "rescored")
_FEWEST_CELLS = 2
_FRESH_HAND = 0.45
"""What a turn with new tiles gains, about."""
_PLACED_AT_MOST = 3
_REACH = 14
"""The most damage that two actions are hoped to add to a Battle."""


def plan(view: State, bot: str, seed: str, seconds: float | None = None) -> list[Move]:
    """The next moves of the seat that must act: until its turn ends, it redraws or a decision opens."""
    rng = random.Random(seed)
    if view.options.brawl:
        return [next_move(view, bot, rng)]
    if bot == "random":
        moves = legal_moves(view) if view.game_phase is not GamePhase.HIDING else hiding_moves(view)
        return [moves[int(rng.random() * len(moves))]]
    return plan_with(view, SEARCH_SETTINGS[bot], rng, seconds)


def plan_with(view: State, search: SearchSettings, rng: random.Random, seconds: float | None = None) -> list[Move]:
    value_net = trained_value_net() if search.rescored else None
    if view.game_phase is GamePhase.HIDING:
        return [best_to_hide(hiding_moves(view), rng, value_net)]
    if view.game_phase is GamePhase.BANNERS:
        return [best_for_the_banner(view, legal_moves(view), rng)]
    is_decisive = view.last_round and search.endgame > 1
    if is_decisive:
        search = replace(search, **{name: getattr(search, name) * search.endgame for name in _BREADTHS})
    budget = Budget(search.positions, seconds)
    evaluator = Evaluator(search.weights or tuned_weights(), turn_odds_of(view), value_net)
    planner = Planner(view, evaluator, budget)
    finishes = search.win_search_positions and team_of(view.actor or 0) == evaluator.team
    if finishes and (winning := _winning_moves(view, Budget(search.win_search_positions, seconds and seconds / 2))):
        return (
            [winning[0]]
            if view.decision
            else _with_discards_and_end(view, winning, planner.worth_keeping(_left_by(view, winning)))
        )
    if view.decision is not None:
        return [_decision(view, planner)]
    lines = planner.beam(search.width, partial(_sampled_moves, search.share_considered, rng))
    best = lines[0]
    if view.turn.may_redraw and best.score < planner.root.score + _FRESH_HAND:
        return [Move(Verb.REDRAW)]
    if search.rescored and best.score < WIN / 2:
        lines = sorted(
            map(planner.rescored, limit_facing_variants(lines, search.rescored)), key=lambda line: -line.score
        )
        best = lines[0]
    if search.candidates and best.score < WIN / 2:
        replies = Replies(planner, search.hands, rng.random())
        if is_decisive:
            best = best_last_turn(lines, replies, search.candidates, budget)
        else:
            best = best_against_replies(lines, replies, search.candidates, search.finalists, budget)
    return _with_discards_and_end(view, best.moves, planner.kept_after(best))


def least_harmful(view: State, seed: str) -> Move:
    """Choose the move of a timeout: the next one towards ending the turn with the board as it is."""
    if view.game_phase is not GamePhase.TURNS or view.decision is not None:
        return plan(view, "normal", seed)[0]
    if not view.turn.owes_discard:
        return END
    hand = view.hands[view.turn.seat]
    evaluator = Evaluator(tuned_weights(), turn_odds_of(view))
    return Move(Verb.DISCARD, (min(hand, key=lambda kind: evaluator.kept(kind) / hand.count(kind)),))


def _sampled_moves(share_considered: float, rng: random.Random, moves: list[Move]) -> list[Move]:
    """Keep a random share of each tile's cells, with all their facings, as a beginner would."""
    if share_considered >= 1:
        return moves
    ways: dict[object, dict[tuple[Cell, ...], None]] = {}
    for move in moves:
        ways.setdefault((move.verb, move.kinds, move.effect), {})[move.cells] = None
    seen = {
        way: sorted(cells, key=lambda _: rng.random())[: max(_FEWEST_CELLS, round(share_considered * len(cells)))]
        for way, cells in ways.items()
    }
    return [move for move in moves if move.cells in seen[move.verb, move.kinds, move.effect]]


def _decision(view: State, planner: Planner) -> Move:
    assert view.decision is not None
    choose = max if team_of(view.decision.seat) == planner.evaluator.team else min
    start = planner.root._replace(state=view, moves=())
    return choose(view.decision.options, key=lambda option: planner.after(start, option).score)


def _winning_moves(view: State, budget: Budget) -> tuple[Move, ...] | None:
    """Search for a win in this turn, if a Battle can come and two actions could do enough."""
    state = with_discard_deferred(view)
    win_search = WinSearch(state, budget)
    room = empty_cells(state)
    may_fight = state.step or battle_move(state) or room <= _PLACED_AT_MOST or state.waiting == ()
    if not may_fight or (win_search.health_left(state) > _REACH and not state.last_round):
        return None
    return next(filter(None, (win_search.win(state, actions) for actions in (1, 2))), None)


def _left_by(view: State, line: tuple[Move, ...]) -> tuple[TileKind, ...]:
    played = Counter(kind for move in line for kind in move.kinds)
    return tuple((Counter(view.hands[view.turn.seat]) - played).elements())


def _with_discards_and_end(view: State, line: tuple[Move, ...], kept: list[TileKind]) -> list[Move]:
    """Complete a line with its discards and the end of the turn, as far as the seat can foresee."""
    seat = view.turn.seat
    unwanted = Counter[TileKind]() if view.turn.features_only else Counter(_left_by(view, line)) - Counter(kept)
    state = view.copy()
    planned = []
    for move in (*(Move(Verb.DISCARD, (kind,)) for kind in unwanted.elements()), *line, END):
        if state.actor != seat or state.turn.number != view.turn.number or state.step or why_illegal(state, move):
            break
        apply_legal(state, move)
        planned.append(move)
    return planned
