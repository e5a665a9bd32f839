"""Taking a turn with a pad."""

import esper
import pytest

from game.arena.files.notation import write_move
from game.arena.play.cursors import Ghost, Style, Zone
from game.arena.rules.hexes import CELLS
from tests.support.games import as_level, at, position
from tests.support.thumbs import Thumbs

FRESH = ["empire | pikeman knight move swordsman", "abyss"]


def sit_down(sit, seats, tiles="", **keys):
    sofa = sit(as_level(position(seats, tiles, **keys)))
    pad = sofa.seat_pads()[0]
    return sofa, pad, Thumbs(sofa, pad, 0)


def made(sofa):
    return [write_move(move) for move in sofa.match.moves]


def ghosts():
    return [ghost for _, ghost in esper.get_component(Ghost)]


def test_a_turn_that_places_two_tiles_takes_six_presses(sit):
    sofa, pad, _ = sit_down(sit, FRESH, stage="draw")
    sofa.tap(pad, "a", "a", "dpright", "a", "a", "a", "a")
    assert [move.split()[:2] for move in made(sofa)] == [
        ["discard", "move"],
        ["place", "pikeman"],
        ["place", "knight"],
        ["end"],
    ]
    assert sofa.presses == 6


def test_tiles_are_tried_before_the_discard_and_back_cancels_one_step(sit):
    sofa, pad, _ = sit_down(sit, FRESH, stage="draw")
    sofa.tap(pad, "a", "a")
    assert (sofa.says("Now discard"), made(sofa), ghosts()[0].kind.id) == (True, [], "pikeman")
    sofa.tap(pad, "b")
    assert (sofa.stance().zone, ghosts()[0].kind.id) == (Zone.BOARD, "pikeman")
    sofa.tap(pad, "b")
    assert (sofa.stance().zone, ghosts()) == (Zone.HAND, [])
    sofa.tap(pad, "dpright", "a")
    assert (ghosts()[0].kind.id, made(sofa)) == ("knight", [])


def test_the_tile_being_played_cannot_be_its_own_discard(sit):
    sofa, pad, _ = sit_down(sit, FRESH, stage="draw")
    sofa.tap(pad, "a", "a", "dpleft", "a")
    assert (sofa.says("That is the tile you are playing"), made(sofa)) == (True, [])


def test_legal_cells_light_up_and_the_shoulders_turn_the_ghost(sit):
    sofa, pad, thumbs = sit_down(sit, ["empire knight", "abyss"])
    sofa.tap(pad, "a")
    assert sofa.stance().guide.lit == set(CELLS) - {at("a3"), at("e1")}
    facing = ghosts()[0].facing
    sofa.tap(pad, "rightshoulder", "rightshoulder", "leftshoulder")
    assert ghosts()[0].facing == (facing + 1) % 6
    thumbs.steer_to(at("a3"))
    assert ghosts()[0].style is Style.REFUSED


def test_a_ghost_shows_what_it_would_be_given(sit):
    sofa, pad, thumbs = sit_down(sit, ["empire knight", "abyss"])
    sofa.tap(pad, "a")
    thumbs.steer_to(at("a2"))
    assert (ghosts()[0].values.gift.melee, sofa.says("Banner: +1 melee")) == (1, True)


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
def test_a_refused_move_says_why(sit, hand, tiles, cells, words):
    sofa, pad, thumbs = sit_down(sit, [f"empire {hand}", "abyss"], tiles)
    if hand:
        sofa.tap(pad, "a")
    else:
        sofa.tap(pad, "x")
    for cell in cells:
        thumbs.steer_to(at(cell))
        sofa.tap(pad, "a")
    assert (sofa.says(words), made(sofa)) == (True, [])


def test_a_barred_battle_says_why(sit):
    sofa, pad, _ = sit_down(sit, ["abyss | battle spike", "empire"], stage="draw")
    sofa.tap(pad, "dpleft", "a")
    assert sofa.says("No Battle Orders after a last tile")


def test_a_battle_is_asked_for_before_it_starts(sit):
    sofa, pad, _ = sit_down(sit, ["abyss battle", "empire"])
    sofa.tap(pad, "a")
    assert (sofa.says("Start a Battle"), made(sofa)) == (True, [])
    sofa.tap(pad, "a")
    assert made(sofa) == ["play battle"]


def test_an_unlucky_draw_is_offered(sit):
    sofa, pad, _ = sit_down(sit, ["empire | move move net knight knight knight pikeman", "abyss"], stage="draw")
    assert sofa.says("you may draw again")
    sofa.tap(pad, "a")
    assert made(sofa) == ["redraw"]


def test_the_trigger_ends_a_turn_and_asks_for_an_owed_discard(sit):
    sofa, pad, _ = sit_down(sit, FRESH, stage="draw")
    pad.axis("righttrigger", 1)
    sofa.step(2)
    sofa.tap(pad, "a")
    assert made(sofa) == ["discard pikeman", "end"]


def test_with_a_tile_left_to_place_the_trigger_asks_twice(sit):
    sofa, pad, _ = sit_down(sit, ["empire knight", "abyss"])
    for pull, moves in ((1, []), (0, []), (1, ["end"])):
        pad.axis("righttrigger", pull)
        sofa.step(2)
        assert made(sofa) == moves
