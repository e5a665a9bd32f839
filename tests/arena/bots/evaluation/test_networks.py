"""What the networks are shown of a position, and what they make of it."""

import sys
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from game.arena.bots.evaluation.evaluator import WIN, Evaluator, chance_of
from game.arena.bots.evaluation.kind_table import HOLDS, LINKS, MELEE, SHOTS, kind_table
from game.arena.bots.evaluation.networks import read_networks, trained_networks, write_networks
from game.arena.bots.search.planner import Planner
from game.arena.bots.search.shortlist import shortlist
from game.arena.rules.auras import auras_of
from game.arena.rules.forecast import forecast
from game.arena.rules.hexes import CELLS, COORDINATES, DIRECTIONS
from game.arena.rules.state import GamePhase, Mode
from game.arena.rules.view import view_of
from game.core.bots.budget import Budget
from tests.support.games import play, position, random_game


def views(mode, seed):
    states = (state for state, _, _ in islice(random_game(mode, seed), 90))
    return [view_of(state, 0) for state in states if state.game_phase is GamePhase.TURNS and not state.decision]


def scores(view, *states):
    return [one.score for one in Evaluator(view, 0, trained_networks()).rate([(state, ()) for state in states])]


def score_after_the_turn(state):
    view = view_of(state, 0)
    return Planner(view, Evaluator(view, 0, trained_networks()), Budget(sys.maxsize)).root().score


def turned(view):
    """The same position, a sixth of a turn clockwise."""
    to = [COORDINATES.index(((x - 3 * y) // 2, (x + y) // 2)) for x, y in COORDINATES]
    state = view.copy()
    for cell, tile in enumerate(view.board):
        state.board[to[cell]] = tile and tile.turned((tile.facing + 1) % 6)
    state.monoliths = [one._replace(segments=tuple(to[cell] for cell in one.segments)) for one in view.monoliths]
    state.auras = auras_of(state.board)
    return state


def test_the_table_of_reach_is_that_of_the_rules():
    table = kind_table()
    for kind, number in table.numbers.items():
        for facing in DIRECTIONS:
            for cell in CELLS:
                reach, rows = kind.reach[facing][cell], table.reach[number, facing, cell]
                struck, shot, held, linked = ({*np.flatnonzero(rows[row])} for row in (MELEE, SHOTS, HOLDS, LINKS))
                assert {(target, rows[MELEE, target]) for target in struck} == {*reach.blows}
                assert shot == {target for one in reach.shots for target in one.line}
                assert held | linked == {*reach.nets, *reach.bolts, *reach.links}


def test_a_board_that_is_turned_has_the_same_score():
    # Equal choices in a Battle go by the order of the cells, so Assassins and Regeneration may differ.
    pairs = [scores(view, view, turned(view)) for view in views(Mode.DUEL, 1)]
    assert sum(abs(first - second) < 1e-4 for first, second in pairs) > 0.9 * len(pairs) > 20


@pytest.mark.parametrize("mode", Mode)
def test_a_score_depends_neither_on_the_batch_nor_on_the_cache(mode):
    states = views(mode, 2)
    states += [replace(state, health=[3, 9]) for state in states]
    assert scores(states[0], *states) == pytest.approx([scores(states[0], state)[0] for state in states], abs=1e-4)


def test_more_health_and_more_tiles_are_better():
    seats = ["empire", "abyss"]
    by_health = [score_after_the_turn(position(seats, health=[health, 14])) for health in (6, 10, 14, 18)]
    assert by_health == sorted(by_health)
    assert chance_of(by_health[-1]) - chance_of(by_health[0]) > 0.2
    assert score_after_the_turn(position(seats, "d2 1 knight sw")) > score_after_the_turn(position(seats)) + 0.1


def test_poison_on_a_banner_counts_for_more_than_one_wound():
    def with_banner(marks, health):
        return score_after_the_turn(position(["abyss", "empire"], f"e1 2 banner {marks}", health=[20, health]))

    assert with_banner("p1", 20) > with_banner("", 18)


def test_a_game_that_is_over_is_scored_by_its_result():
    won = play(position(["empire battle-charge", "abyss"], "d1 1 knight se", health=[20, 2]), "play battle-charge")
    assert scores(won, won)[0] > WIN


def test_the_policy_network_shortlists_the_blow_that_matters():
    view = view_of(position(["empire dragon-rider", "abyss"], "c3 2 banner", health=[20, 3]), 0)
    listed = [move for (move,) in shortlist(view, Evaluator(view, 0, trained_networks()), 1, 1)]
    assert len(listed) <= 2
    assert any(forecast(view, move).must_fall(1) for move in listed)


def test_the_file_keeps_the_networks(tmp_path):
    write_networks(tmp_path / "copy.npz", trained_networks())
    for copy, original in zip(read_networks(tmp_path / "copy.npz"), trained_networks(), strict=True):
        assert copy.keys() == original.keys()
        assert all(np.array_equal(copy[name], original[name]) for name in original)
