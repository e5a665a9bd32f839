"""A frame of the sandbox: the palette and the card on the left, the seats and the forecast on the right."""

from dataclasses import dataclass

from pygame import FRect

from game.arena.art.palette import TEAM_ICONS
from game.arena.play.render.board import shapes
from game.arena.play.render.board.contents import draw_live_board, step_lines_in
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.board.ghosts import ghosts_of
from game.arena.play.render.board.inspection import draw_inspection
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards
from game.arena.play.render.panels.forecast import draw_forecast_panel
from game.arena.play.text.names import short_name
from game.arena.play.text.tile_text import passing_facts, printed_facts
from game.arena.rules.tiles import team_of
from game.arena.screens.sandbox.editor import Editor
from game.arena.screens.sandbox.edits import InHand, InMonolith, Slot, kind_in, slots_of, tile_in
from game.arena.screens.sandbox.sandbox_world import SandboxWorld
from game.arena.screens.sandbox.validation import copies_left
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import EMPTY_SLOT, FAINT, GOLD, INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.layout import FOOT_TOP, MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, around
from game.shell.ui import widgets
from game.shell.world import World

_LEFT = 24
_RIGHT = 1470
_WIDTH = 426
_TOP = 22
_FOOT = 996
_SEAT_HEIGHT = 128


@dataclass(frozen=True)
class PaletteMouseTarget:
    """A tile in the palette."""

    entry: int


@dataclass(frozen=True)
class SeatMouseTarget:
    """A seat's tab over the palette."""

    seat: Seat


def draw_sandbox(draw: DrawContext, world: World, editor: Editor, display: SandboxWorld, *, left: bool) -> None:
    """Draw the sandbox. Without `left` that side is free for a menu."""
    draw.arena()
    forecast = forecast_for(world, None)
    if editor.inspection:
        draw_inspection(draw, world, editor.inspection)
    else:
        draw_live_board(draw, world, [display.seat_state], None, ghosts_of(world, [display.seat_state]))
    widgets.shade_foot(draw.viewport)
    if editor.inspection:
        cards.draw_log(
            draw, world, FRect(_LEFT, _TOP, _WIDTH, _FOOT - _TOP), step_lines_in(editor.inspection, display.context)
        )
    elif left:
        top = _draw_palette(draw, editor) + 14
        if subject := _subject(editor, display):
            cards.draw_card(draw, world, subject, FRect(_LEFT, top, _WIDTH, _FOOT - top))
    for seat in editor.state.options.seats:
        _draw_seat(draw, editor, seat, FRect(_RIGHT, _TOP + (_SEAT_HEIGHT + 12) * seat, _WIDTH, _SEAT_HEIGHT))
    if forecast:
        draw_forecast_panel(draw, forecast, FRect(_RIGHT, 0, _WIDTH, _FOOT))


def draw_instruction(draw: DrawContext, text: str, *, refused: bool) -> None:
    viewport = draw.viewport
    width = min(920, viewport.width_of(text, 36 * viewport.text_scale))
    area = around(MIDDLE_X, FOOT_TOP, 20 * round(width / 20) + 70, 58)
    widgets.panel(viewport, area, WARNING if refused else GOLD, solid=False)
    viewport.text(text, *area.center, 36, WARNING if refused else IVORY, align=CENTRE, within=width + 4)


def _subject(editor: Editor, display: SandboxWorld) -> cards.Subject | None:
    held = editor.carried.kind if editor.carried else None
    if editor.choosing:
        held = editor.palette[editor.entry]
    kind = held or kind_in(editor.state, editor.place)
    if kind is None:
        return None
    standing = editor.slot is None and not display.objection and kind_in(display.tried, editor.place) is kind
    passing = passing_facts(display.tried, editor.cursor.cell) if standing else ()
    tile = display.tried.board[editor.cursor.cell] if standing else None
    owner = tile.seat if tile else editor.seat if held or editor.slot is None else editor.slot.seat
    return cards.Subject(kind, owner, [*passing, *printed_facts(kind)])


