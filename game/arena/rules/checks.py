"""Says why a move is illegal. All legality is decided here.

A half-made move, whose last cells or facing are still missing, is judged as far as it goes: it gets the reason
that refuses the parts that it has, or UNFINISHED.
"""

from collections.abc import Callable

from game.arena.rules.auras import givers_of
from game.arena.rules.hexes import CELLS, DIRECTIONS, NEIGHBOURS, Cell, connected, distance
from game.arena.rules.monoliths import segment_owner, why_blocked
from game.arena.rules.moves import DECISIONS, FEATURE_VERBS, ORDER, PLACING_VERBS, Move, Verb
from game.arena.rules.reasons import Reason
from game.arena.rules.state import Decision, GamePhase, State
from game.arena.rules.tiles import Feature, OrderEffect, team_of

Check = Callable[[State, Move], Reason | None]

PRINTED_FEATURES = {Verb.MANEUVER: Feature.MANEUVER, Verb.TELEPORT: Feature.TELEPORT, Verb.ROTATE: Feature.ROTATION}


def why_illegal(state: State, move: Move) -> Reason | None:
    """The reason that refuses a move, or None if it is legal."""
    shape = move.shape
    lowest = ORDER if move.verb is Verb.REGENERATE else 0
    if (
        len(move.kinds) != shape.kinds
        or len(move.cells) > shape.cells
        or (move.cells and not (min(move.cells) >= lowest and max(move.cells) < len(CELLS)))
        or (move.via is not None and not (shape.via and move.via in CELLS))
        or (move.facing is not None and not (shape.facing and move.facing in DIRECTIONS))
    ):
        return Reason.TILE_PLAYED if move.verb is Verb.PLAY and move.kinds and not move.effect else Reason.MALFORMED
    unfinished = len(move.cells) < shape.cells or (shape.facing and move.facing is None)
    if state.decision is not None:
        reason = _decision(state.decision, move)
    else:
        reason = _timing(state, move.verb) or VERB_CHECKS[move.verb](state, move)
    return reason or (Reason.UNFINISHED if unfinished else None)


def retreats(state: State, pusher: Cell, target: Cell) -> list[Cell]:
    return [cell for cell in NEIGHBOURS[target] if distance(pusher, cell) == 2 and not why_blocked(state, target, cell)]


def feature_use(state: State, move: Move) -> tuple[Verb, int, int]:
    """What a turn remembers, so that each source moves each tile once."""
    origin = move.cells[0]
    return move.verb, state.tile_at(origin if move.via is None else move.via).id, state.tile_at(origin).id


def _decision(decision: Decision, move: Move) -> Reason | None:
    if move.verb is not decision.options[0].verb:
        return Reason.DECISION_FIRST
    known = any(option.cells[: len(move.cells)] == move.cells for option in decision.options)
    return None if known else Reason.NOT_AN_OPTION


def _timing(state: State, verb: Verb) -> Reason | None:
    if state.game_phase is GamePhase.OVER:
        return Reason.GAME_OVER
    if verb in DECISIONS:
        return Reason.NO_DECISION
    if state.options.brawl:
        return None if verb in PLACING_VERBS or verb is Verb.END else Reason.NOT_IN_BRAWL
    if verb is Verb.ENTRENCH:
        return Reason.ONLY_IN_BRAWL
    if state.game_phase is GamePhase.HIDING:
        return None if verb is Verb.HIDE else Reason.HIDE_FIRST
    if verb is Verb.HIDE:
        return Reason.SET_UP_OVER if state.monoliths else Reason.NO_MONOLITHS
    if state.game_phase is GamePhase.BANNERS:
        return None if verb is Verb.BANNER else Reason.BANNER_FIRST
    if verb is Verb.BANNER:
        return Reason.SET_UP_OVER
    if state.turn.features_only and verb is not Verb.END and verb not in FEATURE_VERBS:
        return Reason.FEATURES_ONLY
    if state.turn.owes_discard and verb is not Verb.DISCARD and verb is not Verb.REDRAW:
        return Reason.DISCARD_FIRST
    return None


def _hide(state: State, move: Move) -> Reason | None:
    if any(kind.is_order or kind.is_banner for kind in move.kinds):
        return Reason.CANNOT_HIDE
    stack = state.stacks[state.turn.seat]
    return Reason.NOT_IN_STACK if any(stack.count(kind) < move.kinds.count(kind) for kind in move.kinds) else None


