"""The `opponent` table, which makes a level a fight of the Gauntlet."""

from dataclasses import dataclass

from game.arena.files.changes import CHANGE_KEYS, read_change
from game.arena.files.styles import STYLES, Style
from game.arena.rules.state import WARDED, Mode, State
from game.arena.rules.tiles import Faction
from game.core.toml.table import Table

BOSS_TIER = 4
_LONGEST_NAME = 12
_LONGEST_LINE = 90


@dataclass(frozen=True)
class Opponent:
    """Who plays seat 2 of a fight."""

    name: str
    line: str
    """What they say."""
    about: str
    """Their twist, in words."""
    tier: int
    style: Style
    faction: Faction
    """With the changes that make their stack odd."""


def read_opponent(level: Table, start: State) -> Opponent | None:
    """Read it, or give None for a level without one."""
    if "opponent" not in level:
        return None
    table = level.table("opponent")
    table.allow("name", "line", "about", "tier", "style", "changes")
    level.require_valid("seats", "tiles")
    if start.options.mode is not Mode.DUEL or start.options.brawl:
        level.abort("opponent", "only a duel of the board game can have one")
    if any(tile and tile.seat != WARDED and not tile.kind.is_banner for tile in start.board):
        level.error("tiles", "seat 1 may have only its Banner, since its faction is the player's")
    faction = start.options.factions[WARDED]
    for entry in table.tables("changes"):
        entry.allow(*CHANGE_KEYS)
        change = read_change(entry)
        entry.require_valid()
        if not (kinds := change.kinds_in(faction)):
            entry.abort("tile", f"the faction has no '{change.tile}' that this could change")
        faction = change.made_to(faction, kinds[0])
    return Opponent(
        name=table.text("name", longest=_LONGEST_NAME),
        line=table.text("line", longest=_LONGEST_LINE),
        about=table.text("about", longest=2 * _LONGEST_LINE),
        tier=table.number("tier", low=1, high=BOSS_TIER),
        style=table.choice("style", "style", STYLES),
        faction=faction,
    )
