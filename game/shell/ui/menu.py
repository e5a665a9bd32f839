"""A column of rows that any device can work: entries to choose, and values to change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _, pgettext
from game.shell.audio.mixer import Audio
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, GOLD, INK, IVORY, MUTED
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import ButtonPrompt, button_prompt

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    """One row of a menu: something to choose, or a value to change."""

    label: str
    choose: Callable[[], object] | None = None
    value: str | None = None
    change: Callable[[int], object] | None = None
    """Takes -1 or 1."""
    about: str = ""

    def work(self, step: int) -> bool:
        """Change the value by a step, or with 0 choose the row. False if it does not do that."""
        if step == 0 and self.choose is not None:
            self.choose()
        elif self.change is not None:
            self.change(step or 1)
        else:
            return False
        return True

    @property
    def button_prompts(self) -> list[ButtonPrompt]:
        changing = (
            [button_prompt(_("Change"), Button.LEFT)]
            if self.change
            else [button_prompt(pgettext("cursor", "Move"), Button.UP)]
        )
        return [*changing, button_prompt(_("Choose") if self.choose else _("Next"), Button.CONFIRM)]


@dataclass(frozen=True)
class RowMouseTarget:
    """What the mouse is on: a row, or with a step one of its arrows."""

    key: object
    step: int = 0


def cycled(values: Sequence[T], value: T, step: int) -> T:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


def on_off(value: bool) -> str:
    return _("On") if value else _("Off")


def draw_row(
    viewport: Viewport, area: FRect, row: Row, key: object, focus: str | None, size: float = 34, share: float = 0.52
) -> None:
    """Draw a menu's row.

    `focus` is the colour of the cursor that is on it, and `share` the value's part of the width.
    """
    ink = INK if focus else IVORY
    widgets.chip(viewport, area, focus, EDGE)
    viewport.hotspot(area, RowMouseTarget(key))
    if row.value is None:
        viewport.text(row.label, *area.center, size, ink, align=CENTRE, within=area.width - 24)
        return
    field = area.inflate(-8, 0)
    if row.label:
        field.width *= share
        field.right = area.right - 4
        viewport.text(row.label, area.x + 18, area.centery, size, INK if focus else MUTED, within=field.x - area.x - 20)
    viewport.text(row.value, *field.center, size, ink, align=CENTRE, within=field.width - 68)
    if not row.change:
        return
    for step, x in ((-1, field.left + 18), (1, field.right - 18)):
        arrow = svg.path(f"M{-6 * step},-10 L{7 * step},0 L{-6 * step},10Z", INK if focus else GOLD)
        viewport.shape(arrow, (24, 24), x, area.centery)
        viewport.hotspot(around(x, area.centery, 44, area.height), RowMouseTarget(key, step))


class Menu:
    """A column of rows with a cursor. The rows are asked for each time, so they show the present values."""

    def __init__(self, rows: Callable[[], Sequence[Row]], audio: Audio) -> None:
        self.rows = rows
        self._audio = audio
        self.index = 0

    @property
    def row(self) -> Row:
        rows = self.rows()
        return rows[min(self.index, len(rows) - 1)]

    def handle(self, intent: Intent) -> None:
        match intent:
            case DirectionInput(y=0, x=step) if self.row.work(step):
                self._audio.play("turn")
            case DirectionInput(y=step) if step:
                self._focus((self.index + step) % len(self.rows()))
            case Press(button=Button.CONFIRM):
                self._choose(0)
            case Pointer(target=RowMouseTarget(int(index), step), click=click) if index < len(self.rows()):
                self._focus(index)
                if click:
                    self._choose(step)

    def draw(self, viewport: Viewport, x: float, top: float, width: float, pitch: float = 68) -> None:
        rows = self.rows()
        for index, row in enumerate(rows):
            focus = GOLD if index == min(self.index, len(rows) - 1) else None
            draw_row(viewport, FRect(x - width / 2, top + index * pitch, width, pitch - 12), row, index, focus)

    def _focus(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._audio.play("cursor")

    def _choose(self, step: int) -> None:
        if self.row.work(step):
            self._audio.play("confirm")
