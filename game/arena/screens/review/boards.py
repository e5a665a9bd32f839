"""A board of the review: what one way to play a turn does, and what its Battle takes."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.arena.art.palette import DOOM, TEAM_ICONS
from game.arena.bots.review.comparison import TurnOutcome
from game.arena.play.render.board import shapes
from game.arena.play.render.board.arrows import BOLD, THIN, draw_arrow, draw_strike
from game.arena.play.render.board.cells import hexagon, tile_centre
from game.arena.play.render.board.forecast import draw_loss, draw_skull
from game.arena.play.render.board.pieces import draw_badges_and_attacks, draw_faces_of, heights_in
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import tile_name
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.moves import Verb
from game.arena.screens.library.preview import draw_floor
from game.core.i18n import N_, _
from game.shell.draw.colours import IVORY, MUTED, SUCCESS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport

_ZOOM = 0.64
_FEATURES = {
    Verb.MANEUVER: N_("Maneuver"),
    Verb.TELEPORT: N_("Teleport"),
    Verb.ROTATE: N_("Rotation"),
    Verb.CHARGE: N_("Charge"),
    Verb.UNFOLD: N_("Unfold"),
    Verb.REDRAW: N_("Draw again"),
}


def draw_result(draw: DrawContext, result: TurnOutcome, area: FRect, cells: int) -> None:
    """Draw a result in a panel's area. Only so many cells get their tiles, since making all at once would stutter."""
    _draw_board(replace(draw, x=area.centerx, y=area.top + 352, zoom=_ZOOM), result, cells)
    for team, x in enumerate((area.left + 40, area.right - 40)):
        _draw_health(draw, result, team, x, area.top + 116)
    viewport = draw.viewport
    room = area.width - 40
    _draw_move_names(viewport, _move_names(result), area.centerx, area.bottom - 70, room)
    when = (
        _("The marks show what this turn's fight does.")
        if result.is_fought
        else _("The marks show a Battle that began now.")
    )
    viewport.text(when, area.centerx, area.bottom - 28, 26, MUTED, align=CENTRE, within=room)


def _draw_board(draw: DrawContext, result: TurnOutcome, cells: int) -> None:
    table = result.table
    heights = heights_in(table, CELLS)
    draw_floor(draw, table)
    tiles = draw_faces_of(draw, table, CELLS[:cells])
    changed = dict(_changes(result))
    for cell, origin in changed.items():
        hexagon(draw, shapes.cursor(SUCCESS, 100, dashed=False), *tile_centre(draw, heights, cell))
        if origin is not None and origin != cell:
            draw_arrow(draw, draw.at(origin), tile_centre(draw, heights, cell), SUCCESS, BOLD)
    # Only the attacks that the turn has a part in, or the arrows would hide the board.
    for strike in dict.fromkeys(strike for step in result.steps for strike in step.strikes):
        if strike.source >= 0 and (strike.source in changed or strike.target in changed):
            ends = (tile_centre(draw, heights, cell) for cell in (strike.source, strike.target))
            draw_strike(draw, strike, next(ends), next(ends), DOOM, THIN)
    draw_badges_and_attacks(draw, tiles)
    wounds: dict[Cell, int] = {}
    for step in result.steps:
        for hurt in (hurt for hurt in step.hurts if hurt.tile.kind.is_banner and hurt.wounds):
            wounds[hurt.cell] = wounds.get(hurt.cell, 0) + hurt.wounds
        for loss in (loss for loss in step.losses if not loss.tile.kind.is_banner):
            draw_skull(draw, heights, loss.cell)
    for cell, count in wounds.items():
        draw_loss(draw, f"-{count}", *tile_centre(draw, heights, cell))


def _changes(result: TurnOutcome) -> Iterator[tuple[Cell, Cell | None]]:
    """The cells whose tiles the turn has placed, moved or marked, each with the cell that its tile came from."""
    before = {tile.id: (cell, tile) for cell, tile in enumerate(result.start.board) if tile}
    for cell, tile in enumerate(result.table.board):
        if tile and before.get(tile.id) != (cell, tile):
            yield cell, before[tile.id][0] if tile.id in before else None


def _draw_health(draw: DrawContext, result: TurnOutcome, team: int, x: float, y: float) -> None:
    before, after = result.start.health[team], result.health[team]
    draw.icon(TEAM_ICONS[team], x, y, 44)
    draw.viewport.text(str(before), x, y + 50, 40, face=Face.TITLE, align=CENTRE)
    if after != before:
        draw.viewport.text(f"-{before - after}", x, y + 94, 34, WARNING, face=Face.TITLE, align=CENTRE)


def _draw_move_names(viewport: Viewport, names: str, x: float, y: float, width: float) -> None:
    """Names that are too long for one line get two smaller ones."""
    if len(viewport.wrap(names, 28, width)) == 1:
        viewport.text(names, x, y, 32, IVORY, align=CENTRE, within=width)
        return
    first, *rest = viewport.wrap(names, 26, width)
    for line, offset in ((first, -20), (" ".join(rest), 10)):
        viewport.text(line, x, y + offset, 26, IVORY, align=CENTRE, within=width)


def _move_names(result: TurnOutcome) -> str:
    names = [
        _(_FEATURES[move.verb]) if move.verb in _FEATURES else tile_name(move.kinds[0])
        for move in result.moves
        if move.verb in _FEATURES or (move.kinds and move.verb is not Verb.DISCARD)
    ]
    return " · ".join(names) or _("Nothing is played")
