"""Cards side by side over the map: to choose among, or to look at in secret."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import ALERT_TINT, GOLD, IVORY, MUTED, SUCCESS, WHITE
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.input.device import Device
from game.shell.ui import widgets
from game.the_monolith.play.prompts.prompt import Option
from game.the_monolith.play.render.cards import CARD_SIZE, draw_card, draw_card_back
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.play.targets import OptionMouseTarget
from game.the_monolith.rules.cards import Card

_MOST_SHOWN = 5
_PITCH = 376
_Y = 470


def _areas(count: int) -> list[FRect]:
    return [around(MIDDLE_X + _PITCH * (place - (count - 1) / 2), _Y, *CARD_SIZE) for place in range(count)]


def _in_sight(options: Sequence[Option], index: int) -> list[tuple[int, Option, FRect]]:
    """Place as many options as fit, round the one in focus."""
    first = max(0, min(index - _MOST_SHOWN // 2, len(options) - _MOST_SHOWN))
    areas = _areas(min(_MOST_SHOWN, len(options)))
    return [(number, options[number], area) for number, area in enumerate(areas, first)]


def draw_heading(draw: DrawContext, seat: Seat, words: str, *, is_warning: bool = False) -> None:
    area = around(MIDDLE_X, 122, 1200, 76)
    widgets.panel(draw.viewport, area, SEATS[seat], ALERT_TINT if is_warning else SEATS[seat])
    draw.viewport.text(words, *area.center, 42, align=CENTRE, within=area.width - 40)


def draw_invitation(draw: DrawContext, seat: Seat, name: str, device: Device) -> None:
    """Tell a seat how to see its face-down cards."""
    area = around(MIDDLE_X, 122, 1200, 76)
    widgets.panel(draw.viewport, area, SEATS[seat], SEATS[seat])
    words = _("{name}: let the others look away, then hold").format(name=name)
    widgets.draw_button_prompts(
        draw.viewport, device, [widgets.button_prompt(words, Button.SWITCH)], area.inflate(-30, -10), 40
    )


def draw_would_score(
    draw: DrawContext, options: Sequence[Option], index: int, favor_for: Callable[[Card], int]
) -> None:
    """Write on each objective of a tray what it would score."""
    for _number, option, area in _in_sight(options, index):
        if option.card:
            words, ink = _verdict(favor_for(option.card))
            draw.viewport.text(words, area.centerx, area.bottom - 26, 28, ink, align=CENTRE, within=area.width - 30)


def _verdict(favor: int) -> tuple[str, str]:
    return (_("Would score {favor} now").format(favor=favor), SUCCESS) if favor else (_("Not fulfilled yet"), MUTED)


def _draw_note(draw: DrawContext, area: FRect, words: str, colour: str) -> None:
    if words:
        note = around(area.centerx, area.bottom + 42, area.width, 48)
        widgets.panel(draw.viewport, note, colour)
        draw.viewport.text(words, *note.center, 28, colour, align=CENTRE, within=note.width - 16)


def draw_tray(draw: DrawContext, seat: Seat, options: Sequence[Option], index: int, *, is_face_up: bool) -> None:
    viewport = draw.viewport
    for number, option, area in _in_sight(options, index):
        if option.card is None:
            _draw_button(draw, option, area)
        elif is_face_up:
            draw_card(draw, option.card, area)
        else:
            draw_card_back(draw, area)
        _draw_note(draw, area, option.about, IVORY if option.seat is None else SEATS[option.seat])
        if number == index:
            draw.outline(area.inflate(18, 18), WHITE, 5)
            draw.outline(area.inflate(8, 8), SEATS[seat], 6)
        viewport.hotspot(area, OptionMouseTarget(number))
    if len(options) > _MOST_SHOWN:
        viewport.text(f"{index + 1} / {len(options)}", MIDDLE_X, 856, 34, face=Face.TITLE, align=CENTRE)


def _draw_button(draw: DrawContext, option: Option, area: FRect) -> None:
    widgets.panel(draw.viewport, area, GOLD)
    draw.icon(option.icon, area.centerx, area.top + 170, 150)
    lines = draw.viewport.wrap(option.label, 42, area.width - 40)
    draw_lines(draw.viewport, lines, area.centerx, area.top + 320, 42, pitch=50)


def draw_objectives(draw: DrawContext, cards: Sequence[tuple[Card, int]], *, is_face_up: bool) -> None:
    """Draw a seat's objectives, each with what it would score now."""
    cards = cards[:_MOST_SHOWN]
    for (card, favor), area in zip(cards, _areas(len(cards)), strict=True):
        if not is_face_up:
            draw_card_back(draw, area)
            continue
        draw_card(draw, card, area)
        _draw_note(draw, area, *_verdict(favor))


def draw_shamans(draw: DrawContext, shamans: Sequence[Card | None], names: Sequence[str]) -> None:
    """Draw each seat's shaman. Four fit between the seats' panels."""
    for seat, shaman in enumerate(shamans):
        area = around(MIDDLE_X + 346 * (seat - (len(shamans) - 1) / 2), _Y, 336, CARD_SIZE[1])
        if shaman:
            draw_card(draw, shaman, area)
            _draw_note(draw, area, names[seat], SEATS[seat])
