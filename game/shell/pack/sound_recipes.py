"""The sound recipes in assets/sounds.toml."""

import re
from pathlib import Path

from game.core.toml.table import Table, open_table
from game.shell.audio.synth import Layer, SoundRecipe, Wave

_LOWEST_HZ = 30
_HIGHEST_HZ = 12_000
_LONGEST_MS = 4000


def read_recipes(path: Path) -> dict[str, SoundRecipe]:
    with open_table(path) as table:
        return {name: read_recipe(table, name) for name in table.names if name != "format"}


def check_name(table: Table, name: str) -> None:
    """The name becomes a file name in the pack."""
    if not re.fullmatch(r"[a-z0-9-]+", name):
        table.abort(name, "a name has only letters, digits and hyphens")


def read_recipe(recipes: Table, name: str) -> SoundRecipe:
    check_name(recipes, name)
    table = recipes.table(name)
    table.allow("layers", "level", "room")
    layers = tuple(map(_read_layer, table.tables("layers")))
    if not layers:
        table.abort("layers", "a sound needs at least one layer")
    level = table.number("level", low=-12, high=3, default=0)
    return SoundRecipe(layers, level, table.number("room", high=100, default=0) / 100)


def _read_layer(table: Table) -> Layer:
    table.allow("wave", "hz", "to", "at", "ms", "attack", "gain")
    pitch = table.number("hz", low=_LOWEST_HZ, high=_HIGHEST_HZ)
    length = table.number("ms", low=10, high=_LONGEST_MS)
    return Layer(
        table.choice("wave", "wave", {wave.value: wave for wave in Wave}),
        pitch,
        table.number("to", low=_LOWEST_HZ, high=_HIGHEST_HZ, default=pitch),
        start=table.number("at", high=_LONGEST_MS, default=0) / 1000,
        length=length / 1000,
        attack=table.number("attack", low=1, high=length - 5, default=3) / 1000,
        gain=table.number("gain", low=1, high=100, default=100) / 100,
    )
