"""Arena's keys in settings.toml: the way of playing, the options and the factions of the last matches."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Self

from game.arena.files.arenas import arena_paths
from game.arena.files.levels import TEAM_KEYS
from game.arena.files.positions import MOST_HEALTH
from game.arena.rules.state import FULL_HEALTH, Mode
from game.core.files.match_info import MOST_BOUTS_TO_WIN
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
    even_health: bool = False
    """Whether the weaker factions get health from the stronger."""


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


BRAWL = "brawl"
OWN = "own"
WAYS = (BRAWL, "classic", "party", "quick", "basic", OWN)
"""The ways of playing: Brawl, the presets, and the options that the user has set."""


class BrawlChoice(NamedTuple):
    """The options of a match of Brawl."""

    bouts_to_win: int = 2
    arena: str = ""
    """The stem of its file. If it is empty, each bout draws another."""


@dataclass
class ArenaSettings:
    """Arena's section of the settings."""

    way: str = BRAWL
    brawl: BrawlChoice = field(default_factory=BrawlChoice)
    split_duels: bool = False
    split_teams: bool = True
    duel: MatchOptions = PRESETS["basic"]
    teams: MatchOptions = PRESETS["classic"]
    factions: list[str] = field(default_factory=list)
    """The ids of those last chosen, by seat. An empty one is drawn at random."""

    def options_for(self, mode: Mode) -> MatchOptions:
        """Give the options of the board game: the chosen preset's, or else the user's own."""
        return PRESETS.get(self.way, self.duel if mode is Mode.DUEL else self.teams)

    @property
    def has_own_options(self) -> bool:
        return (self.duel, self.teams) != (ArenaSettings.duel, ArenaSettings.teams)

    def set_options(self, mode: Mode, options: MatchOptions) -> None:
        self.way = OWN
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
        has_a_way = "way" in table
        table = table.with_defaults(cls().values())
        settings = cls(
            way=table.choice("way", "way of playing", {way: way for way in WAYS}),
            brawl=_read_brawl(table.table("brawl")),
            split_duels=table.flag("split_duels"),
            split_teams=table.flag("split_teams"),
            duel=_read_options(table.table("duel"), cls.duel),
            teams=_read_options(table.table("teams"), cls.teams),
            factions=[normalise_name(name) for name in table.texts("factions")],
        )
        if settings.has_own_options and not has_a_way:
            settings.way = OWN
        return settings

    def values(self) -> dict[str, Any]:
        return vars(self) | {
            "brawl": self.brawl._asdict(),
            "duel": _write_options(self.duel),
            "teams": _write_options(self.teams),
        }


def _read_brawl(table: Table) -> BrawlChoice:
    defaults = BrawlChoice()._asdict()
    table.allow(*defaults)
    table = table.with_defaults(defaults)
    return BrawlChoice(
        bouts_to_win=table.number("bouts_to_win", low=1, high=MOST_BOUTS_TO_WIN),
        arena=table.choice("arena", "arena", {stem: stem for stem in arena_paths()}) if table.text("arena", "") else "",
    )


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
        even_health=table.flag("even_health"),
    )
    return MatchOptions(rules, read_table_options(table, TEAM_KEYS))


def _write_options(options: MatchOptions) -> dict[str, Any]:
    return asdict(options.rules) | write_table_options(options.table, TEAM_KEYS)
