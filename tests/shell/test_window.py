"""What the desktop, the screen and the sound device can do to a running game."""

import os
import subprocess
import sys

import pygame
import pytest

from game.core.storage.settings_file import saved_settings
from game.games import SETTINGS_SECTIONS
from tests.support.games import as_level, position


def post(driver, *kinds, **facts):
    for kind in kinds:
        pygame.event.post(pygame.Event(kind, **facts))
    driver.step()


def test_a_minimised_game_hears_no_pad_and_comes_back_paused(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    pad = driver.seat_pads()[0]
    post(driver, pygame.WINDOWMINIMIZED)
    driver.tap(pad, "dpup", "a")
    post(driver, pygame.WINDOWRESTORED)
    assert driver.on("Pause") and driver.scene.menu.index == 0
    driver.tap(pad, "a")
    assert driver.on("MatchScene")


def test_a_match_is_paused_after_the_machine_has_slept(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    driver.now += 3600
    driver.step()
    assert driver.on("Pause")


def test_a_screen_that_grows_past_1080p_is_drawn_at_1080p(open_driver):
    driver = open_driver(size=(1280, 800))
    driver.window.resize((3840, 2160))
    driver.step(2)
    assert driver.frame().size == (1920, 1080)
    driver.click_text("Settings")
    assert driver.on("SettingsScreen")


def test_full_screen_is_remembered(open_driver):
    driver = open_driver()
    driver.tap(driver.keyboard, "f11", "f11")
    driver.flush()
    assert (driver.window.size, saved_settings(SETTINGS_SECTIONS).full_screen) == ((1280, 720), False)


def test_a_lost_sound_device_is_opened_again(open_driver):
    driver = open_driver()
    post(driver, pygame.AUDIODEVICEREMOVED, which=2, iscapture=False)
    driver.tap(driver.keyboard, "dpdown")
    assert not pygame.mixer.get_init()
    driver.wait(3)
    assert pygame.mixer.get_init() and driver.app.audio.music.heard


@pytest.mark.skipif(not os.path.exists("/dev/full") or os.name == "nt", reason="needs /dev/full")  # noqa: PTH110
def test_a_report_to_a_full_standard_error_does_not_fail():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        assert subprocess.run([sys.executable, "-m", "game", "check", "missing.toml"], stderr=full).returncode == 2
