"""Judges one turn of the board game, by what its player could know."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from game.arena.bots.evaluation.evaluator import WIN, Evaluator, chance_of, score_of
from game.arena.bots.evaluation.networks import trained_networks
from game.arena.bots.review.forced_wins import judged_by_a_win, winning_rest
from game.arena.bots.review.played import LEAST_LOSS, SUREST, Judgement, PlayedTurn, Threat, is_same_turn
from game.arena.bots.search.candidates import TRUST_IN_REPLIES
from game.arena.bots.search.planner import Beam, Line, Planner, diverse
from game.arena.bots.search.replies import Replies
from game.arena.bots.search.turns import REDRAW, best_decision, moves_of, score_of_a_redraw
from game.arena.rules.actions import after_moves
from game.arena.rules.moves import Move
from game.arena.rules.notation import write_move
from game.arena.rules.state import State
from game.arena.rules.view import view_of
from game.core.bots.budget import Budget

CONFIDENCE = 1.0
"""Scores are scaled by this before they become chances. `tools/calibration.py` fits it."""
_SELECTION_BIAS = 0.25
"""The best of many uncertain scores is too high. So a better turn gives up half of its lead, and at most this."""
_TO_PROVE_A_WIN = 3000


class Effort(NamedTuple):
    """How closely a turn is looked at."""

    beam: Beam
    candidates: int = 0
    """How many other turns are tried against the enemy's replies."""
    hands: int = 0


ROUGH = Effort(Beam(3, 3, 2))
CLOSE = Effort(Beam(8, 8, 4), candidates=4, hands=15)
_LAST_REPLIES = Beam(4, 5, 4), 4
"""In the last round, a few hands plan whole turns against the played turn and the best other."""


def calibrated(score: float, confidence: float = CONFIDENCE) -> float:
    """Turn a score into a chance. Short of the game's end, nothing is certain."""
    if abs(score) > WIN / 2:
        return float(score > 0)
    return min(SUREST, max(1 - SUREST, chance_of(confidence * score)))


def judge(turn: PlayedTurn, effort: Effort) -> Judgement:
    """Judge a turn. A forced win is only noticed here if the search of the turn comes upon it."""
    view = view_of(turn.before, turn.seat)
    search = _Search(view, effort, turn.move_index)
    if turn.moves[0] == REDRAW:
        return _with_redraw(turn, search, effort)
    played = search.line_of(turn.moves)
    other = search.best_but(played)
    scores = [search.score(line, is_checked=True) for line in (played, other)]
    scores[1] -= min(_SELECTION_BIAS, max(0, scores[1] - scores[0]) / 2)
    after, other_chance = (min(SUREST, calibrated(score)) for score in scores)
    chance = other_chance if other_chance >= after + LEAST_LOSS else after
    threat, other_threat = search.threats(played, other)
    judgement = Judgement(
        move_index=turn.move_index,
        chance=chance,
        after=after,
        other=tuple(map(write_move, search.whole(other))),
        other_chance=other_chance,
        threat=threat,
        other_threat=other_threat,
        is_rough=not effort.candidates,
    )
    budget = Budget(_TO_PROVE_A_WIN)
    for moves, score in zip((turn.moves, search.whole(other)), scores, strict=True):
        if score > WIN / 2 and (win := winning_rest(view, moves, budget)) is not None:
            return judged_by_a_win(turn, judgement, win)
    return judgement


def _with_redraw(turn: PlayedTurn, search: "_Search", effort: Effort) -> Judgement:
    """A redraw is judged before its tiles are seen, and the rest of the turn after."""
    staying = search.best_but(None)
    stays = min(SUREST, calibrated(search.score(staying)))
    redraws = calibrated(score_of_a_redraw(search.view, trained_networks()))
    if len(turn.moves) == 1:
        rest = Judgement(turn.move_index, redraws, redraws, is_rough=not effort.candidates)
    else:
        rest = judge(PlayedTurn(turn.move_index, after_moves(turn.before, [REDRAW]), turn.moves[1:]), effort)
    if not rest.is_forced_win and stays - redraws > max(rest.loss, 2 * LEAST_LOSS):
        other = tuple(map(write_move, search.whole(staying)))
        return Judgement(turn.move_index, stays, redraws, other, stays, is_rough=rest.is_rough)
    redraw = write_move(REDRAW)
    return rest._replace(
        other=rest.other and (redraw, *rest.other), whole_win=rest.whole_win and (redraw, *rest.whole_win)
    )


