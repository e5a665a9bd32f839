"""Undo: how far back a seat may go, and bringing the table back there."""

from game.arena.play import world
from game.arena.play.components import Announcement, Arrow, Ledger, Line, Log, Playback, Table
from game.arena.play.context import Context
from game.arena.play.systems.scoring import forget_scores
from game.arena.play.world import the
from game.arena.rules.moves import DECISIONS, Verb
from game.arena.rules.state import Stage
from game.arena.rules.tiles import Seat, team_of
from game.shell.colours import PLAYERS
from game.shell.i18n import _


def moves_left_by_undo(context: Context, seat: Seat) -> int | None:
    """After taking back the seat's last move, with its decisions and the discard that was owed for it."""
    match = context.match
    marks, moves, keep = match.marks, match.moves, len(match.moves) - 1
    if context.undo == "off" or match.actor != seat:
        return None
    while keep >= 0 and moves[keep].verb in DECISIONS:
        keep -= 1
    if keep > 0 and moves[keep - 1].verb is Verb.DISCARD and marks[keep - 1].state.turn.owes_discard:
        keep -= moves[keep].verb is not Verb.DISCARD
    if keep < 0 or any(mark.state.actor != seat or mark.is_final for mark in marks[keep:]):
        return None
    # A bot remembers nothing, so only a person can have learnt a secret.
    return None if context.seating.has_rivals and any(mark.reveals for mark in marks[keep:]) else keep


def moves_left_by_undoing_a_turn(context: Context, seat: Seat) -> int | None:
    """At the start of the latest turn in which a person moved. Only bots will put up with that."""
    match, people = context.match, context.seating.people
    if context.undo != "turns" or match.actor != seat or any(team_of(other) != team_of(seat) for other in people):
        return None
    turns = [mark.state.turn if mark.state.stage is Stage.TURNS else None for mark in match.marks]
    latest = next((turn.number for turn in reversed(turns) if turn and turn.seat in people), None)
    return next((count for count, turn in enumerate(turns) if turn and turn.number == latest), None)


def go_back(context: Context, seat: Seat, keep: int) -> None:
    """Tiles glide back, and the scores are counted again from the events that are left."""
    match, table, playback = context.match, the(Table), the(Playback)
    match.rewind(keep)
    vars(the(Ledger)).update(vars(Ledger(match.opening)))
    forget_scores(match.opening)
    playback.heard = len(match.events)
    playback.played.clear()
    playback.played.extend(match.events)
    table.in_battle, table.phase, table.last_cell = False, None, None
    for component in (Arrow, Announcement):
        world.delete_all(component)
    world.show(match.view())
    the(Log).lines.append(Line(_("{name} takes a move back").format(name=context.seating.name(seat)), PLAYERS[seat]))
