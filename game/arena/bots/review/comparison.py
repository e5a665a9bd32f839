"""What two ways to play a turn lead to, by the rules alone. The review's boards and sentences are made from this."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arena.bots.evaluation.rollout_policy import decide_by_policy
from game.arena.bots.review.brawl_judge import table_of
from game.arena.bots.review.played import PlayedTurn
from game.arena.bots.review.review import round_of
from game.arena.rules import events as ev
from game.arena.rules.actions import apply_legal, begin_forecast
from game.arena.rules.forecast import ForecastStep, steps_of
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import read_move
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, TileKind
from game.arena.rules.view import view_of


class TurnOutcome(NamedTuple):
    """What some moves lead to."""

    moves: tuple[Move, ...]
    start: State
    table: State
    """The board once all is placed and moved, before any Battle."""
    steps: list[ForecastStep]
    """The attacks of the Battle or the Charge that ends the turn. Without one, those of a Battle that began now."""
    is_fought: bool
    health: list[int]
    """After those attacks."""
    kept: tuple[TileKind, ...]


def read_moves(turn: PlayedTurn, texts: Sequence[str]) -> list[Move]:
    return [read_move(text, turn.before.options.factions[turn.seat]) for text in texts]


def outcome_of(turn: PlayedTurn, moves: Sequence[Move], turns: Sequence[PlayedTurn]) -> TurnOutcome:
    """Make some moves in place of a turn's. Open decisions are made by rule of thumb."""
    if turn.before.options.brawl:
        start = table_of(turn, round_of(turn, turns), is_revealed=True)
        moves = [move for move in moves if move.verb is not Verb.END]
    else:
        start = turn.before
    state = start.copy()
    events: list[ev.Event] = []
    state.log = events
    for move in moves:
        events = state.log = [] if not (state.step or state.battle) else events
        events.append(ev.ViewChanged(view_of(state)))
        apply_legal(state, move)
    while state.decision is not None and state.step is None:
        apply_legal(state, state.decision.options[0])
    decide_by_policy(state)
    kept = state.hands[turn.seat]
    is_fought = any(isinstance(event, ev.BattleBegan) for event in events) or any(
        m.ends_turn and m.cells for m in moves
    )
    if not is_fought:
        events = state.log = [ev.ViewChanged(view_of(state))]
        begin_forecast(state)
        decide_by_policy(state)
    return TurnOutcome(
        moves=tuple(moves),
        start=view_of(start),
        table=_before_the_attacks(events),
        steps=steps_of(start, events),
        is_fought=is_fought or start.options.brawl is not None,
        health=state.health,
        kept=tuple(kind for kind in kept if kind is not FACE_DOWN),
    )


def _before_the_attacks(events: Sequence[ev.Event]) -> State:
    views = []
    for event in events:
        if isinstance(event, ev.Struck | ev.BattleEnded | ev.TurnBegan):
            break
        if isinstance(event, ev.ViewChanged):
            views.append(event.view)
    return views[-1]
