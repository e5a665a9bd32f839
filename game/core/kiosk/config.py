"""The operator's kiosk.toml."""

import re
import textwrap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from urllib.parse import quote, unquote

import tomlkit

from game.core.difficulty import DIFFICULTIES
from game.core.files.table_options import LONGEST_TIMER, SHORTEST_TIMER
from game.core.kiosk.modes import MODES, USUAL_MODES
from game.core.languages import CHOICES
from game.core.paths import data_folder
from game.core.toml.table import FORMAT, Table, open_table
from game.core.words import printable

SHORTEST_PIN = 4
LONGEST_PIN = 8
INITIALS = 3
LONGEST_NAME = 40
LONGEST_LINK = 200
"""A longer one needs a QR code that is too fine for a small screen."""
SHORTEST_VISIT = 3
_LIMITS = {
    "visit_minutes": (0, 60),
    "idle_seconds": (10, 3600),
    "countdown_seconds": (3, 60),
    "turn_seconds": (SHORTEST_TIMER, LONGEST_TIMER),
    "puzzle_seconds": (30, 1800),
    "volume": (0, 100),
    "attract_volume": (0, 100),
}
"""The least and the most of each number."""

_BLOCKED = "ASS CUL CUM FAG FCK FDP FUC FUK HIV JEW KKK NAZ NGR NIG NSU NTM SEX SS? TIT WTF"
_LINK = re.compile(r"(?P<scheme>https?://)?(?P<host>[\w-]+(\.[\w-]+)+)(?P<rest>(:\d+)?([/?#]\S*)?)", re.IGNORECASE)
_COMMENTS = {
    "pin": f"Opens the operator's menu: {SHORTEST_PIN} to {LONGEST_PIN} digits in quotes. If empty, the kiosk asks.",
    "event": "The event's name, shown above the game's.",
    "operator": "Your name, on the attract screen and the closing card.",
    "logo": "A PNG, JPEG, WebP, GIF or BMP file: its name if it lies beside this file, or its whole path in 'quotes'.",
    "link": "The closing card shows it as a QR code.",
    "main_colour": "Behind your name and logo.",
    "accent_colour": "Round them.",
    "language": "What each visitor starts with: en, de, fr or system.",
    "modes": 'What visitors are offered, in this order. Add "the-monolith" for a short game of The Monolith.',
    "bot": "The level that is offered first: easy, normal, hard or master.",
    "visit_minutes": f"A visit ends after about so long, with a last Battle. At least {SHORTEST_VISIT}; 0 is no limit.",
    "idle_seconds": "With nobody at the controls for so long, a countdown starts.",
    "countdown_seconds": "After it, everything resets.",
    "turn_seconds": "For a turn of a quick match.",
    "puzzle_seconds": "For a run of puzzles.",
    "volume": "Percent, while someone plays.",
    "attract_volume": "Percent of that, while nobody does.",
    "blocked": "Initials that the high scores refuse, and no longer show. A ? stands for any letter.",
}


@dataclass(frozen=True)
class KioskConfig:
    """The operator's options, as kiosk.toml has them."""

    pin: str = ""
    event: str = ""
    operator: str = ""
    logo: str = ""
    link: str = ""
    main_colour: str = "#701820"
    accent_colour: str = "#e9bd62"
    language: str = "system"
    modes: tuple[str, ...] = USUAL_MODES
    bot: str = DIFFICULTIES[0]
    visit_minutes: int = 0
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


def as_link(typed: str) -> str | None:
    """Give a web address in full and in ASCII, as every phone reads it. None if the text is no such address."""
    found = _LINK.fullmatch(typed)
    if found is None:
        return None
    try:
        host = found["host"].encode("idna").decode()
    except UnicodeError:
        return None
    link = (found["scheme"] or "https://") + host + quote(found["rest"], safe=":/?#[]@!$&'()*+,;=%")
    return link if len(link) <= LONGEST_LINK else None


def link_in_words(link: str) -> str:
    """Give a link as people write it."""
    host, slash, path = link.partition("://")[2].removeprefix("www.").removesuffix("/").partition("/")
    with suppress(UnicodeError):
        host = host.encode().decode("idna")
    return host + slash + printable(unquote(path))


def as_colour(typed: str) -> str | None:
    """Give a colour as `#rrggbb`. None if the text is not three or six hex digits."""
    found = re.fullmatch("#?((?:[0-9a-f]{3}){1,2})", typed.lower())
    if found is None:
        return None
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def read_kiosk(path: Path | None = None) -> KioskConfig:
    """Read a kiosk's file. Without a path it is the user's own, which need not be there yet."""
    usual = KioskConfig()
    if path is None and not kiosk_path().exists():
        return usual
    with open_table(path or kiosk_path()) as table:
        table.allow("format", *KIOSK_KEYS)

        def number(key: str) -> int:
            return table.number(key, low=_LIMITS[key][0], high=_LIMITS[key][1], default=getattr(usual, key))

        def shaped(key: str, convert: Callable[[str], str | None], wanted: str) -> str:
            default: str = getattr(usual, key)
            typed = table.text(key, "")
            if typed and convert(typed) is None:
                table.error(key, f"must be {wanted}, not {typed[:40]!r}")
            return convert(typed) or default

        if 0 < (visit_minutes := number("visit_minutes")) < SHORTEST_VISIT:
            table.error("visit_minutes", f"must be 0 for no limit, or at least {SHORTEST_VISIT}")
        return KioskConfig(
            pin=_read_pin(table),
            event=table.text("event", "", longest=LONGEST_NAME),
            operator=table.text("operator", "", longest=LONGEST_NAME),
            logo=table.text("logo", ""),
            link=shaped("link", as_link, f'a web address like "example.org/shop" of up to {LONGEST_LINK} characters'),
            main_colour=shaped("main_colour", as_colour, 'a colour like "#701820"'),
            accent_colour=shaped("accent_colour", as_colour, 'a colour like "#e9bd62"'),
            language=table.choice("language", "language", {code: code for code in CHOICES}, usual.language),
            modes=_read_modes(table) if "modes" in table else usual.modes,
            bot=table.choice("bot", "bot", {level: level for level in DIFFICULTIES}, usual.bot),
            visit_minutes=visit_minutes,
            idle_seconds=number("idle_seconds"),
            countdown_seconds=number("countdown_seconds"),
            turn_seconds=number("turn_seconds"),
            puzzle_seconds=number("puzzle_seconds"),
            volume=number("volume"),
            attract_volume=number("attract_volume"),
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
        line = f"{key} = {tomlkit.item(value).as_string()}"
        if isinstance(value, tuple):
            line = textwrap.fill(line, 100, subsequent_indent="           ", break_on_hyphens=False)
        parts.append(f"# {_COMMENTS[key]}\n{line}")
    return "\n\n".join(parts) + "\n"
