"""The Monolith's sofa test: `python -m tests.monolith_sofa make FOLDER SEED`, and then `mark FOLDER READINGS`.

A reading is a line such as `3 b2 blue gold:2/1 blue:3/0`: the picture, the space, its controller or `-`, and each
colour's living units and dead warriors there. Rows are `a` to `e` from the top, and count from 1 at the left.
"""

import json
import os
import random
import tempfile
from contextlib import closing

import pygame

from game.shell.pack.cache import ensure_pack
from game.the_monolith.art.pack import MONOLITH_PACK
from game.the_monolith.files.new_game import new_game
from game.the_monolith.rules.state import Phase
from game.the_monolith.rules.units import majority
from tests.sofa import FROM_THE_SOFA, POSITIONS, run_command
from tests.support.driver import MonolithDriver
from tests.support.monolith import bots_moves
from tests.support.monolith_play import match_of, start_match, until_prompted

COLOURS = ("gold", "blue", "orange", "violet")
CANDIDATES = 5


def late_on_day_3(state):
    return (state.day, state.phase) == (3, Phase.ACTION) and sum(one.hearts_in_zones for one in state.factions) <= 10


def answers(view):
    found = {}
    for space in view.board.spaces.values():
        counts = {
            COLOURS[seat]: f"{faction.living_units(space.id)}/{faction.dead[space.id]}"
            for seat, faction in enumerate(view.factions)
            if faction.living_units(space.id) or faction.dead[space.id]
        }
        if counts:
            seat = majority(view, space.id)
            name = f"{'abcde'[space.place.row]}{space.place.column // 2 + 1}"
            found[name] = "-" if seat is None else COLOURS[seat], counts
    return found


def crowded_picture(driver, rng):
    """Of some games, take the one with most groups of units on the map."""
    pictures = []
    for _ in range(CANDIDATES):
        start = new_game([None] * 4, rng.getrandbits(32))
        pads = start_match(driver, start, moves=bots_moves(start, late_on_day_3))
        until_prompted(driver)
        driver.wait(2)
        pictures.append((answers(match_of(driver).view()), driver.frame().copy()))
        for pad in pads.values():
            pad.detach()
    return max(pictures, key=lambda one: sum(len(counts) for _controller, counts in one[0].values()))


def make(folder, seed):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    pack, rng, key = ensure_pack(MONOLITH_PACK, lambda _: None), random.Random(seed), {}
    (folder / "sofa").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONOLITH_ARENA_HOME"] = home
        with closing(MonolithDriver(pack, size=(1920, 1080))) as driver:
            for number in range(1, POSITIONS + 1):
                key[number], picture = crowded_picture(driver, rng)
                pygame.image.save(picture, folder / f"{number}.png")
                pygame.image.save(pygame.transform.smoothscale(picture, FROM_THE_SOFA), folder / f"sofa/{number}.png")
    (folder / "answers.json").write_text(json.dumps(key))


def mark(folder, readings):
    read = {}
    for line in filter(str.strip, readings.read_text().splitlines()):
        number, space, controller, *counts = line.split()
        read[number, space] = controller, dict(count.split(":") for count in counts)
    controllers, living, dead = [], [], []
    for number, spaces in json.loads((folder / "answers.json").read_text()).items():
        for space, (controller, counts) in spaces.items():
            read_controller, read_counts = read.get((number, space), (None, {}))
            controllers.append(read_controller == controller)
            for colour in {*counts, *read_counts}:
                pairs = zip(*(one.get(colour, "0/0").split("/") for one in (counts, read_counts)), strict=True)
                for marks, (right, given) in zip((living, dead), pairs, strict=True):
                    marks += [right == given] if (right, given) != ("0", "0") else []
            if (read_controller, read_counts) != (controller, counts):
                print(f"{number} {space}: {controller} {counts}, read as {read_controller} {read_counts}")
    marks = {"Controllers": controllers, "Living": living, "Dead": dead}
    print(" ".join(f"{name}: {sum(right)} of {len(right)}." for name, right in marks.items()))


if __name__ == "__main__":
    run_command(__doc__, make, mark)
