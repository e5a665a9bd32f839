"""Deals the games of self-play. Most are duels by the book, and the rest keep the networks fit for all else."""

import random

from game.arena.files.factions import built_in_factions
from game.arena.rules.state import FULL_HEALTH, Mode, Options, State, seat_count
from game.arena.rules.tiles import Faction, TileKind
from game.arena.rules.turns import new_game

MODES = {Mode.DUEL: 0.89, Mode.TEAMS: 0.08, Mode.TWO_VS_ONE: 0.03}
WITH_MONOLITHS = 0.92
WITH_REINFORCEMENTS = 0.02
WITH_DRAW_AHEAD = 0.05
WITH_ODD_HEALTH = 0.25
WITH_A_MIXED_FACTION = 0.04


def new_start(rng: random.Random) -> State:
    mode = rng.choices([*MODES], [*MODES.values()])[0]
    seats = seat_count(mode)
    options = Options(
        mode,
        tuple(_faction(rng) for _ in range(seats)),
        reinforcements=rng.random() < WITH_REINFORCEMENTS,
        monoliths=rng.random() < WITH_MONOLITHS,
        draw_ahead=rng.random() < WITH_DRAW_AHEAD,
    )
    state = new_game(options, rng.getrandbits(32), first=rng.randrange(seats))
    if rng.random() < WITH_ODD_HEALTH:
        usual = rng.randint(FULL_HEALTH // 2, FULL_HEALTH + 4)
        state.health = [usual + rng.randint(-5, 5) for _ in state.health]
    return state


def _faction(rng: random.Random) -> Faction:
    built_in = list(built_in_factions().values())
    faction = rng.choice(built_in)
    if rng.random() >= WITH_A_MIXED_FACTION:
        return faction
    others = [kind for other in built_in if other is not faction for kind in other.kinds.values()]
    own = [kind for kind in faction.kinds.values() if kind.is_banner or kind.copies > 4 or rng.random() < 0.65]
    kinds: list[TileKind] = own + rng.sample([kind for kind in others if not kind.is_banner], 4)
    return Faction("mixed", "Mixed", "Mixed", {f"{kind.faction} {kind.id}": kind for kind in kinds})
