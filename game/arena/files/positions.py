"""The position in a level file: reading it, refusing one that play could not go on from, and writing it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.arena.files.faults import UnjudgedError
from game.arena.files.notation import CELLS_BY_NAME, FACINGS_BY_NAME, kinds_by_name
from game.arena.files.reading import Table
from game.arena.rules.auras import auras_of
from game.arena.rules.board import overwhelmed
from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES, connected
from game.arena.rules.hits import poison_on
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import FULL_HEALTH, POISON_MARKERS, Mode, Monolith, Options, Stage, State, seat_count
from game.arena.rules.tiles import Faction, Kind, Seat, Tile
from game.arena.rules.turns import FIRST_USUAL_TURN, begin_turn, fresh_turn, new_game, shuffled

MOST_HEALTH = 99
UNKNOWN_FACTION = Faction("", "", "", {})
"""Stands in for one with a fault, so that its tiles are not reported as well."""
_STAGES = {name: name for name in ("setup", "draw", "act")}
_TILE_KEYS = ("seat", "kind", "wounds", "poison", "net", "entrenched")


def read_position(table: Table, factions: Mapping[str, Faction]) -> State:
    stage = table.choice("stage", "stage", _STAGES, "act")
    seed = table.number("seed", low=None, default=0)
    health = table.numbers("health", low=1, high=MOST_HEALTH) if "health" in table else [FULL_HEALTH] * 2
    if len(health) != 2:
        table.fail("health", "give one number for each of the two teams")
    options = _read_options(table, factions)
    state = new_game(options, seed, table.number("turn", low=1, high=len(options.seats), default=1) - 1)
    state.health = health
    if stage == "setup":
        _check_empty_table(table, state)
    else:
        _read_board(table, state)
        _read_monoliths(table, state)
        _check_markers(table, state)
    for seat, entry in enumerate(table.tables("seats")):
        with table.part():
            _read_seat(entry, state, seat, seed)
    if not table.sound():
        return state
    if stage != "setup":
        state.stage, state.waiting, state.reshuffles = Stage.TURNS, None, ()
        if stage == "draw":
            begin_turn(state, state.turn.slot, FIRST_USUAL_TURN)
        else:
            turn = fresh_turn(state, state.turn.slot, FIRST_USUAL_TURN)
            state.turn = turn._replace(drawn=len(state.hands[turn.seat]))
    elif options.monoliths:
        _check_enough_to_hide(table, state)
    return state


def _read_options(table: Table, factions: Mapping[str, Faction]) -> Options:
    mode = table.choice("mode", "mode", {mode.value: mode for mode in Mode}, Mode.DUEL.value)
    monoliths = table.flag("use_monoliths") | bool(table.tables("monoliths"))
    reinforcements, draw_ahead = table.flag("reinforcements"), table.flag("draw_ahead")
    seats, chosen = table.tables("seats"), []
    if len(seats) != seat_count(mode):
        if "seats" not in table:
            table.refuse("seats", "is missing; give a faction for each seat")
        elif table.sound("mode"):
            table.refuse("seats", f"mode '{mode.value}' has {seat_count(mode)} seats, not {len(seats)}")
        mode = next((other for other in Mode if seat_count(other) == len(seats)), mode)
    for seat in seats:
        seat.allow("faction", "hand", "stack", "reshuffle", "bot")
        faction = seat.choice("faction", "faction", factions)
        chosen.append(faction if seat.sound("faction") else UNKNOWN_FACTION)
    if len(seats) != seat_count(mode):
        raise UnjudgedError
    return Options(mode, tuple(chosen), reinforcements, monoliths, draw_ahead)


def _faction_of(state: State, seat: Seat) -> Faction:
    if state.options.factions[seat] is UNKNOWN_FACTION:
        raise UnjudgedError
    return state.options.factions[seat]


def _check_empty_table(table: Table, state: State) -> None:
    for owner, key in ((table, "tiles"), *((seat, "hand") for seat in table.tables("seats"))):
        if owner.entries(key):
            owner.refuse(key, "must be empty at stage 'setup'")
    if any("segments" in entry or any(entry.tables("hidden")) for entry in table.tables("monoliths")):
        table.refuse("monoliths", "must be folded and empty at stage 'setup'; fill them with `hide` actions")
    else:
        _read_monoliths(table, state)


def _check_enough_to_hide(table: Table, state: State) -> None:
    for entry, stack in zip(table.tables("seats"), state.stacks, strict=True):
        if sum(not kind.is_order for kind in stack) < 2:
            entry.refuse("stack", "needs two Champions or Runes to hide in the Monolith")


def _read_tile(entry: Table, state: State) -> Tile:
    seat = entry.number("seat", low=1, high=len(state.options.seats)) - 1
    wounds = entry.number("wounds", high=MOST_HEALTH, default=0)
    poison = entry.number("poison", high=POISON_MARKERS, default=0)
    net, entrenched = entry.flag("net"), entry.flag("entrenched")
    entry.rely_on("seat")
    faction = _faction_of(state, seat)
    kind = entry.choice("kind", f"{faction.id} tile", kinds_by_name(faction))
    entry.rely_on("kind")
    if kind.is_order:
        entry.fail("kind", f"'{kind.id}' is an Order, and Orders are never on the board")
    if wounds and kind.is_banner:
        entry.fail("wounds", "a Banner has no Wounds; lower its team's `health`")
    return replace(state.new_tile(seat, kind), wounds=wounds, poison=poison, net=net, entrenched=entrenched)


def _read_board(table: Table, state: State) -> None:
    for entry in table.tables("tiles"):
        with table.part():
            entry.allow("at", "facing", *_TILE_KEYS)
            cell = entry.choice("at", "cell", CELLS_BY_NAME)
            facing = entry.choice("facing", "facing", FACINGS_BY_NAME, DIRECTION_NAMES[0])
            tile = _read_tile(entry, state)
            entry.rely_on("at")
            if state.board[cell] is not None:
                entry.fail("at", f"{CELL_NAMES[cell]} already has a tile")
            state.board[cell] = tile.turned(facing)
    for seat in state.options.seats:
        if state.banner_cell(seat) is None and _is_whole(table, state):
            table.refuse("tiles", f"seat {seat + 1} has no Banner on the board")
    state.auras = auras_of(state.board)


def _is_whole(table: Table, state: State) -> bool:
    """Whether every tile of the file has reached the board."""
    return sum(map(bool, state.board)) == len(table.entries("tiles")) and table.sound("stage")


def _read_monoliths(table: Table, state: State) -> None:
    entries = table.tables("monoliths")
    seats = [entry.number("seat", low=1, high=len(state.options.seats)) - 1 for entry in entries]
    if entries and sorted(seats) != list(state.options.seats) and table.sound("monoliths"):
        table.refuse("monoliths", "give one for each seat, or none")
    for seat, entry in zip(seats, entries, strict=True):
        with table.part():
            entry.allow("seat", "hidden", "segments")
            entry.rely_on()
            state.monoliths[seat] = _read_monolith(entry, state, seat)


def _read_monolith(entry: Table, state: State, seat: Seat) -> Monolith:
    key = "segments" if "segments" in entry else "hidden"
    if ("segments" in entry) == ("hidden" in entry):
        entry.fail(None, "give either `hidden` (folded) or `segments` (unfolded)")
    if len(entry.entries(key)) != 2:
        entry.rely_on(key)
        entry.fail(key, "give two entries, one for each lower segment")
    if key == "hidden":
        return Monolith(tuple(_read_hidden(tile, state) for tile in entry.tables(key)))
    cells, top = entry.choices(key, "cell", CELLS_BY_NAME), state.banner_cell(seat)
    entry.rely_on(key)
    if top is None:
        raise UnjudgedError
    for cell in cells:
        if segment_owner(state, cell) is not None:
            entry.fail(key, f"{CELL_NAMES[cell]} already has a segment")
    if not connected(top, *cells):
        entry.fail(key, "the two segments and the Banner must form one connected group")
    return Monolith(segments=tuple(cells))


def _read_hidden(entry: Table, state: State) -> Tile | None:
    if not entry:
        return None
    entry.allow("revealed", *_TILE_KEYS)
    revealed = entry.flag("revealed")
    with entry.part():
        tile = _read_tile(entry, state)
        if tile.kind.is_banner:
            entry.fail("kind", "a Banner is always in the top segment")
        return replace(tile, secret=not revealed)
    return None


def _check_markers(table: Table, state: State) -> None:
    for cell in overwhelmed(state) if _is_whole(table, state) and table.sound("tiles") else ():
        table.refuse("tiles", f"the {state.tile_at(cell).kind.id} on {CELL_NAMES[cell]} has more Wounds than Toughness")
    for team in (0, 1):
        if (count := poison_on(state, team)) > POISON_MARKERS:
            table.refuse("tiles", f"team {team + 1} has {count} Poison markers on it, but only {POISON_MARKERS} exist")


def _read_seat(entry: Table, state: State, seat: Seat, seed: int) -> None:
    faction = _faction_of(state, seat)
    hand, stack = (_read_kinds(entry, key, faction) for key in ("hand", "stack"))
    if len(hand) > state.options.hand_limit:
        entry.refuse("hand", f"holds {len(hand)} tiles, but the limit is {state.options.hand_limit}")
    entry.rely_on("hand", "stack")
    hidden = [tile for monolith in state.monoliths for tile in monolith.hidden]
    in_use = Counter([*hand, *stack, *(tile.kind for tile in state.board + hidden if tile and tile.seat == seat)])
    for kind, count in in_use.items():
        if count > kind.copies:
            entry.refuse(None, f"seat {seat + 1} has {count} of '{kind.id}', but its faction holds {kind.copies}")
    rest = tuple((Counter(faction.stack) - in_use).elements())
    state.hands[seat] = hand
    if "stack" not in entry:
        if "reshuffle" in entry:
            entry.refuse("reshuffle", "needs a `stack`; without one, `seed` shuffles")
        state.stacks[seat] = shuffled(rest, f"{seed} {seat}")
    elif stack:
        state.stacks[seat], state.discards[seat] = stack, rest
        reshuffle = entry.text("reshuffle", "") or None
        state.reshuffles = tuple(reshuffle if other == seat else kept for other, kept in enumerate(state.reshuffles))
    else:
        entry.refuse("stack", "is never empty; leave it out to get the rest of the faction")


def _read_kinds(entry: Table, key: str, faction: Faction) -> tuple[Kind, ...]:
    kinds = tuple(entry.choices(key, f"{faction.id} tile", kinds_by_name(faction)))
    if faction.banner in kinds and entry.sound(key):
        entry.refuse(key, "the Banner is never drawn")
    return kinds


def write_tiles(state: State) -> list[dict[str, Any]]:
    return [
        {"at": CELL_NAMES[cell], "seat": tile.seat + 1, "kind": tile.kind.id, "facing": DIRECTION_NAMES[tile.facing]}
        | _markers(tile)
        for cell, tile in enumerate(state.board)
        if tile is not None
    ]


def write_monoliths(state: State) -> list[dict[str, Any]]:
    return [
        {"seat": seat + 1, "segments": [CELL_NAMES[cell] for cell in monolith.segments]}
        if monolith.segments
        else {"seat": seat + 1, "hidden": [_write_hidden(tile) if tile else {} for tile in monolith.hidden]}
        for seat, monolith in enumerate(state.monoliths)
    ]


def _write_hidden(tile: Tile) -> dict[str, Any]:
    optional = _markers(tile) | {"revealed": not tile.secret}
    return {"seat": tile.seat + 1, "kind": tile.kind.id} | {key: value for key, value in optional.items() if value}


def _markers(tile: Tile) -> dict[str, Any]:
    return {"wounds": tile.wounds, "poison": tile.poison, "net": tile.net, "entrenched": tile.entrenched}
