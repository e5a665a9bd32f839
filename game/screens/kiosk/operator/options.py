"""The rows with which the operator changes kiosk.toml."""

import string
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.core.difficulty import DIFFICULTIES, difficulty_name
from game.core.i18n import N_, _
from game.core.kiosk.config import INITIALS, LONGEST_LINK, LONGEST_NAME, SHORTEST_VISIT, KioskConfig, as_colour, as_link
from game.core.kiosk.modes import MODES, mode_name
from game.core.languages import CHOICES, LANGUAGES
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.dialog import KioskMenu
from game.screens.kiosk.operator.pin import ask_for_new_pin
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys
from game.shell.scenes.text_keyboard import TextKeyboard
from game.shell.ui.menu import Row, cycled

_SECONDS = N_("{count} s")
_PERCENT = N_("{number}%")
_NUMBERS = {
    "visit_minutes": (N_("A visit"), N_("{count} min"), (0, *range(SHORTEST_VISIT, 11), 12, 15, 20, 30, 45, 60)),
    "turn_seconds": (N_("A turn"), _SECONDS, (20, 25, 30, 40, 50, 60, 90, 120, 180, 300)),
    "puzzle_seconds": (N_("A puzzle run"), _SECONDS, (30, 60, 90, 120, 150, 180, 240, 300, 600, 900, 1800)),
    "idle_seconds": (N_("Idle, until the countdown"), _SECONDS, (10, 20, 30, 45, 60, 90, 120, 300, 600, 3600)),
    "countdown_seconds": (N_("The countdown"), _SECONDS, (3, 5, 10, 15, 20, 30, 60)),
    "volume": (N_("Volume"), _PERCENT, range(0, 101, 10)),
    "attract_volume": (N_("Volume while idle"), _PERCENT, range(0, 101, 5)),
}
"""By key: its label, its unit, and the values that left and right step through."""
_ABOUT = {
    "visit_minutes": N_("Then a last Battle decides, and the next visitors are called."),
    "turn_seconds": N_("In a quick match and in The Monolith. Brawl has its own clock."),
    "idle_seconds": N_("With nobody at the controls for so long, a countdown starts."),
    "countdown_seconds": N_("After it, the kiosk is free for the next visitors."),
}
_COLOURS = (
    "#701820", "#d02030", "#f47c2a", "#e9bd62", "#2c7a30", "#0f8c8c", "#1a58b4", "#10244c", "#6a2c9c", "#e060a0",
    "#000000", "#ffffff",
)  # fmt: skip
_PATTERN_KEYS = Keys(f"{string.ascii_uppercase}?{DELETE}{DONE}", 6, INITIALS, INITIALS, secret=False)


class Options:
    """Makes the rows. Each change is written at once."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self._blocked_shown = 0

    def offer_rows(self) -> list[Row]:
        config = self._kiosk.config
        language = LANGUAGES.get(config.language, _("System"))
        return [
            *map(self._mode_row, MODES),
            Row(_("First bot level"), None, difficulty_name(config.bot), partial(self._cycle, "bot", DIFFICULTIES)),
            Row(_("First language"), None, language, partial(self._cycle, "language", CHOICES)),
            self.number_row("attract_volume"),
        ]

    def time_rows(self) -> list[Row]:
        return [self.number_row(key) for key in _NUMBERS if not key.endswith("volume")]

    def branding_rows(self) -> list[Row]:
        link_advice = _("Write a web address, like example.org/shop.")
        return [
            self._text_row(_("Your name"), "operator", LONGEST_NAME),
            self._text_row(_("The event"), "event", LONGEST_NAME),
            self._text_row(_("Link for the QR code"), "link", LONGEST_LINK, as_link, link_advice),
            self._colour_row(_("Main colour"), "main_colour"),
            self._colour_row(_("Accent colour"), "accent_colour"),
        ]

    def score_and_pin_rows(self) -> list[Row]:
        rows = [Row(_("Clear the scores"), self._ask_to_clear), Row(_("Block initials"), self._ask_for_initials)]
        if blocked := self._kiosk.config.blocked:
            shown = blocked[self._blocked_shown % len(blocked)]
            unblock = partial(self._kiosk.change_config, blocked=tuple(one for one in blocked if one != shown))
            rows.append(Row(_("Allow again"), unblock, shown, self._step_through_blocked))
        return [*rows, Row(_("Change the PIN"), partial(ask_for_new_pin, self._kiosk, self._app.pop))]

    def number_row(self, key: str) -> Row:
        label, unit, steps = _NUMBERS[key]
        value: int = getattr(self._kiosk.config, key)

        def change(step: int) -> None:
            further = [one for one in steps if step * one > step * value]
            self._set(key, min(further, key=lambda one: abs(one - value), default=value))

        is_unlimited = key == "visit_minutes" and not value
        return Row(
            _(label),
            None,
            _("No limit") if is_unlimited else _(unit).format(count=value, number=value),
            change,
            _(_ABOUT[key]) if key in _ABOUT else "",
        )

    def _set(self, key: str, value: object) -> None:
        self._kiosk.change_config(**{key: value})

    def _cycle(self, key: str, values: Sequence[str], step: int) -> None:
        self._set(key, cycled(values, getattr(self._kiosk.config, key), step))

    def _mode_row(self, mode: str) -> Row:
        """Its value is its place in the visitors' menu. The only mode cannot be turned off."""
        modes = self._kiosk.config.modes
        others = tuple(one for one in modes if one != mode)
        orders = [(*others[:place], mode, *others[place:]) for place in range(len(others) + 1)]
        if others:
            orders.append(others)
        place = _("Choice {number}").format(number=modes.index(mode) + 1) if mode in modes else _("Off")
        return Row(mode_name(mode), None, place, lambda step: self._set("modes", cycled(orders, modes, step)))

    def _text_row(
        self, label: str, key: str, longest: int, convert: Callable[[str], str | None] = str, advice: str = ""
    ) -> Row:
        def submit(text: str) -> str | None:
            value = convert(text) if text else getattr(KioskConfig(), key)
            if value is None:
                return advice
            self._set(key, value)
            self._app.pop()
            return None

        text: str = getattr(self._kiosk.config, key)
        return Row(label, lambda: self._app.push(TextKeyboard(self._app, label, text, longest, submit)), about=text)

    def _colour_row(self, label: str, key: str) -> Row:
        row = self._text_row(label, key, len(_COLOURS[0]), as_colour, _("Write six hex digits, like #701820."))
        return replace(row, value=row.about, about="", change=partial(self._cycle, key, _COLOURS))

    def _step_through_blocked(self, step: int) -> None:
        self._blocked_shown += step

    def _ask_for_initials(self) -> None:
        def block(pattern: str) -> None:
            self._set("blocked", tuple(dict.fromkeys((*self._kiosk.config.blocked, pattern))))
            self._app.pop()

        about = _("A ? stands for any letter.")
        self._app.push(Keypad(self._app, _PATTERN_KEYS, _("Block initials"), block, lambda: about))

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._kiosk.records.clear_scores()
            self._app.pop()
            self._app.notify(_("The scores are cleared."))

        rows = [Row(_("No, keep them"), self._app.pop), Row(_("Yes, clear them"), clear)]
        self._app.push(KioskMenu(self._kiosk.session, lambda: _("Clear all scores?"), lambda: rows))
