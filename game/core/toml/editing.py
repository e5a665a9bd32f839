"""Changes values in a person's TOML, and keeps their comments and the order of their keys."""

from collections.abc import Mapping, MutableMapping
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
        else:
            table[key] = value
