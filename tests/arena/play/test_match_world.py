"""Drawing only reads the world, and two worlds never meet."""

import inspect
from collections import deque
from dataclasses import is_dataclass

import pygame
import pytest

from game.arena.files.levels import read_level
from game.arena.play.components import board, effects, match, scores, seat_state
from game.arena.play.match_world import MATCH_SYSTEMS
from game.arena.play.picks import Node
from game.arena.rules.forecast import Forecast
from game.arena.rules.state import State
from game.arena.rules.tiles import OrderEffect
from game.core.paths import LEVELS
from game.shell.world import World
from tests.support.games import as_level, position

KINDS = [
    kind
    for module in (board, effects, match, scores, seat_state)
    for _name, kind in inspect.getmembers(module, is_dataclass)
    if kind.__module__ == module.__name__
]


def contents(value):
    """A component's fields, and those of its parts. What the rules own counts by its identity."""
    if is_dataclass(value) and type(value).__module__.startswith("game.arena.play.components"):
        return {name: contents(part) for name, part in vars(value).items() if name != "ally"}
    if isinstance(value, list | deque):
        return [contents(part) for part in value]
    return id(value) if isinstance(value, State | Node | Forecast) else repr(value)


def snapshot(world):
    return [(entity, contents(component)) for kind in KINDS for entity, component in world.get_component(kind)]


@pytest.mark.parametrize("split", [False, True])
def test_drawing_changes_no_component_and_gives_the_same_frame_twice(open_driver, split):
    driver = open_driver(read_level(LEVELS / "benchmarks/crowd.toml"), size=(640, 360))
    driver.context.setup.split = split
    for pad in driver.seat_pads().values():
        driver.tap(pad, "a")
    battle = next(move for move in driver.match.legal_moves() if move.effect is OrderEffect.BATTLE)
    for number in range(40):
        if number == 3:
            driver.match.submit(driver.match.actor, [battle])
        driver.step(9)
        before = snapshot(driver.world)
        first = pygame.image.tobytes(driver.frame(), "RGB")
        assert pygame.image.tobytes(driver.frame(), "RGB") == first
        assert snapshot(driver.world) == before
    assert driver.match.last_battle is not None


def test_a_match_is_stepped_and_drawn_whichever_world_is_current(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    other = World()
    for _ in range(3):
        other.create_entity("stranger")
        driver.step()
        other.step()
        assert driver.says("End turn")
    assert len(other.get_component(str)) == 3 and not driver.world.get_component(str)
    other.close()


def test_no_system_keeps_state_of_its_own(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    for system in MATCH_SYSTEMS:
        assert vars(system(driver.world, driver.context)).keys() == {"world", "context", "audio"}
