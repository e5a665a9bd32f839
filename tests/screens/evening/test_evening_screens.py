"""An evening from the title to its podium, with pads passed round."""

import re

import pytest

from game.core.evening.evening import Contest, Partners
from game.core.paths import data_folder
from tests.support.brawl import win_bout
from tests.support.starts.brawl import evening_of


def get_ready(driver, pads):
    driver.wait(1.1)
    for pad in pads:
        assert driver.on("NextMatch")
        driver.tap(pad, "a")
    assert driver.on("MatchScene")


def one_bout_wins(driver):
    driver.arena_settings.brawl = driver.arena_settings.brawl._replace(bouts_to_win=1)
    driver.session.settings_store.save()


def test_six_people_with_four_pads_play_a_cup_to_its_podium(open_driver):
    driver = open_driver()
    one_bout_wins(driver)
    pads = [driver.plug() for _ in range(4)]
    driver.tap(pads[0], "a", "y")
    driver.choose(pads[0], "Add a person")
    driver.tap(pads[0], "b")
    assert driver.says("Sitting out Anvil, Frost")
    while not driver.on("Podium"):
        if len(driver.session.evenings.current.played) == 1:
            assert driver.says("Keeps Pad 1") and re.search(
                r"Takes Pad \d from (Ember|Raven|Thorn)", " ".join(driver.words())
            )
        get_ready(driver, pads)
        winners = [driver.session.seating.name(seat) for seat in (1, 3)]
        win_bout(driver, 1)
        driver.until(lambda: driver.on("Results"))
        assert driver.says("Wins tonight")
        driver.tap(pads[0], "a")
    assert list(driver.scene.places[0]) == winners
    driver.wait(4)
    driver.choose(pads[0], "Another cup")
    assert driver.says("Cup: match 1")


def test_the_evening_survives_a_restart_in_a_match_and_in_its_last_battle(open_driver):
    driver = open_driver()
    one_bout_wins(driver)
    pads = [driver.plug(), driver.plug()]
    evening_of(driver, 7, 2, Contest.WINNER_STAYS)
    get_ready(driver, pads)
    driver.until(lambda: driver.match.moves)
    playing = driver.session.seating.line_up

    driver = open_driver()
    driver.choose(driver.keyboard, "Continue")
    assert driver.session.seating.line_up == playing
    win_bout(driver, 0)

    driver = open_driver()
    driver.tap(driver.keyboard, "a")
    assert driver.says("Winner stays: match 4")
    driver.tap(driver.keyboard, "start")
    for row in ("End the evening", "Yes"):
        driver.choose(driver.keyboard, row)
    driver.flush()
    assert not driver.says("evening") and not (data_folder() / "evening.toml").exists()


def test_somebody_leaves_and_comes_back_with_their_wins(open_driver):
    driver = open_driver()
    evening = evening_of(driver, 6, 1)
    driver.tap(driver.keyboard, "x")
    for row in ("Wilhelmina", "Leave the evening", "Done"):
        driver.choose(driver.keyboard, row)
    assert not driver.says("Wilhelmina")
    driver.tap(driver.keyboard, "x")
    for row in ("Add a person", "Wilhelmina is back", "Done"):
        driver.choose(driver.keyboard, row)
    assert driver.says("Wilhelmina") and evening.standings()[0][:2] == ("Wilhelmina", 1)


@pytest.mark.parametrize("partners", list(Partners))
def test_an_evening_plays_the_board_game_too_and_the_mouse_can_run_it(open_driver, partners):
    driver = open_driver()
    driver.arena_settings.way = "classic"
    evening_of(driver, 5, 1, partners=partners)
    driver.wait(1.1)
    driver.click_text("Ready")
    assert driver.state.options.monoliths and driver.context.setup.evening
    while driver.match.actor is not None:
        driver.match.submit(driver.match.actor, driver.match.legal_moves()[-1:])
    driver.step()
    assert len(driver.session.evenings.current.played) == 2


def test_somebody_can_leave_in_the_middle_of_a_match_which_goes_on_and_counts(open_driver):
    driver = open_driver()
    one_bout_wins(driver)
    pads = [driver.plug(), driver.plug()]
    evening = evening_of(driver, 6, 1)
    get_ready(driver, pads)
    match, leaver = driver.match, driver.session.seating.name(0)
    driver.tap(pads[0], "start")
    for row in ("Who is playing", leaver, "Leave the evening", "Done", "Resume"):
        driver.choose(pads[0], row)
    assert driver.match is match
    win_bout(driver, 0)
    assert leaver in evening.played[1].winners and leaver not in [person.name for person in evening.present]
