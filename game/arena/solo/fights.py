"""Sets a fight of the Gauntlet up: an opponent's level, with the player's faction and health in seat 1."""

from dataclasses import replace
from functools import lru_cache

from game.arena.files.factions import write_faction
from game.arena.files.gauntlet import fight_level, gauntlet_rules, opponent
from game.arena.files.levels import level_from
from game.arena.rules.state import WARDED, State
from game.arena.solo.runs import faction_of
from game.core.difficulty import DIFFICULTIES
from game.core.files.progress import Run
from game.core.toml.parsing import parse
from game.core.toml.table import open_values

_parsed = lru_cache(maxsize=32)(parse)


def opponent_health(run: Run, opponent_id: str) -> int:
    return fight_level(opponent_id).start.health[WARDED] + gauntlet_rules().ranks[run.rank].health


def opponent_bot(run: Run, opponent_id: str) -> str:
    """An opponent's difficulty in this run."""
    usual = fight_level(opponent_id).bots[WARDED]
    level = (DIFFICULTIES.index(usual) if usual in DIFFICULTIES else 0) + gauntlet_rules().ranks[run.rank].levels
    return DIFFICULTIES[min(level, len(DIFFICULTIES) - 1)]


def fight_seed(run: Run) -> int:
    return run.seed * 100 + len(run.beaten)


def fight_start(run: Run, opponent_id: str) -> State:
    """The state in which a fight begins. It is the caller's to change."""
    return _start(run, opponent_id).copy()


@lru_cache(maxsize=4)
def _start(run: Run, opponent_id: str) -> State:
    path = fight_level(opponent_id).path
    # Its faction takes the opponent's id, since the player's may be the same.
    factions = (faction_of(run), replace(opponent(opponent_id).faction, id=opponent_id))
    values = {key: value for key, value in _parsed(path).items() if key != "opponent"}
    values["seats"] = [seat | {"faction": one.id} for seat, one in zip(values["seats"], factions, strict=True)]
    values["factions"] = {faction.id: write_faction(faction) for faction in factions}
    values |= {"health": [run.health, opponent_health(run, opponent_id)], "seed": fight_seed(run)}
    with open_values(values, path) as table:
        return level_from(table, path).start
