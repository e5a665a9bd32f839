"""Ways to the lists and the replay viewer, and recorded games to put there."""

from functools import cache

import tomli_w

from game.arena.files.levels import read_level
from game.arena.files.saves import level_values
from game.arena.rules.state import Mode
from game.core.paths import data_folder
from game.screens.library.lists import LevelList, ReplayList
from game.screens.replay.viewer import ReplayViewer
from game.session.level_setup import replay_setup_for
from tests.support.games import random_game, random_start


@cache
def _recorded(mode, seed):
    start, moves = random_start(mode, seed), [move for _, _, move in random_game(mode, seed)]
    return level_values(start, moves, ["easy" if seat % 2 else None for seat in start.options.seats])


def record(name, mode=Mode.DUEL, seed=1, **keys):
    """Write a whole random game into the user's folder. The second team are bots."""
    path = data_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(tomli_w.dumps(_recorded(mode, seed) | keys), encoding="utf-8")
    return path


def push(driver, scene, *arguments):
    driver.app.push(scene(driver.session, *arguments))
    driver.step()
    return driver.scene


def open_replay(driver, level):
    return push(driver, ReplayViewer, replay_setup_for(driver.session, level))


def watching(mode, seed, *presses):
    def go(driver):
        open_replay(driver, read_level(record("replays/game.toml", mode, seed)))
        driver.tap(driver.keyboard, *presses)

    return go


def at_a_list(file_list, folder, *presses):
    def go(driver):
        for seed, mode in enumerate(Mode):
            record(f"{folder}/{mode.value}.toml", mode, seed)
        record(f"{folder}/bad.toml", actions=["end"])
        push(driver, file_list)
        driver.wait(1)
        driver.tap(driver.keyboard, *presses)

    return go


STARTS = [
    ("ReplayViewer", watching(Mode.DUEL, 1, "a", "dpdown")),
    ("ReplayViewer", watching(Mode.TEAMS, 3, "dpdown", "dpdown")),
    ("TakeOver", watching(Mode.TWO_VS_ONE, 2, "dpdown", "y")),
    ("ReplayList", at_a_list(ReplayList, "replays")),
    ("LevelList", at_a_list(LevelList, "levels")),
    ("EntryMenu", at_a_list(ReplayList, "replays", "y")),
]
WAYS_OUT = {name: lambda driver: driver.tap(driver.keyboard, "b") for name, _ in STARTS}
