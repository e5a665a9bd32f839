"""Rounds of Brawl, played with pads, keys and the mouse."""

import pygame
import pytest

from game.arena.play.brawl.aiming import aims
from game.arena.play.brawl.components import Audience, RoundStage
from game.arena.play.components.board import Ghost
from game.arena.play.components.mouse_targets import CellMouseTarget, SlotMouseTarget
from game.arena.play.render.board.forecast import forecast_for
from game.arena.rules.claims import ROUND_SECONDS
from game.arena.rules.notation import write_move
from game.core.difficulty import BOT_NAMES
from tests.support.brawl import bout, carry, dealt, place, until_aiming
from tests.support.games import as_level, at

TEAMS = ["empire knight pikeman", "abyss spike wraith", "guardians pupil veteran", "harbingers herne hunter"]
BANNERS = "c1 1 banner, c5 2 banner, a1 3 banner, e3 4 banner"


def open_teams(open_driver, **keys):
    driver = open_driver(as_level(bout(TEAMS, BANNERS, **keys)))
    pads = driver.seat_pads()
    until_aiming(driver)
    return driver, pads


def ghosts(driver, team):
    found = driver.world.get_components(Ghost, Audience)
    return {(ghost.cell, ghost.kind.id) for _, (ghost, audience) in found if audience.team == team}


def moves(driver):
    return [write_move(move) for move in driver.match.moves]


def test_all_aim_at_once_and_see_their_allys_ghost_but_only_the_rivals_backs(open_driver):
    driver, pads = open_teams(open_driver)
    for seat, cell in enumerate(("c4", "c2", "d3", "b2")):
        carry(driver, pads[seat], seat, cell)
    assert driver.context.split
    assert ghosts(driver, 0) == {(at("c4"), "knight"), (at("d3"), "pupil")}
    assert forecast_for(driver.world, 0).most == (0, 3)
    driver.tap(pads[1], "a")
    assert (at("c2"), "face-down") in ghosts(driver, 0) and (at("c2"), "spike") in ghosts(driver, 1)
    for seat in (3, 0, 2):
        driver.tap(pads[seat], "a")
    driver.until(lambda: driver.world.displayed.in_battle, seconds=1)
    assert moves(driver)[::2] == [
        "place knight c4 e",
        "entrench spike c2 w",
        "place pupil d3 se",
        "entrench herne b2 nw",
    ]


def test_the_rivals_viewport_does_not_depend_on_what_was_placed(open_driver):
    def picture(*presses):
        driver, pads = open_teams(open_driver)
        driver.app.accessibility = driver.app.accessibility._replace(reduced_motion=True)
        driver.tap(pads[1], presses[0])
        carry(driver, pads[1], 1, "c2")
        driver.tap(pads[1], presses[1], "a")
        driver.wait(0.2)
        return pygame.image.tobytes(driver.frame().subsurface(0, 0, 580, 720), "RGB")

    same = picture("y", "y") == picture("dpright", "x")
    assert same


def test_the_first_to_place_gets_a_cell_and_the_other_keeps_their_tile(open_driver):
    driver, pads = open_teams(open_driver)
    carry(driver, pads[0], 0, "c3")
    place(driver, pads[1], 1, "c3")
    driver.tap(pads[0], "a")
    assert [claim.seat for claim in driver.world.round.claims] == [1] and driver.says("That cell is taken")
    place(driver, pads[0], 0, "c4")
    assert [claim.seat for claim in driver.world.round.claims] == [1, 0]


def test_when_time_is_up_held_tiles_go_down_and_earn_nothing(open_driver):
    driver, pads = open_teams(open_driver)
    for seat in (0, 2):
        carry(driver, pads[seat], seat, "c3")
    driver.wait(ROUND_SECONDS - 1)
    assert not driver.match.moves
    driver.until(lambda: driver.match.moves, seconds=2)
    assert [move.split()[0] for move in moves(driver)] == ["place", "end", "end", "place", "end", "end"]


def test_the_aim_assist_turns_a_tile_until_its_player_does(open_driver):
    driver, pads = open_teams(open_driver)
    draft = aims(driver.world)[0].seat_state.draft
    carry(driver, pads[0], 0, "d3")
    assert draft.facing == 3
    driver.tap(pads[0], "rightshoulder")
    carry(driver, pads[0], 0, "c4")
    assert draft.facing == 4


def test_tapping_through_a_battle_places_nothing(open_driver):
    driver, pads = open_teams(open_driver)
    driver.until(lambda: driver.world.displayed.in_battle)
    while driver.world.round.stage is not RoundStage.AIMING or aims(driver.world)[0].seconds_left > ROUND_SECONDS - 0.8:
        driver.tap(pads[0], "a")
        driver.wait(0.15)
    assert driver.world.round.claims == []


def test_those_who_share_a_pad_place_one_after_another_each_with_a_whole_clock(open_driver):
    driver = open_driver(as_level(bout(TEAMS, BANNERS)))
    pads = [driver.plug(), driver.plug()]
    for seat, device in enumerate(driver.app.devices.pads):
        driver.session.seating.give(seat, device)
    until_aiming(driver)
    driver.wait(10)
    place(driver, pads[0], 0, "c4")
    driver.wait(10)
    place(driver, pads[0], 2, "d3")
    assert [(claim.seat, claim.is_entrenched) for claim in driver.world.round.claims] == [(0, True), (2, False)]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_keyboard_and_the_mouse_take_turn_and_place(open_driver, by_mouse):
    driver = open_driver(as_level(bout(["empire pikeman knight", "abyss"], "c1 1 banner, c5 2 banner"), 1))
    until_aiming(driver)
    if by_mouse:
        driver.click_target(SlotMouseTarget(0, 1))
        driver.frame()
        driver.hover(
            next(one for one in driver.app.viewport.hotspots if one.target == CellMouseTarget(at("c4"))).area.center
        )
        driver.click_text("Turn")
        driver.click_target(CellMouseTarget(at("c4")))
    else:
        driver.tap(driver.keyboard, "dpright", "a", "dpright", "dpright", "rightshoulder", "a")
    assert write_move(driver.world.round.claims[0].move) == "place knight c4 se"


@pytest.mark.parametrize("bot", BOT_NAMES)
def test_bots_walk_their_cursors_and_place_within_the_clock(open_driver, bot):
    driver = open_driver(as_level(dealt(3), 0, 1, 2))
    for player in driver.session.seating.players:
        player.bot = bot
    until_aiming(driver)
    began, visited = driver.now, set()
    while not driver.match.moves:
        visited |= {(aim.seat, aim.seat_state.cursor.cell) for aim in aims(driver.world) if aim.held is not None}
        driver.step()
    assert 4 < driver.now - began < ROUND_SECONDS + 1
    assert sum(bool(move.cells) for move in driver.match.moves) == 4 < len(visited)
