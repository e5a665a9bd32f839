"""Tries variants of a round of Brawl against those who would wait for the last second, or mash the buttons.

Each line gives the wins of a waiter, of a waiter who also peeks at the rivals' viewport, and of a masher. Their
opponent is the Normal bot at its usual pace, and so are they but for that one habit.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.arena.bots.brawl_bot import BRAWL_SETTINGS, next_move, seconds_for_a_tile
from game.arena.bots.brawl_selfplay import AddClaim, Brawler, play_bout
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.rules.aiming import assisted_facing
from game.arena.rules.brawl import free_cells, options_of, put_down, turn_of
from game.arena.rules.claims import ROUND_SECONDS, Claim, seen_by, with_claim
from game.arena.rules.hexes import CENTRE, distance
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Mode, State, seat_count
from game.arena.rules.tiles import team_of
from game.core.rules import Seat
from game.core.system.parallel import in_parallel

_EARLY = 9.0
_HURRIED = 0.9
"""The seconds that a waiter needs for a tile, having had all the time to think."""
_SPARE = 0.2
_MASHED = 0.3


def _plainly(_view: State, claims: Sequence[Claim], claim: Claim, _second: float) -> list[Claim]:
    return [*claims, claim]


def _early_entrenched(_view: State, claims: Sequence[Claim], claim: Claim, second: float) -> list[Claim]:
    return [*claims, claim._replace(is_entrenched=second < _EARLY)]


def _first_team_entrenched(view: State, claims: Sequence[Claim], claim: Claim, _second: float) -> list[Claim]:
    return with_claim(view, claims, claim)


class Variant(NamedTuple):
    """One way to run a round."""

    sight: str
    """What rivals see of a placed tile: its `face`, its `back`, or `nothing` until they try its cell."""
    add: AddClaim = _plainly
    last_second: float = ROUND_SECONDS
    """The latest that a tile can be placed at no cost."""
    in_teams: int = 1
    """How many tiles each seat of a 2v2 places."""


VARIANTS = {
    "open": Variant("face"),
    "blind": Variant("nothing"),
    "face down": Variant("back"),
    "face down, early tiles Entrenched": Variant("back", _early_entrenched, _EARLY),
    "face down, first team Entrenched": Variant("back", _first_team_entrenched),
    "the same, two tiles each in 2v2": Variant("back", _first_team_entrenched, in_teams=2),
}
HABITS = ("waits", "peeks", "mashes")


def _table(sight: str, seat: Seat, view: State, claims: Sequence[Claim]) -> State:
    if sight == "back":
        return seen_by(seat, view, claims)
    state = seen_by(seat, view, [claim for claim in claims if team_of(claim.seat) == team_of(seat)])
    for claim in claims:
        if sight == "face" and team_of(claim.seat) != team_of(seat) and state.board[claim.cell] is None:
            put_down(state, claim.seat, claim.move)
    return state


def _think(sight: str, seat: Seat, view: State, claims: Sequence[Claim], rng: random.Random) -> Move:
    move = next_move(_table(sight, seat, view, claims), "normal", rng)
    if move.cells and any(claim.cell == move.cells[0] for claim in claims):
        return _think("back", seat, view, claims, rng)
    return move


def mash(seat: Seat, view: State, claims: Sequence[Claim], rng: random.Random) -> Move:
    """Place the first tile where the cursor starts, as the aim assist turns it."""
    state = seen_by(seat, view, claims)
    cells = free_cells(state)
    if state.turn.plays_left <= 0 or not cells:
        return Move(Verb.END)
    kind = state.hands[seat][0]
    home = state.banner_cell(seat) or 0
    cell = min(cells, key=lambda cell: (distance(home, cell), distance(CENTRE, cell)))
    return Move(Verb.PLACE, (kind,), (cell,), assisted_facing(state.board, team_of(seat), kind, cell))


def _player(habit: str, variant: Variant, tiles: int) -> Brawler:
    if habit == "mashes":
        return Brawler(mash, lambda _rng: _MASHED)
    think = partial(_think, "face" if habit == "peeks" else variant.sight)
    if habit in HABITS:
        return Brawler(think, lambda _rng: _HURRIED, variant.last_second - _HURRIED * tiles - _SPARE)
    return Brawler(think, partial(seconds_for_a_tile, "normal"), BRAWL_SETTINGS["normal"].first_look)


def habit_wins(variant: Variant, habit: str, mode: Mode, number: int) -> bool:
    """Play one bout, and say whether the side with the habit has won it."""
    rng = random.Random(f"variants {number // 2}")
    factions = rng.sample(list(built_in_factions().values()), seat_count(mode))
    start = new_bout(rng.choice(list(arenas().values())), factions, number // 2)
    if mode is Mode.TEAMS:
        start.options = replace(start.options, brawl=options_of(start)._replace(plays=(variant.in_teams,) * 4))
        start.turn = turn_of(start, 0, 1)
    side = number % 2
    teams = [_player(habit if team == side else "", variant, start.turn.plays_left) for team in (0, 1)]
    return play_bout(start, teams, str(number), variant.add).end.leader == side


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    print(f"{'':42}" + "".join(f"{habit:>8}" for habit in HABITS))
    for mode in (Mode.DUEL, Mode.TEAMS):
        for name, variant in VARIANTS.items():
            wins = (sum(in_parallel(partial(habit_wins, variant, habit, mode), games, None)) for habit in HABITS)
            print(f"{mode.value:7}{name:35}" + "".join(f"{won / games:8.0%}" for won in wins), flush=True)


if __name__ == "__main__":
    main()
