"""The House rules that a duel of the Gauntlet may have: another goal than the Banner, or a board that changes."""

from game.arena.rules.aiming import best_facing, towards_a_banner
from game.arena.rules.board import empty_cells, refresh_board
from game.arena.rules.events import BoardChanged, PhaseBegan
from game.arena.rules.hexes import CELL_NAMES, CELLS, CENTRE, distance
from game.arena.rules.moves import ORDER
from game.arena.rules.state import PRESSURE_PHASE, WARDED, AttackStep, Battle, Goal, State, Strike, Twist, Weapon
from game.arena.rules.tiles import Tile, TileKind
from game.core.rules import Team

_RIM = tuple(map(CELL_NAMES.index, ("a1", "a2", "a3", "b4", "c5", "d4", "e3", "e2", "e1", "d1", "c1", "b1")))
"""Clockwise."""


def begin_pressure(state: State, battle: Battle, twist: Twist) -> bool:
    """After a Battle's last phase, take the health that the goal asks for. False if there is none to take."""
    if battle.phase == PRESSURE_PHASE or 0 in state.health:
        return False
    team, times = _pressed(state, battle, twist)
    if not times or (banner := state.banner_cell(team)) is None:
        return False
    battle.phase = PRESSURE_PHASE
    battle.schedule = []
    state.step = AttackStep([Strike(ORDER, banner, times * twist.pressure, Weapon.PRESSURE)])
    state.emit(PhaseBegan, PRESSURE_PHASE)
    return True


def _pressed(state: State, battle: Battle, twist: Twist) -> tuple[Team, int]:
    """The team that takes Pressure, and how many times."""
    if twist.goal is Goal.HILL:
        holder = state.board[CENTRE]
        return (1 - holder.team, 1) if holder and not holder.kind.is_banner else (WARDED, 0)
    if twist.goal is Goal.HUNT:
        return WARDED, _warded_tiles(battle.before[: len(CELLS)]) - _warded_tiles(tuple(state.board))
    return WARDED, 1 if twist.goal is Goal.SIEGE else 0


def most_pressure(state: State, team: Team) -> int:
    """An upper bound on what a goal takes from a team in one Battle."""
    twist = state.options.twist
    if twist is None or twist.goal is None or (team != WARDED and twist.goal is not Goal.HILL):
        return 0
    tiles = state.battle.before[: len(CELLS)] if state.battle else tuple(state.board)
    return twist.pressure * (_warded_tiles(tiles) if twist.goal is Goal.HUNT else 1)


def _warded_tiles(board: tuple[object, ...]) -> int:
    return sum(isinstance(tile, Tile) and tile.team == WARDED for tile in board)


def change_board(state: State, twist: Twist) -> None:
    """Do what a boss does after each Battle."""
    if twist.wheel:
        tiles = [state.board[cell] for cell in _RIM]
        for cell, tile in zip((*_RIM[1:], _RIM[0]), tiles, strict=True):
            state.board[cell] = tile
    # A full board would start the next Battle at once.
    rises = twist.raises is not None and empty_cells(state) > 1
    if twist.raises is not None and rises:
        _raise(state, twist.raises)
    if twist.wheel or rises:
        state.emit(BoardChanged)
        refresh_board(state)


def _raise(state: State, kind: TileKind) -> None:
    """Put a tile on the free cell that is nearest to the boss's Banner. Among equals, the first in reading order."""
    banner = state.banner_cell(WARDED) or 0
    cell = min((cell for cell in CELLS if state.board[cell] is None), key=lambda cell: distance(cell, banner))
    facing = best_facing(state.board, WARDED, kind, cell, towards_a_banner(state.board, WARDED, cell))
    state.board[cell] = state.new_tile(WARDED, kind, facing)
