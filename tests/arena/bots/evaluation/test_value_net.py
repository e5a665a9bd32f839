"""The master's network fits what it is shown, and its trainer learns."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from game.arena.bots.evaluation.evaluator import Evaluator, turn_odds_of, win_estimate
from game.arena.bots.evaluation.net_inputs import name_of, net_inputs_of
from game.arena.bots.evaluation.rollout_policy import after_battle
from game.arena.bots.evaluation.value_net import UNIT, VALUE_NET_FILE, ValueNet, trained_value_net
from game.arena.bots.evaluation.weights import tuned_weights
from game.arena.bots.search.planner import Planner
from game.arena.bots.setting_up import best_to_hide, hiding_moves
from game.arena.files.factions import built_in_factions
from game.arena.rules.state import GamePhase, Mode, Options
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from game.core.bots.budget import Budget
from tests.support.games import play, position, random_game
from tools import practice, train

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game():
    return practice.played("a test")


def test_the_shipped_value_net_knows_the_facts_of_a_game(game):
    """A sign that is renamed would silently count for nothing."""
    facts, rows = [fact for turn in game.turns for fact in turn.net_position.facts], trained_value_net().rows
    assert sum(fact in rows for fact in facts) > 0.99 * len(facts)
    assert set(game.turns[0].net_position.amounts) <= set(rows)


def test_training_lowers_the_error_and_its_file_rates_as_the_trainer_does(game):
    network = train.Network(game.turns, json.loads(VALUE_NET_FILE.read_text("utf-8")))
    assert network.win_estimates().tolist() == pytest.approx([turn.guess for turn in game.turns], abs=0.002)
    goals = np.full(len(game.turns), 0.5, np.float32)
    before = np.mean((network.win_estimates() - goals) ** 2)
    train.teach(network, goals)
    assert np.mean((network.win_estimates() - goals) ** 2) < 0.9 * before
    value_net = ValueNet(**json.loads(network.text({"empire knight": 0.5})))
    rated = [win_estimate(turn.score + value_net.correction(turn.net_position)) for turn in game.turns]
    assert rated == pytest.approx(network.win_estimates().tolist(), abs=0.002)
    assert value_net.hiding == {"empire knight": UNIT / 2}


def test_a_goal_takes_in_the_surprises_of_the_turns_that_follow(game):
    turns = [game.turns[0]._replace(guess=0, expected=0.2), game.turns[1]._replace(guess=0.5, expected=0.9)]
    assert train.goals_for(turns, trust=0.5) == pytest.approx([0.2 - 0.5 * 0.4, 0.9])


def test_the_trainer_credits_a_win_to_what_was_hidden_and_not_to_the_faction(game):
    def duel(hidden, winner):
        turn = game.turns[0]._replace(team=0, expected=1 - 2 * winner)
        return practice.Game([turn], ["strong", "weak"], [[hidden], ["plain"]], winner)

    worths = train.hiding_worths([duel("good", 0), duel("good", 0), duel("bad", 0), duel("bad", 1)] * 500)
    assert worths == pytest.approx({"good": 0.44, "bad": -0.44, "plain": 0}, abs=0.02)


@pytest.mark.parametrize("faction", built_in_factions().values(), ids=lambda faction: faction.id)
def test_the_value_net_hides_what_it_has_learnt_to_and_the_strongest_tiles_of_a_strange_faction(faction):
    view = view_of(new_game(Options(Mode.DUEL, (faction, faction), monoliths=True), 0), 0)
    moves, learnt = hiding_moves(view), trained_value_net().hiding
    by_thumb = best_to_hide(moves, Random(0))
    assert {name_of(kind) for move in moves for kind in move.kinds} <= set(learnt)
    assert best_to_hide(moves, Random(0), ValueNet({}, [], {})) == by_thumb
    rune = next(kind for kind in faction.kinds.values() if kind.id == "rune-regeneration")
    assert rune not in by_thumb.kinds
    assert rune in best_to_hide(moves, Random(0), ValueNet({}, [], learnt | {name_of(rune): UNIT})).kinds


def test_the_value_net_chooses_what_to_keep():
    view = view_of(position(["empire knight pikeman", "abyss"]), 0)
    rows = {"own holds empire knight": [-9 * UNIT, 0]}
    for value_net, kept in ((None, ["knight", "pikeman"]), (ValueNet(rows, [], {}), ["pikeman"])):
        planner = Planner(view, Evaluator(tuned_weights(), turn_odds_of(view), value_net), Budget(500))
        assert [kind.id for kind in planner.kept_after(planner.root)] == kept


def test_signs_count_the_stacks_alike_before_and_after_a_draw():
    state = position(["empire knight | move move net pikeman knight", "abyss | move battle battle wraith horror"])
    facts = [{*net_inputs_of(state, state, 0)}, {*net_inputs_of(play(state, "end"), state, 0)}]
    assert all("stacks 3 2" in these for these in facts)


def test_signs_tell_a_doomed_tile_from_the_side_that_moved():
    state = position(["empire", "abyss"], "c2 1 knight e, c3 2 rune-strength")
    after = after_battle(state, Evaluator(tuned_weights(), turn_odds_of(state)).static_eval)
    assert {"own stays empire knight", "foe falls abyss rune-strength"} <= set(net_inputs_of(state, after, 0))
    assert {"foe stays empire knight", "own falls abyss rune-strength"} <= set(net_inputs_of(state, after, 1))


def test_the_value_net_changes_which_turn_looks_best():
    view = view_of(position(["empire knight", "abyss"]), 0)
    rows = {"own holds empire knight": [9 * UNIT, 0]}
    planner = Planner(view, Evaluator(tuned_weights(), turn_odds_of(view), ValueNet(rows, [], {})), Budget(500))
    lines = planner.beam(1)
    assert lines[0].moves
    assert max(map(planner.rescored, lines), key=lambda line: line.score).moves == ()


def test_an_evaluator_that_remembers_rates_as_a_fresh_one_does():
    states = [
        state.copy() for state, _, _ in islice(random_game(Mode.DUEL, 1), 80) if state.game_phase is GamePhase.TURNS
    ]
    states = [state for state in states if state.decision is None]
    turn_odds = turn_odds_of(states[0])
    evaluator = Evaluator(tuned_weights(), turn_odds)
    for state in (*states, *(replace(state, health=[3, 9]) for state in states)):
        assert evaluator.rate(state) == Evaluator(tuned_weights(), turn_odds).rate(state)
