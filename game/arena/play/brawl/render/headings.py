"""What stands over the board in Brawl: the round with its clock, the bouts that are won, and the call to get ready."""

from pygame import FRect

from game.arena.art.palette import DOOM, STRIKE, TEAM_COLOURS
from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import URGENT_SECONDS, Round, RoundStage
from game.arena.play.brawl.guide import GUIDED_ROUNDS
from game.arena.play.context import MatchContext
from game.arena.play.render.board.cells import TILE_THICKNESS
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels.health import draw_dial
from game.arena.play.text.log_text import round_name, side_name
from game.arena.rules.brawl import head_start, pressure
from game.arena.rules.hexes import Cell
from game.core.files.match_info import Bouts
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import ALERT_TINT, GOLD, HEADER_TINT, INK, IVORY, PLAYERS, SUCCESS, SUCCESS_TINT
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets
from game.shell.world import World

_STAR_PITCH = 50
_CALL_Y = 1042
"""Where the button prompts will be, so that it hides no cell."""
_SIGHTS = svg.line(svg.circle(74) + " M0,-58 V-96 M0,58 V96 M-58,0 H-96 M58,0 H96", DOOM, 9)


def draw_round_clock(draw: DrawContext, world: World, y: float) -> None:
    """Draw the clock of the seats that may place."""
    current = world.singleton(Round)
    left = aiming.seconds_shown(aiming.aims(world))
    is_urgent = current.stage is RoundStage.AIMING and left <= URGENT_SECONDS
    draw_dial(draw, left, current.seconds, (MIDDLE_X, y), GOLD, is_urgent=is_urgent)


def draw_pressure(draw: DrawContext, world: World, x: float, y: float) -> None:
    if wounds := pressure(aiming.view_of_round(world)):
        widgets.chip(draw.viewport, around(x, y, 124, 56), None, STRIKE)
        draw.icon("pressure", x - 30, y, 46)
        draw.viewport.text(f"-{wounds}", x + 24, y, 40, STRIKE, face=Face.TITLE, align=CENTRE)


def draw_bouts_won(draw: DrawContext, bouts: Bouts | None, won: int, team: Team, area: FRect) -> None:
    """Draw a team's stars from the outer side of an area, and after them its head start."""
    if bouts is None:
        return
    x, step = (area.right - 28, -_STAR_PITCH) if team else (area.left + 28, _STAR_PITCH)
    middle = x + step * (bouts.to_win - 1) / 2
    widgets.chip(
        draw.viewport, around(middle, area.centery, _STAR_PITCH * bouts.to_win + 8, 52), None, TEAM_COLOURS[team]
    )
    for number in range(bouts.to_win):
        widgets.star(draw.viewport, x + step * number, area.centery, TEAM_COLOURS[team] if number < won else None)
    if health := head_start(bouts.won, team):
        chip = around(x + step * bouts.to_win + 0.3 * step, area.centery, 62, 40)
        widgets.chip(draw.viewport, chip, SUCCESS)
        draw.viewport.text(f"+{health}", *chip.center, 34, INK, align=CENTRE)


def draw_call(draw: DrawContext, world: World, context: MatchContext) -> None:
    """While all get ready, say the goal, or else the round and what is new in it."""
    current = world.singleton(Round)
    view = aiming.view_of_round(world)
    if current.stage is not RoundStage.GETTING_READY:
        return
    bouts = context.setup.bouts
    number = view.turn.number
    title = _("Last round") if number == context.match.opening.options.last_turn else round_name(number)
    note, ink = "", IVORY
    if wounds := pressure(view):
        note, ink = _("Pressure: both sides lose {health}").format(health=wounds), STRIKE
    elif context.setup.is_guided and number in GUIDED_ROUNDS:
        title = _(GUIDED_ROUNDS[number].lesson)
        if number == 1:
            note = context.seating.line_up if context.seating.has_allies else _("Both sides place at once")
    elif current.is_first and number == 1:
        title = _("Bout {number}").format(number=bouts.played + 1) if bouts and bouts.played else _("Hit the Banner!")
        for team in (0, 1):
            if bouts and (health := head_start(bouts.won, team)):
                name = side_name(team, context.seating)
                note, ink = _("Head start: {name} +{health}").format(name=name, health=health), SUCCESS
    _draw_at_the_foot(draw.viewport, title, note, ink, ALERT_TINT if wounds else HEADER_TINT)


def draw_advice(draw: DrawContext, words: str) -> None:
    if words:
        _draw_at_the_foot(draw.viewport, "", words, IVORY, SUCCESS_TINT)


def _draw_at_the_foot(viewport: Viewport, title: str, note: str, ink: str, tint: str) -> None:
    if viewport.is_covered:
        return
    note_width = viewport.width_of(note, 44)
    width = viewport.width_of(title, 58, Face.TITLE) + (50 if title and note else 0) + note_width
    widgets.panel(viewport, around(MIDDLE_X, _CALL_Y, 40 * round(width / 40) + 120, 70), GOLD, tint, solid=False)
    viewport.text(title, MIDDLE_X - width / 2, _CALL_Y, 58, GOLD, face=Face.TITLE)
    viewport.text(note, MIDDLE_X + width / 2 - note_width, _CALL_Y, 44, ink)


def draw_who_is_who(draw: DrawContext, world: World, team: Team) -> None:
    """Before a bout, put each of a team's names on their Banner, and sights on the enemy's."""
    current = world.singleton(Round)
    view = aiming.view_of_round(world)
    viewport = draw.viewport
    if not current.is_first or current.stage is not RoundStage.GETTING_READY:
        return
    seats = aiming.aims(world)
    for cell, tile in enumerate(view.board):
        if tile is None or not tile.kind.is_banner:
            continue
        if tile.team != team:
            draw_sights(draw, cell)
        else:
            tag = around(*draw.at(cell, -56), 200, 52)
            widgets.chip(viewport, tag, PLAYERS[tile.seat])
            viewport.text(
                seats[tile.seat].seat_state.hud.name, *tag.center, 40, INK, align=CENTRE, within=tag.width - 10
            )


def draw_sights(draw: DrawContext, cell: Cell) -> None:
    draw.viewport.shape(_SIGHTS, (240, 240), *draw.at(cell, TILE_THICKNESS))
