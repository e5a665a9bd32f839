"""The panel that ranks people by their wins."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.shell.draw.colours import GOLD, IVORY, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport
from game.shell.ui import widgets

_HEAD = 62
_WIDEST = 480
_PITCHES = (38, 64)


def draw_standings(
    viewport: Viewport, title: str, standings: Sequence[tuple[str, int]], area: FRect, lit: Collection[str] = ()
) -> None:
    """Draw names with their wins, best first, as many as fit. Equal wins share a place. `lit` names are in gold."""
    widgets.panel(viewport, area)
    viewport.text(title, area.centerx, area.top + 34, 30, MUTED, align=CENTRE, within=area.width - 30)
    room = area.height - _HEAD - 10
    columns = max(1, int(area.width // _WIDEST))
    rows = min(int(room // _PITCHES[0]), -(-len(standings) // columns))
    width = area.width / columns
    pitch = min(_PITCHES[1], room / rows)
    size = min(40, round(0.8 * pitch))
    for number, (name, wins) in enumerate(standings[: rows * columns]):
        column, row = divmod(number, rows)
        left = area.left + width * column
        y = area.top + _HEAD + pitch * (row + 0.5)
        place = 1 + sum(other > wins for _name, other in standings)
        viewport.text(f"{place}.", left + 56, y, 28, MUTED, align=RIGHT)
        viewport.text(name, left + 70, y, size, GOLD if name in lit else IVORY, within=width - 170)
        widgets.star(viewport, left + width - 36, y, GOLD if wins else None, 0.66)
        viewport.text(str(wins), left + width - 60, y, size, face=Face.TITLE, align=RIGHT)
