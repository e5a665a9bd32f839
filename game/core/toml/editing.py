"""Changes values in a person's TOML, and keeps their comments and the order of their keys."""

from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any

import tomlkit

from game.core.words import normalise_name


def with_values(toml: str, values: Mapping[str, Any]) -> str:
    """Set these keys, however the person spelled them. A mapping changes only the keys that it names."""
    document = tomlkit.parse(toml)
    _set(document, values)
    return tomlkit.dumps(document)


def _set(table: MutableMapping[str, Any], values: Mapping[str, Any]) -> None:
    as_typed = {normalise_name(key): key for key in table}
    for name, value in values.items():
        key = as_typed.get(normalise_name(name), name)
        if isinstance(value, Mapping) and key in table:
            _set(table[key], value)
        elif isinstance(value, list | tuple) and isinstance(table.get(key), list):
            _set_entries(table[key], value)
        else:
            table[key] = value


def _set_entries(entries: list[Any], wanted: Sequence[Any]) -> None:
    """Change a list in place, since its lines may have comments."""
    kept = {normalise_name(str(value)) for value in wanted}
    for index in reversed(range(len(entries))):
        if len(entries) > len(wanted) and normalise_name(str(entries[index])) not in kept:
            del entries[index]
    while len(entries) > len(wanted):
        entries.pop()
    for index, value in enumerate(wanted):
        if index == len(entries):
            entries.append(value)
        elif entries[index] != value:
            entries[index] = value