def _empty(state: State, move: Move) -> Reason | None:
    return Reason.TAKEN if any(state.board[cell] is not None for cell in move.cells) else None


def _in_hand(state: State, move: Move) -> Reason | None:
    return None if move.kinds[0] in state.hands[state.turn.seat] else Reason.NOT_IN_HAND


def _playable(state: State, move: Move) -> Reason | None:
    return _in_hand(state, move) or (None if state.turn.plays_left else Reason.NO_PLAYS_LEFT)


def _place(state: State, move: Move) -> Reason | None:
    kind = move.kinds[0]
    turn = state.turn
    if kind.is_order:
        return Reason.ORDER_PLACED
    if reason := _playable(state, move):
        return reason
    if brawl := state.options.brawl:
        return _empty(state, move) if brawl.pits.isdisjoint(move.cells) else Reason.PIT
    if turn.unfolded:
        hand = state.hands[turn.seat]
        room = [cell for cell in state.monoliths[turn.seat].segments if state.board[cell] is None]
        fits = move.cells[0] in room if move.cells else bool(room)
        new = kind in hand[len(hand) - turn.drawn :]
        return None if fits and new and not turn.placed else Reason.PLACED_AFTER_UNFOLDING
    if move.cells and Feature.TRANSFORMATION in kind.features and not _side(state, move.cells[0], enemy=True):
        return _no_banner(state, move)
    return _empty(state, move)


def _side(state: State, cell: Cell, *, enemy: bool) -> Reason | None:
    tile = state.board[cell]
    if tile is None:
        return Reason.NO_TILE
    if (tile.team != team_of(state.turn.seat)) != enemy:
        return Reason.NOT_ENEMY if enemy else Reason.NOT_FRIENDLY
    return None


def _free(state: State, cell: Cell, *, enemy: bool) -> Reason | None:
    return _side(state, cell, enemy=enemy) or (Reason.NETTED if cell in state.auras.netted else None)


def _no_banner(state: State, move: Move) -> Reason | None:
    return Reason.BANNER_IMMUNE if state.tile_at(move.cells[0]).kind.is_banner else None


def _way(state: State, move: Move, *, anywhere: bool = False) -> Reason | None:
    """Whether the tile in the first cell can get to the last, and whether that changes anything."""
    origin = move.cells[0]
    to = move.cells[-1]
    if to != origin:
        return why_blocked(state, origin, to) if anywhere or to in NEIGHBOURS[origin] else Reason.TOO_FAR
    tile = state.tile_at(origin)
    unchanged = move.facing is not None and (move.facing - tile.facing) % tile.kind.distinct_facings == 0
    return Reason.NO_CHANGE if unchanged else None


def _feature(state: State, move: Move) -> Reason | None:
    origin = move.cells[0]
    if reason := _free(state, origin, enemy=False):
        return reason
    if move.via is None:
        if PRINTED_FEATURES[move.verb] not in state.tile_at(origin).kind.features:
            return Reason.NO_FEATURE
    else:
        gift = dict(givers_of(state.board, state.auras, origin)).get(move.via)
        if gift is None or not (gift.teleport if move.verb is Verb.TELEPORT else gift.maneuver):
            return Reason.NO_GIFT
    if feature_use(state, move) in state.turn.used:
        return Reason.FEATURE_USED
    return _way(state, move, anywhere=move.verb is Verb.TELEPORT)


def _charge(state: State, move: Move) -> Reason | None:
    origin = move.cells[0]
    to = move.cells[-1]
    if reason := _free(state, origin, enemy=False):
        return reason
    tile = state.tile_at(origin)
    if Feature.CAVALRY not in tile.kind.features:
        return Reason.NOT_CAVALRY
    if move.verb is Verb.CHARGE and not state.auras.gifts[origin].charge:
        return Reason.NO_CHARGE_RUNE
    if len(move.cells) == 1:
        return None
    if reason := Reason.CHARGE_MUST_MOVE if to == origin else _way(state, move):
        return reason
    facings = DIRECTIONS if move.facing is None else (move.facing,)
    targets = (target for facing in facings for target, _ in tile.kind.reach[facing][to].blows)
    return Reason.CHARGE_MUST_HIT if all(_side(state, target, enemy=True) for target in targets) else None