class _Search:
    """The turns that a seat could have played."""

    def __init__(self, view: State, effort: Effort, seed: int) -> None:
        self.view = view
        self._effort = effort
        self._evaluator = Evaluator(view, view.turn.seat, trained_networks())
        self._planner = self._planner_at(view)
        self._replies = Replies(self._planner, effort.hands, seed)
        self._lines = self._planner.beam(effort.beam)

    def line_of(self, moves: tuple[Move, ...]) -> Line:
        """Rate some moves that were really made. An unfinished turn goes on as well as it can."""
        state = after_moves(self.view, moves)
        if is_same_turn(self.view, state):
            planner = self._planner_at(state)
            rest = planner.tried([(state, (), ())])[0] if state.decision else planner.beam(self._effort.beam)[0]
            return rest._replace(moves=moves + rest.moves)
        kept = state.hands[self._evaluator.seat]
        return Line(*self._evaluator.rate([(state, kept)])[0], state, moves, is_open=False, kept=kept)

    def best_but(self, played: Line | None) -> Line:
        """Find the best turn that leaves another board or another hand than the played one."""
        count = self._effort.candidates or 1
        lines = self._planner.with_best_hands(self._lines[:3] + diverse(self._lines, 2 * count))
        others = {line.moves: line for line in lines if played is None or self._result(line) != self._result(played)}
        ranked = sorted(others.values(), key=lambda line: -line.score)[:count]
        return max(ranked or lines, key=self.score)

    def score(self, line: Line, *, is_checked: bool = False) -> float:
        """A line's score, corrected by the enemy's replies."""
        if not self._effort.candidates or abs(line.score) > WIN / 2:
            return line.score
        if self.view.last_round and is_checked:
            return score_of(self._replies.chance_after_full_replies(line, *_LAST_REPLIES)) / 2 + self.score(line) / 2
        replied = self._replies.chance_after_replies(line)
        return score_of(TRUST_IN_REPLIES * replied + (1 - TRUST_IN_REPLIES) * chance_of(line.score))

    def threats(self, *lines: Line) -> tuple[Threat, Threat]:
        first, second = (self._replies.replies_to(line) if self._effort.candidates else [] for line in lines)
        return _threat(first, second), _threat(second, first)

    def whole(self, line: Line) -> list[Move]:
        """A line's moves with its discards, its end, and its decisions until another seat has one."""
        moves = moves_of(self.view, line)
        while (state := after_moves(self.view, moves)).decision and state.actor == self._evaluator.seat:
            moves.append(best_decision(state, self._planner_at(state)))
        return moves

    def _planner_at(self, state: State) -> Planner:
        return Planner(state, self._evaluator, Budget(sys.maxsize))

    def _result(self, line: Line) -> object:
        end = self._planner.ended(line.state)
        tiles = [tile and (tile.kind, tile.team, tile.facing % tile.kind.distinct_facings) for tile in end.board]
        return tiles, end.health, sorted(kind.id for kind in line.kept)


def _threat(replies: Sequence[Line], others: Sequence[Line]) -> Threat:
    if not replies:
        return Threat()
    gains = [
        chance_of(own.score) - chance_of(other.score) for own, other in zip(replies, others or replies, strict=True)
    ]
    answers: dict[Move, float] = {}
    for gain, reply in zip(gains, replies, strict=True):
        for move in reply.moves[:1]:
            answers[move] = answers.get(move, 0) + gain
    worst = max(answers, key=answers.__getitem__, default=None)
    answer = write_move(worst) if worst and answers[worst] > 0 else ""
    return Threat(sum(reply.score > WIN / 2 for reply in replies) / len(replies), answer)
