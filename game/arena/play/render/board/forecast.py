"""The forecast: its marks on the board, its panel, and the strip that stands for that in split screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS, palette
from game.arena.play.components.match import ForecastCache
from game.arena.play.render.board import shapes
from game.arena.play.render.board.effects import draw_strike
from game.arena.play.render.board.tiles import floor_heights, hexagon
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import TEAM_NAMES
from game.arena.play.text.names import tile_name
from game.arena.play.text.tile_text import CATEGORY_NAMES
from game.arena.rules.events import Fate
from game.arena.rules.forecast import Death, Forecast
from game.arena.rules.hexes import Cell
from game.arena.rules.state import Weapon
from game.arena.rules.tiles import TileKind
from game.core.i18n import _
from game.core.rules import Seat, Team
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, HEADER_TINT, INK, IVORY, MUTED, WARNING, WHITE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, around
from game.shell.ui import widgets
from game.shell.world import World

_ROW = 50
_HEAD = 84
_MOST_ROWS = 5
_STRIP_LEFTS = (16, 812)
_STRIP_TOP = 108
_STRIP_WIDTH = 132
_MOST_DOOMED = 6
_DOOMED = svg.inked(svg.circle(27), "#d81820") + svg.path(svg.circle(25), stroke="#ff8a70", width=2)
_IN_DOUBT = svg.inked(svg.circle(27), "#39344a") + svg.path(svg.circle(25), stroke=GOLD, width=3, dash="7 8")


def forecast_for(world: World, team: Team | None) -> Forecast | None:
    """A team's forecast, or with None the one that a shared board shows."""
    found = (one.forecast for _entity, one in world.get_component(ForecastCache) if team in (None, one.team))
    return next(filter(None, found), None)


def loss_in_words(forecast: Forecast, team: Team) -> str:
    least = forecast.least[team]
    most = forecast.most[team]
    if not most:
        return ""
    return f"-{most}" if least == most and forecast.is_exact else f"-{most}?"


def banner_loss_labels(forecast: Forecast, team: Team) -> dict[Cell, str]:
    """Allies' Banners each bear their own share. While a choice is open, one of them bears the team's loss."""
    if not (total := loss_in_words(forecast, team)):
        return {}
    shares = Counter[Cell]()
    sure = forecast.is_exact and forecast.least[team] == forecast.most[team]
    for step in forecast.steps:
        for hurt in step.hurts:
            if hurt.tile.kind.is_banner and hurt.tile.team == team and hurt.wounds:
                shares[hurt.cell] += hurt.wounds
    if len(shares) > 1 and sure:
        return {cell: f"-{wounds}" for cell, wounds in shares.items()}
    cell = next(iter(shares), forecast.before.banner_cell(team))
    return {} if cell is None else {cell: total}


def draw_skull(draw: DrawContext, x: float, y: float, *, sure: bool = True) -> None:
    """The skull stays inside the tile's hex, clear of its edges."""
    zoom = draw.zoom
    if sure:
        hexagon(draw, shapes.shadow(), x, y)
    draw.viewport.shape(_DOOMED if sure else _IN_DOUBT, (64, 64), x + 26 * zoom, y + 22 * zoom, zoom)
    draw.icon("skull", x + 26 * zoom, y + 22 * zoom, 40 * zoom, 1 if sure else 0.6)
    if not sure:
        draw.viewport.text("?", x + 52 * zoom, y + 4 * zoom, 36, GOLD, face=Face.TITLE, align=CENTRE)


def draw_loss(draw: DrawContext, text: str, x: float, y: float) -> None:
    zoom = max(0.8, draw.zoom)
    draw.icon("burst", x, y, 84 * zoom)
    draw.viewport.text(text, x, y, (42 if len(text) < 3 else 33) * zoom, WHITE, face=Face.TITLE, align=CENTRE)


def draw_forecast(draw: DrawContext, world: World, forecast: Forecast | None) -> None:
    if forecast is not None:
        heights = floor_heights(world)
        key = forecast, heights, draw.x, draw.y, draw.zoom
        draw.viewport.cached(("marks", draw.viewport.clip), key, partial(_draw_marks, draw, forecast, heights.copy()))


def _draw_marks(draw: DrawContext, forecast: Forecast, heights: Mapping[Cell, float]) -> None:
    def above(cell: Cell) -> tuple[float, float]:
        return draw.at(cell, heights[cell] + 7)

    for death in forecast.deaths:
        draw_skull(draw, *above(death.cell), sure=death.sure)
    # An Assassin's victim is nobody's to foretell, unless it is the one that its owner is pointing at.
    strikes = {
        strike[:2]: (strike, step.sure or not forecast.depends)
        for step in reversed(forecast.steps)
        for strike in step.strikes
        if strike.source >= 0 and (strike.weapon is not Weapon.ASSASSINATION or step.sure)
    }
    for strike, sure in strikes.values():
        draw_strike(draw, strike, above(strike.source), above(strike.target), 0.7, 1 if sure else 0.55)
    for team in (0, 1):
        for cell, text in banner_loss_labels(forecast, team).items():
            x, y = above(cell)
            draw_loss(draw, text, x + 30 * draw.zoom, y + 18 * draw.zoom)
    if not forecast.depends:
        return
    for cell in forecast.choosers:
        x, y = above(cell)
        draw.viewport.shape(svg.inked(svg.circle(21), GOLD), (52, 52), x - 30 * draw.zoom, y - 20 * draw.zoom)
        draw.viewport.text("?", x - 30 * draw.zoom, y - 20 * draw.zoom, 34, INK, face=Face.TITLE, align=CENTRE)


