"""Panels, shields and the row of buttons that work now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.core.buttons import DIRECTIONS, Button
from game.shell.draw import svg
from game.shell.draw.colours import FAINT, GOLD, INK, IVORY, PANEL, PLAYERS, SEAT_COLOURS, ink_on, mix
from game.shell.draw.layout import FOOT_TOP, MIDDLE_X
from game.shell.draw.text import Face, width_of
from game.shell.draw.viewport import CENTRE, SMALLEST_TEXT, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.ui.glyphs import LETTERS, Glyph, glyph_for

PROMPT_ROW = FRect(40, 1016, 1840, 48)
_SHIELD = "M-20,-20 H20 V10 L0,24 L-20,10Z"
_SHIELDS = [
    svg.inked(_SHIELD, colour) + svg.path(_SHIELD, stroke=edge, width=2.5)
    for colour, edge in zip(SEAT_COLOURS, PLAYERS, strict=True)
]
_STAR = "M0,-22 L6.5,-7.5 L22,-6 L10.5,4.5 L13.5,20 L0,12 L-13.5,20 L-10.5,4.5 L-22,-6 L-6.5,-7.5Z"
_NUMERAL = 34
_AFTER_GLYPH = 4
_LEAST_PITCH = 1.26
"""Of rows of hints, in text sizes: the height of a round button."""
_NARROW = 84
"""Just wide enough for a panel's corners."""
_TALL = 150
"""A taller panel is this one, drawn out."""
_NARROW_CHIP = 24


class ButtonPrompt(NamedTuple):
    """Tells the player what some buttons do now."""

    buttons: tuple[Button, ...]
    label: str


def button_prompt(label: str, *buttons: Button) -> ButtonPrompt:
    return ButtonPrompt(buttons, label)


def panel(
    viewport: Viewport, area: FRect, edge: str = GOLD, tint: str = PANEL, opacity: float = 1, *, solid: bool = True
) -> None:
    """One that is not solid lets the mouse through."""
    height = round(area.height)
    if height > _TALL:
        viewport.frame(_panel(_TALL, edge, tint), (_NARROW + 12, _TALL + 12), area.inflate(12, 12), 42, PANEL, 12)
    else:
        viewport.band(_panel(height, edge, tint), (_NARROW + 12, height + 12), area.inflate(12, 12), opacity)
    viewport.cover(area, solid=solid)


def seat_panel(viewport: Viewport, area: FRect, seat: int, *, active: bool = True) -> None:
    """A panel in a seat's colour. Its edge is lit while the seat is active."""
    panel(viewport, area, PLAYERS[seat] if active else mix(PLAYERS[seat], INK, 0.5), SEAT_COLOURS[seat])


@lru_cache(maxsize=128)
def _panel(height: int, edge: str, tint: str) -> str:
    width = _NARROW
    corner = 14
    arm = min(30, height / 2 - 4)
    outline = svg.chamfered(width, height, corner)
    bracket = svg.path(f"M0,{arm} V{corner} L{corner},0 H30", stroke=edge, width=3)
    return (
        svg.gradient("fill", (mix("#1c1828", tint, 0.45), 1), (mix(PANEL, tint, 0.16), 1), (PANEL, 1), (PANEL, 1))
        + svg.path(outline, "url(#fill)", INK, 7)
        + svg.path(outline, stroke=mix(edge, INK, 0.45), width=2)
        + "".join(svg.moved(bracket, -x * width / 2, -y * height / 2, 0, f"{x},{y}") for x in (1, -1) for y in (1, -1))
    )


def chip(viewport: Viewport, area: FRect, fill: str | None, edge: str = FAINT, opacity: float = 1) -> None:
    """A small plate: filled, or dark with an edge."""
    height = round(area.height)
    viewport.band(_plate(height, fill, edge), (_NARROW_CHIP + 8, height + 8), area.inflate(8, 8), opacity)


@lru_cache(maxsize=128)
def _plate(height: int, fill: str | None, edge: str) -> str:
    outline = svg.chamfered(_NARROW_CHIP, height, 9)
    return (
        svg.inked(outline, fill, 4)
        if fill
        else svg.path(outline, "#1e1a2b", INK, 6) + svg.path(outline, "none", edge, 2)
    )


def divider(viewport: Viewport, x: float, y: float, width: float) -> None:
    half = round(width / 2)
    diamond = svg.moved(svg.path("M-5,0 L0,-5 L5,0 L0,5Z", GOLD), 5 - half)
    viewport.shape(
        svg.path(f"M{-half},-1.2 L{half},0 L{-half},1.2Z", GOLD, opacity=0.7) + diamond, (width, 12), x + half, y
    )


def shield(viewport: Viewport, player: int, x: float, y: float, zoom: float = 1) -> None:
    """A player's sign: their colour and their number. It is never too small for that to be read."""
    zoom = max(zoom, SMALLEST_TEXT / _NUMERAL)
    viewport.shape(_SHIELDS[player], (56, 60), x, y, zoom)
    viewport.text(
        str(player + 1), x, y - zoom, _NUMERAL * zoom, ink_on(SEAT_COLOURS[player]), face=Face.TITLE, align=CENTRE
    )


