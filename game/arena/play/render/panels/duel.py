"""The panels of a duel on one board."""

from collections.abc import Sequence

from pygame import FRect

from game.arena.art.palette import TEAM_ICONS
from game.arena.files.gauntlet import face_icon, opponent_paths
from game.arena.play.components.match import BotTurn, DisplayedState, LogLine
from game.arena.play.components.scores import Score
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import team_score
from game.arena.play.render.board.forecast import forecast_for, loss_in_words
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, hands
from game.arena.play.render.panels.forecast import draw_forecast_panel
from game.arena.play.render.panels.health import draw_bar, health_colour
from game.arena.play.render.panels.report import draw_report, is_reporting
from game.arena.play.text.names import faction_name, short_name
from game.arena.rules.tiles import team_of
from game.core.i18n import _
from game.shell.draw.colours import INK, MUTED, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE
from game.shell.ui import widgets
from game.shell.world import World

_LEFTS = (40, 1480)
_WIDTH = 400
_FOOT = 984


def draw_duel_panels(
    draw: DrawContext, world: World, seat_states: list[SeatState], step_lines: Sequence[LogLine] | None
) -> None:
    """Each seat's card lies under its own panel. The forecast and the log take the side with the lesser claim.

    `step_lines` are the lines of a step that someone is looking through.
    """
    view = world.singleton(DisplayedState).view
    active = view.turn.seat if view.actor is None else view.actor
    subjects = [cards.subject_of(world, seat_state) for seat_state in seat_states]
    in_menu = [cards.has_menu(seat_state) for seat_state in seat_states]
    free = [seat for seat in (1 - active, active) if subjects[seat] is None and not in_menu[seat]]
    bots = [seat for seat in free if not seat_states[seat].hud.holder]
    for seat_state, left, subject in zip(seat_states, _LEFTS, subjects, strict=True):
        bottom = draw_seat(draw, world, seat_state, left)
        area = FRect(left, bottom + 14, _WIDTH, _FOOT - bottom - 14)
        if is_reporting(world):
            draw_report(draw, world, seat_state.seat, area)
        elif in_menu[seat_state.seat]:
            cards.draw_menu(
                draw,
                world,
                seat_state,
                FRect(left, bottom + 14, _WIDTH, min(area.height, cards.menu_height(seat_state))),
            )
        elif subject is not None:
            cards.draw_card(draw, world, subject, area)
        elif seat_state.seat == (bots or free)[0]:
            if not step_lines and (forecast := forecast_for(world, None)):
                area.height = draw_forecast_panel(draw, forecast, area) - 14 - area.top
            if step_lines or not any(one.draft.picks for one in seat_states if one.hud.visible):
                cards.draw_log(draw, world, area, step_lines)


def _bot_flag(world: World) -> str:
    thinks = any(not thinking.answer.done() for _entity, thinking in world.get_component(BotTurn))
    return _("Thinking") if thinks else _("Playing")


def draw_health(draw: DrawContext, world: World, score: Score, x: float, y: float) -> None:
    """Draw a team's health, with what a Battle would take or what the last one took."""
    viewport = draw.viewport
    forecast = forecast_for(world, None)
    end = viewport.text(str(score.health), x, y, 72, health_colour(score, forecast), face=Face.TITLE) + 10
    if forecast and forecast.most[score.team]:
        viewport.text(loss_in_words(forecast, score.team), end, y + 4, 40, WARNING, face=Face.TITLE, within=104)
    elif score.lost and not forecast:
        viewport.text(f"-{score.lost}", end, y + 4, 44, MUTED, face=Face.TITLE)
    else:
        viewport.text(_("health"), end, y + 12, 30, MUTED, within=110)


def draw_seat(draw: DrawContext, world: World, seat_state: SeatState, left: float) -> float:
    """Draw a seat's panel, and return its bottom."""
    viewport = draw.viewport
    displayed = world.singleton(DisplayedState)
    seat = seat_state.seat
    view = displayed.view
    score = team_score(world, team_of(seat))
    faction = view.options.factions[seat]
    acting = displayed.actor == seat
    two_rows = view.options.reinforcements
    area = FRect(left, 36, _WIDTH, 490 if two_rows else 430)
    widgets.seat_panel(viewport, area, seat, active=acting)
    if seat_state.hud.opponent in opponent_paths():
        draw.icon(face_icon(seat_state.hud.opponent), left + 14, 72, 116)
    else:
        widgets.shield(viewport, seat, left + 42, 82)
    viewport.text(
        faction_name(faction), left + 76, 68, 29, face=Face.TITLE, within=_WIDTH - 88, shorter=short_name(faction)
    )
    who = " · ".join(filter(None, (seat_state.hud.name, "" if seat_state.hud.has_own_pad else seat_state.hud.holder)))
    viewport.text(who, left + 77, 102, 26, MUTED, within=_WIDTH - 136, shorter=seat_state.hud.name)
    draw.icon(TEAM_ICONS[score.team], area.right - 38, 110, 38)

    draw_health(draw, world, score, left + 22, 166)
    if acting:
        flag = FRect(area.right - 168, 146, 146, 42)
        for_a_person = _("Decide") if view.decision else _("Your turn")
        words = _bot_flag(world) if seat_state.hud.difficulty else for_a_person
        widgets.chip(viewport, flag, PLAYERS[seat])
        viewport.text(words, *flag.center, 30, INK, align=CENTRE, within=136)
    draw_bar(draw, score, FRect(left + 22, 210, _WIDTH - 44, 26), (seat,), forecast_for(world, None))

    if two_rows:
        # A zigzag, so that left and right still step through all six.
        hands.draw_hand(draw, world, seat_state, [(left + 62 + 55.5 * n, 308 + 94 * (n % 2)) for n in range(6)], 50)
    else:
        hands.draw_hand(draw, world, seat_state, [(left + 74 + 126 * n, 324) for n in range(3)], 59)
    y = area.bottom - 38
    end = hands.draw_stack(draw, world, seat_state, left + 46, y, 36)
    viewport.text(_("in stack"), end + 8, y + 2, 28, MUTED, within=108)
    hands.draw_end_turn(draw, seat_state, FRect(area.right - 156, y - 21, 136, 42))
    return area.bottom
