"""What the next seat could do about a turn, over the hands that it may draw."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.arena.bots.evaluation.evaluator import WIN, Evaluator, chance_of, starts_battle
from game.arena.bots.search.planner import Beam, Line, Planner, score_of_line
from game.arena.bots.search.shortlist import Action, resource_of, shortlist
from game.arena.rules.checks import why_illegal
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, TileKind, team_of
from game.arena.rules.view import unseen_tiles
from game.core.bots.budget import Budget
from game.core.rules import Seat

Hand: TypeAlias = tuple[TileKind, ...]

_RATED = 3
"""The actions that are rated for each kind."""
_COMBINED = 2
"""The best of those are tried after other actions too."""
_MOST_ACTIONS = 4


class _Dealt(NamedTuple):
    """An enemy's turn as it begins, with its hand still empty."""

    state: State
    evaluator: Evaluator
    hands: list[Hand]


class Replies:
    """Tries the next enemy's best reply to a turn. All turns meet the same guessed hands, so luck is no factor."""

    def __init__(self, planner: Planner, hands: int, seed: float) -> None:
        self._planner = planner
        self._seed = seed
        self._hands = hands
        self._guesses: dict[Seat, tuple[list[TileKind], list[list[TileKind]]]] = {}
        self._evaluators: dict[Seat, Evaluator] = {}
        self._found: dict[tuple[Move, ...], tuple[Planner, list[Line]] | None] = {}

    def chance_after_replies(self, line: Line) -> float:
        """The chance of the team that plays a line, after the best reply of each guessed hand."""
        found = self._replies_to(line)
        return 1 - fmean(chance_of(reply.score) for reply in found[1]) if found else chance_of(line.score)

    def replies_to(self, line: Line) -> list[Line]:
        """Each guessed hand's best reply. There are none if the game is over, or an ally is next."""
        found = self._replies_to(line)
        return found[1] if found else []

    def gain_from_answers(self, line: Line, hands: int) -> float:
        """How much better a line looks, once our own answers to some of its replies are tried too."""
        if (found := self._replies_to(line)) is None:
            return 0
        planner, replies = found
        answers = Replies(planner, 2 * hands, self._seed)
        return fmean(chance_of(reply.score) - answers.chance_after_replies(reply) for reply in replies[:hands])

    def chance_after_full_replies(self, line: Line, beam: Beam, most_hands: int) -> float:
        """The chance of a line, once the likeliest hands have planned whole turns against it."""
        if (found := self._replies_to(line)) is None or (dealt := self._dealt(line)) is None:
            return chance_of(line.score)
        planned: dict[Hashable, float] = {}
        scores = []
        for hand, reply in zip(dealt.hands, found[1], strict=True):
            key = frozenset(Counter(hand).items())
            if key not in planned and len(planned) < most_hands and reply.score < WIN / 2:
                dealt.state.hands[dealt.evaluator.seat] = hand
                planned[key] = Planner(dealt.state, dealt.evaluator, self._planner.budget).beam(beam)[0].score
            scores.append(max(reply.score, planned.get(key, reply.score)))
        return 1 - fmean(map(chance_of, scores))

    def _replies_to(self, line: Line) -> tuple[Planner, list[Line]] | None:
        if line.moves not in self._found:
            dealt = self._dealt(line)
            self._found[line.moves] = dealt and _Answers(dealt, self._planner.budget).best_replies()
        return self._found[line.moves]

    def _dealt(self, line: Line) -> _Dealt | None:
        """The turn that follows a line, if it is an enemy's."""
        own = self._planner.evaluator
        state = self._planner.ended(line.state).copy()
        state.hands[own.seat] = line.kept
        seat = state.turn.seat
        if state.actor is None or team_of(seat) == own.team:
            return None
        if seat not in self._guesses:
            start = self._planner.start
            self._guesses[seat] = _guesses(start, seat, self._hands, random.Random(self._seed + seat))
            self._evaluators[seat] = Evaluator(start, seat, own.networks)
        secrets, draws = self._guesses[seat]
        if state.monoliths:
            tiles = zip(state.monoliths[seat].hidden, secrets, strict=True)
            hidden = tuple(replace(t, kind=kind) if t and t.kind is FACE_DOWN else t for t, kind in tiles)
            state.monoliths[seat] = state.monoliths[seat]._replace(hidden=hidden)
        known = [kind for kind in state.hands[seat] if kind is not FACE_DOWN]
        hands = [(*known, *draw[: len(state.hands[seat]) - len(known)]) for draw in draws]
        return _Dealt(state, self._evaluators[seat], hands)


def _guesses(view: State, seat: Seat, count: int, rng: random.Random) -> tuple[list[TileKind], list[list[TileKind]]]:
    """Two tiles that a seat may have hidden, and draws. These are dealt round, so that each tile has its share."""
    pool = list(unseen_tiles(view, seat).elements()) or [FACE_DOWN]
    champions = [kind for kind in pool if kind.initiatives] or [FACE_DOWN]
    draws: list[list[TileKind]] = []
    while len(draws) < count:
        pool.sort(key=lambda _: rng.random())
        draws += (pool[start:] + pool[:start] for start in range(0, max(1, len(pool) - 2), 3))
    return [champions[int(rng.random() * len(champions))] for _ in range(2)], draws[:count]


class _Attempt(NamedTuple):
    """One way in which a hand builds its reply, by adding the best action for as long as one helps."""

    number: int
    """Of the hand."""
    line: Line
    left: Hand
    battle: TileKind | None
    """The Battle that it works towards. It is not among the tiles that are left."""


