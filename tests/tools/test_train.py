"""The trainer learns, and repeats."""

import subprocess
import sys

import numpy as np
import pytest

from game.arena.bots.evaluation.networks import read_networks, trained_networks
from tools.train.fitting import Learner, fit_policy, fit_value, untrained
from tools.train.games import TURN_RECORD, played
from tools.train.targets import TRUST_IN_THE_FUTURE, returns

pytestmark = pytest.mark.slow


def test_the_same_command_gives_the_same_file(tmp_path):
    files = [tmp_path / "first.npz", tmp_path / "second.npz"]
    for file in files:
        subprocess.run([sys.executable, "-m", "tools.train", "--games", "2", "--file", file], check=True)
    assert files[0].read_bytes() == files[1].read_bytes()
    for made, shipped in zip(read_networks(files[0]), trained_networks(), strict=True):
        assert {name: one.shape for name, one in made.items()} == {name: one.shape for name, one in shipped.items()}


def test_fitting_lowers_both_losses():
    rng = np.random.default_rng(0)
    game = played(trained_networks(), "a test")
    for fit, weights, records in zip((fit_value, fit_policy), untrained(rng), game, strict=True):
        learner = Learner(weights)
        losses = [fit(learner, records, 0.01, rng)[1] for _ in range(40)]
        assert losses[-1] < 0.95 * losses[0]


def test_a_goal_takes_in_the_later_turns_but_neither_their_luck_nor_their_regret():
    turns = np.zeros(2, TURN_RECORD)
    turns["team"], turns["result"], turns["is_last"], turns["regret"] = [0, 1], [0, 1], [False, True], [0, 0.1]
    goals, surprises = returns(turns, chances=[0.5, 0.6], lucks=[-0.05, 0.25])
    assert goals == pytest.approx([1 - (0.6 + 0.1) - TRUST_IN_THE_FUTURE * (0.75 - 0.6) + 0.05, 0.75])
    assert surprises == pytest.approx([-0.2, 0.4])
