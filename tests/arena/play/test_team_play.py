"""What the waiting players can do, and what they cannot."""

import random

import pygame
import pytest

from game.arena.files.factions import built_in_factions
from game.arena.play.components.board import Ghost, GhostStyle
from game.arena.play.components.match import Playback
from game.arena.rules.notation import write_move
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from game.session.turn_clock import TurnClock
from tests.support.games import as_level, at, move_in, position
from tests.support.move_entry import PadEntry
from tests.support.virtual_pad import BUTTONS

SEATS = [
    "empire | pikeman knight move swordsman arquebusier",
    "abyss | spike wraith push chaos horror",
    "guardians | axeman golem push veteran pupil",
    "harbingers",
]


def party(open_driver, seats=SEATS, tiles="", timer=0, **keys):
    driver = open_driver()
    driver.open(as_level(position(seats, tiles, **{"stage": "draw", "draw_ahead": True} | keys)))
    if timer:
        driver.set_table(timer=timer)
    driver.world.singleton(TurnClock).turn_left = timer
    pads = driver.seat_pads()
    return driver, pads, {seat: PadEntry(driver, pad, seat) for seat, pad in pads.items()}


def enter(mover, text, discard=None):
    state = mover.seat_state.choices.state
    mover.enter(move_in(state, text), discard=discard and move_in(state, f"discard {discard}").kinds[0])
    mover.driver.step(4)


def made(driver):
    return [write_move(move) for move in driver.match.moves]


def test_four_cursors_move_in_the_same_step(open_driver):
    driver, pads, _ = party(open_driver)
    for pad in pads.values():
        driver.tap(pad, "dpup")
    before = [driver.seat_state(seat).cursor.cell for seat in pads]
    for seat, pad in pads.items():
        pad.press("dpright" if seat % 2 == 0 else "dpleft")
    driver.step()
    assert [driver.seat_state(seat).cursor.cell - cell for seat, cell in enumerate(before)] == [1, -1, 1, -1]


def test_a_plan_with_its_discard_is_played_by_one_press(open_driver):
    driver, pads, mover = party(open_driver)
    enter(mover[1], "place spike c3 e", discard="push")
    enter(mover[1], "place wraith c4 w")
    enter(mover[1], "end")
    assert (made(driver), [ghost.style for _, ghost in driver.world.get_component(Ghost)]) == (
        [],
        [GhostStyle.PLANNED] * 2,
    )
    enter(mover[0], "end", discard="move")
    driver.tap(pads[1], "x")
    assert made(driver)[2:] == ["discard push", "place spike c3 e", "place wraith c4 w", "end"]


def test_a_plan_is_played_only_as_far_as_it_is_still_legal(open_driver):
    driver, pads, mover = party(open_driver)
    enter(mover[1], "place spike c3 e", discard="push")
    enter(mover[1], "place wraith c4 w")
    enter(mover[1], "end")
    enter(mover[0], "place knight c4 e", discard="move")
    enter(mover[0], "end")
    driver.tap(pads[1], "x")
    assert made(driver)[3:] == ["discard push", "place spike c3 e"]
    assert driver.says("That cell is taken")


def test_a_half_made_plan_survives_the_moves_of_others(open_driver):
    driver, pads, mover = party(open_driver)
    driver.tap(pads[1], "a")
    enter(mover[0], "place knight c4 e", discard="move")
    assert driver.seat_state(1).carried.kind.id == "spike"


def test_a_waiting_players_prompt_says_that_the_move_is_not_yet_made(open_driver):
    driver, pads, _ = party(open_driver)
    driver.tap(pads[2], "x")
    driver.step(4)
    for seat in range(3):
        driver.tap(pads[seat], "a")
    assert [driver.seat_state(seat).hud.instruction.partition("Aim and turn")[0] for seat in range(3)] == [
        "",
        "Plan · ",
        "Idea · ",
    ]


def test_back_takes_a_plan_apart(open_driver):
    driver, pads, mover = party(open_driver)
    enter(mover[1], "place spike c3 e", discard="push")
    driver.tap(pads[1], "b")
    assert (driver.seat_state(1).plan.moves, len(driver.seat_state(1).hand)) == ((), 3)


def test_without_draw_ahead_a_plan_of_kept_tiles_asks_for_its_discard_when_played(open_driver):
    seats = [SEATS[0], "abyss demon | spike wraith push", *SEATS[2:]]
    driver, pads, mover = party(open_driver, seats, draw_ahead=False)
    assert [kind.id for kind in driver.seat_state(1).hand] == ["demon"]
    enter(mover[1], "place demon c3 e")
    enter(mover[0], "end", discard="move")
    driver.tap(pads[1], "x", "a")
    assert made(driver)[2:] == ["discard spike", "place demon c3 e"]


def test_a_plan_shows_only_in_its_own_viewport(open_driver):
    driver, _, mover = party(open_driver)
    driver.wait(2)

    def halves():
        driver.app.seconds = 100
        frame = driver.frame()
        return [pygame.image.tobytes(frame.subsurface(x, 100, 600, 340), "RGB") for x in (0, 660)]

    before = halves()
    enter(mover[1], "place spike c3 e", discard="push")
    assert [old == new for old, new in zip(before, halves(), strict=True)] == [True, False]


