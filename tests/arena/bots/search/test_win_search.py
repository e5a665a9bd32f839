import pytest

from game.arena.bots.search.win_search import WinSearch
from game.arena.rules.notation import write_move
from game.core.bots.budget import Budget
from tests.support.games import position
from tools.finishing_rate import finds_the_win

pytestmark = pytest.mark.slow


def win(state, actions):
    moves = WinSearch(state, Budget(10**6)).win(state, actions)
    return moves and [write_move(move) for move in moves]


def test_master_finds_the_one_best_row_of_moves():
    """None stands for a position in which nothing harms the Banner."""
    assert {finds_the_win("master", seed) for seed in range(11, 18, 2)} - {None} == {True}


def test_a_win_may_need_two_actions_of_which_neither_harms_alone():
    state = position(
        ["empire move move battle-charge", "abyss"], "a1 1 banner, c5 2 banner, c2 1 pikeman", health=[20, 1]
    )
    assert win(state, 1) is None
    assert len(win(state, 2)) == 3


def test_a_win_that_the_enemy_can_dodge_is_none():
    tiles = "c1 1 banner, c3 2 banner, c2 1 golem, b1 1 crossbowman e"
    assert win(position(["guardians push battle", "abyss"], tiles, health=[20, 2]), 1) is None
    cornered = f"{tiles}, c4 2 spike, d3 2 spike"
    assert win(position(["guardians push battle", "abyss"], cornered, health=[20, 2]), 1)[0] == "play push c2 c3"
