"""What `resolve` prints without `--json`: events and positions in words."""

from collections.abc import Iterable, Iterator

from game.arena.files.json_report import distinct_outcomes
from game.arena.files.levels import ArenaLevel
from game.arena.rules import events as ev
from game.arena.rules.actions import apply
from game.arena.rules.hexes import CELL_NAMES, COORDINATES, DIRECTION_NAMES, Cell
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import ORDER, POISON, Verb
from game.arena.rules.notation import write_move
from game.arena.rules.state import PRESSURE_PHASE, BattleCause, State, Strike, Weapon
from game.arena.rules.tiles import Tile, TileKind

_BATTLES = {
    BattleCause.ORDER: "A Battle begins.",
    BattleCause.FULL_BOARD: "The board is full, so a Battle begins.",
    BattleCause.FINAL: "The Final Battle begins.",
    BattleCause.TIE_BREAK: "The tie-break Battle begins.",
    BattleCause.ROUND: "The round's Battle begins.",
}
_VERBS = {Weapon.RANGED: "shoots", Weapon.POISON: "wounds", Weapon.FIRE: "burns", Weapon.PRECISE_SHOT: "shoots"}
_FATES = {
    ev.Fate.WOUNDS: "dies",
    ev.Fate.BOLT: "dies of the bolt",
    ev.Fate.SPENT: "is spent",
    ev.Fate.TRANSFORMED: "is transformed",
    ev.Fate.TOUGHNESS_LOST: "has too little Toughness left for its Wounds, and dies",
    ev.Fate.MONOLITH_FELL: "falls with the Monolith",
}
_COLUMN = 6


def describe_events(before: State, events: Iterable[ev.Event]) -> Iterator[str]:
    """The story of some events, line by line."""
    view = before
    for event in events:
        if isinstance(event, ev.ViewChanged):
            view = event.view
        else:
            yield from _sentences(view, event)


def _sentences(view: State, event: ev.Event) -> Iterator[str]:
    match event:
        case ev.Acted(seat, move) if move.verb is Verb.HIDE:
            yield f"Seat {seat + 1} fills its Monolith."
        case ev.Acted(seat, move):
            yield f"Seat {seat + 1}: {write_move(move)}"
        case ev.Drew(seat, kinds):
            yield f"Seat {seat + 1} draws {_names(kinds)}."
        case ev.LastTileDrawn(seat):
            yield f"That was seat {seat + 1}'s last tile: every other seat has one turn before the Final Battle."
        case ev.BattleBegan(cause):
            yield _BATTLES[cause]
        case ev.RoundBegan(number):
            yield f"Round {number} begins."
        case ev.PhaseBegan(phase) if phase == PRESSURE_PHASE:
            yield "  At the end:"
        case ev.PhaseBegan(phase):
            yield "  At the start:" if phase is None else f"  Initiative {phase}:"
        case ev.Struck(strikes):
            yield from (f"    {_strike(view, strike)}." for strike in strikes)
        case ev.Regenerated(rune, target, source):
            yield f"    {_at(view, rune)} saves {_at(view, target)} from {_at(view, source)}."
        case ev.Wounded(hurts):
            for hurt in hurts:
                if hurt.was_entrenched:
                    yield f"    The Entrenchment of {_at(view, hurt.cell)} takes one Wound."
                if hurt.tile.kind.is_banner and hurt.wounds:
                    yield f"    Team {hurt.tile.team + 1} loses {hurt.wounds} health."
        case ev.Removed(losses):
            yield from (f"    {_at(view, loss.cell)} {_FATES[loss.fate]}." for loss in losses)
        case ev.Poisoned(cell):
            yield f"    {_at(view, cell)} is poisoned."
        case ev.Folded(seats):
            yield from (f"Seat {seat + 1}'s Monolith folds." for seat in seats)
        case ev.BoardChanged():
            yield "The twist changes the board."
        case ev.Impasse():
            yield "The Battle changed nothing and the board is still full, so the game ends."
        case ev.Tied():
            yield "Health is equal: every seat takes one more turn."


