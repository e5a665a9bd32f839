"""Pads and keyboards that misbehave as real ones do."""

import pygame
import pytest

from game.core.buttons import Button
from game.screens.settings.scene import open_remap_screen
from game.shell.catalogues import system_language
from game.shell.input.bindings import Family
from game.shell.ui.glyphs import glyph_for
from tests.shell.input.test_devices import Ear
from tests.support.virtual_pad import VirtualJoystick, VirtualPad


@pytest.fixture
def driver(open_driver):
    driver = open_driver()
    driver.app.show(Ear())
    return driver


def of_model(pad, maker, product):
    pad._description.vendor_id, pad._description.product_id = maker, product
    return pad


def test_axes_that_lie_at_an_end_steer_only_once_they_have_been_centred(driver):
    pedals = VirtualJoystick("Pedals", axes=3, buttons=8, hats=0).attach()
    driver.plugged.append(pedals)
    for frame in range(60):
        pedals.axis(1, -1 + 0.03 * (frame % 2))
        driver.step()
    assert driver.scene.heard == []
    for position in (0, -1):
        pedals.axis(1, position)
        driver.step()
    assert driver.scene.heard == [(1, (0, -1))]


def test_a_stuck_stick_stops_repeating(driver):
    driver.plug().axis("lefty", 1)
    driver.wait(11)
    driver.scene.heard.clear()
    driver.wait(2)
    assert driver.scene.heard == []


@pytest.mark.parametrize("rest", [0.38, 0.49])
def test_a_worn_stick_comes_to_rest_anywhere_inside_the_dead_zone(driver, rest):
    pad = driver.plug()
    for _ in range(2):
        pad.axis("lefty", 1)
        driver.step(12)
        pad.axis("lefty", rest)
        driver.wait(2)
    assert driver.scene.heard == [(1, (0, 1))] * 2


def test_pads_that_reconnect_within_one_frame_are_the_same_devices(driver):
    pads = [driver.plug(VirtualPad(name)) for name in ("One", "Other")]
    before = set(driver.app.devices.pads)
    for pad in reversed(pads):
        pad.detach()
        pad.attach()
    driver.step(2)
    driver.tap(pads[1], "a")
    assert set(driver.app.devices.pads) == before and driver.scene.heard == [(2, Button.CONFIRM)]


def test_like_pads_that_were_away_together_are_not_guessed_at(driver):
    pads = [driver.plug() for _ in range(2)]
    before = set(driver.app.devices.pads)
    for pad in pads:
        pad.detach()
    for pad in pads:
        driver.step(2)
        pad.attach()
    driver.step(2)
    assert len(set(driver.app.devices.pads) - before) == 2


def together(driver, pads, name, lag=0):
    for act in ("press", "release"):
        for pad in pads:
            getattr(pad, act)(name)
            driver.step(lag)
        driver.step(6)


@pytest.mark.parametrize("lag", [0, 1])
def test_a_pad_that_is_shown_twice_is_heard_once(driver, lag):
    twins = [driver.plug(VirtualPad(name)) for name in ("PS4 Controller", "Xbox 360 Controller")]
    together(driver, twins, "dpdown", lag)
    together(driver, twins[::-1], "a", lag)
    assert [meaning for _pad, meaning in driver.scene.heard] == [(0, 1), Button.CONFIRM]
    assert len({pad for pad, _meaning in driver.scene.heard}) == 1


def test_two_people_who_begin_together_are_soon_told_apart(driver):
    pads = [driver.plug(VirtualPad(name)) for name in ("PS4 Controller", "Xbox 360 Controller")]
    together(driver, pads, "a")
    ((first, _meaning),) = driver.scene.heard
    together(driver, [pads[2 - first]], "b")
    together(driver, pads, "x")
    assert driver.scene.heard[1] == (3 - first, Button.BACK) and len(driver.scene.heard) == 4


@pytest.mark.parametrize("pull", [(-0.5, 0, 1, 0, -0.5, -1), (-0.95, 0, 1, 0, -1)])
def test_one_pull_of_a_trigger_that_first_reads_zero_binds_one_button(driver, pull):
    pad = driver.plug(VirtualJoystick("Odd pad", axes=6, buttons=12, hats=1))
    (device,) = driver.app.devices.pads
    open_remap_screen(driver.session, device)
    for way in (pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT):
        for position in (way, 0):
            pad.hat(position)
            driver.step()
    for button in (0, 1, 2, 3, 9):
        pad.press(button)
        driver.step()
    for position in pull:
        pad.axis(2, position)
        driver.step(2)
    driver.wait(9)
    assert {name: bound for name, bound in device.bindings.items() if "axis" in name} == {"axis 2+": Button.PREVIOUS}


def test_a_name_that_is_no_utf_8_is_only_a_name(driver):
    stick = VirtualJoystick()
    stick._description.name = b"Maker\xae Shifter"
    driver.plug(stick)
    assert "Shifter" in driver.app.devices.pads[0].model


def test_different_pads_of_one_name_have_their_own_mappings(driver):
    for maker in (0x1111, 0x2222):
        driver.plug(of_model(VirtualPad("USB Gamepad"), maker, 1))
    first, second = driver.app.devices.pads
    driver.session.settings_store.change(bindings={"USB Gamepad": {"confirm": ["x"]}, first.model: {"confirm": ["y"]}})
    assert (first.bindings, second.bindings) == ({"y": Button.CONFIRM}, {"x": Button.CONFIRM})


@pytest.mark.parametrize(
    ("name", "maker", "product", "family"),
    [("Razer Raiju", 0x1532, 0x1000, Family.PLAYSTATION), ("Joy-Con (R)", 0x057E, 0x2007, Family.JOY_CON)],
)
def test_the_glyphs_follow_the_type_that_sdl_knows(driver, name, maker, product, family):
    driver.plug(of_model(VirtualPad(name), maker, product))
    (device,) = driver.app.devices.pads
    assert (device.family, glyph_for(device, Button.CONFIRM).label) == (family, "")


@pytest.mark.parametrize(
    ("letters", "shown"), [("wafp", "F"), ("zqfp", "F"), ("\u0446\u0444\u0430\u0437", "F"), (",aul", "U")]
)
def test_the_letter_keys_keep_their_places_on_every_layout(driver, letters, shown):
    for letter, scancode in zip(letters, (pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_F, pygame.KSCAN_P), strict=True):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=ord(letter), scancode=scancode, mod=0))
            driver.step()
    assert [meaning for _pad, meaning in driver.scene.heard] == [(0, -1), (-1, 0), Button.ACTIONS, Button.MENU]
    assert glyph_for(driver.app.devices.keyboard, Button.ACTIONS).label == shown


def test_the_language_is_found_under_steam(monkeypatch):
    for name, value in {"LANGUAGE": "", "LANG": "de_DE.UTF-8", "LC_ALL": "C", "LC_MESSAGES": ""}.items():
        monkeypatch.setenv(name, value)
    assert system_language() == "de"
