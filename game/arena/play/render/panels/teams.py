"""The compact panels that team games and split screen use."""

from functools import partial

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import seat_states, seats_of, soonest_first, team_score
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, hands
from game.arena.play.render.panels.guidance import draw_instruction_and_buttons
from game.arena.play.render.panels.health import draw_bar, health_colour
from game.arena.play.text.log_text import ending_of
from game.arena.play.text.names import short_name
from game.arena.rules.forecast import Forecast
from game.arena.rules.tiles import team_of
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw.colours import ALERT_TINT, FAINT, GOLD, INK, MUTED, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, around
from game.shell.ui import widgets
from game.shell.world import World

COLUMN_HEIGHT = 404
_CARD = 132
SEAT_HEIGHT = 126


def draw_team(draw: DrawContext, world: World, team: Team, name: str, area: FRect, forecast: Forecast | None) -> None:
    viewport = draw.viewport
    score = team_score(world, team)
    colour = TEAM_COLOURS[team]
    widgets.panel(viewport, area, colour)
    draw.icon(TEAM_ICONS[team], area.left + 42, area.centery, 56)
    viewport.text(name, area.left + 80, area.top + 27, 29, face=Face.TITLE, within=area.width - 180)
    draw_bar(
        draw, score, FRect(area.left + 82, area.bottom - 33, area.width - 186, 19), seats_of(world, team), forecast
    )
    viewport.text(
        str(score.health),
        area.right - 54,
        area.centery,
        58,
        health_colour(score, forecast),
        face=Face.TITLE,
        align=CENTRE,
    )


def draw_order(draw: DrawContext, world: World, x: float, y: float) -> None:
    """Show who is on, with which device, and who comes next."""
    view = world.singleton(DisplayedState).view
    huds = [(one.hud.name, one.hud.holder, one.hud.has_own_pad, one.hud.difficulty) for one in seat_states(world)]
    draw.viewport.cached("order", (view, huds, x, y), partial(_draw_order, draw, world, x, y))


def _draw_order(draw: DrawContext, world: World, x: float, y: float) -> None:
    view = world.singleton(DisplayedState).view
    viewport = draw.viewport
    seats = soonest_first(view)
    if view.waiting is not None:
        seats = [seat for seat in seats if seat == view.actor or seat in view.waiting]
    hud = seat_states(world)[seats[0]].hud
    left = x - 198
    right = x + 198
    widgets.panel(viewport, FRect(left, y - 32, right - left, 64), WARNING if view.last_round else FAINT)
    widgets.chip(viewport, FRect(left + 10, y - 24, 184, 48), PLAYERS[seats[0]])
    widgets.shield(viewport, seats[0], left + 36, y - 1, 0.8)
    holder = hud.device.label if hud.holder and hud.device and not hud.has_own_pad else hud.difficulty or hud.name
    viewport.text(holder, left + 124, y, 28, INK, align=CENTRE, within=128)
    if view.last_round:
        draw.icon("battle-start", right - 32 - 40 * (3 - min(3, len(seats))), y, 40)
    # Four seats and the Final Battle leave no room for the word.
    is_crowded = view.last_round and len(seats) == 4
    if not is_crowded:
        viewport.text(_("then"), right - 196, y, 26, MUTED, within=54)
    first_x = right - (152 if is_crowded else 112)
    for n, seat in enumerate(seats[1:]):
        widgets.shield(viewport, seat, first_x + 40 * n, y - 1, 0.8)


def draw_ending(draw: DrawContext, world: World, x: float, y: float) -> None:
    """Say how near the end is, once it is near."""
    if ending := ending_of(world.singleton(DisplayedState).view):
        notice = around(x, y, 214, 48)
        widgets.panel(draw.viewport, notice, WARNING, ALERT_TINT)
        draw.viewport.text(ending, x, y, 30, GOLD, align=CENTRE, within=notice.width - 14)


def seat_key(world: World, seat_state: SeatState) -> object:
    """All that a seat's panel shows, for the viewport's cache."""
    displayed = world.singleton(DisplayedState)
    allies = seat_states(world)[team_of(seat_state.seat) :: 2]
    # An ally points into this hand as it suggests, and may mark a discard.
    suggestion = [ally.stamp if ally.choices.role is Role.SUGGEST else ally.suggestion.moves for ally in allies]
    return displayed.view, displayed.in_battle, displayed.actor, seat_state.stamp, suggestion


