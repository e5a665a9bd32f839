"""Arena's keys in settings.toml: the options and factions of the last matches."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Self

from game.arena.files.levels import TEAM_KEYS
from game.arena.files.positions import MOST_HEALTH
from game.arena.rules.state import FULL_HEALTH, Mode
from game.core.files.table_options import TableOptions, read_table_options, write_table_options
from game.core.toml.table import Table
from game.core.words import normalise_name


@dataclass(frozen=True)
class RuleOptions:
    """The options of a match that change its rules."""

    monoliths: bool = False
    reinforcements: bool = False
    draw_ahead: bool = False
    sun_health: int = FULL_HEALTH
    moon_health: int = FULL_HEALTH


class MatchOptions(NamedTuple):
    """All the options that the lobby remembers for one mode."""

    rules: RuleOptions = RuleOptions()
    table: TableOptions = TableOptions()


PRESETS = {
    "basic": MatchOptions(),
    "classic": MatchOptions(RuleOptions(monoliths=True)),
    "party": MatchOptions(RuleOptions(monoliths=True, draw_ahead=True), TableOptions(timer=60)),
    "quick": MatchOptions(RuleOptions(draw_ahead=True, sun_health=16, moon_health=16), TableOptions(timer=20)),
}


@dataclass
class ArenaSettings:
    """Arena's section of the settings."""

    split_duels: bool = False
    split_teams: bool = True
    duel: MatchOptions = PRESETS["basic"]
    teams: MatchOptions = PRESETS["classic"]
    factions: list[str] = field(default_factory=list)
    """The ids of those last chosen, by seat. An empty one is drawn at random."""

    def options_for(self, mode: Mode) -> MatchOptions:
        return self.duel if mode is Mode.DUEL else self.teams

    def set_options(self, mode: Mode, options: MatchOptions) -> None:
        if mode is Mode.DUEL:
            self.duel = options
        else:
            self.teams = options

    def is_split(self, mode: Mode) -> bool:
        return self.split_duels if mode is Mode.DUEL else self.split_teams

    def set_split(self, mode: Mode, *, split: bool) -> None:
        if mode is Mode.DUEL:
            self.split_duels = split
        else:
            self.split_teams = split

    @classmethod
    def read(cls, table: Table) -> Self:
        table = table.with_defaults(cls().values())
        return cls(
            split_duels=table.flag("split_duels"),
            split_teams=table.flag("split_teams"),
            duel=_read_options(table.table("duel"), cls.duel),
            teams=_read_options(table.table("teams"), cls.teams),
            factions=[normalise_name(name) for name in table.texts("factions")],
        )

    def values(self) -> dict[str, Any]:
        return vars(self) | {"duel": _write_options(self.duel), "teams": _write_options(self.teams)}


def _read_options(table: Table, usual: MatchOptions) -> MatchOptions:
    defaults = _write_options(usual)
    table.allow(*defaults)
    table = table.with_defaults(defaults)
    rules = RuleOptions(
        monoliths=table.flag("monoliths"),
        reinforcements=table.flag("reinforcements"),
        draw_ahead=table.flag("draw_ahead"),
        sun_health=table.number("sun_health", low=1, high=MOST_HEALTH),
        moon_health=table.number("moon_health", low=1, high=MOST_HEALTH),
    )
    return MatchOptions(rules, read_table_options(table, TEAM_KEYS))


def _write_options(options: MatchOptions) -> dict[str, Any]:
    return asdict(options.rules) | write_table_options(options.table, TEAM_KEYS)
