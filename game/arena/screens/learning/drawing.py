"""The picture of a lesson or a puzzle: the board, one hand, the enemy's health, and what the teacher says."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.arena.art.looks import TileLook
from game.arena.art.palette import TEAM_ICONS
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.mouse_targets import EntryMouseTarget, FacingMouseTarget, SlotMouseTarget
from game.arena.play.components.seat import Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states, seats_of, team_score
from game.arena.play.render import frame
from game.arena.play.render.board import shapes
from game.arena.play.render.board.cells import floor_heights, hexagon
from game.arena.play.render.board.contents import step_lines_in
from game.arena.play.render.board.cursors import draw_compass
from game.arena.play.render.board.effects import draw_announcement
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.board.pieces import look_of
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, duel
from game.arena.play.render.panels.forecast import draw_forecast_panel
from game.arena.play.render.panels.health import draw_bar
from game.arena.play.render.panels.report import draw_report, is_reporting
from game.arena.rules.hexes import Cell
from game.arena.rules.tiles import team_of
from game.arena.screens.learning.pointer import LessonPointer
from game.core.files.progress import MOST_STARS
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import ALERT_TINT, GOLD, HEADER_TINT, MUTED, PLAYERS, SUCCESS, SUCCESS_TINT, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import balanced_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, SMALLEST_TEXT, Viewport, around
from game.shell.input.device import Device
from game.shell.ui import glyphs, widgets
from game.shell.ui.widgets import ButtonPrompt
from game.shell.world import World

_MESSAGE = FRect(456, 10, 1008, 136)
_ENEMY = FRect(1480, 140, 400, 176)
"""The corner above it is left to the kiosk."""
_ASIDE = FRect(1480, 330, 400, 220)
_FOOT = 984
_GOOD = SUCCESS
_MOODS = {None: (GOLD, HEADER_TINT), True: (_GOOD, SUCCESS_TINT), False: (WARNING, ALERT_TINT)}
_RING = svg.line(svg.circle(46), _GOOD, 8)
_CROSS = svg.line("M-14,-14 L14,14 M14,-14 L-14,14", WARNING, 9)
TICK = svg.line("M-17,1 L-5,13 L17,-13", _GOOD, 9)
"""In a box of 60."""


class ExerciseText(NamedTuple):
    """What a lesson or a puzzle tells the player now."""

    title: str
    place: str
    words: str
    pointer: LessonPointer = LessonPointer()
    marks: Sequence[Cell] = ()
    good: bool | None = None
    """The verdict."""
    stars: int = 0
    """What a solved puzzle has earned."""


def draw_exercise(
    draw: DrawContext,
    world: World,
    context: MatchContext,
    seat_state: SeatState,
    notes: ExerciseText,
    buttons: Sequence[ButtonPrompt] | None,
) -> None:
    """Draw a lesson or a puzzle. Under another scene it has no buttons."""
    viewport = draw.viewport
    if notes.good is not None:
        seat_state = replace(
            seat_state, hud=replace(seat_state.hud, visible=False, is_attentive=False, may_end=False, lit=frozenset())
        )
    look = draw_ground(draw, world, [seat_state])
    widgets.shade_foot(viewport)
    _draw_own_side(draw, world, seat_state)
    _draw_enemy(draw, world, 1 - team_of(seat_state.seat))
    area = FRect(_ENEMY.left, _ENEMY.bottom + 14, _ENEMY.width, _FOOT - _ENEMY.bottom - 14)
    if is_reporting(world):
        draw_report(draw, world, 1 - team_of(seat_state.seat), area)
    elif told := step_lines_in(look, context):
        cards.draw_log(draw, world, area, told)
    elif forecast := forecast_for(world, None):
        draw_forecast_panel(draw, forecast, area)
    if is_reporting(world):
        frame.draw_heading(draw, world, 2)
    else:
        _draw_message(viewport, notes)
    _draw_hidden(draw, world, seat_state)
    if notes.good is None:  # or it would cover the position that the verdict speaks of
        draw_announcement(draw, world, around(1680, 380, 400, 80))
    if buttons is None:
        return
    # The instruction between moves would propose to end the turn, which is seldom the answer here.
    device = context.app.device
    is_asked = seat_state.question is not None or look is not None
    # Between moves, the advice says what a refusal would, and names the button too.
    if notes.pointer.prompt is not None and not (seat_state.hud.refused and is_asked and notes.good is None):
        _draw_prompt(viewport, device, notes.pointer.prompt)
    elif seat_state.hud.visible and (
        seat_state.hud.refused or (is_asked and world.singleton(DisplayedState).view.actor == seat_state.seat)
    ):
        frame.draw_instruction(draw, world, seat_states(world)[seat_state.seat])
    widgets.draw_button_prompts(viewport, device, buttons)
    if look is None and notes.good is None:
        draw_compass(draw, world, seat_state)
        _draw_pointer(draw, world, seat_state, notes)


def _draw_own_side(draw: DrawContext, world: World, seat_state: SeatState) -> None:
    top = duel.draw_seat(draw, world, seat_state, 40) + 14
    if is_reporting(world):
        draw_report(draw, world, team_of(seat_state.seat), FRect(40, top, 400, _FOOT - top))
    elif seat_state.hud.visible and cards.has_menu(seat_state):
        cards.draw_menu(draw, world, seat_state, FRect(40, top, 400, cards.menu_height(seat_state)))
    elif subject := cards.subject_of(world, seat_state):
        cards.draw_card(draw, world, subject, FRect(40, top, 400, _FOOT - top))


def _draw_enemy(draw: DrawContext, world: World, team: Team) -> None:
    viewport = draw.viewport
    area = _ENEMY
    score = team_score(world, team)
    widgets.seat_panel(viewport, area, team, active=False)
    draw.icon(TEAM_ICONS[team], area.left + 42, area.top + 38, 38)
    viewport.text(_("The enemy"), area.left + 76, area.top + 38, 29, face=Face.TITLE, within=area.width - 96)
    duel.draw_health(draw, world, score, area.left + 22, area.top + 94)
    draw_bar(
        draw,
        score,
        FRect(area.left + 22, area.top + 134, area.width - 44, 26),
        seats_of(world, team),
        forecast_for(world, None),
    )


def _draw_hidden(draw: DrawContext, world: World, seat_state: SeatState) -> None:
    """What waits in the player's Monolith is part of the problem, so it is always in view."""
    view = world.singleton(DisplayedState).view
    tiles = [tile for monolith in view.monoliths[seat_state.seat :][:1] for tile in monolith.hidden if tile]
    if tiles:
        area = FRect(_ASIDE.topleft, (_ASIDE.width, 190))
        widgets.panel(draw.viewport, area, PLAYERS[seat_state.seat], PLAYERS[seat_state.seat])
        draw.viewport.text(_("Inside your Monolith"), area.centerx, area.top + 30, 30, align=CENTRE, within=370)
        widgets.shield(draw.viewport, seat_state.seat, area.left + 36, area.top + 120)
        for n, tile in enumerate(tiles):
            x = area.centerx + 150 * (n - (len(tiles) - 1) / 2)
            draw.kind(tile.kind, tile.seat, x, area.top + 120, 56)


