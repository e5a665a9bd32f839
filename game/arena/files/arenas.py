"""Brawl's arenas, and the bouts that begin in them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.arena.files.brawl_keys import USUAL_PLAYS
from game.arena.files.decks import deck_of
from game.arena.files.levels import ArenaLevel, read_level
from game.arena.rules.auras import auras_of
from game.arena.rules.brawl import deal, options_of, turn_of
from game.arena.rules.state import GamePhase, Mode, Options, State, mode_for
from game.arena.rules.tiles import Faction
from game.arena.rules.turns import new_game, shuffled
from game.core.paths import LEVELS

_HEALTH_SHARES = {Mode.DUEL: (0.8, 0.8), Mode.TEAMS: (1, 1), Mode.TWO_VS_ONE: (0.85, 0.85)}
"""By team, of the health that an arena gives in 2v2. Fewer tiles deal less damage."""


@cache
def arena_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(LEVELS.glob("arenas/*.toml"))}


@cache
def arenas() -> dict[str, ArenaLevel]:
    """The arenas by the stems of their files. Each is a bout for four seats."""
    return {stem: read_level(path) for stem, path in arena_paths().items()}


def new_bout(arena: ArenaLevel, factions: Sequence[Faction], seed: int) -> State:
    """Deal a bout for a seat of each faction. The Banners of the arena's other seats stay away."""
    mode = mode_for(len(factions))
    brawl = options_of(arena.start)._replace(plays=USUAL_PLAYS[mode])
    state = new_game(Options(mode, tuple(factions), brawl=brawl), seed)
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.reshuffles = ()
    state.health = [round(full * share) for full, share in zip(arena.start.health, _HEALTH_SHARES[mode], strict=True)]
    state.turn = turn_of(state, 0, 1)
    for cell, tile in enumerate(arena.start.board):
        if tile is not None and tile.kind.is_banner and tile.seat in state.options.seats:
            state.board[cell] = state.new_tile(tile.seat, factions[tile.seat].banner)
    state.auras = auras_of(state.board)
    for seat, faction in enumerate(factions):
        state.stacks[seat] = shuffled(deck_of(faction), f"{seed} {seat}")
        deal(state, seat)
    return state