def tick(viewport: Viewport, x: float, y: float, colour: str, zoom: float = 1) -> None:
    viewport.shape(svg.line("M-20,1 L-6,15 L21,-15", colour, 9), (64, 52), x, y, zoom)


def star(viewport: Viewport, x: float, y: float, colour: str | None, zoom: float = 1) -> None:
    """A star that has been won, or with no colour the place for one."""
    look = (
        svg.inked(_STAR, colour, 5) if colour else svg.inked(_STAR, PANEL, 7) + svg.path(_STAR, stroke=FAINT, width=2.5)
    )
    viewport.shape(look, (56, 56), x, y, zoom)


def shade_foot(viewport: Viewport, top: float = FOOT_TOP) -> None:
    """Darken the foot of the picture, so that hints can be read."""
    bounds = viewport.bounds
    area = FRect(bounds.left, top, bounds.width, round(bounds.bottom - top) + 2).inflate(12, 0)
    fade = svg.gradient("fade", (INK, 0), (INK, 0.85), (INK, 0.95), (INK, 0.97))
    viewport.band(fade + svg.path(svg.chamfered(_NARROW, area.height, 0), "url(#fade)"), (_NARROW, area.height), area)


def heading(viewport: Viewport, text: str, y: float, size: float = 54, within: float = 1200) -> None:
    viewport.text(text, MIDDLE_X, y, size, GOLD, face=Face.TITLE, align=CENTRE, within=within)


class _Entry(NamedTuple):
    button_prompt: ButtonPrompt
    glyphs: tuple[Glyph, ...]
    width: float = 0


def draw_button_prompts(
    viewport: Viewport, device: Device, shown: Sequence[ButtonPrompt], area: FRect = PROMPT_ROW, size: int = 30
) -> None:
    """Centre the hints in an area, in as many rows as they need. The mouse can click them."""
    if viewport.is_covered:
        return
    size, rows = _fitted(_entries(device, shown), round(size * viewport.text_scale), area.size, viewport.scale)
    zoom = size / LETTERS
    gap = _gap(size, area.width)
    pitch = min(size * 1.45, area.height / len(rows))
    for number, row in enumerate(rows):
        x = area.centerx - (sum(entry.width + gap for entry in row) - gap) / 2
        y = area.centery + (number - (len(rows) - 1) / 2) * pitch
        for one, glyphs, width in row:
            box = around(x + width / 2, y, width + 8, pitch - 4)
            if not glyphs:
                chip(viewport, box, None)
            if one.buttons[-1] not in DIRECTIONS:
                viewport.hotspot(box, one.buttons[-1])
            left = x + (8 if not glyphs else 0)
            for glyph in glyphs:
                glyph.draw(viewport, left, y, zoom)
                left += glyph.width * zoom + _AFTER_GLYPH
            viewport.text(one.label, left, y, size, IVORY)
            x += width + gap


def prompt_rows(viewport: Viewport, device: Device, shown: Sequence[ButtonPrompt], width: float) -> int:
    """Count the rows that the prompts need at the least."""
    return len(_fitted(_entries(device, shown), SMALLEST_TEXT, (width, 0), viewport.scale)[1])


def _entries(device: Device, shown: Sequence[ButtonPrompt]) -> tuple[_Entry, ...]:
    clickable = device.family is Family.MOUSE
    entries = []
    for one in shown:
        glyphs = tuple(glyph for button in one.buttons if (glyph := glyph_for(device, button)))
        if glyphs or (clickable and one.buttons[0] not in DIRECTIONS):
            entries.append(_Entry(one, glyphs))
    return tuple(entries)


@lru_cache(maxsize=64)
def _fitted(
    entries: tuple[_Entry, ...], largest: int, room: tuple[float, float], scale: float
) -> tuple[int, list[list[_Entry]]]:
    """The largest size that fits, and its rows. Rather than shrink, they leave the way to steer unsaid."""
    pressed = tuple(entry for entry in entries if entry.button_prompt.buttons != (Button.UP,))
    for size in range(largest, SMALLEST_TEXT - 1, -1):
        for kept in (entries, pressed):
            rows = _rows(kept, size, room[0], scale)
            if len(rows) <= max(1, room[1] / (_LEAST_PITCH * size)):
                return size, rows
    return size, rows


def _rows(entries: Sequence[_Entry], size: int, room: float, scale: float) -> list[list[_Entry]]:
    rows: list[list[_Entry]] = [[]]
    for one, glyphs, _width in entries:
        width = width_of(one.label, round(size * scale), Face.BODY) / scale + (16 if not glyphs else 0)
        width += sum(glyph.width * size / LETTERS + _AFTER_GLYPH for glyph in glyphs)
        if rows[-1] and sum(entry.width + _gap(size, room) for entry in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append(_Entry(one, glyphs, width))
    return rows


def _gap(size: int, room: float) -> float:
    return size * (1.3 if room >= PROMPT_ROW.width else 0.5)
