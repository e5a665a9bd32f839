"""Lets the `normal` bot run the Gauntlet with each faction: once choosing by lot, and once sensibly.

The sensible chooser learns from the runs by lot, and plays other seeds. A regression tells it by how much health each
opponent and each reward moves a fight's result. It then takes the easier opponent and the better reward.
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from game.arena.bots.selfplay import FinishedGame, planner, play_out
from game.arena.files.factions import built_in_factions
from game.arena.files.gauntlet import gauntlet_rules, opponent, opponent_paths
from game.arena.rules.actions import apply
from game.arena.rules.events import BattleBegan
from game.arena.solo import runs
from game.arena.solo.fights import fight_seed, fight_start, opponent_bot
from game.core.files.progress import LARGEST_SEED, Run
from game.core.system.parallel import in_parallel

Worths: TypeAlias = dict[str, float]

FACTIONS = list(built_in_factions())
# Guesses of a person's pace.
SECONDS_A_TURN = 30
SECONDS_A_BOTS_TURN = 4
SECONDS_A_BATTLE = 6
SECONDS_BETWEEN_FIGHTS = 40
_RIDGE = 40.0
_CLEAR_MARGIN = 5
"""A wider margin counts as this one, since only winning matters."""


class Fight(NamedTuple):
    """How one fight went."""

    facts: Counter[str]
    opponent: str
    margin: int
    is_lost: bool
    seconds: float


class Played(NamedTuple):
    """How one run went."""

    run: Run
    is_won: bool
    fights: list[Fight]
    offered: list[str]


def facts_of(run: Run, opponent_id: str) -> Counter[str]:
    """What a fight's result is taken to depend on. A reward counts for each tile that it changes."""
    facts = Counter({run.faction: 5, opponent_id: 5, f"{opponent_id} {run.faction}": 1, "health": run.health})
    for taken in run.rewards:
        reward, _, kind = taken.partition(" ")
        changed = runs.faction_of(run).kinds.get(kind)
        tiles = gauntlet_rules().rewards[reward].change.count or (changed.copies if changed else 1)
        facts.update({reward: tiles, f"{reward} {run.faction}": 1})
    return facts


def expected(worths: Worths, run: Run, opponent_id: str) -> float:
    return sum(worths.get(fact, 0) * count for fact, count in facts_of(run, opponent_id).items())


def fight(run: Run) -> tuple[FinishedGame, float]:
    """Play the run's present fight. Gives the seconds that a person would need too."""
    start = fight_start(run, run.fighting)
    bot = f"{opponent_bot(run, run.fighting)} {opponent(run.fighting).style.value}"
    planners = [planner("normal"), planner(bot)]
    game = play_out(start, planners, str(fight_seed(run)))
    battles = sum(isinstance(event, BattleBegan) for move in game.moves for event in apply(start, move))
    turns = game.turns[0] * SECONDS_A_TURN + game.turns[1] * SECONDS_A_BOTS_TURN
    return game, turns + battles * SECONDS_A_BATTLE + SECONDS_BETWEEN_FIGHTS


def play_run(worths: Worths | None, rank: int, seed: str, number: int) -> Played:
    """Without worths it chooses by lot, and goes on after a loss so that late fights are seen too."""
    rng = random.Random(f"gauntlet {seed} {number}")
    run = runs.new_run(rng.randint(0, LARGEST_SEED), FACTIONS[number % len(FACTIONS)], rank)
    fights, offered = [], list[str]()
    for stage in runs.stages_of(run.seed):
        if runs.owes_a_reward(run):
            offers = runs.offers_of(run)
            offered += (offer.reward.id for offer in offers)
            ways = [runs.with_reward(run, offer) for offer in offers]
            run = max(ways, key=lambda way: expected(worths, way, stage[0]) if worths else rng.random())
        run = replace(run, fighting=max(stage, key=lambda one: expected(worths, run, one) if worths else rng.random()))
        game, seconds = fight(run)
        after = runs.after_fight(run, game.end)
        margin = game.end.health[0] - game.end.health[1]
        fights.append(Fight(facts_of(run, run.fighting), run.fighting, margin, after.is_lost, seconds))
        if after.is_lost and worths:
            break
        run = replace(run, beaten=(*run.beaten, run.fighting)) if after.is_lost else after
    return Played(run, not any(one.is_lost for one in fights), fights, offered)


def learnt(fights: Sequence[Fight]) -> Worths:
    names = sorted({fact for one in fights for fact in one.facts})
    inputs = np.array([[one.facts[name] for name in names] for one in fights], float)
    margins = np.clip([one.margin for one in fights], -_CLEAR_MARGIN, _CLEAR_MARGIN)
    weights = np.linalg.solve(inputs.T @ inputs + _RIDGE * np.eye(len(names)), inputs.T @ margins)
    return dict(zip(names, weights.tolist(), strict=True))


def report(name: str, played: Sequence[Played]) -> None:
    shares = {faction: [one.is_won for one in played if one.run.faction == faction] for faction in FACTIONS}
    by_faction = ", ".join(f"{faction} {statistics.fmean(won):.0%}" for faction, won in shares.items())
    won = statistics.fmean(one.is_won for one in played)
    print(f"{name} wins {won:.0%} of {len(played)} runs: {by_faction}")
    minutes = [sum(fight.seconds for fight in one.fights) / 60 for one in played if one.is_won]
    if len(minutes) > 1:
        low, *_, high = statistics.quantiles(minutes, n=10)
        print(f"  a won run takes {statistics.median(minutes):.0f} minutes; eight in ten {low:.0f} to {high:.0f}")


def report_opponents(fights: Sequence[Fight]) -> None:
    for one in sorted(opponent_paths(), key=lambda one: opponent(one).tier):
        if own := [fight for fight in fights if fight.opponent == one]:
            won = statistics.fmean(not fight.is_lost for fight in own)
            minutes = statistics.fmean(fight.seconds for fight in own) / 60
            print(f"  {one}: beaten in {won:.0%} of {len(own)} fights, in {minutes:.1f} minutes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400, help="for each chooser, over all factions")
    parser.add_argument("--rank", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    by_lot = list(in_parallel(partial(play_run, None, arguments.rank, f"lot {arguments.seed}"), arguments.runs, None))
    report("chance", by_lot)
    fights = [fight for one in by_lot for fight in one.fights]
    report_opponents(fights)
    sensibly = partial(play_run, learnt(fights), arguments.rank, f"sense {arguments.seed}")
    played = list(in_parallel(sensibly, arguments.runs, None))
    report("sense", played)
    offered = Counter(reward for one in played for reward in one.offered)
    taken = Counter(reward.partition(" ")[0] for one in played for reward in one.run.rewards)
    print("  of its offers it takes:", ", ".join(f"{one} {taken[one] / offered[one]:.0%}" for one in sorted(offered)))


if __name__ == "__main__":
    main()