def draw_column(draw: DrawContext, world: World, seat_state: SeatState, area: FRect, ceiling: float) -> None:
    """Draw a seat's inspect card, hand, instruction and buttons. A menu may rise as far as the ceiling."""
    key = area, seat_key(world, seat_state)
    draw.viewport.cached(
        ("column", seat_state.seat), key, partial(_draw_column, draw, world, seat_state, area, ceiling), may_lag=True
    )


def _draw_column(draw: DrawContext, world: World, seat_state: SeatState, area: FRect, ceiling: float) -> None:
    panel = FRect(area.left, area.top + _CARD + 8, area.width, SEAT_HEIGHT)
    draw_seat(draw, world, seat_state, panel)
    draw_instruction_and_buttons(draw, seat_state, FRect(panel.bottomleft, (area.width, area.bottom - panel.bottom)))
    if cards.has_menu(seat_state):
        # A seat without a device here has its instruction under the board.
        draw_menu(draw, world, seat_state, panel, ceiling, panel.bottom if seat_state.hud.device else area.bottom)
    elif seat_state.hud.is_attentive and (subject := cards.subject_of(world, seat_state)):
        cards.draw_brief_card(draw, subject, FRect(area.left, area.top, area.width, _CARD))


def draw_menu(draw: DrawContext, world: World, seat_state: SeatState, panel: FRect, top: float, bottom: float) -> None:
    """Draw a seat's menu at its panel, between two heights.

    The acting seat must see its hand. A waiting seat's menu covers that, so that its ally can see the board.
    """
    acting = seat_state.choices.role is Role.ACT
    height = cards.menu_height(seat_state) if acting else max(cards.menu_height(seat_state), panel.height)
    top = max(top, (panel.top - 8 if acting else panel.bottom) - height)
    cards.draw_menu(draw, world, seat_state, FRect(panel.left, top, panel.width, min(height, bottom - top)))


def draw_name_plate(draw: DrawContext, world: World, seat_state: SeatState, area: FRect) -> None:
    """Say whose a colour is, while no hand matters."""
    seat = seat_state.seat
    faction = world.singleton(DisplayedState).view.options.factions[seat]
    widgets.seat_panel(draw.viewport, area, seat)
    widgets.shield(draw.viewport, seat, area.left + 34, area.centery, 0.8)
    draw.viewport.text(seat_state.hud.name, area.left + 64, area.centery, 32, PLAYERS[seat], within=180)
    draw.viewport.text(short_name(faction), area.right - 18, area.centery, 26, MUTED, align=RIGHT, within=150)


def draw_seat(draw: DrawContext, world: World, seat_state: SeatState, area: FRect) -> None:
    viewport = draw.viewport
    displayed = world.singleton(DisplayedState)
    seat = seat_state.seat
    view = displayed.view
    acting = displayed.actor == seat
    widgets.seat_panel(viewport, area, seat, active=acting)
    y = area.top + 23
    widgets.shield(viewport, seat, area.left + 30, y, 0.8)
    hands.draw_stack(draw, world, seat_state, area.right - 74, y, 28)
    room = area.width - (160 if seat_state.hud.difficulty else 290)
    end = viewport.text(seat_state.hud.name, area.left + 56, y, 28, PLAYERS[seat], within=room)
    if not (
        seat_state.hand_seat == seat and hands.draw_end_turn(draw, seat_state, FRect(area.right - 230, y - 17, 134, 34))
    ):
        viewport.text(
            "" if seat_state.hud.has_own_pad else seat_state.hud.holder,
            end + 12,
            y,
            26,
            MUTED,
            within=area.right - 108 - end,
        )
    count = view.options.hand_limit
    pitch = min(120, (area.width - 20) / count)
    places = [(area.centerx + pitch * (n - (count - 1) / 2), area.top + 83) for n in range(count)]
    hands.draw_hand(draw, world, seat_state, places, min(39, pitch / 1.9))