class _Answers:
    """Finds each hand's best reply. Each kind is tried alone once, and a hand combines its kinds' best actions."""

    def __init__(self, dealt: _Dealt, budget: Budget) -> None:
        state = dealt.state.copy()
        self._seat = state.turn.seat
        self._hands = dealt.hands
        self._may_fight = not state.last_round
        plays = min(state.turn.plays_left, len(state.hands[self._seat]) - state.turn.owes_discard)
        state.hands[self._seat] = ()
        state.turn = state.turn._replace(owes_discard=False, may_redraw=False, plays_left=plays)
        self._planner = Planner(state, dealt.evaluator, budget)
        self._root = self._planner.root()
        self._lines: dict[tuple[Move, ...], Line | None] = {}
        kinds = tuple(
            kind for kind in dict.fromkeys(kind for hand in dealt.hands for kind in hand) if kind is not FACE_DOWN
        )
        fights = self._may_fight and any(map(starts_battle, kinds))
        actions = shortlist(self._holding(state, kinds), dealt.evaluator, _RATED, 1 if fights else 0)
        self._by_resource: dict[Hashable, list[Line]] = {}
        for line in filter(None, self._continued([(self._root, action) for action in actions])):
            self._by_resource.setdefault(resource_of(line.moves[0]), []).append(line)

    def best_replies(self) -> tuple[Planner, list[Line]]:
        best = [self._root for _ in self._hands]
        attempts = [attempt for number, hand in enumerate(self._hands) for attempt in self._attempts(number, hand)]
        finished = []
        for _ in range(_MOST_ACTIONS):
            options = [self._next_actions(attempt) for attempt in attempts]
            lines = iter(
                self._continued([(a.line, one) for a, own in zip(attempts, options, strict=True) for one in own])
            )
            going_on = []
            for attempt, own in zip(attempts, options, strict=True):
                found = [attempt.line, *filter(None, [next(lines) for _ in own])]
                best[attempt.number] = max(best[attempt.number], *found, key=score_of_line)
                chosen = max((line for line in found if line.is_open), key=_aim_of(attempt), default=attempt.line)
                if chosen is attempt.line:
                    finished.append(attempt)
                else:
                    used = chosen.moves[len(attempt.line.moves)].kinds
                    going_on.append(attempt._replace(line=chosen, left=_without(attempt.left, used)))
            attempts = going_on
        armed = [(attempt, attempt.battle) for attempt in finished + attempts if attempt.battle]
        fought = self._continued([(attempt.line, (Move(Verb.PLAY, (battle,)),)) for attempt, battle in armed])
        for (attempt, _battle), line in zip(armed, fought, strict=True):
            best[attempt.number] = max(best[attempt.number], line or self._root, key=score_of_line)
        return self._planner, best

    def _attempts(self, number: int, hand: Hand) -> Iterable[_Attempt]:
        """Unfolding bars most placing, so it is tried apart."""
        battle = next(filter(starts_battle, hand), None) if self._may_fight else None
        aims = [_Attempt(number, self._root, hand, None)]
        if battle is not None:
            aims.append(_Attempt(number, self._root, _without(hand, (battle,)), battle))
        for attempt in aims:
            yield attempt
            if unfoldings := self._by_resource.get(Verb.UNFOLD):
                yield attempt._replace(line=max(unfoldings, key=_aim_of(attempt)))

    def _next_actions(self, attempt: _Attempt) -> list[Action]:
        line = attempt.line
        if not line.is_open:
            return []
        may_play = line.state.turn.plays_left > (attempt.battle is not None)
        ways: list[Hashable] = [
            None,
            Verb.CHARGE,
            *(dict.fromkeys((kind,) for kind in attempt.left) if may_play else ()),
        ]
        actions = []
        for way in ways:
            alone = sorted(self._by_resource.get(way, ()), key=_aim_of(attempt), reverse=True)
            legal = (other.moves for other in alone if self._is_legal(line, other.moves[0]))
            actions += [action for action, _ in zip(legal, range(_COMBINED), strict=False)]
        return actions

    def _is_legal(self, line: Line, move: Move) -> bool:
        key = (*line.moves, move)
        if key not in self._lines and why_illegal(self._holding(line.state, move.kinds), move):
            self._lines[key] = None
        return self._lines.get(key, line) is not None

    def _continued(self, steps: Sequence[tuple[Line, Action]]) -> list[Line | None]:
        """The lines that these actions lead to, each with its tile put into the hand. None for one that is illegal."""
        new = {
            line.moves + action: (self._holding(line.state, action[0].kinds), line.moves, action)
            for line, action in steps
            if line.is_open and self._is_legal(line, action[0]) and line.moves + action not in self._lines
        }
        self._lines |= zip(new, self._planner.tried([*new.values()]), strict=True)
        return [self._lines.get(line.moves + action) for line, action in steps]

    def _holding(self, state: State, kinds: Hand) -> State:
        state = state.copy()
        state.hands[self._seat] = kinds
        state.turn = state.turn._replace(drawn=len(kinds))
        return state


def _aim_of(attempt: _Attempt) -> Callable[[Line], float]:
    return score_of_line if attempt.battle is None else _if_battle


def _if_battle(line: Line) -> float:
    return line.if_battle


def _without(hand: Hand, used: Hand) -> Hand:
    if not used:
        return hand
    index = hand.index(used[0])
    return hand[:index] + hand[index + 1 :]
