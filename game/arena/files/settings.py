"""The settings file: how devices feel and are mapped, and the options of the last matches."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import tomli_w

from game.arena.files.faults import is_plain
from game.arena.files.positions import MOST_HEALTH
from game.arena.files.reading import FORMAT, Table, read_table, word
from game.arena.rules.state import FULL_HEALTH

SHORTEST_TIMER, LONGEST_TIMER = 20, 300
DEAD_ZONES = range(20, 90, 10)
REPEAT_RATES = range(2, 17, 2)
ANIMATION_SPEEDS = (50, 75, 100, 150, 200)
LONGEST_NAME = 10
UNDO_RULES = ("moves", "turns", "off")
BOT_LEVELS = ("easy", "normal", "hard", "master")


@dataclass(frozen=True)
class MatchOptions:
    monoliths: bool = False
    reinforcements: bool = False
    draw_ahead: bool = False
    sun_health: int = FULL_HEALTH
    moon_health: int = FULL_HEALTH
    timer: int = 0
    """Seconds; 0 is off."""
    sun_forecast: bool = True
    moon_forecast: bool = True
    hints: bool = True
    undo: str = UNDO_RULES[0]


PRESETS = {
    "basic": MatchOptions(),
    "classic": MatchOptions(monoliths=True),
    "party": MatchOptions(monoliths=True, draw_ahead=True, timer=60),
    "quick": MatchOptions(draw_ahead=True, sun_health=16, moon_health=16, timer=20),
}


@dataclass
class Settings:
    dead_zone: int = 50
    """Percent of a stick's travel."""
    repeat_rate: int = 8
    """Steps a second."""
    rumble: bool = True
    split_duels: bool = False
    split_teams: bool = True
    names: list[str] = field(default_factory=list)
    """Those that players have spelled."""
    duel: MatchOptions = PRESETS["basic"]
    teams: MatchOptions = PRESETS["classic"]
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By model of device and by button: its controls."""
    music_volume: int = 60
    """Percent."""
    effects_volume: int = 80
    large_text: bool = False
    reduced_motion: bool = False
    animation_speed: int = 100
    """Percent."""
    language: str = "system"
    bot: str = BOT_LEVELS[0]
    """The level that was last chosen, which each new bot gets."""
    tips: bool = True
    full_screen: bool = True
    factions: list[str] = field(default_factory=list)
    """The ids of those last chosen, by seat. An empty one is drawn at random."""
    bluetooth_rumble: bool = False
    """For PlayStation pads. It switches them to a mode that other programs may not read, until they reconnect."""


def read_settings(
    path: Path, buttons: Collection[str], essentials: Collection[str], languages: Collection[str]
) -> Settings:
    """A mapping that lacks an essential button is refused, so that none can lock a player out."""
    table, usual = read_table(path), Settings()
    table.allow("format", *(part.name for part in fields(Settings)))
    return Settings(
        table.number("dead_zone", low=DEAD_ZONES[0], high=DEAD_ZONES[-1], default=usual.dead_zone),
        table.number("repeat_rate", low=REPEAT_RATES[0], high=REPEAT_RATES[-1], default=usual.repeat_rate),
        table.flag("rumble", usual.rumble),
        table.flag("split_duels", usual.split_duels),
        table.flag("split_teams", usual.split_teams),
        [name for text in table.texts("names") if (name := printable(text)[:LONGEST_NAME].strip())],
        _read_options(table.table("duel"), usual.duel) if "duel" in table else usual.duel,
        _read_options(table.table("teams"), usual.teams) if "teams" in table else usual.teams,
        {entry.text("model"): _read_mapping(entry, buttons, essentials) for entry in table.tables("bindings")},
        table.number("music_volume", high=100, default=usual.music_volume),
        table.number("effects_volume", high=100, default=usual.effects_volume),
        table.flag("large_text", usual.large_text),
        table.flag("reduced_motion", usual.reduced_motion),
        table.number("animation_speed", low=50, high=200, default=usual.animation_speed),
        table.choice("language", "language", {code: code for code in languages}, usual.language),
        table.choice("bot", "bot", {level: level for level in BOT_LEVELS}, usual.bot),
        table.flag("tips", usual.tips),
        table.flag("full_screen", usual.full_screen),
        [word(name) for name in table.texts("factions")],
        table.flag("bluetooth_rumble", usual.bluetooth_rumble),
    )


def printable(text: str) -> str:
    return "".join(letter for letter in text if is_plain(letter))


def read_timer(table: Table, usual: int) -> int:
    timer = table.number("timer", high=LONGEST_TIMER, default=usual)
    if 0 < timer < SHORTEST_TIMER:
        table.refuse("timer", f"must be 0 for none, or at least {SHORTEST_TIMER} seconds")
    return timer


def _read_options(table: Table, usual: MatchOptions) -> MatchOptions:
    table.allow(*(part.name for part in fields(MatchOptions)))
    return MatchOptions(
        table.flag("monoliths", usual.monoliths),
        table.flag("reinforcements", usual.reinforcements),
        table.flag("draw_ahead", usual.draw_ahead),
        table.number("sun_health", low=1, high=MOST_HEALTH, default=usual.sun_health),
        table.number("moon_health", low=1, high=MOST_HEALTH, default=usual.moon_health),
        read_timer(table, usual.timer),
        table.flag("sun_forecast", usual.sun_forecast),
        table.flag("moon_forecast", usual.moon_forecast),
        table.flag("hints", usual.hints),
        table.choice("undo", "rule for undo", {rule: rule for rule in UNDO_RULES}, usual.undo),
    )


def _read_mapping(table: Table, buttons: Collection[str], essentials: Collection[str]) -> dict[str, list[str]]:
    table.allow("model", *buttons)
    mapping = {button: [control.casefold() for control in table.texts(button)] for button in buttons if button in table}
    controls = Counter(control for named in mapping.values() for control in named)
    for button in buttons:
        if button in essentials and not mapping.get(button) and table.sound(button):
            table.refuse(None, f"'{button}' has no control, and the menus need it")
        for control in dict.fromkeys(mapping.get(button, [])):
            if controls[control] > 1:
                table.refuse(button, f"{control!r} is given more than once")
    return mapping


def merged(stored: Settings, before: Settings, after: Settings) -> Settings:
    """The stored settings with the changes from `before` to `after`, so that what others have changed stays."""
    changes = {name: value for name, value in vars(after).items() if value != getattr(before, name)}
    if "names" in changes:
        theirs = [name for name in stored.names if name not in before.names]
        changes["names"] = list(dict.fromkeys([*after.names, *theirs]))
    if "bindings" in changes:
        forgotten = before.bindings.keys() - after.bindings.keys()
        kept = {model: mapping for model, mapping in stored.bindings.items() if model not in forgotten}
        new = {model: mapping for model, mapping in after.bindings.items() if before.bindings.get(model) != mapping}
        changes["bindings"] = kept | new
    return replace(stored, **changes)


def settings_values(settings: Settings) -> dict[str, Any]:
    bindings = [{"model": model} | mapping for model, mapping in settings.bindings.items()]
    return asdict(settings) | {"bindings": bindings}


def settings_text(settings: Settings) -> str:
    return tomli_w.dumps({"format": FORMAT} | settings_values(settings))
