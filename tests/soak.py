"""Simulates hours of a kiosk's visitors through the real loop, and fails unless what it holds stays level.

Every step is taken and every 30th is drawn, at 640x360. Bots think in this process. Linux only.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from game.arena.art.pack import ARENA_PACK

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import esper

from game.core.kiosk.modes import MODES
from game.screens import switching
from game.shell.pack.cache import ensure_pack
from game.the_monolith.art.pack import MONOLITH_PACK
from tests.support.arena_driver import ArenaDriver
from tests.support.kiosk import open_kiosk
from tests.support.visitors import Visitors

SIZE, DRAWN_EVERY = (640, 360), 30
OPTIONS = {"modes": MODES, "operator": "The stand", "link": "https://example.org"}
MOST_GROWTH = 1.1
"""Of memory and fonts after the first hour. Bounded caches are still filling."""


class Reading(NamedTuple):
    megabytes: int
    objects: int
    entities: int
    worlds: int
    files: int
    fonts: int
    """Open files too: a bounded cache holds one for each size of text that has been met."""


class DrawingDriver(ArenaDriver):
    steps = frames = 0

    def step(self, steps=1):
        for _ in range(steps):
            super().step()
            self.steps += 1
            if self.steps % DRAWN_EVERY == 0:
                self.frames += 1
                self.app.draw()
                self.window.present()

    @property
    def match(self):
        return self.context.match


def memory_and_files():
    """Megabytes and open files, which only Linux tells."""
    if sys.platform != "linux":
        return 0, []
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 2**20, list(Path("/proc/self/fd").iterdir())


def reading(driver):
    """On an attract loop that has just begun."""
    driver.app.writer.finish()
    gc.unfreeze()
    gc.collect()
    current, entities = esper.current_world, 0
    for world in esper.list_worlds():
        esper.switch_world(world)
        entities += len(list(esper.get_entities()))
    esper.switch_world(current)
    megabytes, files = memory_and_files()
    fonts = sum(file.resolve().suffix in (".ttf", ".otf") for file in files)
    return Reading(megabytes, len(gc.get_objects()), entities, len(esper.list_worlds()), len(files) - fonts, fonts)


def risen(readings):
    """What is not level after the first reading. Two fights of the attract loop differ by their tiles."""
    first = readings[0]
    cached = {name: getattr(first, name) * MOST_GROWTH for name in ("megabytes", "objects", "fonts")}
    most = first._replace(entities=first.entities + 19, **cached)
    return [name for name in Reading._fields if any(getattr(one, name) > getattr(most, name) for one in readings)]


def soak(pack, hours, seed):
    driver, readings, began = DrawingDriver(pack, size=SIZE, seed=seed), [], time.monotonic()
    visitors = Visitors(driver, host := open_kiosk(driver, **OPTIONS), seed)
    print("hour", *Reading._fields, "visits", "seconds", sep="\t")
    # The list of languages has a font size of its own, which few visitors meet.
    driver.tap(driver.keyboard, "a", "start", "dpup")
    driver.frame()
    host.reset()
    # Its search needs some 15 MB, which Python keeps. A masher who chose it later would look like a leak.
    visitors.visit(visitors.face_the_master)
    visitors.visit(visitors.play_the_monolith)
    for hour in range(1, hours + 1):
        while driver.now < 3600 * hour:
            visitors.visit()
        host.reset()
        readings.append(reading(driver))
        print(hour, *readings[-1], visitors.done.total(), round(time.monotonic() - began), sep="\t", flush=True)
    print(
        f"{driver.steps:,} steps, {driver.frames:,} frames, {time.process_time():.0f} s of CPU; {dict(visitors.done)}"
    )
    driver.close()
    return readings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=72, choices=range(2, 73), metavar="H")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    packs = {spec: ensure_pack(spec, lambda _share: None) for spec in (ARENA_PACK, MONOLITH_PACK)}
    switching.ensure_pack = lambda spec, _progress: packs[spec]
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONOLITH_ARENA_HOME"] = home
        rose = risen(soak(packs[ARENA_PACK], arguments.hours, arguments.seed))
    sys.exit(f"not level: {', '.join(rose)}" if rose else 0)


if __name__ == "__main__":
    main()
