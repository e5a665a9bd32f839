"""Every picture that the screens draw.

Sizes are real pixels. A picture is centred on its anchor and is shared through a cache, so nobody may change it.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

import pygame
from pygame import Vector2

from game.arena.art import monolith
from game.arena.art.arena import ARENA_SIZE, SQUASH
from game.arena.art.looks import BADGE_RADIUS, INITIATIVE, Badge, TileLook, badges
from game.arena.art.pack_pictures import FLAME_FRAMES, PackPictures
from game.arena.art.palette import body_name, body_palette, palette
from game.arena.art.symbols import (
    badge_picture,
    edge_centre,
    edge_picture,
    emblem_place,
    field_picture,
    flat_edges,
    icon_drawing,
    side_picture,
    sides_of,
)
from game.arena.rules.hexes import Direction
from game.arena.rules.tiles import Category, TileKind
from game.core.rules import Seat
from game.shell.draw.pictures import blit_centred
from game.shell.pack.drawings import placed, render, round_to_even, squashed

__all__ = ["FLAME_FRAMES", "Sprites", "TileLook"]

Draw = TypeVar("Draw", bound=Callable[..., object])

_EMBLEM_WIDTH = 112
_EMBLEM_SCALES = {Category.BANNER: 0.78, Category.CHAMPION: 0.74, Category.RUNE: 0.8, Category.ORDER: 1.08}
_UNARMED_SCALE = 0.92
_SMALLER_FOR_A_SIDE = 0.035
_PORTRAIT_SCALE = 1.3


class Layer(NamedTuple):
    """A part of a tile's picture, and its offset from the centre in pixels."""

    picture: pygame.Surface
    x: int = 0
    y: int = 0


