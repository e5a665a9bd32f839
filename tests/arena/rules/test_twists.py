"""The Gauntlet's House rules."""

import pytest

from game.arena.rules.forecast import forecast
from game.core.toml.errors import FileError
from tests.support.games import at, play, position, survivors

SEATS = ["empire battle-charge", "abyss"]


def fought(twist, tiles, **keys):
    return play(position(SEATS, tiles, twist=twist, **keys), "play battle-charge")


def test_no_attack_reaches_a_warded_banner_but_the_other_is_hit():
    tiles = "a1 1 banner, e1 2 banner, d1 1 knight se, a2 2 spike w"
    state = fought({"goal": "hill", "pressure": 3}, tiles)
    assert state.health == [19, 20]


def test_an_assassin_cannot_aim_at_a_warded_banner():
    state = position(["harbingers battle", "abyss"], "c3 1 assassin, c5 2 spike", twist={"goal": "hunt", "pressure": 2})
    assert play(state, "play battle").health == [20, 18]
    assert survivors(state) == ["c3 assassin"]


def test_a_hunt_takes_health_for_each_tile_of_seat_2_that_falls():
    tiles = "c3 1 swordsman e, b3 2 spike ne, d3 2 spike se, c1 2 mygalomorph e, c2 1 rune-strength"
    assert fought({"goal": "hunt", "pressure": 2}, tiles).health == [20, 16]


@pytest.mark.parametrize(
    ("centre", "health"),
    [("c3 1 knight", [20, 17]), ("c3 2 spike", [17, 20]), ("c3 1 banner", [20, 20]), ("", [20, 20])],
)
def test_whoever_holds_the_hill_takes_health_from_the_other(centre, health):
    state = position(SEATS, centre, twist={"goal": "hill", "pressure": 3})
    assert [20 - lost for lost in forecast(state).most] == health
    assert play(state, "play battle-charge").health == health


def test_a_siege_ends_when_its_health_runs_out():
    state = fought({"goal": "siege", "pressure": 3}, "", health=[20, 2])
    assert (state.actor, state.leader, state.health) == (None, 0, [20, 0])


def test_the_wheel_moves_the_rim_after_a_battle_and_not_in_a_forecast():
    start = position(SEATS, "b1 1 knight nw, c3 2 spike, a1 1 banner, e3 2 banner", twist={"wheel": True})
    assert forecast(start).before.board == start.board
    state = play(start, "play battle-charge")
    assert survivors(state) == ["a1 knight", "c3 spike"]
    assert (state.banner_cell(0), state.banner_cell(1)) == (at("a2"), at("e2"))


def test_a_tile_rises_beside_the_bosss_banner_and_faces_an_enemy():
    state = fought({"raises": "spike"}, "a1 1 banner, c1 2 banner")
    assert survivors(state) == ["b1 spike"]
    assert forecast(state).most[0] == 1


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"twist": {"pressure": 2}}, "needs a `goal`"),
        ({"twist": {"goal": "hill"}}, "'pressure' is missing"),
        ({"twist": {"raises": "battle"}}, "unknown Champion of seat 2"),
        ({"twist": {"wheel": True}, "use_monoliths": True}, "does not go with Monoliths"),
        ({"twist": {"wheel": True}, "brawl": True}, "only a duel of the board game"),
    ],
)
def test_a_bad_twist_is_refused_with_its_cause(keys, cause):
    with pytest.raises(FileError, match=cause):
        position(["empire", "abyss"], **keys)
