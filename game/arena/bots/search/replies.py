"""What the next seat could do about a turn, over the hands that it may draw."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from game.arena.bots.evaluation.evaluator import WIN, Evaluator, starts_battle, turn_odds_of, win_estimate
from game.arena.bots.evaluation.rollout_policy import decide_by_policy
from game.arena.bots.evaluation.static_eval import pointed_at
from game.arena.bots.search.planner import END, Line, Planner, actions_in, diverse_lines
from game.arena.rules.actions import apply_legal
from game.arena.rules.checks import why_illegal
from game.arena.rules.legal import plays_of
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, TileKind, team_of
from game.arena.rules.view import unseen_tiles
from game.core.bots.budget import Budget
from game.core.rules import Seat

_SHORTLIST = 2
_HANDS_PLANNED = 6


class Replies:
    """Tries the next enemy's best reply to a turn. All turns meet the same guessed hands, so luck is no factor."""

    def __init__(self, planner: Planner, hands: int, seed: float) -> None:
        self._planner = planner
        self._seed = seed
        view = planner.root.state
        self._guesses = {seat: _guesses(view, seat, hands, random.Random(seed + seat)) for seat in view.options.seats}
        self._found: dict[tuple[Move, ...], tuple[Planner, list[Line]] | None] = {}

    def estimate_after_replies(self, line: Line) -> float:
        """The win estimate of the team that plays a line, after the best reply of each guessed hand."""
        if line.moves not in self._found:
            self._found[line.moves] = self._replies_to(line)
        found = self._found[line.moves]
        return -fmean(win_estimate(reply.score) for reply in found[1]) if found else win_estimate(line.score)

    def gain_from_answers(self, line: Line, hands: int) -> float:
        """How much better a line that was tried looks, once our own answers to some of its replies are tried too."""
        if (found := self._found[line.moves]) is None:
            return 0
        planner, replies = found
        answers = Replies(planner, hands, self._seed)
        gains = dict[tuple[Move, ...], float]()
        for reply in replies[:hands]:
            if reply.moves not in gains:
                gains[reply.moves] = win_estimate(reply.score) - answers.estimate_after_replies(reply)
        return fmean(gains[reply.moves] for reply in replies[:hands])

    def estimate_after_full_replies(self, line: Line, width: int) -> float:
        """The win estimate of a line that was tried, once the likeliest hands have planned whole turns against it."""
        if (found := self._found[line.moves]) is None or (dealt := self._dealt(line)) is None:
            return win_estimate(line.score)
        state, foe, hands = dealt
        planned = dict[frozenset[tuple[TileKind, int]], float]()
        scores = []
        for hand, reply in zip(hands, found[1], strict=True):
            key = frozenset(Counter(hand).items())
            if key not in planned and len(planned) < _HANDS_PLANNED and reply.score < WIN / 2:
                state.hands[state.turn.seat] = hand
                planner = Planner(state, foe, self._planner.budget)
                planned[key] = planner.rescored(planner.beam(width)[0]).score
            scores.append(max(reply.score, planned.get(key, reply.score)))
        return -fmean(map(win_estimate, scores))

    def _replies_to(self, line: Line) -> tuple[Planner, list[Line]] | None:
        if (dealt := self._dealt(line)) is None:
            return None
        state, foe, hands = dealt
        answers = _Answers(state, foe, self._planner.budget)
        return answers.planner, [answers.best_with(hand) for hand in hands]

    def _dealt(self, line: Line) -> tuple[State, Evaluator, list[tuple[TileKind, ...]]] | None:
        """The turn that follows a line, if it is an enemy's, with that enemy's evaluator and guessed hands."""
        state = line.state.copy()
        evaluator = self._planner.evaluator
        if line.is_open:
            state.hands[evaluator.seat] = tuple(self._planner.worth_keeping(state.hands[evaluator.seat]))
            apply_legal(state, END)
            decide_by_policy(state, evaluator.static_eval)
        seat = state.turn.seat
        if state.actor is None or team_of(seat) == evaluator.team:
            return None
        secrets, draws = self._guesses[seat]
        foe = evaluator.for_another_turn(turn_odds_of(state))
        if state.monoliths:
            tiles = zip(state.monoliths[seat].hidden, secrets, strict=True)
            hidden = tuple(replace(t, kind=kind) if t and t.kind is FACE_DOWN else t for t, kind in tiles)
            state.monoliths[seat] = state.monoliths[seat]._replace(hidden=hidden)
        known = [kind for kind in state.hands[seat] if kind is not FACE_DOWN]
        return state, foe, [(*known, *draw[: len(state.hands[seat]) - len(known)]) for draw in draws]


def _guesses(view: State, seat: Seat, count: int, rng: random.Random) -> tuple[list[TileKind], list[list[TileKind]]]:
    """Two tiles that a seat may have hidden, and draws. These are dealt round, so that each tile has its share."""
    pool = list(unseen_tiles(view, seat).elements()) or [FACE_DOWN]
    champions = [kind for kind in pool if kind.initiatives] or [FACE_DOWN]
    draws: list[list[TileKind]] = []
    while len(draws) < count:
        pool.sort(key=lambda _: rng.random())
        draws += (pool[start:] + pool[:start] for start in range(0, max(1, len(pool) - 2), 3))
    return [champions[int(rng.random() * len(champions))] for _ in range(2)], draws[:count]


