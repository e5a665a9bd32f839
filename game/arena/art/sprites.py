"""Every picture that the screens draw.

Sizes are real pixels. A picture is centred on its anchor and is shared through a cache, so nobody may change it.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

import pygame

from game.arena.art import monolith
from game.arena.art.arena import ARENA_SIZE, SQUASH
from game.arena.art.drawings import render, round_to_even, squashed
from game.arena.art.looks import INITIATIVE, Badge, TileLook, badges
from game.arena.art.pack_pictures import FLAME_FRAMES, PackPictures
from game.arena.art.palette import palette
from game.arena.art.symbols import badge_markup, blit_number, edges_markup, icon_drawing, links_markup
from game.arena.rules.hexes import Direction
from game.arena.rules.tiles import Faction, TileKind
from game.core.rules import Team
from game.shell.draw.colours import INK, mix
from game.shell.draw.pictures import blank, blit_centred

__all__ = ["FLAME_FRAMES", "Sprites", "TileLook"]

Draw = TypeVar("Draw", bound=Callable[..., pygame.Surface])

_REACH = 132
"""From a tile's centre to the end of its shadow or glow, when its radius is 100."""
_TEAM_BASES = ("#f4e8cc", "#6f58dc")
_EMBLEM_WIDTH = 112
_INITIATIVE_WIDTH = 48


