"""The Monolith's pictures, scaled and tinted on demand."""

import io
import json
from functools import lru_cache
from pathlib import Path

import pygame

from game.shell.draw.pictures import to_alpha_format
from game.shell.pack.cache import MANIFEST
from game.shell.pack.drawings import round_to_even
from game.the_monolith.art.layout import DEFAULT_TINT, DEFAULT_TINTS, FALLBACK, SPACE_SIZE, TINT_SUFFIX

_BACKDROP = "scenery/backdrop"
_GROUND = "scenery/ground"
_ICON_SIZE = 64


class Sprites:
    """The pictures of a pack. They are cached and shared, so copy one before changing it.

    `scale` is in pixels a design unit.
    """

    def __init__(self, pack: Path) -> None:
        # All read now, because a newer copy of the game may prune the pack while this one runs.
        names = json.loads((pack / MANIFEST).read_bytes())
        self._files = {
            name[:-4]: ((pack / name).read_bytes(), name) for name in names if name.endswith((".tga", ".bmp"))
        }
        # Decoded now, since each takes longer than a frame.
        self._unscaled_scenery = {name: _opaque(self._load(name)) for name in (_BACKDROP, _GROUND)}
        del self._files[_BACKDROP], self._files[_GROUND]
        self._baked = lru_cache(160)(self._decode)
        self._scenery = lru_cache(2)(self._scale_scenery)
        self._tower = lru_cache(2)(self._scale_tower)
        self._terrain = lru_cache(32)(self._scale_terrain)
        self._picture = lru_cache(512)(self._scale_picture)

    def backdrop(self, scale: float) -> pygame.Surface:
        """The opaque scenery behind the title and the menus, to be centred on the screen."""
        return self._scenery(_BACKDROP, scale)

    def ground(self, scale: float) -> pygame.Surface:
        """The opaque land under the map, to be centred on the screen."""
        return self._scenery(_GROUND, scale)

    def tower(self, scale: float) -> pygame.Surface:
        """The Monolith cut open, with its mouth, its chamber and its three bins."""
        return self._tower(scale)

    def terrain(self, kind: str, variant: int, scale: float) -> pygame.Surface:
        """The floor of one space. Any number is a variant."""
        variants = [name for name in self._files if name.startswith(f"terrain/{kind}-")]
        return self._terrain(variants[variant % len(variants)], scale)

    def picture(self, name: str, size: int, colour: str | None = None) -> pygame.Surface:
        """A drawing in a square of `size` pixels. Only those that belong to a seat take the colour."""
        if name not in self._files and name.startswith(("cards/", "shamans/")):
            name = f"{name.partition('/')[0]}/{FALLBACK}"
        is_tinted = name + TINT_SUFFIX in self._files
        tint = (colour or DEFAULT_TINTS.get(name, DEFAULT_TINT)) if is_tinted else None
        return self._picture(name, max(1, size), tint)

    def _load(self, name: str) -> pygame.Surface:
        data, file_name = self._files[name]
        # SDL knows a TGA only by its suffix.
        return pygame.image.load(io.BytesIO(data), file_name)

    def _decode(self, name: str) -> pygame.Surface:
        return to_alpha_format(self._load(name))

    def _scale_scenery(self, name: str, scale: float) -> pygame.Surface:
        picture = self._unscaled_scenery[name]
        return _resized(picture, picture.size, scale)

    def _scale_tower(self, scale: float) -> pygame.Surface:
        picture = self._baked("scenery/tower")
        return _resized(picture, picture.size, scale)

    def _scale_terrain(self, name: str, scale: float) -> pygame.Surface:
        return _resized(self._baked(name), SPACE_SIZE, scale)

    def _scale_picture(self, name: str, size: int, tint: str | None) -> pygame.Surface:
        picture = pygame.transform.smoothscale(self._baked(name), (size, size))
        if tint:
            layer = pygame.transform.smoothscale(self._baked(name + TINT_SUFFIX), (size, size))
            layer.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(layer, special_flags=pygame.BLEND_RGB_ADD)
        return picture


def _opaque(picture: pygame.Surface) -> pygame.Surface:
    """A copy of 32 bits without an alpha channel, which is several times faster to blit."""
    copy = pygame.Surface(picture.size, 0, 32)
    copy.blit(picture)
    return copy


def _resized(picture: pygame.Surface, units: tuple[int, int], scale: float) -> pygame.Surface:
    size = round_to_even(units[0] * scale), round_to_even(units[1] * scale)
    return picture if size == picture.size else pygame.transform.smoothscale(picture, size)


sprites_of = lru_cache(maxsize=1)(Sprites)


def window_icon(pack: Path) -> pygame.Surface:
    return sprites_of(pack).picture("buildings/monolith", _ICON_SIZE)
