"""Many games in which one seat of a bot plays against seats of another."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.rules import Seat
from game.the_monolith.bots.selfplay import moves_of_bots, planner
from game.the_monolith.files.new_game import new_game
from game.the_monolith.files.saves import level_text
from game.the_monolith.rules.events import TurnBegan
from game.the_monolith.rules.play import apply
from game.the_monolith.rules.state import DAYS, State


@dataclass(frozen=True)
class Tournament:
    """What all the games of one `simulate` have in common."""

    bots: tuple[str, str]
    seats: int
    seed: int
    days: int = DAYS
    draft: bool = False
    records: bool = False
    """Whether each game's replay is written."""


class GameRecord(NamedTuple):
    """How one game of a tournament went."""

    number: int
    shamans: tuple[str, ...]
    """By seat."""
    first: Seat
    winner: Seat
    seconds: list[float]
    """By bot, spent thinking."""
    turns: list[int]
    replay: str

    @property
    def winning_bot(self) -> int:
        return _bot_at(self.winner, self.number, len(self.shamans))


def _bot_at(seat: Seat, number: int, seats: int) -> int:
    """The first bot takes each seat in turn."""
    return int(seat != number % seats)


def deal(seats: int, seed: int, number: int, *, days: int = DAYS, draft: bool = False) -> tuple[State, str]:
    """Give a game's start, and the seed of its bots, from which nothing secret follows."""
    game_seed, bots_seed = (random.Random(f"{use} {seats} {seed} {number}").random() for use in ("deal", "bots"))
    return new_game([None] * seats, int(game_seed * 2**53), days=days, draft=draft), str(bots_seed)


def play_game(tournament: Tournament, number: int) -> GameRecord:
    start, seed = deal(tournament.seats, tournament.seed, number, days=tournament.days, draft=tournament.draft)
    bot_at = [_bot_at(seat, number, tournament.seats) for seat in start.seats]
    names = [tournament.bots[bot] for bot in bot_at]
    state = start.copy()
    moves = []
    seconds, turns = [0.0, 0.0], [0, 0]
    then = time.process_time()
    for move in moves_of_bots(state, [*map(planner, names)], seed):
        seconds[bot_at[state.actor or 0]] += time.process_time() - then
        moves.append(move)
        for event in apply(state, move):
            if isinstance(event, TurnBegan):
                turns[bot_at[event.seat]] += 1
        then = time.process_time()
    assert state.winner is not None
    return GameRecord(
        number=number,
        shamans=tuple(faction.shaman.id if faction.shaman else "" for faction in state.factions),
        first=(state.first - state.days + 1) % tournament.seats,
        winner=state.winner,
        seconds=seconds,
        turns=turns,
        replay=level_text(start, moves, names, None) if tournament.records else "",
    )


def wins_of(bot: int, results: Sequence[GameRecord]) -> int:
    return sum(result.winning_bot == bot for result in results)


def seconds_a_turn(bot: int, results: Sequence[GameRecord]) -> float:
    return sum(result.seconds[bot] for result in results) / max(1, sum(result.turns[bot] for result in results))
