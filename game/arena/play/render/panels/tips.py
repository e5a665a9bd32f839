"""A tip, where it hides no cell: over one board, or in the gap between two."""

from pygame import FRect

from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import tile_name
from game.arena.play.text.tips import TIPS
from game.arena.rules.tiles import TileKind
from game.core.i18n import _
from game.shell.draw.colours import GOLD, SUCCESS, SUCCESS_TINT
from game.shell.draw.viewport import CENTRE
from game.shell.ui import widgets

_OVER_ONE = FRect(600, 14, 720, 126)
_OVER_A_TWIST = _OVER_ONE.inflate(200, 0)
"""Wide enough to cover the words of a twist."""
_BETWEEN_TWO = FRect(762, 630, 396, 160)


def draw_tip(draw: DrawContext, name: str, kind: TileKind | None, *, split: bool, has_twist: bool = False) -> None:
    """Draw a tip. Where there is room, it names the tile that it is about."""
    viewport = draw.viewport
    tip = TIPS[name]
    area = _BETWEEN_TWO if split else _OVER_A_TWIST if has_twist else _OVER_ONE
    widgets.panel(viewport, area, SUCCESS, SUCCESS_TINT, solid=False)
    draw.icon(name, area.left + 40, area.top + 30, 40)
    title = _(tip.title) if kind is None or split else f"{_(tip.title)} · {tile_name(kind)}"
    viewport.text(
        title,
        area.centerx + (20 if split else 0),
        area.top + 28,
        30,
        GOLD,
        align=CENTRE,
        within=area.width - (90 if split else 130),
    )
    size = 26 if split else 30
    lines = viewport.wrap(_(tip.text), size, area.width - 30)
    for n, line in enumerate(lines):
        y = area.centery + 20 + (n - (len(lines) - 1) / 2) * (size + (1 if split else 4))
        viewport.text(line, area.centerx, y, size, align=CENTRE)
