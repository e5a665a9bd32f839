"""Mashing on every screen: no exception, no text out of place, and always a way out."""

import importlib
import itertools
import pkgutil

import pygame
import pytest

import game
from game.shell.app import Scene
from tests.support.monkey import Monkey
from tests.support.screens import STARTS, WAYS_OUT


def test_every_screen_is_mashed():
    def leaves(scene):
        return {name for kind in scene.__subclasses__() for name in leaves(kind)} or {scene}

    # The game imports some screens only as they open.
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if ".screens." in module.name:
            importlib.import_module(module.name)
    screens = {scene.__name__ for scene in leaves(Scene) if scene.__module__.startswith("game.")}
    assert screens == {name for name, _ in STARTS}


def assert_legible(driver):
    bounds, lines = driver.frame().get_rect(), driver.app.viewport.written
    for line in lines:
        assert bounds.contains(line.area), line
        assert not line.text.endswith("…"), line
    # Numbers on the board may touch, where tiles and cursors crowd.
    for line, other in itertools.combinations((line for line in lines if not line.text.strip("-").isdigit()), 2):
        assert not line.area.colliderect(other.area), (line, other)


def assert_nothing_is_stale(driver):
    """A frame that was patched together from earlier ones must equal one that is drawn from nothing."""
    patched, notes = pygame.image.tobytes(driver.frame(), "RGB"), driver.app.viewport.notes
    driver.app.viewport.memory.clear()
    driver.frame()
    same_picture = pygame.image.tobytes(driver.app.viewport.painted(), "RGB") == patched
    assert same_picture
    assert driver.app.viewport.notes == notes


def walk_out(driver):
    """By the keyboard, which the monkey cannot unplug."""
    for _ in range(16):
        if driver.on("Title"):
            return
        pad = driver.keyboard
        if leave := WAYS_OUT.get(type(driver.scene).__name__):
            leave(driver)
        elif driver.on("MatchScene"):
            driver.session.settings.bindings.clear()
            driver.session.settings_store.save()
            driver.tap(pad, "start")
        elif driver.on("Lobby"):
            # The lobby stays open for as long as a pad has a seat, and a start may have plugged in its own.
            for plugged in driver.plugged:
                plugged.detach()
            driver.step(2)
            driver.tap(pad, "b")
        elif driver.on("HowToPlay") or driver.on("Codex"):
            driver.tap(pad, "b")
        elif driver.on("RemapScreen"):
            driver.wait(9)
        else:
            driver.tap(pad, *["b"] * driver.on("Results"))
            rows = {"Pause": "Save and leave", "Question": "Yes", "Dropout": "Let a bot", "Results": "Title"}
            driver.choose(pad, rows.get(type(driver.scene).__name__, "Done"))
    raise AssertionError(f"no way out of {driver.scene}")


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)), ids=[name for name, _ in STARTS])
def test_a_monkey_breaks_nothing(open_driver, seed, start):
    driver = open_driver()
    name, go = start
    go(driver)
    assert driver.on(name)
    monkey = Monkey(driver, seed)
    for number in range(600):
        if number % 10 == 0:
            assert_legible(driver)
        if number % 30 == 1:
            assert_nothing_is_stale(driver)
        monkey.mash()
    monkey.let_go()
    walk_out(driver)
