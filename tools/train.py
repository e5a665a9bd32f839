"""Trains the master's instinct by self-play: `python -m tools.train`.

The network first learns what the judge's score of each turn missed, as told by the turns that followed. Most of that is
the luck of the draw, so it then learns again from the replies of many hands, rated by what it has learnt so far.
"""

import argparse
import json
import multiprocessing
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.arena.bots.budget import Budget
from game.arena.bots.instinct import INSTINCT_FILE, LINEAR, UNIT, Impression, Instinct
from game.arena.bots.judge import Judge, Outlook
from game.arena.bots.replies import Replies
from game.arena.bots.turns import Line, Planner
from game.arena.bots.weights import tuned_weights
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, team_of
from tools.tune import turns_of_a_game

Numbers: TypeAlias = NDArray[np.float32]
Game: TypeAlias = tuple[list[tuple[Outlook, State]], State]

HANDS = 12
TRUST_IN_THE_FUTURE = 0.6
SUMS = LINEAR + 24
EPOCHS = 24
BATCH = 256
RATE = 1.5e-3
DECAY = 0.7
RAREST_SIGN = 50
HELD_OUT = 0.05


class Turn(NamedTuple):
    impression: Impression
    score: float
    result: int | None
    """For the team that took it, if the game ended before another turn did."""


def played(seed: str) -> Game:
    return turns_of_a_game(tuned_weights(), seed)


def before_the_draw(state: State) -> State:
    """A search does not know what the next seat draws."""
    state, turn = state.copy(), state.turn
    hand = state.hands[turn.seat]
    state.hands[turn.seat] = hand[: len(hand) - turn.drawn] + (FACE_DOWN,) * turn.drawn
    return state


def turns_in(game: Game) -> list[Turn]:
    (positions, end), turns = game, []
    for outlook, drawn in positions:
        state, judge = before_the_draw(drawn), Judge(tuned_weights(), outlook)
        score = judge.rate(state)[0] + sum(map(judge.kept, dict.fromkeys(state.hands[outlook.seat])))
        turns.append(Turn(judge.impression(state, score), score, None))
    result = 0 if end.leader is None else 1 if end.leader == team_of(positions[-1][0].seat) else -1
    return [*turns[:-1], turns[-1]._replace(result=result)]


def expected_in(network: str, game: Game) -> list[float]:
    """The prospect of each turn, after the best replies of guessed hands."""
    instinct, prospects = Instinct(**json.loads(network)), []
    for outlook, drawn in game[0]:
        state = before_the_draw(drawn)
        planner = Planner(state, Judge(tuned_weights(), outlook, instinct), Budget(sys.maxsize))
        prospects.append(Replies(planner, HANDS, 0.5).prospect_of(Line(0, 0, state, (), is_open=False)))
    return prospects


