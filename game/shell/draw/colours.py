"""The colours of panels and text."""

from functools import cache

import pygame

INK = "#0b0910"
PANEL = "#120f1b"
IVORY = "#fff6df"
GOLD = "#e9bd62"
MUTED = "#b9b2c4"
FAINT = "#8d859c"
WARNING = "#ff6b78"
SUCCESS = "#b8f56e"
EDGE = "#3d3750"
"""The edge of a row or a chip that has no focus."""
TRACK = "#2b2636"
"""Behind a bar or a scroll bar."""
EMPTY_SLOT = "#5a536a"
WHITE = "#ffffff"
HEADER_TINT = "#701820"
ALERT_TINT = "#c02030"
SUCCESS_TINT = "#2c7a30"
BEHIND_A_DIALOG = 0.4
"""The brightness of a scene that another covers."""
SEAT_COLOURS = ("#fcc42a", "#1a58b4", "#f47c2a", "#42228c")
"""By seat: the body of its tiles, its shield and its cards.

One team is warm and light, and the other cool and dark, so they also differ in greyscale and to the colour-blind.
"""
PLAYERS = ("#ffd24a", "#62b2ff", "#ff9a4e", "#b99cff")
"""The same hues, light enough for a cursor or for text on a dark ground."""


@cache
def mix(first: str, second: str, share: float) -> str:
    """Mix a share of the second colour into the first."""
    red, green, blue, _ = pygame.Color(first).lerp(second, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@cache
def ink_on(ground: str) -> str:
    """Choose the colour of text for a ground."""
    return INK if pygame.Color(ground).grayscale().r > 128 else WHITE
