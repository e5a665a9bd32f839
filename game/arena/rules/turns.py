"""The order of play: set-up, drawing, and what follows a turn or a Battle."""

import random
from collections.abc import Sequence
from typing import TypeVar

from game.arena.rules.battle import begin_battle, position_key
from game.arena.rules.board import is_full, refresh_board
from game.arena.rules.events import BattleEnded, Drew, GameEnded, Impasse, LastTileDrawn, Tied, TurnBegan
from game.arena.rules.monoliths import lift_nets_and_fold
from game.arena.rules.state import (
    FULL_HAND,
    FULL_HEALTH,
    Battle,
    BattleCause,
    GamePhase,
    Monolith,
    Options,
    State,
    Turn,
)
from game.arena.rules.twists import change_board
from game.arena.rules.view import emit_view
from game.core.rules import Seat

T = TypeVar("T")

FIRST_USUAL_TURN = 3


def shuffled(tiles: Sequence[T], seed: str) -> tuple[T, ...]:
    # Python promises the same `random()` in every version, but not the same `shuffle`.
    rng = random.Random(seed)
    return tuple(sorted(tiles, key=lambda _: rng.random()))


def new_game(options: Options, seed: int, first: Seat = 0) -> State:
    """An empty board before the first move, with stacks that the seed shuffles."""
    seats = options.seats
    return State(
        options,
        Turn(options.order.index(first), first),
        GamePhase.HIDING if options.monoliths else GamePhase.BANNERS,
        health=[FULL_HEALTH, FULL_HEALTH],
        stacks=[shuffled(options.factions[seat].stack, f"{seed} {seat}") for seat in seats],
        hands=[() for _ in seats],
        discards=[() for _ in seats],
        monoliths=[Monolith() for _ in seats if options.monoliths],
        reshuffles=tuple(f"{seed} {seat} after hiding" for seat in seats),
        waiting=tuple(seat for seat in seats if seat != first),
    )


def pass_set_up(state: State) -> None:
    """Hand the set-up to the next seat. Its rounds, and then the first turn, all begin with the same seat."""
    order = state.options.order
    waiting = state.waiting or ()
    first = order[state.turn.slot]
    if waiting:
        seat = order[_next_slot(state)]
        state.waiting = tuple(other for other in waiting if other != seat)
        state.turn = state.turn._replace(seat=seat)
    elif state.game_phase is GamePhase.HIDING:
        state.game_phase = GamePhase.BANNERS
        state.turn = state.turn._replace(seat=first)
        state.waiting = tuple(seat for seat in state.options.seats if seat != first)
    else:
        state.game_phase = GamePhase.TURNS
        state.waiting = None
        begin_turn(state, state.turn.slot, 1)


def fresh_turn(state: State, slot: int, number: int) -> Turn:
    plays = min(number, 2) if state.options.reinforcements else FULL_HAND
    return Turn(slot=slot, seat=state.options.order[slot], number=number, plays_left=plays)


def begin_turn(state: State, slot: int, number: int) -> None:
    turn = fresh_turn(state, slot, number)
    state.emit(TurnBegan, turn.seat)
    if state.tie_break and not state.stacks[turn.seat]:
        state.turn = turn._replace(features_only=True)
    else:
        _draw(state, turn, state.options.draws_up_to(number) - len(state.hands[turn.seat]))


def redraw(state: State) -> None:
    seat = state.turn.seat
    hand = state.hands[seat]
    state.hands[seat] = ()
    state.discards[seat] += hand
    _draw(state, state.turn, len(hand))


def _draw(state: State, turn: Turn, count: int) -> None:
    seat = turn.seat
    drawn = state.stacks[seat][:count]
    stack = state.stacks[seat][count:]
    hand = state.hands[seat] + drawn
    state.hands[seat] = hand
    state.stacks[seat] = stack
    state.turn = Turn(
        slot=turn.slot,
        seat=seat,
        number=turn.number,
        drawn=len(drawn),
        plays_left=turn.plays_left,
        owes_discard=len(hand) >= FULL_HAND,
        may_redraw=bool(stack) and all(kind.is_order for kind in hand),
    )
    state.emit(Drew, seat, drawn)
    emit_view(state)
    if not stack and state.waiting is None:
        state.waiting = tuple(other for other in state.options.seats if other != seat)
        state.emit(LastTileDrawn, seat)


def end_turn(state: State) -> None:
    if 0 in state.health or state.game_phase is GamePhase.FORECAST:
        end_game(state)
    elif state.ends_after_this_turn:
        begin_battle(state, BattleCause.TIE_BREAK if state.tie_break else BattleCause.FINAL)
    else:
        slot = _next_slot(state)
        if state.waiting is not None:
            state.waiting = tuple(seat for seat in state.waiting if seat != state.options.order[slot])
        begin_turn(state, slot, state.turn.number + 1)


def end_battle(state: State, battle: Battle) -> None:
    state.battle = None
    state.emit(BattleEnded)
    if 0 in state.health:
        end_game(state)
        return
    if lift_nets_and_fold(state):
        refresh_board(state)
    if state.game_phase is GamePhase.FORECAST:
        end_game(state)
    elif battle.cause is BattleCause.FINAL and state.leader is None and not state.is_out_of_turns:
        state.tie_break = True
        state.waiting = tuple(state.options.seats)
        state.emit(Tied)
        end_turn(state)
    elif battle.cause is BattleCause.FINAL or battle.cause is BattleCause.TIE_BREAK:
        end_game(state)
    elif not is_full(state):
        if state.options.twist:
            change_board(state, state.options.twist)
        end_turn(state)
    elif position_key(state) != battle.before:
        begin_battle(state, BattleCause.FULL_BOARD)
    elif state.format_1_moves_left:
        end_turn(state)
    else:
        end_game(state, is_impasse=True)


def _next_slot(state: State) -> int:
    order = state.options.order
    slot = state.turn.slot
    while True:
        slot = (slot + 1) % len(order)
        if state.waiting is None or order[slot] in state.waiting:
            return slot


def end_game(state: State, *, is_impasse: bool = False) -> None:
    state.game_phase = GamePhase.OVER
    emit_view(state)
    if is_impasse:
        state.emit(Impasse)
    state.emit(GameEnded, state.leader)