def _unfold(state: State, move: Move) -> Reason | None:
    seat = state.turn.seat
    top = state.banner_cell(seat)
    if not state.monoliths or top is None:
        return Reason.NO_MONOLITHS
    if state.monoliths[seat].segments:
        return Reason.ALREADY_UNFOLDED
    if state.turn.placed:
        return Reason.PLACED_BEFORE_UNFOLDING
    if reason := Reason.TAKEN if len(set(move.cells)) < len(move.cells) else _empty(state, move):
        return reason
    if any(segment_owner(state, cell) is not None for cell in move.cells):
        return Reason.ONTO_SEGMENT
    apart = not connected(top, *move.cells) if len(move.cells) == 2 else any(distance(top, c) > 2 for c in move.cells)
    return Reason.BREAKS_MONOLITH if apart else None


def _play(state: State, move: Move) -> Reason | None:
    effect = move.effect
    if effect is None:
        return Reason.TILE_PLAYED
    if reason := _playable(state, move):
        return reason
    if effect is OrderEffect.BATTLE:
        return Reason.BATTLE_BARRED if state.last_round else None
    return _EFFECT_CHECKS[effect](state, move) if move.cells else None


def _moved_by_order(state: State, move: Move) -> Reason | None:
    return _free(state, move.cells[0], enemy=move.effect is OrderEffect.FALSE_ORDER) or _way(state, move)


def _push(state: State, move: Move) -> Reason | None:
    pusher = move.cells[0]
    target = move.cells[-1]
    if reason := _free(state, pusher, enemy=False):
        return Reason.NETTED_PUSHER if reason is Reason.NETTED else reason
    if len(move.cells) == 1:
        return None
    if reason := _free(state, target, enemy=True):
        return reason
    if target not in NEIGHBOURS[pusher]:
        return Reason.NOT_ADJACENT
    return None if retreats(state, pusher, target) else Reason.NO_RETREAT


def _mark(state: State, move: Move) -> Reason | None:
    cell = move.cells[0]
    net = move.effect is OrderEffect.NET
    if reason := _side(state, cell, enemy=net):
        return reason
    tile = state.tile_at(cell)
    return Reason.ALREADY_MARKED if (tile.net if net else tile.entrenched) else None


def _fire(_: State, move: Move) -> Reason | None:
    touching = all(b in NEIGHBOURS[a] for n, a in enumerate(move.cells) for b in move.cells[:n])
    return None if touching else Reason.NO_TRIANGLE


def _once_a_cell_is_named(check: Check) -> Check:
    return lambda state, move: check(state, move) if move.cells else None


VERB_CHECKS: dict[Verb, Check] = {
    Verb.HIDE: _hide,
    Verb.BANNER: _empty,
    Verb.REDRAW: lambda state, _: None if state.turn.may_redraw else Reason.NO_REDRAW,
    Verb.DISCARD: _in_hand,
    Verb.PLACE: _place,
    Verb.ENTRENCH: _place,
    Verb.MANEUVER: _once_a_cell_is_named(_feature),
    Verb.TELEPORT: _once_a_cell_is_named(_feature),
    Verb.ROTATE: _once_a_cell_is_named(_feature),
    Verb.CHARGE: _once_a_cell_is_named(_charge),
    Verb.UNFOLD: _unfold,
    Verb.PLAY: _play,
    Verb.END: lambda _state, _move: None,
}
"""The check of each verb. It takes a move that is well formed and in time."""
_EFFECT_CHECKS: dict[OrderEffect, Check] = {
    OrderEffect.CHARGE: _charge,
    OrderEffect.MOVE: _moved_by_order,
    OrderEffect.FALSE_ORDER: _moved_by_order,
    OrderEffect.ROTATION: _moved_by_order,
    OrderEffect.PUSH: _push,
    OrderEffect.NET: _mark,
    OrderEffect.ENTRENCHMENT: _mark,
    OrderEffect.PRECISE_SHOT: lambda state, move: _side(state, move.cells[0], enemy=True) or _no_banner(state, move),
    OrderEffect.FIRE_CONCOCTION: _fire,
}