def _draw_message(viewport: Viewport, notes: ExerciseText) -> None:
    """One line takes a lower panel, which clears even a Monolith in the top row."""
    sign = 64 if notes.good is not None else 0
    size, lines = _fit_lines(viewport, notes.words, _MESSAGE.width - 48 - sign)
    area = FRect(_MESSAGE.topleft, (_MESSAGE.width, _MESSAGE.height - (36 if len(lines) < 2 else 0)))
    widgets.panel(viewport, area, *_MOODS[notes.good])
    viewport.text(notes.title, area.left + 26, area.top + 25, 26, GOLD, within=area.width - 330)
    viewport.text(notes.place, area.right - 26, area.top + 25, 26, MUTED, align=RIGHT, within=260)
    middle = area.centery + 16
    if sign:
        viewport.shape(TICK if notes.good else _CROSS, (60, 60), area.left + 52, middle)
    for place in range(MOST_STARS if notes.stars else 0):
        widgets.star(viewport, area.right - 180 + 62 * place, middle, GOLD if place < notes.stars else None, 1.15)
    for n, line in enumerate(lines):
        y = middle + (n - (len(lines) - 1) / 2) * (41 if len(lines) < 3 else 28)
        viewport.text(line, area.centerx + sign / 2, y, size, align=CENTRE)


