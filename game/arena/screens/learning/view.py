"""The picture of a lesson or a puzzle: the board, one hand, the enemy's health, and what the teacher says."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.art.sprites import TileLook
from game.arena.play.components import Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import EntryTarget, FacingTarget, SlotTarget, Zone
from game.arena.play.render import board, cards, duel, frame, shapes
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_announcement
from game.arena.play.render.foresight import draw_forecast_panel, forecast_for
from game.arena.play.render.ground import draw_ground
from game.arena.play.render.health import TEAM_ICONS, draw_bar
from game.arena.play.render.table import told_in
from game.arena.play.stance import Stance, stances
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.hexes import Cell
from game.arena.rules.tiles import Team, team_of
from game.arena.screens.learning.pointing import Pointer
from game.shell import glyphs, svg, widgets
from game.shell.colours import FAINT, GOLD, MUTED, PLAYERS, WARNING
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, RIGHT, SMALLEST_TEXT, Viewport, around
from game.shell.widgets import Hint

_SAYING = FRect(456, 10, 1008, 136)
_ENEMY = FRect(1480, 140, 400, 176)
"""The corner above it is left to the kiosk."""
_ASIDE = FRect(1480, 330, 400, 220)
_FOOT = 984
_GOOD = PLAYERS[3]
_MOODS = {None: (GOLD, "#701820"), True: (_GOOD, "#2c7a30"), False: (WARNING, "#c02030")}
_RING = svg.line(svg.circle(46), _GOOD, 8)
_CROSS = svg.line("M-14,-14 L14,14 M14,-14 L-14,14", WARNING, 9)
TICK = svg.line("M-17,1 L-5,13 L17,-13", _GOOD, 9)
"""In a box of 60."""


class Notes(NamedTuple):
    title: str
    place: str
    words: str
    pointer: Pointer = Pointer()
    marks: Sequence[Cell] = ()
    good: bool | None = None
    """The verdict."""


def draw_exercise(easel: Easel, context: Context, stance: Stance, notes: Notes, buttons: Sequence[Hint] | None) -> None:
    """Under another scene it has no buttons."""
    viewport = easel.viewport
    if notes.good is not None:
        stance = replace(stance, guide=replace(stance.guide, visible=False, may_end=False, lit=frozenset()))
    look = draw_ground(easel, [stance])
    widgets.shade_foot(viewport, 975)
    _draw_own_side(easel, stance)
    _draw_enemy(easel, 1 - team_of(stance.seat))
    area = FRect(_ENEMY.left, _ENEMY.bottom + 14, _ENEMY.width, _FOOT - _ENEMY.bottom - 14)
    if told := told_in(look, context):
        cards.draw_log(easel, area, told)
    elif forecast := forecast_for(None):
        draw_forecast_panel(easel, forecast, area)
    if the(Table).in_battle and the(Playback).busy:
        frame.draw_heading(easel, 2)
    else:
        _draw_saying(viewport, notes)
    _draw_hidden(easel, stance)
    if notes.good is None:  # or it would cover the position that the verdict speaks of
        draw_announcement(easel, around(1680, 380, 400, 80))
    if buttons is None:
        return
    # The prompt between moves would propose to end the turn, which is seldom the answer here.
    device, is_asked = context.app.device, stance.ask is not None or look is not None
    # Between moves, the advice says what a refusal would, and names the button too.
    if notes.pointer.advice is not None and not (stance.guide.refused and is_asked and notes.good is None):
        _draw_advice(viewport, device, notes.pointer.advice)
    elif stance.guide.visible and (stance.guide.refused or (is_asked and the(Table).view.actor == stance.seat)):
        frame.draw_prompt(easel, stances()[stance.seat])
    widgets.hints(viewport, device, buttons)
    if look is None and notes.good is None:
        board.draw_compass(easel, stance)
        _draw_pointer(easel, stance, notes)


def _draw_own_side(easel: Easel, stance: Stance) -> None:
    top = duel.draw_seat(easel, stance, 40) + 14
    if stance.guide.visible and cards.has_menu(stance):
        cards.draw_menu(easel, stance, FRect(40, top, 400, cards.menu_height(stance)))
    elif subject := cards.subject_of(stance):
        cards.draw_card(easel, subject, FRect(40, top, 400, _FOOT - top))


def _draw_enemy(easel: Easel, team: Team) -> None:
    viewport, area, score = easel.viewport, _ENEMY, score_of(team)
    colours = palette(the(Table).view.options.factions[team].id)
    widgets.panel(viewport, area, FAINT, colours.face)
    easel.icon(TEAM_ICONS[team], area.left + 42, area.top + 38, 38)
    viewport.text(_("The enemy"), area.left + 76, area.top + 38, 29, face=Face.TITLE, within=area.width - 96)
    duel.draw_health(easel, score, area.left + 22, area.top + 94)
    draw_bar(easel, score, FRect(area.left + 22, area.top + 134, area.width - 44, 26), colours.text, forecast_for(None))


def _draw_hidden(easel: Easel, stance: Stance) -> None:
    """What waits in the player's Monolith is part of the problem, so it is always in view."""
    view = the(Table).view
    tiles = [tile for monolith in view.monoliths[stance.seat :][:1] for tile in monolith.hidden if tile]
    if tiles:
        area = FRect(_ASIDE.topleft, (_ASIDE.width, 190))
        widgets.panel(easel.viewport, area, PLAYERS[stance.seat], PLAYERS[stance.seat])
        easel.viewport.text(_("Inside your Monolith"), area.centerx, area.top + 30, 30, align=CENTRE, within=370)
        widgets.shield(easel.viewport, stance.seat, area.left + 36, area.top + 120)
        for n, tile in enumerate(tiles):
            x = area.centerx + 150 * (n - (len(tiles) - 1) / 2)
            easel.kind(tile.kind, view.options.factions[tile.seat].id, x, area.top + 120, 56)


