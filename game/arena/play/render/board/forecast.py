"""The forecast's marks on the board: who would fall and what the Banners would lose, with arrows only on demand."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial

from game.arena.art.arena import SQUASH
from game.arena.art.looks import BADGE_RADIUS, FORECAST_CORNER
from game.arena.art.palette import DOOM, DOOMED
from game.arena.play.components.match import ForecastCache
from game.arena.play.render.board.arrows import THIN, draw_stopped, draw_strike
from game.arena.play.render.board.cells import floor_heights, tile_centre
from game.arena.play.render.board.pieces import tile_radius
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.forecast import Forecast
from game.arena.rules.hexes import Cell
from game.arena.rules.state import Strike, Weapon
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, INK, WHITE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE
from game.shell.world import World

_BOX = (2 * BADGE_RADIUS + 4, 2 * BADGE_RADIUS + 4)
_DISC = svg.circle(BADGE_RADIUS - 1)
_DOOMED = svg.inked(_DISC, DOOMED, 4)
_IN_DOUBT = svg.inked(_DISC, "#39344a", 4) + svg.path(svg.circle(BADGE_RADIUS - 2), stroke=DOOM, width=3, dash="6 7")
_CHOOSES = svg.inked(_DISC, GOLD, 4)
_LOSS = svg.inked(svg.circle(29), DOOM)


def cache_for(world: World, team: Team | None) -> ForecastCache | None:
    """A team's forecast with its baseline, or with None the one that a shared board shows."""
    caches = (one for _entity, one in world.get_component(ForecastCache) if team in (None, one.team))
    return next((one for one in caches if one.forecast is not None), None)


def forecast_for(world: World, team: Team | None) -> Forecast | None:
    return cache.forecast if (cache := cache_for(world, team)) else None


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


def strikes_of(forecast: Forecast) -> dict[Strike, bool]:
    """Each attack of a tile, and whether it is sure. An Assassin's victim is nobody's to foretell."""
    return {
        strike: step.sure or not forecast.depends
        for step in reversed(forecast.steps)
        for strike in step.strikes
        if strike.source >= 0 and (strike.weapon is not Weapon.ASSASSINATION or step.sure)
    }


def arrows_of(
    forecast: Forecast, baseline: Forecast | None, looked_at: Collection[Cell]
) -> tuple[dict[Strike, bool], list[Strike]]:
    """Choose the attacks that get an arrow, and those that get one crossed out.

    The first are those by or on a tile under a cursor, and those that the ghost adds. The second it prevents.
    """
    strikes = strikes_of(forecast)
    before = strikes_of(baseline) if baseline else strikes
    shown = {
        strike: sure
        for strike, sure in strikes.items()
        if strike not in before or strike.source in looked_at or strike.target in looked_at
    }
    # A Charge is forecast in place of a Battle, and prevents nothing.
    is_battle = all(step.view.battle is not None for step in forecast.steps)
    pairs = {strike[:2] for strike in strikes}
    return shown, [strike for strike in before if is_battle and strike[:2] not in pairs and strike.wounds]


def draw_skull(draw: DrawContext, heights: Mapping[Cell, float], cell: Cell, *, sure: bool = True) -> None:
    x, y = _corner(draw, heights, cell)
    draw.viewport.shape(_DOOMED if sure else _IN_DOUBT, _BOX, x, y, draw.zoom)
    draw.icon("doomed" if sure else "skull", x, y, 28 * draw.zoom, 1 if sure else 0.5)


def _corner(draw: DrawContext, heights: Mapping[Cell, float], cell: Cell) -> tuple[float, float]:
    x, y = tile_centre(draw, heights, cell)
    scale = draw.zoom * tile_radius(heights.get(cell, 0)) / 100
    return x + FORECAST_CORNER[0] * scale, y + FORECAST_CORNER[1] * SQUASH * scale


def draw_loss(draw: DrawContext, text: str, x: float, y: float) -> None:
    """Write a loss over a tile's emblem, clear of its attacks."""
    zoom = max(0.9, draw.zoom)
    draw.viewport.shape(_LOSS, (68, 68), x, y, zoom)
    draw.viewport.text(text, x - 1, y, (38 if len(text) < 3 else 29) * zoom, WHITE, face=Face.TITLE, align=CENTRE)


def draw_forecast(draw: DrawContext, world: World, team: Team | None, looked_at: Collection[Cell]) -> None:
    """Draw a team's forecast. `looked_at` are the cells under the cursors."""
    cache = cache_for(world, team)
    if cache is not None and cache.forecast is not None:
        parts = cache.forecast, cache.baseline, looked_at, dict(floor_heights(world))
        key = parts, draw.x, draw.y, draw.zoom
        draw.viewport.cached(("marks", draw.viewport.clip), key, partial(_draw_marks, draw, *parts), may_lag=True)


def _draw_marks(
    draw: DrawContext,
    forecast: Forecast,
    baseline: Forecast | None,
    looked_at: Collection[Cell],
    heights: Mapping[Cell, float],
) -> None:
    centre = partial(tile_centre, draw, heights)
    shown, prevented = arrows_of(forecast, baseline, looked_at)
    for strike in prevented:
        draw_stopped(draw, centre(strike.source), centre(strike.target))
    for strike, sure in shown.items():
        draw_strike(draw, strike, centre(strike.source), centre(strike.target), DOOM, THIN, 1 if sure else 0.55)
    for death in forecast.deaths:
        draw_skull(draw, heights, death.cell, sure=death.sure)
    for team in (0, 1):
        for cell, text in banner_loss_labels(forecast, team).items():
            draw_loss(draw, text, *centre(cell))
    for cell in forecast.choosers if forecast.depends else ():
        draw.viewport.shape(_CHOOSES, _BOX, *centre(cell))
        draw.viewport.text("?", *centre(cell), 30, INK, face=Face.TITLE, align=CENTRE)
