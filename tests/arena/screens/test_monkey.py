"""Mashing on every screen: no exception, no text out of place, and always a way out."""

import pytest

from game.arena.rules.state import Mode
from game.shell.app import Scene
from tests.support.games import as_level, position, random_start
from tests.support.monkey import Monkey


def won(sofa):
    sofa.open(as_level(position(["empire battle-charge", "abyss", "guardians"], "d1 1 knight se", health=[20, 1])))
    sofa.tap(sofa.keyboard, "a", "a")
    sofa.until(lambda: sofa.on("Results"))


def in_a_match(mode, seed, *presses):
    def go(sofa):
        sofa.open(as_level(random_start(mode, seed)))
        sofa.tap(sofa.keyboard, *presses)

    return go


def dropped(sofa):
    sofa.open(as_level(random_start(Mode.TEAMS, 4)))
    sofa.seat_pads()[1].detach()
    sofa.step(2)


def by_keys(*presses):
    return lambda sofa: sofa.tap(sofa.keyboard, *presses)


STARTS = [
    ("Title", by_keys()),
    ("HowToPlay", by_keys("dpdown", "a")),
    ("Controls", by_keys("dpdown", "dpdown", "a")),
    ("MappingScene", by_keys("dpdown", "dpdown", "a", "dpup", "dpup", "dpup", "a")),
    ("Lobby", by_keys("a")),
    ("MoreOptions", by_keys("a", "dpup", "a")),
    ("MatchScene", in_a_match(Mode.DUEL, 3)),
    ("MatchScene", in_a_match(Mode.TEAMS, 3)),
    ("MatchScene", in_a_match(Mode.TWO_VS_ONE, 4)),
    ("Pause", in_a_match(Mode.DUEL, 1, "start")),
    ("Seats", in_a_match(Mode.TEAMS, 2, "start", "dpdown", "dpdown", "a")),
    ("GiveUp", in_a_match(Mode.DUEL, 4, "start", "dpup", "a")),
    ("Dropout", dropped),
    ("Results", won),
]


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


def walk_out(sofa):
    """By the keyboard, which the monkey cannot unplug."""
    for _ in range(12):
        if sofa.on("Title"):
            return
        pad = sofa.keyboard
        if sofa.on("MatchScene"):
            sofa.evening.settings.bindings.clear()
            sofa.evening.keep_settings()
            sofa.tap(pad, "start")
        elif sofa.on("Lobby") or sofa.on("HowToPlay"):
            sofa.tap(pad, "b")
        elif sofa.on("MappingScene"):
            sofa.wait(9)
        else:
            sofa.tap(pad, *["b"] * sofa.on("Results"))
            rows = {"Pause": "Leave", "GiveUp": "Yes", "Dropout": "Let a bot", "Results": "Title"}
            sofa.choose(pad, rows.get(type(sofa.scene).__name__, "Done"))
    raise AssertionError(f"no way out of {sofa.scene}")


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)), ids=[name for name, _ in STARTS])
def test_a_monkey_breaks_nothing(sit, seed, start):
    sofa = sit()
    name, go = start
    go(sofa)
    assert sofa.on(name)
    monkey = Monkey(sofa, seed)
    for number in range(1500):
        if number % 10 == 0:
            assert_legible(sofa)
        monkey.mash()
    monkey.let_go()
    walk_out(sofa)
