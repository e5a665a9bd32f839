"""A Battle's report: whom a team has killed, and what it has taken from the Banners."""

from pygame import FRect

from game.arena.play.components.effects import Deed
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import deed_in_words
from game.arena.rules.tiles import Tile
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import FAINT, IVORY, MUTED, PLAYERS
from game.shell.draw.viewport import SMALLEST_TEXT
from game.shell.ui import widgets
from game.shell.world import World

_ROW = 82
_RADIUS = 34
_ARROW = svg.inked("M-13,-5 H1 V-12 L15,0 L1,12 V5 H-13Z", IVORY, 4)


def is_reporting(world: World) -> bool:
    """Whether a Battle is being played, so that the report has the room beside the board."""
    return world.singleton(DisplayedState).in_battle and world.singleton(Playback).busy


def draw_report(draw: DrawContext, world: World, team: Team, area: FRect) -> None:
    """Draw the latest deeds against a team's enemies, as many as fit."""
    deeds = [deed for _, deed in sorted(world.get_component(Deed), key=lambda found: found[0])]
    shown = [deed for deed in deeds if _credited_team(deed) == team][-max(1, int(area.height // _ROW)) :]

    def draw_rows() -> None:
        for row, deed in enumerate(shown):
            draw_deed(draw, deed, FRect(area.left, area.top + _ROW * row, area.width, _ROW - 8))

    draw.viewport.cached(("report", team), (shown, area), draw_rows)


def _credited_team(deed: Deed) -> Team:
    return deed.attacker.team if isinstance(deed.attacker, Tile) else 1 - deed.victim.team


def draw_deed(draw: DrawContext, deed: Deed, area: FRect) -> None:
    """Draw the attacker, an arrow and the victim, and say the same in words."""
    viewport = draw.viewport
    attacker = deed.attacker if isinstance(deed.attacker, Tile) else None
    y = area.centery
    if attacker is None:
        widgets.panel(viewport, area, FAINT)
    else:
        widgets.seat_panel(viewport, area, attacker.seat)
        _draw_tile(draw, attacker, area.left + 40, y)
        viewport.shape(_ARROW, (36, 32), area.left + 85, y)
    x = area.left + (130 if attacker else 40)
    _draw_tile(draw, deed.victim, x, y)
    if deed.fate is not None:
        draw.icon("skull", x + 22, y + 20, 28)
    left = x + 42
    room = area.right - left - 8
    first, second = (
        next((words for words in wordings if viewport.width_of(words, SMALLEST_TEXT) <= room), wordings[-1])
        for wordings in deed_in_words(deed)
    )
    viewport.text(first, left, y - 15, 28, MUTED if attacker is None else PLAYERS[attacker.seat], within=room)
    viewport.text(second, left, y + 16, 28, within=room)


def _draw_tile(draw: DrawContext, tile: Tile, x: float, y: float) -> None:
    draw.viewport.picture(draw.sprites.portrait(tile.kind, tile.seat, draw.viewport.px(_RADIUS)), x, y)
