import random

import pytest

from game.arena.bots.simple import finish, think
from game.arena.rules.actions import apply
from game.arena.rules.legal import legal_moves
from game.arena.rules.state import Mode
from game.arena.rules.view import view_of
from tests.support.games import position, random_move, random_start


def bot_move(state, lots):
    return finish(think(view_of(state, state.actor), legal_moves(state), lots))


def against_random(mode, seed):
    """Whether the bot's team wins."""
    state, lots, team = random_start(mode, seed), random.Random(seed), seed % 2
    while state.actor is not None:
        apply(state, bot_move(state, lots) if state.actor % 2 == team else random_move(legal_moves(state), lots))
    return state.leader == team


@pytest.mark.parametrize("mode", Mode)
def test_it_beats_random_play(mode):
    assert sum(against_random(mode, seed) for seed in range(4)) == 4


def test_it_discards_aims_and_starts_the_battle_that_wins():
    state = position(["empire | move arquebusier battle-charge knight", "abyss"], stage="draw", health=[20, 1])
    lots = random.Random(0)
    while state.actor == 0:
        apply(state, bot_move(state, lots))
    assert (state.actor, state.leader) == (None, 0)


def test_it_starts_no_battle_that_it_would_lose():
    state = position(["empire battle-charge", "abyss"], "a2 2 mygalomorph e", health=[1, 20])
    apply(state, bot_move(state, random.Random(0)))
    assert (state.actor, state.health) == (1, [1, 20])
