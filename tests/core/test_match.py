"""What the platform relies on in any game's `Rules`, and the `Match` that is built on them."""

import random
from dataclasses import fields

import pytest

from game.arena.backend import ARENA
from game.arena.rules.state import Mode
from game.core.match import Match
from game.core.rules import IllegalMoveError
from game.the_monolith.backend import THE_MONOLITH
from tests.support.games import random_start
from tests.support.monolith import monolith_start

STARTS = {
    "duel": (ARENA, lambda: random_start(Mode.DUEL, 1)),
    "teams": (ARENA, lambda: random_start(Mode.TEAMS, 2)),
    "monolith-3": (THE_MONOLITH, lambda: monolith_start(3, 1)),
    "monolith-4": (THE_MONOLITH, lambda: monolith_start(4, 2)),
}


@pytest.fixture(params=STARTS, scope="module")
def played(request):
    game, start = STARTS[request.param]
    match, rng = Match(game.rules, start()), random.Random(0)
    while match.actor is not None:
        assert match.submit(match.actor, [rng.choice(match.legal_moves())]) == 1
    return match


def test_the_written_moves_give_the_same_game(played):
    rules, state = played.rules, played.start.copy()
    for entry in played.history:
        assert state == entry.before and rules.winner(state) is None
        assert rules.apply(state, rules.read_move(state, rules.write_move(entry.move))) == entry.events
    assert state == played.history[-1].after and not rules.legal_moves(state)


def test_an_illegal_move_changes_nothing(played):
    rules, refused = played.rules, 0
    for entry, other in zip(played.history, reversed(played.moves), strict=True):
        if rules.why_illegal(entry.before, other):
            state = entry.before.copy()
            with pytest.raises(IllegalMoveError):
                rules.apply(state, other)
            assert state == entry.before
            refused += 1
    assert refused


def test_a_copy_has_every_field_and_shares_no_list(played):
    for entry in played.history:
        copy = entry.after.copy()
        for name in (part.name for part in fields(copy)):
            original = getattr(entry.after, name)
            assert getattr(copy, name) == original
            assert not isinstance(original, list | dict) or getattr(copy, name) is not original


def test_seeking_goes_back_and_forth_until_another_move_is_made(played):
    match = Match(played.rules, played.start, moves=played.moves)
    for position in (3, 0, 9, len(played.moves), 5):
        match.seek(position)
        assert match.events == [event for entry in played.history[:position] for event in entry.events]
        assert match.moves == played.moves[:position]
        assert match.view() == Match(played.rules, played.start, moves=match.moves).view()
    match.submit(match.actor, match.legal_moves()[:1])
    match.seek(20)
    assert len(match.moves) == 6


def test_no_undo_reaches_back_past_another_seats_turn(played):
    match = Match(played.rules, played.start, moves=played.moves)
    assert not match.can_undo_to(0)
    assert any(not played.rules.blocks_undo(entry.before, entry.events) for entry in played.history)


def test_a_copy_has_the_same_moves_and_goes_its_own_way(played):
    copy, moves = played.copy(), played.moves[:]
    assert (copy.moves, copy.events, copy.view()) == (moves, played.events, played.view())
    copy.seek(0)
    assert played.moves == moves and played.actor is None
