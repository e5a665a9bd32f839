"""The forecast, the looks and the warnings, in play."""

import pytest

from game.arena.play.components import Values
from game.arena.play.render.foresight import forecast_for
from tests.support.games import as_level, at, move_in, position
from tests.support.thumbs import Thumbs

FOUR = ["empire arquebusier", "abyss spike", "guardians", "harbingers"]


def sit_down(sit, seats, tiles="", **keys):
    sofa = sit(as_level(position(seats, tiles, **keys)))
    pads = sofa.seat_pads()
    return sofa, pads, {seat: Thumbs(sofa, pad, seat) for seat, pad in pads.items()}


def aim(thumbs, cell, facing):
    thumbs.sofa.tap(thumbs.device, "a")
    thumbs.steer_to(at(cell))
    thumbs.repeat_until("x", lambda: thumbs.stance.draft.facing == facing)


def test_the_forecast_follows_the_ghost(sit):
    sofa, pads, thumbs = sit_down(sit, ["empire arquebusier", "abyss"], "c5 2 banner")
    assert sofa.says("Nothing would be lost")
    aim(thumbs[0], "c1", 2)
    assert (forecast_for(None).least, sofa.says("-1")) == ((0, 1), True)
    sofa.tap(pads[0], "rightshoulder")
    assert forecast_for(None).least == (0, 0)


def test_each_viewport_has_its_own(sit):
    sofa, _, thumbs = sit_down(sit, FOUR, "c5 2 banner, a3 1 banner")
    aim(thumbs[0], "c1", 2)
    aim(thumbs[1], "a2", 2)
    sofa.step(2)
    assert (forecast_for(0).least, forecast_for(1).least) == ((0, 1), (1, 0))


def test_a_team_can_be_denied_it(sit):
    sofa, _, _ = sit_down(sit, FOUR)
    sofa.scene.context.forecasts = (False, True)
    sofa.step(2)
    assert (forecast_for(0), forecast_for(1) is not None, sofa.stance(0).may_step_through) == (None, True, False)


def test_an_open_choice_is_said_and_closes_as_its_owner_points(sit):
    sofa, pads, thumbs = sit_down(sit, ["harbingers battle", "empire"], "c1 1 assassin, c4 2 pikeman")
    sofa.step(3)
    assert sofa.says("Depends on a choice")
    sofa.tap(pads[0], "a", "a")
    sofa.settle()
    thumbs[0].steer_to(at("e1"))
    assert (forecast_for(None).least, forecast_for(None).depends) == ((0, 1), False)


def test_a_pushed_tile_is_forecast_only_where_its_ghost_shows(sit):
    sofa, _, thumbs = sit_down(sit, ["guardians push", *FOUR[1:]], "c2 1 golem, c3 4 spark w")
    thumbs[0].enter(move_in(sofa.state, "play push c2 c3"))
    sofa.settle()
    sofa.step(2)
    assert (forecast_for(0), forecast_for(1) is not None) == (None, True)


def test_stepping_through_the_forecast_and_back_over_the_battle_tell_the_same(sit):
    tiles = "c1 1 swordsman ne, c2 2 spike, d1 1 arquebusier e, d3 2 chaos w, e3 2 banner"
    sofa, pads, _ = sit_down(sit, ["empire battle-charge", "abyss"], tiles)

    def leaf_through(pad):
        pages = []
        for _ in range(2):
            pages.append([text for text in sofa.words() if "Initiative" in text or "Armor" in text or "falls" in text])
            sofa.tap(pad, "dpright")
        sofa.tap(pad, "b")
        return pages

    sofa.tap(pads[0], "a", "y")
    foreseen = leaf_through(pads[0])
    assert foreseen == [
        ["Spike falls", "Step 1 of 2: Initiative 3"],
        ["Armor stops Arquebusier", "Step 2 of 2: Initiative 2"],
    ]
    sofa.tap(pads[0], "a")
    sofa.settle()
    sofa.tap(pads[1], *["b"] * sofa.stance(1).draft.menu_open, "y", "dpup", "dpup", "dpup", "a")
    assert leaf_through(pads[1]) == foreseen


def test_a_waiting_player_cannot_take_the_board_from_the_acting_one(sit):
    sofa, _, _ = sit_down(sit, FOUR)
    assert [bool(sofa.stance(seat).choices.sights) for seat in range(4)] == [True, True, False, True]


def test_the_stacks_show_what_is_left_and_when_it_ends(sit):
    sofa, pads, _ = sit_down(sit, ["empire | knight knight knight move", "abyss"])
    sofa.wait(2)
    assert sofa.says("The end is near")
    sofa.tap(pads[0], "y", "dpup", "a")
    assert (sofa.says("runs out in 2 turns"), sofa.words().count("3")) == (True, 1)
    sofa.tap(pads[0], "dpright")
    assert sofa.says("Player 2: tiles not yet seen")


@pytest.mark.parametrize(
    ("hand", "tiles", "move", "words"),
    [
        ("battle-charge", "a2 2 spike e", "play battle-charge", "You would lose"),
        ("battle-charge", "d1 1 knight se", "end", "A Battle would win"),
        ("knight", "", "end", "A tile is left"),
    ],
)
def test_a_blunder_takes_a_second_press(sit, hand, tiles, move, words):
    sofa, pads, _ = sit_down(sit, [f"empire {hand}", "abyss"], tiles, health=[1, 1])
    sofa.tap(pads[0], *(["dpright", "a"] if move == "end" else ["a", "a"]))
    assert (sofa.says(words), sofa.match.moves) == (True, [])
    expected = move_in(sofa.state, move)
    sofa.tap(pads[0], "a")
    assert sofa.match.moves == [expected]


def test_only_links_that_act_on_a_tile_are_live():
    state = position(["empire", "abyss"], "c3 1 rune-strength e, c4 1 knight, b3 2 spike")
    assert set(range(6)) - Values.at(state, at("c3")).idle_links == {2}
