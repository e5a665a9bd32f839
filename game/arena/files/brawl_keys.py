"""The keys that make a level a bout of Brawl."""

from typing import Any

from game.arena.rules.brawl import ROUNDS_OF_PRESSURE, deal, options_of, turn_of
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.notation import CELLS_BY_NAME
from game.arena.rules.state import FULL_HAND, BrawlOptions, Mode, State
from game.core.toml.table import Table

BRAWL_KEYS = ("pits", "round", "pressure_from")
USUAL_PLAYS = {Mode.DUEL: (2, 2), Mode.TEAMS: (1, 1, 1, 1), Mode.TWO_VS_ONE: (1, 2, 1)}
USUAL_PRESSURE_FROM = 6
_LATEST_PRESSURE = 50
_NOT_IN_BRAWL = ("use_monoliths", "reinforcements", "draw_ahead")


def read_brawl_options(table: Table, mode: Mode) -> BrawlOptions | None:
    """Read them, or give None for a level of the board game. There must be a seat for each of the mode's."""
    seats = table.tables("seats")
    if not table.flag("brawl"):
        for owner, key in (*((table, key) for key in BRAWL_KEYS), *((seat, "plays") for seat in seats)):
            if key in owner and table.is_valid("brawl"):
                owner.error(key, "needs `brawl = true`")
        return None
    lacking = [key for key in _NOT_IN_BRAWL if table.flag(key)]
    for key in (*lacking, *(key for key in ("monoliths", "solution", "steps") if table.entries(key))):
        table.error(key, "does not go with `brawl = true`")
    return BrawlOptions(
        plays=tuple(
            seat.number("plays", low=1, high=FULL_HAND, default=usual)
            for seat, usual in zip(seats, USUAL_PLAYS[mode], strict=True)
        ),
        pressure_from=table.number("pressure_from", low=1, high=_LATEST_PRESSURE, default=USUAL_PRESSURE_FROM),
        pits=frozenset(table.choices("pits", "cell", CELLS_BY_NAME)),
    )


def check_bout(table: Table, state: State) -> None:
    """List what a bout cannot have."""
    for cell in sorted(state.options.pits):
        if state.board[cell] is not None and table.is_valid("pits"):
            table.error("pits", f"{CELL_NAMES[cell]} has a tile, so it cannot be a pit")
    for entry, hand, stack in zip(table.tables("seats"), state.hands, state.stacks, strict=True):
        for key, kinds in (("hand", hand), ("stack", stack)):
            if order := next((kind for kind in kinds if kind.is_order), None):
                entry.error(key, f"'{order.id}' is an Order, and Brawl has none")


def begin_bout(table: Table, state: State) -> None:
    """Begin the level's round. A seat that is given no hand is dealt one."""
    last = options_of(state).pressure_from + ROUNDS_OF_PRESSURE - 1
    state.reshuffles = ()
    state.turn = turn_of(state, state.turn.seat, table.number("round", low=1, high=last, default=1))
    for seat in state.options.seats:
        if not state.hands[seat]:
            deal(state, seat)


def write_brawl_keys(start: State) -> dict[str, Any]:
    """Even the usual values are written, so that a recorded bout outlasts a change to those."""
    brawl = options_of(start)
    pits = [CELL_NAMES[cell] for cell in sorted(brawl.pits)]
    return {"brawl": True, "round": start.turn.number, "pressure_from": brawl.pressure_from, "pits": pits}
