"""A round of Brawl while its clock runs: the cells that seats have claimed, and what each team knows of them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.arena.rules.brawl import options_of, put_down
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, TileKind, team_of
from game.core.rules import Seat, Team

ROUND_SECONDS = 12


class Claim(NamedTuple):
    """A tile that has been placed, and that the other team sees face down until the clock stops."""

    seat: Seat
    kind: TileKind
    cell: Cell
    facing: Direction
    is_entrenched: bool = False

    @property
    def move(self) -> Move:
        facing = self.facing % self.kind.distinct_facings
        return Move(Verb.ENTRENCH if self.is_entrenched else Verb.PLACE, (self.kind,), (self.cell,), facing)


def plays_left(view: State, claims: Sequence[Claim], seat: Seat) -> int:
    """How many more tiles a seat may place. A level may begin after the moves of some seats."""
    turn = view.turn
    if seat < turn.seat:
        return 0
    plays = turn.plays_left if seat == turn.seat else options_of(view).plays[seat]
    return min(plays, len(view.hands[seat])) - sum(claim.seat == seat for claim in claims)


def with_claim(view: State, claims: Sequence[Claim], claim: Claim, waiting: Collection[Seat] = ()) -> list[Claim]:
    """Add a claim. The first team that has placed all its tiles gets them Entrenched.

    A lone seat has two tiles to place against a pair's one each, so its first is enough.
    Likewise, a team need not wait for a seat that is `waiting` for a shared device.
    """
    after = [*claims, claim]
    team = team_of(claim.seat)
    plays = options_of(view).plays
    racing = (seat for seat in view.options.seats[team::2] if seat not in waiting)
    is_done = all(plays_left(view, after, seat) <= plays[seat] - min(plays) for seat in racing)
    if not is_done or any(one.is_entrenched for one in claims):
        return after
    return [one._replace(is_entrenched=team_of(one.seat) == team) for one in after]


def known_to(team: Team | None, view: State, claims: Sequence[Claim]) -> State:
    """The table with the claimed tiles on it. Those of another team are face down, and with None all are."""
    state = view.copy()
    for claim in claims:
        if team_of(claim.seat) == team:
            put_down(state, claim.seat, claim.move)
        else:
            state.board[claim.cell] = replace(state.new_tile(claim.seat, FACE_DOWN), entrenched=claim.is_entrenched)
    return state


def seen_by(seat: Seat, view: State, claims: Sequence[Claim]) -> State:
    """What a seat's team knows, with that seat to act."""
    state = known_to(team_of(seat), view, claims)
    state.turn = view.turn._replace(slot=seat, seat=seat, plays_left=plays_left(view, claims, seat))
    return state


def round_moves(view: State, claims: Sequence[Claim]) -> list[tuple[Seat, list[Move]]]:
    """The claims as the rules take them: seat by seat, each with its `end`."""
    return [
        (seat, [*(claim.move for claim in claims if claim.seat == seat), Move(Verb.END)])
        for seat in view.options.seats[view.turn.seat :]
    ]
