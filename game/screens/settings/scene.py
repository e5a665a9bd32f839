"""The settings of the window, the devices and the sound."""

from collections.abc import Sequence

from game.core.buttons import Button
from game.core.files.settings import DEAD_ZONES, REPEAT_RATES
from game.core.i18n import _
from game.core.languages import CHOICES, LANGUAGES
from game.screens.settings.accessibility import AccessibilityScreen
from game.screens.settings.remap import RemapScreen
from game.session.session import Session, SessionDialog
from game.shell.input.bindings import Bindings
from game.shell.input.device import Device
from game.shell.ui.menu import Row, cycled, on_off

_HOLD_SECONDS = 2
_VOLUME_STEP = 10


class SettingsScreen(SessionDialog):
    """The main settings."""

    def title(self) -> str:
        return _("Settings")

    def rows(self) -> Sequence[Row]:
        settings = self.session.settings
        window = self.app.window
        device = self.app.device
        dead_zone = settings.dead_zone
        rate = settings.repeat_rate
        language = self.session.settings_store.language
        return [
            Row(_("Full screen"), value=on_off(window.full_screen), change=lambda _step: self.app.toggle_full_screen()),
            Row(
                _("Dead zone"),
                value=f"{dead_zone}%",
                change=lambda step: self.session.settings_store.change(dead_zone=cycled(DEAD_ZONES, dead_zone, step)),
                about=_("How far a stick must move to count. Raise it if a cursor wanders."),
            ),
            Row(
                _("Repeat rate"),
                value=_("{rate} a second").format(rate=rate),
                change=lambda step: self.session.settings_store.change(repeat_rate=cycled(REPEAT_RATES, rate, step)),
                about=_("How fast a cursor moves while a direction is held."),
            ),
            Row(_("Rumble"), value=on_off(settings.rumble), change=lambda _step: self._toggle_rumble()),
            self._volume_row(_("Music volume"), "music_volume", settings.music_volume),
            self._volume_row(_("Effects volume"), "effects_volume", settings.effects_volume),
            Row(
                _("Language"),
                value=LANGUAGES.get(language) or _("System"),
                change=lambda step: self.session.settings_store.choose_language(cycled(CHOICES, language, step)),
            ),
            Row(
                _("Tips in matches"),
                value=on_off(settings.tips),
                change=lambda _step: self.session.settings_store.change(tips=not settings.tips),
                about=_("A rule is explained the first time that it matters."),
            ),
            Row(_("Text and motion"), lambda: self.app.push(AccessibilityScreen(self.session))),
            Row(
                _("Set up the buttons: {device}").format(device=device.name),
                lambda: open_remap_screen(self.session, device),
                about=_(
                    "For every pad of its model. Holding any pad button for two seconds on the title does this too."
                ),
            ),
            Row(_("Use the usual buttons"), lambda: self._forget(device)),
            Row(_("Done"), self.leave),
        ]

    def _volume_row(self, label: str, name: str, percent: int) -> Row:
        """Left and right stop at the ends, lest silence jump to full volume. Confirm has one way only, so it wraps."""

        def set_to(volume: int) -> None:
            self.session.settings_store.change(**{name: volume})

        def change(step: int) -> None:
            set_to(min(100, max(0, percent + step * _VOLUME_STEP)))

        value = f"{percent}%" if percent else _("Off")
        return Row(label, lambda: change(1) if percent < 100 else set_to(0), value, change)

    def _toggle_rumble(self) -> None:
        self.session.settings_store.change(rumble=not self.session.settings.rumble)
        self.app.device.rumble(0.6, 0.2)

    def _forget(self, device: Device) -> None:
        for model in (device.model, device.plain_model):
            self.session.settings.bindings.pop(model, None)
        self.session.settings_store.save()
        self.app.notify(_("{device} has the usual buttons").format(device=device.name))


def open_remap_screen(session: Session, device: Device) -> None:
    def keep(bindings: Bindings) -> None:
        named = {button.value: [name for name, bound in bindings.items() if bound is button] for button in Button}
        session.settings.bindings[device.model] = {button: names for button, names in named.items() if names}
        session.settings_store.save()

    session.app.push(RemapScreen(session.app, device, session.screens.button_names, keep))


def offer_set_up(session: Session) -> None:
    """Any held button opens the set-up, so it can be reached however wrong a pad's mapping is."""
    for pad in session.app.devices.pads:
        if pad.is_unmapped:
            pad.is_unmapped = False
            words = _("{device} is new. If its buttons are wrong, hold any of them to set it up.")
            session.app.notify(words.format(device=pad.label))
        if pad.take_long_press(_HOLD_SECONDS):
            open_remap_screen(session, pad)
            return
