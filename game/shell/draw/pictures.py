"""Loading and making pictures in the one pixel format that blits fastest, with or without a window."""

import io
from functools import lru_cache
from pathlib import Path

import pygame


def blank(width: int, height: int) -> pygame.Surface:
    """A transparent picture."""
    return pygame.Surface((width, height), pygame.SRCALPHA, 32)


def to_alpha_format(picture: pygame.Surface) -> pygame.Surface:
    """Stands in for `convert_alpha`, which fails when the window is drawn through a renderer."""
    return picture.convert(blank(1, 1))


def load(path: Path) -> pygame.Surface:
    return to_alpha_format(pygame.image.load(path))


def from_svg(svg: str, width: int, height: int) -> pygame.Surface:
    """Draw an SVG document as large as fits the given size."""
    return to_alpha_format(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)))


def blit_centred(target: pygame.Surface, picture: pygame.Surface, centre: tuple[float, float], flags: int = 0) -> None:
    corner = (round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2))
    target.blit(picture, corner, special_flags=flags)


def feathered(picture: pygame.Surface, margin: int) -> pygame.Surface:
    """Fade a picture out towards its edges, in place."""
    picture.blit(_veil(*picture.size, margin), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=4)
def _veil(width: int, height: int, margin: int) -> pygame.Surface:
    veil = blank(width, height)
    for depth in range(margin + 1):
        ring = veil.get_rect().inflate(-2 * depth, -2 * depth)
        pygame.draw.rect(veil, (255, 255, 255, 255 * depth // margin), ring, width=depth < margin)
    return veil
