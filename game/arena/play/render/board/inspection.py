"""What takes the place of the board while a seat looks: one step of a Battle, or what the stacks hold."""

from functools import partial

from pygame import FRect

from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat import LINES_A_PAGE, Inspection, MenuCommand
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board.arrows import BOLD, draw_strike
from game.arena.play.render.board.cells import tile_centre
from game.arena.play.render.board.forecast import draw_loss, draw_skull
from game.arena.play.render.board.pieces import draw_badges_and_attacks, draw_faces_of, heights_in
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.forecast import ForecastStep
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import State
from game.arena.rules.view import unseen_tiles
from game.core.i18n import _, ngettext
from game.core.rules import Seat
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, MUTED, SEAT_COLOURS
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.world import World

_COLUMNS = 6


def draw_inspection(draw: DrawContext, world: World, inspection: Inspection) -> None:
    page = around(draw.x, draw.y + 6, 880, 556)
    if inspection.what is MenuCommand.STACKS:
        _draw_stack(draw, world, world.singleton(DisplayedState).view, inspection.page, page)
    elif inspection.what is MenuCommand.LOG:
        _draw_log(draw, inspection, page)
    else:
        _draw_step(draw, inspection.steps[inspection.page])


def _draw_log(draw: DrawContext, inspection: Inspection, area: FRect) -> None:
    """Pages are counted from the end, so that the last one is full."""
    viewport = draw.viewport
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    viewport.text(_("What happened"), area.centerx, area.top + 44, 36, GOLD, face=Face.TITLE, align=CENTRE)
    end = len(inspection.lines) - LINES_A_PAGE * (inspection.pages - 1 - inspection.page)
    for row, line in enumerate(inspection.lines[max(0, end - LINES_A_PAGE) : end]):
        viewport.text(line.text, area.left + 36, area.top + 104 + 38 * row, 30, line.colour, within=area.width - 72)


def _draw_step(draw: DrawContext, step: ForecastStep) -> None:
    view = step.view
    heights = heights_in(view, CELLS)
    centre = partial(tile_centre, draw, heights)
    tiles = draw_faces_of(draw, view, CELLS)
    for strike in step.strikes:
        has_attacker = strike.source >= 0
        colour = SEAT_COLOURS[view.tile_at(strike.source).seat] if has_attacker else IVORY
        start = centre(strike.source if has_attacker else strike.target)
        draw_strike(draw, strike, start, centre(strike.target), colour, BOLD)
    fallen = {loss.cell for loss in step.losses}
    for cell in sorted(fallen):
        draw_skull(draw, heights, cell)
    for hurt in step.hurts:
        if hurt.wounds and hurt.cell not in fallen:
            draw_loss(draw, f"-{hurt.wounds}", *centre(hurt.cell))
    draw_badges_and_attacks(draw, tiles)


def _draw_stack(draw: DrawContext, world: World, view: State, seat: Seat, area: FRect) -> None:
    viewport = draw.viewport
    faction = view.options.factions[seat]
    left = unseen_tiles(view, seat)
    widgets.seat_panel(viewport, area, seat)
    widgets.shield(viewport, seat, area.left + 44, area.top + 44)
    title = _("{name}: tiles not yet seen").format(name=seat_states(world)[seat].hud.name)
    viewport.text(title, area.centerx, area.top + 44, 36, face=Face.TITLE, align=CENTRE, within=area.width - 160)
    kinds = [kind for kind in faction.kinds.values() if not kind.is_banner]
    columns = max(_COLUMNS, -(-len(kinds) // 3))
    for index, kind in enumerate(kinds):
        row, column = divmod(index, columns)
        x = area.left + 20 + (area.width - 40) * (column + 0.42) / columns
        y = area.top + 140 + 128 * row
        draw.kind(kind, seat, x, y, 300 / columns, dim=not left[kind])
        viewport.text(str(left[kind]), x + 48, y + 42, 38, IVORY if left[kind] else MUTED, face=Face.TITLE)
    stack = len(view.stacks[seat])
    notes = [_("{count} of them are in the stack.").format(count=stack)] if stack != left.total() else []
    if view.last_round:
        notes.append(_("The Final Battle follows this round."))
    else:
        rounds = -(-min(map(len, view.stacks)) // 3)
        notes.append(
            ngettext(
                "At three tiles a turn, a stack runs out in {count} turn.",
                "At three tiles a turn, a stack runs out in {count} turns.",
                rounds,
            ).format(count=rounds)
        )
    for n, note in enumerate(reversed(notes)):
        viewport.text(
            note,
            area.centerx,
            area.bottom - 30 - 34 * n,
            29,
            MUTED if n else GOLD,
            align=CENTRE,
            within=area.width - 40,
        )
