"""How good the end of a turn is for the team that took it: by what stands, and by what a Battle would leave."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.arena.bots.evaluation.net_inputs import net_inputs_of
from game.arena.bots.evaluation.rollout_policy import fought
from game.arena.bots.evaluation.static_eval import StaticEval
from game.arena.bots.evaluation.value_net import NetPosition, ValueNet
from game.arena.bots.evaluation.weights import Weights
from game.arena.rules.battle import attack, can_attack
from game.arena.rules.state import FULL_HAND, GamePhase, State
from game.arena.rules.tiles import FACE_DOWN, Effect, Kind, team_of
from game.arena.rules.view import drawn_ahead, unseen
from game.core.rules import Seat, Team

WIN = 30.0
_DRAWN_IN_A_TURN = 2.6
_MARGIN = 0.05


def prospect(score: float) -> float:
    """From -1, lost, to 1, won. Unlike scores, these can be averaged."""
    return score / math.sqrt(4 + score * score)


def score_of(hope: float) -> float:
    """The score that has this prospect."""
    return 2 * hope / math.sqrt(1 - hope * hope)


def starts_battle(kind: Kind) -> bool:
    return Effect.BATTLE in kind.effects


def likeness(state: State) -> Hashable:
    """All that a Battle depends on. It leaves out ids, which depend on the order of placing."""
    tiles = state.board[:]
    for monolith in state.monoliths:
        tiles += monolith.hidden
    looks = [t and (t.kind, t.seat, t.facing, t.wounds, t.poison, t.net, t.entrenched) for t in tiles]
    return *looks, *state.health, *[monolith.segments for monolith in state.monoliths]


class Outlook(NamedTuple):
    """What holds for every way of playing a turn."""

    seat: Seat
    rounds: float
    """Until the Final Battle."""
    moves_again: bool
    """Whether its team's next turn is this seat's."""
    own_odds: float
    """That this next turn could start a Battle."""
    foe_odds: float


def outlook_of(view: State) -> Outlook:
    order = view.options.order
    seat = view.turn.seat
    foe, friend = (order[(view.turn.slot + ahead) % len(order)] for ahead in (1, 2))
    rounds = 0 if view.last_round else (min(map(len, view.stacks)) / _DRAWN_IN_A_TURN + 0.5) * len(order) / 2
    own_odds = _odds_of_a_battle(view, friend, () if friend == seat else view.hands[friend])
    return Outlook(seat, rounds, friend == seat, own_odds, _odds_of_a_battle(view, foe, view.hands[foe]))


_appraiser_for = lru_cache(maxsize=4096)(StaticEval)


class _Findings(NamedTuple):
    now: float
    then: float
    """After a Battle."""
    full: float
    dealt: int
    taken: int


class Evaluator:
    """Scores the end of a turn for the team that took it."""

    def __init__(self, weights: Weights, outlook: Outlook, value_net: ValueNet | None = None) -> None:
        self.value_net = value_net
        self.weights = weights
        self._outlook = outlook
        self.seat = outlook.seat
        self.team = team_of(outlook.seat)
        self.appraiser = _appraiser_for(weights, outlook.rounds)
        # Nearly half of a search's positions come up again, and more of those that its Battles leave.
        self._memories: dict[tuple[StaticEval, Team], tuple[dict[Hashable, _Findings], dict[Hashable, float]]] = {}
        self._findings, self._aftermaths = self._memories.setdefault((self.appraiser, self.team), ({}, {}))

    def colleague(self, outlook: Outlook) -> "Evaluator":
        """For another turn of the same search, with all that was found so far."""
        other = Evaluator(self.weights, outlook, self.value_net)
        other._memories = self._memories
        other._findings, other._aftermaths = self._memories.setdefault((other.appraiser, other.team), ({}, {}))
        return other

    def rate(self, state: State) -> tuple[float, float]:
        """The score, without the hand, and a rough one for what a Battle would leave."""
        if state.game_phase is GamePhase.OVER:
            margin = state.health[self.team] - state.health[1 - self.team]
            score = _MARGIN * margin + (margin and math.copysign(WIN, margin))
            return score, score
        if (found := self._findings.get(key := likeness(state))) is None:
            found = self._findings[key] = self._find(state, fought(state, self.appraiser))
        return self._score(state, found), found.then

    def weigh(self, state: State, after: State) -> float:
        """The score, with a Battle that is already fought."""
        return self._score(state, self._find(state, after))

    def impression(self, state: State, score: float) -> NetPosition:
        """All that an instinct is told about a position with this score."""
        team = self.team
        outlook = self._outlook
        after = fought(state, self.appraiser)
        found = self._findings.get(likeness(state)) or self._find(state, after)
        amounts = {
            "always": 1,
            "score": prospect(score),
            "now": prospect(found.now),
            "then": prospect(found.then),
            "lead": prospect((state.health[team] - state.health[1 - team]) / 3),
            "lead after": prospect((after.health[team] - after.health[1 - team]) / 3),
            "dealt": min(2, found.dealt / 4),
            "taken": min(2, found.taken / 4),
            "full": found.full / 3,
            "lasting": self.appraiser.lasting,
            "lateness": self.appraiser.lateness,
            "own odds": max(outlook.own_odds, any(map(starts_battle, state.hands[self.seat]))),
            "foe odds": outlook.foe_odds,
            "threat": outlook.foe_odds * min(0, prospect(found.then) - prospect(found.now)),
        }
        return NetPosition(net_inputs_of(state, after, team), amounts)

    def _find(self, state: State, after: State) -> _Findings:
        team = self.team
        standing = self.appraiser.standing
        if (then := self._aftermaths.get(key := likeness(after))) is None:
            then = self._aftermaths[key] = standing(after, team) + self._siege(after)
        full = 3 / (1 + [*map(bool, state.board)].count(False))
        dealt = state.health[1 - team] - after.health[1 - team]
        taken = state.health[team] - after.health[team]
        return _Findings(standing(state, team), then, full, dealt, taken)

    def _score(self, state: State, found: _Findings) -> float:
        w = self.weights
        late = self.appraiser.lateness
        outlook = self._outlook
        now, then, full, dealt, taken = found
        if then > now:
            odds = (outlook.moves_again and any(map(starts_battle, state.hands[self.seat]))) or outlook.own_odds
            share = w.gain + w.gain_with_battle * odds + w.gain_when_full * full + w.gain_late * late
        else:
            share = w.loss + w.loss_with_battle * outlook.foe_odds + w.loss_when_full * full + w.loss_late * late
        return w.tempo + now + share * (then - now) + w.dealt * dealt - w.taken * taken

    def kept(self, kind: Kind) -> float:
        """What a tile in hand is worth more than a fresh draw."""
        w = self.weights
        if kind.is_order:
            return (w.kept_battle if starts_battle(kind) else w.kept_order) * self.appraiser.lasting
        return w.kept_tile * self.appraiser.worth(kind) * self.appraiser.lasting

    def holding(self, hand: Iterable[Kind]) -> float:
        """A second tile of a kind adds nothing."""
        return sum(map(self.kept, dict.fromkeys(hand)))

    def _siege(self, after: State) -> float:
        """The survivors that still reach a Banner will strike it again."""
        board = after.board
        score = 0.0
        able = [cell for cell, t in enumerate(board) if t and t.kind.initiatives and not t.kind.is_banner]
        step = attack(after, [cell for cell in able if can_attack(after, cell)]) if able else None
        for source, target, wounds, _, _ in step.strikes if step else ():
            if (victim := after.tile_at(target)).kind.is_banner:
                wounds *= len(after.tile_at(source).kind.initiatives) + after.auras.gifts[source].double_attack
                score += wounds * (-self.weights.foe_siege if victim.team == self.team else self.weights.own_siege)
        return score * self.appraiser.lasting


def _odds_of_a_battle(view: State, seat: Seat, hand: tuple[Kind, ...]) -> float:
    """That a seat holds a Battle in its next turn."""
    known = hand + drawn_ahead(view, seat)
    if view.last_round or any(map(starts_battle, known)):
        return 1
    pool = unseen(view, seat)
    battles = sum(count for kind, count in pool.items() if starts_battle(kind))
    draws = max(0, max(FULL_HAND, view.options.hand_limit) - len([kind for kind in known if kind is not FACE_DOWN]))
    return 1 - (1 - battles / max(1, pool.total())) ** draws
