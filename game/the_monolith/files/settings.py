"""The Monolith's table in settings.toml: the way of playing, the options and the shamans of the last game."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from game.core.files.table_options import read_timer
from game.core.toml.table import Table
from game.core.words import normalise_name

KEY = "the_monolith"


class RuleOptions(NamedTuple):
    """The options of a game that change its rules."""

    days: int = 4
    draft: bool = False


BOOK = "book"
SHORT = "short"
DRAFT = "draft"
WAYS = {BOOK: RuleOptions(), SHORT: RuleOptions(days=2), DRAFT: RuleOptions(draft=True)}


@dataclass
class MonolithSettings:
    """The Monolith's section of the settings."""

    way: str = BOOK
    timer: int = 0
    """Seconds for a turn. 0 is no timer."""
    hints: bool = True
    forecast: bool = True
    undo: bool = True
    shamans: list[str] = field(default_factory=list)
    """The ids of those last chosen, by seat. An empty one is drawn by lot."""

    @classmethod
    def read(cls, table: Table) -> Self:
        usual = cls()
        table = table.with_defaults({KEY: {}}).table(KEY)
        table.allow(*vars(usual))
        return cls(
            way=table.choice("way", "way of playing", {way: way for way in WAYS}, usual.way),
            timer=read_timer(table),
            hints=table.flag("hints", usual.hints),
            forecast=table.flag("forecast", usual.forecast),
            undo=table.flag("undo", usual.undo),
            shamans=[normalise_name(name) for name in table.texts("shamans")],
        )

    def values(self) -> dict[str, Any]:
        return {KEY: dict(vars(self))}
