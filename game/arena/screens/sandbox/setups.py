"""Edits to the table as a whole. Each gives a new position, or raises EditError."""

from dataclasses import replace

from game.arena.files.factions import built_in_factions
from game.arena.files.positions import MOST_HEALTH
from game.arena.rules.board import refresh_board
from game.arena.rules.hexes import CELL_NAMES, CELLS
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import GamePhase, Mode, Monolith, Options, State, seat_count
from game.arena.rules.tiles import Faction, Tile
from game.arena.rules.turns import new_game
from game.arena.screens.sandbox.validation import EditError, validated
from game.core.i18n import _
from game.core.rules import Seat, Team

_HOMES = tuple(map(CELL_NAMES.index, ("c1", "c5", "a1", "e3")))


def empty_table(options: Options | None = None) -> State:
    """Nothing but the Banners."""
    return editable_copy(new_game(options or Options(Mode.DUEL, tuple(built_in_factions().values())[:2]), seed=0))


def editable_copy(state: State) -> State:
    """Any moment of a game, without what a level cannot say: a Battle under way, a last round, a lost Banner."""
    state = state.copy()
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.tie_break = False
    state.reshuffles = ()
    state.decision = None
    state.unfaced = ()
    state.step = None
    state.battle = None
    state.health = [max(1, health) for health in state.health]
    _raise_banners(state)
    refresh_board(state)
    return validated(state)


def with_health(state: State, team: Team, health: int) -> State:
    if not 1 <= health <= MOST_HEALTH:
        raise EditError(_("Health goes from 1 to {most}").format(most=MOST_HEALTH))
    state = state.copy()
    state.health[team] = health
    return state


def with_turn(state: State, seat: Seat) -> State:
    return validated(replace(state.copy(), turn=state.turn._replace(seat=seat)))


def with_mode(state: State, mode: Mode) -> State:
    """New seats get factions that nobody has."""
    have = state.options.factions
    spare = sorted(built_in_factions().values(), key=lambda faction: faction.id in [one.id for one in have])
    return with_options(state, replace(state.options, mode=mode, factions=(*have, *spare)[: seat_count(mode)]))


def with_faction(state: State, seat: Seat, faction: Faction) -> State:
    have = state.options.factions
    return with_options(state, replace(state.options, factions=(*have[:seat], faction, *have[seat + 1 :])))


def with_options(old: State, options: Options) -> State:
    """A seat that goes, or changes its faction, takes its tiles along. Its new Banner stands where the old one did."""
    state = new_game(options, seed=0, first=min(old.turn.seat, options.seats[-1]))
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.reshuffles = ()
    state.health = old.health[:]
    state.next_id = old.next_id
    staying = range(min(len(options.seats), len(old.options.seats)))
    same = [seat for seat in staying if options.factions[seat] is old.options.factions[seat]]

    def kept(tile: Tile | None) -> Tile | None:
        if tile is None or tile.seat in same:
            return tile
        stays = tile.kind.is_banner and tile.seat in staying
        return state.new_tile(tile.seat, options.factions[tile.seat].banner) if stays else None

    state.board = list(map(kept, old.board))
    for seat in same:
        state.hands[seat] = old.hands[seat]
        state.stacks[seat] = old.stacks[seat]
        state.discards[seat] = old.discards[seat]
    for seat, monolith in enumerate(old.monoliths[: len(state.monoliths)]):
        state.monoliths[seat] = monolith._replace(hidden=tuple(map(kept, monolith.hidden)))
    _raise_banners(state)
    return validated(state)


def _raise_banners(state: State) -> None:
    missing = [seat for seat in state.options.seats if state.banner_cell(seat) is None]
    for seat in missing:
        if state.monoliths and state.monoliths[seat].segments:
            state.monoliths[seat] = Monolith()
    for seat in missing:
        free = [cell for cell in (_HOMES[seat], *CELLS) if not state.board[cell] and segment_owner(state, cell) is None]
        if not free:
            raise EditError(_("No cell is free for another Banner"))
        state.board[free[0]] = state.new_tile(seat, state.options.factions[seat].banner)
