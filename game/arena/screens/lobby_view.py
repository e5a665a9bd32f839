"""Drawing the set-up screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.names import faction_name
from game.arena.play.render.easel import Easel
from game.arena.play.render.health import TEAM_ICONS
from game.arena.play.seating import Player
from game.arena.rules.tiles import FACE_DOWN, Category, Seat, team_of
from game.arena.screens.evening import Evening
from game.arena.screens.spelling import Spelling
from game.shell import widgets
from game.shell.bindings import Button, Family
from game.shell.colours import FAINT, GOLD, IVORY, MUTED, PANEL, PLAYERS
from game.shell.device import Device
from game.shell.i18n import N_, _, ngettext
from game.shell.menu import Row, draw_row
from game.shell.text import Face
from game.shell.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.widgets import Hint, hint

_CARD_TOP, _CARD_HEIGHT, _CARD_WIDTH = 24, 528, 430
_SHARED_TOP, _PITCH = 626, 54
_STYLES = {
    "empire": N_("Armored Cavalry that Charges"),
    "abyss": N_("Poison, nets and Teleports"),
    "guardians": N_("Tough, and hard to shift"),
    "harbingers": N_("Swift shots and Assassins"),
}


@dataclass
class LobbyCursor:
    player: Player
    """Whose card it is on, or would go back to."""
    shared: bool = False
    row: int = 0
    spelling: Spelling | None = None


class Spot(NamedTuple):
    player: Player | None
    row: int


def card_order(count: int) -> list[Seat]:
    return sorted(range(count), key=team_of)


def draw_lobby(
    easel: Easel,
    evening: Evening,
    rows: Callable[[Player | None], list[Row]],
    cursors: Mapping[Device, LobbyCursor],
    *,
    news: str,
    has_room: bool,
) -> None:
    viewport, seating, device = easel.viewport, evening.seating, evening.app.device
    if device.is_pad and device not in cursors:
        device = next(iter(cursors), device)
    viewport.dim(0.6)
    count = len(seating.players)

    def draw_rows(player: Player | None, left: float, top: float, width: float, pitch: float = _PITCH) -> None:
        for index, row in enumerate(rows(player)):
            area = FRect(left, top + pitch * index, width, min(_PITCH - 8, pitch - 4))
            here = [
                (seating.seat_of(d), c)
                for d, c in cursors.items()
                if (None if c.shared else c.player, c.row) == (player, index)
            ]
            for _seat, cursor in here:
                row = replace(row, value=f"{cursor.spelling.text}_", change=None) if cursor.spelling else row
            colour = next((GOLD if seat is None else PLAYERS[seat] for seat, _cursor in here), None)
            draw_row(viewport, area, row, Spot(player, index), colour, 30, share=0.52 if player is None else 0.68)
            for n, seat in enumerate(seat for seat, _cursor in here if seat is not None and player is None):
                widgets.shield(viewport, seat, area.left - 50 - 40 * n, area.centery, 0.8)

    for seat, player in enumerate(seating.players):
        allies = len(seating.players[team_of(seat) :: 2])
        from_middle = 275 + 450 * (allies - 1 - seat // 2 if team_of(seat) == 0 else seat // 2)
        area = around(
            960 + from_middle * (1 if team_of(seat) else -1), _CARD_TOP + _CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT
        )
        _draw_card(easel, area, seat, player, teams=count > 2)
        draw_rows(player, area.left + 16, area.bottom - 4 * _PITCH - 8, area.width - 32)
        for speller, cursor in cursors.items():
            if cursor.spelling is not None and cursor.player is player:
                foot = FRect(area.left + 12, area.bottom - 2 * _PITCH - 10, area.width - 24, 2 * _PITCH)
                widgets.panel(viewport, foot, PLAYERS[seat])
                widgets.hints(viewport, speller, cursor.spelling.hints(speller.family), foot.inflate(-16, -8), 27)
    viewport.text(_("vs"), 960, 200, 44, GOLD, face=Face.TITLE, align=CENTRE, within=100)
    viewport.text(news, 960, 584, 30, align=CENTRE)
    widgets.panel(viewport, FRect(560, _SHARED_TOP - 16, 800, 6 * _PITCH + 66))
    draw_rows(None, 580, _SHARED_TOP, 760, 6 * _PITCH / len(rows(None)))

    if evening.options.draw_ahead:
        _draw_house_rule(viewport, _("Draw Ahead"), _("All see each player's next tiles."))

    own = cursors.get(device) or next(iter(cursors.values()), None)
    row = rows(None if own is None or own.shared else own.player)[own.row if own else 0]
    about = row.about or rows(None)[2].about
    viewport.text(about, 960, _SHARED_TOP + 6 * _PITCH + 18, 27, MUTED, align=CENTRE, within=770)
    widgets.shade_foot(viewport, 1004)
    joined = device in seating.devices or device.family is Family.MOUSE or not has_room or not seating.devices
    widgets.hints(viewport, device, _hints(evening, device, row) if joined else [hint(_("Join"), Button.CONFIRM)])


def _draw_house_rule(viewport: Viewport, name: str, effect: str) -> None:
    area = FRect(1390, _SHARED_TOP - 16, 440, 200)
    widgets.panel(viewport, area, GOLD, "#701820")
    viewport.text(_("House rule"), area.centerx, area.top + 34, 28, MUTED, align=CENTRE, within=400)
    viewport.text(name, area.centerx, area.top + 76, 36, GOLD, face=Face.TITLE, align=CENTRE, within=400)
    for row, line in enumerate(viewport.wrap(effect, 28, 400)):
        viewport.text(line, area.centerx, area.top + 124 + 34 * row, 28, align=CENTRE)


def _hints(evening: Evening, device: Device, row: Row) -> list[Hint]:
    shown = [hint(_("Move and change"), Button.UP)]
    if row.choose or row.change:
        shown.append(
            hint(
                _("Edit name") if row.choose and row.change else _("Choose") if row.choose else _("Change"),
                Button.CONFIRM,
            )
        )
    if device.family is not Family.MOUSE and any(player.device is None for player in evening.seating.players):
        shown.append(hint(_("Other seat"), Button.SWITCH))
    return [*shown, hint(_("Leave"), Button.BACK), hint(_("Start"), Button.MENU)]


def _draw_card(easel: Easel, area: FRect, seat: Seat, player: Player, *, teams: bool) -> None:
    viewport, faction = easel.viewport, player.faction
    widgets.panel(
        viewport, area, FAINT if player.bot else PLAYERS[seat], palette(faction.id).face if faction else PANEL
    )
    widgets.shield(viewport, seat, area.left + 42, area.top + 44)
    if teams:
        easel.icon(TEAM_ICONS[team_of(seat)], area.right - 42, area.top + 44, 46)
    if player.wins:
        wins = ngettext("{count} win", "{count} wins", player.wins).format(count=player.wins)
        viewport.text(wins, area.right - 18, area.top + (92 if teams else 44), 26, GOLD, align=RIGHT, within=110)
    y = area.top + 118
    if faction is None:
        easel.kind(FACE_DOWN, "", area.centerx, y, 84)
    else:
        champions = [kind for kind in faction.kinds.values() if kind.category is Category.CHAMPION]
        for side, kind in zip((-1, 1), champions, strict=False):
            easel.kind(kind, faction.id, area.centerx + 136 * side, y + 38, 50)
        easel.kind(faction.banner, faction.id, area.centerx, y, 84)
    name = faction_name(faction) if faction else _("A random faction")
    viewport.text(name, area.centerx, area.top + 238, 32, IVORY, face=Face.TITLE, align=CENTRE, within=area.width - 24)
    style = _(_STYLES.get(faction.id, N_("A faction of your own"))) if faction else _("A new one each match")
    viewport.text(style, area.centerx, area.top + 275, 27, palette(faction.id).text if faction else MUTED, align=CENTRE)
