"""What is kept between runs."""

import shutil
from pathlib import Path

import pytest

from game.arena.files.settings import ArenaSettings, MatchOptions, RuleOptions
from game.arena.screens.lobby.options import chosen_options
from game.core.buttons import ESSENTIALS, Button
from game.core.files.table_options import TableOptions
from game.core.paths import data_folder
from tests.support.virtual_pad import VirtualJoystick


def write_settings(text):
    data_folder().mkdir(parents=True, exist_ok=True)
    path = data_folder() / "settings.toml"
    path.write_text(text, "utf-8")
    return path


def test_match_options_and_the_feel_of_pads_are_remembered(open_driver):
    driver = open_driver()
    pad = driver.plug()
    driver.choose(pad, "Settings")
    driver.tap(pad, "dpdown", "dpright", "dpdown", "dpleft", "dpdown", "a", "b")
    driver.open_lobby(pad, "basic")
    driver.tap(pad, "dpup", "a", *["dpdown"] * 4, "dpright", "dpdown", "dpleft", "dpdown", "dpdown", "a", "b", "start")
    assert (driver.state.health, driver.context.timer, driver.context.split) == ([19, 20], 20, True)

    driver = open_driver()
    pad = driver.plug()
    settings = driver.app.devices.pads[0].settings
    assert (settings.dead_zone, settings.repeat_rate, settings.rumble) == (60, 6, False)
    assert (chosen_options(driver.session), driver.arena_settings.split_duels) == (
        MatchOptions(RuleOptions(sun_health=19), TableOptions(timer=20)),
        True,
    )
    driver.tap(pad, "a", "a")
    assert not any(low for low, _ in pad.rumbles)


def hold(driver, device, button):
    device.press(button)
    driver.wait(2.2)
    device.release(button)
    driver.step()


def touch(driver, stick, *buttons):
    for button in buttons:
        stick.press(button)
        driver.step()
        stick.release(button)
        driver.step()


def test_an_unknown_stick_is_set_up_by_pressing_each_button(open_driver):
    driver = open_driver()
    stick = driver.plug(VirtualJoystick(buttons=16))
    assert driver.says("hold any of them")
    hold(driver, stick, 15)
    touch(driver, stick, 0, 1, 2, 3, 3)
    assert driver.says("That one is taken")
    touch(driver, stick, 14, 13, 12, 11, 10, 0, 0, 0)
    assert driver.on("Title")

    driver = open_driver()
    stick = driver.plug(VirtualJoystick(buttons=16))
    assert not driver.says("hold any of them")
    touch(driver, stick, 1, 14)
    assert driver.on("Learn")


def test_a_remapped_pad_shows_its_new_buttons_and_can_be_reset(open_driver):
    driver = open_driver()
    pad = driver.plug()
    hold(driver, pad, "y")
    driver.tap(pad, "dpup", "b", "a", "x", "y", "start", "leftshoulder", "rightshoulder", "back")
    driver.wait(6)
    assert driver.words()[-2:] == ["B", "Choose"]
    driver.tap(pad, *["dpdown"] * 5, "b", "dpup", "dpup", "b")
    assert driver.app.devices.pads[0].bindings["a"] is Button.CONFIRM


def test_a_set_up_that_is_abandoned_changes_nothing(open_driver):
    driver = open_driver()
    pad = driver.plug()
    before = dict(driver.app.devices.pads[0].bindings)
    hold(driver, pad, "y")
    driver.tap(pad, "b", "a")
    driver.wait(9)
    assert (driver.on("Title"), driver.app.devices.pads[0].bindings) == (True, before)


def test_no_keyboard_mapping_takes_the_arrows_enter_or_escape(open_driver):
    keys = dict(zip(ESSENTIALS, ("return", "escape", "up", "down", "1", "2", "3", "4", "5"), strict=True))
    write_settings('[[bindings]]\nmodel = "keyboard"\n' + "".join(f'{b.value} = ["{k}"]\n' for b, k in keys.items()))
    driver = open_driver()
    driver.tap(driver.keyboard, "dpdown", "a")
    assert driver.on("Learn")
    driver.tap(driver.keyboard, "2")
    assert driver.on("Title")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("dead_zon = 30", "did you mean 'dead_zone'?"),
        ("format = 99", "needs a newer Monolith Arena"),
        ("[duel]\ntimer = 5", "duel, timer: must be 0"),
        ('[[bindings]]\nmodel = "Virtual Pad"\nconfirm = ["a"]', "'up' has no control"),
    ],
)
def test_a_bad_settings_file_is_reported_and_left_as_it_is(open_driver, text, words):
    path = write_settings(text)
    driver = open_driver()
    assert driver.says(words)
    driver.tap(driver.plug(), "a", "a", "start")
    assert (driver.on("MatchScene"), path.read_text("utf-8")) == (True, text)


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(open_driver):
    driver = open_driver()
    data_folder().write_text("a file stands where the folder should be")
    driver.session.settings.music_volume = 10
    driver.tap(driver.plug(), "a", "a", "start")
    driver.flush()
    assert (driver.on("MatchScene"), driver.says("cannot be saved")) == (True, True)


def test_a_settings_file_of_format_1_opens_whole(open_driver):
    data_folder().mkdir()
    shutil.copy(Path(__file__).parents[2] / "data/settings_1.toml", data_folder() / "settings.toml")
    driver = open_driver()
    driver.plug()
    settings = driver.session.settings
    assert (settings.dead_zone, settings.names, settings.section(ArenaSettings).split_teams) == (30, ["Zoë"], False)
    assert settings.section(ArenaSettings).teams == MatchOptions(
        RuleOptions(True, True, False, 12, 15), TableOptions(timer=45)
    )
    assert driver.app.devices.pads[0].bindings["b"] is Button.CONFIRM
