"""The two drills of the warm-up. Each person has a corner of the board, with an enemy target in it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.arena.files.factions import built_in_factions
from game.arena.rules import events as ev
from game.arena.rules.auras import auras_of
from game.arena.rules.brawl import ROUNDS_OF_PRESSURE, turn_of
from game.arena.rules.hexes import CELLS, Cell, Direction
from game.arena.rules.notation import CELLS_BY_NAME, FACINGS_BY_NAME
from game.arena.rules.state import BrawlOptions, GamePhase, Options, State, mode_for
from game.arena.rules.tiles import BLANK, TileKind, team_of
from game.arena.rules.turns import new_game
from game.core.i18n import N_
from game.core.rules import Seat


class Corner(NamedTuple):
    """One seat's part of the board."""

    target: Cell
    facing: Direction
    """The target's, with which it strikes both cells."""
    cells: tuple[Cell, ...]
    turned_away: Direction
    """The facing with which a tile is taken. It hits from neither cell."""


def _corner(target: str, facing: str, cells: str, turned_away: str) -> Corner:
    own = tuple(CELLS_BY_NAME[name] for name in cells.split())
    return Corner(CELLS_BY_NAME[target], FACINGS_BY_NAME[facing], own, FACINGS_BY_NAME[turned_away])


CORNERS = (
    _corner("b2", "nw", "b1 a1", "nw"),
    _corner("b3", "e", "b4 a3", "ne"),
    _corner("d2", "w", "d1 e1", "sw"),
    _corner("d3", "se", "d4 e3", "se"),
)


class Drill(NamedTuple):
    """One round of the warm-up."""

    heading: str
    hand: tuple[TileKind, ...]
    target: TileKind


@cache
def drills() -> tuple[Drill, Drill]:
    factions = built_in_factions()
    pupil = factions["guardians"].kinds["pupil"]
    abyss = factions["abyss"].kinds
    harmless = replace(factions["empire"].banner, initiatives=(), melee=BLANK, gift=None)
    return (
        Drill(N_("Turn the blade to the Banner"), (_plain(pupil),), harmless),
        Drill(N_("The higher number strikes first"), (_plain(abyss["spike"]), _plain(pupil)), _plain(abyss["wraith"])),
    )


def _plain(kind: TileKind) -> TileKind:
    """Without the badges that the drill is not about."""
    return replace(kind, features=())


def start_of(drill: Drill, seats: int, people: Collection[Seat]) -> State:
    """Set a drill up for the people's seats. All other cells are pits."""
    used = {cell for seat in people for cell in (CORNERS[seat].target, *CORNERS[seat].cells)}
    brawl = BrawlOptions(plays=(1,) * seats, pressure_from=ROUNDS_OF_PRESSURE, pits=frozenset(CELLS) - used)
    state = new_game(Options(mode_for(seats), (built_in_factions()["empire"],) * seats, brawl=brawl), 0)
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.turn = turn_of(state, 0, 1)
    for seat in people:
        corner = CORNERS[seat]
        state.hands[seat] = drill.hand
        state.board[corner.target] = state.new_tile(1 - team_of(seat), drill.target, corner.facing)
    state.auras = auras_of(state.board)
    return state


def has_hit(seat: Seat, events: Sequence[ev.Event]) -> bool:
    """Whether a seat's tile has struck its target."""
    strikes = (strike for event in events if isinstance(event, ev.Struck) for strike in event.strikes)
    return any(strike.target == CORNERS[seat].target for strike in strikes)
