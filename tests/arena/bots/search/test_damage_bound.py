"""The bound by which the search for a win skips Battles."""

import pytest

from game.arena.bots.search.damage_bound import banners_of, damage_bound, may_raise_the_bound
from game.arena.rules.actions import apply_legal
from game.arena.rules.forecast import forecast
from game.arena.rules.state import GamePhase, Mode
from game.arena.rules.tiles import team_of
from tests.support.games import random_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("mode", Mode)
def test_no_battle_passes_the_bound_and_no_other_action_raises_it(mode):
    tight = skipped = 0
    for seed in range(3):
        for state, moves, _ in random_game(mode, seed):
            if state.game_phase is not GamePhase.TURNS or state.decision:
                continue
            victims = 1 - team_of(state.turn.seat)
            bound, coming = damage_bound(state, victims), forecast(state, ticks=4)
            assert bound >= (coming.most if coming.is_exact else coming.least)[victims]
            tight += bound == coming.most[victims] > 0
            for move in moves[::11]:
                if move.cells and not may_raise_the_bound(state, move, banners_of(state, victims)):
                    apply_legal(after := state.copy(), move)
                    assert damage_bound(after, victims) <= bound
                    skipped += 1
    assert tight > 10 and skipped > 100