@pytest.mark.parametrize("split", [True, False])
def test_an_allys_suggestion_is_accepted_with_one_press(open_driver, split):
    driver, pads, mover = party(open_driver)
    driver.context.setup.split = split
    driver.tap(pads[2], *["x"] * split)
    driver.step(4)
    enter(mover[2], "place knight c3 se", discard="move")
    assert (made(driver), driver.says("Player 3 suggests this move")) == ([], True)
    driver.tap(pads[0], "x")
    assert made(driver) == ["discard move", "place knight c3 se"]


def test_a_suggestion_can_be_dismissed(open_driver):
    driver, pads, mover = party(open_driver)
    driver.tap(pads[2], "x")
    enter(mover[2], "place knight c3 se", discard="move")
    driver.tap(pads[0], "b", "x")
    assert (made(driver), driver.world.get_component(Ghost)) == ([], [])


def test_accepting_a_ping_takes_the_cursor_there(open_driver):
    driver, pads, mover = party(open_driver)
    mover[2].steer_to(at("b3"))
    driver.tap(pads[2], "a")
    driver.tap(pads[0], "x")
    assert driver.seat_state(0).cursor.cell == at("b3")


def test_mashing_the_other_pads_changes_nothing(open_driver):
    driver, pads, _ = party(open_driver, tiles="c3 2 wraith, c2 1 knight, d2 3 rune-agility", use_monoliths=True)
    before, rng = driver.state, random.Random(3)
    for number in range(1500):
        driver.tap(pads[rng.randint(1, 3)], rng.choice([name for name in (*BUTTONS, "a", "a", "a") if name != "start"]))
        if number % 25 == 0:
            driver.frame()
    assert (made(driver), driver.state) == ([], before)


def test_a_decision_in_anothers_turn_calls_its_owner(open_driver, monkeypatch):
    driver, pads, mover = party(open_driver, ["guardians push", *SEATS[1:]], "c2 1 golem, c3 4 spark", stage="act")
    sounds = []
    monkeypatch.setattr(driver.app.audio, "play", sounds.append)
    for pad in pads.values():
        pad.rumbles.clear()
    enter(mover[0], "play push c2 c3")
    assert (driver.says("Player 4 decides"), driver.says("Pad 4"), "your-turn" in sounds) == (True, True, True)
    assert [any(low for low, _ in pad.rumbles) for pad in pads.values()] == [False, False, False, True]


def test_the_timer_ends_a_turn_with_the_board_as_it_is_and_stops_for_a_pause(open_driver):
    driver, pads, _ = party(open_driver, timer=20)
    driver.wait(15)
    driver.tap(pads[2], "start")
    driver.wait(30)
    driver.tap(pads[2], "start")
    driver.wait(4)
    assert made(driver) == []
    driver.wait(1.5)
    assert made(driver) == ["discard move", "end"]
    assert driver.world.singleton(TurnClock).left > 19


def test_a_notice_leaves_the_timer_of_a_split_screen_in_view(open_driver):
    driver, _, _ = party(open_driver, timer=50)
    driver.app.notify("A notice")
    driver.step()
    driver.frame()
    areas = {line.text: line.area for line in driver.app.viewport.written}
    assert areas["A notice"].top > areas["50"].bottom


def test_a_move_that_only_waits_for_its_discard_outlasts_the_timer(open_driver):
    driver, _, mover = party(open_driver, timer=20)
    mover[0].enter(move_in(driver.state, "place knight c3 se"))
    driver.wait(23)
    assert (made(driver)[0].split()[0], made(driver)[1:]) == ("discard", ["place knight c3 se", "end"])


def test_seats_that_hide_at_once_share_one_timer(open_driver):
    driver = open_driver(
        as_level(new_game(Options(Mode.TEAMS, tuple(built_in_factions().values()), monoliths=True), 1))
    )
    driver.seat_pads()
    driver.set_table(timer=20)
    driver.world.singleton(TurnClock).turn_left = 20
    driver.wait(19)
    assert made(driver) == []
    driver.wait(4)
    assert [text.split()[0] for text in made(driver)] == ["hide"] * 4


def test_a_decision_has_its_own_time_and_animations_use_none(open_driver):
    seats = ["guardians push fire-concoction", *SEATS[1:]]
    driver, _, mover = party(
        open_driver, seats, "c2 1 golem, c3 4 spark, d3 2 spike, d4 2 spike", stage="act", timer=20
    )
    enter(mover[0], "play fire-concoction d3 d4 e3")
    left = driver.world.singleton(TurnClock).turn_left
    assert driver.world.singleton(Playback).busy
    driver.settle()
    assert driver.world.singleton(TurnClock).turn_left == pytest.approx(left, abs=0.02)
    enter(mover[0], "play push c2 c3")
    left = driver.world.singleton(TurnClock).turn_left
    driver.until(lambda: driver.match.actor == 0, seconds=21)
    assert made(driver)[-1].startswith("retreat")
    assert driver.world.singleton(TurnClock).turn_left == pytest.approx(left, abs=0.05)


def test_a_ping_leaves_a_suggestion_standing(open_driver):
    driver, pads, mover = party(open_driver)
    driver.tap(pads[2], "x")
    enter(mover[2], "place knight c3 se", discard="move")
    mover[2].steer_to(at("b3"))
    driver.tap(pads[2], "a")
    driver.tap(pads[0], "x")
    assert made(driver) == ["discard move", "place knight c3 se"]


def test_a_latecomers_pad_cannot_play_a_seat_that_has_one(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"]), 1))
    driver.seat_pads()
    driver.tap(driver.plug(), "a", "a")
    assert (made(driver), driver.says("Pad 2 has no seat")) == ([], True)
