"""Lets three kinds of newcomer play a first bout against the kiosk's gentle bot, and prints how often each wins."""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from game.arena.bots.brawl_bot import difficulty_in_round
from game.arena.bots.brawl_selfplay import Brawler, brawler, play_round
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.play.brawl.guide import GUIDED_ROUNDS, LATER_SECONDS, deal_plain_hands, good_cells
from game.arena.rules.actions import apply_legal
from game.arena.rules.aiming import assisted_facing
from game.arena.rules.brawl import free_cells
from game.arena.rules.claims import ROUND_SECONDS, Claim, round_moves, seen_by
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of
from game.core.difficulty import GENTLE
from game.core.rules import Seat
from game.core.system.parallel import in_parallel
from tools.brawl_variants import mash


def follow_the_guide(seat: Seat, view: State, claims: Sequence[Claim], rng: random.Random) -> Move:
    """Carry the first tile to any cell that the guide would mark, and leave the turning to the aim assist."""
    state = seen_by(seat, view, claims)
    cells = free_cells(state)
    if state.turn.plays_left <= 0 or not cells:
        return Move(Verb.END)
    kind = state.hands[seat][0]
    cell = rng.choice(good_cells(state.board, Claim(seat, kind, cells[0], 0), cells) or cells)
    return Move(Verb.PLACE, (kind,), (cell,), assisted_facing(state.board, team_of(seat), kind, cell))


NEWCOMERS = {
    "only presses Confirm": Brawler(mash, lambda rng: rng.uniform(1, 3)),
    "follows the guide, slowly": Brawler(follow_the_guide, lambda rng: rng.uniform(3.5, 7), 1),
    "plays like the Easy bot": brawler("easy"),
}


def wins(newcomer: str, bot: str, seed: int, number: int, last_round: int | None = None) -> bool:
    rng = random.Random(f"newcomers {seed} {number}")
    factions = rng.sample(list(built_in_factions().values()), 2)
    state = new_bout(rng.choice(list(arenas().values())), factions, rng.getrandbits(32))
    deal_plain_hands(state)
    if last_round:
        state.options = replace(state.options, last_turn=last_round)
    while state.actor is not None:
        view = view_of(state)
        teams = _in_round(view, NEWCOMERS[newcomer], bot)
        for _seat, moves in round_moves(view, play_round(view, teams, rng, [0, 0])):
            for move in moves:
                apply_legal(state, move)
    return state.leader == 0


def _in_round(view: State, newcomer: Brawler, bot: str) -> list[Brawler]:
    """Fit a guided bout's longer rounds into the usual clock. In the first, the newcomer has time for both tiles."""
    if view.turn.number in GUIDED_ROUNDS:
        return [newcomer._replace(seconds_for_a_tile=lambda _rng: 4.5, begins_after=0), brawler(bot)]
    share = ROUND_SECONDS / LATER_SECONDS
    hurried = newcomer._replace(
        seconds_for_a_tile=lambda rng: share * newcomer.seconds_for_a_tile(rng),
        begins_after=share * newcomer.begins_after,
    )
    return [hurried, brawler(difficulty_in_round(bot, view, 1))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bot", default=GENTLE)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--last-round", type=int, help="end each bout early, as a capped visit does")
    arguments = parser.parse_args()
    for newcomer in NEWCOMERS:
        play = partial(wins, newcomer, arguments.bot, arguments.seed, last_round=arguments.last_round)
        won = in_parallel(play, arguments.games, None)
        print(f"one who {newcomer} wins {fmean(won):.0%}")


if __name__ == "__main__":
    main()
