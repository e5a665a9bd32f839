"""How good the end of a turn is for the team that took it: by what stands, and by what a Battle would leave."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.arena.bots.evaluation.net_inputs import net_inputs_of
from game.arena.bots.evaluation.rollout_policy import after_battle
from game.arena.bots.evaluation.static_eval import StaticEval
from game.arena.bots.evaluation.value_net import NetPosition, ValueNet
from game.arena.bots.evaluation.weights import Weights
from game.arena.rules.battle import attack, can_attack
from game.arena.rules.board import empty_cells
from game.arena.rules.state import FULL_HAND, GamePhase, State
from game.arena.rules.tiles import FACE_DOWN, OrderEffect, TileKind, team_of
from game.arena.rules.view import drawn_ahead, unseen_tiles
from game.core.rules import Seat, Team

WIN = 30.0
_DRAWN_IN_A_TURN = 2.6
_MARGIN = 0.05


def win_estimate(score: float) -> float:
    """Turn a score into a number from -1, lost, to 1, won. Unlike scores, these can be averaged."""
    return score / math.sqrt(4 + score * score)


def score_of(estimate: float) -> float:
    """The score that has this win estimate."""
    return 2 * estimate / math.sqrt(1 - estimate * estimate)


def starts_battle(kind: TileKind) -> bool:
    return OrderEffect.BATTLE in kind.effects


def cache_key_of(state: State) -> Hashable:
    """All that a Battle depends on. It leaves out ids, which depend on the order of placing."""
    tiles = state.board[:]
    for monolith in state.monoliths:
        tiles += monolith.hidden
    looks = [t and (t.kind, t.seat, t.facing, t.wounds, t.poison, t.net, t.entrenched) for t in tiles]
    return *looks, *state.health, *[monolith.segments for monolith in state.monoliths]


class TurnOdds(NamedTuple):
    """How near the next Battle and the end are. It holds for every way of playing one turn."""

    seat: Seat
    rounds: float
    """The rounds that are left until the Final Battle."""
    moves_again: bool
    """Whether its team's next turn is this seat's."""
    own_odds: float
    """That this next turn could start a Battle."""
    foe_odds: float


def turn_odds_of(view: State) -> TurnOdds:
    order = view.options.order
    seat = view.turn.seat
    foe, friend = (order[(view.turn.slot + ahead) % len(order)] for ahead in (1, 2))
    rounds = 0 if view.last_round else (min(map(len, view.stacks)) / _DRAWN_IN_A_TURN + 0.5) * len(order) / 2
    own_odds = _odds_of_a_battle(view, friend, () if friend == seat else view.hands[friend])
    foe_odds = _odds_of_a_battle(view, foe, view.hands[foe])
    return TurnOdds(seat=seat, rounds=rounds, moves_again=friend == seat, own_odds=own_odds, foe_odds=foe_odds)


_static_eval_for = lru_cache(maxsize=4096)(StaticEval)


class _BattleResult(NamedTuple):
    """What a Battle would do to a position."""

    now: float
    """The static value as it stands."""
    then: float
    """The static value after a Battle."""
    full: float
    dealt: int
    taken: int


class Evaluator:
    """Scores the end of a turn for the team that took it."""

    def __init__(self, weights: Weights, turn_odds: TurnOdds, value_net: ValueNet | None = None) -> None:
        self.value_net = value_net
        self.weights = weights
        self._turn_odds = turn_odds
        self.seat = turn_odds.seat
        self.team = team_of(turn_odds.seat)
        self.static_eval = _static_eval_for(weights, turn_odds.rounds)
        # Nearly half of a search's positions come up again, and more of those that its Battles leave.
        self._caches: dict[tuple[StaticEval, Team], tuple[dict[Hashable, _BattleResult], dict[Hashable, float]]] = {}
        self._battle_results, self._values_after_battle = self._caches.setdefault(
            (self.static_eval, self.team), ({}, {})
        )

    def for_another_turn(self, turn_odds: TurnOdds) -> "Evaluator":
        """Make an evaluator for another turn of the same search, which shares this one's caches."""
        other = Evaluator(self.weights, turn_odds, self.value_net)
        other._caches = self._caches
        other._battle_results, other._values_after_battle = self._caches.setdefault(
            (other.static_eval, other.team), ({}, {})
        )
        return other

    def rate(self, state: State) -> tuple[float, float]:
        """The score, without the hand, and a rough one for what a Battle would leave."""
        if state.game_phase is GamePhase.OVER:
            margin = state.health[self.team] - state.health[1 - self.team]
            score = _MARGIN * margin + math.copysign(WIN, margin) if margin else 0.0
            return score, score
        if (found := self._battle_results.get(key := cache_key_of(state))) is None:
            found = self._battle_results[key] = self._find(state, after_battle(state, self.static_eval))
        return self._score(state, found), found.then

    def weigh(self, state: State, after: State) -> float:
        """The score, with a Battle that is already fought."""
        return self._score(state, self._find(state, after))

    def net_position(self, state: State, score: float) -> NetPosition:
        """All that the value net is told about a position with this score."""
        team = self.team
        turn_odds = self._turn_odds
        after = after_battle(state, self.static_eval)
        found = self._battle_results.get(cache_key_of(state)) or self._find(state, after)
        amounts = {
            "always": 1,
            "score": win_estimate(score),
            "now": win_estimate(found.now),
            "then": win_estimate(found.then),
            "lead": win_estimate((state.health[team] - state.health[1 - team]) / 3),
            "lead after": win_estimate((after.health[team] - after.health[1 - team]) / 3),
            "dealt": min(2, found.dealt / 4),
            "taken": min(2, found.taken / 4),
            "full": found.full / 3,
            "lasting": self.static_eval.lasting,
            "lateness": self.static_eval.lateness,
            "own odds": 1 if any(map(starts_battle, state.hands[self.seat])) else turn_odds.own_odds,
            "foe odds": turn_odds.foe_odds,
            "threat": turn_odds.foe_odds * min(0, win_estimate(found.then) - win_estimate(found.now)),
        }
        return NetPosition(net_inputs_of(state, after, team), amounts)

    def _find(self, state: State, after: State) -> _BattleResult:
        team = self.team
        standing = self.static_eval.standing
        if (then := self._values_after_battle.get(key := cache_key_of(after))) is None:
            then = self._values_after_battle[key] = standing(after, team) + self._siege(after)
        full = 3 / (1 + empty_cells(state))
        dealt = state.health[1 - team] - after.health[1 - team]
        taken = state.health[team] - after.health[team]
        return _BattleResult(now=standing(state, team), then=then, full=full, dealt=dealt, taken=taken)

    def _score(self, state: State, found: _BattleResult) -> float:
        w = self.weights
        late = self.static_eval.lateness
        turn_odds = self._turn_odds
        now, then, full, dealt, taken = found
        if then > now:
            keeps_a_battle = turn_odds.moves_again and any(map(starts_battle, state.hands[self.seat]))
            odds = 1 if keeps_a_battle else turn_odds.own_odds
            share = w.gain + w.gain_with_battle * odds + w.gain_when_full * full + w.gain_late * late
        else:
            share = w.loss + w.loss_with_battle * turn_odds.foe_odds + w.loss_when_full * full + w.loss_late * late
        return w.tempo + now + share * (then - now) + w.dealt * dealt - w.taken * taken

    def kept(self, kind: TileKind) -> float:
        """What a tile in hand is worth more than a fresh draw."""
        w = self.weights
        if kind.is_order:
            return (w.kept_battle if starts_battle(kind) else w.kept_order) * self.static_eval.lasting
        return w.kept_tile * self.static_eval.worth(kind) * self.static_eval.lasting

    def holding(self, hand: Iterable[TileKind]) -> float:
        """A second tile of a kind adds nothing."""
        return sum(map(self.kept, dict.fromkeys(hand)))

    def _siege(self, after: State) -> float:
        """The survivors that still reach a Banner will strike it again."""
        board = after.board
        score = 0.0
        able = [cell for cell, t in enumerate(board) if t and t.kind.initiatives and not t.kind.is_banner]
        step = attack(after, [cell for cell in able if can_attack(after, cell)]) if able else None
        if step is None:
            return 0.0
        for source, target, wounds, _, _ in step.strikes:
            if (victim := after.tile_at(target)).kind.is_banner:
                wounds *= len(after.tile_at(source).kind.initiatives) + after.auras.gifts[source].double_attack
                score += wounds * (-self.weights.foe_siege if victim.team == self.team else self.weights.own_siege)
        return score * self.static_eval.lasting


def _odds_of_a_battle(view: State, seat: Seat, hand: tuple[TileKind, ...]) -> float:
    """That a seat holds a Battle in its next turn."""
    known = hand + drawn_ahead(view, seat)
    if view.last_round or any(map(starts_battle, known)):
        return 1
    pool = unseen_tiles(view, seat)
    battles = sum(count for kind, count in pool.items() if starts_battle(kind))
    draws = max(0, max(FULL_HAND, view.options.hand_limit) - len([kind for kind in known if kind is not FACE_DOWN]))
    return 1 - (1 - battles / max(1, pool.total())) ** draws
