"""What the waiting players can do, and what they cannot."""

import random

import esper
import pygame
import pytest

from game.arena.files.factions import built_in_factions
from game.arena.files.notation import write_move
from game.arena.play.components import Clock, Playback
from game.arena.play.cursors import Ghost, Style
from game.arena.play.world import the
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from tests.support.games import as_level, at, move_in, position
from tests.support.thumbs import Thumbs
from tests.support.virtual_pad import BUTTONS

SEATS = [
    "empire | pikeman knight move swordsman arquebusier",
    "abyss | spike wraith push chaos horror",
    "guardians | axeman golem push veteran pupil",
    "harbingers",
]


def party(sit, seats=SEATS, tiles="", timer=0, **keys):
    sofa = sit()
    sofa.open(as_level(position(seats, tiles, **{"stage": "draw", "draw_ahead": True} | keys)))
    if timer:
        sofa.scene.context.timer, the(Clock).turn_left = timer, timer
    pads = sofa.seat_pads()
    return sofa, pads, {seat: Thumbs(sofa, pad, seat) for seat, pad in pads.items()}


def enter(thumbs, text, discard=None):
    state = thumbs.stance.choices.state
    thumbs.enter(move_in(state, text), discard=discard and move_in(state, f"discard {discard}").kinds[0])
    thumbs.sofa.step(4)


def made(sofa):
    return [write_move(move) for move in sofa.match.moves]


def test_four_cursors_move_in_the_same_step(sit):
    sofa, pads, _ = party(sit)
    for pad in pads.values():
        sofa.tap(pad, "dpup")
    before = [sofa.stance(seat).cursor.cell for seat in pads]
    for seat, pad in pads.items():
        pad.press("dpright" if seat % 2 == 0 else "dpleft")
    sofa.step()
    assert [sofa.stance(seat).cursor.cell - cell for seat, cell in enumerate(before)] == [1, -1, 1, -1]


def test_a_plan_with_its_discard_is_played_by_one_press(sit):
    sofa, pads, thumbs = party(sit)
    enter(thumbs[1], "place spike c3 e", discard="push")
    enter(thumbs[1], "place wraith c4 w")
    enter(thumbs[1], "end")
    assert (made(sofa), [ghost.style for _, ghost in esper.get_component(Ghost)]) == ([], [Style.PLANNED] * 2)
    enter(thumbs[0], "end", discard="move")
    sofa.tap(pads[1], "x")
    assert made(sofa)[2:] == ["discard push", "place spike c3 e", "place wraith c4 w", "end"]


def test_a_plan_is_played_only_as_far_as_it_is_still_legal(sit):
    sofa, pads, thumbs = party(sit)
    enter(thumbs[1], "place spike c3 e", discard="push")
    enter(thumbs[1], "place wraith c4 w")
    enter(thumbs[1], "end")
    enter(thumbs[0], "place knight c4 e", discard="move")
    enter(thumbs[0], "end")
    sofa.tap(pads[1], "x")
    assert made(sofa)[3:] == ["discard push", "place spike c3 e"]
    assert sofa.says("That cell is taken")


def test_a_half_made_plan_survives_the_moves_of_others(sit):
    sofa, pads, thumbs = party(sit)
    sofa.tap(pads[1], "a")
    enter(thumbs[0], "place knight c4 e", discard="move")
    assert sofa.stance(1).carried[0].id == "spike"


def test_a_waiting_players_prompt_says_that_the_move_is_not_yet_made(sit):
    sofa, pads, _ = party(sit)
    sofa.tap(pads[2], "x")
    sofa.step(4)
    for seat in range(3):
        sofa.tap(pads[seat], "a")
    assert [sofa.stance(seat).guide.prompt.partition("Aim and turn")[0] for seat in range(3)] == [
        "",
        "Plan · ",
        "Idea · ",
    ]


def test_back_takes_a_plan_apart(sit):
    sofa, pads, thumbs = party(sit)
    enter(thumbs[1], "place spike c3 e", discard="push")
    sofa.tap(pads[1], "b")
    assert (sofa.stance(1).plan.moves, len(sofa.stance(1).hand)) == ((), 3)


def test_without_draw_ahead_a_plan_of_kept_tiles_asks_for_its_discard_when_played(sit):
    seats = [SEATS[0], "abyss demon | spike wraith push", *SEATS[2:]]
    sofa, pads, thumbs = party(sit, seats, draw_ahead=False)
    assert [kind.id for kind in sofa.stance(1).hand] == ["demon"]
    enter(thumbs[1], "place demon c3 e")
    enter(thumbs[0], "end", discard="move")
    sofa.tap(pads[1], "x", "a")
    assert made(sofa)[2:] == ["discard spike", "place demon c3 e"]


def test_a_plan_shows_only_in_its_own_viewport(sit):
    sofa, _, thumbs = party(sit)
    sofa.wait(2)

    def halves():
        sofa.app.seconds = 100
        frame = sofa.frame()
        return [pygame.image.tobytes(frame.subsurface(x, 100, 600, 340), "RGB") for x in (0, 660)]

    before = halves()
    enter(thumbs[1], "place spike c3 e", discard="push")
    assert [old == new for old, new in zip(before, halves(), strict=True)] == [True, False]


