"""What takes the place of the board while a seat looks: one step of a Battle, or what the stacks hold."""

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.components import SEGMENT_HEIGHT, Table, Values
from game.arena.play.cursors import LINES_A_PAGE, Extra, Look
from game.arena.play.render.board import draw_markers, look_of, segment_picture, tile_radius
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_strike
from game.arena.play.render.foresight import draw_doom, draw_loss
from game.arena.play.stance import stances
from game.arena.play.world import markers_of, the
from game.arena.rules.forecast import Beat
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import Seat
from game.arena.rules.view import unseen
from game.shell import widgets
from game.shell.colours import GOLD, IVORY, MUTED, PLAYERS
from game.shell.i18n import _, ngettext
from game.shell.text import Face
from game.shell.viewport import CENTRE, around

_COLUMNS = 6


def draw_look(easel: Easel, look: Look) -> None:
    if look.what is Extra.STACKS:
        _draw_stack(easel, the(Table).view, look.page, around(easel.x, easel.y - 20, 880, 556))
    elif look.what is Extra.LOG:
        _draw_log(easel, look, around(easel.x, easel.y - 20, 880, 556))
    else:
        _draw_beat(easel, look.beats[look.page])


def _draw_log(easel: Easel, look: Look, area: FRect) -> None:
    """Pages are counted from the end, so that the last one is full."""
    viewport = easel.viewport
    widgets.panel(viewport, area, GOLD, "#701820")
    viewport.text(_("What happened"), area.centerx, area.top + 44, 36, GOLD, face=Face.TITLE, align=CENTRE)
    end = len(look.lines) - LINES_A_PAGE * (look.pages - 1 - look.page)
    for row, line in enumerate(look.lines[max(0, end - LINES_A_PAGE) : end]):
        viewport.text(line.text, area.left + 36, area.top + 104 + 38 * row, 30, line.colour, within=area.width - 72)


def _draw_beat(easel: Easel, beat: Beat) -> None:
    """Monoliths lie flat here, so that nothing is hidden."""
    view, zoom = beat.view, easel.zoom

    def above(cell: Cell) -> tuple[float, float]:
        return easel.at(cell, 7 + SEGMENT_HEIGHT * (segment_owner(view, cell) is not None))

    for cell in CELLS:
        tile, owner = view.board[cell], segment_owner(view, cell)
        if owner is not None:
            easel.viewport.picture(segment_picture(easel, owner), *easel.at(cell, SEGMENT_HEIGHT))
        if tile is not None:
            radius = tile_radius(on_segment=owner is not None) * zoom
            easel.tile(look_of(tile.kind, tile.facing, tile.seat, Values.at(view, cell)), *above(cell), radius)
            draw_markers(easel, markers_of(view, cell), *above(cell), radius)
    fallen = {loss.cell for loss in beat.losses}
    for cell in sorted(fallen):
        draw_doom(easel, *above(cell))
    for strike in beat.strikes:
        draw_strike(easel, strike, above(strike.source if strike.source >= 0 else strike.target), above(strike.target))
    for hurt in beat.hurts:
        if hurt.wounds and hurt.cell not in fallen:
            x, y = above(hurt.cell)
            draw_loss(easel, f"-{hurt.wounds}", x + 30 * zoom, y + 18 * zoom)


def _draw_stack(easel: Easel, view: State, seat: Seat, area: FRect) -> None:
    viewport, faction, left = easel.viewport, view.options.factions[seat], unseen(view, seat)
    widgets.panel(viewport, area, PLAYERS[seat], palette(faction.id).face)
    widgets.shield(viewport, seat, area.left + 44, area.top + 44)
    title = _("{name}: tiles not yet seen").format(name=stances()[seat].guide.name)
    viewport.text(title, area.centerx, area.top + 44, 36, face=Face.TITLE, align=CENTRE, within=area.width - 160)
    kinds = [kind for kind in faction.kinds.values() if not kind.is_banner]
    columns = max(_COLUMNS, -(-len(kinds) // 3))
    for index, kind in enumerate(kinds):
        row, column = divmod(index, columns)
        x, y = area.left + 20 + (area.width - 40) * (column + 0.42) / columns, area.top + 140 + 128 * row
        easel.kind(kind, faction.id, x, y, 300 / columns, dim=not left[kind])
        viewport.text(str(left[kind]), x + 48, y + 42, 38, IVORY if left[kind] else MUTED, face=Face.TITLE)
    stack = len(view.stacks[seat])
    notes = [_("{count} of them are in the stack.").format(count=stack)] * (stack != left.total())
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
