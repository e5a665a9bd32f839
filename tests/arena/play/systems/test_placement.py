"""Taking a turn with a pad."""

import pytest

from game.arena.play.components.board import Ghost, GhostStyle
from game.arena.play.components.mouse_targets import SlotMouseTarget
from game.arena.play.components.seat import Zone
from game.arena.play.picks import Option, Pick, Question
from game.arena.rules.hexes import CELLS
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import write_move
from game.shell.input.intents import Pointer
from tests.support.games import as_level, at, position
from tests.support.move_entry import PadEntry

FRESH = ["empire | pikeman knight move swordsman", "abyss"]


def sit_down(open_driver, seats, tiles="", **keys):
    driver = open_driver(as_level(position(seats, tiles, **keys)))
    pad = driver.seat_pads()[0]
    return driver, pad, PadEntry(driver, pad, 0)


def made(driver):
    return [write_move(move) for move in driver.match.moves]


def ghosts(driver):
    return [ghost for _, ghost in driver.world.get_component(Ghost)]


def test_a_turn_that_places_two_tiles_takes_six_presses(open_driver):
    driver, pad, _ = sit_down(open_driver, FRESH, stage="draw")
    driver.tap(pad, "a", "a", "dpright", "a", "a", "a", "a")
    assert [move.split()[:2] for move in made(driver)] == [
        ["discard", "move"],
        ["place", "pikeman"],
        ["place", "knight"],
        ["end"],
    ]
    assert driver.presses == 6


def test_tiles_are_tried_before_the_discard_and_back_cancels_one_step(open_driver):
    driver, pad, _ = sit_down(open_driver, FRESH, stage="draw")
    driver.tap(pad, "a", "a")
    assert (driver.says("Now discard"), made(driver), ghosts(driver)[0].kind.id) == (True, [], "pikeman")
    driver.tap(pad, "b")
    assert (driver.seat_state().zone, ghosts(driver)[0].kind.id) == (Zone.BOARD, "pikeman")
    driver.tap(pad, "b")
    assert (driver.seat_state().zone, ghosts(driver)) == (Zone.HAND, [])
    driver.tap(pad, "dpright", "a")
    assert (ghosts(driver)[0].kind.id, made(driver)) == ("knight", [])


def test_the_tile_being_played_cannot_be_its_own_discard(open_driver):
    driver, pad, _ = sit_down(open_driver, FRESH, stage="draw")
    driver.tap(pad, "a", "a", "dpleft", "a")
    assert (driver.says("That is the tile you are playing"), made(driver)) == (True, [])


def test_legal_cells_light_up_and_the_shoulders_turn_the_ghost(open_driver):
    driver, pad, mover = sit_down(open_driver, ["empire knight", "abyss"])
    driver.tap(pad, "a")
    assert driver.seat_state().hud.lit == set(CELLS) - {at("a3"), at("e1")}
    facing = ghosts(driver)[0].facing
    driver.tap(pad, "rightshoulder", "rightshoulder", "leftshoulder")
    assert ghosts(driver)[0].facing == (facing + 1) % 6
    mover.steer_to(at("a3"))
    assert ghosts(driver)[0].style is GhostStyle.REFUSED


def test_a_ghost_shows_what_it_would_be_given(open_driver):
    driver, pad, mover = sit_down(open_driver, ["empire knight", "abyss"])
    driver.tap(pad, "a")
    mover.steer_to(at("a2"))
    assert (ghosts(driver)[0].values.gift.melee, driver.says("Banner: +1 melee")) == (1, True)


@pytest.mark.parametrize(
    ("hand", "tiles", "cells", "words"),
    [
        ("", "c3 1 knight net", ["c3"], "Netted tiles cannot move"),
        ("move", "c3 1 knight net", ["c3"], "Netted tiles cannot move"),
        ("", "c3 1 pikeman", ["c3"], "no Feature to move it"),
        ("", "c3 2 wraith", ["c3"], "That is an enemy tile"),
        ("", "c3 1 knight", ["c3", "c5"], "more than one cell away"),
        ("", "c3 1 knight", ["c3", "c3"], "Move it or turn it first"),
        ("knight", "", ["e1"], "That cell is taken"),
        ("net", "", ["a3"], "not an enemy tile"),
    ],
)
def test_a_refused_move_says_why(open_driver, hand, tiles, cells, words):
    driver, pad, mover = sit_down(open_driver, [f"empire {hand}", "abyss"], tiles)
    if hand:
        driver.tap(pad, "a")
    else:
        driver.tap(pad, "x")
    for cell in cells:
        mover.steer_to(at(cell))
        driver.tap(pad, "a")
    assert (driver.says(words), made(driver)) == (True, [])


def test_a_barred_battle_says_why(open_driver):
    driver, pad, _ = sit_down(open_driver, ["abyss | battle spike", "empire"], stage="draw")
    driver.tap(pad, "dpleft", "a")
    assert driver.says("No Battle Orders after a last tile")


def test_a_battle_is_asked_for_before_it_starts(open_driver):
    driver, pad, _ = sit_down(open_driver, ["abyss battle", "empire"])
    driver.tap(pad, "a")
    assert (driver.says("Start a Battle"), made(driver)) == (True, [])
    driver.tap(pad, "a")
    assert made(driver) == ["play battle"]


def test_an_unlucky_draw_is_offered(open_driver):
    driver, pad, _ = sit_down(
        open_driver, ["empire | move move net knight knight knight pikeman", "abyss"], stage="draw"
    )
    assert driver.says("you may draw again")
    driver.tap(pad, "a")
    assert made(driver) == ["redraw"]


def test_the_trigger_ends_a_turn_and_asks_for_an_owed_discard(open_driver):
    driver, pad, _ = sit_down(open_driver, FRESH, stage="draw")
    pad.axis("righttrigger", 1)
    driver.step(2)
    driver.tap(pad, "a")
    assert made(driver) == ["discard pikeman", "end"]


def test_with_a_tile_left_to_place_the_trigger_asks_twice(open_driver):
    driver, pad, _ = sit_down(open_driver, ["empire knight", "abyss"])
    for pull, moves in ((1, []), (0, []), (1, ["end"])):
        pad.axis("righttrigger", pull)
        driver.step(2)
        assert made(driver) == moves


@pytest.mark.parametrize("owed", [False, True], ids=["from the menu", "owed"])
@pytest.mark.parametrize("button", ["a", "t"])
def test_a_click_on_an_end_turn_that_has_just_gone_discards_nothing(open_driver, owed, button):
    driver = open_driver(as_level(position(["empire knight pikeman move", "abyss"])))
    if owed:
        driver.seat_state(0).draft.pending = (Move(Verb.END),)
    else:
        driver.act(driver.keyboard, Pick(Question.ACTION, option=Option(Verb.DISCARD)))
    assert driver.seat_state(0).question is Question.DISCARD
    driver.app.post(Pointer(driver.app.devices.keyboard, SlotMouseTarget(0, 3), True))
    driver.step(2)
    assert driver.seat_state(0).cursor.slot < 3
    # A hint that arrives now may lead there too.
    driver.seat_state(0).cursor.slot = 3
    driver.tap(driver.keyboard, button)
    assert driver.match.moves == []
