"""The compact panels that team games and split screen use."""

from functools import partial

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS, palette
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import seat_states, soonest_first, team_score
from game.arena.play.render.board.contents import inspection_among
from game.arena.play.render.board.forecast import draw_forecast_strip, forecast_for
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, hands
from game.arena.play.render.panels.health import draw_bar, health_colour
from game.arena.play.text.log_text import ending_of
from game.arena.rules.forecast import Forecast
from game.arena.rules.tiles import team_of
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw.colours import ALERT_TINT, FAINT, GOLD, INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, SMALLEST_TEXT
from game.shell.ui import widgets
from game.shell.world import World

COLUMN_HEIGHT = 404
_CARD = 132
_PANEL = 140


def draw_team(draw: DrawContext, world: World, team: Team, name: str, area: FRect, forecast: Forecast | None) -> None:
    viewport = draw.viewport
    score = team_score(world, team)
    colour = TEAM_COLOURS[team]
    widgets.panel(viewport, area, colour)
    draw.icon(TEAM_ICONS[team], area.left + 42, area.centery, 56)
    viewport.text(name, area.left + 80, area.top + 27, 29, face=Face.TITLE, within=area.width - 180)
    draw_bar(draw, score, FRect(area.left + 82, area.bottom - 33, area.width - 186, 19), colour, forecast)
    viewport.text(
        str(score.health),
        area.right - 54,
        area.centery,
        58,
        health_colour(score, forecast),
        face=Face.TITLE,
        align=CENTRE,
    )


def draw_order(draw: DrawContext, world: World, x: float, y: float, *, gap: float) -> None:
    """Who is on, with which device, and who comes next, either side of a gap for the clock; and how near the end is."""
    view = world.singleton(DisplayedState).view
    viewport = draw.viewport
    seats = soonest_first(view)
    if view.waiting is not None:
        seats = [seat for seat in seats if seat == view.actor or seat in view.waiting]
    hud = seat_states(world)[seats[0]].hud
    left = x - gap / 2 - 200
    right = x + gap / 2 + 200
    widgets.panel(viewport, FRect(left, y - 32, right - left, 64), WARNING if view.last_round else FAINT)
    widgets.chip(viewport, FRect(left + 10, y - 24, 184, 48), PLAYERS[seats[0]])
    widgets.shield(viewport, seats[0], left + 36, y - 1, 0.8)
    holder = hud.device.label if hud.holder and hud.device and not hud.has_own_pad else hud.difficulty or hud.name
    viewport.text(holder, left + 124, y, 28, INK, align=CENTRE, within=128)
    if ending := ending_of(view):
        notice = FRect(x - 498, y - 26, 226, 52)
        widgets.panel(viewport, notice, WARNING, ALERT_TINT)
        viewport.text(ending, *notice.center, 30, GOLD, align=CENTRE, within=notice.width - 20)
    if view.last_round:
        draw.icon("battle-start", right - 32 - 40 * (3 - min(3, len(seats))), y, 40)
    # Four seats and the Final Battle leave no room for the word.
    is_crowded = view.last_round and len(seats) == 4
    if not is_crowded:
        viewport.text(_("then"), right - 196, y, 26, MUTED, within=54)
    first_x = right - (152 if is_crowded else 112)
    for n, seat in enumerate(seats[1:]):
        widgets.shield(viewport, seat, first_x + 40 * n, y - 1, 0.8)


def draw_columns(draw: DrawContext, world: World, seats: list[SeatState], team: Team, area: FRect) -> None:
    """A viewport's forecast, and its seats side by side. The log takes the place of a card that is absent."""
    if inspection_among(seats) is None:
        draw.viewport.cached(
            ("strip", team), forecast_for(world, team), partial(draw_forecast_strip, draw, world, team)
        )
    width = area.width / len(seats)
    columns = [FRect(area.left + width * n, area.top, width - 10, area.height) for n in range(len(seats))]
    free = [
        column
        for seat_state, column in zip(seats, columns, strict=True)
        if not draw_column(draw, world, seat_state, column)
    ]
    if free:
        cards.draw_brief_log(draw, world, FRect(free[-1].topleft, (free[-1].width, _CARD)))