class Network:
    def __init__(self, turns: Sequence[Turn]) -> None:
        met = Counter(sign for turn in turns for sign in turn.impression.signs)
        signs, amounts = sorted(sign for sign in met if met[sign] >= RAREST_SIGN), [*turns[0].impression.amounts]
        self.names, self.turns, self.lots = [*amounts, *signs], turns, np.random.default_rng(0)
        column = {sign: n for n, sign in enumerate(signs)}
        self._signs = np.zeros((len(turns), len(signs)), np.uint8)
        for counts, turn in zip(self._signs, turns, strict=True):
            np.add.at(counts, [column[sign] for sign in turn.impression.signs if sign in column], 1)
        self._amounts = np.array([[*turn.impression.amounts.values()] for turn in turns], np.float32)
        self._lasting = self._amounts[:, amounts.index("lasting")]
        self._scores = np.array([turn.score for turn in turns], np.float32)
        self.rows = self.lots.normal(0, 0.01, (len(self.names), SUMS)).astype(np.float32)
        self.rows[: len(amounts)] *= 30
        self.rows[:, :LINEAR] = 0
        self.outputs = self.lots.normal(0, 0.02, SUMS - LINEAR).astype(np.float32)
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in (self.rows, self.outputs)]
        # Signs are many and each is rare, so they are held near 0 more firmly.
        self._decay = np.array([[DECAY * (n >= len(amounts))] for n in range(len(self.names))], np.float32)

    def _forward(self, batch: NDArray[np.intp]) -> tuple[Numbers, Numbers, Numbers]:
        inputs = np.hstack([self._amounts[batch], self._signs[batch]])
        sums = inputs @ self.rows
        bent = np.maximum(sums[:, LINEAR:], 0)
        return inputs, bent, self._scores[batch] + sums[:, 0] + sums[:, 1] * self._lasting[batch] + bent @ self.outputs

    def prospects(self) -> Numbers:
        batches = np.array_split(np.arange(len(self.turns)), 1 + len(self.turns) // 2048)
        return _prospect(np.concatenate([self._forward(batch)[2] for batch in batches]))

    def learn(self, batch: NDArray[np.intp], goals: Numbers, rate: float) -> None:
        """One step of AdamW on the squared error of the prospects."""
        inputs, bent, scores = self._forward(batch)
        errors = (_prospect(scores) - goals[batch]) * 4 / (4 + scores**2) ** 1.5
        slopes = np.column_stack([np.ones_like(errors), self._lasting[batch], (bent > 0) * self.outputs])
        gradients = inputs.T @ (errors[:, None] * slopes), errors @ bent
        self.rows *= 1 - rate * self._decay
        for part, gradient, (mean, square) in zip((self.rows, self.outputs), gradients, self._moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient**2 - square)
            part -= rate * mean / (np.sqrt(square) + 0.3)

    def text(self) -> str:
        def whole(values: Numbers) -> str:
            return json.dumps([round(float(value) * UNIT) for value in values], separators=(",", ":"))

        rows = ",\n".join(f'"{name}":{whole(row)}' for name, row in zip(self.names, self.rows, strict=True))
        return f'{{"outputs":{whole(self.outputs)},"rows":{{\n{rows}\n}}}}\n'


def _prospect(scores: Numbers) -> Numbers:
    return (scores / np.sqrt(4 + scores**2)).astype(np.float32)


def goals_for(turns: Sequence[Turn], prospects: Numbers, expected: Sequence[float] | None = None) -> Numbers:
    """What became of each turn, by TD(lambda). What was expected of a turn stands in for the reply that it met."""
    goals, guesses = [0.0] * len(turns), prospects.tolist()
    for n in reversed(range(len(turns))):
        if (result := turns[n].result) is not None:
            goals[n] = result if expected is None else expected[n]
        else:
            reply = -guesses[n + 1] if expected is None else expected[n]
            goals[n] = reply - TRUST_IN_THE_FUTURE * (goals[n + 1] - guesses[n + 1])
    return np.array(goals, np.float32)


def teach(network: Network, goals_now: Callable[[], Numbers]) -> None:
    known = round((1 - HELD_OUT) * len(network.turns))
    for epoch in range(EPOCHS):
        goals = goals_now()
        for batch in np.array_split(network.lots.permutation(known), 1 + known // BATCH):
            network.learn(batch, goals, RATE * (1 - epoch / EPOCHS))
    errors = (network.prospects() - goals_now()) ** 2
    print(f"squared error: {errors[:known].mean():.4f}, and {errors[known:].mean():.4f} on turns held out", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4800)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=INSTINCT_FILE, help="to overwrite")
    arguments = parser.parse_args()
    with multiprocessing.Pool() as pool:
        # No seed of `simulate` gives these games.
        games = pool.map(played, [f"instinct {arguments.seed} {number}" for number in range(arguments.games)], 10)
        turns = [turn for game in pool.imap(turns_in, games, 10) for turn in game]
        network = Network(turns)
        teach(network, lambda: goals_for(turns, network.prospects()))
        foreseen = pool.map(partial(expected_in, network.text()), games, 50)
    goals = goals_for(turns, network.prospects(), [prospect for game in foreseen for prospect in game])
    teach(network, lambda: goals)
    arguments.file.write_text(network.text(), "utf-8")


if __name__ == "__main__":
    main()
