"""Many games between two bots, and what they add up to."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.arena.bots.bot import plan
from game.arena.bots.selfplay import play_out
from game.arena.files.saves import level_text, level_values
from game.arena.rules.moves import Move
from game.arena.rules.state import Mode, Options, State, seat_count
from game.arena.rules.tiles import Faction, Team, team_of
from game.arena.rules.turns import new_game, shuffled

_Z = 1.96


@dataclass(frozen=True)
class Tournament:
    bots: tuple[str, str]
    mode: Mode
    seed: int
    factions: tuple[Faction, ...]
    """The lots are drawn from these."""
    monoliths: bool = True
    reinforcements: bool = False


class Result(NamedTuple):
    number: int
    factions: tuple[str, ...]
    """By seat."""
    first: Team
    winner: Team | None
    seconds: list[float]
    """By team."""
    turns: list[int]
    replay: str

    def team_of_bot(self, bot: int) -> Team:
        return (self.number + bot) % 2


def play_game(tournament: Tournament, number: int) -> Result:
    """Games come in pairs, with the same factions and stacks, and the bots' sides swapped."""
    lots, seats = random.Random(f"tournament {tournament.seed} {number // 2}"), seat_count(tournament.mode)
    rounds = (shuffled(tournament.factions, str(lots.random())) for _ in range(seats))
    factions = tuple(faction for factions in rounds for faction in factions)[:seats]
    drawn = tuple(faction.id for faction in factions)
    options = Options(tournament.mode, factions, tournament.reinforcements, tournament.monoliths)
    start = new_game(options, int(lots.random() * 2**32), first=int(lots.random() * seats))
    names = [tournament.bots[(number + team) % 2] for team in (0, 1)]
    # Not the tournament's own seed, from which the stacks follow.
    bots_seed = str(random.Random(f"bots {tournament.seed} {number}").random())
    played = play_out(start, [partial(_plan, name) for name in names], bots_seed)
    replay = level_text(level_values(start, played.moves, [names[team_of(seat)] for seat in options.seats]))
    return Result(number, drawn, team_of(start.turn.seat), played.end.leader, played.seconds, played.turns, replay)


def _plan(bot: str, view: State, seed: str) -> list[Move]:
    return plan(view, bot, seed)


def wins_of(bot: int, results: Sequence[Result]) -> int:
    return sum(result.winner == result.team_of_bot(bot) for result in results)


def seconds_a_turn(bot: int, results: Sequence[Result]) -> float:
    turns = sum(result.turns[result.team_of_bot(bot)] for result in results)
    return sum(result.seconds[result.team_of_bot(bot)] for result in results) / max(1, turns)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    middle, total = wins + _Z**2 / 2, games + _Z**2
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (middle - reach) / total), min(1, (middle + reach) / total)
