"""The `twist` table of a level."""

from typing import Any

from game.arena.rules.notation import kinds_by_name
from game.arena.rules.state import WARDED, Goal, Mode, Options, Twist
from game.arena.rules.tiles import Category
from game.core.toml.table import Table

_MOST_PRESSURE = 20


def read_twist(level: Table, options: Options) -> Twist | None:
    """Read it, or give None for a level without one."""
    if "twist" not in level:
        return None
    table = level.table("twist")
    table.allow(*Twist._fields)
    if options.mode is not Mode.DUEL or options.brawl:
        level.abort("twist", "only a duel of the board game can have one")
    if "pressure" in table and "goal" not in table:
        table.error("pressure", "needs a `goal`")
    for key in ("wheel", "raises"):
        if key in table and options.monoliths:
            table.error(key, "does not go with Monoliths")
    kinds = kinds_by_name(options.factions[WARDED])
    champions = {name: kind for name, kind in kinds.items() if kind.category is Category.CHAMPION}
    return Twist(
        goal=table.choice("goal", "goal", {goal.value: goal for goal in Goal}) if "goal" in table else None,
        pressure=table.number("pressure", low=1, high=_MOST_PRESSURE) if "goal" in table else 0,
        wheel=table.flag("wheel"),
        raises=table.choice("raises", "Champion of seat 2", champions) if "raises" in table else None,
    )


def write_twist(twist: Twist) -> dict[str, Any]:
    values = twist._asdict() | {"goal": twist.goal and twist.goal.value, "raises": twist.raises and twist.raises.id}
    return {key: value for key, value in values.items() if value}
