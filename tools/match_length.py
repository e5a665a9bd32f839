"""Estimates how long a 2v2 lasts with a preset, or how long and how fair the kiosk's quick matches are.

Bots play, and each turn is given a person's time.
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.arena.bots.bot import plan
from game.arena.files.factions import built_in_factions
from game.arena.files.levels import ArenaLevel
from game.arena.files.quick_matches import shuffled_start, starts_for
from game.arena.files.settings import PRESETS, MatchOptions
from game.arena.rules.actions import apply
from game.arena.rules.checks import why_illegal
from game.arena.rules.events import BattleBegan, TurnBegan
from game.arena.rules.moves import DECISIONS, Move, Verb
from game.arena.rules.state import GamePhase, Mode, Options, State
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from game.core.difficulty import DIFFICULTIES
from game.core.rules import Seat, Team

BATTLE_SECONDS = 8
CHOICE_SECONDS = 6
"""For a person's decision, or step of the set-up."""
BOT_TURN_SECONDS = 4
BOT_CHOICE_SECONDS = 1
QUICK_MINUTES = (5, 8)


class Game(NamedTuple):
    turns: Counter[Seat]
    choices: Counter[Seat]
    battles: int
    winner: Team | None

    def minutes(self, people: int, turn_seconds: float) -> float:
        """People have the first seats."""
        turns = sum(n * (turn_seconds if seat < people else BOT_TURN_SECONDS) for seat, n in self.turns.items())
        choices = sum(n * (CHOICE_SECONDS if seat < people else BOT_CHOICE_SECONDS) for seat, n in self.choices.items())
        return (turns + choices + BATTLE_SECONDS * self.battles) / 60


def played(state: State, bot: str, rng: random.Random) -> Game:
    turns = Counter([state.turn.seat] if state.game_phase is GamePhase.TURNS else [])
    choices = Counter[Seat]()
    battles = 0
    moves = list[Move]()
    while (seat := state.actor) is not None:
        if not moves or why_illegal(state, moves[0]):
            moves = plan(view_of(state, seat), bot, str(rng.random()))
        move = moves.pop(0)
        if move.verb in (*DECISIONS, Verb.HIDE, Verb.BANNER):
            choices[seat] += 1
        events = apply(state, move)
        turns.update(event.seat for event in events if isinstance(event, TurnBegan))
        battles += sum(isinstance(event, BattleBegan) for event in events)
    return Game(turns, choices, battles, state.leader)


def preset_game(preset: MatchOptions, bot: str, seed: int) -> Game:
    rng = random.Random(seed)
    factions = tuple(rng.sample(list(built_in_factions().values()), 4))
    state = new_game(
        Options(
            mode=Mode.TEAMS,
            factions=factions,
            reinforcements=preset.rules.reinforcements,
            monoliths=preset.rules.monoliths,
            draw_ahead=preset.rules.draw_ahead,
        ),
        seed,
    )
    state.health = [preset.rules.sun_health, preset.rules.moon_health]
    return played(state, bot, rng)


def quick_games(level: ArenaLevel, bot: str, count: int) -> list[Game]:
    return [played(shuffled_start(level, seed), bot, random.Random(seed)) for seed in range(count)]


def first_share(games: Sequence[Game]) -> float:
    """Of the wins, for the team that starts. A draw is half a win."""
    points = {0: 1, None: 0.5, 1: 0}
    return statistics.mean(points[game.winner] for game in games)


def _spread(lengths: Sequence[float]) -> str:
    low, *_, high = statistics.quantiles(lengths, n=10)
    return f"median {statistics.median(lengths):.1f} minutes; eight in ten last {low:.1f} to {high:.1f}"


def report_kiosk(bot: str, count: int, turn_seconds: float) -> None:
    games: dict[str, list[Game]] = {}
    for people in range(1, 5):
        for level in starts_for(people):
            if (name := level.path.stem) not in games:
                games[name] = quick_games(level, bot, count)
                print(f"{name}: the first team wins {first_share(games[name]):.0%}", flush=True)
        together = [game for level in starts_for(people) for game in games[level.path.stem]]
        lengths = [game.minutes(people, turn_seconds) for game in together]
        within = statistics.mean(QUICK_MINUTES[0] <= length <= QUICK_MINUTES[1] for length in lengths)
        print(f"{people} playing: {_spread(lengths)}; {within:.0%} last 5 to 8; first wins {first_share(together):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=[*PRESETS, "kiosk"])
    parser.add_argument("--turn-seconds", type=float, help="18, or for the kiosk 20")
    parser.add_argument("--games", type=int, default=100, help="for the kiosk, of each position")
    parser.add_argument("--bot", choices=DIFFICULTIES, default="normal")
    arguments = parser.parse_args()
    if arguments.preset == "kiosk":
        report_kiosk(arguments.bot, arguments.games, arguments.turn_seconds or 20)
    else:
        games = (preset_game(PRESETS[arguments.preset], arguments.bot, seed) for seed in range(arguments.games))
        print(_spread([game.minutes(4, arguments.turn_seconds or 18) for game in games]))


if __name__ == "__main__":
    main()
