"""Drawing the set-up screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _, ngettext
from game.core.rules import Seat
from game.screens.lobby.starting import warm_up_prompts
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.draw.colours import GOLD, MUTED, PLAYERS
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.ui import widgets
from game.shell.ui.menu import Row, draw_row
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_CARD_TOP = 24
_CARD_HEIGHT = 528
_CARD_WIDTH = 430
_CARD_PITCH = 450
_MIDDLE_GAP = 50
_BELOW_A_CAPTION = 227
_SHARED_TOP = 626
_PITCH = 54


@dataclass
class LobbyCursor:
    """Which row one device is on."""

    player: Player
    """Whose card it is on, or would go back to."""
    shared: bool = False
    row: int = 0
    name_entry: TextEntry | None = None


@dataclass(frozen=True)
class LobbyRowKey:
    """Names a row for the mouse: one of a player's card, or with None a shared one."""

    player: Player | None
    row: int


def card_order(seating: Seating) -> list[Seat]:
    """List the seats as their cards stand, from left to right."""
    return [seat for team in seating.teams for seat in team]


def card_areas(seating: Seating) -> dict[Seat, FRect]:
    """Place the cards. Two teams stand on both sides of a gap in the middle, and a free-for-all in an even row."""
    on_the_left = len(seating.players) / 2 if seating.is_free_for_all else len(seating.teams[0])
    gap = 0 if seating.is_free_for_all else _MIDDLE_GAP
    areas = {}
    for place, seat in enumerate(card_order(seating)):
        x = MIDDLE_X + _CARD_PITCH * (place - on_the_left + 0.5) + (gap if place >= on_the_left else -gap)
        areas[seat] = around(x, _CARD_TOP + _CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT)
    return areas


def draw_lobby(
    viewport: Viewport,
    session: Session,
    rows: Callable[[Player | None], list[Row]],
    cursors: Mapping[Device, LobbyCursor],
    *,
    status: str,
    has_room: bool,
) -> None:
    seating = session.seating
    device = session.app.device
    if device.is_pad and device not in cursors:
        device = next(iter(cursors), device)
    viewport.dim(0.6)
    areas = card_areas(seating)

    def draw_rows(player: Player | None, left: float, top: float, width: float, pitch: float = _PITCH) -> None:
        for index, row in enumerate(rows(player)):
            area = FRect(left, top + pitch * index, width, min(_PITCH - 8, pitch - 4))
            here = [
                (seating.seat_of(d), c)
                for d, c in cursors.items()
                if (None if c.shared else c.player, c.row) == (player, index)
            ]
            for _seat, cursor in here:
                row = replace(row, value=f"{cursor.name_entry.text}_", change=None) if cursor.name_entry else row
            colour = next((GOLD if seat is None else PLAYERS[seat] for seat, _cursor in here), None)
            draw_row(
                viewport, area, row, LobbyRowKey(player, index), colour, 30, share=0.52 if player is None else 0.68
            )
            for n, seat in enumerate(seat for seat, _cursor in here if seat is not None and player is None):
                widgets.shield(viewport, seat, area.left - 50 - 40 * n, area.centery, 0.8)

    for seat, player in enumerate(seating.players):
        area = areas[seat]
        _draw_card(viewport, session, area, seat)
        draw_rows(player, area.left + 12, area.bottom - len(rows(player)) * _PITCH - 8, area.width - 24)
        for writer, cursor in cursors.items():
            if cursor.name_entry is not None and cursor.player is player:
                foot = FRect(area.left + 12, area.bottom - 2 * _PITCH - 10, area.width - 24, 2 * _PITCH)
                if seating.is_free_for_all:
                    # Without a row for the side there is too little room below the name, so the prompts go above it.
                    foot = FRect(foot.left, area.top + _BELOW_A_CAPTION, foot.width, 3.3 * _PITCH)
                widgets.panel(viewport, foot, PLAYERS[seat])
                widgets.draw_button_prompts(
                    viewport, writer, cursor.name_entry.button_prompts(writer.family), foot.inflate(-16, -8), 27
                )
    if not seating.is_free_for_all:
        viewport.text(_("vs"), MIDDLE_X, 200, 44, GOLD, face=Face.TITLE, align=CENTRE, within=100)
    viewport.text(status, MIDDLE_X, 584, 30, align=CENTRE)
    widgets.panel(viewport, FRect(560, _SHARED_TOP - 16, 800, 6 * _PITCH + 66))
    draw_rows(None, 580, _SHARED_TOP, 760, 6 * _PITCH / len(rows(None)))

    session.screens.lobby.draw_notes(viewport, FRect(1390, _SHARED_TOP - 16, 440, 200))
    own = cursors.get(device) or next(iter(cursors.values()), None)
    row = rows(None if own is None or own.shared else own.player)[own.row if own else 0]
    about = row.about or session.screens.lobby.option_rows()[0].about
    viewport.text(about, MIDDLE_X, _SHARED_TOP + 6 * _PITCH + 18, 27, MUTED, align=CENTRE, within=770)
    widgets.shade_foot(viewport, 1004)
    joined = device in seating.devices or device.family is Family.MOUSE or not has_room or not seating.devices
    widgets.draw_button_prompts(
        viewport,
        device,
        _button_prompts(session, device, row) if joined else [button_prompt(_("Join"), Button.CONFIRM)],
    )


def _button_prompts(session: Session, device: Device, row: Row) -> list[ButtonPrompt]:
    shown = [button_prompt(_("Move and change"), Button.UP)]
    if row.choose and row.change:
        shown.append(button_prompt(_("Edit name"), Button.CONFIRM))
    elif row.choose or row.change:
        shown.append(button_prompt(_("Choose") if row.choose else _("Change"), Button.CONFIRM))
    if device.family is not Family.MOUSE and any(player.device is None for player in session.seating.players):
        shown.append(button_prompt(_("Other seat"), Button.SWITCH))
    return [
        *shown,
        *warm_up_prompts(session),
        button_prompt(_("Leave"), Button.BACK),
        button_prompt(_("Start"), Button.MENU),
    ]


def _draw_card(viewport: Viewport, session: Session, area: FRect, seat: Seat) -> None:
    seating = session.seating
    player = seating.players[seat]
    lobby = session.screens.lobby
    widgets.seat_panel(viewport, area, seat, active=not player.bot)
    widgets.shield(viewport, seat, area.left + 42, area.top + 44)
    if seating.has_allies:
        session.screens.draw_team_icon(viewport, seating.team_of(seat), area.right - 42, area.top + 44, 46)
    if player.wins:
        wins = ngettext("{count} win", "{count} wins", player.wins).format(count=player.wins)
        y = area.top + (92 if seating.has_allies else 44)
        viewport.text(wins, area.right - 18, y, 26, GOLD, align=RIGHT, within=110)
    lobby.draw_faction(viewport, player.faction, seat, area)
