"""A viewport together with the sprites, and where in it the board stands."""

from dataclasses import dataclass

import pygame

from game.arena.art.arena import BRAZIERS, cell_offset
from game.arena.art.looks import TileLook
from game.arena.art.pack_pictures import FLAME_FRAMES
from game.arena.art.sprites import Sprites
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.tiles import TileKind
from game.core.rules import Seat
from game.shell.draw.colours import INK
from game.shell.draw.layout import MIDDLE_X, MIDDLE_Y
from game.shell.draw.viewport import Viewport

FLAME_RATE = 20
_OFFSETS = tuple(map(cell_offset, CELLS))


@dataclass(frozen=True)
class DrawContext:
    """All that Arena's drawing needs: a viewport, the sprites, the time, and where the board stands."""

    viewport: Viewport
    sprites: Sprites
    seconds: float
    between: float = 1
    x: float = MIDDLE_X
    y: float = MIDDLE_Y
    zoom: float = 1
    reduced_motion: bool = False

    @property
    def idle_time(self) -> float:
        """The time that idle things move by, which stands still with reduced motion."""
        return 0 if self.reduced_motion else self.seconds

    def at(self, cell: Cell, height: float = 0) -> tuple[float, float]:
        x, y = _OFFSETS[cell]
        return self.x + x * self.zoom, self.y + (y - height) * self.zoom

    def place(self, offset: pygame.Vector3) -> tuple[float, float]:
        return self.x + offset.x * self.zoom, self.y + (offset.y - offset.z) * self.zoom

    def arena(self, *, lit: bool = True) -> None:
        viewport = self.viewport
        scale = self.viewport.scale * self.zoom
        picture = self.sprites.arena(scale)
        if not picture.get_rect(center=viewport.point(self.x, self.y)).contains(viewport.clip):
            viewport.fill(viewport.bounds, INK)
        viewport.picture(picture, self.x, self.y)
        if lit:
            self.flames()

    def flames(self) -> None:
        for number, (x, y, size) in enumerate(BRAZIERS):
            frame = int(self.idle_time * FLAME_RATE + 7.33 * number) % FLAME_FRAMES
            flame = self.sprites.flame(frame, size * self.viewport.scale * self.zoom)
            self.viewport.picture(flame, *self.place(pygame.Vector3(x, y, 0)))

    def tile(self, look: TileLook, x: float, y: float, radius: float, opacity: float = 1) -> None:
        """Draw a whole tile. A screen that is full of new ones gets them over a few frames."""
        pixels = self.viewport.px(radius)
        if self.sprites.has_tile(look, pixels) or self.viewport.budget.allows():
            self.viewport.picture(self.sprites.tile(look, pixels), x, y, opacity)

    def kind(self, kind: TileKind, seat: Seat | None, x: float, y: float, radius: float, *, dim: bool = False) -> None:
        """Draw a tile off the board, in its owner's colour if it has one."""
        self.tile(TileLook(kind, seat=seat, dim=dim), x, y, radius * (1.08 if kind.is_order else 1))

    def back(self, faction: str, seat: Seat | None, x: float, y: float, radius: float) -> None:
        """Draw a face-down tile off the board."""
        self.viewport.picture(self.sprites.back(faction, seat, self.viewport.px(radius)), x, y)

    def icon(self, name: str, x: float, y: float, size: float, opacity: float = 1) -> None:
        self.viewport.picture(self.sprites.icon(name, self.viewport.px(size)), x, y, opacity)
