"""The baked pictures and the drawings of a pack, scaled on demand."""

import io
import json
from functools import lru_cache
from pathlib import Path

import pygame

from game.arena.art.monograms import lookalike, monogram
from game.arena.art.palette import FALLBACK
from game.arena.files.factions import built_in_factions
from game.arena.rules.tiles import TileKind
from game.shell.draw.pictures import blank, to_alpha_format
from game.shell.pack.cache import MANIFEST
from game.shell.pack.drawings import Drawing, Drawings, round_to_even

BAKED_SCALE = 1.5
"""Pixels a unit in a baked picture, so tiles stay sharp up to a radius of 150."""
EMBLEM_REACH = 72
FLAME_FRAMES = 24

DRAWINGS_FILE = "drawings.json"
ARENA_FILE = "arena.bmp"


def emblem_names(kind: TileKind) -> tuple[str, str]:
    """Where a kind's emblem may be: its faction's own, then the one that all factions share."""
    return f"emblems/{kind.faction}/{kind.id}", f"emblems/{kind.id}"


class PackPictures:
    """The baked pictures and the drawings of a pack, from which sprites are put together."""

    def __init__(self, pack: Path) -> None:
        # All read now, because a newer copy of the game may prune the pack while this one runs.
        names = json.loads((pack / MANIFEST).read_bytes())
        self._files = {name[:-4]: (pack / name).read_bytes() for name in names if name.endswith(".png")}
        self.arena = pygame.image.load(pack / ARENA_FILE).convert(pygame.Surface((1, 1), 0, 32))
        """Without an alpha channel, which makes it several times faster to blit."""
        listed = json.loads((pack / DRAWINGS_FILE).read_bytes())
        self.drawings: Drawings = {name: Drawing(*parts) for name, parts in listed.items()}
        self.baked = lru_cache(92)(self.decoded)
        self.scaled = lru_cache(256)(self._scaled)

    def emblem_of(self, kind: TileKind) -> str | TileKind:
        """The name of its picture, or the kind itself if it is to wear its initials."""
        original = built_in_factions().get(kind.faction)
        is_drawn = original is not None and kind.id in original.kinds and not kind.is_order
        if model := kind if is_drawn or emblem_names(kind)[0] in self._files else lookalike(kind):
            return self._first(*emblem_names(model), f"emblems/{FALLBACK}")
        return f"emblems/{FALLBACK}" if kind.is_banner or not kind.name else kind

    def number(self, value: int, height: float, colour: str) -> pygame.Surface:
        digits = [self.baked(f"digits/{digit}") for digit in str(value)]
        row = blank(sum(digit.width for digit in digits), digits[0].height)
        for n, digit in enumerate(digits):
            row.blit(digit, (sum(before.width for before in digits[:n]), 0))
        row.fill((*pygame.Color(colour)[:3], 0), special_flags=pygame.BLEND_RGB_MULT)
        # Two digits must fit the badge that one does.
        width = min(row.width / row.height, 1.2) * height
        return pygame.transform.smoothscale(row, (round_to_even(width), round_to_even(height)))

    def _first(self, *names: str) -> str:
        return next(name for name in names if name in self._files)

    def decoded(self, name: str | TileKind) -> pygame.Surface:
        if isinstance(name, TileKind):
            return monogram(name, EMBLEM_REACH, BAKED_SCALE)
        return to_alpha_format(pygame.image.load(io.BytesIO(self._files[name])))

    def _scaled(self, name: str | TileKind, scale: float, squash: float = 1) -> pygame.Surface:
        """A baked picture at `scale` pixels a unit."""
        picture = self.baked(name)
        factor = scale / BAKED_SCALE
        size = round_to_even(picture.width * factor), round_to_even(picture.height * factor * squash)
        return pygame.transform.smoothscale(picture, size)
