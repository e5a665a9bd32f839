"""The format of settings.toml. The keys that all games share are here, and each game adds a section of its own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, Self, TypeAlias, TypeVar

import tomli_w

from game.core.buttons import ESSENTIALS, Button
from game.core.difficulty import DIFFICULTIES
from game.core.languages import CHOICES, SYSTEM
from game.core.toml.table import FORMAT, Table, open_table
from game.core.words import printable

DEAD_ZONES = range(20, 90, 10)
REPEAT_RATES = range(2, 17, 2)
ANIMATION_SPEEDS = (50, 75, 100, 150, 200)
LONGEST_NAME = 10
_REMEMBERED_NAMES = 16


class SettingsSection(Protocol):
    """One game's settings. Made without arguments, it holds the defaults."""

    @classmethod
    def read(cls, table: Table) -> Self:
        """Read the section's keys from the root table of the file."""

    def values(self) -> dict[str, Any]:
        """Give every key of the section, as it is written."""


T = TypeVar("T", bound=SettingsSection)
SectionTypes: TypeAlias = Sequence[type[SettingsSection]]


@dataclass
class Settings:
    """What the user has chosen, which lasts from one run to the next."""

    dead_zone: int = 50
    """Percent of a stick's travel."""
    repeat_rate: int = 8
    """Steps a second."""
    rumble: bool = True
    names: list[str] = field(default_factory=list)
    """Those that players have entered."""
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By model of device and by button: its controls."""
    music_volume: int = 60
    """Percent."""
    effects_volume: int = 80
    """Percent."""
    large_text: bool = False
    reduced_motion: bool = False
    animation_speed: int = 100
    """Percent."""
    language: str = SYSTEM
    bot: str = DIFFICULTIES[0]
    """The difficulty that was last chosen, which each new bot gets."""
    tips: bool = True
    full_screen: bool = True
    bluetooth_rumble: bool = False
    """For PlayStation pads. It switches them to a mode that other programs may not read, until they reconnect."""
    sections: list[SettingsSection] = field(default_factory=list)

    def remember_name(self, name: str) -> None:
        self.names[:] = list(dict.fromkeys(filter(None, [name, *self.names])))[:_REMEMBERED_NAMES]

    def section(self, kind: type[T]) -> T:
        """Find one game's settings."""
        return next(section for section in self.sections if isinstance(section, kind))

    def values(self) -> dict[str, Any]:
        """Give every key of the file, as it is written."""
        values = {name: value for name, value in vars(self).items() if name != "sections"}
        values["bindings"] = _write_bindings(self.bindings)
        for section in self.sections:
            values |= section.values()
        return values


def default_settings(sections: SectionTypes) -> Settings:
    return Settings(sections=[kind() for kind in sections])


def read_settings(path: Path, sections: SectionTypes) -> Settings:
    usual = default_settings(sections)
    with open_table(path) as table:
        table.allow("format", *usual.values())
        return Settings(
            dead_zone=table.number("dead_zone", low=DEAD_ZONES[0], high=DEAD_ZONES[-1], default=usual.dead_zone),
            repeat_rate=table.number(
                "repeat_rate", low=REPEAT_RATES[0], high=REPEAT_RATES[-1], default=usual.repeat_rate
            ),
            rumble=table.flag("rumble", usual.rumble),
            names=[name for text in table.texts("names") if (name := printable(text)[:LONGEST_NAME].strip())],
            bindings={entry.text("model"): _read_mapping(entry) for entry in table.tables("bindings")},
            music_volume=table.number("music_volume", high=100, default=usual.music_volume),
            effects_volume=table.number("effects_volume", high=100, default=usual.effects_volume),
            large_text=table.flag("large_text", usual.large_text),
            reduced_motion=table.flag("reduced_motion", usual.reduced_motion),
            animation_speed=table.number("animation_speed", low=50, high=200, default=usual.animation_speed),
            language=table.choice("language", "language", {code: code for code in CHOICES}, usual.language),
            bot=table.choice("bot", "bot", {name: name for name in DIFFICULTIES}, usual.bot),
            tips=table.flag("tips", usual.tips),
            full_screen=table.flag("full_screen", usual.full_screen),
            bluetooth_rumble=table.flag("bluetooth_rumble", usual.bluetooth_rumble),
            sections=[kind.read(table) for kind in sections],
        )


def _read_mapping(table: Table) -> dict[str, list[str]]:
    """Read one device's controls. Each essential button must have one, so that no mapping can lock a player out."""
    keys = [button.value for button in Button]
    table.allow("model", *keys)
    mapping = {key: [control.casefold() for control in table.texts(key)] for key in keys if key in table}
    uses = Counter(control for controls in mapping.values() for control in controls)
    for key in keys:
        if Button(key) in ESSENTIALS and not mapping.get(key) and table.is_valid(key):
            table.error(None, f"'{key}' has no control, and the menus need it")
        for control in dict.fromkeys(mapping.get(key, [])):
            if uses[control] > 1:
                table.error(key, f"{control!r} is given more than once")
    return mapping


def _write_bindings(bindings: Mapping[str, Mapping[str, list[str]]]) -> list[dict[str, Any]]:
    return [{"model": model, **mapping} for model, mapping in bindings.items()]


def changes_to_store(stored: Settings, before: Settings, after: Settings) -> dict[str, Any]:
    """Give the keys to write for a change from `before` to `after`. What others have stored meanwhile stays."""
    old = before.values()
    changes = {key: value for key, value in after.values().items() if value != old[key]}
    if "names" in changes:
        theirs = [name for name in stored.names if name not in before.names]
        changes["names"] = list(dict.fromkeys([*after.names, *theirs]))
    if "bindings" in changes:
        forgotten = before.bindings.keys() - after.bindings.keys()
        kept = {model: mapping for model, mapping in stored.bindings.items() if model not in forgotten}
        new = {model: mapping for model, mapping in after.bindings.items() if before.bindings.get(model) != mapping}
        changes["bindings"] = _write_bindings(kept | new)
    in_file = stored.values()
    return {key: value for key, value in changes.items() if value != in_file[key]}


def settings_text(settings: Settings) -> str:
    return tomli_w.dumps({"format": FORMAT} | settings.values())
