"""The warning before a Battle that may lose the game."""

import pytest

from game.arena.play.selection.warnings import warning_for
from game.arena.rules.actions import apply_legal
from game.arena.rules.forecast import forecast
from game.arena.rules.moves import Move, Verb
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from tests.arena.rules.test_ending import ALL_BUT_C3, FILL
from tests.support.choices import full_of_choices, three_assassins
from tests.support.games import move_in, position


def warning(state, *texts, **options):
    return warning_for(state, [move_in(state, text) for text in texts], with_forecast=False, **options) or ""


def test_it_comes_however_many_choices_are_open():
    assert warning(three_assassins(), "play battle").startswith("You could lose")


def test_it_does_not_come_when_the_banner_cannot_fall():
    state = three_assassins(health=20)
    assert warning(state, "play battle") == warning(state, "play battle", shown=forecast(state)) == ""


@pytest.mark.parametrize(("health", "words"), [([6, 7], "You would lose"), ([7, 6], "")])
def test_it_comes_before_a_battle_that_changes_nothing_and_so_ends_the_game(health, words):
    state = position(["empire rune-charge", "harbingers"], ALL_BUT_C3, health=health)
    assert warning(state, FILL)[:14] == words


def test_it_comes_when_only_a_later_battle_on_the_full_board_fells_the_banner():
    state = position(["empire rune-charge", "harbingers"], ALL_BUT_C3 + ", a3 1 banner p1", health=[3, 1])
    assert warning(state, FILL).startswith("You would lose")
    assert warning(state, FILL, "end").startswith("You would lose")


def test_it_comes_before_every_battle_that_some_choices_lose():
    risky = 0
    for seed in range(150):
        state = full_of_choices(seed, crowd=18 if seed % 3 == 0 else None)
        move = move_in(state, "play battle")
        if seed % 3 == 0:
            state.hands[0] = (state.options.factions[0].kinds["spike"],)
            move = Move(Verb.PLACE, state.hands[0], (state.board.index(None),), 0)
        after = state.copy()
        apply_legal(after, move)
        try:
            may_lose = any(end.actor is None and end.leader == 1 for end, _line in outcomes(after, 500))
        except TooManyWaysError:
            continue
        if may_lose:
            risky += 1
            assert "lose" in warning_for(state, [move], with_forecast=False)
    assert risky > 20
