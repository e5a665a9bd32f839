"""Measures how many wins of up to two actions and a Battle a bot finds.

Positions come from self-play. Every such row of moves is tried, without any of the bots' own search, and the enemy's
health is set to the most that one of them is sure to take. So each position needs the very best row.
"""

import argparse
import random
from functools import partial

from game.arena.bots.bot import plan
from game.arena.bots.selfplay import planner, play_and_yield_plans
from game.arena.files.factions import built_in_factions
from game.arena.rules.actions import after_moves
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import GamePhase, Mode, Options, State
from game.arena.rules.tiles import OrderEffect, team_of
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from game.core.system.parallel import in_parallel

PLENTY = 99


def sure_damage(state: State, start: State, actions: int) -> int:
    team = team_of(start.turn.seat)
    if state.actor is None or state.turn.number != start.turn.number:
        return PLENTY - state.health[1 - team]
    if state.decision:
        choose = max if team_of(state.decision.seat) == team else min
        return choose(sure_damage(after_moves(state, [move]), start, actions) for move in state.decision.options)
    moves = [move for move in legal_moves(state) if move.verb not in (Verb.DISCARD, Verb.REDRAW, Verb.END)]
    rows = [move for move in moves if actions or move.effect is OrderEffect.BATTLE]
    return max((sure_damage(after_moves(state, [move]), start, actions - 1) for move in rows), default=0)


def puzzle(seed: int) -> State | None:
    """A turn with two tiles to play and a Battle."""
    rng = random.Random(f"finishing {seed}")
    factions = tuple(rng.sample(list(built_in_factions().values()), 2))
    state = new_game(Options(Mode.DUEL, factions, monoliths=seed % 2 == 0), seed)
    turn = rng.randint(4, 16)
    for _ in play_and_yield_plans(state, [planner("easy")] * 2, str(seed)):
        if state.game_phase is GamePhase.TURNS and state.turn.number == turn:
            break
    seat = state.turn.seat
    battles = [kind for kind in factions[seat].stack if OrderEffect.BATTLE in kind.effects]
    if state.actor is None or state.last_round:
        return None
    state.hands[seat] = (*state.hands[seat][:2], battles[0])
    state.turn = state.turn._replace(drawn=3, owes_discard=False, may_redraw=False)
    state.health = [PLENTY, PLENTY]
    state.health[1 - seat] = sure_damage(state, state, 2)
    return state if state.health[1 - seat] else None


def wins(state: State, start: State, bot: str) -> bool:
    """Against every way in which the enemy can decide."""
    if state.actor is None or state.turn.number != start.turn.number:
        return state.actor is None and state.leader == team_of(start.turn.seat)
    if state.actor != start.actor:
        return all(wins(after_moves(state, [move]), start, bot) for move in legal_moves(state))
    for move in plan(view_of(state, state.actor), bot, "0"):
        state = after_moves(state, [move])
    return wins(state, start, bot)


def finds_the_win(bot: str, seed: int) -> bool | None:
    state = puzzle(seed)
    return None if state is None else wins(state, state, bot)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="master")
    parser.add_argument("--positions", type=int, default=100)
    arguments = parser.parse_args()
    found = list(in_parallel(partial(finds_the_win, arguments.bot), arguments.positions, None))
    print(f"{found.count(True)} of {len(found) - found.count(None)} wins found")


if __name__ == "__main__":
    main()
