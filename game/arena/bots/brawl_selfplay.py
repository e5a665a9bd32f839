"""Bouts between bots, without a screen. A round has its clock, so the quicker bot gets a cell that two want."""

import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.arena.bots.brawl_bot import BRAWL_SETTINGS, SECOND_TRY_SECONDS, next_move, seconds_for_a_tile
from game.arena.bots.selfplay import FinishedGame
from game.arena.rules.actions import apply_legal
from game.arena.rules.claims import ROUND_SECONDS, Claim, round_moves, seen_by, with_claim
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of
from game.core.rules import Seat

AddClaim: TypeAlias = Callable[[State, Sequence[Claim], Claim, float], list[Claim]]
"""Adds a claim that is made at some second of the round."""


def _by_the_rules(view: State, claims: Sequence[Claim], claim: Claim, _second: float) -> list[Claim]:
    return with_claim(view, claims, claim)


class Brawler(NamedTuple):
    """One way to play a round."""

    choose: Callable[[Seat, State, Sequence[Claim], random.Random], Move]
    """Takes the table before the round, and all claims so far."""
    seconds_for_a_tile: Callable[[random.Random], float]
    begins_after: float = 0


def brawler(bot: str) -> Brawler:
    return Brawler(partial(_choose, bot), partial(seconds_for_a_tile, bot), BRAWL_SETTINGS[bot].first_look)


def _choose(bot: str, seat: Seat, view: State, claims: Sequence[Claim], rng: random.Random) -> Move:
    return next_move(seen_by(seat, view, claims), bot, rng)


def play_round(
    view: State, teams: Sequence[Brawler], rng: random.Random, thought: list[float], add: AddClaim = _by_the_rules
) -> list[Claim]:
    """Let all seats place until the clock stops. Each team's seconds of thinking are added to `thought`."""
    claims: list[Claim] = []
    under_way: dict[Seat, tuple[float, Move | None]] = {
        seat: (teams[team_of(seat)].begins_after, None) for seat in view.options.seats
    }
    while under_way:
        seat = min(under_way, key=lambda seat: under_way[seat][0])
        now, move = under_way.pop(seat)
        if now > ROUND_SECONDS:
            break
        player = teams[team_of(seat)]
        is_beaten = move is not None and any(claim.cell == move.cells[0] for claim in claims)
        if move is not None and not is_beaten:
            claims = add(view, claims, Claim(seat, move.kinds[0], move.cells[0], move.facing or 0), now)
        began = time.process_time()
        move = player.choose(seat, view, claims, rng)
        thought[team_of(seat)] += time.process_time() - began
        if move.verb is not Verb.END:
            seconds = player.seconds_for_a_tile(rng)
            under_way[seat] = now + (min(seconds, SECOND_TRY_SECONDS) if is_beaten else seconds), move
    return claims


def play_bout(start: State, teams: Sequence[Brawler], seed: str, add: AddClaim = _by_the_rules) -> FinishedGame:
    """Play a bout to its end. Each of its rounds counts as a turn of both teams."""
    state = start.copy()
    rng = random.Random(seed)
    moves = []
    thought = [0.0, 0.0]
    while state.actor is not None:
        view = view_of(state)
        for _seat, made in round_moves(view, play_round(view, teams, rng, thought, add)):
            moves += made
            for move in made:
                apply_legal(state, move)
    return FinishedGame(state, moves, thought, [state.turn.number] * 2)
