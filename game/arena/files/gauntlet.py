"""The Gauntlet's files: its rules and rewards in `assets/gauntlet.toml`, and its opponents in `levels/gauntlet/`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.arena.files.changes import CHANGE_KEYS, SORTS, Change, read_change
from game.arena.files.factions import built_in_factions
from game.arena.files.levels import ArenaLevel, read_level
from game.arena.files.opponent_keys import Opponent
from game.core.paths import ASSETS, LEVELS
from game.core.toml.errors import FileError
from game.core.toml.table import Table, open_table
from game.core.words import unknown_name_message

GAUNTLET_FILE = ASSETS / "gauntlet.toml"
GAUNTLET_KEYS = ("recovery", "health", "ranks", "rewards")
_MOST_HEALTH = 40


class Rank(NamedTuple):
    """One difficulty."""

    name: str
    health: int
    """What each opponent has more."""
    levels: int
    """By how many levels each opponent plays better."""


class Reward(NamedTuple):
    """A change to the player's stack."""

    id: str
    name: str
    about: str
    """With `{tile}` for the tile that it changes, and `{new}` for the one that it brings."""
    change: Change
    health: int
    """What it adds to the player's health, now and at most."""


@dataclass(frozen=True)
class GauntletRules:
    """What `gauntlet.toml` says."""

    recovery: int
    """The percentage of lost health that comes back after a fight."""
    health: dict[str, int]
    """By faction, at the start."""
    ranks: list[Rank]
    rewards: dict[str, Reward]


def read_gauntlet(path: Path) -> GauntletRules:
    with open_table(path) as table:
        table.allow("format", *GAUNTLET_KEYS)
        health, rewards = table.table("health"), table.table("rewards")
        health.allow(*built_in_factions())
        if not table.tables("ranks"):
            table.error("ranks", "give at least one")
        return GauntletRules(
            recovery=table.number("recovery", high=100),
            health={name: health.number(name, low=1, high=_MOST_HEALTH) for name in built_in_factions()},
            ranks=[*map(_read_rank, table.tables("ranks"))],
            rewards={name: _read_reward(rewards.table(name), name) for name in rewards.names},
        )


def _read_rank(table: Table) -> Rank:
    table.allow(*Rank._fields)
    return Rank(
        table.text("name"), table.number("health", high=_MOST_HEALTH, default=0), table.number("levels", default=0)
    )


def _read_reward(table: Table, name: str) -> Reward:
    table.allow("name", "about", "health", *CHANGE_KEYS)
    change = read_change(table)
    if change.tile not in SORTS and table.is_valid("tile"):
        table.error("tile", unknown_name_message("sort of tile", change.tile, SORTS))
    return Reward(
        name, table.text("name"), table.text("about"), change, table.number("health", low=-5, high=5, default=0)
    )


@cache
def gauntlet_rules() -> GauntletRules:
    return read_gauntlet(GAUNTLET_FILE)


@cache
def opponent_paths() -> dict[str, Path]:
    """By an opponent's id, which is the stem of its file."""
    return {path.stem: path for path in sorted((LEVELS / "gauntlet").glob("*.toml"))}


@cache
def fight_level(opponent_id: str) -> ArenaLevel:
    return read_level(opponent_paths()[opponent_id])


def opponent(opponent_id: str) -> Opponent:
    level = fight_level(opponent_id)
    if level.opponent is None:
        raise FileError(level.path, "the table 'opponent' is missing")
    return level.opponent


def face_icon(opponent_id: str) -> str:
    """Name the drawing of an opponent's face."""
    return f"opponents/{opponent_id}"
