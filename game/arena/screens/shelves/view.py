"""An entry's row, and the card of the one in focus."""

import time
from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from game.arena.art.arena import CELL_RADIUS
from game.arena.art.palette import palette
from game.arena.play.components import SEGMENT_HEIGHT, Values
from game.arena.play.names import level_words, short_name
from game.arena.play.render import shapes
from game.arena.play.render.board import draw_markers, hexagon, look_of, tile_radius
from game.arena.play.render.easel import Easel
from game.arena.play.render.health import TEAM_ICONS
from game.arena.play.telling import result_of
from game.arena.play.world import markers_of
from game.arena.rules.hexes import CELLS
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.screens.keeping import seating_for
from game.arena.screens.options import MODE_NAMES
from game.arena.screens.shelves.entries import Contents, Entry
from game.shell import svg, widgets
from game.shell.colours import GOLD, INK, IVORY, MUTED, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, RIGHT, Viewport

CARD = FRect(1220, 150, 660, 846)
_ROOM = CARD.width - 56
_ZOOM = 0.6
_FLOOR = svg.path(svg.polygon(shapes.corners(96)), "#2b2636", "#4a4360", 3)
_LONGEST_LINE, _LONGEST_PARAGRAPH = 120, 900


def draw_entry(viewport: Viewport, entry: Entry, area: FRect, *, focus: bool) -> None:
    ink, soft = (INK, INK) if focus else (IVORY, MUTED)
    left, right, upper, lower = area.left + 20, area.right - 20, area.top + 27, area.top + 63
    widgets.chip(viewport, area, GOLD if focus else None, WARNING if entry.problem else "#3d3750")
    viewport.text(title_of(entry), left, upper, 34, ink, within=area.width - 320)
    viewport.text(_date(entry), right, upper, 26, soft, align=RIGHT, within=260)
    if entry.problem:
        viewport.text(_("This file cannot be used"), left, lower, 28, INK if focus else WARNING, within=area.width - 40)
    elif entry.contents:
        level = entry.contents.level
        factions, seating = level.start.options.factions, seating_for(level)
        players = _versus([_plain(seating.name(seat)) for seat in level.start.options.seats])
        sides = _versus([short_name(faction) for faction in factions])
        viewport.text(players, left, lower, 28, ink, within=area.width - 40)
        viewport.text(sides, left, lower + 32, 26, soft, within=area.width - 440)
        viewport.text(_outcome(entry.contents), right, lower + 32, 28, INK if focus else GOLD, align=RIGHT, within=380)


def draw_card(easel: Easel, entry: Entry, cells: int) -> None:
    """Only the tiles of so many cells are drawn, since making all their pictures at once would be a stutter."""
    viewport = easel.viewport
    widgets.panel(viewport, CARD, WARNING if entry.problem else GOLD)
    if entry.problem:
        y = draw_paragraph(viewport, entry.name, CARD.left + 28, CARD.top + 44, _ROOM, 32, WARNING, most=4)
        draw_paragraph(viewport, entry.problem, CARD.left + 28, y + 14, _ROOM, 28, IVORY, most=16)
    elif entry.contents:
        level, view = entry.contents
        _draw_board(replace(easel, x=CARD.centerx, y=CARD.top + 272, zoom=_ZOOM), view, cells)
        y, seating = CARD.top + 540, seating_for(level)
        viewport.text(_outcome(entry.contents), CARD.centerx, y, 34, GOLD, face=Face.TITLE, align=CENTRE, within=_ROOM)
        for seat in sorted(view.options.seats, key=team_of):
            y, faction = y + 52, view.options.factions[seat]
            widgets.shield(viewport, seat, CARD.left + 46, y, 0.8)
            viewport.text(_plain(seating.name(seat)), CARD.left + 78, y, 30, within=236)
            viewport.text(short_name(faction), CARD.left + 326, y, 28, palette(faction.id).text, within=200)
            easel.icon(TEAM_ICONS[team_of(seat)], CARD.right - 106, y, 36)
            viewport.text(str(view.health[team_of(seat)]), CARD.right - 28, y, 34, face=Face.TITLE, align=RIGHT)


def _draw_board(easel: Easel, view: State, cells: int) -> None:
    viewport = easel.viewport
    for cell in CELLS:
        hexagon(easel, _FLOOR, *easel.at(cell))
    for cell in CELLS[:cells]:
        tile, owner = view.board[cell], segment_owner(view, cell)
        x, y = easel.at(cell, SEGMENT_HEIGHT * (owner is not None))
        if owner is not None:
            sizes = (viewport.px(length * easel.zoom) for length in (CELL_RADIUS - 2, SEGMENT_HEIGHT))
            viewport.picture(easel.sprites.segment(view.options.factions[owner].id, *sizes), x, y)
        if tile is not None:
            radius = tile_radius(on_segment=owner is not None) * easel.zoom
            easel.tile(look_of(tile.kind, tile.facing, tile.seat, Values.at(view, cell)), x, y - 4, radius)
            draw_markers(easel, markers_of(view, cell), x, y - 4, radius)


def draw_paragraph(
    viewport: Viewport, text: str, x: float, y: float, width: float, size: float, colour: str, *, most: int
) -> float:
    """A word that is too long for a line, such as a path, is broken. Returns the y of the line after."""
    lines = [
        piece
        for part in text[:_LONGEST_PARAGRAPH].splitlines()
        for line in viewport.wrap(_plain(part, _LONGEST_PARAGRAPH), size, width)
        for piece in _pieces(viewport, line, size, width)
    ]
    for line in lines if len(lines) <= most else [*lines[: most - 1], "…"]:
        viewport.text(line, x, y, size, colour)
        y += size + 8
    return y


def _pieces(viewport: Viewport, line: str, size: float, width: float) -> Iterator[str]:
    while viewport.width_of(line, size) > width:
        end = min(len(line) - 1, _LONGEST_LINE)
        while end > 1 and viewport.width_of(line[:end], size) > width:
            end -= 1 + end // 12
        end = line.rfind("/", end // 2, end) + 1 or end
        yield line[:end]
        line = line[end:]
    yield line


def _plain(text: str, longest: int = _LONGEST_LINE) -> str:
    """A file's name may hold anything, and fonts refuse some of it."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text[:longest])


def title_of(entry: Entry) -> str:
    """Its level's title. The name of a file that the game made says nothing that the rest of its row does not."""
    level = entry.contents.level if entry.contents else None
    if level and level.sitting and not level.title:
        return _(MODE_NAMES[level.start.options.mode])
    if entry.unread:
        return ""
    return _plain((level and level_words(level, level.title)) or (entry.name if entry.problem else entry.path.stem))


def _date(entry: Entry) -> str:
    if entry.built_in:
        return _("Example")
    if entry.changed is None:
        return ""
    try:
        moment = time.localtime(entry.changed)
    except (OverflowError, OSError):
        return ""
    # On Windows, strftime takes only the letters of the system's code page.
    return f"{time.strftime('%Y-%m-%d', moment)} · {time.strftime('%H:%M', moment)}"


def _versus(by_seat: list[str]) -> str:
    return _("{first} vs {second}").format(first=" + ".join(by_seat[::2]), second=" + ".join(by_seat[1::2]))


def _outcome(contents: Contents) -> str:
    level, view = contents
    if view.actor is None:
        return _plain(result_of(view.leader, seating_for(level)))
    return _("Under way") if level.actions else _("Not begun")
