"""The operator's kiosk.toml."""

import json
import re
import textwrap
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from game.core.difficulty import DIFFICULTIES
from game.core.files.table_options import LONGEST_TIMER, SHORTEST_TIMER
from game.core.languages import CHOICES
from game.core.paths import data_folder
from game.core.toml.table import FORMAT, Table, open_table

USUAL_MODES = ("learn", "match", "puzzles")
MODES = (*USUAL_MODES, "the-monolith")
"""Another game's mode is named by that game's id."""
SHORTEST_PIN = 4
LONGEST_PIN = 8
INITIALS = 3
LONGEST_EVENT = 40

_BLOCKED = "ASS CUL CUM FAG FCK FDP FUC FUK HIV JEW KKK NAZ NGR NIG NSU NTM SEX SS? TIT WTF"
_COMMENTS = {
    "pin": f"Opens the operator's menu: {SHORTEST_PIN} to {LONGEST_PIN} digits in quotes. If empty, the kiosk asks.",
    "event": "The event's name, shown above the game's.",
    "language": "What each visitor starts with: en, de, fr or system.",
    "modes": 'What visitors are offered, in this order. Add "the-monolith" for a short game of The Monolith.',
    "bot": "The level that a quick match offers first: easy, normal, hard or master.",
    "idle_seconds": "With nobody at the controls for so long, a countdown starts.",
    "countdown_seconds": "After it, everything resets.",
    "turn_seconds": "For a turn of a quick match.",
    "puzzle_seconds": "For a run of puzzles.",
    "volume": "Percent, while someone plays. The operator's menu changes it too.",
    "attract_volume": "Percent of that, while nobody does.",
    "blocked": "Initials that the high scores refuse, and no longer show. A ? stands for any letter.",
}


@dataclass(frozen=True)
class KioskConfig:
    """The operator's options, as kiosk.toml has them."""

    pin: str = ""
    event: str = ""
    language: str = "system"
    modes: tuple[str, ...] = USUAL_MODES
    bot: str = DIFFICULTIES[0]
    idle_seconds: int = 45
    countdown_seconds: int = 10
    turn_seconds: int = 40
    puzzle_seconds: int = 180
    volume: int = 80
    attract_volume: int = 15
    blocked: tuple[str, ...] = tuple(_BLOCKED.split())

    def blocks(self, initials: str) -> bool:
        return any(re.fullmatch(pattern.replace("?", "."), initials) for pattern in self.blocked)


KIOSK_KEYS = tuple(part.name for part in fields(KioskConfig))


def kiosk_path() -> Path:
    return data_folder() / "kiosk.toml"


def read_kiosk(path: Path | None = None) -> KioskConfig:
    """Read a kiosk's file. Without a path it is the user's own, which need not be there yet."""
    usual = KioskConfig()
    if path is None and not kiosk_path().exists():
        return usual
    with open_table(path or kiosk_path()) as table:
        table.allow("format", *KIOSK_KEYS)
        return KioskConfig(
            pin=_read_pin(table),
            event=table.text("event", "", longest=LONGEST_EVENT),
            language=table.choice("language", "language", {code: code for code in CHOICES}, usual.language),
            modes=_read_modes(table) if "modes" in table else usual.modes,
            bot=table.choice("bot", "bot", {level: level for level in DIFFICULTIES}, usual.bot),
            idle_seconds=table.number("idle_seconds", low=10, high=3600, default=usual.idle_seconds),
            countdown_seconds=table.number("countdown_seconds", low=3, high=60, default=usual.countdown_seconds),
            turn_seconds=table.number(
                "turn_seconds", low=SHORTEST_TIMER, high=LONGEST_TIMER, default=usual.turn_seconds
            ),
            puzzle_seconds=table.number("puzzle_seconds", low=30, high=1800, default=usual.puzzle_seconds),
            volume=table.number("volume", high=100, default=usual.volume),
            attract_volume=table.number("attract_volume", high=100, default=usual.attract_volume),
            blocked=_read_blocked(table.entries("blocked")) if "blocked" in table else usual.blocked,
        )


def _read_pin(table: Table) -> str:
    pin = table.text("pin", "")
    if pin and not re.fullmatch(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", pin):
        table.error("pin", f"must be {SHORTEST_PIN} to {LONGEST_PIN} digits")
    return pin


def _read_modes(table: Table) -> tuple[str, ...]:
    modes = tuple(dict.fromkeys(table.choices("modes", "mode", {mode: mode for mode in MODES})))
    if not modes:
        table.error("modes", f"must have at least one of: {', '.join(MODES)}")
    return modes


def _read_blocked(entries: Table) -> tuple[str, ...]:
    patterns = {name: entries.text(name).upper() for name in entries.names}
    for name, pattern in patterns.items():
        if not re.fullmatch(f"[A-Z?]{{{INITIALS}}}", pattern):
            entries.error(name, f"must be {INITIALS} letters from A to Z, or ? for any, not {pattern[:40]!r}")
    return tuple(patterns.values())


def kiosk_text(config: KioskConfig) -> str:
    """A whole file, with a comment on each key."""
    parts = [f"# For `monolith-arena --kiosk`, which reads it as it starts.\nformat = {FORMAT}"]
    for key, value in asdict(config).items():
        line = textwrap.fill(f"{key} = {json.dumps(value, ensure_ascii=False)}", 100, subsequent_indent="           ")
        parts.append(f"# {_COMMENTS[key]}\n{line}")
    return "\n\n".join(parts) + "\n"