def _draw_palette(draw: DrawContext, editor: Editor) -> float:
    """Returns its bottom."""
    viewport = draw.viewport
    state = editor.state
    kinds = editor.palette
    columns = editor.columns
    faction = state.options.factions[editor.seat]
    left = copies_left(state, editor.seat)
    pitch = (_WIDTH - 22) / columns
    area = FRect(_LEFT, _TOP, _WIDTH, round(88 + pitch * -(-len(kinds) // columns)))
    widgets.seat_panel(viewport, area, editor.seat, active=editor.choosing)
    for seat in state.options.seats:
        tab = around(area.left + 42 + 54 * seat, area.top + 38, 52, 56)
        if seat == editor.seat:
            widgets.chip(viewport, tab, IVORY)
        widgets.shield(viewport, seat, tab.centerx, tab.centery - 1, 0.8)
        viewport.hotspot(tab, SeatMouseTarget(seat))
    room = area.right - tab.right - 30
    viewport.text(short_name(faction), area.right - 20, area.top + 38, 32, align=RIGHT, within=room)
    for entry, kind in enumerate(kinds):
        row, column = divmod(entry, columns)
        x = area.left + 8 + pitch * (column + 0.5)
        y = area.top + 78 + pitch * (row + 0.5)
        radius = 0.44 * pitch
        if editor.choosing and entry == editor.entry:
            widgets.chip(viewport, around(x, y, pitch + 2, pitch + 2), PLAYERS[editor.seat])
        barred = kind.is_order and editor.choosing and not isinstance(editor.slot, InHand)
        draw.kind(kind, editor.seat, x, y, radius, dim=barred or not left[kind])
        count = around(x + 0.88 * radius, y + 0.8 * radius, 26, 30)
        ink = IVORY if left[kind] else MUTED
        widgets.chip(viewport, count, INK)
        viewport.text(str(left[kind]), *count.center, 28, ink, face=Face.TITLE, align=CENTRE)
        viewport.hotspot(around(x, y, pitch, pitch), PaletteMouseTarget(entry))
    return area.bottom


def _draw_seat(draw: DrawContext, editor: Editor, seat: Seat, area: FRect) -> None:
    viewport = draw.viewport
    state = editor.state
    y = area.top + 26
    faction = state.options.factions[seat]
    moving = state.turn.seat == seat
    widgets.seat_panel(viewport, area, seat, active=moving)
    widgets.shield(viewport, seat, area.left + 34, y + 2, 0.8)
    viewport.text(short_name(faction), area.left + 60, y, 28, within=152 if moving else 260)
    if moving:
        flag = around(area.left + 272, y, 112, 34)
        widgets.chip(viewport, flag, PLAYERS[seat])
        viewport.text(_("To move"), *flag.center, 26, INK, align=CENTRE, within=106)
    draw.icon(TEAM_ICONS[team_of(seat)], area.right - 76, y, 30)
    viewport.text(str(state.health[team_of(seat)]), area.right - 16, y, 34, face=Face.TITLE, align=RIGHT)
    pitch = min(80, (area.width - 26) / (state.options.hand_limit + (2 if state.options.monoliths else 0)))
    for number, slot in enumerate(slots_of(state, seat)):
        _draw_slot(draw, editor, slot, around(area.left + 13 + pitch * (number + 0.5), area.top + 86, pitch, 76))


def _draw_slot(draw: DrawContext, editor: Editor, slot: Slot, area: FRect) -> None:
    """A Monolith's two lie on a plate, and are numbered."""
    viewport = draw.viewport
    radius = 0.42 * area.width
    x, y = area.center
    chosen = slot == editor.slot
    kind = editor.palette[editor.entry] if chosen and editor.choosing else kind_in(editor.state, slot)
    if chosen or isinstance(slot, InMonolith):
        widgets.chip(viewport, area.inflate(-4, -4), PLAYERS[slot.seat] if chosen else EMPTY_SLOT)
    if kind is not None:
        draw.kind(kind, slot.seat, x, y, radius)
    else:
        viewport.shape(shapes.slot(FAINT, is_round=False, chosen=False), (260, 260), x, y, radius / 100)
        if isinstance(slot, InMonolith):
            viewport.text(str(slot.index + 1), x, y, 28, MUTED, face=Face.TITLE, align=CENTRE)
    if tile := tile_in(editor.state, slot):
        marks = {"wound": tile.wounds, "poison": tile.poison, "net": tile.net, "entrenched": tile.entrenched}
        for number, name in enumerate(name for name, count in marks.items() if count):
            draw.icon(name, x + radius * (0.5 * number - 0.7), y + 0.7 * radius, 0.8 * radius)
    viewport.hotspot(area, slot)
