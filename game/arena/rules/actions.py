"""Applying a move: one small function for each, and the loop that plays on until someone must act."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.arena.rules import brawl, hits, monoliths, turns, twists
from game.arena.rules.battle import attack, begin_battle, begin_next_phase, can_attack
from game.arena.rules.board import is_full, refresh_board, remove
from game.arena.rules.checks import feature_use, retreats, why_illegal
from game.arena.rules.events import Acted, Event, Fate
from game.arena.rules.moves import ORDER, Move, Verb
from game.arena.rules.reasons import RefusedError
from game.arena.rules.regeneration import regenerate
from game.arena.rules.state import AttackStep, BattleCause, Decision, GamePhase, State, Strike, Weapon
from game.arena.rules.tiles import FACE_DOWN, OrderEffect, TileKind
from game.arena.rules.view import emit_view

Action = Callable[[State, Move], None]


def apply(state: State, move: Move) -> list[Event]:
    """Make a move and tell what happened. A refused one raises RefusedError and changes nothing."""
    if reason := why_illegal(state, move):
        raise RefusedError(reason)
    events: list[Event] = []
    state.log = events
    apply_legal(state, move)
    emit_view(state)
    state.log = None
    return events


def apply_legal(state: State, move: Move) -> None:
    """Make a move that is known to be legal, without a check and without events. Searches use it."""
    _act(state, move)
    advance_until_choice(state)
    if state.format_1_moves_left:
        _count_format_1_move(state)


def _count_format_1_move(state: State) -> None:
    """Count a recorded move off. A Battle in which the recording stops ends by the rules that it began with."""
    is_fighting = state.battle is not None or state.step is not None
    if state.format_1_moves_left > 1 or not is_fighting:
        state.format_1_moves_left -= 1


def after_moves(state: State, moves: Iterable[Move]) -> State:
    """Give the state after some legal moves, and leave this one as it is."""
    state = state.copy()
    for move in moves:
        apply_legal(state, move)
    return state


def begin_forecast(state: State) -> None:
    """Fight a Battle now, as far as its first decision. The game ends with it, so the state must be a copy."""
    state.game_phase = GamePhase.FORECAST
    advance_until_choice(state)


def advance_until_choice(state: State) -> None:
    """Resolve what needs no choice, until someone must act."""
    while True:
        if (decision := state.decision) is not None:
            if state.options.brawl:
                _act(state, brawl.decide(state, decision))
            elif len(decision.options) > 1 or decision.options[0].verb is Verb.FACE:
                return
            else:
                _act(state, decision.options[0])
        elif (step := state.step) is not None:
            if hits.continue_step(state, step):
                state.step = None
                if step.ends_turn:
                    turns.end_turn(state)
        elif (battle := state.battle) is not None:
            if state.options.brawl:
                brawl.continue_battle(state, battle)
            elif not begin_next_phase(state, battle):
                twist = state.options.twist
                if not (twist and twists.begin_pressure(state, battle, twist)):
                    turns.end_battle(state, battle)
        elif state.game_phase is not GamePhase.FORECAST:
            return
        elif state.options.brawl:
            brawl.begin_round_battle(state)
        else:
            begin_battle(state, BattleCause.ORDER)


def _act(state: State, move: Move) -> None:
    if state.log is not None and (seat := state.actor) is not None:
        told = move._replace(kinds=(FACE_DOWN, FACE_DOWN)) if move.verb is Verb.HIDE else move
        state.log.append(Acted(seat, told))
    if (decision := state.decision) is not None:
        state.decision = None
        _decide(state, decision, move)
    elif state.options.brawl:
        brawl.act(state, move)
    else:
        if state.turn.may_redraw:
            state.turn = state.turn._replace(may_redraw=False)
        _ACTIONS[move.verb](state, move)


def _decide(state: State, decision: Decision, move: Move) -> None:
    if (step := state.step) is not None:
        _STEP_DECISIONS[move.verb](state, step, *move.cells)
    elif decision.subject is not None:
        monoliths.relocate(state, decision.subject, move.cells[0], move.facing)
        state.unfaced = state.unfaced[1:]
        if move.verb is Verb.FACE:
            _after_laying_down(state)
        else:
            refresh_board(state)


def _take_from_hand(state: State, kind: TileKind, plays: int, *, placing: bool = False) -> None:
    turn = state.turn
    seat = turn.seat
    drawn = turn.drawn
    hand = state.hands[seat]
    index = hand.index(kind)
    state.hands[seat] = hand[:index] + hand[index + 1 :]
    if index >= len(hand) - drawn:
        drawn -= 1
    state.turn = turn._replace(
        drawn=drawn,
        plays_left=turn.plays_left - plays,
        owes_discard=False,
        may_redraw=False,
        placed=turn.placed or placing,
    )


def _hide(state: State, move: Move) -> None:
    seat = state.turn.seat
    monoliths.hide(state, seat, move.kinds)
    # Taking the topmost copies would leave the others low in the stack.
    if state.reshuffles and (seed := state.reshuffles[seat]) is not None:
        state.stacks[seat] = turns.shuffled(state.stacks[seat], seed)
    turns.pass_set_up(state)


def _banner(state: State, move: Move) -> None:
    seat = state.turn.seat
    state.board[move.cells[0]] = state.new_tile(seat, state.options.factions[seat].banner)
    refresh_board(state)
    turns.pass_set_up(state)


def _discard(state: State, move: Move) -> None:
    _take_from_hand(state, move.kinds[0], plays=0)
    state.discards[state.turn.seat] += move.kinds


def _place(state: State, move: Move) -> None:
    cell = move.cells[0]
    _take_from_hand(state, move.kinds[0], plays=1, placing=True)
    if state.board[cell] is not None:
        remove(state, {cell: Fate.TRANSFORMED})
    state.board[cell] = state.new_tile(state.turn.seat, move.kinds[0], move.facing or 0)
    _after_laying_down(state)


def _unfold(state: State, move: Move) -> None:
    state.turn = state.turn._replace(unfolded=True)
    monoliths.unfold(state, state.turn.seat, move.cells)
    _after_laying_down(state)


def _after_laying_down(state: State) -> None:
    if state.unfaced:
        monoliths.ask_facing(state)
        return
    refresh_board(state)
    if is_full(state):
        begin_battle(state, BattleCause.FULL_BOARD)


def _use_feature(state: State, move: Move) -> None:
    state.turn = state.turn._replace(used=state.turn.used | {feature_use(state, move)})
    _shift(state, move)


def _shift(state: State, move: Move) -> None:
    monoliths.relocate(state, move.cells[0], move.cells[-1], move.facing)
    refresh_board(state)


def _charge(state: State, move: Move) -> None:
    _shift(state, move)
    cell = move.cells[1]
    state.step = attack(state, [cell] if state.board[cell] and can_attack(state, cell) else []) or AttackStep([])
    state.step.ends_turn = True


def _play(state: State, move: Move) -> None:
    _take_from_hand(state, move.kinds[0], plays=1)
    state.discards[state.turn.seat] += move.kinds
    emit_view(state)
    if effect := move.effect:
        _EFFECTS[effect](state, move)


def _push(state: State, move: Move) -> None:
    pusher, target = move.cells
    options = tuple(Move(Verb.RETREAT, cells=(cell,)) for cell in retreats(state, pusher, target))
    state.decision = Decision(state.tile_at(target).seat, options, target)


def _mark(state: State, move: Move) -> None:
    cell = move.cells[0]
    tile = state.tile_at(cell)
    state.board[cell] = replace(tile, net=True) if move.effect is OrderEffect.NET else replace(tile, entrenched=True)
    refresh_board(state)


def _wound_by_order(state: State, move: Move) -> None:
    weapon = Weapon.FIRE if move.effect is OrderEffect.FIRE_CONCOCTION else Weapon.PRECISE_SHOT
    targets = (cell for cell in sorted(move.cells) if (tile := state.board[cell]) and not tile.kind.is_banner)
    state.step = AttackStep([Strike(ORDER, cell, 1, weapon) for cell in targets])


_ACTIONS: dict[Verb, Action] = {
    Verb.HIDE: _hide,
    Verb.BANNER: _banner,
    Verb.REDRAW: lambda state, _: turns.redraw(state),
    Verb.DISCARD: _discard,
    Verb.PLACE: _place,
    Verb.MANEUVER: _use_feature,
    Verb.TELEPORT: _use_feature,
    Verb.ROTATE: _use_feature,
    Verb.CHARGE: _charge,
    Verb.UNFOLD: _unfold,
    Verb.PLAY: _play,
    Verb.END: lambda state, _: turns.end_turn(state),
}
_EFFECTS: dict[OrderEffect, Action] = {
    OrderEffect.BATTLE: lambda state, _: begin_battle(state, BattleCause.ORDER),
    OrderEffect.CHARGE: _charge,
    OrderEffect.MOVE: _shift,
    OrderEffect.FALSE_ORDER: _shift,
    OrderEffect.ROTATION: _shift,
    OrderEffect.PUSH: _push,
    OrderEffect.NET: _mark,
    OrderEffect.ENTRENCHMENT: _mark,
    OrderEffect.PRECISE_SHOT: _wound_by_order,
    OrderEffect.FIRE_CONCOCTION: _wound_by_order,
}
_STEP_DECISIONS: dict[Verb, Callable[..., None]] = {
    Verb.TARGET: hits.aim_assassin,
    Verb.REGENERATE: regenerate,
    Verb.POISON: hits.poison,
}
