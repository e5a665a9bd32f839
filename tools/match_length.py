"""Estimates how long a 2v2 lasts with a preset: bots play it, and each turn is given a person's time."""

import argparse
import random
import statistics

from game.arena.bots.bot import plan
from game.arena.files.factions import built_in_factions
from game.arena.files.settings import PRESETS, MatchOptions
from game.arena.rules.actions import apply
from game.arena.rules.checks import why_not
from game.arena.rules.events import BattleBegan, TurnBegan
from game.arena.rules.moves import DECISIONS, Move, Verb
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of

BATTLE_SECONDS = 8
CHOICE_SECONDS = 6
"""For a decision, or a step of the set-up."""


def minutes(preset: MatchOptions, turn_seconds: float, seed: int) -> float:
    lots = random.Random(seed)
    factions = tuple(lots.sample(list(built_in_factions().values()), 4))
    state = new_game(Options(Mode.TEAMS, factions, preset.reinforcements, preset.monoliths, preset.draw_ahead), seed)
    state.health = [preset.sun_health, preset.moon_health]
    seconds, moves = 0.0, list[Move]()
    while state.actor is not None:
        if not moves or why_not(state, moves[0]):
            moves = plan(view_of(state, state.actor), "normal", str(lots.random()))
        move = moves.pop(0)
        seconds += CHOICE_SECONDS * (move.verb in (*DECISIONS, Verb.HIDE, Verb.BANNER))
        for event in apply(state, move):
            seconds += turn_seconds * isinstance(event, TurnBegan) + BATTLE_SECONDS * isinstance(event, BattleBegan)
    return seconds / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=PRESETS)
    parser.add_argument("--turn-seconds", type=float, default=18)
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    lengths = [minutes(PRESETS[arguments.preset], arguments.turn_seconds, seed) for seed in range(arguments.games)]
    low, *_, high = statistics.quantiles(lengths, n=10)
    print(f"median {statistics.median(lengths):.1f} minutes; eight in ten last {low:.1f} to {high:.1f}")


if __name__ == "__main__":
    main()
