"""The position in a level file: reading it, refusing one that play could not go on from, and writing it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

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
_STAGES = {name: name for name in ("setup", "draw", "act")}
_TILE_KEYS = ("seat", "kind", "wounds", "poison", "net", "entrenched")


def read_position(table: Table, factions: Mapping[str, Faction]) -> State:
    options = _read_options(table, factions)
    stage = table.choice("stage", "stage", _STAGES, "act")
    seed = table.number("seed", low=None, default=0)
    state = new_game(options, seed, table.number("turn", low=1, high=len(options.seats), default=1) - 1)
    state.health = table.numbers("health", low=1, high=MOST_HEALTH) if "health" in table else [FULL_HEALTH] * 2
    if len(state.health) != 2:
        table.fail("health", "give one number for each of the two teams")
    if stage == "setup":
        _check_empty_table(table, state)
    else:
        _read_board(table, state)
        _read_monoliths(table, state)
        _check_markers(table, state)
    for seat, entry in enumerate(table.tables("seats")):
        _read_seat(entry, state, seat, seed)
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
    seats = table.tables("seats")
    if len(seats) != seat_count(mode):
        table.fail("seats", f"mode '{mode.value}' has {seat_count(mode)} seats, not {len(seats)}")
    for seat in seats:
        seat.allow("faction", "hand", "stack", "reshuffle", "bot")
    chosen = tuple(seat.choice("faction", "faction", factions) for seat in seats)
    monoliths = table.flag("use_monoliths") or bool(table.tables("monoliths"))
    return Options(mode, chosen, table.flag("reinforcements"), monoliths, table.flag("draw_ahead"))


def _check_empty_table(table: Table, state: State) -> None:
    for owner, key in ((table, "tiles"), *((seat, "hand") for seat in table.tables("seats"))):
        if owner.entries(key):
            owner.fail(key, "must be empty at stage 'setup'")
    if any("segments" in entry or any(entry.tables("hidden")) for entry in table.tables("monoliths")):
        table.fail("monoliths", "must be folded and empty at stage 'setup'; fill them with `hide` actions")
    _read_monoliths(table, state)


def _check_enough_to_hide(table: Table, state: State) -> None:
    for entry, stack in zip(table.tables("seats"), state.stacks, strict=True):
        if sum(not kind.is_order for kind in stack) < 2:
            entry.fail("stack", "needs two Champions or Runes to hide in the Monolith")


def _read_tile(entry: Table, state: State) -> Tile:
    seat = entry.number("seat", low=1, high=len(state.options.seats)) - 1
    faction = state.options.factions[seat]
    kind = entry.choice("kind", f"{faction.id} tile", kinds_by_name(faction))
    if kind.is_order:
        entry.fail("kind", f"'{kind.id}' is an Order, and Orders are never on the board")
    wounds = entry.number("wounds", high=MOST_HEALTH, default=0)
    if wounds and kind.is_banner:
        entry.fail("wounds", "a Banner has no Wounds; lower its team's `health`")
    return replace(
        state.new_tile(seat, kind),
        wounds=wounds,
        poison=entry.number("poison", high=POISON_MARKERS, default=0),
        net=entry.flag("net"),
        entrenched=entry.flag("entrenched"),
    )


def _read_board(table: Table, state: State) -> None:
    for entry in table.tables("tiles"):
        entry.allow("at", "facing", *_TILE_KEYS)
        cell = entry.choice("at", "cell", CELLS_BY_NAME)
        if state.board[cell] is not None:
            entry.fail("at", f"{CELL_NAMES[cell]} already has a tile")
        facing = entry.choice("facing", "facing", FACINGS_BY_NAME, DIRECTION_NAMES[0])
        state.board[cell] = _read_tile(entry, state).turned(facing)
    for seat in state.options.seats:
        if state.banner_cell(seat) is None:
            table.fail("tiles", f"seat {seat + 1} has no Banner on the board")
    state.auras = auras_of(state.board)


def _read_monoliths(table: Table, state: State) -> None:
    entries = table.tables("monoliths")
    seats = [entry.number("seat", low=1, high=len(state.options.seats)) - 1 for entry in entries]
    if entries and sorted(seats) != list(state.options.seats):
        table.fail("monoliths", "give one for each seat, or none")
    for seat, entry in zip(seats, entries, strict=True):
        entry.allow("seat", "hidden", "segments")
        key = "segments" if "segments" in entry else "hidden"
        if ("segments" in entry) == ("hidden" in entry):
            entry.fail(None, "give either `hidden` (folded) or `segments` (unfolded)")
        if len(entry.entries(key)) != 2:
            entry.fail(key, "give two entries, one for each lower segment")
        if key == "hidden":
            state.monoliths[seat] = Monolith(tuple(_read_hidden(tile, state) for tile in entry.tables(key)))
            continue
        cells, top = entry.choices(key, "cell", CELLS_BY_NAME), state.banner_cell(seat)
        for cell in cells:
            if segment_owner(state, cell) is not None:
                entry.fail(key, f"{CELL_NAMES[cell]} already has a segment")
        if top is None or not connected(top, *cells):
            entry.fail(key, "the two segments and the Banner must form one connected group")
        state.monoliths[seat] = Monolith(segments=tuple(cells))


def _read_hidden(entry: Table, state: State) -> Tile | None:
    if not entry:
        return None
    entry.allow("revealed", *_TILE_KEYS)
    tile = _read_tile(entry, state)
    if tile.kind.is_banner:
        entry.fail("kind", "a Banner is always in the top segment")
    return replace(tile, secret=not entry.flag("revealed"))


def _check_markers(table: Table, state: State) -> None:
    for cell in overwhelmed(state):
        table.fail("tiles", f"the {state.tile_at(cell).kind.id} on {CELL_NAMES[cell]} has more Wounds than Toughness")
    for team in (0, 1):
        if (count := poison_on(state, team)) > POISON_MARKERS:
            table.fail("tiles", f"team {team + 1} has {count} Poison markers on it, but only {POISON_MARKERS} exist")


def _read_seat(entry: Table, state: State, seat: Seat, seed: int) -> None:
    faction = state.options.factions[seat]
    hand, stack = (_read_kinds(entry, key, faction) for key in ("hand", "stack"))
    if len(hand) > state.options.hand_limit:
        entry.fail("hand", f"holds {len(hand)} tiles, but the limit is {state.options.hand_limit}")
    hidden = [tile for monolith in state.monoliths for tile in monolith.hidden]
    in_use = Counter([*hand, *stack, *(tile.kind for tile in state.board + hidden if tile and tile.seat == seat)])
    for kind, count in in_use.items():
        if count > kind.copies:
            entry.fail(None, f"seat {seat + 1} has {count} of '{kind.id}', but its faction holds {kind.copies}")
    rest = tuple((Counter(faction.stack) - in_use).elements())
    state.hands[seat] = hand
    if "stack" not in entry:
        state.stacks[seat] = shuffled(rest, f"{seed} {seat}")
    elif stack:
        state.stacks[seat], state.discards[seat] = stack, rest
        reshuffle = entry.text("reshuffle", "") or None
        state.reshuffles = tuple(reshuffle if other == seat else kept for other, kept in enumerate(state.reshuffles))
    else:
        entry.fail("stack", "is never empty; leave it out to get the rest of the faction")


def _read_kinds(entry: Table, key: str, faction: Faction) -> tuple[Kind, ...]:
    kinds = tuple(entry.choices(key, f"{faction.id} tile", kinds_by_name(faction)))
    if faction.banner in kinds:
        entry.fail(key, "the Banner is never drawn")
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
