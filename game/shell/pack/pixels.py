"""Noise, blur and embossing. Arrays are indexed by x and then y, as pygame's are."""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from game.shell.draw.colours import INK
from game.shell.draw.pictures import blank

Field: TypeAlias = NDArray[np.floating[Any]]

_NOISE_PERIOD = 768


def rgb(colour: str) -> Field:
    return np.array(pygame.Color(colour)[:3], np.float32)


def tinted(strength: Field, colour: str) -> Field:
    return strength[..., None] * rgb(colour)


def colours_of(picture: pygame.Surface) -> Field:
    return pygame.surfarray.array3d(picture).astype(np.float32)


def alpha_of(picture: pygame.Surface) -> Field:
    return pygame.surfarray.array_alpha(picture).astype(np.float32) / 255


def picture_of(colours: Field, alpha: Field) -> pygame.Surface:
    picture = blank(*alpha.shape)
    pygame.surfarray.pixels3d(picture)[:] = np.clip(colours, 0, 255).astype(np.uint8)
    pygame.surfarray.pixels_alpha(picture)[:] = np.clip(alpha * 255 + 0.5, 0, 255).astype(np.uint8)
    return picture


def blurred(field: Field, radius: int) -> Field:
    """Three box blurs each way, which come close to a Gaussian."""
    width = 2 * radius + 1
    for _ in range(6):
        sums = np.cumsum(np.pad(field, ((radius + 1, radius), (0, 0)), "edge"), axis=0, dtype=np.float32)
        field = ((sums[width:] - sums[:-width]) / width).T
    return field


@lru_cache(16)
def looping_noise(period: int, size: float, seed: int, stretch: float = 1) -> Field:
    """A square that repeats without a seam, mostly within -1 and 1, with blotches up to `size` pixels tall."""
    across = np.fft.fftfreq(period)[:, None] * stretch
    down = np.fft.rfftfreq(period)[None, :]
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal((period, period), np.float32))
    field = np.fft.irfft2(spectrum * (1 + (across**2 + down**2) * (2 * size) ** 2).astype(np.float32) ** -0.9)
    field -= field.mean()
    scaled: Field = (field / field.std() / 3).astype(np.float32)
    return scaled


def noise(area: pygame.Rect, size: float, seed: int, stretch: float = 1) -> Field:
    """The same at the same place, so that a picture can be made in strips."""
    field = looping_noise(_NOISE_PERIOD, size, seed, stretch)
    columns = np.arange(area.left, area.right)
    rows = np.arange(area.top, area.bottom)
    return field.take(rows, 1, mode="wrap").take(columns, 0, mode="wrap")


def relief(colours: Field, alpha: Field, grain: Field, radius: int, depth: float) -> Field:
    """Read brightness as height, and light it from the upper left."""
    brightest = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])
    across, down = np.gradient(blurred(np.sqrt(brightest / 255) * alpha, radius) * radius + grain * 0.4)
    light = np.clip((across * 0.5 + down * 0.9) * depth, -0.6, 0.6)
    sheen = np.maximum(light, 0) * brightest * 0.3
    lit: Field = colours * ((1 + grain) * (1 + light * 0.8))[..., None] + sheen[..., None]
    return lit


def embossed(picture: pygame.Surface, roughness: float = 0.1) -> pygame.Surface:
    alpha = alpha_of(picture)
    grain = noise(picture.get_rect(), 24, seed=3) * roughness
    return picture_of(relief(colours_of(picture), alpha, grain, 2, 1.9), alpha)


def outlined(figure: pygame.Surface, width: float) -> pygame.Surface:
    """The figure with an edge of ink, so many pixels wide, round its silhouette."""
    ink = picture_of(rgb(INK), alpha_of(figure))
    picture = blank(*figure.size)
    for n in range(16):
        offset = pygame.Vector2(width, 0).rotate(n * 22.5)
        picture.blit(ink, (round(offset.x), round(offset.y)))
    picture.blit(figure)
    return picture
