"""The "press each button" set-up of a device."""

from collections.abc import Callable, Mapping

from game.core.buttons import DIRECTIONS, SHORTCUTS, Button
from game.core.i18n import N_, _
from game.shell.app import STEP, App, Scene
from game.shell.draw.colours import BEHIND_A_DIALOG, GOLD, IVORY, MUTED, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.bindings import FIXED_KEYS, MOUSE, PAD_STEERING, Bindings, Family, is_axis
from game.shell.input.device import Device
from game.shell.input.intents import Intent, Press, RawInput
from game.shell.ui import widgets
from game.shell.ui.glyphs import glyph_of
from game.shell.ui.widgets import button_prompt

_TIMEOUT_SECONDS = 8
_SWEEP_SECONDS = 0.6
"""A trigger that reads 0 until it is first moved sweeps both halves of its axis within this time."""
_NAMES = {
    Button.UP: N_("Up"),
    Button.DOWN: N_("Down"),
    Button.LEFT: N_("Left"),
    Button.RIGHT: N_("Right"),
    Button.CONFIRM: N_("Choose"),
    Button.BACK: N_("Back"),
    Button.ACTIONS: N_("Actions"),
    Button.MENU: N_("Menu"),
}


class RemapScreen(Scene):
    """Asks for a control for each button. Nothing changes unless every essential button gets its own."""

    opaque = False

    def __init__(self, app: App, device: Device, names: Mapping[Button, str], keep: Callable[[Bindings], None]) -> None:
        """`names` says what the game uses its own buttons for."""
        self._names = {button: _(name) for button, name in _NAMES.items()} | dict(names)
        self._app = app
        self._device = device
        self._keep = keep
        known_pad = device.is_pad and device.family is not Family.STICK
        self._fixed: Bindings = FIXED_KEYS | MOUSE
        if device.is_pad:
            self._fixed = PAD_STEERING if known_pad else {}
        self._wanted = [button for button in Button if not (known_pad and button in DIRECTIONS)]
        self._chosen: dict[Button, str | None] = {}
        self._left = float(_TIMEOUT_SECONDS)
        self._taken = False
        self._pulled: tuple[Button, str] | None = None
        """The axis that was last chosen for a button, until it has come to rest."""
        self._released_for = 0.0

    @property
    def asking(self) -> Button:
        return self._wanted[len(self._chosen)]

    def handle(self, intent: Intent) -> None:
        by_mouse = intent.device.family is Family.MOUSE
        if isinstance(intent, RawInput) and intent.control == "escape" and self.asking is not Button.BACK:
            self._app.pop()
        elif intent.device is self._device and isinstance(intent, RawInput) and not by_mouse:
            self._take(intent.control)
        elif (
            isinstance(intent, Press)
            and intent.button is Button.BACK
            and (by_mouse or intent.device is not self._device)
        ):
            self._app.pop()

    def close(self) -> None:
        self._app.audio.play("back")

    def update(self) -> None:
        self._left -= STEP
        if self._pulled is not None:
            is_held = any(control.startswith(self._pulled[1]) for control in self._device.down)
            self._released_for = 0 if is_held else self._released_for + STEP
            if self._released_for > _SWEEP_SECONDS:
                self._pulled = None
        if self._left <= 0 and self.asking in SHORTCUTS:
            self._finish()
        elif self._left <= 0 or not self._device.connected:
            self._app.pop()

    def _take(self, control: str) -> None:
        if self._pulled is not None and is_axis(control) and control[:-1] == self._pulled[1]:
            button, axis = self._pulled
            self._chosen[button] = f"{axis}+"
            return
        if is_axis(control) and self._device.family is Family.STICK and self.asking not in DIRECTIONS:
            is_new = not any(chosen and chosen[:-1] == control[:-1] for chosen in self._chosen.values())
            self._pulled = (self.asking, control[:-1]) if is_new else None
            self._released_for = 0
        taken = control in self._chosen.values() or self._fixed.get(control, self.asking) is not self.asking
        self._left = _TIMEOUT_SECONDS
        self._taken = taken and self.asking not in SHORTCUTS
        self._app.audio.play("refuse" if self._taken else "confirm")
        if not self._taken:
            self._chosen[self.asking] = None if taken else control
        if len(self._chosen) == len(self._wanted):
            self._finish()

    def _finish(self) -> None:
        chosen = {control: button for button, control in self._chosen.items() if control is not None}
        self._keep(chosen | {control: button for control, button in self._fixed.items() if control not in MOUSE})
        self._app.pop()
        self._app.notify(
            (
                _("{device} is set up, and so is every pad of its model")
                if self._device.is_pad
                else _("{device} is set up")
            ).format(device=self._device.name)
        )

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(BEHIND_A_DIALOG)
        area = around(MIDDLE_X, 510, 1100, 780)
        widgets.panel(viewport, area)
        widgets.heading(viewport, _("{device}: press each in turn").format(device=self._device.name), area.top + 66, 48)
        for n, button in enumerate(self._wanted):
            x = area.left + 70 + 470 * (n // 6)
            y = area.top + 170 + 70 * (n % 6)
            colour = IVORY if button in self._chosen else MUTED
            if button is self.asking:
                colour = GOLD
                widgets.chip(viewport, around(x + 220, y, 470, 58), None, GOLD)
            viewport.text(self._names[button], x, y, 34, colour, within=310)
            if control := self._chosen.get(button):
                glyph_of(self._device.family, control).draw(viewport, x + 316, y)
        if self._taken:
            viewport.text(_("That one is taken"), MIDDLE_X, area.bottom - 140, 34, WARNING, align=CENTRE)
        elif self.asking in SHORTCUTS:
            words = _("This is a shortcut. To do without it, press a button that is taken.")
            viewport.text(words, MIDDLE_X, area.bottom - 140, 30, align=CENTRE)
        words = (
            _("Wait {seconds} seconds to finish")
            if self.asking in SHORTCUTS
            else _("Wait {seconds} seconds to give up")
        )
        viewport.text(words.format(seconds=int(self._left) + 1), MIDDLE_X, area.bottom - 70, 30, MUTED, align=CENTRE)
        if not self._device.is_pad and self.asking is not Button.BACK:
            widgets.draw_button_prompts(viewport, self._device, [button_prompt(_("Give up"), Button.BACK)])
