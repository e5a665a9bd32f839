"""Pictures of buttons, as they look on the device in hand."""

from functools import lru_cache
from typing import NamedTuple

from game.core.buttons import DIRECTIONS, Button
from game.core.i18n import N_, _
from game.shell.draw import svg
from game.shell.draw.colours import INK, IVORY, MUTED, WARNING, mix
from game.shell.draw.text import Face, width_of
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.input.bindings import Family, is_axis
from game.shell.input.device import Device

LETTERS = 30
"""The size of a glyph's letters at a zoom of 1."""
_PLASTIC = "#ddd8e4"
_DARK = "#39344a"
_XBOX_COLOURS = {"a": "#62d868", "b": "#ff6458", "x": "#5aa8ff", "y": "#ffd43c"}
_PLAYSTATION_SYMBOLS = {
    "a": svg.path("M-8,-8 L8,8 M8,-8 L-8,8", stroke="#9cc0ff", width=4),
    "b": svg.path(svg.circle(9), stroke="#ff7a7a", width=4),
    "x": svg.path("M-8,-8 H8 V8 H-8Z", stroke="#ffa0e0", width=3.5),
    "y": svg.path("M0,-10 L10,7 H-10Z", stroke="#6ff5c0", width=3.5),
}
_SHOULDERS = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "leftstick", "rightstick", "back")
_SHOULDER_NAMES = {
    Family.XBOX: ("LB", "RB", "LT", "RT", "LS", "RS", "View"),
    Family.PLAYSTATION: ("L1", "R1", "L2", "R2", "L3", "R3", "Share"),
    Family.NINTENDO: ("L", "R", "ZL", "ZR", "LS", "RS", "-"),
    Family.JOY_CON: ("SL", "SR", "ZL", "ZR", "LS", "RS", "-"),
}
_JOY_CON_PLACES = {"a": (10, 0), "b": (0, 10), "x": (0, -10), "y": (-10, 0)}
"""Held sideways, its buttons are not where their print says, so they are shown by place."""
_KEY_NAMES = {"return": N_("Enter"), "escape": N_("Esc"), "space": N_("Space"), "tab": N_("Tab")}
_CROSS = "M-7,-19 H7 V-7 H19 V7 H7 V19 H-7 V7 H-19 V-7 H-7Z"
_MOUSE = svg.inked("M-14,-6 Q-14,-20 0,-20 Q14,-20 14,-6 V7 Q14,20 0,20 Q-14,20 -14,7Z", _PLASTIC, 4)
_MOUSE_LINES = svg.path("M0,-20 V-1 M-14,-1 H14", stroke=INK, width=2)
_MOUSE_PARTS = {
    Button.CONFIRM: svg.path("M-14,-1 V-6 Q-14,-20 0,-20 V-1Z", WARNING),
    Button.BACK: svg.path("M14,-1 V-6 Q14,-20 0,-20 V-1Z", WARNING),
    Button.NEXT: svg.path("M0,-15 V-6", stroke=WARNING, width=9),
}


class Glyph(NamedTuple):
    """The picture of one button."""

    shape: str
    label: str = ""
    width: float = 42
    ink: str = INK

    def draw(self, viewport: Viewport, left: float, y: float, zoom: float = 1) -> None:
        x = left + self.width * zoom / 2
        viewport.shape(self.shape, (self.width + 6, 50), x, y, zoom)
        viewport.text(self.label, x, y, LETTERS * zoom, self.ink, align=CENTRE)


def glyph_for(device: Device, button: Button) -> Glyph | None:
    """The picture of a device's button. None if it has none; the mouse then clicks the prompt itself."""
    if device.family is Family.MOUSE:
        return Glyph(_MOUSE + _MOUSE_PARTS[button] + _MOUSE_LINES, width=32) if button in _MOUSE_PARTS else None
    if button in DIRECTIONS:
        return _STEERING[device.family if device.family in _STEERING else Family.XBOX]
    control = next((control for control, bound in device.bindings.items() if bound is button), None)
    return None if control is None else glyph_of(device.family, control)


