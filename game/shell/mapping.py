"""The "press each button" set-up of a device."""

from collections.abc import Callable

from game.shell import widgets
from game.shell.app import STEP, App, Scene
from game.shell.bindings import (
    DIRECTIONS,
    FIXED_KEYS,
    MOUSE,
    PAD_STEERING,
    SHORTCUTS,
    Bindings,
    Button,
    Family,
    is_axis,
)
from game.shell.colours import GOLD, IVORY, MUTED, WARNING
from game.shell.device import Device
from game.shell.glyphs import glyph_of
from game.shell.i18n import N_, _
from game.shell.intents import Intent, Press, Touch
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint

_PATIENCE = 8
_SWEEP_SECONDS = 0.6
"""A trigger that reads 0 until it is first moved sweeps both halves of its axis within this time."""
_NAMES = {
    Button.UP: N_("Up"),
    Button.DOWN: N_("Down"),
    Button.LEFT: N_("Left"),
    Button.RIGHT: N_("Right"),
    Button.CONFIRM: N_("Choose"),
    Button.BACK: N_("Back"),
    Button.SWITCH: N_("Switch, turn or accept"),
    Button.ACTIONS: N_("Actions"),
    Button.MENU: N_("Menu"),
    Button.PREVIOUS: N_("Turn left"),
    Button.NEXT: N_("Turn right"),
    Button.FINISH: N_("End turn"),
}


class MappingScene(Scene):
    """Nothing changes unless every essential button gets a control of its own. Doing nothing gives up."""

    opaque = False

    def __init__(self, app: App, device: Device, keep: Callable[[Bindings], None]) -> None:
        self._app, self._device, self._keep = app, device, keep
        known_pad = device.is_pad and device.family is not Family.STICK
        self._fixed: Bindings = PAD_STEERING if known_pad else {} if device.is_pad else FIXED_KEYS | MOUSE
        self._wanted = [button for button in Button if not (known_pad and button in DIRECTIONS)]
        self._chosen: dict[Button, str | None] = {}
        self._left, self._taken = float(_PATIENCE), False
        self._pulled: tuple[Button, str] | None = None
        """The axis that was last chosen for a button, until it has come to rest."""
        self._released_for = 0.0

    @property
    def asking(self) -> Button:
        return self._wanted[len(self._chosen)]

    def handle(self, intent: Intent) -> None:
        by_mouse = intent.device.family is Family.MOUSE
        if isinstance(intent, Touch) and intent.control == "escape" and self.asking is not Button.BACK:
            self._app.pop()
        elif intent.device is self._device and isinstance(intent, Touch) and not by_mouse:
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
            self._pulled, self._released_for = (self.asking, control[:-1]) if is_new else None, 0
        taken = control in self._chosen.values() or self._fixed.get(control, self.asking) is not self.asking
        self._left, self._taken = _PATIENCE, taken and self.asking not in SHORTCUTS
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
        viewport.dim(0.4)
        area = around(960, 510, 1100, 780)
        widgets.panel(viewport, area)
        widgets.heading(viewport, _("{device}: press each in turn").format(device=self._device.name), area.top + 66, 48)
        for n, button in enumerate(self._wanted):
            x, y = area.left + 70 + 470 * (n // 6), area.top + 170 + 70 * (n % 6)
            colour = GOLD if button is self.asking else IVORY if button in self._chosen else MUTED
            if button is self.asking:
                widgets.chip(viewport, around(x + 220, y, 470, 58), None, GOLD)
            viewport.text(_(_NAMES[button]), x, y, 34, colour, within=310)
            if control := self._chosen.get(button):
                glyph_of(self._device.family, control).draw(viewport, x + 316, y)
        if self._taken:
            viewport.text(_("That one is taken"), 960, area.bottom - 140, 34, WARNING, align=CENTRE)
        elif self.asking in SHORTCUTS:
            words = _("This is a shortcut. To do without it, press a button that is taken.")
            viewport.text(words, 960, area.bottom - 140, 30, align=CENTRE)
        words = (
            _("Wait {seconds} seconds to finish")
            if self.asking in SHORTCUTS
            else _("Wait {seconds} seconds to give up")
        )
        viewport.text(words.format(seconds=int(self._left) + 1), 960, area.bottom - 70, 30, MUTED, align=CENTRE)
        if not self._device.is_pad and self.asking is not Button.BACK:
            widgets.hints(viewport, self._device, [hint(_("Give up"), Button.BACK)])
