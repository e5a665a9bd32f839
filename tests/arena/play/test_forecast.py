"""The forecast, the looks and the warnings, in play."""

import pytest

from game.arena.play.components.board import TileValues
from game.arena.play.render.board.forecast import forecast_for
from tests.support.games import as_level, at, move_in, position
from tests.support.move_entry import PadEntry

FOUR = ["empire arquebusier", "abyss spike", "guardians", "harbingers"]


def sit_down(open_driver, seats, tiles="", **keys):
    driver = open_driver(as_level(position(seats, tiles, **keys)))
    pads = driver.seat_pads()
    return driver, pads, {seat: PadEntry(driver, pad, seat) for seat, pad in pads.items()}


def aim(mover, cell, facing):
    mover.driver.tap(mover.device, "a")
    mover.steer_to(at(cell))
    mover.repeat_until("x", lambda: mover.seat_state.draft.facing == facing)


def test_the_forecast_follows_the_ghost(open_driver):
    driver, pads, mover = sit_down(open_driver, ["empire arquebusier", "abyss"], "c5 2 banner")
    assert driver.says("Nothing would be lost")
    aim(mover[0], "c1", 2)
    assert (forecast_for(driver.world, None).least, driver.says("-1")) == ((0, 1), True)
    driver.tap(pads[0], "rightshoulder")
    assert forecast_for(driver.world, None).least == (0, 0)


def test_each_viewport_has_its_own(open_driver):
    driver, _, mover = sit_down(open_driver, FOUR, "c5 2 banner, a3 1 banner")
    aim(mover[0], "c1", 2)
    aim(mover[1], "a2", 2)
    driver.step(2)
    assert (forecast_for(driver.world, 0).least, forecast_for(driver.world, 1).least) == ((0, 1), (1, 0))


def test_a_team_can_be_denied_it(open_driver):
    driver, _, _ = sit_down(open_driver, FOUR)
    driver.set_table(teams_without_forecast=frozenset({0}))
    driver.step(2)
    assert (
        forecast_for(driver.world, 0),
        forecast_for(driver.world, 1) is not None,
        driver.seat_state(0).may_step_through,
    ) == (None, True, False)


def test_an_open_choice_is_said_and_closes_as_its_owner_points(open_driver):
    driver, pads, mover = sit_down(open_driver, ["harbingers battle", "empire"], "c1 1 assassin, c4 2 pikeman")
    driver.step(3)
    assert driver.says("Depends on a choice")
    driver.tap(pads[0], "a", "a")
    driver.settle()
    mover[0].steer_to(at("e1"))
    assert (forecast_for(driver.world, None).least, forecast_for(driver.world, None).depends) == ((0, 1), False)


def test_a_pushed_tile_is_forecast_only_where_its_ghost_shows(open_driver):
    driver, _, mover = sit_down(open_driver, ["guardians push", *FOUR[1:]], "c2 1 golem, c3 4 spark w")
    mover[0].enter(move_in(driver.state, "play push c2 c3"))
    driver.settle()
    driver.step(2)
    assert (forecast_for(driver.world, 0), forecast_for(driver.world, 1) is not None) == (None, True)


def test_stepping_through_the_forecast_and_back_over_the_battle_tell_the_same(open_driver):
    tiles = "c1 1 swordsman ne, c2 2 spike, d1 1 arquebusier e, d3 2 chaos w, e3 2 banner"
    driver, pads, _ = sit_down(open_driver, ["empire battle-charge", "abyss"], tiles)

    def leaf_through(pad):
        pages = []
        for _ in range(2):
            pages.append(
                [text for text in driver.words() if "Initiative" in text or "Armor" in text or "falls" in text]
            )
            driver.tap(pad, "dpright")
        driver.tap(pad, "b")
        return pages

    driver.tap(pads[0], "a", "y")
    foreseen = leaf_through(pads[0])
    assert foreseen == [
        ["Spike falls", "Step 1 of 2: Initiative 3"],
        ["Armor stops Arquebusier", "Step 2 of 2: Initiative 2"],
    ]
    driver.tap(pads[0], "a")
    driver.settle()
    driver.tap(pads[1], *["b"] * driver.seat_state(1).draft.menu_open, "y", "dpup", "dpup", "dpup", "a")
    assert leaf_through(pads[1]) == foreseen


def test_a_waiting_player_cannot_take_the_board_from_the_acting_one(open_driver):
    driver, _, _ = sit_down(open_driver, FOUR)
    assert [bool(driver.seat_state(seat).choices.inspections) for seat in range(4)] == [True, True, False, True]


def test_the_stacks_show_what_is_left_and_when_it_ends(open_driver):
    driver, pads, _ = sit_down(open_driver, ["empire | knight knight knight move", "abyss"])
    driver.wait(2)
    assert driver.says("The end is near")
    driver.tap(pads[0], "y", "dpup", "a")
    assert (driver.says("runs out in 2 turns"), driver.words().count("3")) == (True, 1)
    driver.tap(pads[0], "dpright")
    assert driver.says("Player 2: tiles not yet seen")


@pytest.mark.parametrize(
    ("hand", "tiles", "move", "words"),
    [
        ("battle-charge", "a2 2 spike e", "play battle-charge", "You would lose"),
        ("battle-charge", "d1 1 knight se", "end", "A Battle would win"),
        ("knight", "", "end", "A tile is left"),
    ],
)
def test_a_blunder_takes_a_second_press(open_driver, hand, tiles, move, words):
    driver, pads, _ = sit_down(open_driver, [f"empire {hand}", "abyss"], tiles, health=[1, 1])
    driver.tap(pads[0], *(["dpright", "a"] if move == "end" else ["a", "a"]))
    assert (driver.says(words), driver.match.moves) == (True, [])
    expected = move_in(driver.state, move)
    driver.tap(pads[0], "a")
    assert driver.match.moves == [expected]


def test_only_links_that_act_on_a_tile_are_live():
    state = position(["empire", "abyss"], "c3 1 rune-strength e, c4 1 knight, b3 2 spike")
    assert set(range(6)) - TileValues.at(state, at("c3")).idle_links == {2}
