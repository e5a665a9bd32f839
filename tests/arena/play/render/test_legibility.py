"""A match can be read from a sofa, in split screen too."""

import pytest
from pygame import FRect

from game.arena.play.components.match import DisplayedState, Log, LogLine
from game.arena.play.components.mouse_targets import CellMouseTarget
from game.arena.play.render.panels.cards import Subject, draw_card
from game.arena.play.text.tile_text import Fact, facts_at
from game.arena.rules.state import Mode
from game.arena.screens.context import draw_context
from game.shell.draw.viewport import SMALLEST_TEXT, Viewport
from tests.support.games import as_level, at, move_in, position, random_start
from tests.support.move_entry import PadEntry

FULL_HD = (1920, 1080)
SEATS = ["empire arquebusier battle-charge", "abyss spike", "guardians push", "harbingers morlock"]
FIGHT = "c1 1 swordsman ne, c2 2 spike, d1 1 arquebusier e, d3 2 chaos w, e3 2 banner"


def sizes(driver):
    """Each line of the frame with its size in pixels."""
    driver.frame()
    return [(line.text, round(line.area.height / 0.7)) for line in driver.app.viewport.written]


def too_small(driver):
    return {(text, size) for text, size in sizes(driver) if size < SMALLEST_TEXT}


def sit_down(open_driver, seats, tiles="", **keys):
    driver = open_driver(as_level(position(seats, tiles, **keys)), size=FULL_HD)
    pads = driver.seat_pads()
    driver.wait(3)
    return driver, pads


@pytest.mark.parametrize("count", [2, 3, 4], ids=["duel", "2v1", "2v2"])
def test_no_text_in_a_match_is_too_small(open_driver, count):
    driver, pads = sit_down(open_driver, SEATS[:count], FIGHT)
    found = too_small(driver)

    def after(pad, *presses):
        for press in presses:
            driver.tap(pad, press)
            found.update(too_small(driver))

    after(pads[1], "a", "a", "a")  # a plan
    if count > 2:
        after(pads[2], "x", "x", "dpright", "a", "b")  # a cursor in an ally's hand
    after(pads[0], "a", "y")
    assert driver.says("Step 1 of")
    after(pads[0], "dpright", "b", "b", "y", "dpup", "a")
    assert driver.says("tiles not yet seen")
    driver.open(as_level(position(["empire battle-charge", *SEATS[1:count]], FIGHT)))
    after(driver.keyboard, "a", "a")
    driver.until(lambda: driver.world.singleton(DisplayedState).in_battle, 5)
    while driver.world.singleton(DisplayedState).in_battle:
        found |= too_small(driver)
        driver.step(15)
    assert not found


@pytest.mark.parametrize("mode", Mode)
def test_nor_while_tiles_are_hidden(open_driver, mode):
    driver = open_driver(as_level(random_start(mode, 1)), size=FULL_HD)
    pads = driver.seat_pads()
    assert driver.says("Hide these") and not too_small(driver)
    driver.tap(pads[0], "x", "x")
    assert driver.says("Hide two tiles") and not too_small(driver)


def test_larger_text_reaches_the_instruction_and_prompts_of_split_screen(open_driver):
    driver, _pads = sit_down(open_driver, SEATS)
    usual = sizes(driver)
    driver.session.settings_store.change(large_text=True)
    large = sizes(driver)
    for start in ("Take", "Play a tile"):
        before, after = (max(size for text, size in found if text.startswith(start)) for found in (usual, large))
        assert after >= 1.15 * before, start


def in_half(driver, team):
    driver.frame()
    return [line.text for line in driver.app.viewport.written if (line.area.centerx > FULL_HD[0] / 2) == team]


