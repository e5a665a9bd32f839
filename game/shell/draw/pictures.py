"""Loading and making pictures in the one pixel format that blits fastest, with or without a window."""

import io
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
