"""Mashing on every screen: no exception, no text out of place, and always a way out."""

import itertools

import pygame
import pytest

from game.shell.app import Scene
from tests.support.monkey import Monkey
from tests.support.screens import STARTS, WAYS_OUT


def test_every_screen_is_mashed():
    def leaves(scene):
        return {name for kind in scene.__subclasses__() for name in leaves(kind)} or {scene}

    screens = {scene.__name__ for scene in leaves(Scene) if scene.__module__.startswith("game.")}
    assert screens == {name for name, _ in STARTS}


def assert_legible(sofa):
    bounds, lines = sofa.frame().get_rect(), sofa.app.viewport.written
    for line in lines:
        assert bounds.contains(line.area), line
        assert not line.text.endswith("…"), line
    # Numbers on the board may touch, where tiles and cursors crowd.
    for line, other in itertools.combinations((line for line in lines if not line.text.strip("-").isdigit()), 2):
        assert not line.area.colliderect(other.area), (line, other)


def assert_nothing_is_stale(sofa):
    """A frame that was patched together from earlier ones must equal one that is drawn from nothing."""
    patched, notes = pygame.image.tobytes(sofa.frame(), "RGB"), sofa.app.viewport.notes
    sofa.app.viewport.memory.clear()
    sofa.frame()
    same_picture = pygame.image.tobytes(sofa.app.viewport.painted(), "RGB") == patched
    assert same_picture
    assert sofa.app.viewport.notes == notes


def walk_out(sofa):
    """By the keyboard, which the monkey cannot unplug."""
    for _ in range(12):
        if sofa.on("Title"):
            return
        pad = sofa.keyboard
        if leave := WAYS_OUT.get(type(sofa.scene).__name__):
            leave(sofa)
        elif sofa.on("MatchScene"):
            sofa.evening.settings.bindings.clear()
            sofa.evening.keep_settings()
            sofa.tap(pad, "start")
        elif sofa.on("Lobby") or sofa.on("HowToPlay") or sofa.on("Codex"):
            sofa.tap(pad, "b")
        elif sofa.on("MappingScene"):
            sofa.wait(9)
        else:
            sofa.tap(pad, *["b"] * sofa.on("Results"))
            rows = {"Pause": "Save and leave", "GiveUp": "Yes", "Dropout": "Let a bot", "Results": "Title"}
            sofa.choose(pad, rows.get(type(sofa.scene).__name__, "Done"))
    raise AssertionError(f"no way out of {sofa.scene}")


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)), ids=[name for name, _ in STARTS])
def test_a_monkey_breaks_nothing(sit, seed, start):
    sofa = sit()
    name, go = start
    go(sofa)
    assert sofa.on(name)
    monkey = Monkey(sofa, seed)
    for number in range(1000):
        if number % 10 == 0:
            assert_legible(sofa)
        if number % 30 == 1:
            assert_nothing_is_stale(sofa)
        monkey.mash()
    monkey.let_go()
    walk_out(sofa)
