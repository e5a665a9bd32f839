"""The set-up offers a pair to hide."""

import pytest

from game.arena.files.factions import built_in_factions
from game.arena.play.components.mouse_targets import EntryMouseTarget
from game.arena.play.text.names import tile_name
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from game.core.buttons import Button
from tests.support.games import as_level, random_start


def against_a_bot(open_driver):
    driver = open_driver(as_level(random_start(Mode.DUEL, 1), 1))
    driver.until(lambda: driver.seat_state(0).hiding.offer, 0.2)
    return driver, driver.seat_state(0).hiding.offer


def hidden(driver):
    driver.until(lambda: all(driver.match.view(0).monoliths[0].hidden))
    return tuple(tile.kind for tile in driver.match.view(0).monoliths[0].hidden)


def choices(driver):
    driver.frame()
    return [spot for spot in driver.app.viewport.hotspots if isinstance(spot.target, EntryMouseTarget)]


@pytest.mark.parametrize("device", ["pad", "keyboard", "mouse"])
def test_one_press_hides_the_pair_that_is_named(open_driver, device):
    driver, offer = against_a_bot(open_driver)
    assert all(driver.says(tile_name(kind)) for kind in offer.kinds) and not choices(driver)
    if device == "mouse":
        driver.click_target(Button.CONFIRM)
    else:
        driver.tap(driver.seat_pads()[0] if device == "pad" else driver.keyboard, "a")
    assert hidden(driver) == offer.kinds


def test_four_offers_are_found_in_turn_but_a_press_does_not_wait_for_one(open_driver):
    driver = open_driver()
    pads = [driver.plug() for _ in range(4)]
    driver.open(as_level(new_game(Options(Mode.TEAMS, tuple(built_in_factions().values()), monoliths=True), 1)))
    for seat, device in enumerate(driver.app.devices.pads):
        driver.session.seating.give(seat, device)
    hidings = [driver.seat_state(seat).hiding for seat in range(4)]
    driver.step()
    assert hidings[3].offer is None
    driver.tap(pads[3], "a")
    assert hidings[3].move.kinds == hidings[3].offer.kinds and hidings[2].offer is None
    driver.until(lambda: all(hiding.offer for hiding in hidings), 0.5)


def test_the_whole_choice_lies_behind_it_and_back_returns(open_driver):
    driver, _offer = against_a_bot(open_driver)
    pad = driver.seat_pads()[0]
    driver.tap(pad, "x")
    assert len(choices(driver)) == len(driver.seat_state(0).hiding.kinds)
    driver.tap(pad, "b")
    assert driver.says("Hide these") and not choices(driver)


def test_the_clock_shows_only_its_last_seconds_and_then_the_offer_stands(open_driver):
    driver, offer = against_a_bot(open_driver)
    driver.set_table(timer=30)
    driver.until(lambda: driver.state.actor == 0)
    driver.wait(0.5)
    assert "30" not in driver.words()
    driver.wait(20)
    assert "10" in driver.words()
    assert hidden(driver) == offer.kinds