def _fit_lines(viewport: Viewport, words: str, room: float) -> tuple[int, Sequence[str]]:
    """The largest size that takes at most two lines, and those of like length."""
    for size in range(round(36 * viewport.text_scale), SMALLEST_TEXT - 1, -1):
        lines = viewport.wrap(words, size, room)
        if len(lines) == 1 or (len(lines) == 2 and size <= 38):
            break
    return size, balanced_lines(viewport, words, size, room, slack=0.1 * viewport.width_of(words, size))


def _draw_prompt(viewport: Viewport, device: Device, prompt: ButtonPrompt) -> None:
    width = viewport.width_of(prompt.label, 38 * viewport.text_scale) + 90 + 90 * len(prompt.buttons)
    area = around(MIDDLE_X, 972, min(1000, 20 * round(width / 20)), 66)
    widgets.panel(viewport, area, _GOOD, _GOOD)
    widgets.draw_button_prompts(viewport, device, [prompt], area.inflate(-20, -8), 38)


def _draw_pointer(draw: DrawContext, world: World, seat_state: SeatState, notes: ExerciseText) -> None:
    pointer = notes.pointer
    heights = floor_heights(world)
    for cell in notes.marks:
        hexagon(draw, shapes.cursor(GOLD, 104, dashed=True), *draw.at(cell, heights[cell]))
    aimed_at = (
        seat_state.cursor.cell
        if (seat_state.zone is Zone.BOARD and seat_state.draft.picks) or seat_state.must_decide
        else None
    )
    for ghost in pointer.ghosts:
        x, y = draw.at(ghost.cell, heights[ghost.cell])
        if ghost.cell != aimed_at and (ghost.kind is not None or pointer.cell in (None, ghost.cell) or ghost.burning):
            hexagon(draw, shapes.cursor(_GOOD, 100, dashed=True), x, y)
        if ghost.kind is not None and ghost.kind.faction:
            look = look_of(ghost.kind, ghost.facing, ghost.owner, ghost.values, _GOOD)
            if ghost.cell != aimed_at and ghost.origin != ghost.cell:
                draw.tile(look, x, y - 7, 96, 0.55)
            elif ghost.cell == aimed_at and pointer.facing is not None:
                # The player's own ghost is in the cell, so the model to copy stands in the corner.
                _draw_model(draw, look)
    if pointer.cell is not None:
        x, y = draw.at(pointer.cell, heights[pointer.cell])
        if seat_state.hud.compass and pointer.cell == aimed_at and pointer.facing is not None:
            draw.viewport.shape(
                _RING, (120, 120), *_place_of(draw.viewport, FacingMouseTarget(pointer.facing)) or (x, y)
            )
        else:
            _draw_arrow(draw, x - 122, y, (1, 0))
    if pointer.slot is not None and (place := _place_of(draw.viewport, SlotMouseTarget(seat_state.seat, pointer.slot))):
        # From below, since the health is above the hand.
        _draw_arrow(draw, place[0], place[1] + (104 if pointer.slot < len(seat_state.hand) else 60), (0, -1))
    if pointer.entry is not None and (
        place := _place_of(draw.viewport, EntryMouseTarget(seat_state.seat, pointer.entry))
    ):
        _draw_arrow(draw, 470, place[1], (-1, 0))


def _place_of(viewport: Viewport, target: object) -> tuple[float, float] | None:
    """The middle of what has been drawn for it."""
    for spot in viewport.hotspots:
        if spot.target == target:
            x, y = ((spot.area.center[n] - viewport.origin[n]) / viewport.scale for n in (0, 1))
            return x, y
    return None


def _draw_model(draw: DrawContext, look: TileLook) -> None:
    area = _ASIDE
    widgets.panel(draw.viewport, area, _GOOD, _GOOD)
    draw.viewport.text(_("Like this:"), area.left + 100, area.centery, 34, align=CENTRE, within=170)
    draw.tile(look, area.right - 110, area.centery + 4, 96)


def _draw_arrow(draw: DrawContext, x: float, y: float, way: tuple[int, int]) -> None:
    bob = 7 * math.sin(6 * draw.idle_time)
    draw.viewport.shape(glyphs.arrow(*way, _GOOD), (48, 48), x + way[0] * bob, y + way[1] * bob, 2)
