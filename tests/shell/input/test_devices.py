"""The traps of SDL's input, met with virtual pads."""

import gc

import pygame
import pytest

from game.core.buttons import Button
from game.shell.app import Scene
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Press
from game.shell.input.pads import family_of
from game.shell.ui.glyphs import glyph_for
from tests.support.virtual_pad import VirtualJoystick, VirtualPad


class Ear(Scene):
    def __init__(self):
        self.heard = []

    def handle(self, intent):
        if isinstance(intent, Press):
            self.heard.append((intent.device.number, intent.button))
        elif isinstance(intent, DirectionInput):
            self.heard.append((intent.device.number, (intent.x, intent.y)))


@pytest.fixture
def driver(open_driver):
    driver = open_driver()
    driver.app.show(Ear())
    return driver


def test_a_pad_that_is_plugged_in_late_is_heard_once_for_each_press(driver):
    pad = driver.plug()
    gc.collect()
    driver.tap(pad, "a", "dpleft")
    assert driver.scene.heard == [(1, Button.CONFIRM), (1, (-1, 0))]


def test_pads_keep_their_numbers_when_another_is_unplugged(driver):
    first, second = driver.plug(), driver.plug()
    first.detach()
    driver.step()
    driver.tap(second, "b")
    driver.tap(driver.plug(), "x")
    assert driver.scene.heard == [(2, Button.BACK), (1, Button.SWITCH)]


def test_a_pad_that_comes_and_goes_between_two_frames_is_ignored(driver):
    VirtualPad().attach().detach()
    pygame.event.post(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=999, button=0))
    driver.step(2)
    assert (driver.app.devices.pads, driver.scene.heard) == ([], [])


def test_a_pad_that_is_pulled_out_while_held_stops_repeating(driver):
    pad = driver.plug()
    pad.press("dpup")
    driver.step()
    pad.detach()
    driver.wait(2)
    assert len(driver.scene.heard) == 1


def test_drift_does_nothing(driver):
    pad = driver.plug()
    for x, y in ((0.2, 0.1), (-0.3, 0.3), (0.1, -0.4)):
        pad.axis("leftx", x)
        pad.axis("lefty", y)
        driver.wait(1)
    assert driver.scene.heard == []


def test_a_stick_that_trembles_at_the_dead_zone_steps_once(driver):
    pad = driver.plug()
    for x in (0.55, 0.45) * 5:
        pad.axis("leftx", x)
        driver.step()
    assert driver.scene.heard == [(1, (1, 0))]


def test_a_trigger_is_a_button(driver):
    pad = driver.plug()
    for pull in (0, 0.7, 0.5, 1, 0, 1):
        pad.axis("righttrigger", pull)
        driver.step()
    assert driver.scene.heard == [(1, Button.FINISH)] * 2


@pytest.mark.parametrize(("rate", "steps"), [(8, range(13, 17)), (2, range(4, 6))])
def test_a_held_direction_repeats_after_a_pause_at_the_set_rate(driver, rate, steps):
    driver.session.settings.repeat_rate = rate
    driver.session.settings_store.save()
    pad = driver.plug()
    pad.press("dpdown")
    driver.wait(0.25)
    assert len(driver.scene.heard) == 1
    driver.wait(1.75)
    assert len(driver.scene.heard) in steps


def test_an_unknown_stick_works_by_hat_axes_and_buttons(driver):
    stick = driver.plug(VirtualJoystick())
    for way in (pygame.HAT_RIGHTUP, pygame.HAT_CENTERED):
        stick.hat(way)
        driver.step()
    for value in (-1, 0):
        stick.axis(0, value)
        driver.step()
    for button in (0, 9):
        stick.press(button)
        driver.step()
    assert driver.scene.heard == [(1, (1, -1)), (1, (-1, 0)), (1, Button.CONFIRM), (1, Button.MENU)]


def test_a_sticks_trigger_at_rest_is_not_held(driver):
    stick = VirtualJoystick(axes=3).attach()
    driver.plugged.append(stick)
    held = []
    for pull in (-1, 1, -1):
        stick.axis(2, pull)
        driver.step(3)
        held.append(list(driver.app.devices.pads[0].down))
    assert held == [[], ["axis 2+"], []]


@pytest.mark.parametrize(
    ("name", "guid", "family"),
    [
        ("Wireless Controller", "030000004c050000cc09000011810000", Family.PLAYSTATION),
        ("Pro Controller", "030000007e0500000920000011810000", Family.NINTENDO),
        ("Nintendo Switch Pro Controller", "0" * 32, Family.NINTENDO),
        ("Some Pad", "0" * 32, Family.XBOX),
    ],
)
def test_a_pads_family_is_told_by_its_maker_or_its_name(name, guid, family):
    assert family_of(name, guid) is family


def test_each_family_has_glyphs_of_its_own(driver):
    for pad in (VirtualPad(), VirtualPad("PS5 Controller"), VirtualPad("Nintendo Switch Pro"), VirtualJoystick()):
        driver.plug(pad)
    devices = [*driver.app.devices.pads, driver.app.devices.keyboard]
    assert len({glyph_for(device, Button.CONFIRM) for device in devices}) == 5
    assert [glyph_for(device, Button.NEXT).label for device in devices] == ["RB", "R1", "R", "6", "E"]