def _draw_saying(viewport: Viewport, notes: Notes) -> None:
    """One line takes a lower panel, which clears even a Monolith in the top row."""
    sign = 64 * (notes.good is not None)
    size, lines = _set(viewport, notes.words, _SAYING.width - 48 - sign)
    area = FRect(_SAYING.topleft, (_SAYING.width, _SAYING.height - 36 * (len(lines) < 2)))
    widgets.panel(viewport, area, *_MOODS[notes.good])
    viewport.text(notes.title, area.left + 26, area.top + 25, 26, GOLD, within=area.width - 330)
    viewport.text(notes.place, area.right - 26, area.top + 25, 26, MUTED, align=RIGHT, within=260)
    middle = area.centery + 16
    if sign:
        viewport.shape(TICK if notes.good else _CROSS, (60, 60), area.left + 52, middle)
    for n, line in enumerate(lines):
        y = middle + (n - (len(lines) - 1) / 2) * (41 if len(lines) < 3 else 28)
        viewport.text(line, area.centerx + sign / 2, y, size, align=CENTRE)


def _set(viewport: Viewport, words: str, room: float) -> tuple[int, Sequence[str]]:
    """The largest size that takes at most two lines, and those of like length."""
    for size in range(round(36 * viewport.lens), SMALLEST_TEXT - 1, -1):
        lines = viewport.wrap(words, size, room)
        if len(lines) == 1 or (len(lines) == 2 and size <= 38):
            break
    even = viewport.wrap(words, size, min(room, 0.6 * viewport.width_of(words, size)))
    return size, even if len(even) == len(lines) else lines


def _draw_advice(viewport: Viewport, device: Device, advice: Hint) -> None:
    width = viewport.width_of(advice.label, 38 * viewport.lens) + 90 + 90 * len(advice.buttons)
    area = around(960, 972, min(1000, 20 * round(width / 20)), 66)
    widgets.panel(viewport, area, _GOOD, _GOOD)
    widgets.hints(viewport, device, [advice], area.inflate(-20, -8), 38)


def _draw_pointer(easel: Easel, stance: Stance, notes: Notes) -> None:
    pointer, heights = notes.pointer, board.floor_heights()
    for cell in notes.marks:
        board.hexagon(easel, shapes.cursor(GOLD, 104, dashed=True), *easel.at(cell, heights[cell]))
    aimed_at = stance.cursor.cell if (stance.zone is Zone.BOARD and stance.draft.picks) or stance.must_decide else None
    for ghost in pointer.ghosts:
        x, y = easel.at(ghost.cell, heights[ghost.cell])
        if ghost.cell != aimed_at and (ghost.kind is not None or pointer.cell in (None, ghost.cell) or ghost.burning):
            board.hexagon(easel, shapes.cursor(_GOOD, 100, dashed=True), x, y)
        if ghost.kind is not None and ghost.kind.faction:
            look = board.look_of(ghost.kind, ghost.facing, ghost.owner, ghost.values, _GOOD)
            if ghost.cell != aimed_at and ghost.origin != ghost.cell:
                easel.tile(look, x, y - 7, 96, 0.55)
            elif ghost.cell == aimed_at and pointer.facing is not None:
                # The player's own ghost is in the cell, so the model to copy stands in the corner.
                _draw_model(easel, look)
    if pointer.cell is not None:
        x, y = easel.at(pointer.cell, heights[pointer.cell])
        if stance.guide.compass and pointer.cell == aimed_at and pointer.facing is not None:
            easel.viewport.shape(_RING, (120, 120), *_place_of(easel.viewport, FacingTarget(pointer.facing)) or (x, y))
        else:
            _draw_arrow(easel, x - 122, y, (1, 0))
    if pointer.slot is not None and (place := _place_of(easel.viewport, SlotTarget(stance.seat, pointer.slot))):
        _draw_arrow(easel, place[0], place[1] - (104 if pointer.slot < len(stance.hand) else 60), (0, 1))
    if pointer.entry is not None and (place := _place_of(easel.viewport, EntryTarget(stance.seat, pointer.entry))):
        _draw_arrow(easel, 470, place[1], (-1, 0))


def _place_of(viewport: Viewport, target: object) -> tuple[float, float] | None:
    """The middle of what has been drawn for it."""
    for spot in viewport.hotspots:
        if type(spot.target) is type(target) and spot.target == target:
            x, y = ((spot.area.center[n] - viewport.origin[n]) / viewport.scale for n in (0, 1))
            return x, y
    return None


def _draw_model(easel: Easel, look: TileLook) -> None:
    area = _ASIDE
    widgets.panel(easel.viewport, area, _GOOD, _GOOD)
    easel.viewport.text(_("Like this:"), area.left + 100, area.centery, 34, align=CENTRE, within=170)
    easel.tile(look, area.right - 110, area.centery + 4, 96)


def _draw_arrow(easel: Easel, x: float, y: float, way: tuple[int, int]) -> None:
    bob = 7 * math.sin(6 * easel.sway)
    easel.viewport.shape(glyphs.arrow(*way, _GOOD), (48, 48), x + way[0] * bob, y + way[1] * bob, 2)
