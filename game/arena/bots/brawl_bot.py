"""How a bot chooses its next tile in Brawl, and how long it takes over it."""

import random
from dataclasses import replace
from typing import NamedTuple

from game.arena.rules.actions import begin_forecast
from game.arena.rules.aiming import aim_score, best_facing
from game.arena.rules.auras import Board
from game.arena.rules.brawl import free_cells, options_of
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, Tile, TileKind, team_of
from game.core.difficulty import GENTLE
from game.core.rules import Seat, Team


class BrawlSettings(NamedTuple):
    """How a bot of one difficulty plays Brawl."""

    first_look: float
    """The seconds before it reaches for its first tile of a round."""
    seconds: tuple[float, float]
    """The least and the most that it takes over a tile."""
    candidates: int = 1
    """How many of the best aimed placements it fights a Battle for."""
    guesses: int = 1
    """How many ways it imagines for the rivals' face-down tiles."""
    foresees: bool = False
    """Whether it also imagines the tiles that the rivals have yet to place."""
    noise: float = 0.3
    """How far off its first look at a placement may be."""


BRAWL_SETTINGS = {
    "random": BrawlSettings(first_look=2.5, seconds=(2.0, 4.5)),
    GENTLE: BrawlSettings(first_look=3.0, seconds=(3.8, 3.9), candidates=10),
    "easy": BrawlSettings(first_look=3.5, seconds=(2.8, 4.0), noise=5),
    "normal": BrawlSettings(first_look=2.0, seconds=(2.0, 3.6), candidates=10),
    "hard": BrawlSettings(first_look=1.8, seconds=(1.9, 3.3), candidates=24, guesses=3, foresees=True),
    "master": BrawlSettings(first_look=1.4, seconds=(1.8, 2.9), candidates=40, guesses=8, foresees=True),
}
SECOND_TRY_SECONDS = 1.0
"""What a bot needs for another cell, if its own was taken on the way."""
_WIN = 30.0
_A_SURVIVOR = 0.8
_ITS_AIM = 0.5
_GENTLE_LEAD = 2.0
_GENTLE_SPREAD = 1.5
"""The mean and the deviation of the worth that the gentle bot aims for. `tools/newcomers.py` measures the result."""
_FAR_BEHIND = 4
_GENTLE_LOTS = 6
"""It also tries so many placements by lot, since the best aimed are too good when it leads."""


class Placement(NamedTuple):
    """A tile on its way to the board."""

    kind: TileKind
    cell: Cell
    facing: Direction


def seconds_for_a_tile(bot: str, rng: random.Random) -> float:
    return rng.uniform(*BRAWL_SETTINGS[bot].seconds)


def difficulty_in_round(bot: str, view: State, team: Team) -> str:
    """While the gentle bot is far behind, it plays as `normal`, and as quickly."""
    return "normal" if bot == GENTLE and view.health[1 - team] - view.health[team] >= _FAR_BEHIND else bot


def next_move(view: State, bot: str, rng: random.Random) -> Move:
    """Choose a placement for the seat in turn, or `end` if it has none."""
    seat = view.turn.seat
    team = team_of(seat)
    placements = placements_of(view, seat) if view.turn.plays_left > 0 else []
    if not placements:
        return Move(Verb.END)
    settings = BRAWL_SETTINGS[bot]
    if bot == "random":
        best = placements[int(rng.random() * len(placements))]
    else:
        candidates = best_aimed(view.board, team, placements, settings.noise, rng)[: settings.candidates]
        tables = [guess(view, team, rng, foresees=settings.foresees) for _guess_number in range(settings.guesses)]

        def worth(placement: Placement) -> float:
            return sum(worth_after_battle(table, seat, [placement]) for table in tables)

        if bot == GENTLE:
            wanted = rng.gauss(_GENTLE_LEAD, _GENTLE_SPREAD)
            best = min(candidates + rng.choices(placements, k=_GENTLE_LOTS), key=lambda one: abs(worth(one) - wanted))
        else:
            best = max(candidates, key=worth)
    return Move(Verb.PLACE, (best.kind,), (best.cell,), best.facing)


def placements_of(state: State, seat: Seat) -> list[Placement]:
    cells = free_cells(state)
    return [
        Placement(kind, cell, facing)
        for kind in dict.fromkeys(state.hands[seat])
        for cell in cells
        for facing in range(kind.distinct_facings)
    ]


def best_aimed(
    board: Board, team: Team, placements: list[Placement], noise: float, rng: random.Random
) -> list[Placement]:
    """Sort placements by their aim. Each tile's best comes first, so that no tile goes untried."""
    ranked = sorted(placements, key=lambda one: -aim_score(board, team, *one) - noise * rng.random())
    firsts = {one.kind: one for one in reversed(ranked)}
    return list(dict.fromkeys([*ranked[:1], *firsts.values(), *ranked]))


def guess(view: State, team: Team, rng: random.Random, *, foresees: bool) -> State:
    """Imagine the rivals' tiles: each is one from its seat's hand, and well aimed."""
    state = view.copy()
    board = state.board
    for seat in view.options.seats[1 - team :: 2]:
        hand = sorted(view.hands[seat], key=lambda _kind: rng.random())
        backs = [cell for cell, tile in enumerate(board) if tile and tile.seat == seat and tile.kind is FACE_DOWN]
        for cell, kind in zip(backs, hand, strict=False):
            facing = best_facing(board, 1 - team, kind, cell, int(6 * rng.random()))
            board[cell] = replace(state.tile_at(cell), kind=kind, facing=facing)
        unplaced = hand[len(backs) : options_of(view).plays[seat]] if foresees else []
        for kind in unplaced:
            state.hands[seat] = (kind,)
            if placements := placements_of(state, seat):
                chosen = best_aimed(board, 1 - team, placements, 1.5, rng)[0]
                board[chosen.cell] = state.new_tile(seat, kind, chosen.facing)
    return state


def worth_after_battle(table: State, seat: Seat, placements: list[Placement], *, entrenched: bool = False) -> float:
    """Fight a round's Battle with some more tiles. The worth is in points of health."""
    state = table.copy()
    for kind, cell, facing in placements:
        state.board[cell] = replace(state.new_tile(seat, kind, facing), entrenched=entrenched)
    begin_forecast(state)
    team = team_of(seat)
    own, other = state.health[team], state.health[1 - team]
    worth: float = own - other
    if not own or not other:
        return worth + _WIN * ((own > other) - (own < other))
    for cell, tile in enumerate(state.board):
        if tile is not None:
            worth += _tile_worth(state.board, cell, tile) * (1 if tile.team == team else -1)
    return worth


def _tile_worth(board: Board, cell: Cell, tile: Tile) -> float:
    if tile.kind.is_banner:
        return -tile.poison
    return _A_SURVIVOR + _ITS_AIM * aim_score(board, tile.team, tile.kind, cell, tile.facing)
