"""Ways to the shelves and the replay viewer, and recorded games to put there."""

from functools import cache

import tomli_w

from game.arena.files.levels import read_level
from game.arena.files.saves import level_values
from game.arena.rules.state import Mode
from game.arena.screens.flow import Flow
from game.arena.screens.replays.viewer import ReplayViewer
from game.arena.screens.shelves.kinds import LevelShelf, ReplayShelf
from game.paths import data_folder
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


def push(sofa, scene, *arguments):
    sofa.app.push(scene(sofa.evening, Flow(sofa.evening).ways, *arguments))
    sofa.step()
    return sofa.scene


def watching(mode, seed, *presses):
    def go(sofa):
        push(sofa, ReplayViewer, read_level(record("replays/game.toml", mode, seed)))
        sofa.tap(sofa.keyboard, *presses)

    return go


def at_a_shelf(shelf, folder, *presses):
    def go(sofa):
        for seed, mode in enumerate(Mode):
            record(f"{folder}/{mode.value}.toml", mode, seed)
        record(f"{folder}/bad.toml", actions=["end"])
        push(sofa, shelf)
        sofa.wait(1)
        sofa.tap(sofa.keyboard, *presses)

    return go


STARTS = [
    ("ReplayViewer", watching(Mode.DUEL, 1, "a", "dpdown")),
    ("ReplayViewer", watching(Mode.TEAMS, 3, "dpdown", "dpdown")),
    ("TakeOver", watching(Mode.TWO_VS_ONE, 2, "dpdown", "y")),
    ("ReplayShelf", at_a_shelf(ReplayShelf, "replays")),
    ("LevelShelf", at_a_shelf(LevelShelf, "levels")),
    ("ShelfActions", at_a_shelf(ReplayShelf, "replays", "y")),
]
WAYS_OUT = {name: lambda sofa: sofa.tap(sofa.keyboard, "b") for name, _ in STARTS}
