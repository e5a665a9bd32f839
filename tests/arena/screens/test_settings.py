"""What is kept between runs."""

import shutil
from pathlib import Path

import pytest

from game.arena.files.settings import MatchOptions
from game.paths import data_folder
from game.shell.bindings import ESSENTIALS, Button
from tests.support.virtual_pad import VirtualJoystick


def write_settings(text):
    data_folder().mkdir(parents=True, exist_ok=True)
    path = data_folder() / "settings.toml"
    path.write_text(text, "utf-8")
    return path


def test_match_options_and_the_feel_of_pads_are_remembered(sit):
    sofa = sit()
    pad = sofa.plug()
    sofa.choose(pad, "Settings")
    sofa.tap(pad, "dpdown", "dpright", "dpdown", "dpleft", "dpdown", "a", "b")
    sofa.choose(pad, "Play")
    sofa.tap(pad, "dpup", "a", *["dpdown"] * 4, "dpright", "dpdown", "dpleft", "dpdown", "dpdown", "a", "b", "start")
    assert (sofa.state.health, sofa.scene.context.timer, sofa.scene.context.split) == ([19, 20], 20, True)

    sofa = sit()
    pad = sofa.plug()
    feel = sofa.app.devices.pads[0].feel
    assert (feel.dead_zone, feel.repeat_rate, feel.rumble) == (60, 6, False)
    assert (sofa.evening.options, sofa.evening.split) == (MatchOptions(timer=20, sun_health=19), True)
    sofa.tap(pad, "a")
    assert not any(low for low, _ in pad.rumbles)


def hold(sofa, device, button):
    device.press(button)
    sofa.wait(2.2)
    device.release(button)
    sofa.step()


def touch(sofa, stick, *buttons):
    for button in buttons:
        stick.press(button)
        sofa.step()
        stick.release(button)
        sofa.step()


def test_an_unknown_stick_is_set_up_by_pressing_each_button(sit):
    sofa = sit()
    stick = sofa.plug(VirtualJoystick(buttons=16))
    assert sofa.says("hold any of them")
    hold(sofa, stick, 15)
    touch(sofa, stick, 0, 1, 2, 3, 3)
    assert sofa.says("That one is taken")
    touch(sofa, stick, 14, 13, 12, 11, 10, 0, 0, 0)
    assert sofa.on("Title")

    sofa = sit()
    stick = sofa.plug(VirtualJoystick(buttons=16))
    assert not sofa.says("hold any of them")
    touch(sofa, stick, 1, 14)
    assert sofa.on("Learn")


def test_a_remapped_pad_shows_its_new_buttons_and_can_be_reset(sit):
    sofa = sit()
    pad = sofa.plug()
    hold(sofa, pad, "y")
    sofa.tap(pad, "dpup", "b", "a", "x", "y", "start", "leftshoulder", "rightshoulder", "back")
    sofa.wait(6)
    assert sofa.words()[-2:] == ["B", "Choose"]
    sofa.tap(pad, "dpdown", "dpdown", "dpdown", "b", "dpup", "dpup", "b")
    assert sofa.app.devices.pads[0].bindings["a"] is Button.CONFIRM


def test_a_set_up_that_is_abandoned_changes_nothing(sit):
    sofa = sit()
    pad = sofa.plug()
    before = dict(sofa.app.devices.pads[0].bindings)
    hold(sofa, pad, "y")
    sofa.tap(pad, "b", "a")
    sofa.wait(9)
    assert (sofa.on("Title"), sofa.app.devices.pads[0].bindings) == (True, before)


def test_no_keyboard_mapping_takes_the_arrows_enter_or_escape(sit):
    keys = dict(zip(ESSENTIALS, ("return", "escape", "up", "down", "1", "2", "3", "4", "5"), strict=True))
    write_settings('[[bindings]]\nmodel = "keyboard"\n' + "".join(f'{b.value} = ["{k}"]\n' for b, k in keys.items()))
    sofa = sit()
    sofa.tap(sofa.keyboard, "dpdown", "a")
    assert sofa.on("Learn")
    sofa.tap(sofa.keyboard, "2")
    assert sofa.on("Title")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("dead_zon = 30", "did you mean 'dead_zone'?"),
        ("format = 99", "needs a newer Monolith Arena"),
        ("[duel]\ntimer = 5", "duel, timer: must be 0"),
        ('[[bindings]]\nmodel = "Virtual Pad"\nconfirm = ["a"]', "'up' has no control"),
    ],
)
def test_a_bad_settings_file_is_reported_and_left_as_it_is(sit, text, words):
    path = write_settings(text)
    sofa = sit()
    assert sofa.says(words)
    sofa.tap(sofa.plug(), "a", "start")
    assert (sofa.on("MatchScene"), path.read_text("utf-8")) == (True, text)


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(sit):
    sofa = sit()
    data_folder().write_text("a file stands where the folder should be")
    sofa.evening.settings.music_volume = 10
    sofa.tap(sofa.plug(), "a", "start")
    sofa.flush()
    assert (sofa.on("MatchScene"), sofa.says("cannot be saved")) == (True, True)


def test_a_settings_file_of_format_1_opens_whole(sit):
    data_folder().mkdir()
    shutil.copy(Path(__file__).parents[2] / "data/settings_1.toml", data_folder() / "settings.toml")
    sofa = sit()
    sofa.plug()
    settings = sofa.evening.settings
    assert (settings.dead_zone, settings.names, settings.split_teams) == (30, ["Zoë"], False)
    assert settings.teams == MatchOptions(True, True, False, 12, 15, 45)
    assert sofa.app.devices.pads[0].bindings["b"] is Button.CONFIRM
