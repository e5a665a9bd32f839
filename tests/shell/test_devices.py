"""The traps of SDL's input, met with virtual pads."""

import gc

import pygame
import pytest

from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.glyphs import glyph_for
from game.shell.intents import Press, Steer
from game.shell.pads import family_of
from tests.support.virtual_pad import VirtualJoystick, VirtualPad


class Ear(Scene):
    def __init__(self):
        self.heard = []

    def handle(self, intent):
        if isinstance(intent, Press):
            self.heard.append((intent.device.number, intent.button))
        elif isinstance(intent, Steer):
            self.heard.append((intent.device.number, (intent.x, intent.y)))


@pytest.fixture
def sofa(sit):
    sofa = sit()
    sofa.app.show(Ear())
    return sofa


def test_a_pad_that_is_plugged_in_late_is_heard_once_for_each_press(sofa):
    pad = sofa.plug()
    gc.collect()
    sofa.tap(pad, "a", "dpleft")
    assert sofa.scene.heard == [(1, Button.CONFIRM), (1, (-1, 0))]


def test_pads_keep_their_numbers_when_another_is_unplugged(sofa):
    first, second = sofa.plug(), sofa.plug()
    first.detach()
    sofa.step()
    sofa.tap(second, "b")
    sofa.tap(sofa.plug(), "x")
    assert sofa.scene.heard == [(2, Button.BACK), (1, Button.SWITCH)]


def test_a_pad_that_comes_and_goes_between_two_frames_is_ignored(sofa):
    VirtualPad().attach().detach()
    pygame.event.post(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=999, button=0))
    sofa.step(2)
    assert (sofa.app.devices.pads, sofa.scene.heard) == ([], [])


def test_a_pad_that_is_pulled_out_while_held_stops_repeating(sofa):
    pad = sofa.plug()
    pad.press("dpup")
    sofa.step()
    pad.detach()
    sofa.wait(2)
    assert len(sofa.scene.heard) == 1


def test_drift_does_nothing(sofa):
    pad = sofa.plug()
    for x, y in ((0.2, 0.1), (-0.3, 0.3), (0.1, -0.4)):
        pad.axis("leftx", x)
        pad.axis("lefty", y)
        sofa.wait(1)
    assert sofa.scene.heard == []


def test_a_stick_that_trembles_at_the_dead_zone_steps_once(sofa):
    pad = sofa.plug()
    for x in (0.55, 0.45) * 5:
        pad.axis("leftx", x)
        sofa.step()
    assert sofa.scene.heard == [(1, (1, 0))]


def test_a_trigger_is_a_button(sofa):
    pad = sofa.plug()
    for pull in (0, 0.7, 0.5, 1, 0, 1):
        pad.axis("righttrigger", pull)
        sofa.step()
    assert sofa.scene.heard == [(1, Button.FINISH)] * 2


@pytest.mark.parametrize(("rate", "steps"), [(8, range(13, 17)), (2, range(4, 6))])
def test_a_held_direction_repeats_after_a_pause_at_the_set_rate(sofa, rate, steps):
    sofa.evening.settings.repeat_rate = rate
    sofa.evening.keep_settings()
    pad = sofa.plug()
    pad.press("dpdown")
    sofa.wait(0.25)
    assert len(sofa.scene.heard) == 1
    sofa.wait(1.75)
    assert len(sofa.scene.heard) in steps


def test_an_unknown_stick_works_by_hat_axes_and_buttons(sofa):
    stick = sofa.plug(VirtualJoystick())
    for way in (pygame.HAT_RIGHTUP, pygame.HAT_CENTERED):
        stick.hat(way)
        sofa.step()
    for value in (-1, 0):
        stick.axis(0, value)
        sofa.step()
    for button in (0, 9):
        stick.press(button)
        sofa.step()
    assert sofa.scene.heard == [(1, (1, -1)), (1, (-1, 0)), (1, Button.CONFIRM), (1, Button.MENU)]


def test_a_sticks_trigger_at_rest_is_not_held(sofa):
    stick = VirtualJoystick(axes=3).attach()
    sofa.plugged.append(stick)
    held = []
    for pull in (-1, 1, -1):
        stick.axis(2, pull)
        sofa.step(3)
        held.append(list(sofa.app.devices.pads[0].down))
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


def test_each_family_has_glyphs_of_its_own(sofa):
    for pad in (VirtualPad(), VirtualPad("PS5 Controller"), VirtualPad("Nintendo Switch Pro"), VirtualJoystick()):
        sofa.plug(pad)
    devices = [*sofa.app.devices.pads, sofa.app.devices.desk]
    assert len({glyph_for(device, Button.CONFIRM) for device in devices}) == 5
    assert [glyph_for(device, Button.NEXT).label for device in devices] == ["RB", "R1", "R", "6", "E"]
