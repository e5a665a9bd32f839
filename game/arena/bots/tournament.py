"""Many games between two bots, and what they add up to."""

import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.arena.bots.brawl_selfplay import brawler, play_bout
from game.arena.bots.selfplay import planner, play_out
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.saves import level_text, level_values
from game.arena.rules.state import Mode, Options, seat_count
from game.arena.rules.tiles import Faction, team_of
from game.arena.rules.turns import new_game, shuffled
from game.core.rules import Team


@dataclass(frozen=True)
class Tournament:
    """What all the games of one `simulate` have in common."""

    bots: tuple[str, str]
    mode: Mode
    seed: int
    factions: tuple[Faction, ...]
    """Each game's factions are drawn from these."""
    monoliths: bool = True
    reinforcements: bool = False
    brawl: bool = False
    """Whether its games are single bouts of Brawl, in arenas that are drawn by lot."""


class GameRecord(NamedTuple):
    """How one game of a tournament went."""

    number: int
    factions: tuple[str, ...]
    """By seat."""
    first: Team
    winner: Team | None
    seconds: list[float]
    """By team."""
    turns: list[int]
    replay: str
    arena: str = ""
    """Its title, for a bout of Brawl."""

    def team_of_bot(self, bot: int) -> Team:
        return (self.number + bot) % 2


def play_game(tournament: Tournament, number: int) -> GameRecord:
    """Games come in pairs with the bots' sides swapped, and the same factions. Outside Brawl the stacks are too."""
    rng = random.Random(f"tournament {tournament.seed} {number // 2}")
    seats = seat_count(tournament.mode)
    rounds = (shuffled(tournament.factions, str(rng.random())) for _ in range(seats))
    factions = tuple(faction for factions in rounds for faction in factions)[:seats]
    stacks_seed = int(rng.random() * 2**32)
    names = [tournament.bots[(number + team) % 2] for team in (0, 1)]
    # Not the tournament's own seed, from which the stacks follow.
    bots_seed = str(random.Random(f"bots {tournament.seed} {number}").random())
    title = ""
    if tournament.brawl:
        arena = shuffled(list(arenas().values()), str(rng.random()))[0]
        title = arena.title
        # Equal bots would play a pair's bouts much alike, which would halve what a balance test learns.
        start = new_bout(arena, factions, stacks_seed + number % 2)
        played = play_bout(start, [brawler(name) for name in names], bots_seed)
    else:
        options = Options(tournament.mode, factions, tournament.reinforcements, tournament.monoliths)
        start = new_game(options, stacks_seed, first=int(rng.random() * seats))
        played = play_out(start, [planner(name) for name in names], bots_seed)
    replay = level_text(level_values(start, played.moves, [names[team_of(seat)] for seat in range(seats)]))
    return GameRecord(
        number=number,
        factions=tuple(faction.id for faction in factions),
        first=team_of(start.turn.seat),
        winner=played.end.leader,
        seconds=played.seconds,
        turns=played.turns,
        replay=replay,
        arena=title,
    )


def wins_of(bot: int, results: Sequence[GameRecord]) -> int:
    return sum(result.winner == result.team_of_bot(bot) for result in results)


def seconds_a_turn(bot: int, results: Sequence[GameRecord]) -> float:
    turns = sum(result.turns[result.team_of_bot(bot)] for result in results)
    return sum(result.seconds[result.team_of_bot(bot)] for result in results) / max(1, turns)


def median_rounds(results: Sequence[GameRecord]) -> float:
    """The median length of some bouts of Brawl."""
    return statistics.median(result.turns[0] for result in results) if results else 0
