"""The settings of the window, the devices and the sound."""

from collections.abc import Sequence

from game.arena.files.settings import DEAD_ZONES, REPEAT_RATES
from game.arena.screens.comfort import ComfortSettings
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.shell.bindings import Bindings, Button
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.languages import CHOICES, LANGUAGES
from game.shell.mapping import MappingScene
from game.shell.menu import Row, cycled, on_off

_HOLD_SECONDS = 2
_VOLUME_STEP = 10


class Controls(Dialogue):
    def title(self) -> str:
        return _("Settings")

    def rows(self) -> Sequence[Row]:
        settings, window, device = self.evening.settings, self.app.window, self.app.device
        dead_zone, rate = settings.dead_zone, settings.repeat_rate
        language = self.evening.language
        return [
            Row(_("Full screen"), value=on_off(window.full_screen), change=lambda _step: self.app.toggle_full_screen()),
            Row(
                _("Dead zone"),
                value=f"{dead_zone}%",
                change=lambda step: self.evening.set("dead_zone", cycled(DEAD_ZONES, dead_zone, step)),
                about=_("How far a stick must move to count. Raise it if a cursor wanders."),
            ),
            Row(
                _("Repeat rate"),
                value=_("{rate} a second").format(rate=rate),
                change=lambda step: self.evening.set("repeat_rate", cycled(REPEAT_RATES, rate, step)),
                about=_("How fast a cursor moves while a direction is held."),
            ),
            Row(_("Rumble"), value=on_off(settings.rumble), change=lambda _step: self._toggle_rumble()),
            self._volume_row(_("Music volume"), "music_volume", settings.music_volume),
            self._volume_row(_("Effects volume"), "effects_volume", settings.effects_volume),
            Row(
                _("Language"),
                value=LANGUAGES.get(language) or _("System"),
                change=lambda step: self.evening.choose_language(cycled(CHOICES, language, step)),
            ),
            Row(
                _("Tips in matches"),
                value=on_off(settings.tips),
                change=lambda _step: self.evening.set("tips", not settings.tips),
                about=_("A rule is explained the first time that it matters."),
            ),
            Row(_("Text and motion"), lambda: self.app.push(ComfortSettings(self.evening))),
            Row(
                _("Set up the buttons: {device}").format(device=device.name),
                lambda: set_up(self.evening, device),
                about=_(
                    "For every pad of its model. Holding any pad button for two seconds on the title does this too."
                ),
            ),
            Row(_("Use the usual buttons"), lambda: self._forget(device)),
            Row(_("Done"), self.leave),
        ]

    def _volume_row(self, label: str, name: str, percent: int) -> Row:
        """Left and right stop at the ends, lest silence jump to full volume. Confirm has one way only, so it wraps."""

        def change(step: int) -> None:
            self.evening.set(name, min(100, max(0, percent + step * _VOLUME_STEP)))

        value = f"{percent}%" if percent else _("Off")
        return Row(label, lambda: change(1) if percent < 100 else self.evening.set(name, 0), value, change)

    def _toggle_rumble(self) -> None:
        self.evening.set("rumble", not self.evening.settings.rumble)
        self.app.device.rumble(0.6, 0.2)

    def _forget(self, device: Device) -> None:
        for model in (device.model, device.plain_model):
            self.evening.settings.bindings.pop(model, None)
        self.evening.keep_settings()
        self.app.notify(_("{device} has the usual buttons").format(device=device.name))


def set_up(evening: Evening, device: Device) -> None:
    def keep(bindings: Bindings) -> None:
        named = {button.value: [name for name, bound in bindings.items() if bound is button] for button in Button}
        evening.settings.bindings[device.model] = {button: names for button, names in named.items() if names}
        evening.keep_settings()

    evening.app.push(MappingScene(evening.app, device, keep))


def offer_set_up(evening: Evening) -> None:
    """Any held button opens the set-up, so it can be reached however wrong a pad's mapping is."""
    for pad in evening.app.devices.pads:
        if pad.is_stranger:
            pad.is_stranger = False
            words = _("{device} is new. If its buttons are wrong, hold any of them to set it up.")
            evening.app.notify(words.format(device=pad.label))
        if pad.take_long_press(_HOLD_SECONDS):
            set_up(evening, pad)
            return
