"""Tunes the bots' weights by self-play.

Each generation plays games with the present weights. The score of every turn is then fitted, by a Gauss-Newton step,
to what became of it: the scores of the turns that followed, and in the end the result.
"""

import argparse
import multiprocessing
import random
from dataclasses import asdict, astuple, dataclass
from functools import lru_cache, partial
from pathlib import Path

import tomli_w

from game.arena.bots.bot import SearchSettings, plan_with
from game.arena.bots.evaluation.evaluator import Evaluator, TurnOdds, turn_odds_of, win_estimate
from game.arena.bots.evaluation.rollout_policy import after_battle
from game.arena.bots.evaluation.weights import WEIGHTS_FILE, Weights, read_weights
from game.arena.bots.selfplay import play_and_yield_plans
from game.arena.files.factions import built_in_factions
from game.arena.rules.moves import Move
from game.arena.rules.state import GamePhase, Mode, Options, State, seat_count
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of

HEADING = "# The bots' weights. tools/tune.py writes them, and game/arena/bots/evaluation/weights.py explains each.\n"
TRUST_IN_THE_FUTURE = 0.75
"""The lambda of TD(lambda)."""
MEMORY = 0.7
"""How much of the earlier generations' evidence is kept."""
DAMPING = 2.0
NUDGE = 1e-4
GAMES_IN_A_BATCH = 10


@dataclass
class Evidence:
    """The normal equations."""

    rows: list[list[float]]
    sums: list[float]

    def add(self, other: "Evidence", kept: float = 1) -> None:
        pairs = zip(self.rows, other.rows, strict=True)
        self.rows = [[kept * a + b for a, b in zip(mine, theirs, strict=True)] for mine, theirs in pairs]
        self.sums = [kept * a + b for a, b in zip(self.sums, other.sums, strict=True)]


def no_evidence(size: int) -> Evidence:
    return Evidence([[0.0] * size for _ in range(size)], [0.0] * size)


def turns_of_a_game(weights: Weights, seed: str) -> tuple[list[tuple[TurnOdds, State]], State]:
    """Each turn's odds with the position that it left, and the end."""
    rng = random.Random(seed)
    mode = Mode.TEAMS if rng.random() < 0.15 else Mode.DUEL
    factions = tuple(rng.choices(list(built_in_factions().values()), k=seat_count(mode)))
    state = new_game(Options(mode, factions, monoliths=rng.random() < 0.7), rng.getrandbits(32))

    def plan_function(view: State, seed: str) -> list[Move]:
        # Overlooking some moves shows the fit what poor turns lead to.
        return plan_with(
            view, SearchSettings(2500, width=2, share_considered=0.75, weights=weights), random.Random(seed)
        )

    turns = []
    number = 0
    turn_odds = None
    for _ in play_and_yield_plans(state, (plan_function, plan_function), seed):
        if state.game_phase is GamePhase.TURNS and state.turn.number != number:
            if turn_odds is not None:
                turns.append((turn_odds, view_of(state, turn_odds.seat)))
            number = state.turn.number
            turn_odds = turn_odds_of(view_of(state, state.turn.seat))
    return turns, state


def rated(weights: Weights, turn_odds: TurnOdds, state: State, after: State) -> float:
    evaluator = Evaluator(weights, turn_odds)
    return win_estimate(evaluator.weigh(state, after) + evaluator.holding(state.hands[turn_odds.seat]))


@lru_cache(maxsize=1)
def nudged(values: tuple[float, ...]) -> tuple[Weights, list[Weights]]:
    each = [
        Weights(*(value + (NUDGE if n == which else 0) for n, value in enumerate(values)))
        for which in range(len(values))
    ]
    return Weights(*values), each


def gather(values: tuple[float, ...], batch: str) -> Evidence:
    weights, others = nudged(values)
    evidence = no_evidence(len(values))
    for game in range(GAMES_IN_A_BATCH):
        turns, end = turns_of_a_game(weights, f"{batch} {game}")
        future = 0.0 if end.leader is None else 1.0 - 2 * end.leader
        for turn_odds, state in reversed(turns):
            evaluator = Evaluator(weights, turn_odds)
            after = after_battle(state, evaluator.static_eval)
            sign = 1 - 2 * evaluator.team
            guess = rated(weights, turn_odds, state, after)
            slopes = [(rated(other, turn_odds, state, after) - guess) / NUDGE for other in others]
            goal = sign * future - guess + sum(slope * value for slope, value in zip(slopes, values, strict=True))
            for n, slope in enumerate(slopes):
                evidence.sums[n] += slope * goal
                row = evidence.rows[n]
                for m, other_slope in enumerate(slopes):
                    row[m] += slope * other_slope
            future = TRUST_IN_THE_FUTURE * future + (1 - TRUST_IN_THE_FUTURE) * sign * guess
    return evidence


def fitted(evidence: Evidence, values: tuple[float, ...]) -> tuple[float, ...]:
    """By Gauss-Seidel sweeps. A weight that the games say little about stays near its value."""
    new = list(values)
    for _ in range(500):
        for n, row in enumerate(evidence.rows):
            hold = DAMPING / (0.05 + abs(values[n])) ** 2
            rest = sum(a * b for a, b in zip(row, new, strict=True)) - row[n] * new[n]
            new[n] = (evidence.sums[n] - rest + hold * values[n]) / (row[n] + hold)
    return tuple(round(value, 4) for value in new)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--games", type=int, default=500, help="in each generation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=WEIGHTS_FILE, help="the weights to start from, and to overwrite")
    arguments = parser.parse_args()
    values = astuple(read_weights(arguments.file))
    evidence = no_evidence(len(values))
    with multiprocessing.Pool() as pool:
        for generation in range(arguments.generations):
            # No seed of `simulate` gives these games, so the ladder is measured on others.
            batches = [
                f"tune {arguments.seed} {generation} {n}" for n in range(-(-arguments.games // GAMES_IN_A_BATCH))
            ]
            for number, found in enumerate(pool.imap(partial(gather, values), batches)):
                evidence.add(found, kept=1 if number else MEMORY)
            values = fitted(evidence, values)
            arguments.file.write_text(HEADING + tomli_w.dumps(asdict(Weights(*values))), "utf-8")
            print(f"generation {generation + 1} of {arguments.generations} written to {arguments.file}", flush=True)


if __name__ == "__main__":
    main()
