"""The course of a run of the Gauntlet. All that is left to chance follows from its seed."""

import math
import random
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.arena.files.factions import built_in_factions
from game.arena.files.gauntlet import Reward, gauntlet_rules, opponent, opponent_paths
from game.arena.files.opponent_keys import BOSS_TIER
from game.arena.rules.state import State
from game.arena.rules.tiles import Faction, TileKind
from game.arena.rules.turns import shuffled
from game.core.files.progress import Profile, Run

PLAYER = 0
"""The player's seat in every fight."""
_STAGES_A_TIER = 2
_WAYS = 2
FIGHTS = _STAGES_A_TIER * (BOSS_TIER - 1) + 1
_OFFERS = 3


class Offer(NamedTuple):
    """A reward, and the kind that it would change."""

    reward: Reward
    kind: TileKind

    @property
    def id(self) -> str:
        return f"{self.reward.id} {self.kind.id}"


def new_run(seed: int, faction: str, rank: int = 0, day: str = "", key: str = "") -> Run:
    return Run(seed, faction, gauntlet_rules().health[faction], rank, day, key)


@lru_cache(maxsize=8)
def stages_of(seed: int) -> list[list[str]]:
    """For each fight, the opponents to choose from. The last has only its boss."""
    stages = []
    for tier in range(1, BOSS_TIER + 1):
        ids = list(shuffled([one for one in opponent_paths() if opponent(one).tier == tier], f"{seed} tier {tier}"))
        stages += [ids[:1]] if tier == BOSS_TIER else [ids[n * _WAYS : (n + 1) * _WAYS] for n in range(_STAGES_A_TIER)]
    return stages


def is_won(run: Run) -> bool:
    return len(run.beaten) >= FIGHTS


def is_over(run: Run) -> bool:
    return run.is_lost or is_won(run)


def owes_a_reward(run: Run) -> bool:
    return not is_over(run) and len(run.rewards) < len(run.beaten)


def can_go_on(run: Run) -> bool:
    """Whether this release has all that a stored run names."""
    rules = gauntlet_rules()
    known = all(one in opponent_paths() for one in (*run.beaten, run.fighting) if one)
    return known and run.faction in rules.health and run.rank < len(rules.ranks) and _faction(run) is not None


def faction_of(run: Run) -> Faction:
    """The player's faction, with the rewards so far."""
    faction = _faction(run)
    assert faction is not None, "the run can go on"
    return faction


def _faction(run: Run) -> Faction | None:
    return _with_rewards(run.faction, run.rewards)


@lru_cache(maxsize=32)
def _with_rewards(faction_id: str, rewards: tuple[str, ...]) -> Faction | None:
    if not rewards:
        return built_in_factions().get(faction_id)
    faction = _with_rewards(faction_id, rewards[:-1])
    reward_id, _, kind_id = rewards[-1].partition(" ")
    reward = gauntlet_rules().rewards.get(reward_id)
    if faction is None or reward is None or faction.kinds.get(kind_id) not in reward.change.kinds_in(faction):
        return None
    return reward.change.made_to(faction, faction.kinds[kind_id])


def most_health(run: Run) -> int:
    rules = gauntlet_rules()
    return rules.health[run.faction] + sum(rules.rewards[one.partition(" ")[0]].health for one in run.rewards)


def offers_of(run: Run) -> list[Offer]:
    """Three different rewards. One that was taken does not come again."""
    faction = faction_of(run)
    seed = f"{run.seed} rewards {len(run.rewards)}"
    taken = {one.partition(" ")[0] for one in run.rewards}
    offers = []
    for reward in shuffled(list(gauntlet_rules().rewards.values()), seed):
        if reward.id not in taken and (kinds := reward.change.kinds_in(faction)):
            offers.append(Offer(reward, shuffled(kinds, f"{seed} {reward.id}")[0]))
    return offers[:_OFFERS]


def with_reward(run: Run, offer: Offer) -> Run:
    return replace(run, rewards=(*run.rewards, offer.id), health=max(1, run.health + offer.reward.health))


def after_fight(run: Run, end: State) -> Run:
    """Count a fight's result. Whoever is not beaten goes on, and gets back a part of the health that they lack."""
    left = end.health[PLAYER]
    if end.leader == 1 - PLAYER or not left:
        return replace(run, is_lost=True)
    recovered = math.ceil((most_health(run) - left) * gauntlet_rules().recovery / 100)
    return replace(run, beaten=(*run.beaten, run.fighting), fighting="", health=left + recovered)


def fight_key(run: Run) -> str:
    """The key by which a run knows a match as its present fight."""
    return f"{run.key}/{len(run.beaten)}"


def run_with(profile: Profile, key: str) -> Run | None:
    """Find the run whose present fight has this key."""
    runs = (run for run in (profile.run, profile.daily_run) if run and run.fighting and not run.is_lost)
    return next((run for run in runs if fight_key(run) == key), None)


def keep_run(run: Run, profile: Profile) -> None:
    if run.day:
        profile.daily_run = run
    else:
        profile.run = run
    if is_won(run):
        profile.ranks_won = max(profile.ranks_won, run.rank + 1)


def new_key(rng: random.Random) -> str:
    return f"{rng.getrandbits(32):08x}"
