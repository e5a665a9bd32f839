"""Removing the dead, and all that follows from it."""

from game.arena.rules.auras import Auras, auras_of
from game.arena.rules.events import Fate, Loss, Removed
from game.arena.rules.hexes import Cell
from game.arena.rules.state import State
from game.arena.rules.tiles import NO_GIFT, Gift, Tile
from game.arena.rules.view import emit_view


def toughness(tile: Tile, gift: Gift) -> int:
    """How many Wounds a Champion or Rune survives."""
    return tile.kind.toughness + gift.toughness + (1 if tile.entrenched else 0)


def lethally_wounded(state: State) -> list[Cell]:
    """The tiles with more Wounds than Toughness."""
    gifts = state.auras.gifts
    return [
        cell
        for cell, tile in enumerate(state.board)
        if tile is not None and tile.wounds and tile.wounds > toughness(tile, gifts[cell])
    ]


def refresh_board(state: State) -> None:
    """Work out nets and gifts anew, and remove the tiles that die of that. Call it after any change to the board."""
    state.auras = auras_of(state.board)
    if state.battle is not None:
        state.battle.schedule = None
    emit_view(state)
    if dead := lethally_wounded(state):
        remove_and_refresh(state, dict.fromkeys(dead, Fate.TOUGHNESS_LOST))


def remove_and_refresh(state: State, fates: dict[Cell, Fate]) -> None:
    """Remove tiles, and work out what follows. Most of the dead neither netted nor gave, and then nothing does."""
    board = state.board
    auras = state.auras
    gifts = [*state.auras.gifts]
    mattered = False
    for cell in fates:
        tile = board[cell]
        gifts[cell] = NO_GIFT
        mattered |= cell in auras.netted or (tile is not None and tile.kind.has_aura)
    remove(state, fates)
    if mattered:
        refresh_board(state)
    else:
        state.auras = Auras(auras.netted, gifts)
        emit_view(state)


def remove(state: State, fates: dict[Cell, Fate]) -> None:
    if state.log is not None:
        state.log.append(Removed(tuple(Loss(cell, state.tile_at(cell), fates[cell]) for cell in sorted(fates))))
    for cell in fates:
        tile = state.tile_at(cell)
        state.discards[tile.seat] += (tile.kind,)
        state.board[cell] = None


def empty_cells(state: State) -> int:
    """Count the cells without a tile."""
    # Hot path: `board.count(None)` would call each tile's `__eq__`.
    return [*map(bool, state.board)].count(False)


def is_full(state: State) -> bool:
    return all(state.board)