@pytest.mark.parametrize("split", [True, False])
def test_an_allys_suggestion_is_accepted_with_one_press(sit, split):
    sofa, pads, thumbs = party(sit)
    sofa.scene.context.split = split
    sofa.tap(pads[2], *["x"] * split)
    sofa.step(4)
    enter(thumbs[2], "place knight c3 se", discard="move")
    assert (made(sofa), sofa.says("Player 3 suggests this move")) == ([], True)
    sofa.tap(pads[0], "x")
    assert made(sofa) == ["discard move", "place knight c3 se"]


def test_a_suggestion_can_be_dismissed(sit):
    sofa, pads, thumbs = party(sit)
    sofa.tap(pads[2], "x")
    enter(thumbs[2], "place knight c3 se", discard="move")
    sofa.tap(pads[0], "b", "x")
    assert (made(sofa), esper.get_component(Ghost)) == ([], [])


def test_accepting_a_ping_takes_the_cursor_there(sit):
    sofa, pads, thumbs = party(sit)
    thumbs[2].steer_to(at("b3"))
    sofa.tap(pads[2], "a")
    sofa.tap(pads[0], "x")
    assert sofa.stance(0).cursor.cell == at("b3")


def test_mashing_the_other_pads_changes_nothing(sit):
    sofa, pads, _ = party(sit, tiles="c3 2 wraith, c2 1 knight, d2 3 rune-agility", use_monoliths=True)
    before, lots = sofa.state, random.Random(3)
    for number in range(1500):
        sofa.tap(pads[lots.randint(1, 3)], lots.choice([name for name in (*BUTTONS, "a", "a", "a") if name != "start"]))
        if number % 25 == 0:
            sofa.frame()
    assert (made(sofa), sofa.state) == ([], before)


def test_a_decision_in_anothers_turn_calls_its_owner(sit, monkeypatch):
    sofa, pads, thumbs = party(sit, ["guardians push", *SEATS[1:]], "c2 1 golem, c3 4 spark", stage="act")
    sounds = []
    monkeypatch.setattr(sofa.app.audio, "play", sounds.append)
    for pad in pads.values():
        pad.rumbles.clear()
    enter(thumbs[0], "play push c2 c3")
    assert (sofa.says("Player 4 decides"), sofa.says("Pad 4"), "your-turn" in sounds) == (True, True, True)
    assert [any(low for low, _ in pad.rumbles) for pad in pads.values()] == [False, False, False, True]


def test_the_timer_ends_a_turn_with_the_board_as_it_is_and_stops_for_a_pause(sit):
    sofa, pads, _ = party(sit, timer=20)
    sofa.wait(15)
    sofa.tap(pads[2], "start")
    sofa.wait(30)
    sofa.tap(pads[2], "start")
    sofa.wait(4)
    assert made(sofa) == []
    sofa.wait(1.5)
    assert made(sofa) == ["discard move", "end"]
    assert the(Clock).left > 19


def test_a_move_that_only_waits_for_its_discard_outlasts_the_timer(sit):
    sofa, _, thumbs = party(sit, timer=20)
    thumbs[0].enter(move_in(sofa.state, "place knight c3 se"))
    sofa.wait(23)
    assert (made(sofa)[0].split()[0], made(sofa)[1:]) == ("discard", ["place knight c3 se", "end"])


def test_seats_that_hide_at_once_share_one_timer(sit):
    sofa = sit(as_level(new_game(Options(Mode.TEAMS, tuple(built_in_factions().values()), monoliths=True), 1)))
    sofa.seat_pads()
    sofa.scene.context.timer = the(Clock).turn_left = 20
    sofa.wait(19)
    assert made(sofa) == []
    sofa.wait(4)
    assert [text.split()[0] for text in made(sofa)] == ["hide"] * 4


def test_a_decision_has_its_own_time_and_animations_use_none(sit):
    seats = ["guardians push fire-concoction", *SEATS[1:]]
    sofa, _, thumbs = party(sit, seats, "c2 1 golem, c3 4 spark, d3 2 spike, d4 2 spike", stage="act", timer=20)
    enter(thumbs[0], "play fire-concoction d3 d4 e3")
    left = the(Clock).turn_left
    assert the(Playback).busy
    sofa.settle()
    assert the(Clock).turn_left == pytest.approx(left, abs=0.02)
    enter(thumbs[0], "play push c2 c3")
    left = the(Clock).turn_left
    sofa.until(lambda: sofa.match.actor == 0, seconds=21)
    assert made(sofa)[-1].startswith("retreat")
    assert the(Clock).turn_left == pytest.approx(left, abs=0.05)


def test_a_ping_leaves_a_suggestion_standing(sit):
    sofa, pads, thumbs = party(sit)
    sofa.tap(pads[2], "x")
    enter(thumbs[2], "place knight c3 se", discard="move")
    thumbs[2].steer_to(at("b3"))
    sofa.tap(pads[2], "a")
    sofa.tap(pads[0], "x")
    assert made(sofa) == ["discard move", "place knight c3 se"]


def test_a_latecomers_pad_cannot_play_a_seat_that_has_one(sit):
    sofa = sit(as_level(position(["empire knight", "abyss"]), 1))
    sofa.seat_pads()
    sofa.tap(sofa.plug(), "a", "a")
    assert (made(sofa), sofa.says("Pad 2 has no seat")) == ([], True)