def test_each_viewport_shows_its_own_forecast(open_driver):
    driver, pads = sit_down(open_driver, SEATS, "c5 2 banner, a3 1 banner")
    assert "-1" not in driver.words()
    mover = PadEntry(driver, pads[0], 0)
    driver.tap(pads[0], "a")
    mover.steer_to(at("c1"))
    mover.repeat_until("x", lambda: mover.seat_state.draft.facing == 2)
    driver.step(2)
    assert [in_half(driver, team).count("-1") for team in (0, 1)] == [1, 0]


def test_a_waiting_seat_is_told_nothing_until_it_uses_its_pad(open_driver):
    driver, pads = sit_down(open_driver, SEATS)
    assert "Plan" in in_half(driver, 1) and "Actions" not in in_half(driver, 1)
    driver.tap(pads[1], "dpright")
    assert "Actions" in in_half(driver, 1)
    driver.wait(7)
    assert "Actions" not in in_half(driver, 1) and "Actions" in in_half(driver, 0)


def test_a_split_screen_has_cells_as_large_as_one_board(open_driver):
    driver, _pads = sit_down(open_driver, SEATS)
    widths = []
    for split in (True, False):
        driver.context.setup.split = split
        driver.frame()
        widths.append({spot.area.width for spot in driver.app.viewport.hotspots if spot.target == CellMouseTarget(9)})
    assert widths[0] == widths[1] != set()


@pytest.mark.parametrize(("stack", "near"), [("", False), ("| knight knight knight move", True)])
def test_split_screen_says_that_the_end_is_near(open_driver, stack, near):
    driver, _pads = sit_down(open_driver, [f"empire {stack}", *SEATS[1:]])
    assert driver.says("The end is near") is near


def test_the_log_never_begins_in_the_middle_of_an_entry(open_driver):
    driver, _pads = sit_down(open_driver, SEATS[:2])
    driver.world.singleton(Log).lines += [
        LogLine(f"First {n} " + "and so on " * 5 + f"last {n}", "#ffffff") for n in range(9)
    ]
    words = " ".join(driver.words())
    assert 0 < words.count("First") == words.count("last")


def test_a_played_order_does_not_say_that_the_turn_is_over(open_driver):
    state = position(["guardians fire-concoction veteran", "abyss"], "c3 2 spike")
    driver = open_driver(as_level(state))
    PadEntry(driver, driver.seat_pads()[0], 0).enter(move_in(state, "play fire-concoction b2 c2 c3"))
    driver.step(10)
    assert (driver.says("Play a tile, or end your turn"), driver.seat_state(0).hud.usable) == (True, None)


def test_a_crowded_card_tells_facts_briefly_before_it_drops_one(open_driver):
    tiles = "c3 1 golem, c2 1 banner"
    driver = open_driver(as_level(position(["guardians", "abyss"], tiles)))
    facts = [Fact("wound", f"A long way of telling fact {n} in full", f"F{n}") for n in range(9)]
    draw = draw_context(driver.session, Viewport.of(driver.frame().copy()))
    draw_card(draw, driver.world, Subject(driver.state.tile_at(at("c3")).kind, 0, facts), FRect(0, 0, 420, 450))
    words = " ".join(line.text for line in draw.viewport.written)
    assert "fact 0" in words
    assert all(f"F{n}" in words or f"fact {n}" in words for n in range(9))


def test_a_card_gives_the_phases_that_a_tile_strikes_in_now():
    tiles = "b2 1 hunter e, b1 1 rune-minor-acceleration, a1 1 rune-double-attack, a2 1 rune-greater-acceleration sw"
    state = position(["harbingers", "abyss"], tiles)
    assert "Strikes at Initiative 6, 5, 3" in [fact.text for fact in facts_at(state, at("b2"))]


def test_a_card_names_no_gift_that_its_tile_cannot_use():
    state = position(["empire", "abyss"], "c3 1 banner, c2 1 rune-regeneration, c4 1 knight")
    assert [any("+1 melee" in fact.text for fact in facts_at(state, at(cell))) for cell in ("c2", "c4")] == [
        False,
        True,
    ]