def _strike(view: State, strike: Strike) -> str:
    source = "Pressure" if strike.weapon is Weapon.PRESSURE else _at(view, strike.source)
    target = _at(view, strike.target)
    if strike.weapon is Weapon.BOLT:
        return f"{source} looses its bolt at {target}"
    blow = f"{source} {_VERBS.get(strike.weapon, 'strikes')} {target}"
    if not strike.wounds:
        return f"{blow}, but Armor stops the shot"
    return f"{blow} for {strike.wounds}" + (", after Armor" if strike.armored else "")


def _at(view: State, cell: Cell) -> str:
    if cell in (POISON, ORDER):
        return "Poison" if cell == POISON else "The Order"
    return f"{view.tile_at(cell).kind.name} {CELL_NAMES[cell]}"


def _names(kinds: Iterable[TileKind]) -> str:
    return ", ".join(kind.name for kind in kinds) or "nothing"


def describe_state(state: State) -> Iterator[str]:
    """Where play stands, with a text board."""
    rows = [""] * 5
    for cell, (tile, (column, row)) in enumerate(zip(state.board, COORDINATES, strict=True)):
        empty = "(pit)" if cell in state.options.pits else CELL_NAMES[cell]
        label = f"{tile.seat + 1}:{_short(tile.kind)}" if tile else empty
        rows[row + 2] = rows[row + 2].ljust((column + 4) * _COLUMN) + label.center(2 * _COLUMN - 1)
    yield from (row.rstrip() for row in rows)
    yield ""
    for cell, tile in enumerate(state.board):
        if tile is not None:
            yield f"  {CELL_NAMES[cell]}  seat {tile.seat + 1}  {_tile(tile)}, facing {DIRECTION_NAMES[tile.facing]}"
    for seat, monolith in enumerate(state.monoliths):
        inside = " and ".join(_tile(tile) if tile else "an empty segment" for tile in monolith.hidden)
        cells = " and ".join(CELL_NAMES[cell] for cell in monolith.segments)
        yield f"Seat {seat + 1}'s Monolith is " + (f"unfolded onto {cells}." if cells else f"folded over {inside}.")
    yield from (f"Seat {seat + 1} holds {_names(hand)}." for seat, hand in enumerate(state.hands))
    yield f"Health: {state.health[0]} to {state.health[1]}."
    if state.actor is not None:
        yield f"Seat {state.actor + 1} is to act."
    else:
        yield "The game is a draw." if state.leader is None else f"Team {state.leader + 1} wins."


def _short(kind: TileKind) -> str:
    return kind.id.replace("rune-", "*")[: 2 * _COLUMN - 3]


def _tile(tile: Tile) -> str:
    wounds = "1 Wound" if tile.wounds == 1 else f"{tile.wounds} Wounds"
    markers = {wounds: tile.wounds, f"{tile.poison} Poison": tile.poison}
    markers |= {"Net marker": tile.net, "entrenched": tile.entrenched}
    return ", ".join([tile.kind.name, *(name for name, count in markers.items() if count)])


def text_report(level: ArenaLevel, legal: bool) -> Iterator[str]:
    """Tell what the actions did. Then give the legal moves, or else each outcome."""
    state, _, events = level.replay()
    if level.title:
        yield level.title
    yield from describe_events(level.start, events)
    if legal:
        yield from ("", *describe_state(state), *(f"  {write_move(move)}" for move in legal_moves(state)))
        return
    ends = distinct_outcomes(level, state)
    for number, (after, line) in enumerate(ends, 1):
        if len(ends) > 1:
            yield f"\nOutcome {number} of {len(ends)}"
        deciding = state.copy()
        yield from describe_events(state, [event for move in line for event in apply(deciding, move)])
        yield from ("", *describe_state(after))
