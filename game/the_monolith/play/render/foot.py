"""The foot of the screen: what to do, what the cursor is on, and the buttons. Also a waiting seat's note."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.rules import Seat
from game.shell.draw.colours import FAINT, GOLD, INK, IVORY, MUTED, WARNING, mix
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import CENTRE
from game.shell.input.device import Device
from game.shell.ui import widgets
from game.shell.ui.widgets import ButtonPrompt
from game.the_monolith.play.layout import FOOT_TOP
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.play.render.panels import draw_seat_sign
from game.the_monolith.play.text.inspection import Description

_FOOT = FRect(7, FOOT_TOP + 2, 1906, 172)
_ROOM = 1850
_NOTE_WIDTH = 460
_CARD_ROW_HEIGHT = 80


class Foot(NamedTuple):
    """All that the foot shows."""

    seat: Seat | None
    headline: str
    facts: tuple[str, ...] = ()
    """As many are shown as fit into two lines."""
    recent: str = ""
    """What the others have just done. It takes the second line, if the first fact leaves that free."""
    is_refusal: bool = False
    saying: str = ""
    """A lesson's, which takes the place of the facts."""
    buttons: tuple[ButtonPrompt, ...] = ()


def draw_foot(draw: DrawContext, foot: Foot, device: Device) -> None:
    viewport = draw.viewport
    colour = FAINT if foot.seat is None else SEATS[foot.seat]
    widgets.panel(viewport, _FOOT, colour, mix(INK, colour, 0.7))
    if foot.saying:
        lines = viewport.wrap(foot.saying, 32, _ROOM)
        if len(lines) == 1:
            viewport.text(foot.saying, MIDDLE_X, _FOOT.top + 44, 42, align=CENTRE, within=_ROOM)
        lines = lines if len(lines) > 1 else ()
        draw_lines(viewport, lines, MIDDLE_X, _FOOT.top + 26, 32, pitch=36)
        ink = WARNING if foot.is_refusal else GOLD
        viewport.text(foot.headline, MIDDLE_X, _FOOT.top + 98, 27, ink, align=CENTRE, within=_ROOM)
    else:
        draw_headline(draw, foot.seat, foot.headline, _FOOT.top + 28, WARNING if foot.is_refusal else IVORY)
        lines = tuple(_fitting(draw, foot.facts, _ROOM, 1 if foot.recent else 2))
        if len(lines) < 2 and viewport.width_of(foot.recent, 27) < _ROOM:
            viewport.text(foot.recent, MIDDLE_X, _FOOT.top + 100, 27, MUTED, align=CENTRE)
        draw_lines(viewport, lines, MIDDLE_X, _FOOT.top + 68, 28, GOLD, pitch=31)
    widgets.draw_button_prompts(viewport, device, foot.buttons, widgets.PROMPT_ROW.move(0, 4))


def draw_headline(draw: DrawContext, seat: Seat | None, words: str, y: float, ink: str = IVORY) -> None:
    viewport = draw.viewport
    end = viewport.text(words, MIDDLE_X + 24, y, 38, ink, align=CENTRE, within=_ROOM - 80)
    if seat is not None and words:
        draw_seat_sign(draw, seat, 2 * (MIDDLE_X + 24) - end - 32, y)


def _fitting(draw: DrawContext, facts: Sequence[str], width: float, most: int) -> Sequence[str]:
    """Wrap as many of the facts as fit whole into so many lines."""
    for count in range(len(facts), 0, -1):
        text = " ".join(facts[:count])
        if count == 1 or draw.viewport.width_of(text, 28) < most * (width - 110):
            return draw.viewport.wrap(text, 28, width)
    return ()


def note_area(panel: FRect, size: tuple[float, float], cursors: Sequence[FRect]) -> FRect:
    """Place a note in its seat's corner, or nearby if it would hide a cursor. The first cursor matters most."""
    is_left, is_high = panel.left < MIDDLE_X, panel.top < 400
    area = FRect((0, 0), size)
    area.left = panel.left if is_left else panel.right - area.width
    area.top = panel.top if is_high else panel.bottom - area.height
    across = (panel.width + 8) * (1 if is_left else -1)
    down = panel.height + 8 if is_high else -_CARD_ROW_HEIGHT
    far = 2 * panel.height * (1 if is_high else -1)
    others = (area.move(steps * across, y) for y in (0, down, far) for steps in range(1, 5))
    places = area, area.move(0, down), *others
    return min(places, key=lambda place: [place.colliderect(cursor) for cursor in cursors])


def draw_note(draw: DrawContext, seat: Seat, panel: FRect, description: Description, cursors: Sequence[FRect]) -> None:
    """Tell a seat that need not act what its cursor is on."""
    viewport = draw.viewport
    lines = _fitting(draw, description.facts, _NOTE_WIDTH - 30, 7)
    area = note_area(panel, (_NOTE_WIDTH if lines else panel.width, 62 + 32 * len(lines)), cursors)
    widgets.panel(viewport, area, SEATS[seat], mix(INK, SEATS[seat], 0.5), solid=False)
    viewport.text(description.title, area.left + 16, area.top + 28, 32, SEATS[seat], within=area.width - 30)
    for row, line in enumerate(lines):
        viewport.text(line, area.left + 16, area.top + 66 + 32 * row, 28, IVORY)