def draw_column(draw: DrawContext, world: World, seat_state: SeatState, area: FRect, ceiling: float = 8) -> bool:
    """Draw a seat's inspect card, hand, instruction and buttons. False if the card's place is empty.

    A menu may rise above the area, as far as the ceiling.
    """
    displayed = world.singleton(DisplayedState)
    allies = seat_states(world)[team_of(seat_state.seat) :: 2]
    # An ally points into this hand as it suggests, and may mark a discard.
    suggestion = [ally.stamp if ally.choices.role is Role.SUGGEST else ally.suggestion.moves for ally in allies]
    key = area, displayed.view, displayed.in_battle, seat_state.stamp, suggestion
    return draw.viewport.cached(
        ("column", seat_state.seat), key, partial(_draw_column, draw, world, seat_state, area, ceiling)
    )


def _draw_column(draw: DrawContext, world: World, seat_state: SeatState, area: FRect, ceiling: float) -> bool:
    panel = FRect(area.left, area.top + _CARD + 8, area.width, _PANEL)
    _draw_seat(draw, world, seat_state, panel)
    _draw_instruction_and_buttons(
        draw, seat_state, FRect(area.left, panel.bottom, area.width, area.bottom - panel.bottom)
    )
    if cards.has_menu(seat_state):
        # The acting seat must see its hand. A waiting seat's menu covers that, so that its ally can see the board.
        acting = seat_state.choices.role is Role.ACT
        height = cards.menu_height(seat_state) if acting else max(cards.menu_height(seat_state), _PANEL)
        top = max(ceiling, (panel.top - 8 if acting else panel.bottom) - height)
        # It covers no instruction. A seat without a device here has its own under the board.
        height = min(height, (panel.bottom if seat_state.hud.device else area.bottom) - top)
        cards.draw_menu(draw, world, seat_state, FRect(area.left, top, area.width, height))
        return True
    if subject := cards.subject_of(world, seat_state):
        cards.draw_brief_card(draw, subject, FRect(area.left, area.top, area.width, _CARD), seat_state.seat)
    return subject is not None


def _draw_instruction_and_buttons(draw: DrawContext, seat_state: SeatState, area: FRect) -> None:
    """Draw the instruction, and the button prompts in the room that it leaves."""
    viewport = draw.viewport
    hud = seat_state.hud
    room = area.width - 8
    if not hud.visible or hud.device is None:
        return
    ink = PLAYERS[seat_state.seat] if seat_state.choices.role is Role.ACT else IVORY
    if hud.refused:
        ink = WARNING
    if viewport.width_of(hud.instruction, SMALLEST_TEXT) <= room:
        viewport.text(hud.instruction, area.centerx, area.top + 24, 30, ink, align=CENTRE, within=room)
        taken = 44
    else:
        # A refusal needs no buttons, so it has their room as well.
        most, largest = (3, round(30 * viewport.text_scale)) if hud.refused else (2, 28)
        for size in range(largest, SMALLEST_TEXT - 1, -2):
            if len(lines := viewport.wrap(hud.instruction, size, room)) <= most:
                break
        pitch = size + 2 if hud.refused else 26
        for n, line in enumerate(lines[:most]):
            viewport.text(line, area.centerx, area.top + 0.75 * pitch + pitch * n, size, ink, align=CENTRE)
        if hud.refused:
            return
        taken = 58
    # Margins keep two seats' buttons from reading as one row.
    buttons = FRect(area.left + 14, area.top + taken, area.width - 28, area.height - taken)
    widgets.draw_button_prompts(viewport, hud.device, hud.button_prompts, buttons, SMALLEST_TEXT)


def _draw_seat(draw: DrawContext, world: World, seat_state: SeatState, area: FRect) -> None:
    viewport = draw.viewport
    displayed = world.singleton(DisplayedState)
    seat = seat_state.seat
    view = displayed.view
    acting = view.actor == seat and (not displayed.in_battle or view.decision)
    widgets.panel(viewport, area, PLAYERS[seat] if acting else FAINT, palette(view.options.factions[seat].id).face)
    y = area.top + 26
    widgets.shield(viewport, seat, area.left + 30, y, 0.8)
    hands.draw_stack(draw, world, seat_state, area.right - 74, y, 28)
    room = area.width - (160 if seat_state.hud.difficulty else 290)
    end = viewport.text(seat_state.hud.name, area.left + 56, y, 28, PLAYERS[seat] if acting else IVORY, within=room)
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
    places = [(area.centerx + pitch * (n - (count - 1) / 2), area.top + 94) for n in range(count)]
    hands.draw_hand(draw, world, seat_state, places, min(42, pitch / 1.9))
