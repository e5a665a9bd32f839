"""What a seat points at: the lit targets, its cursor, its path with the cost, and its pop-up."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.core.buttons import Button
from game.core.rules import Seat
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, GOLD, INK, IVORY, SUCCESS, WHITE
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, around
from game.shell.input.device import Device
from game.shell.ui import widgets
from game.shell.ui.glyphs import glyph_for
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.layout import FOOT_TOP, Layout
from game.the_monolith.play.prompts.prompt import Option, Prompt, Style
from game.the_monolith.play.render import shapes
from game.the_monolith.play.render.arrows import draw_path
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.play.targets import CountMouseTarget, OptionMouseTarget, SpaceTarget, Target
from game.the_monolith.rules.board import SpaceId

_ON_SCREEN = FRect(8, 64, 1904, FOOT_TOP - 68)
_ENTRY_HEIGHT = 56
_COUNT_WIDTH = 232
_POINTER = svg.inked("M-13,-34 H13 V-6 H28 L0,28 L-28,-6 H-13Z", SUCCESS, 8)
_SIDE_POINTERS = {side: svg.moved(_POINTER, degrees=90 * side) for side in (-1, 1)}
_ARROWS = {step: svg.inked(f"M{-8 * step},-14 L{10 * step},0 L{-8 * step},14Z", GOLD, 4) for step in (-1, 1)}


def _shades(prompt: Prompt) -> bool:
    return prompt.style is Style.POINTING or any(option.path for option in prompt.options)


def outlined_spaces(prompt: Prompt) -> tuple[SpaceId, ...]:
    """List the spaces that have options, unless the prompt shades the others."""
    targets = () if _shades(prompt) else dict.fromkeys(option.target for option in prompt.options)
    return tuple(target.space for target in targets if isinstance(target, SpaceTarget))


def draw_lit(draw: DrawContext, layout: Layout, areas: Mapping[Target, FRect], prompt: Prompt) -> None:
    """Show where a prompt's options are. Where a move asks for a space, the other spaces are shaded."""
    viewport = draw.viewport
    lit = dict.fromkeys(option.target for option in prompt.options if option.target in areas)
    shades = _shades(prompt)
    for target, area in areas.items():
        if not isinstance(target, SpaceTarget):
            if target in lit:
                draw.outline(area, IVORY, 3)
        elif shades and target not in lit and target != prompt.start:
            viewport.shape(shapes.SHADE, shapes.HEXAGON_SIZE, *area.center, layout.zoom)


def draw_marks(draw: DrawContext, layout: Layout, areas: Mapping[Target, FRect], prompt: Prompt) -> None:
    """Mark what can be done at each target. It goes over the cursor, which would hide a mark."""
    viewport = draw.viewport
    for target, area in areas.items():
        icons = dict.fromkeys(option.icon for option in prompt.options_at(target) if option.is_marked)
        for number, icon in enumerate(icons):
            x, y = area.move(46 * (number - (len(icons) - 1) / 2), -100 * layout.zoom).center
            viewport.shape(shapes.medal(IVORY, 19), (46, 46), x, y)
            draw.icon(icon, x, y, 32)


def draw_cursor(draw: DrawContext, layout: Layout, seat: Seat, target: Target, area: FRect, *, acts: bool) -> None:
    if isinstance(target, SpaceTarget):
        shape = shapes.cursor(seat) if acts else shapes.inspecting_cursor(seat)
        draw.viewport.shape(shape, shapes.HEXAGON_SIZE, *area.center, layout.zoom)
    else:
        draw.outline(area.inflate(8, 8), WHITE if acts else INK, 4)
        draw.outline(area, SEATS[seat], 6)


def draw_aim(draw: DrawContext, layout: Layout, seat_state: SeatState, area: FRect, device: Device) -> None:
    """Draw the path to the cursor, and at the cursor the count and the cost."""
    prompt, focus = seat_state.prompts[-1], seat_state.focus
    if focus and len(focus.path) > 1:
        draw_path(draw, [layout.spaces[space] for space in focus.path], WHITE)
    has_count = len(prompt.counts) > 1 or prompt.style is Style.COUNTING
    hearts, anger = (focus.hearts, focus.anger) if focus else (0, 0)
    width = _COUNT_WIDTH * has_count + 104 * bool(hearts) + 104 * bool(anger)
    if not width or seat_state.pop_up:
        return
    # The bubble keeps off the path, which mostly comes from one side.
    from_above = focus and len(focus.path) > 1 and layout.spaces[focus.path[-2]][1] < area.centery
    y = area.bottom + 36 if from_above or area.top < 130 else area.top - 40
    bubble = around(area.centerx, y, width + 12, 60).clamp(_ON_SCREEN)
    widgets.panel(draw.viewport, bubble, SEATS[seat_state.seat], solid=False)
    x = bubble.left + 6
    if has_count:
        _draw_count(draw, seat_state, FRect(x, bubble.top, _COUNT_WIDTH, bubble.height), device)
        x += _COUNT_WIDTH
    for icon, cost in (("icons/heart", hearts), ("icons/anger", anger)):
        if cost:
            draw.viewport.text(f"-{cost}", x + 56, bubble.centery, 40, face=Face.TITLE, align=RIGHT)
            draw.icon(icon, x + 78, bubble.centery, 40, seat_state.seat)
            x += 104


