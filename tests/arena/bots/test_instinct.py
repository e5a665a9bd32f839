"""The master's network fits what it is shown, and its trainer learns."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from game.arena.bots.budget import Budget
from game.arena.bots.habits import fought
from game.arena.bots.instinct import UNIT, Instinct, read_instinct, trained_instinct
from game.arena.bots.judge import Judge, outlook_of, prospect
from game.arena.bots.signs import signs_of
from game.arena.bots.turns import Planner
from game.arena.bots.weights import tuned_weights
from game.arena.rules.state import Mode, Stage
from game.arena.rules.view import view_of
from tests.support.games import position, random_game
from tools import train


@pytest.fixture(scope="module")
def turns():
    return train.turns_in(train.played("a test"))


def test_the_shipped_instinct_knows_the_signs_of_a_game(turns):
    """A sign that is renamed would silently count for nothing."""
    signs, rows = [sign for turn in turns for sign in turn.impression.signs], trained_instinct().rows
    assert sum(sign in rows for sign in signs) > 0.99 * len(signs)


def test_training_lowers_the_error_and_its_file_rates_as_the_trainer_does(turns, monkeypatch, tmp_path):
    monkeypatch.setattr(train, "RAREST_SIGN", 1)
    network, goals = train.Network(turns), np.full(len(turns), 0.5, np.float32)
    before = np.mean((network.prospects() - goals) ** 2)
    train.teach(network, lambda: goals)
    assert np.mean((network.prospects() - goals) ** 2) < 0.7 * before
    (path := tmp_path / "instinct.json").write_text(network.text())
    rated = [prospect(turn.score + read_instinct(path).correction(turn.impression)) for turn in turns]
    assert rated == pytest.approx(network.prospects().tolist(), abs=0.002)


def test_a_goal_takes_in_the_surprises_of_the_turns_that_follow(turns):
    last = [turns[0]._replace(result=None), turns[0]._replace(result=1)]
    guesses = np.array([0, 0.5], np.float32)
    assert train.goals_for(last, guesses).tolist() == pytest.approx([-0.5 - 0.5 * train.TRUST_IN_THE_FUTURE, 1])
    assert train.goals_for(last, guesses, [0.2, 0.5]).tolist() == pytest.approx([0.2, 0.5])


def test_signs_tell_a_doomed_tile_from_the_side_that_moved():
    state = position(["empire", "abyss"], "c2 1 knight e, c3 2 rune-strength")
    after = fought(state, Judge(tuned_weights(), outlook_of(state)).appraiser)
    assert {"own stays empire knight", "foe falls abyss rune-strength"} <= set(signs_of(state, after, 0))
    assert {"foe stays empire knight", "own falls abyss rune-strength"} <= set(signs_of(state, after, 1))


def test_an_instinct_changes_which_turn_looks_best():
    view = view_of(position(["empire knight", "abyss"]), 0)
    rows = {name: [0, 0] for name in trained_instinct().rows} | {"own holds empire knight": [9 * UNIT, 0]}
    planner = Planner(view, Judge(tuned_weights(), outlook_of(view), Instinct(rows, [])), Budget(500))
    lines = planner.beam(1)
    assert lines[0].moves
    assert max(map(planner.felt, lines), key=lambda line: line.score).moves == ()


def test_a_judge_that_remembers_rates_as_a_fresh_one_does():
    states = [state.copy() for state, _, _ in islice(random_game(Mode.DUEL, 1), 80) if state.stage is Stage.TURNS]
    states = [state for state in states if state.decision is None]
    outlook = outlook_of(states[0])
    judge = Judge(tuned_weights(), outlook)
    for state in (*states, *(replace(state, health=[3, 9]) for state in states)):
        assert judge.rate(state) == Judge(tuned_weights(), outlook).rate(state)
