"""A replay's table: the match's board and panels, drawn closer to leave room for the timeline."""

from dataclasses import replace

import esper
from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.components import Announcement, Ledger, Table
from game.arena.play.names import faction_name, short_name
from game.arena.play.render import cards, hands, teams
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_announcement
from game.arena.play.render.foresight import draw_forecast_panel, forecast_for
from game.arena.play.render.ground import draw_ground
from game.arena.play.stance import Stance, stances
from game.arena.play.telling import phase_name, result_of, side_name
from game.arena.play.world import the
from game.arena.screens.replays.captions import caption
from game.arena.screens.replays.projector import Projector
from game.shell import widgets
from game.shell.colours import FAINT, GOLD, IVORY, PLAYERS
from game.shell.text import Face
from game.shell.viewport import CENTRE, around

_BOARD_Y, _ZOOM = 484, 0.9
_LEFTS, _WIDTH = (30, 1470), 420
_SEAT_HEIGHT = 132
_FOOT = 826
_CAPTION = around(960, 52, 960, 64)


def draw_replay(easel: Easel, projector: Projector) -> None:
    easel, seats, forecast = replace(easel, y=_BOARD_Y, zoom=_ZOOM), stances(), forecast_for(None)
    draw_ground(easel, seats)
    widgets.shade_foot(easel.viewport, 975)
    free = []
    for team, left in enumerate(_LEFTS):
        name = side_name(team, projector.seating)
        teams.draw_team(easel, team, name, FRect(left, 20, _WIDTH, 84), forecast)
        top = 116
        for stance in seats[team::2]:
            who = projector.seating.name(stance.seat) if len(seats) > 2 else ""
            _draw_seat(easel, stance, who, FRect(left, top, _WIDTH, _SEAT_HEIGHT))
            top += _SEAT_HEIGHT + 10
        free.append(FRect(left, top, _WIDTH, _FOOT - top))
    if forecast:
        draw_forecast_panel(easel, forecast, free[0])
    elif the(Ledger).over or the(Table).in_battle:
        _draw_stage_of_play(easel, projector, FRect(_LEFTS[0], _FOOT - 76, _WIDTH, 76))
    cards.draw_log(easel, free[1])
    _draw_caption(easel, projector)


def _draw_seat(easel: Easel, stance: Stance, name: str, area: FRect) -> None:
    """Without a name it has room for the faction's in full."""
    viewport, view, seat = easel.viewport, the(Table).view, stance.seat
    faction, y = view.options.factions[seat], area.top + 26
    colours, acting = palette(faction.id), view.actor == seat and (not the(Table).in_battle or view.decision)
    widgets.panel(viewport, area, PLAYERS[seat] if acting else FAINT, colours.face)
    widgets.shield(viewport, seat, area.left + 30, y, 0.8)
    words, shorter = (f"{name} · {short_name(faction)}", name) if name else (faction_name(faction), short_name(faction))
    viewport.text(words, area.left + 56, y, 28, IVORY, within=area.width - 156, shorter=shorter)
    hands.draw_stack(easel, stance, area.right - 74, y, 28)
    count = view.options.hand_limit
    pitch = min(110, (area.width - 20) / count)
    places = [(area.centerx + pitch * (n - (count - 1) / 2), area.top + 88) for n in range(count)]
    hands.draw_hand(easel, stance, places, min(39, pitch / 1.9))


def _draw_stage_of_play(easel: Easel, projector: Projector, area: FRect) -> None:
    ledger = the(Ledger)
    words = result_of(ledger.winner, projector.seating) if ledger.over else phase_name(the(Table).phase)
    widgets.panel(easel.viewport, area, GOLD, "#701820")
    easel.viewport.text(words, *area.center, 36, GOLD, face=Face.TITLE, align=CENTRE, within=area.width - 24)


def _draw_caption(easel: Easel, projector: Projector) -> None:
    """It says what a match would announce in its place, so only grand news is announced."""
    viewport, line = easel.viewport, caption(projector.reel, projector.seating)
    widgets.panel(viewport, _CAPTION, line.colour, line.colour)
    viewport.text(line.text, *_CAPTION.center, 38, align=CENTRE, within=_CAPTION.width - 40)
    if any(news.grand for _entity, news in esper.get_component(Announcement)):
        draw_announcement(easel, _CAPTION)
