"""The forecast as a list."""

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS
from game.arena.play.render.board.forecast import loss_in_words
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import TEAM_NAMES
from game.arena.play.text.names import tile_name
from game.arena.play.text.tile_text import CATEGORY_NAMES
from game.arena.rules.events import Fate
from game.arena.rules.forecast import Forecast
from game.arena.rules.tiles import TileKind
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT
from game.shell.ui import widgets

_ROW = 50
_HEAD = 84
_MOST_ROWS = 5


def draw_forecast_panel(draw: DrawContext, forecast: Forecast, area: FRect) -> float:
    """Allies' loss of health stands under their team's sign. It keeps to the foot of the area. Returns its top."""
    viewport = draw.viewport
    factions = forecast.before.options.factions
    rows: list[tuple[Seat, TileKind, str]] = [
        (team, factions[team].banner, text) for team in (0, 1) if (text := loss_in_words(forecast, team))
    ]
    spent = {loss.tile.id for step in forecast.steps for loss in step.losses if loss.fate is Fate.SPENT}
    for death in sorted(forecast.deaths, key=lambda death: not death.sure):
        certain = _("spent") if death.tile.id in spent else _("dies")
        rows.append((death.tile.seat, death.tile.kind, certain if death.sure else _("may die")))
    notes = []
    if not rows:
        notes.append(_("Nothing would be lost"))
    if forecast.depends:
        notes.append(_("Depends on a choice"))
    if len(rows) > _MOST_ROWS:
        notes.insert(0, _("and {count} more").format(count=len(rows) - _MOST_ROWS + 1))
        rows = rows[: _MOST_ROWS - 1]
    height = _HEAD + _ROW * len(rows) + 34 * len(notes) + 8
    area = FRect(area.left, area.bottom - height, area.width, height)
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    title = _("If Battle began now") if forecast.before.battle is None else _("The rest of the Battle")
    viewport.text(title, area.centerx, area.top + 38, 29, GOLD, face=Face.TITLE, align=CENTRE, within=area.width - 24)
    widgets.divider(viewport, area.left + 22, area.top + 68, area.width - 44)
    y = area.top + _HEAD + _ROW / 2 - 4
    for owner, kind, fate in rows:
        name = tile_name(kind)
        colour = PLAYERS[owner]
        if kind.is_banner and len(factions[owner::2]) > 1:
            name = _(TEAM_NAMES[owner])
            colour = TEAM_COLOURS[owner]
            draw.icon(TEAM_ICONS[owner], area.left + 74, y, 42)
        else:
            widgets.shield(viewport, owner, area.left + 30, y, 0.8)
            viewport.picture(draw.sprites.portrait(kind, owner, viewport.px(25)), area.left + 74, y)
        size, ink, face = (36, WARNING, Face.TITLE) if kind.is_banner else (26, MUTED, Face.BODY)
        viewport.text(fate, area.right - 20, y, size, ink, face=face, align=RIGHT)
        room = area.width - 132 - viewport.width_of(fate, size, face)
        viewport.text(name, area.left + 104, y, 30, colour, within=room, shorter=_(CATEGORY_NAMES[kind.category]))
        y += _ROW
    for n, note in enumerate(notes):
        viewport.text(note, area.centerx, y - 6 + 34 * n, 27, IVORY, align=CENTRE, within=area.width - 24)
    return area.top