def _draw_count(draw: DrawContext, seat_state: SeatState, area: FRect, device: Device) -> None:
    viewport = draw.viewport
    prompt = seat_state.prompts[-1]
    draw.icon(prompt.count_icon, area.centerx - 30, area.centery, 44, seat_state.seat)
    viewport.text(str(seat_state.count), area.centerx + 22, area.centery, 48, face=Face.TITLE, align=CENTRE)
    for step, arrow in _ARROWS.items():
        x = area.centerx + 88 * step
        glyph = glyph_for(device, Button.NEXT if step > 0 else Button.PREVIOUS)
        if glyph and prompt.style is not Style.COUNTING:
            glyph.draw(viewport, x - 0.45 * glyph.width, area.centery, 0.9)
            continue
        viewport.shape(
            arrow, (32, 40), x, area.centery, opacity=1 if seat_state.count + step in prompt.counts else 0.25
        )
        # Where the mouse aims too, the wheel counts, since the bubble moves with the cursor.
        if prompt.style is Style.COUNTING:
            viewport.hotspot(around(x, area.centery, 60, area.height), CountMouseTarget(step))


def pop_up_areas(draw: DrawContext, options: tuple[Option, ...], beside: FRect) -> list[FRect]:
    """Place a pop-up's entries beside the cursor, on the side that has more room."""
    widest = max(draw.viewport.width_of(option.label, 32) + (80 if option.anger else 0) for option in options)
    area = FRect(0, 0, min(700, widest + 96), _ENTRY_HEIGHT * len(options))
    area.midleft = (beside.right + 8 if beside.centerx <= MIDDLE_X else beside.left - area.width - 8, beside.centery)
    area.clamp_ip(_ON_SCREEN.inflate(-16, -16))
    return [
        FRect(area.left, area.top + _ENTRY_HEIGHT * row, area.width, _ENTRY_HEIGHT - 4) for row in range(len(options))
    ]


def draw_pop_up(draw: DrawContext, seat_state: SeatState, beside: FRect) -> None:
    viewport = draw.viewport
    areas = pop_up_areas(draw, seat_state.pop_up, beside)
    widgets.panel(viewport, areas[0].union(areas[-1]).inflate(16, 16), SEATS[seat_state.seat])
    for index, (option, area) in enumerate(zip(seat_state.pop_up, areas, strict=True)):
        has_focus = index == seat_state.index
        ink = INK if has_focus else IVORY
        widgets.chip(viewport, area, IVORY if has_focus else None, EDGE)
        viewport.shape(
            shapes.medal(EDGE if option.seat is None else SEATS[option.seat], 22),
            (52, 52),
            area.left + 32,
            area.centery,
        )
        draw.icon(option.icon, area.left + 32, area.centery, 38, option.seat)
        viewport.text(
            option.label, area.left + 66, area.centery, 32, ink, within=area.width - 76 - 80 * bool(option.anger)
        )
        if option.anger:
            viewport.text(f"-{option.anger}", area.right - 48, area.centery, 32, ink, face=Face.TITLE, align=RIGHT)
            draw.icon("icons/anger", area.right - 26, area.centery, 34)
        viewport.hotspot(area, OptionMouseTarget(index))


def draw_pointer(draw: DrawContext, area: FRect, *, from_above: bool) -> None:
    """Draw a lesson's arrow at what to choose: over a space, and beside anything else."""
    sway = 7 * math.sin(6 * draw.seconds)
    if from_above:
        draw.viewport.shape(_POINTER, (80, 80), area.centerx, max(40, area.top - 12) + sway)
        return
    side = -1 if area.right > 1800 else 1
    x = area.centerx + side * (area.width / 2 + 40) + sway
    draw.viewport.shape(_SIDE_POINTERS[side], (80, 80), x, area.centery)
