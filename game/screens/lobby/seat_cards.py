"""A row of cards that show only who has each seat. The brief lobby and an evening's next match draw it."""

from dataclasses import dataclass

from pygame import FRect

from game.core.i18n import _
from game.core.rules import Seat
from game.screens.lobby.drawing import card_areas
from game.session.session import Session
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, IVORY, MUTED, PLAYERS
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets

_CROSSED_BLADES = svg.line("M-26,26 L26,-26 M26,26 L-26,-26 M-27,9 L-9,27 M27,9 L9,27", GOLD, 7)


@dataclass(frozen=True)
class FactionMouseTarget:
    """An arrow beside a seat's faction."""

    seat: Seat
    step: int


def draw_seat_cards(
    viewport: Viewport, session: Session, top: float, height: float, *, names_bots: bool = True
) -> dict[Seat, FRect]:
    """Draw the cards, and return where they are. Below 360 of their height they are left empty."""
    seating = session.seating
    lobby = session.screens.lobby
    areas = {seat: FRect(area.left, top, area.width, height) for seat, area in card_areas(seating).items()}
    for seat, area in areas.items():
        player = seating.players[seat]
        y = area.top + 140
        widgets.seat_panel(viewport, area, seat, active=not player.bot)
        widgets.shield(viewport, seat, area.left + 42, area.top + 44)
        if seating.has_allies:
            session.screens.draw_team_icon(viewport, seating.team_of(seat), area.right - 42, area.top + 44, 46)
        lobby.draw_emblem(viewport, player.faction, seat, area.centerx, y, 100)
        for step in () if lobby.factions_are_drafted else (-1, 1):
            arrow = svg.inked(f"M{-10 * step},-20 L{14 * step},0 L{-10 * step},20Z", MUTED if player.bot else GOLD, 5)
            viewport.shape(arrow, (44, 52), area.centerx + 140 * step, y)
            viewport.hotspot(around(area.centerx + 140 * step, y, 90, 140), FactionMouseTarget(seat, step))
        if player.faction and not lobby.factions_are_drafted:
            name = lobby.faction_name(player.faction)
            viewport.text(name, area.centerx, area.top + 268, 32, IVORY, align=CENTRE, within=area.width - 30)
        ink = MUTED if player.bot else PLAYERS[seat]
        name = (_("Bot") if names_bots else "") if player.bot else seating.name(seat)
        viewport.text(
            name, area.centerx, area.top + 322, 60, ink, face=Face.TITLE, align=CENTRE, within=area.width - 30
        )
    if not seating.is_free_for_all:
        viewport.shape(_CROSSED_BLADES, (76, 76), MIDDLE_X, top + 140)
    return areas