def glyph_of(family: Family, control: str) -> Glyph:
    if family in (Family.KEYBOARD, Family.MOUSE):
        return _cap(_(_KEY_NAMES[control]) if control in _KEY_NAMES else control.capitalize(), 5)
    if control.startswith("button ") and control[7:].isdecimal():
        return Glyph(_disc(_PLASTIC), str(int(control[7:]) + 1))
    if family is Family.STICK or is_axis(control):
        return _cap(control.capitalize(), 12)
    if control in _XBOX_COLOURS:
        if family is Family.PLAYSTATION:
            return Glyph(_disc(_DARK) + _PLAYSTATION_SYMBOLS[control])
        if family is Family.JOY_CON:
            dots = (
                svg.path(svg.circle(5.5, *place), IVORY) if name == control else svg.path(svg.circle(3, *place), MUTED)
                for name, place in _JOY_CON_PLACES.items()
            )
            return Glyph(_disc(_DARK) + "".join(dots))
        # SDL names a Nintendo pad's buttons by their print, so the letters agree.
        if family is Family.NINTENDO:
            return Glyph(_disc(_DARK), control.upper(), ink=IVORY)
        return Glyph(_disc(_XBOX_COLOURS[control]), control.upper())
    if control == "start":
        sign = "M-9,0 H9 M0,-9 V9" if family in (Family.NINTENDO, Family.JOY_CON) else "M-8,-7 H8 M-8,0 H8 M-8,7 H8"
        return Glyph(_disc(_PLASTIC) + svg.path(sign, stroke=INK, width=3))
    return _cap(dict(zip(_SHOULDERS, _SHOULDER_NAMES[family], strict=True)).get(control, control.capitalize()), 12)


def arrow(x: int, y: int, colour: str = IVORY) -> str:
    """A direction of the stick, 40 across."""
    degrees = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[x, y]
    return svg.moved(svg.inked("M-15,-5 H0 V-14 L16,0 L0,14 V5 H-15Z", colour, 5), degrees=degrees)


@lru_cache(maxsize=16)
def _disc(colour: str) -> str:
    rim = _PLASTIC if colour == _DARK else INK
    return svg.inked(svg.circle(19, 0, 3), mix(colour, INK, 0.55), 4) + svg.path(svg.circle(19), colour, rim, 2)


@lru_cache(maxsize=64)
def _cap(label: str, corner: int) -> Glyph:
    width = max(36, width_of(label, LETTERS, Face.BODY) + 10)
    side = svg.moved(svg.inked(svg.chamfered(width, 34, corner / 2), mix(_PLASTIC, INK, 0.5), 4), y=3)
    return Glyph(side + svg.path(svg.chamfered(width, 34, corner / 2), _PLASTIC, INK, 1.5), label, width + 2)


_TICKS = "".join(svg.moved(svg.path("M0,-16 L4,-10 H-4Z", INK), degrees=90 * n) for n in range(4))
_KEYS = "".join(
    svg.moved(svg.inked(svg.chamfered(16, 16, 2), _PLASTIC, 3) + svg.path("M0,-4 L4,3 H-4Z", INK), x, y, degrees)
    for x, y, degrees in ((0, -9, 0), (-19, 10, 270), (0, 10, 180), (19, 10, 90))
)
_BALL = svg.line("M0,-6 V14 M-14,16 H14", _PLASTIC, 5) + svg.inked(svg.circle(10, 0, -9), WARNING, 4)
_STEERING = {
    Family.XBOX: Glyph(svg.inked(_CROSS, _PLASTIC, 4) + _TICKS),
    Family.KEYBOARD: Glyph(_KEYS, width=58),
    Family.STICK: Glyph(_BALL),
}
