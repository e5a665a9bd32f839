"""Reads the position in a level file."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from game.arena.files.brawl_balance import deck_of
from game.arena.files.brawl_keys import begin_bout, check_bout, read_brawl_options
from game.arena.files.twist_keys import read_twist
from game.arena.rules.auras import auras_of
from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES
from game.arena.rules.notation import CELLS_BY_NAME, FACINGS_BY_NAME, kinds_by_name
from game.arena.rules.state import FULL_HEALTH, POISON_MARKERS, GamePhase, Mode, Monolith, Options, State, seat_count
from game.arena.rules.tiles import Faction, Tile, TileKind
from game.arena.rules.turns import FIRST_USUAL_TURN, begin_turn, fresh_turn, new_game, shuffled
from game.arena.rules.validity import Flaw, FlawKind, flaws, tiles_in_play
from game.core.rules import Seat
from game.core.toml.errors import SectionAbortedError
from game.core.toml.table import Table

MOST_HEALTH = 99
UNKNOWN_FACTION = Faction("", "", "", {})
"""Stands in for one with an error, so that its tiles are not reported as well."""
_STAGES = {name: name for name in ("setup", "draw", "act")}
_TILE_KEYS = ("seat", "kind", "wounds", "poison", "net", "entrenched")


def read_position(table: Table, factions: Mapping[str, Faction]) -> State:
    """Read the state in which a level starts."""
    stage = table.choice("stage", "stage", _STAGES, "act")
    seed = table.number("seed", low=None, default=0)
    health = _read_health(table)
    options = _read_options(table, factions)
    first = table.number("turn", low=1, high=len(options.seats), default=1) - 1
    if options.brawl and stage == "setup":
        table.abort("stage", "a bout of Brawl has no set-up; put its Banners into `tiles`")
    state = new_game(options, seed, first)
    state.health = health
    if stage == "setup":
        _check_empty_table(table, state)
    else:
        state.game_phase = GamePhase.TURNS
        state.waiting = None
        read_board(table, state)
    for seat, entry in enumerate(table.tables("seats")):
        state.stacks[seat] = ()
        with table.section():
            _read_seat(entry, state, seat, seed)
    for flaw in flaws(state):
        _report(table, state, flaw)
    if options.brawl:
        check_bout(table, state)
    if not table.is_valid():
        return state
    if options.brawl:
        begin_bout(table, state)
    elif stage != "setup":
        _begin_play(state, has_drawn=stage == "act")
    elif options.monoliths:
        _check_enough_to_hide(table, state)
    return state


def _read_health(table: Table) -> list[int]:
    if "health" in table:
        with table.section():
            health = table.numbers("health", low=1, high=MOST_HEALTH)
            if len(health) != 2:
                table.abort("health", "give one number for each of the two teams")
            return health
    return [FULL_HEALTH, FULL_HEALTH]


def _begin_play(state: State, *, has_drawn: bool) -> None:
    state.reshuffles = ()
    if has_drawn:
        turn = fresh_turn(state, state.turn.slot, FIRST_USUAL_TURN)
        state.turn = turn._replace(drawn=len(state.hands[turn.seat]))
    else:
        begin_turn(state, state.turn.slot, FIRST_USUAL_TURN)


def _read_options(table: Table, factions: Mapping[str, Faction]) -> Options:
    mode = table.choice("mode", "mode", {mode.value: mode for mode in Mode}, Mode.DUEL.value)
    monoliths = table.flag("use_monoliths") | bool(table.tables("monoliths"))
    reinforcements = table.flag("reinforcements")
    draw_ahead = table.flag("draw_ahead")
    seats = table.tables("seats")
    chosen = []
    if len(seats) != seat_count(mode):
        if "seats" not in table:
            table.error("seats", "is missing; give a faction for each seat")
        elif table.is_valid("mode"):
            table.error("seats", f"mode '{mode.value}' has {seat_count(mode)} seats, not {len(seats)}")
        mode = next((other for other in Mode if seat_count(other) == len(seats)), mode)
    for seat in seats:
        seat.allow("faction", "hand", "stack", "reshuffle", "bot", "plays")
        faction = seat.choice("faction", "faction", factions)
        chosen.append(faction if seat.is_valid("faction") else UNKNOWN_FACTION)
    if len(seats) != seat_count(mode):
        raise SectionAbortedError
    options = Options(
        mode=mode,
        factions=tuple(chosen),
        reinforcements=reinforcements,
        monoliths=monoliths,
        draw_ahead=draw_ahead,
        last_turn=table.number("last_turn", low=1) if "last_turn" in table else None,
        brawl=read_brawl_options(table, mode),
    )
    return options if UNKNOWN_FACTION in chosen else replace(options, twist=read_twist(table, options))


def _faction_of(state: State, seat: Seat) -> Faction:
    if state.options.factions[seat] is UNKNOWN_FACTION:
        raise SectionAbortedError
    return state.options.factions[seat]


def _check_empty_table(table: Table, state: State) -> None:
    for owner, key in ((table, "tiles"), *((seat, "hand") for seat in table.tables("seats"))):
        if owner.entries(key):
            owner.error(key, "must be empty at stage 'setup'")
    if any("segments" in entry or any(entry.tables("hidden")) for entry in table.tables("monoliths")):
        table.error("monoliths", "must be folded and empty at stage 'setup'; fill them with `hide` actions")
    else:
        _read_monoliths(table, state)


def _check_enough_to_hide(table: Table, state: State) -> None:
    for entry, stack in zip(table.tables("seats"), state.stacks, strict=True):
        if sum(not kind.is_order for kind in stack) < 2:
            entry.error("stack", "needs two Champions or Runes to hide in the Monolith")


def _read_tile(entry: Table, state: State) -> Tile:
    seat = entry.number("seat", low=1, high=len(state.options.seats)) - 1
    wounds = entry.number("wounds", high=MOST_HEALTH, default=0)
    poison = entry.number("poison", high=POISON_MARKERS, default=0)
    net = entry.flag("net")
    entrenched = entry.flag("entrenched")
    entry.require_valid("seat")
    faction = _faction_of(state, seat)
    kind = entry.choice("kind", f"{faction.id} tile", kinds_by_name(faction))
    entry.require_valid("kind")
    if kind.is_order:
        entry.abort("kind", f"'{kind.id}' is an Order, and Orders are never on the board")
    if wounds and kind.is_banner:
        entry.abort("wounds", "a Banner has no Wounds; lower its team's `health`")
    return replace(state.new_tile(seat, kind), wounds=wounds, poison=poison, net=net, entrenched=entrenched)


def read_board(table: Table, state: State) -> None:
    """Put the `tiles` and `monoliths` of a table into a state."""
    for entry in table.tables("tiles"):
        with table.section():
            entry.allow("at", "facing", *_TILE_KEYS)
            cell = entry.choice("at", "cell", CELLS_BY_NAME)
            facing = entry.choice("facing", "facing", FACINGS_BY_NAME, DIRECTION_NAMES[0])
            tile = _read_tile(entry, state)
            entry.require_valid("at")
            if state.board[cell] is not None:
                entry.abort("at", f"{CELL_NAMES[cell]} already has a tile")
            state.board[cell] = tile.turned(facing)
    state.auras = auras_of(state.board)
    _read_monoliths(table, state)


def _is_whole(table: Table, state: State) -> bool:
    """Whether every tile of the file has reached the board."""
    return sum(map(bool, state.board)) == len(table.entries("tiles")) and table.is_valid("stage")


def _read_monoliths(table: Table, state: State) -> None:
    entries = table.tables("monoliths")
    seats = [entry.number("seat", low=1, high=len(state.options.seats)) - 1 for entry in entries]
    if entries and sorted(seats) != list(state.options.seats) and table.is_valid("monoliths"):
        table.error("monoliths", "give one for each seat, or none")
    for seat, entry in zip(seats, entries, strict=True):
        with table.section():
            entry.allow("seat", "hidden", "segments")
            entry.require_valid()
            state.monoliths[seat] = _read_monolith(entry, state, seat)


def _read_monolith(entry: Table, state: State, seat: Seat) -> Monolith:
    key = "segments" if "segments" in entry else "hidden"
    if ("segments" in entry) == ("hidden" in entry):
        entry.abort(None, "give either `hidden` (folded) or `segments` (unfolded)")
    if len(entry.entries(key)) != 2:
        entry.require_valid(key)
        entry.abort(key, "give two entries, one for each lower segment")
    if key == "hidden":
        return Monolith(tuple(_read_hidden(tile, state) for tile in entry.tables(key)))
    cells = entry.choices(key, "cell", CELLS_BY_NAME)
    entry.require_valid(key)
    return Monolith(segments=tuple(cells))


def _read_hidden(entry: Table, state: State) -> Tile | None:
    if not entry:
        return None
    entry.allow("revealed", *_TILE_KEYS)
    revealed = entry.flag("revealed")
    with entry.section():
        tile = _read_tile(entry, state)
        if tile.kind.is_banner:
            entry.abort("kind", "a Banner is always in the top segment")
        return replace(tile, secret=not revealed)
    return None


def _report(table: Table, state: State, flaw: Flaw) -> None:
    """List a flaw as an error, unless it may only follow from a tile that could not be read."""
    number = flaw.seat + 1
    seat = table.tables("seats")[flaw.seat]
    cell = CELL_NAMES[flaw.cell]
    match flaw.kind:
        case FlawKind.NO_BANNER if _is_whole(table, state):
            table.error("tiles", f"seat {number} has no Banner on the board")
        case FlawKind.HAND_TOO_LARGE:
            seat.error("hand", f"holds {flaw.amount} tiles, but the limit is {state.options.hand_limit}")
        case FlawKind.TOO_MANY_COPIES if flaw.tile is not None:
            kind = flaw.tile
            seat.error(None, f"seat {number} has {flaw.amount} of '{kind.id}', but its faction holds {kind.copies}")
        case FlawKind.SEGMENTS_SHARE_A_CELL:
            _monolith_of(table, flaw.seat).error("segments", f"{cell} already has a segment")
        case FlawKind.MONOLITH_IN_PIECES:
            cause = "the two segments and the Banner must form one connected group"
            _monolith_of(table, flaw.seat).error("segments", cause)
        case FlawKind.TOO_MANY_WOUNDS if _is_whole(table, state) and table.is_valid("tiles"):
            table.error("tiles", f"the {state.tile_at(flaw.cell).kind.id} on {cell} has more Wounds than Toughness")
        case FlawKind.TOO_MUCH_POISON:
            cause = f"team {flaw.team + 1} has {flaw.amount} Poison markers on it, but only {POISON_MARKERS} exist"
            table.error("tiles", cause)


def _monolith_of(table: Table, seat: Seat) -> Table:
    return next(entry for entry in table.tables("monoliths") if entry.number("seat") == seat + 1)


def _read_seat(entry: Table, state: State, seat: Seat, seed: int) -> None:
    faction = _faction_of(state, seat)
    hand, stack = (_read_kinds(entry, key, faction) for key in ("hand", "stack"))
    entry.require_valid("hand", "stack")
    state.hands[seat] = hand
    rest = tuple((Counter(faction.stack) - tiles_in_play(state, seat) - Counter(stack)).elements())
    if "stack" not in entry:
        if "reshuffle" in entry:
            entry.error("reshuffle", "needs a `stack`; without one, `seed` shuffles")
        state.stacks[seat] = shuffled(
            deck_of(faction, state.options.mode) if state.options.brawl else rest, f"{seed} {seat}"
        )
    elif stack:
        state.stacks[seat] = stack
        state.discards[seat] = () if state.options.brawl else rest
        reshuffle = entry.text("reshuffle", "") or None
        state.reshuffles = tuple(reshuffle if other == seat else kept for other, kept in enumerate(state.reshuffles))
    else:
        entry.error("stack", "is never empty; leave it out to get the rest of the faction")


def _read_kinds(entry: Table, key: str, faction: Faction) -> tuple[TileKind, ...]:
    kinds = tuple(entry.choices(key, f"{faction.id} tile", kinds_by_name(faction)))
    if faction.banner in kinds:
        entry.abort(key, "the Banner is never drawn")
    return kinds
