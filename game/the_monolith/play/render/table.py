"""All that every viewer sees of a match: the map, the panels and what happens on them."""

import math
from functools import partial

from game.core.rules import Seat
from game.session.turn_clock import TurnClock
from game.the_monolith.play.components.pieces import Area, Arrived, Kind
from game.the_monolith.play.components.playback import Forecast, Score
from game.the_monolith.play.layout import shows_tower
from game.the_monolith.play.match_world import MatchWorld
from game.the_monolith.play.render.cursors import outlined_spaces
from game.the_monolith.play.render.draw_context import DrawContext
from game.the_monolith.play.render.effects import draw_trails
from game.the_monolith.play.render.panels import Panel, draw_panel
from game.the_monolith.play.render.sides import draw_action_board, draw_closed_tower, draw_forecast, draw_row
from game.the_monolith.play.render.spaces import draw_map
from game.the_monolith.play.render.top_bar import draw_top_bar


def shown_actor(world: MatchWorld) -> Seat | None:
    """Find whose turn the screen shows. It never follows from the live state, which may be ahead."""
    acting = world.acting
    return acting.seat if acting else None if world.playback.is_over else world.playback.turn


def draw_table(draw: DrawContext, world: MatchWorld) -> None:
    viewport = draw.viewport
    layout = world.context.layout
    view = world.playback.view
    arrived = world.singleton(Arrived)
    acting = shown_actor(world)
    key = view, arrived.revision, world.resets
    draw.ground()
    lit = outlined_spaces(world.acting.prompts[-1]) if world.acting else ()
    viewport.cached("map", (key, lit), partial(draw_map, draw, layout, view, arrived, lit))
    draw_trails(draw, world, layout)
    # What lies beside the map may follow a frame later.
    beside = partial(viewport.cached, may_lag=True)
    if shows_tower(view):
        beside("row", key, partial(draw_row, draw, layout, view, arrived))
        beside("closed tower", key, partial(draw_closed_tower, draw, layout, view, arrived))
    else:
        beside("action board", (key, acting), partial(draw_action_board, draw, layout, view, arrived, acting))
        forecast = world.singleton(Forecast)
        shown = forecast.now if forecast.after is None else forecast.after
        if all(map(world.context.shows_forecast, view.seats)):
            beside("forecast", shown, partial(draw_forecast, draw, layout, view.seats, shown))
    clock = world.singleton(TurnClock)
    seconds = max(0, math.ceil(clock.turn_left)) if world.context.setup.table.timer and world.acting else None
    beside("top bar", (key, acting, seconds), partial(draw_top_bar, draw, view, arrived, acting, seconds))
    for _entity, score in sorted(world.get_component(Score), key=lambda one: one[1].seat):
        panel = _panel_of(world, score, acting)
        beside(("panel", score.seat), panel, partial(draw_panel, draw, layout, panel))


def _panel_of(world: MatchWorld, score: Score, acting: Seat | None) -> Panel:
    seat = score.seat
    view = world.playback.view
    faction = view.factions[seat]
    arrived = world.singleton(Arrived)
    forecast = world.singleton(Forecast)
    now = sum(scored.favor for scored in forecast.now if scored.seat == seat)
    after = now if forecast.after is None else sum(scored.favor for scored in forecast.after if scored.seat == seat)
    is_shown = world.context.shows_forecast(seat)
    in_zones = sum(arrived.count(Kind.HEART, seat, Area.ZONE, zone) for zone in faction.zones)
    return Panel(
        seat=seat,
        name=world.context.seating.name(seat),
        is_acting=seat == acting,
        shaman=faction.shaman,
        shaman_lives=faction.shaman_lives,
        favor=score.favor,
        forecast=now if is_shown else None,
        change=after - now if is_shown else 0,
        hearts=arrived.count(Kind.HEART, seat, Area.AVAILABLE) + in_zones,
        anger=arrived.count(Kind.WARRIOR, seat, Area.ANGER),
        reserves=arrived.count(Kind.WARRIOR, seat, Area.RESERVES),
        divinations=faction.divinations,
        objectives=len(faction.objectives),
        marks=tuple(event.card for event in view.events if event.marked == seat),
    )
