"""The options of a match that change no rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.rules import Team
from game.core.toml.table import Table

SHORTEST_TIMER = 20
LONGEST_TIMER = 300
UNDO_RULES = ("moves", "turns", "off")


@dataclass(frozen=True)
class TableOptions:
    """What the players agree about time and help."""

    timer: int = 0
    """Seconds for a turn or a decision. 0 is no timer."""
    teams_without_forecast: frozenset[Team] = frozenset()
    hints: bool = True
    undo: str = UNDO_RULES[0]


def read_timer(table: Table) -> int:
    timer = table.number("timer", high=LONGEST_TIMER, default=0)
    if 0 < timer < SHORTEST_TIMER:
        table.error("timer", f"must be 0 for none, or at least {SHORTEST_TIMER} seconds")
    return timer


def read_table_options(table: Table, team_keys: Sequence[str]) -> TableOptions:
    timer = read_timer(table)
    without_forecast = [team for team, key in enumerate(team_keys) if not table.flag(f"{key}_forecast", default=True)]
    return TableOptions(
        timer=timer,
        teams_without_forecast=frozenset(without_forecast),
        hints=table.flag("hints", default=True),
        undo=table.choice("undo", "rule for undo", {rule: rule for rule in UNDO_RULES}, UNDO_RULES[0]),
    )


def write_table_options(options: TableOptions, team_keys: Sequence[str]) -> dict[str, Any]:
    forecasts = {f"{key}_forecast": team not in options.teams_without_forecast for team, key in enumerate(team_keys)}
    return {"timer": options.timer, **forecasts, "hints": options.hints, "undo": options.undo}
