"""The panels of a duel on one board."""

from collections.abc import Sequence

import esper
from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.components import Line, Score, Table, Thinking
from game.arena.play.names import faction_name, short_name
from game.arena.play.render import cards, hands
from game.arena.play.render.easel import Easel
from game.arena.play.render.foresight import draw_forecast_panel, forecast_for, loss_in_words
from game.arena.play.render.health import TEAM_ICONS, draw_bar, health_colour
from game.arena.play.stance import Stance
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.tiles import team_of
from game.shell import widgets
from game.shell.colours import FAINT, INK, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE

_LEFTS = (40, 1480)
_WIDTH = 400
_FOOT = 984


def draw_duel_panels(easel: Easel, stances: list[Stance], told: Sequence[Line] | None) -> None:
    """Each seat's card lies under its own panel. The forecast and the log take the side with the lesser claim.

    `told` are the lines of a step that someone is looking through.
    """
    view = the(Table).view
    active = view.turn.seat if view.actor is None else view.actor
    subjects = [cards.subject_of(stance) for stance in stances]
    in_menu = [cards.has_menu(stance) for stance in stances]
    free = [seat for seat in (1 - active, active) if subjects[seat] is None and not in_menu[seat]]
    bots = [seat for seat in free if not stances[seat].guide.holder]
    for stance, left, subject in zip(stances, _LEFTS, subjects, strict=True):
        bottom = draw_seat(easel, stance, left)
        area = FRect(left, bottom + 14, _WIDTH, _FOOT - bottom - 14)
        if in_menu[stance.seat]:
            cards.draw_menu(
                easel, stance, FRect(left, bottom + 14, _WIDTH, min(area.height, cards.menu_height(stance)))
            )
        elif subject is not None:
            cards.draw_card(easel, subject, area)
        elif stance.seat == (bots or free)[0]:
            if not told and (forecast := forecast_for(None)):
                area.height = draw_forecast_panel(easel, forecast, area) - 14 - area.top
            cards.draw_log(easel, area, told)


def _bot_flag() -> str:
    thinks = any(not thinking.answer.done() for _entity, thinking in esper.get_component(Thinking))
    return _("Thinking") if thinks else _("Playing")


def draw_health(easel: Easel, score: Score, x: float, y: float) -> None:
    """With what a Battle would take, or what the last one took."""
    viewport, forecast = easel.viewport, forecast_for(None)
    end = viewport.text(str(score.health), x, y, 72, health_colour(score, forecast), face=Face.TITLE) + 10
    if forecast and forecast.most[score.team]:
        viewport.text(loss_in_words(forecast, score.team), end, y + 4, 40, WARNING, face=Face.TITLE, within=104)
    elif score.lost and not forecast:
        viewport.text(f"-{score.lost}", end, y + 4, 44, MUTED, face=Face.TITLE)
    else:
        viewport.text(_("health"), end, y + 12, 30, MUTED, within=110)


def draw_seat(easel: Easel, stance: Stance, left: float) -> float:
    """Returns the panel's bottom."""
    viewport, table, seat = easel.viewport, the(Table), stance.seat
    view, score = table.view, score_of(team_of(seat))
    faction, acting = view.options.factions[seat], view.actor == seat and (not table.in_battle or view.decision)
    colours, two_rows = palette(faction.id), view.options.reinforcements
    area = FRect(left, 36, _WIDTH, 490 if two_rows else 430)
    widgets.panel(viewport, area, PLAYERS[seat] if acting else FAINT, colours.face)
    widgets.shield(viewport, seat, left + 42, 82)
    viewport.text(
        faction_name(faction), left + 76, 68, 29, face=Face.TITLE, within=_WIDTH - 88, shorter=short_name(faction)
    )
    who = " · ".join(filter(None, (stance.guide.name, "" if stance.guide.has_own_pad else stance.guide.holder)))
    viewport.text(who, left + 77, 102, 26, MUTED, within=_WIDTH - 136)
    easel.icon(TEAM_ICONS[score.team], area.right - 38, 110, 38)

    draw_health(easel, score, left + 22, 166)
    if acting:
        flag = FRect(area.right - 168, 146, 146, 42)
        words = _bot_flag() if stance.guide.level else _("Decide") if view.decision else _("Your turn")
        widgets.chip(viewport, flag, PLAYERS[seat])
        viewport.text(words, *flag.center, 30, INK, align=CENTRE, within=136)
    draw_bar(easel, score, FRect(left + 22, 210, _WIDTH - 44, 26), colours.text, forecast_for(None))

    if two_rows:
        # A zigzag, so that left and right still step through all six.
        hands.draw_hand(easel, stance, [(left + 62 + 55.5 * n, 308 + 94 * (n % 2)) for n in range(6)], 50)
    else:
        hands.draw_hand(easel, stance, [(left + 74 + 126 * n, 324) for n in range(3)], 59)
    y = area.bottom - 38
    end = hands.draw_stack(easel, stance, left + 46, y, 36)
    viewport.text(_("in stack"), end + 8, y + 2, 28, MUTED, within=108)
    hands.draw_end_turn(easel, stance, FRect(area.right - 156, y - 21, 136, 42))
    return area.bottom
