"""An on-screen keyboard for a line of text, such as a name or a web address."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.buttons import Button
from game.core.i18n import N_, _, pgettext
from game.shell.app import App, Scene
from game.shell.draw.colours import BEHIND_A_DIALOG, EDGE, GOLD, INK, IVORY, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import button_prompt

_CAPITALS, _SPACE, _DELETE, _CANCEL, _DONE = _COMMANDS = (
    N_("Capitals"),
    N_("Space bar"),
    N_("Delete"),
    N_("Cancel"),
    N_("Done"),
)
ROWS = ("abcdefghijklm", "nopqrstuvwxyz", "1234567890.-/", ":_?=&#@+%'!,~", "äöüßéèêëàâçîô", _COMMANDS)
_WIDTH = 1560


@dataclass(frozen=True)
class _KeyMouseTarget:
    row: int
    column: int


class TextKeyboard(Scene):
    """Its keys are steered to or clicked. A real keyboard just types."""

    opaque = False

    def __init__(self, app: App, title: str, text: str, longest: int, submit: Callable[[str], str | None]) -> None:
        """`submit` closes the keyboard, or else returns why the text is refused."""
        self._app = app
        self._title = title
        self._submit = submit
        self.entry = TextEntry(longest, text)
        self.row = 0
        self.column = 0
        self._is_capital = False
        self._refusal = ""

    def handle(self, intent: Intent) -> None:
        if intent.device.family is Family.KEYBOARD:
            self.entry.handle(intent)
        else:
            self._steer(intent)
        if self.entry.is_cancelled:
            self._app.audio.play("back")
            self._app.pop()
        elif self.entry.is_confirmed:
            self.entry.is_confirmed = False
            self._refusal = self._submit(self.entry.text.strip()) or ""
            self._app.audio.play("refuse" if self._refusal else "confirm")

    def _steer(self, intent: Intent) -> None:
        match intent:
            case DirectionInput(x=x, y=y):
                share = (self.column + 0.5) / len(ROWS[self.row])
                self.row = (self.row + y) % len(ROWS)
                self.column = (int(share * len(ROWS[self.row])) + x) % len(ROWS[self.row])
                self._app.audio.play("cursor")
            case Pointer(target=_KeyMouseTarget(row, column), click=click):
                self.row = row
                self.column = column
                if click:
                    self._press(ROWS[row][column])
            case Press(button=Button.CONFIRM):
                self._press(ROWS[self.row][self.column])
            case Press(button=Button.SWITCH):
                self._press(_CAPITALS)
            case Press(button=Button.BACK):
                self._press(_DELETE if self.entry.text else _CANCEL)
            case Press(button=Button.MENU):
                self._press(_DONE)

    def _press(self, key: str) -> None:
        entry = self.entry
        entry.is_cancelled = key == _CANCEL
        entry.is_confirmed = key == _DONE
        if key == _CAPITALS:
            self._is_capital = not self._is_capital
        elif key == _DELETE:
            entry.delete()
        elif not entry.is_done:
            entry.add(" " if key == _SPACE else self._label(key))
        self._refusal = ""
        self._app.audio.play("cursor")

    def _label(self, key: str) -> str:
        if key in _COMMANDS:
            return _(key)
        return key.upper() if self._is_capital and key != "ß" else key

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(BEHIND_A_DIALOG)
        viewport.cover(viewport.bounds)
        widgets.panel(viewport, around(MIDDLE_X, 520, _WIDTH + 80, 920))
        widgets.heading(viewport, self._title, 125, 56, _WIDTH)
        field = around(MIDDLE_X, 235, _WIDTH - 12, 96)
        widgets.chip(viewport, field, None, GOLD)
        shown = self.entry.text
        while viewport.width_of(shown, 48) > field.width - 80:
            shown = shown[1:]
        end = viewport.text(shown, field.left + 24, field.centery, 48)
        viewport.fill(around(end + 6, field.centery, 4, 56), GOLD)
        viewport.text(self._refusal, MIDDLE_X, 322, 34, WARNING, align=CENTRE, within=_WIDTH)
        for row, keys in enumerate(ROWS):
            pitch = _WIDTH / len(keys)
            for column, key in enumerate(keys):
                area = around(MIDDLE_X + pitch * (column - (len(keys) - 1) / 2), 410 + 100 * row, pitch - 12, 88)
                has_cursor = (row, column) == (self.row, self.column) and self._app.device.family is not Family.KEYBOARD
                widgets.chip(viewport, area, GOLD if has_cursor else None, EDGE)
                viewport.hotspot(area, _KeyMouseTarget(row, column))
                ink = INK if has_cursor else IVORY
                viewport.text(self._label(key), *area.center, 44, ink, align=CENTRE, within=area.width - 12)
        widgets.draw_button_prompts(viewport, self._app.device, self._button_prompts())

    def _button_prompts(self) -> list[widgets.ButtonPrompt]:
        if self._app.device.family is Family.KEYBOARD:
            return [button_prompt(_("Done"), Button.CONFIRM), button_prompt(_("Cancel"), Button.BACK)]
        return [
            button_prompt(pgettext("cursor", "Move"), Button.UP),
            button_prompt(_("Choose"), Button.CONFIRM),
            button_prompt(_("Capitals"), Button.SWITCH),
            button_prompt(_("Delete") if self.entry.text else _("Cancel"), Button.BACK),
            button_prompt(_("Done"), Button.MENU),
        ]
