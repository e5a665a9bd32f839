"""The tools that measure the balance and the length of a game."""

from collections import Counter
from dataclasses import replace

import pytest

from game.the_monolith.bots.bot import plan_with
from game.the_monolith.bots.lengths import minutes
from game.the_monolith.bots.selfplay import moves_of_bots
from game.the_monolith.bots.tournament import deal
from game.the_monolith.rules.events import FavorSource
from game.the_monolith.rules.moves import Verb
from game.the_monolith.rules.play import apply_legal
from game.the_monolith.rules.units import occupied_spaces
from tools.balance.bounds import figures
from tools.balance.games import NARROW_PLANS, Notes, noted_game
from tools.monolith_length import counts, minutes_for

pytestmark = pytest.mark.slow


def test_the_notes_of_a_game_add_up():
    notes = noted_game(3, 0, True, 0)
    assert notes.sources.total() == sum(notes.favor)
    assert sorted(notes.favor_by_day) == [1, 2, 3, 4] and len(notes.event_gains) == 3
    assert notes.verbs[Verb.COMMIT] == len(notes.offered) == 12
    assert notes.winning_bids.keys() <= notes.offered


def test_a_figure_out_of_its_bounds_is_marked():
    sources = Counter({FavorSource.KILL: 6, FavorSource.BOASTS: 3, FavorSource.TEMPLES: 1})
    game = Notes(shamans=["maub", "orsa", "vesk"], favor=[10, 9, 1], favor_by_day={2: [0, 5, 0]}, sources=sources)
    games = [replace(game, winner=winner) for winner in (0, 0, 0, 1, 1, 2)]
    holds = {(figure.group, figure.name): figure.holds for figure in figures(games, 3)}
    assert [holds["wins by Stronghold", seat] for seat in "123"] == [False, True, False]
    assert [holds["share of favor", name] for name in ("kills", "boasts", "objectives")] == [False, True, False]
    assert holds["suspense", "the sole leader after Day 2 wins"]
    assert not holds["objective scored", "horde"]


def test_only_a_fixed_event_may_lose_a_little():
    game = Notes(shamans=["maub"], favor=[2, 1], favor_by_day={2: [0, 5]}, sources=Counter({FavorSource.KILL: 3}))
    games = [replace(game, event_gains={"tunnel": gain, "omen": gain, "mandate": gain - 9}) for gain in (-3, 2)]
    holds = {figure.name: figure.holds for figure in figures(games, 3)}
    assert (holds["tunnel"], holds["omen"], holds["mandate"]) == (True, False, False)


def test_each_narrow_plan_is_kept_to():
    state, seed = deal(3, 0, 0, days=1)
    planners = [lambda view, seed, skill=skill: plan_with(view, skill, seed) for skill in NARROW_PLANS.values()]
    verbs = [set(), set(), set()]
    for move in moves_of_bots(state, planners, seed):
        verbs[state.actor].add(move.verb)
        apply_legal(state, move)
        assert set(occupied_spaces(state, 2)) <= {"home-3", "monolith"} or state.actor == 2
    assert not verbs[0] & {Verb.MARCH, Verb.SHAMAN, Verb.RECRUIT, Verb.BID}
    assert Verb.BID not in verbs[1] and verbs[1] & {Verb.MARCH, Verb.SHAMAN}


@pytest.mark.parametrize(("seats", "days"), [(3, 4), (4, 2)])
def test_the_lobbys_minutes_are_those_of_a_simulated_game(seats, days):
    assert minutes_for(counts(seats, days, 0, 0)) == pytest.approx(minutes(seats, days), rel=0.15)
