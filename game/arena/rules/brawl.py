"""The rules of Brawl, a House mode: every round, each seat places some tiles, and then there is a Battle.

The players place at the same time. Here their moves come seat by seat, and no result depends on that order.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.arena.rules.auras import auras_of
from game.arena.rules.battle import begin_battle, begin_next_phase
from game.arena.rules.board import refresh_board
from game.arena.rules.events import BattleEnded, PhaseBegan, Revealed, RoundBegan
from game.arena.rules.hexes import CELLS, Cell, distance
from game.arena.rules.monoliths import lift_nets_and_fold
from game.arena.rules.moves import ORDER, Move, Verb
from game.arena.rules.state import (
    FULL_HAND,
    PRESSURE_PHASE,
    AttackStep,
    Battle,
    BattleCause,
    BrawlOptions,
    Decision,
    GamePhase,
    State,
    Strike,
    Turn,
    Weapon,
)
from game.arena.rules.turns import end_game
from game.arena.rules.view import emit_view
from game.core.rules import Seat, Team

_HEAD_START = 3
ROUNDS_OF_PRESSURE = 10
"""A bout that is still open after so many ends by health."""


def options_of(state: State) -> BrawlOptions:
    assert state.options.brawl is not None, "it is a bout of Brawl"
    return state.options.brawl


def turn_of(state: State, seat: Seat, round_number: int) -> Turn:
    return Turn(slot=seat, seat=seat, number=round_number, plays_left=options_of(state).plays[seat])


def deal(state: State, seat: Seat) -> None:
    """Give a seat a new hand. Its tiles also go under the stack, which so never runs out."""
    stack = state.stacks[seat]
    state.hands[seat] = stack[:FULL_HAND]
    state.stacks[seat] = stack[FULL_HAND:] + stack[:FULL_HAND]


def free_cells(state: State) -> list[Cell]:
    pits = state.options.pits
    return [cell for cell in CELLS if state.board[cell] is None and cell not in pits]


def pressure(state: State) -> int:
    """The health that Pressure takes from each team in this round."""
    return max(0, state.turn.number - options_of(state).pressure_from + 1)


def head_start(bouts_won: Sequence[int], team: Team) -> int:
    """The health that a team gets for trailing in a match."""
    return _HEAD_START * max(0, bouts_won[1 - team] - bouts_won[team])


def put_down(state: State, seat: Seat, move: Move) -> None:
    """Move a tile from a seat's hand to the board. Nothing dies of that before the Battle."""
    hand = list(state.hands[seat])
    hand.remove(move.kinds[0])
    state.hands[seat] = tuple(hand)
    tile = state.new_tile(seat, move.kinds[0], move.facing or 0)
    state.board[move.cells[0]] = replace(tile, entrenched=True) if move.verb is Verb.ENTRENCH else tile
    state.auras = auras_of(state.board)


def act(state: State, move: Move) -> None:
    """Make a legal move. The last seat's `end` starts the Battle."""
    turn = state.turn
    if move.verb is not Verb.END:
        put_down(state, turn.seat, move)
        state.turn = turn._replace(plays_left=turn.plays_left - 1)
    elif turn.seat + 1 in state.options.seats:
        state.turn = turn_of(state, turn.seat + 1, turn.number)
    else:
        state.emit(Revealed)
        begin_round_battle(state)


def begin_round_battle(state: State) -> None:
    """Start the Battle. Poison markers come off as they wound, or a Battle in every round would make them decisive."""
    refresh_board(state)
    begin_battle(state, BattleCause.ROUND)
    for cell, tile in enumerate(state.board):
        if tile is not None and tile.poison:
            state.board[cell] = tile.harmed(0, -tile.poison)


def decide(state: State, decision: Decision) -> Move:
    """Make a Battle's decision by rule, since Brawl asks nobody. Among equals, a Banner comes first."""
    step = state.step
    assert step is not None, "Brawl has only the decisions of a Battle"

    def rank(option: Move) -> tuple[int, bool, int]:
        cells = option.cells
        if option.verb is Verb.TARGET:
            first, tile = distance(*cells), state.tile_at(cells[1])
        elif option.verb is Verb.REGENERATE:
            first, tile = -step.hits[cells[1], cells[2]], state.tile_at(cells[1])
        else:
            first, tile = 0, state.tile_at(cells[0])
        return first, not tile.kind.is_banner, -max(tile.kind.initiatives, default=0)

    return min(decision.options, key=rank)


def continue_battle(state: State, battle: Battle) -> None:
    """Begin a Battle's next step, or else end the round. The first Banner to fall ends the bout at once."""
    if 0 in state.health or not (begin_next_phase(state, battle) or _begin_pressure(state, battle)):
        _end_round(state)


def _begin_pressure(state: State, battle: Battle) -> bool:
    """Strike both teams alike, and only as hard as fells one of them."""
    least = min(state.health)
    wounds = min(pressure(state), least - 1 if state.leader is None else least)
    if battle.phase == PRESSURE_PHASE or not wounds:
        return False
    battle.phase = PRESSURE_PHASE
    battle.schedule = []
    banners = (state.banner_cell(team) for team in (0, 1))
    state.step = AttackStep([Strike(ORDER, cell, wounds, Weapon.PRESSURE) for cell in banners if cell is not None])
    state.emit(PhaseBegan, PRESSURE_PHASE)
    return True


def _end_round(state: State) -> None:
    state.battle = None
    state.emit(BattleEnded)
    is_last = state.is_out_of_turns or pressure(state) >= ROUNDS_OF_PRESSURE
    if 0 in state.health or state.game_phase is GamePhase.FORECAST or is_last:
        end_game(state)
        return
    if lift_nets_and_fold(state):
        refresh_board(state)
    for seat in state.options.seats:
        deal(state, seat)
    state.turn = turn_of(state, 0, state.turn.number + 1)
    emit_view(state)
    state.emit(RoundBegan, state.turn.number)
