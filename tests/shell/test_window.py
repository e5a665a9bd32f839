"""What the desktop, the screen and the sound device can do to a running game."""

import os
import subprocess
import sys

import pygame
import pytest

from game.arena.screens.store.settings import saved_settings
from tests.support.games import as_level, position


def post(sofa, *kinds, **facts):
    for kind in kinds:
        pygame.event.post(pygame.Event(kind, **facts))
    sofa.step()


def test_a_minimised_game_hears_no_pad_and_comes_back_paused(sit):
    sofa = sit(as_level(position(["empire knight", "abyss"])))
    pad = sofa.seat_pads()[0]
    post(sofa, pygame.WINDOWMINIMIZED)
    sofa.tap(pad, "dpup", "a")
    post(sofa, pygame.WINDOWRESTORED)
    assert sofa.on("Pause") and sofa.scene.menu.index == 0
    sofa.tap(pad, "a")
    assert sofa.on("MatchScene")


def test_a_match_is_paused_after_the_machine_has_slept(sit):
    sofa = sit(as_level(position(["empire knight", "abyss"])))
    sofa.now += 3600
    sofa.step()
    assert sofa.on("Pause")


def test_a_screen_that_grows_past_1080p_is_drawn_at_1080p(sit):
    sofa = sit(size=(1280, 800))
    sofa.window.resize((3840, 2160))
    sofa.step(2)
    assert sofa.frame().size == (1920, 1080)
    sofa.click_text("Settings")
    assert sofa.on("Controls")


def test_full_screen_is_remembered(sit):
    sofa = sit()
    sofa.tap(sofa.keyboard, "f11", "f11")
    sofa.flush()
    assert (sofa.window.size, saved_settings().full_screen) == ((1280, 720), False)


def test_a_lost_sound_device_is_opened_again(sit):
    sofa = sit()
    post(sofa, pygame.AUDIODEVICEREMOVED, which=2, iscapture=False)
    sofa.tap(sofa.keyboard, "dpdown")
    assert not pygame.mixer.get_init()
    sofa.wait(3)
    assert pygame.mixer.get_init() and sofa.app.audio.music.heard


@pytest.mark.skipif(not os.path.exists("/dev/full") or os.name == "nt", reason="needs /dev/full")  # noqa: PTH110
def test_a_report_to_a_full_standard_error_does_not_fail():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        assert subprocess.run([sys.executable, "-m", "game", "check", "missing.toml"], stderr=full).returncode == 2
