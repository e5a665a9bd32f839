"""The names of the styles in which a bot can play."""

from enum import Enum


class Style(Enum):
    """What a bot likes to do, even where another turn is better."""

    HOTHEAD = "hothead"
    PATIENT = "patient"
    RAIDER = "raider"
    GUARD = "guard"
    HUNTER = "hunter"
    ROAMER = "roamer"


STYLES = {style.value: style for style in Style}
