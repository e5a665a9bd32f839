"""The colours of panels and text."""

from functools import cache

import pygame

INK = "#0b0910"
PANEL = "#120f1b"
IVORY = "#fff6df"
GOLD = "#e9bd62"
MUTED = "#b9b2c4"
FAINT = "#8d859c"
WARNING = "#ff7a66"
PLAYERS = ("#7fe9ff", "#ff8fb8", "#ffdc5e", "#b8f56e")


@cache
def mix(first: str, second: str, share: float) -> str:
    """`first`, with a share of `second`."""
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return f"#{red:02x}{green:02x}{blue:02x}"
