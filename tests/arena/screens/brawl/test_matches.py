"""From the title into Brawl, through a match of bouts, and the warm-up."""

import re

import pytest

from game.arena.files.levels import read_level
from game.arena.files.settings import PRESETS
from game.arena.play.brawl.aiming import aims
from game.arena.screens.brawl.warm_up import SECONDS
from game.core.paths import data_folder
from tests.support.brawl import start_brawl, until_aiming, win_bout


def test_four_newcomers_need_five_presses_and_forty_words_and_soon_see_a_battle(open_driver):
    driver = open_driver()
    pads, words = [driver.plug() for _ in range(4)], set()

    def press(pad, button):
        # A button's own letters, such as A or LB, are part of its picture.
        words.update(re.findall(r"[^\W\d][\w'-]+", re.sub(r"\b[LR]B\b", "", " ".join(driver.words())).lower()))
        driver.tap(pad, button)

    for pad, button in ((pads[0], "a"), (pads[0], "a"), *((pad, "a") for pad in pads[1:]), (pads[0], "start")):
        press(pad, button)
    began = driver.now
    press(pads[0], "y")
    until_aiming(driver)
    driver.presses -= 1
    for _ in range(2):
        press(pads[0], "a")
    assert len(driver.world.round.claims) == 1 and driver.presses - 3 == 5
    assert len(words) <= 40, sorted(words)
    driver.until(lambda: driver.world.displayed.in_battle)
    assert driver.now - began < 30


def test_a_second_press_of_the_button_that_joins_does_not_start_without_the_others(open_driver):
    driver = open_driver()
    first, second = driver.plug(), driver.plug()
    driver.tap(first, "a", "a", "a")
    driver.wait(2)
    driver.tap(first, "a")
    driver.tap(second, "a", "a")
    assert driver.on("Lobby")
    driver.wait(2)
    driver.tap(first, "a")
    assert driver.on("MatchScene") and driver.session.seating.people == [0, 1]


def test_the_last_way_is_remembered_and_stored_options_stay(open_driver):
    open_driver()
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "settings.toml").write_text("[duel]\ntimer = 45\n", encoding="utf-8")
    driver = open_driver()
    driver.tap(driver.keyboard, "a")
    assert driver.says("as you last set them") and driver.says("House rules: Turn timer")
    driver.tap(driver.keyboard, "dpright", "dpright")
    assert driver.says("No House rules")
    driver.tap(driver.keyboard, "a", "start")
    assert (driver.context.table, driver.context.setup.rules) == PRESETS["classic"][::-1]

    driver = open_driver()
    assert (driver.arena_settings.way, driver.arena_settings.duel.table.timer) == ("classic", 45)


def test_a_match_is_first_to_two_bouts_and_the_trailing_side_gets_a_head_start(open_driver):
    driver = open_driver()
    pads = start_brawl(driver, 4)
    factions = driver.state.options.factions
    for winner, lead in ((0, 3), (1, 0)):
        scene = driver.scene
        win_bout(driver, winner)
        driver.until(lambda scene=scene: driver.scene is not scene)
        assert (driver.state.health[1] - driver.state.health[0], driver.state.options.factions) == (lead, factions)
        assert driver.says("Head start: Team Moon +3") is bool(lead)
    win_bout(driver, 1)
    driver.until(lambda: driver.on("Results"))
    assert driver.says("Ember and Thorn win Bouts 2 to 1")
    assert driver.session.seating.standings()[:3] == [("Ember", 1), ("Thorn", 1), ("Comet", 0)]
    driver.flush()
    assert (len([*data_folder().glob("replays/*.toml")]), [*data_folder().glob("saves/*.toml")]) == (3, [])
    for pad in pads:
        driver.tap(pad, "a")
    assert driver.on("MatchScene") and driver.context.setup.bouts.won == (0, 0)


def test_a_match_goes_on_after_a_restart_in_a_round_or_between_two_bouts(open_driver):
    driver = open_driver()
    pads = start_brawl(driver, 2)
    until_aiming(driver)
    driver.tap(pads[0], "a", "a")
    driver.until(lambda: driver.match.moves)
    before = driver.state

    driver = open_driver()
    driver.choose(driver.keyboard, "Continue")
    assert (driver.state.turn, driver.state.health) == (before.turn, before.health)
    assert [[kind.id for kind in hand] for hand in driver.state.hands] == [
        [k.id for k in hand] for hand in before.hands
    ]
    win_bout(driver, 1)

    driver = open_driver()
    driver.choose(driver.keyboard, "Continue")
    assert (driver.context.setup.bouts.won, driver.state.turn.number) == ((0, 1), 1)
    driver.flush()
    assert len([*data_folder().glob("saves/*.toml")]) == 1


def test_a_played_bout_can_be_watched_and_taken_over_in_the_middle_of_a_round(open_driver):
    driver = open_driver()
    driver.arena_settings.brawl = driver.arena_settings.brawl._replace(bouts_to_win=1)
    start_brawl(driver, 1)
    driver.until(lambda: driver.on("Results"), seconds=400)
    health = driver.state.health
    driver.flush()
    (path,) = data_folder().glob("replays/*.toml")
    assert read_level(path).replay().state.health == health
    driver.choose(driver.keyboard, "Watch the replay")
    driver.tap(driver.keyboard, "a", "dpright", "dpright")
    driver.wait(1)
    assert driver.says("Easy bot places")
    driver.tap(driver.keyboard, "y", "a")
    until_aiming(driver)
    assert [aim.is_on for aim in aims(driver.world)] == [False, True]


def open_warm_up(driver, people):
    return start_brawl(driver, people, "y")


TURNS = (["rightshoulder"] * 2, ["leftshoulder"] * 2, ["leftshoulder"] * 2, ["rightshoulder"] * 2)


def drill(driver, pads, *, slot=(), turns=TURNS):
    until_aiming(driver)
    for pad, turning in zip(pads, turns, strict=False):
        driver.tap(pad, *slot, "a", *turning, "a")
    driver.until(lambda: driver.scene.is_judged)
    return driver.words()


@pytest.mark.parametrize("people", [1, 3, 4])
def test_in_the_warm_up_all_must_turn_and_choose_the_higher_initiative(open_driver, people):
    driver = open_driver()
    pads = open_warm_up(driver, people)
    began = driver.now
    assert drill(driver, pads, turns=[[]] * 4).count("Turned away") == people
    assert drill(driver, pads).count("Hit!") == people
    assert drill(driver, pads).count("Number too low") == people
    assert drill(driver, pads, slot=["dpright"]).count("Hit!") == people
    driver.until(lambda: driver.on("MatchScene"), seconds=3)
    assert driver.now - began < SECONDS and len(driver.session.seating.people) == people


def test_the_warm_up_ends_by_itself_and_can_be_skipped(open_driver):
    driver = open_driver()
    open_warm_up(driver, 2)
    driver.until(lambda: driver.on("MatchScene"), seconds=SECONDS + 1)
    driver = open_driver()
    driver.tap(open_warm_up(driver, 2)[1], "start")
    assert driver.on("MatchScene")
