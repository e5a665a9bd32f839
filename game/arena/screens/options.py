"""The rows that set a match's options, and the screen that has them all."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.arena.files.settings import BOT_LEVELS, PRESETS, UNDO_RULES
from game.arena.play.seating import Player, level_name
from game.arena.rules.state import Mode, seat_count
from game.arena.screens import lineup
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.shell.i18n import N_, _
from game.shell.menu import Row, cycled, on_off

_TIMERS = (0, 20, 30, 45, 60, 90, 120, 180, 300)
_HEALTHS = range(1, 41)
MODE_NAMES = {Mode.DUEL: N_("Duel"), Mode.TEAMS: N_("2 against 2"), Mode.TWO_VS_ONE: N_("2 against 1")}
_PRESETS = {
    "basic": (N_("Basic"), N_("The plain game, best for a first match.")),
    "classic": (N_("By the book"), N_("The rulebook's game with Monoliths, and nothing else.")),
    "party": (N_("Party"), N_("Monoliths, a minute a turn, and the House rule Draw Ahead.")),
    "quick": (N_("Quick"), N_("Ten minutes: less health, 20 seconds a turn, Draw Ahead.")),
}
_LEVELS = {
    "easy": N_("Overlooks things. Good for a first match."),
    "normal": N_("Plans its whole turn."),
    "hard": N_("Thinks of your reply too."),
    "master": N_("Punishes every mistake."),
}
_UNDO = {
    "moves": (N_("Within a turn"), N_("Moves can be taken back, until something new is seen.")),
    "turns": (N_("Whole turns"), N_("Against bots, even a whole turn can be taken back.")),
    "off": (N_("Off"), N_("Every move stands.")),
}
_FORECAST = N_("Shows what a Battle would do. Turn it off as a handicap.")
_SWITCHES = {
    "monoliths": (N_("Monoliths"), N_("Each player hides two tiles under their Banner, to unfold later.")),
    "reinforcements": (N_("Reinforcements"), N_("Hands of six, of which two are played: less luck, more thought.")),
    "draw_ahead": (N_("Draw Ahead"), N_("House rule: all see each player's next tiles, and can plan while waiting.")),
    "hints": (N_("Hints"), N_("The action menu can show a good move, and why it is good.")),
    "sun_forecast": (N_("Forecast, left side"), _FORECAST),
    "moon_forecast": (N_("Forecast, right side"), _FORECAST),
}


def _set(evening: Evening, **changes: Any) -> None:
    evening.options = replace(evening.options, **changes)


def mode_row(evening: Evening) -> Row:
    def change(step: int) -> None:
        roomy = [mode for mode in MODE_NAMES if seat_count(mode) >= len(evening.seating.devices)]
        lineup.resize(evening.seating, seat_count(cycled(roomy, evening.mode, step)), evening.new_bot)

    return Row(
        _("Mode"), value=_(MODE_NAMES[evening.mode]), change=change, about=_("Bots fill the seats that nobody takes.")
    )


def preset_row(evening: Evening) -> Row:
    key = next((key for key, options in PRESETS.items() if options == evening.options), "")
    name, about = _PRESETS.get(key, (N_("Your own"), N_("The options as you last set them.")))

    def change(step: int) -> None:
        evening.options = PRESETS[cycled(list(PRESETS), key, step)]

    return Row(_("Rules"), value=_(name), change=change, about=_(about))


def switch_row(evening: Evening, key: str) -> Row:
    (label, about), value = _SWITCHES[key], getattr(evening.options, key)
    return Row(_(label), value=on_off(value), change=lambda _step: _set(evening, **{key: not value}), about=_(about))


def level_row(evening: Evening, player: Player, level: str) -> Row:
    def change(step: int) -> None:
        player.bot = evening.settings.bot = cycled(BOT_LEVELS, level, step)

    return Row(_("Level"), value=level_name(level), change=change, about=_(_LEVELS[level]) if level in _LEVELS else "")


def screen_row(evening: Evening) -> Row:
    def change(_step: int) -> None:
        evening.split = not evening.split

    about = _("Split gives each team a board of its own to plan on.")
    return Row(_("Screen"), value=_("Split") if evening.split else _("One board"), change=change, about=about)


class MoreOptions(Dialogue):
    def title(self) -> str:
        return _("Match options")

    def rows(self) -> Sequence[Row]:
        evening, timer = self.evening, self.evening.options.timer
        return [
            preset_row(evening),
            *(switch_row(evening, key) for key in ("monoliths", "reinforcements", "draw_ahead")),
            Row(
                _("Turn timer"),
                value=f"{timer // 60}:{timer % 60:02}" if timer else _("Off"),
                change=lambda step: _set(evening, timer=cycled(_TIMERS, timer, step)),
                about=_("When time is up, the turn ends with the board as it is."),
            ),
            self._health_row(_("Health, left side"), "sun_health"),
            self._health_row(_("Health, right side"), "moon_health"),
            screen_row(evening),
            switch_row(evening, "sun_forecast"),
            switch_row(evening, "moon_forecast"),
            switch_row(evening, "hints"),
            self._undo_row(),
            Row(_("Done"), self.leave),
        ]

    def _undo_row(self) -> Row:
        rule = self.evening.options.undo
        name, about = _UNDO[rule]
        return Row(
            _("Undo"), None, _(name), lambda step: _set(self.evening, undo=cycled(UNDO_RULES, rule, step)), _(about)
        )

    def _health_row(self, label: str, key: str) -> Row:
        health = getattr(self.evening.options, key)
        return Row(
            label,
            value=str(health),
            change=lambda step: _set(self.evening, **{key: cycled(_HEALTHS, health, step)}),
            about=_("Less health for the stronger side evens a match out."),
        )
