import random
from itertools import pairwise

import pytest

from game.arena.rules import events as ev
from game.arena.rules import forecast as forecasting
from game.arena.rules.actions import advance_until_choice, apply, apply_legal
from game.arena.rules.forecast import forecast, forecasts
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from game.arena.rules.state import GamePhase, Mode
from game.arena.rules.tiles import OrderEffect
from game.arena.rules.view import unseen_tiles, view_of
from game.arena.rules.worst_case import tile_ids
from tests.support.choices import full_of_choices, three_assassins
from tests.support.games import at, move_in, position, random_game

pytestmark = pytest.mark.slow


def real_result(state, move, rng):
    """The strikes, the dead and the health after a move's Battle or Charge, with its decisions made at random."""
    after = state.copy()
    events = apply(after, move)
    while after.decision is not None and not any(isinstance(e, ev.BattleEnded | ev.TurnBegan) for e in events):
        events += apply(after, rng.choice(after.decision.options))
    began = [n for n, event in enumerate(events) if isinstance(event, ev.BattleBegan)]
    # Another Battle may follow at once: a second full-board one, or the Final Battle.
    events = events[: (began[1 if move.effect is OrderEffect.BATTLE or move.verb is Verb.PLACE else 0 :] or [None])[0]]
    dead = {
        loss.tile.id for e in events if isinstance(e, ev.Removed) for loss in e.losses if not loss.tile.kind.is_banner
    }
    health = [event.view.health for event in events if isinstance(event, ev.ViewChanged)][-1]
    strikes = [event.strikes for event in events if isinstance(event, ev.Struck)]
    return strikes, dead, [had - has for had, has in zip(state.health, health, strict=True)]


@pytest.mark.parametrize("mode", Mode)
def test_the_forecast_and_the_real_battle_are_equal(mode):
    rng, exact, open_ended = random.Random(0), 0, 0
    for seed in range(12):
        for state, moves, _ in random_game(mode, seed):
            fills = state.board.count(None) == 1
            fights = [m for m in moves if (m.ends_turn and m.verb is not Verb.END) or (fills and m.verb is Verb.PLACE)]
            for move in fights[:2]:
                if move.verb is Verb.PLACE and None in [t for c, t in enumerate(state.board) if c != move.cells[0]]:
                    continue
                (rough, *_), best = forecasts(view_of(state), move), forecast(view_of(state), move)
                if not any(isinstance(e, ev.Struck | ev.BattleBegan) for e in apply(state.copy(), move)):
                    continue
                strikes, dead, lost = real_result(state, move, rng)
                for told in (rough, best):
                    assert {death.tile.id for death in told.deaths if death.sure} <= dead
                    assert all(least <= real for least, real in zip(told.least, lost, strict=True))
                    assert dead <= {death.tile.id for death in told.deaths}
                    assert all(real <= most for real, most in zip(lost, told.most, strict=True))
                if not best.choosers:
                    assert (strikes, tuple(lost)) == ([step.strikes for step in best.steps], best.least)
                exact, open_ended = exact + (not best.choosers), open_ended + best.depends
    assert exact > 200
    assert open_ended > 5


def test_with_no_move_it_is_the_battle_that_an_order_would_start():
    for state, moves, _ in random_game(Mode.DUEL, 5):
        for move in (move for move in moves if move.effect is OrderEffect.BATTLE):
            now, ordered = forecast(view_of(state)), forecast(view_of(state), move)
            assert (now.deaths, now.least, now.most) == (ordered.deaths, ordered.least, ordered.most)


def test_an_assassins_choice_is_marked_as_open():
    result = forecast(position(["harbingers", "empire"], "c1 1 assassin, c4 2 pikeman e, c3 1 sorcerer sw"))
    assert [(death.cell, death.sure) for death in result.deaths] == [(at("c4"), False)]
    assert (result.least, result.most, result.choosers, result.depends) == ((0, 2), (0, 3), (at("c1"),), True)


def assert_covers(told, view, ends):
    on_board = {tile.id for tile in view.board if tile and not tile.kind.is_banner}
    for end in ends:
        dead = on_board - tile_ids(end)
        assert {death.tile.id for death in told.deaths if death.sure} & on_board <= dead
        assert dead <= {death.tile.id for death in told.deaths}
        for team in (0, 1):
            assert told.least[team] <= view.health[team] - end.health[team] <= told.most[team]


def every_end(view, move):
    state = view.copy()
    state.game_phase = GamePhase.FORECAST
    apply_legal(state, move) if move else advance_until_choice(state)
    return [end for end, _line in outcomes(state, 1500)]


def test_every_forecast_covers_every_outcome_among_assassins_and_regeneration(monkeypatch):
    monkeypatch.setattr(forecasting, "DECISIONS_PER_TICK", 2)
    rng, unfinished = random.Random(0), 0
    for seed in range(150):
        view = full_of_choices(seed)
        moves = [move for move in legal_moves(view) if move.verb in (Verb.PLAY, Verb.UNFOLD)]
        for move in (None, *rng.sample(moves, min(2, len(moves)))):
            try:
                ends = every_end(view, move)
            except TooManyWaysError:
                continue
            first, *_, last = [*forecasts(view, move)] * 2
            assert_covers(first, view, ends)
            assert_covers(last, view, ends)
            losses = [view.health[0] - end.health[0] for end in ends]
            assert (last.is_exact, last.least[0], last.most[0]) == (True, min(losses), max(losses))
            unfinished += not first.is_exact
    assert unfinished > 150


def test_a_forecast_that_gives_up_still_shows_that_the_banner_may_fall(monkeypatch):
    monkeypatch.setattr(forecasting, "MOST_DECISIONS", 40)
    result = forecast(three_assassins())
    assert (result.is_exact, result.depends, result.may_fall(0), result.must_fall(0)) == (False, True, True, False)


def test_the_work_between_two_forecasts_is_bounded(monkeypatch):
    made = []
    monkeypatch.setattr("game.arena.rules.outcomes.apply_legal", lambda *args: made.append(apply_legal(*args)))
    counts = [0, *(len(made) for _ in forecasts(three_assassins()))]
    assert len(counts) > 20
    assert max(after - before for before, after in pairwise(counts)) <= forecasting.DECISIONS_PER_TICK + 1


def test_it_counts_what_an_order_kills_and_leaves_the_view_alone():
    state = position(["harbingers precise-shot", "abyss"], "c1 1 sorcerer e, c3 2 spike, c5 2 banner")
    before = state.copy()
    result = forecast(state, move_in(state, "play precise-shot c3"))
    assert ([death.cell for death in result.deaths], result.least, state) == ([at("c3")], (0, 2), before)


def test_the_unseen_tiles_are_the_stack_and_the_secrets():
    for state, _, _ in random_game(Mode.TEAMS, 1):
        for seat in state.options.seats:
            secret = [tile.kind for tile in state.monoliths[seat].hidden if tile and tile.secret]
            expected = sorted(kind.id for kind in (*state.stacks[seat], *secret))
            assert sorted(kind.id for kind in unseen_tiles(view_of(state), seat).elements()) == expected
