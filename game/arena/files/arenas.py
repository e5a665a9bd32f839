"""Brawl's arenas, and the bouts that begin in them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.arena.files.brawl_balance import deck_of, lone_health
from game.arena.files.brawl_keys import USUAL_PLAYS
from game.arena.files.levels import ArenaLevel, read_level
from game.arena.rules.auras import auras_of
from game.arena.rules.brawl import deal, options_of, turn_of
from game.arena.rules.state import GamePhase, Mode, Options, State, mode_for
from game.arena.rules.tiles import Faction
from game.arena.rules.turns import new_game, shuffled
from game.core.paths import LEVELS

_OWNERS = {Mode.DUEL: {0: 0, 1: 1}, Mode.TEAMS: {0: 0, 1: 1, 2: 2, 3: 3}, Mode.TWO_VS_ONE: {0: 0, 1: 1, 2: 2, 3: 1}}
"""By the seat that has a Banner in an arena's file, the seat that gets it. A lone seat gets two, like a pair."""
_HEALTH_SHARES = {Mode.DUEL: 0.72, Mode.TEAMS: 1, Mode.TWO_VS_ONE: 0.9}
"""Of the health that an arena gives in 2v2, so that bouts are about as long in every mode."""


@cache
def arena_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(LEVELS.glob("arenas/*.toml"))}


@cache
def arenas() -> dict[str, ArenaLevel]:
    """The arenas by the stems of their files. Each is a bout for four seats."""
    return {stem: read_level(path) for stem, path in arena_paths().items()}


def new_bout(arena: ArenaLevel, factions: Sequence[Faction], seed: int) -> State:
    """Deal a bout for a seat of each faction."""
    mode = mode_for(len(factions))
    brawl = options_of(arena.start)._replace(plays=USUAL_PLAYS[mode])
    state = new_game(Options(mode, tuple(factions), brawl=brawl), seed)
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.reshuffles = ()
    state.health = [round(full * _HEALTH_SHARES[mode]) for full in arena.start.health]
    if mode is Mode.TWO_VS_ONE:
        state.health[1] += lone_health(arena.path.stem)
    state.turn = turn_of(state, 0, 1)
    for cell, tile in enumerate(arena.start.board):
        if tile is not None and tile.seat in _OWNERS[mode]:
            seat = _OWNERS[mode][tile.seat]
            state.board[cell] = state.new_tile(seat, factions[seat].banner)
    state.auras = auras_of(state.board)
    for seat, faction in enumerate(factions):
        # A stack goes round, so with one deck in it the late hands would repeat the first.
        deck = deck_of(faction, mode)
        state.stacks[seat] = shuffled(deck, f"{seed} {seat}") + shuffled(deck, f"{seed} {seat} again")
        deal(state, seat)
    return state