class Sprites:
    """Makes each picture that the screens draw, at the size that is asked for, and caches it.

    A tile is a face, badges and attacks. The board draws them one by one, so that nothing comes over the attacks.
    """

    def __init__(self, pack: Path) -> None:
        self._pictures = PackPictures(pack)
        self._drawings = self._pictures.drawings
        self._ghost = _cached(self._draw_ghost, 36)
        self._mesh = _cached(render, 8)
        self._field = _cached(field_picture, 72)
        self._edge = _cached(partial(edge_picture, self._drawings), 192)
        self._side = _cached(partial(side_picture, self._pictures), 320)
        self._made_tiles = WeakValueDictionary[tuple[TileLook, float], pygame.Surface]()
        self.face = _cached(self._face, 96)
        self.attacks = _cached(self._attacks, 160)
        self.badge = _cached(self._badge, 192)
        self.tile = _cached(self._tile, 120)
        self.portrait = _cached(self._portrait, 64)
        self.segment = _cached(self._segment, 32)
        self.clasp = _cached(self._clasp, 48)
        self.stack = _cached(self._stack, 16)
        self.icon = _cached(self._icon, 128)
        self.arena = _cached(self._arena, 2)
        self.flame = _cached(self._flame, 2 * FLAME_FRAMES)

    def has_tile(self, look: TileLook, radius: float) -> bool:
        """Whether `tile` has this picture at hand."""
        return (look, radius) in self._made_tiles

    def _face(self, look: TileLook, radius: float) -> tuple[Layer, ...]:
        """A tile without its badges and attacks, from the bottom up. `radius` runs from the centre to a corner."""
        kind = look.kind
        scale = radius / 100
        squash = _squash(look.on_board)
        layers = [
            Layer(
                self._body("orders" if kind.is_order else "faces", kind.faction, look.seat, scale, squash, look.ghost)
            )
        ]
        ways = () if kind.is_banner else tuple(side.way for side in sides_of(look))
        if ways:
            layers.append(Layer(self._field(ways, scale, squash)))
        # Links run under a Rune's disc.
        for name, way in flat_edges(look):
            layers.append(_layer(self._edge(name, way, scale, squash), edge_centre(name, way), scale, squash))
        is_unarmed = kind.category is Category.CHAMPION and not ways
        size = _UNARMED_SCALE if is_unarmed else _EMBLEM_SCALES[kind.category] - _SMALLER_FOR_A_SIDE * len(ways)
        emblem = self._pictures.scaled(self._pictures.emblem_of(kind), scale * size, squash if kind.is_order else 1)
        layers.append(_layer(emblem, emblem_place(ways), scale, squash))
        if look.netted:
            mesh = squashed(placed(self._drawings["tile/mesh"].painted(), 0, 0, 0.66), squash)
            layers.append(_layer(self._mesh(mesh, 72, scale), emblem_place(ways), scale, squash))
        return tuple(layers)

    def _attacks(self, look: TileLook, radius: float) -> tuple[Layer, ...]:
        """One picture for each armed side, since many tiles share those."""
        scale = radius / 100
        squash = _squash(look.on_board)
        return tuple(_layer(self._side(side, scale), side.centre, scale, squash) for side in sides_of(look))

    def initiative(self, value: int, size: float, boosted: bool = False) -> pygame.Surface:
        return self.badge(Badge(INITIATIVE, value, boosted), 100 * size / (2 * BADGE_RADIUS))

    def _badge(self, badge: Badge, radius: float) -> pygame.Surface:
        """For a tile of this radius."""
        return badge_picture(self._pictures, badge, radius / 100)

    def _tile(self, look: TileLook, radius: float) -> pygame.Surface:
        """A whole tile in one picture."""
        body, *layers = self._face(look, radius)
        picture = self._made_tiles[look, radius] = body.picture.copy()
        for layer in layers:
            _overlay(picture, *layer)
        for (x, y), badge in badges(look).items():
            _overlay(picture, self.badge(badge, radius), x * radius / 100, y * _squash(look.on_board) * radius / 100)
        for layer in self._attacks(look, radius):
            _overlay(picture, *layer)
        if look.dim:
            _dim(picture)
        return picture

    def _portrait(self, kind: TileKind, seat: Seat, radius: float) -> pygame.Surface:
        """A tile that only says what and whose it is, with an emblem that fills it."""
        picture = self._body("faces", kind.faction, seat, radius / 100, 1, None).copy()
        _overlay(picture, self._pictures.scaled(self._pictures.emblem_of(kind), _PORTRAIT_SCALE * radius / 100))
        return picture

    def back(
        self, faction_id: str, seat: Seat | None, radius: float, on_board: bool = False, ghost: str | None = None
    ) -> pygame.Surface:
        return self._body("backs", faction_id, seat, radius / 100, _squash(on_board), ghost)

    def _body(
        self, folder: str, faction_id: str, seat: Seat | None, scale: float, squash: float, ghost: str | None
    ) -> pygame.Surface:
        """A tile with nothing printed on it but its faction's ornament."""
        name = f"{folder}/{body_name(faction_id, seat)}"
        if folder != "orders":
            name += f"/{palette(faction_id).pattern}"
        return self._pictures.scaled(name, scale, squash) if ghost is None else self._ghost(name, scale, squash, ghost)

    def _draw_ghost(self, name: str, scale: float, squash: float, colour: str) -> pygame.Surface:
        """A ghost is striped, and glows."""
        picture = self._pictures.scaled(
            f"glows/{'round' if name.startswith('orders') else 'hex'}", scale, squash
        ).copy()
        picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        _overlay(picture, _striped(self._pictures.scaled(name, scale, squash), max(1, round(5 * scale))))
        return picture

    def _segment(self, seat: Seat, radius: float, height: float) -> pygame.Surface:
        """Anchored at the centre of its top face."""
        return monolith.segment(self._pictures, seat, radius, height)

    def _clasp(self, seat: Seat, radius: float, direction: Direction) -> pygame.Surface:
        """Anchored halfway between the top faces of two segments of this radius."""
        return monolith.clasp(self._pictures, seat, radius, direction)

    def _stack(self, seat: Seat, size: float) -> pygame.Surface:
        drawing = self._drawings["tile/stack"]
        return render(drawing.painted(**body_palette("", seat).colours), drawing.reach, size / 2 / drawing.reach)

    def _icon(self, name: str, size: float) -> pygame.Surface:
        drawing = icon_drawing(self._drawings, name)
        return render(drawing.painted(), drawing.reach, size / 2 / drawing.reach)

    def emblem(self, kind: TileKind, size: float) -> pygame.Surface:
        return self._pictures.scaled(self._pictures.emblem_of(kind), size / _EMBLEM_WIDTH)

    def _arena(self, scale: float) -> pygame.Surface:
        width, height = ARENA_SIZE
        picture = self._pictures.arena
        size = round(width * scale), round(height * scale)
        return picture if size == picture.size else pygame.transform.smoothscale(picture, size)

    def _flame(self, frame: int, size: float) -> pygame.Surface:
        """Anchored at its base. The fire is about `size` tall, and its sparks fly higher."""
        picture = self._pictures.decoded(f"flames/{frame}")
        scale = size / 100
        return pygame.transform.smoothscale(
            picture, (round_to_even(picture.width * scale), round_to_even(picture.height * scale))
        )


def _cached(draw: Draw, most: int) -> Draw:
    """Keeps the signature, which `lru_cache` hides from a type checker."""
    return cast(Draw, lru_cache(most)(draw))


def _layer(picture: pygame.Surface, place: Vector2, scale: float, squash: float) -> Layer:
    return Layer(picture, round(place.x * scale), round(place.y * scale * squash))


def _squash(on_board: bool) -> float:
    return SQUASH if on_board else 1


def _overlay(target: pygame.Surface, picture: pygame.Surface, x: float = 0, y: float = 0) -> None:
    blit_centred(target, picture, (target.width / 2 + x, target.height / 2 + y))


def _striped(picture: pygame.Surface, line: int) -> pygame.Surface:
    striped = picture.copy()
    for y in range(0, striped.height, 2 * line):
        striped.fill((255, 255, 255, 150), (0, y, striped.width, line), pygame.BLEND_RGBA_MULT)
    return striped


def _dim(picture: pygame.Surface) -> None:
    grey = pygame.transform.grayscale(picture)
    grey.fill((52, 52, 56), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((112, 112, 112), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
