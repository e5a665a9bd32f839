"""A replay's table: the match's board and panels, drawn closer to leave room for the timeline."""

from dataclasses import replace

from pygame import FRect

from game.arena.play.components.effects import Announcement
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.scores import ScoreState
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board.effects import draw_announcement
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, hands, teams
from game.arena.play.render.panels.forecast import draw_forecast_panel
from game.arena.play.text.log_text import phase_name, result_of, side_name
from game.arena.play.text.names import faction_name, short_name
from game.arena.screens.replay.captions import caption
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.world import World

_BOARD_Y = 484
_ZOOM = 0.9
_LEFTS = (30, 1470)
_WIDTH = 420
_SEAT_HEIGHT = 132
_FOOT = 826
_CAPTION = around(MIDDLE_X, 52, 960, 64)


def draw_replay(draw: DrawContext, world: World, context: MatchContext) -> None:
    draw = replace(draw, y=_BOARD_Y, zoom=_ZOOM)
    seats = seat_states(world)
    forecast = forecast_for(world, None)
    draw_ground(draw, world, seats)
    widgets.shade_foot(draw.viewport)
    free = []
    for team, left in enumerate(_LEFTS):
        name = side_name(team, context.seating)
        teams.draw_team(draw, world, team, name, FRect(left, 20, _WIDTH, 84), forecast)
        top = 116
        for seat_state in seats[team::2]:
            who = context.seating.name(seat_state.seat) if len(seats) > 2 else ""
            _draw_seat(draw, world, seat_state, who, FRect(left, top, _WIDTH, _SEAT_HEIGHT))
            top += _SEAT_HEIGHT + 10
        free.append(FRect(left, top, _WIDTH, _FOOT - top))
    if forecast:
        draw_forecast_panel(draw, forecast, free[0])
    elif world.singleton(ScoreState).over or world.singleton(DisplayedState).in_battle:
        _draw_game_phase(draw, world, context, FRect(_LEFTS[0], _FOOT - 76, _WIDTH, 76))
    cards.draw_log(draw, world, free[1])
    _draw_caption(draw, world, context)


def _draw_seat(draw: DrawContext, world: World, seat_state: SeatState, name: str, area: FRect) -> None:
    """Without a name it has room for the faction's in full."""
    viewport = draw.viewport
    view = world.singleton(DisplayedState).view
    seat = seat_state.seat
    faction = view.options.factions[seat]
    y = area.top + 26
    acting = world.singleton(DisplayedState).actor == seat
    widgets.seat_panel(viewport, area, seat, active=acting)
    widgets.shield(viewport, seat, area.left + 30, y, 0.8)
    words, shorter = (f"{name} · {short_name(faction)}", name) if name else (faction_name(faction), short_name(faction))
    viewport.text(words, area.left + 56, y, 28, IVORY, within=area.width - 156, shorter=shorter)
    hands.draw_stack(draw, world, seat_state, area.right - 74, y, 28)
    count = view.options.hand_limit
    pitch = min(110, (area.width - 20) / count)
    places = [(area.centerx + pitch * (n - (count - 1) / 2), area.top + 88) for n in range(count)]
    hands.draw_hand(draw, world, seat_state, places, min(39, pitch / 1.9))


def _draw_game_phase(draw: DrawContext, world: World, context: MatchContext, area: FRect) -> None:
    score_state = world.singleton(ScoreState)
    words = (
        result_of(score_state.winner, context.seating)
        if score_state.over
        else phase_name(world.singleton(DisplayedState).phase)
    )
    widgets.panel(draw.viewport, area, GOLD, HEADER_TINT)
    lines = draw.viewport.wrap(words, 28, area.width - 24, Face.TITLE)
    for n, line in enumerate(lines):
        y = area.centery + 30 * (n - (len(lines) - 1) / 2)
        size = 36 if len(lines) == 1 else 28
        draw.viewport.text(line, area.centerx, y, size, GOLD, face=Face.TITLE, align=CENTRE, within=area.width - 24)


def _draw_caption(draw: DrawContext, world: World, context: MatchContext) -> None:
    """Say what is happening. The caption stands in for all announcements but the major ones."""
    viewport = draw.viewport
    line = caption(context.match, context.seating)
    widgets.panel(viewport, _CAPTION, line.colour, line.colour)
    viewport.text(line.text, *_CAPTION.center, 38, align=CENTRE, within=_CAPTION.width - 40)
    if any(announcement.is_major for _entity, announcement in world.get_component(Announcement)):
        draw_announcement(draw, world, _CAPTION)