class _Answers:
    """Finds a hand's best reply. Each kind is tried alone once, and a hand combines the few best moves of its kinds."""

    def __init__(self, state: State, evaluator: Evaluator, budget: Budget) -> None:
        self._seat = state.turn.seat
        state.hands[self._seat] = ()
        state.turn = state.turn._replace(owes_discard=False, may_redraw=False, plays_left=min(2, state.turn.plays_left))
        self.planner = Planner(state, evaluator, budget)
        self._free = self._shortlist(self.planner.root, actions_in(state))
        self._alone: dict[TileKind, list[Line]] = {}
        self._pairs: dict[frozenset[TileKind], Line] = {}

    def best_with(self, hand: Sequence[TileKind]) -> Line:
        pairs: list[tuple[TileKind, ...]] = list(combinations(hand, 2)) or [tuple(hand)]
        return max(map(self._best_with_pair, pairs), key=_score)

    def _best_with_pair(self, pair: tuple[TileKind, ...]) -> Line:
        key = frozenset(pair) if len(set(pair)) == len(pair) else frozenset((*pair, FACE_DOWN))
        if key not in self._pairs:
            self._pairs[key] = self.planner.rescored(self._combine(pair))
        return self._pairs[key]

    def _combine(self, pair: tuple[TileKind, ...]) -> Line:
        """Take the best move of all that are listed, and go on for as long as one helps."""
        planner = self.planner
        lists = [*map(self._lines_of, pair), self._free]
        tried = [planner.root, *(line for lines in lists for line in lines)]
        battle = next((kind for kind in pair if starts_battle(kind)), None)
        aims = [_score] if battle is None else [_score, _if_battle]
        for aim in aims:
            # The Battle is kept for last.
            usable = lists[:]
            if aim is _if_battle and battle is not None:
                del usable[pair.index(battle)]
            line = planner.root
            for lines in sorted(filter(None, usable), key=lambda lines: -max(map(aim, lines))):
                line = max((line, *self._continued(line, lines)), key=aim)
                tried.append(line)
            if aim is _if_battle and battle is not None:
                tried += self._with(line, [Move(Verb.PLAY, (battle,))])
        return max(tried, key=_score)

    def _continued(self, line: Line, lines: list[Line]) -> list[Line]:
        return self._with(line, [other.moves[0] for other in lines]) if line.moves else lines

    def _with(self, line: Line, moves: Iterable[Move]) -> list[Line]:
        """The lines that these moves lead to, each with its tile put into the hand."""
        if not line.is_open:
            return []
        found = []
        for move in moves:
            state = line.state.copy()
            state.hands[self._seat] = move.kinds
            state.turn = state.turn._replace(drawn=len(move.kinds))
            if not why_illegal(state, move):
                apply_legal(state, move)
                found.append(self.planner.line(state, (*line.moves, move)))
        return found

    def _lines_of(self, kind: TileKind) -> list[Line]:
        if kind not in self._alone:
            state = self.planner.root.state.copy()
            state.hands[self._seat] = (kind,)
            moves = plays_of(state, kind)
            self._alone[kind] = self._shortlist(self.planner.root._replace(state=state), moves)
        return self._alone[kind]

    def _shortlist(self, root: Line, moves: list[Move]) -> list[Line]:
        lines = [self.planner.after(root, move) for move in with_best_facings(root.state, moves)]
        best = diverse_lines(sorted(lines, key=lambda line: -line.score), 2 * _SHORTLIST)[:_SHORTLIST]
        best_in_battle = max(lines, key=_if_battle, default=None)
        return (
            best if best_in_battle is None or any(line is best_in_battle for line in best) else [*best, best_in_battle]
        )


def _score(line: Line) -> float:
    return line.score


def _if_battle(line: Line) -> float:
    return line.if_battle


def with_best_facings(state: State, moves: Iterable[Move]) -> list[Move]:
    """Drop each move that acts on no more tiles than the same move with another facing."""
    teams = [sum(1 << cell for cell, tile in enumerate(state.board) if tile and tile.team == team) for team in (0, 1)]
    groups: dict[object, dict[int, Move]] = {}
    for move in moves:
        if move.facing is None:
            targets = 0
        else:
            tile = None if move.verb is Verb.PLACE else state.tile_at(move.cells[0])
            kind = tile.kind if tile else move.kinds[0]
            team = tile.team if tile else team_of(state.turn.seat)
            friendly = kind.gift is not None and not kind.gift.disarmament and not kind.is_banner
            targets = pointed_at(kind)[move.facing][move.cells[-1]] & teams[team if friendly else 1 - team]
        # An unfolding is tried in one order of its cells.
        cells = frozenset(move.cells) if move.verb is Verb.UNFOLD else move.cells
        groups.setdefault((move.verb, move.kinds, cells), {}).setdefault(targets, move)
    return [
        move
        for group in groups.values()
        for targets, move in group.items()
        if not any(other != targets and other & targets == targets for other in group)
    ]