def draw_forecast_panel(draw: DrawContext, forecast: Forecast, area: FRect) -> float:
    """Allies' loss of health stands under their team's sign. It keeps to the foot of the area. Returns its top."""
    viewport = draw.viewport
    factions = forecast.before.options.factions
    rows: list[tuple[Seat, TileKind, str]] = [
        (team, factions[team].banner, text) for team in (0, 1) if (text := loss_in_words(forecast, team))
    ]
    spent = {loss.tile.id for step in forecast.steps for loss in step.losses if loss.fate is Fate.SPENT}
    for death in sorted(forecast.deaths, key=lambda death: not death.sure):
        certain = _("spent") if death.tile.id in spent else _("dies")
        rows.append((death.tile.seat, death.tile.kind, certain if death.sure else _("may die")))
    notes = []
    if not rows:
        notes.append(_("Nothing would be lost"))
    if forecast.depends:
        notes.append(_("Depends on a choice"))
    if len(rows) > _MOST_ROWS:
        notes.insert(0, _("and {count} more").format(count=len(rows) - _MOST_ROWS + 1))
        rows = rows[: _MOST_ROWS - 1]
    height = _HEAD + _ROW * len(rows) + 34 * len(notes) + 8
    area = FRect(area.left, area.bottom - height, area.width, height)
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    title = _("If Battle began now") if forecast.before.battle is None else _("The rest of the Battle")
    viewport.text(title, area.centerx, area.top + 38, 29, GOLD, face=Face.TITLE, align=CENTRE, within=area.width - 24)
    widgets.divider(viewport, area.left + 22, area.top + 68, area.width - 44)
    y = area.top + _HEAD + _ROW / 2 - 4
    for owner, kind, fate in rows:
        name = tile_name(kind)
        colour = palette(kind.faction).text
        if kind.is_banner and len(factions[owner::2]) > 1:
            name = _(TEAM_NAMES[owner])
            colour = TEAM_COLOURS[owner]
            draw.icon(TEAM_ICONS[owner], area.left + 74, y, 42)
        else:
            widgets.shield(viewport, owner, area.left + 30, y, 0.8)
            draw.kind(kind, kind.faction, area.left + 74, y, 23)
        size, ink, face = (36, WARNING, Face.TITLE) if kind.is_banner else (26, MUTED, Face.BODY)
        viewport.text(fate, area.right - 20, y, size, ink, face=face, align=RIGHT)
        room = area.width - 132 - viewport.width_of(fate, size, face)
        viewport.text(name, area.left + 104, y, 30, colour, within=room, shorter=_(CATEGORY_NAMES[kind.category]))
        y += _ROW
    for n, note in enumerate(notes):
        viewport.text(note, area.centerx, y - 6 + 34 * n, 27, IVORY, align=CENTRE, within=area.width - 24)
    return area.top


def draw_forecast_strip(draw: DrawContext, world: World, team: Team) -> None:
    """Draw the forecast at the outer side of a team's viewport: each team's loss of health and doomed tiles."""
    viewport = draw.viewport
    forecast = forecast_for(world, team)
    if forecast is None or not (forecast.deaths or any(forecast.most)):
        return
    deaths = sorted(forecast.deaths, key=lambda death: not death.sure)
    sides = [
        (side, loss_in_words(forecast, side), [death for death in deaths if death.tile.team == side])
        for side in (team, 1 - team)
    ]
    sides = [(side, loss, doomed) for side, loss, doomed in sides if loss or doomed]
    heights = [_ROW * (1 + -(-min(len(doomed), _MOST_DOOMED) // 2)) + 6 for _side, _loss, doomed in sides]
    area = FRect(_STRIP_LEFTS[team], _STRIP_TOP, _STRIP_WIDTH, 46 + sum(heights))
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    viewport.text(_("Forecast"), area.centerx, area.top + 24, 26, GOLD, align=CENTRE, within=area.width - 14)
    y = area.top + 44 + _ROW / 2
    for (side, loss, doomed), height in zip(sides, heights, strict=True):
        draw.icon(TEAM_ICONS[side], area.left + 28 if loss else area.centerx, y, 36)
        viewport.text(loss, area.left + 88, y, 38, WARNING, face=Face.TITLE, align=CENTRE, within=76)
        _draw_doomed(draw, doomed, area.centerx, y + _ROW)
        y += height


def _draw_doomed(draw: DrawContext, doomed: Sequence[Death], middle: float, top: float) -> None:
    """Two abreast. Emblems, since whole tiles of this size are slow to make and hard to tell apart."""
    viewport = draw.viewport
    for n, death in enumerate(doomed[:_MOST_DOOMED]):
        x = middle + 58 * (n % 2 - 0.5)
        y = top + _ROW * (n // 2)
        if n == _MOST_DOOMED - 1 and len(doomed) > _MOST_DOOMED:
            viewport.text(f"+{len(doomed) - n}", x, y, 30, face=Face.TITLE, align=CENTRE)
            return
        widgets.chip(viewport, around(x, y, 52, 44), palette(death.tile.kind.faction).face)
        viewport.picture(draw.sprites.emblem(death.tile.kind, viewport.px(46)), x, y)
        if death.sure:
            draw.icon("skull", x + 19, y + 13, 26)
        else:
            viewport.text("?", x + 22, y + 10, 32, GOLD, face=Face.TITLE, align=CENTRE)
