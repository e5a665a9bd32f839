"""Turning the sources into the files of a pack. The same sources always give the same bytes."""

import itertools
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from game.arena.art.builder import tiles
from game.arena.art.builder.backdrop import STRIPS, Backdrop
from game.arena.art.builder.flames import flame
from game.arena.art.builder.sources import ArenaSources
from game.arena.art.pack_pictures import ARENA_FILE, DRAWINGS_FILE, FLAME_FRAMES
from game.arena.art.palette import FALLBACK, SEAT_PALETTES
from game.shell.pack.encoding import music_files, picture_bytes, sound_file
from game.shell.pack.pixels import looping_noise

_STEPS_A_STRIP = 5
"""A strip of the arena takes about as long as this many other pictures."""
_MUSIC_STEPS = 60


def build(assets: Path, progress: Callable[[float], None]) -> dict[str, bytes]:
    """The files by their names in the pack. Raises the first error that the sources have."""
    sources = ArenaSources(assets)
    if sources.errors or sources.music is None:
        raise sources.errors[0]
    pictures = dict(_pictures(sources))
    total = len(pictures) + len(sources.recipes) + STRIPS * _STEPS_A_STRIP + _MUSIC_STEPS
    files: dict[str, bytes] = {}
    for name, draw in pictures.items():
        progress(len(files) / total)
        files[f"{name}.png"] = picture_bytes(draw(), "png")
    for name, recipe in sources.recipes.items():
        progress(len(files) / total)
        files |= sound_file(name, recipe)
    backdrop = Backdrop(sources.drawings)
    for strip in range(STRIPS):
        progress((len(files) + strip * _STEPS_A_STRIP) / total)
        backdrop.paint(strip)
    files |= music_files(sources.music, lambda share: progress(1 - (1 - share) * _MUSIC_STEPS / total))
    # Not compressed: a PNG of this size takes seconds to write and slows every launch.
    files[ARENA_FILE] = picture_bytes(backdrop.picture, "bmp")
    vectors = {name: drawing for name, drawing in sources.drawings.items() if not name.startswith("emblems/")}
    files[DRAWINGS_FILE] = json.dumps(vectors, sort_keys=True).encode()
    looping_noise.cache_clear()
    progress(1)
    return files


def _pictures(sources: ArenaSources) -> Iterator[tuple[str, Callable[[], pygame.Surface]]]:
    drawings = sources.drawings
    palettes = sources.palettes
    for name, palette in (palettes | SEAT_PALETTES).items():
        # A seat may play any faction, so its colour is baked with every ornament.
        patterns = sorted({one.pattern for one in palettes.values()}) if name in SEAT_PALETTES else [palette.pattern]
        for folder, pattern in itertools.product(("faces", "backs"), patterns):
            body = partial(tiles.hex_body, drawings, palette, pattern, face_down=folder == "backs")
            yield f"{folder}/{name}/{pattern}", body
        yield f"orders/{name}", partial(tiles.order_body, drawings, palette)
    for name, palette in SEAT_PALETTES.items():
        yield f"segments/{name}", partial(tiles.segment_top, drawings, palette)
    for name, drawing in drawings.items():
        if name.startswith("emblems/"):
            yield name, partial(tiles.emblem, drawing, palettes.get(Path(name).parent.name, palettes[FALLBACK]))
    for shape in ("hex", "round"):
        yield f"glows/{shape}", partial(tiles.glow, shape)
    for value in range(10):
        yield f"digits/{value}", partial(tiles.digit, drawings, value)
    for frame in range(FLAME_FRAMES):
        yield f"flames/{frame}", partial(flame, frame)