class Sprites:
    """Makes each picture that the screens draw, at the size that is asked for, and caches it."""

    def __init__(self, pack: Path) -> None:
        self._pictures = PackPictures(pack)
        self._drawings = self._pictures.drawings
        self._body = _cached(self._draw_body, 64)
        self.tile = _cached(self._tile, 384)
        self.edge = lru_cache(64)(self._edge)
        self.phases = _cached(self._phases, 32)
        self.back = _cached(self._back, 32)
        self.segment = _cached(self._segment, 48)
        self.clasp = _cached(self._clasp, 48)
        self.stack = _cached(self._stack, 16)
        self.icon = _cached(self._icon, 192)
        self.initiative = _cached(self._initiative, 64)
        self.emblem = _cached(self._emblem, 64)
        self.arena = _cached(self._arena, 3)
        self.flame = _cached(self._flame, 6 * FLAME_FRAMES)

    def unpack(self, faction: Faction) -> None:
        """Decode a faction's pictures now, and not as each is first seen."""
        bodies = (self._pictures.of_faction(folder, faction.id) for folder in ("faces", "orders", "backs", "segments"))
        shared = (f"{folder}/{shape}" for folder in ("shadows", "glows") for shape in ("hex", "round"))
        for name in ("grain", *shared, *bodies, *map(self._pictures.emblem_of, faction.kinds.values())):
            self._pictures.baked(name)

    def _tile(self, look: TileLook, radius: float) -> pygame.Surface:
        """`radius` runs from the centre to a corner."""
        kind = look.kind
        scale = radius / 100
        folder = "orders" if kind.is_order else "faces"
        picture = self._body(folder, kind.faction, scale, look.on_board, look.team, look.ghost is None).copy()
        if kind.is_order:
            _overlay(
                picture, self._pictures.scaled(self._pictures.emblem_of(kind), scale * 1.08, _squash(look.on_board))
            )
        else:
            self._print(picture, look, scale)
        if look.dim:
            _dim(picture)
        return self._as_ghost(picture, look.ghost, kind.is_order, scale, look.on_board) if look.ghost else picture

    def _print(self, picture: pygame.Surface, look: TileLook, scale: float) -> None:
        squash = _squash(look.on_board)
        # Links run under a Rune's disc. Everything else lies over the emblem.
        if links := links_markup(self._drawings, look):
            _overlay(picture, render(squashed(links, squash), 100, scale))
        emblem_scale = scale * (0.89 if look.on_board else 0.97)
        _overlay(picture, self._pictures.scaled(self._pictures.emblem_of(look.kind), emblem_scale))
        flat = edges_markup(self._drawings, look)
        if look.netted:
            flat += self._drawings["tile/mesh"].painted()
        upright = [badge._replace(y=badge.y * squash) for badge in badges(look)]
        markup = squashed(flat, squash) + "".join(badge_markup(self._drawings, badge) for badge in upright)
        _overlay(picture, render(markup, 126, scale))
        for badge in upright:
            blit_number(picture, self._pictures, badge, scale)

    def _edge(self, look: TileLook, direction: Direction, radius: float) -> pygame.Surface:
        """Only the symbols on one edge, to draw again over whatever hides them."""
        markup = edges_markup(self._drawings, look, [direction])
        return render(squashed(markup, _squash(look.on_board)), 126, radius / 100)

    def _phases(self, look: TileLook, radius: float) -> pygame.Surface:
        """Only the Initiatives, likewise."""
        shown = [one._replace(y=one.y * _squash(look.on_board)) for one in badges(look) if one.name == INITIATIVE]
        picture = render("".join(badge_markup(self._drawings, badge) for badge in shown), 126, radius / 100)
        for badge in shown:
            blit_number(picture, self._pictures, badge, radius / 100)
        return picture

    def _back(self, faction_id: str, radius: float, on_board: bool = False, ghost: str | None = None) -> pygame.Surface:
        picture = self._body("backs", faction_id, radius / 100, on_board, None, ghost is None)
        return self._as_ghost(picture.copy(), ghost, False, radius / 100, on_board) if ghost else picture

    def _draw_body(
        self, folder: str, faction_id: str, scale: float, on_board: bool, team: Team | None, solid: bool
    ) -> pygame.Surface:
        """A tile with nothing printed on it."""
        squash = _squash(on_board)
        is_round = folder == "orders"
        side = round_to_even(2 * _REACH * scale)
        picture = blank(side, side)
        if solid:
            shadow = self._pictures.scaled("shadows/round" if is_round else "shadows/hex", scale, squash)
            blit_centred(picture, shadow, (side / 2 + 3 * scale, side / 2 + 14 * scale))
        if solid and not is_round:
            base = mix(palette(faction_id).face, INK, 0.2) if team is None else _TEAM_BASES[team]
            _overlay(picture, render(squashed(self._drawings["tile/base"].painted(base=base), squash), 116, scale))
        _overlay(picture, self._pictures.scaled(self._pictures.of_faction(folder, faction_id), scale, squash))
        return picture

    def _as_ghost(self, tile: pygame.Surface, colour: str, is_round: bool, scale: float, flat: bool) -> pygame.Surface:
        tile.fill((236, 236, 236, 242), special_flags=pygame.BLEND_RGBA_MULT)
        tile.fill(mix("#000000", colour, 0.11), special_flags=pygame.BLEND_RGB_ADD)
        line = max(1, round(2 * scale))
        for y in range(0, tile.height, 3 * line):
            tile.fill((218, 218, 218), (0, y, tile.width, line), pygame.BLEND_RGB_MULT)
        picture = blank(*tile.size)
        _overlay(picture, self._pictures.scaled("glows/round" if is_round else "glows/hex", scale, _squash(flat)))
        picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(tile)
        return picture

    def _segment(self, faction_id: str, radius: float, height: float) -> pygame.Surface:
        """Anchored at the centre of its top face."""
        return monolith.segment(self._pictures, faction_id, radius, height)

    def _clasp(self, faction_id: str, radius: float, direction: Direction) -> pygame.Surface:
        """Anchored halfway between the top faces of two segments of this radius."""
        return monolith.clasp(self._pictures, faction_id, radius, direction)

    def _stack(self, faction_id: str, size: float) -> pygame.Surface:
        drawing = self._drawings["tile/stack"]
        return render(drawing.painted(**palette(faction_id).colours), drawing.reach, size / 2 / drawing.reach)

    def _icon(self, name: str, size: float) -> pygame.Surface:
        drawing = icon_drawing(self._drawings, name)
        return render(drawing.painted(), drawing.reach, size / 2 / drawing.reach)

    def _initiative(self, value: int, size: float, boosted: bool = False) -> pygame.Surface:
        badge = Badge(INITIATIVE, value, boosted)
        scale = size / _INITIATIVE_WIDTH
        picture = render(badge_markup(self._drawings, badge), 33, scale)
        blit_number(picture, self._pictures, badge, scale)
        return picture

    def _emblem(self, kind: TileKind, size: float) -> pygame.Surface:
        return self._pictures.scaled(self._pictures.emblem_of(kind), size / _EMBLEM_WIDTH)

    def _arena(self, scale: float) -> pygame.Surface:
        """Opaque and without an alpha channel, which makes it several times faster to blit."""
        width, height = ARENA_SIZE
        picture = self._pictures.arena.convert(pygame.Surface((1, 1), 0, 32))
        return pygame.transform.smoothscale(picture, (round(width * scale), round(height * scale)))

    def _flame(self, frame: int, size: float) -> pygame.Surface:
        """Anchored at its base. The fire is about `size` tall, and its sparks fly higher."""
        picture = self._pictures.baked(f"flames/{frame}")
        scale = size / 100
        return pygame.transform.smoothscale(
            picture, (round_to_even(picture.width * scale), round_to_even(picture.height * scale))
        )


def _cached(draw: Draw, most: int) -> Draw:
    """Keeps the signature, which `lru_cache` hides from a type checker."""
    return cast(Draw, lru_cache(most)(draw))


def _squash(on_board: bool) -> float:
    return SQUASH if on_board else 1


def _overlay(target: pygame.Surface, picture: pygame.Surface) -> None:
    blit_centred(target, picture, target.get_rect().center)


def _dim(picture: pygame.Surface) -> None:
    grey = pygame.transform.grayscale(picture)
    grey.fill((52, 52, 56), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((112, 112, 112), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
