"""Asking for a level's title, and saying where it was saved or why it was not."""

from pathlib import Path

from game.arena.rules.state import State
from game.arena.screens.sandbox.sandbox_file import SandboxFile
from game.core.buttons import Button
from game.core.i18n import _
from game.shell.app import App, Scene
from game.shell.draw.colours import BEHIND_A_DIALOG, GOLD, IVORY, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import path_lines
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.intents import Intent, Press
from game.shell.ui import widgets
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_LONGEST_TITLE = 40


class SaveAsLevel(Scene):
    """Asks for a title, and saves the position as a level."""

    opaque = False

    def __init__(self, app: App, file: SandboxFile, state: State) -> None:
        self._app = app
        self._file = file
        self._state = state
        self._entry = TextEntry(_LONGEST_TITLE)
        self._outcome: tuple[str, Path] | None = None
        """What came of saving, and the place."""

    @property
    def text(self) -> str:
        return self._entry.text

    def handle(self, intent: Intent) -> None:
        button = intent.button if isinstance(intent, Press) else None
        if self._outcome is None:
            self._edit(intent, button)
        elif button in (Button.CONFIRM, Button.BACK, Button.MENU):
            self._app.pop()

    def _edit(self, intent: Intent, button: Button | None) -> None:
        before = self.text
        is_typing = intent.device.family is Family.KEYBOARD
        if button is Button.ACTIONS and not is_typing:
            self._entry.text = before.strip()
            self._entry.add(" A")
        elif button is not Button.FINISH:
            self._entry.handle(intent)
        if self._entry.is_cancelled:
            self._app.pop()
        elif self._entry.is_confirmed:
            self._app.forget_intents_of(intent.device)
            self._save()
        elif self.text != before and not is_typing:
            self._app.audio.play("cursor")

    def _save(self) -> None:
        self._outcome = _("Saving the level in"), self._file.levels
        self._file.save_level(self._state, self.text.strip() or _("My level"), self._saved)
        self._app.audio.play("confirm")

    def _saved(self, path: Path) -> None:
        self._outcome = _("The level is saved as"), path

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(BEHIND_A_DIALOG)
        words, place = self._outcome or (_("Give the level a title"), None)
        lines = path_lines(place)[-8:] if place else []
        area = around(MIDDLE_X, 500, 1300, 220 + max(80, 40 * len(lines)))
        widgets.panel(viewport, area)
        widgets.heading(viewport, _("Save as a level"), area.top + 62, 48)
        viewport.text(words, MIDDLE_X, area.top + 136, 32, MUTED, align=CENTRE, within=1240)
        for number, line in enumerate(lines):
            viewport.text(line, MIDDLE_X, area.top + 200 + 40 * number, 30, align=CENTRE, within=1240)
        if self._outcome is None:
            field = around(MIDDLE_X, area.top + 220, 1220, 76)
            widgets.chip(viewport, field, None, GOLD)
            shown, ink = (self.text, IVORY) if self.text else (_("My level"), MUTED)
            end = viewport.text(shown, *field.center, 42, ink, align=CENTRE, within=1180)
            viewport.fill(around(end + 6, field.centery, 3, 48), GOLD)
        widgets.draw_button_prompts(viewport, self._app.device, self._button_prompts())

    def _button_prompts(self) -> list[ButtonPrompt]:
        family = self._app.device.family
        if self._outcome is not None:
            return [button_prompt(_("Done"), Button.CONFIRM)]
        spelling = self._entry.button_prompts(family)
        if family is Family.KEYBOARD:
            return [*spelling, button_prompt(_("Back"), Button.BACK)]
        return [*spelling, button_prompt(_("New word"), Button.ACTIONS), button_prompt(_("Back"), Button.MENU)]
