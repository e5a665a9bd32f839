"""Judges one seat's part of a round of Brawl. The seat knows its ally's tiles, and only the backs of its rivals'."""

import math
import random
from collections.abc import Sequence
from statistics import fmean

from game.arena.bots.brawl_bot import Placement, best_aimed, guess, placements_of, worth_after_battle
from game.arena.bots.review.played import SUREST, Judgement, PlayedTurn
from game.arena.rules.actions import after_moves
from game.arena.rules.brawl import options_of
from game.arena.rules.claims import Claim, known_to
from game.arena.rules.moves import PLACING_VERBS, Move, Verb
from game.arena.rules.notation import write_move
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of

CONFIDENCE = 0.5
"""What a point of a position's worth adds to the log-odds in the last round. `tools/calibration.py` fits it."""
_OPTIMISM = 2.0
"""Rivals' real tiles do about so many points more harm than guessed ones."""
_GUESSES = 8
_CANDIDATES = 16
_LEAST_LOSS = 0.03
_ROUNDS_UNDER_PRESSURE = 3
"""About as long as a bout lasts once Pressure has begun."""


def table_of(turn: PlayedTurn, round_turns: Sequence[PlayedTurn], *, is_revealed: bool = False) -> State:
    """The table with all of a round's tiles but this turn's."""
    start = view_of(round_turns[0].before)
    claims = [
        Claim(other.seat, move.kinds[0], move.cells[0], move.facing or 0, move.verb is Verb.ENTRENCH)
        for other in round_turns
        for move in other.moves
        if other.seat != turn.seat and move.verb in PLACING_VERBS
    ]
    team = team_of(turn.seat)
    state = known_to(team, start, [claim for claim in claims if team_of(claim.seat) == team or not is_revealed])
    if is_revealed:
        state = known_to(1 - team, state, [claim for claim in claims if team_of(claim.seat) != team])
    state.turn = turn.before.turn
    return state


def judge_brawl(turn: PlayedTurn, round_turns: Sequence[PlayedTurn]) -> Judgement:
    """Try other tiles in place of each that was played, and in place of each that was left out."""
    rng = random.Random(turn.move_index)
    table = table_of(turn, round_turns)
    guesses = [guess(table, team_of(turn.seat), rng, foresees=False) for _ in range(_GUESSES)]
    played = [move for move in turn.moves if move.verb in PLACING_VERBS]
    verb = played[0].verb if played else Verb.PLACE

    def chance_with(moves: Sequence[Move]) -> float:
        placements = [Placement(move.kinds[0], move.cells[0], move.facing or 0) for move in moves]
        worths = [worth_after_battle(one, turn.seat, placements, entrenched=verb is Verb.ENTRENCH) for one in guesses]
        return min(SUREST, max(1 - SUREST, fmean(_chance(table, worth) for worth in worths)))

    best: list[Move] = played
    for slot in range(table.turn.plays_left):
        kept = best[:slot] + best[slot + 1 :]
        state = after_moves(table, kept)
        ranked = best_aimed(state.board, team_of(turn.seat), placements_of(state, turn.seat), 0, rng)[:_CANDIDATES]
        others = [[*kept[:slot], Move(verb, (kind,), (cell,), facing), *kept[slot:]] for kind, cell, facing in ranked]
        candidates = [one for one in (best, *others) if one != played]
        best = max(candidates, key=chance_with, default=best)
        if slot + 1 < table.turn.plays_left and chance_with(best) <= chance_with(played):
            best = played
    after, other_chance = chance_with(played), chance_with(best)
    # The best of many tiles fits these few guesses better than it would fit the real ones.
    other_chance = min(other_chance, (after + other_chance) / 2)
    other = tuple(map(write_move, (*best, Move(Verb.END))))
    return Judgement(
        turn.move_index, other_chance if other_chance >= after + _LEAST_LOSS else after, after, other, other_chance
    )


def _chance(table: State, worth: float) -> float:
    """A lead is the surer, the fewer rounds are left."""
    rounds = max(0, options_of(table).pressure_from + _ROUNDS_UNDER_PRESSURE - 1 - table.turn.number)
    return 1 / (1 + math.exp(-CONFIDENCE * (worth - _OPTIMISM) / math.sqrt(1 + rounds / 4)))
