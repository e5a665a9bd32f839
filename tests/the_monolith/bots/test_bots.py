"""The bots: legal, honest, repeatable, and sensible where one move is plainly right."""

import os
import random
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from game.the_monolith.bots.bot import plan, plan_with
from game.the_monolith.bots.selfplay import bot_turn, moves_of_bots, planner
from game.the_monolith.bots.skills import SKILLS
from game.the_monolith.files.levels import BOTS
from game.the_monolith.rules.events import Acted, PhaseBegan, TurnBegan
from game.the_monolith.rules.moves import ACTIONS, ORDERS, Verb, write_move
from game.the_monolith.rules.notation import read_plan
from game.the_monolith.rules.play import apply
from game.the_monolith.rules.units import destinations
from game.the_monolith.rules.view import view_of
from tests.support.monolith import BOOKS, DEFAULTS, monolith_level, monolith_start, monolith_values, reshuffled

pytestmark = pytest.mark.slow

THINKERS = BOTS[1:]


@cache
def states_of_a_game(seats, seed):
    state, states = monolith_start(seats, seed), []
    for move in moves_of_bots(state, [planner(bot) for bot in ("easy", "random", "easy", "easy")], str(seed)):
        states.append(state.copy())
        apply(state, move)
    return states


def on_the_small_map(**keys):
    return monolith_level(**(monolith_values(**keys) | {"units": keys.get("units", [])})).start


def hint(state, bot, seed="0"):
    return [write_move(move) for move in bot_turn(state, bot, seed)]


def check_plan(state, bot):
    """It is one order or action at most, by one seat, and only its last move reveals anything or passes the turn."""
    state, seat = state.copy(), state.actor
    view = view_of(state, seat)
    moves = plan(view, bot, "seed")
    assert view == view_of(state, seat)
    assert moves and read_plan(view, [*map(write_move, moves)]) == moves
    assert sum(move.verb in ORDERS | ACTIONS for move in moves) <= 1
    for move in moves[:-1]:
        events = apply(state, move)
        assert state.actor == seat and move.verb is not Verb.SCORE
        assert not any(isinstance(event, TurnBegan | PhaseBegan) for event in events)
        assert all(event.seat == seat for event in events if isinstance(event, Acted) and event.move == move)


@pytest.mark.parametrize(("bot", "every"), [("random", 3), ("easy", 1), ("normal", 2), ("hard", 9)])
def test_a_bot_can_take_over_at_any_moment(bot, every):
    for state in states_of_a_game(4, 3)[::every]:
        check_plan(state, bot)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_copes_with_every_card_on_a_levels_own_map(bot):
    for case in (case for book in BOOKS for case in book["case"] if "illegal" not in case):
        keys = {key: value for key, value in case.items() if key not in ("name", "expect", "legal")}
        level = monolith_level(**(monolith_values(**keys) | {"units": keys.get("units", [])}))
        for replay in level.replay_in_steps():
            if replay.state.actor is not None:
                check_plan(replay.state, bot)


@pytest.mark.parametrize("bot", BOTS)
def test_a_plan_does_not_change_when_the_secrets_do(bot):
    rng = random.Random(0)
    for state in states_of_a_game(3, 1)[::11]:
        other = reshuffled(state, state.actor, rng)
        assert plan(view_of(other, state.actor), bot, "7") == plan(view_of(state, state.actor), bot, "7")


def test_a_seed_gives_the_same_game_in_every_process(tmp_path):
    flags = ["--game", "the-monolith", "--bots", "hard,easy", "--games", "1", "--days", "2", "--draft"]
    for hashes in "12":
        command = [sys.executable, "-m", "game", "simulate", *flags, "--record", str(tmp_path / hashes)]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hashes}, check=True, capture_output=True)
    (one,), (other,) = ([path.read_text() for path in (tmp_path / hashes).iterdir()] for hashes in "12")
    assert one == other


def test_with_no_time_left_the_hard_bot_still_moves():
    state = monolith_level(units=["home-1 1 w4"]).start
    assert plan(view_of(state, 0), "hard", "0", seconds=0)[0].verb in ORDERS


@pytest.mark.parametrize("bot", BOTS)
def test_every_objective_that_scores_is_revealed(bot):
    seats = [{"objectives": ["ascendant", "siege", "martyrs"]}, {}, {}]
    state = on_the_small_map(phase="rest", seats=seats, units=["monolith 1 w1 d4"])
    assert sorted(hint(state, bot)) == ["score ascendant", "score martyrs"]


@pytest.mark.parametrize(
    ("seat", "units", "turn"),
    [
        ({"slay": 1}, ["cave 1 w1", "cave 2 alive", "pit 1 w1", "pit 3 w1"], ["slay cave 2 shaman"]),
        ({"slay": 1}, ["field 1 w1", "field 2 w1 b1", "cave 1 w1", "cave 2 w1"], ["slay field 2"]),
        ({"maneuver": 1, "anger": 1}, ["field 1 w2", "field 2 d1"], ["fate maneuver", "boast field"]),
        ({"maneuver": 1, "boast": 1}, ["pit 1 w1", "field 2 d1"], ["maneuver pit field", "boast field"]),
        ({"maneuver": 1, "objectives": ["high-priest"]}, ["field 1 alive"], ["maneuver field monolith shaman"]),
    ],
)
def test_the_last_turn_of_the_game_is_used_well(seat, units, turn):
    state = on_the_small_map(day=4, phase="action", seats=[seat, {}, {}], units=units, decks=DEFAULTS["decks"])
    assert hint(state, "hard") == turn


@pytest.mark.parametrize("bot", THINKERS)
@pytest.mark.parametrize("shaman", ["alive", "dead"])
def test_a_seat_without_warriors_recruits_on_the_last_day(bot, shaman):
    units = [f"home-1 1 {shaman}", "monolith 2 w4 alive", "monolith 3 w4 alive"]
    state = monolith_level(day=4, seats=[{"available": 14}] * 3, units=units).start
    assert {hint(state, bot, seed)[0].split()[0] for seed in "0123"} == {"recruit"}


def test_a_shaman_takes_no_detour_for_nothing():
    skill, paths = replace(SKILLS["hard"], orders=frozenset([Verb.SHAMAN])), []
    for origin in monolith_level().start.board.spaces:
        state = monolith_level(seats=[{"available": 8}, {}, {}, {}], units=[f"{origin} 1 alive", "home-1 1 w3"]).start
        paths.append([origin, *(space for move in plan_with(view_of(state, 0), skill, "0") for space in move.spaces)])
    assert any(len(path) > 2 for path in paths)
    for path in paths:
        assert not any(end in destinations(state, start) for start, end in zip(path, path[2:], strict=False)), path


@pytest.mark.parametrize("bot", THINKERS[1:])
def test_a_strong_card_is_bid_for_but_not_at_any_price(bot):
    def answer(bid):
        row = [{"card": "warpath", "bids": [1, bid, 0]}]
        return hint(on_the_small_map(seats=[{"available": 16}, {}, {}], row=row), bot)[0]

    assert (answer(2), answer(14)) == ("raise warpath 3", "forfeit warpath")


@pytest.mark.parametrize("bot", THINKERS)
def test_a_draft_costs_little(bot):
    state = monolith_level(phase="setup", seats=[{}] * 4, draft=["maub", "orsa", "vesk", "tolm"]).start
    for move in moves_of_bots(state, [planner(bot)] * 4, "0"):
        if move.verb is not Verb.DRAFT:
            break
        apply(state, move)
    assert all(faction.shaman and faction.favor >= 7 for faction in state.factions)
