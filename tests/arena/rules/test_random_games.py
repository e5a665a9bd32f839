"""Properties of whole games, played at random from fixed seeds."""

import os
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.arena.rules.actions import apply, apply_legal
from game.arena.rules.auras import Auras, auras_of
from game.arena.rules.board import lethally_wounded
from game.arena.rules.checks import why_illegal
from game.arena.rules.events import Acted, ViewChanged
from game.arena.rules.hexes import CELLS, NEIGHBOURS, connected
from game.arena.rules.hits import poison_on
from game.arena.rules.moves import ORDER, Move, Verb
from game.arena.rules.notation import read_move, write_move
from game.arena.rules.reasons import RefusedError
from game.arena.rules.state import POISON_MARKERS, GamePhase, Mode
from game.arena.rules.tiles import FACE_DOWN, OrderEffect
from game.arena.rules.view import view_of
from tests.support.games import fingerprint, random_game

pytestmark = pytest.mark.slow

every_mode = pytest.mark.parametrize("mode", Mode)


def assert_sound(state):
    hidden = [tile for monolith in state.monoliths for tile in monolith.hidden]
    tiles = [tile for tile in state.board + hidden if tile]
    for seat, faction in enumerate(state.options.factions):
        held = [*state.stacks[seat], *state.hands[seat], *state.discards[seat]]
        held += [tile.kind for tile in tiles if tile.seat == seat]
        if state.game_phase in (GamePhase.HIDING, GamePhase.BANNERS) and state.banner_cell(seat) is None:
            held.append(faction.banner)
        assert Counter(held) == {kind: kind.copies for kind in faction.kinds.values()}
        assert len(state.hands[seat]) <= state.options.hand_limit
    assert len({tile.id for tile in tiles}) == len(tiles)
    assert max(poison_on(state, 0), poison_on(state, 1)) <= POISON_MARKERS
    if not state.unfaced:
        assert Auras(state.auras.netted, [*state.auras.gifts]) == auras_of(state.board)
        assert not lethally_wounded(state)
    for seat, monolith in enumerate(state.monoliths):
        if monolith.segments and state.banner_cell(seat) is not None:
            assert connected(state.banner_cell(seat), *monolith.segments)


@every_mode
def test_games_end_and_conserve_their_tiles(mode):
    for seed in range(25):
        for state, _, _ in random_game(mode, seed):
            assert_sound(state)
        assert state.game_phase is GamePhase.OVER
        assert_sound(state)


@every_mode
def test_every_listed_move_applies_to_a_copy_and_leaves_the_original(mode):
    for seed in range(3):
        for state, moves, _ in random_game(mode, seed):
            before = repr(state)
            assert len(set(moves)) == len(moves) > 0
            for move in moves:
                told, quiet = state.copy(), state.copy()
                apply(told, move)
                apply_legal(quiet, move)
                assert (told.board, told.health, told.turn) == (quiet.board, quiet.health, quiet.turn)
                assert read_move(write_move(move), state.options.factions[state.actor]) == move
            assert repr(state) == before


def listed_form(state, move):
    if move.effect is OrderEffect.FIRE_CONCOCTION:
        return move._replace(cells=tuple(sorted(move.cells)))
    if move.facing is None or not move.cells or move.cells[0] not in CELLS:
        return move
    tile = state.board[move.cells[0]]
    kind = move.kinds[0] if move.verb is Verb.PLACE and move.kinds else tile.kind if tile else None
    return move._replace(facing=move.facing % kind.distinct_facings) if kind else move


def near_miss(state, moves, rng):
    """A move of the right shape: a legal one with a part changed, or one made up around the tiles on the board."""
    kinds = [*state.hands[state.actor], rng.choice([*state.options.factions[state.actor].kinds.values()])]
    base = rng.choice(moves)
    move = base if rng.random() < 0.4 else Move(rng.choice([*Verb]), cells=base.cells[: rng.randrange(3)])
    if rng.random() < 0.3 or len(move.kinds) != move.shape.kinds:
        move = move._replace(kinds=tuple(rng.choices(kinds, k=move.shape.kinds)))
    cells = list(move.cells[: rng.randint(0, move.shape.cells)])
    while len(cells) < move._replace(cells=tuple(cells) or move.cells).shape.cells:
        near = [cells[-1], *NEIGHBOURS[cells[-1]]] if cells and cells[-1] >= 0 else CELLS
        cells.append(rng.choice(near if rng.random() < 0.8 else range(ORDER, len(CELLS) + 1)) % 20)
        if cells[-1] not in CELLS:
            break
    move = move._replace(cells=tuple(cells))
    via = rng.choice([None, move.via, rng.choice(CELLS)]) if move.shape.via else None
    return move._replace(facing=rng.randrange(6) if move.shape.facing else None, via=via)


@every_mode
def test_every_other_move_is_refused_and_changes_nothing(mode):
    rng, verdicts = random.Random(1), Counter()
    for seed in range(5):
        for state, moves, _ in random_game(mode, seed):
            listed, before = set(moves), repr(state)
            for _ in range(60):
                move = near_miss(state, moves, rng)
                if listed_form(state, move) in listed:
                    assert why_illegal(state, move) is None, move
                    continue
                with pytest.raises(RefusedError) as refusal:
                    apply(state, move)
                verdicts[refusal.value.reason] += 1
            assert repr(state) == before
    assert len(verdicts) > 25, "the near misses should meet most reasons"


def test_a_seed_gives_the_same_game_in_another_process():
    code = "from tests.support.games import fingerprint; print(fingerprint(7))"
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        other = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3], env=environment)
        assert other.decode().strip() == fingerprint(7)
    assert fingerprint(8) != fingerprint(7)


def with_other_secrets(state, viewer, rng):
    other = state.copy()
    for seat, stack in enumerate(state.stacks):
        other.stacks[seat] = tuple(rng.sample(stack, len(stack)))
    for seat, monolith in enumerate(state.monoliths):
        if seat != viewer:
            kinds = [kind for kind in state.options.factions[seat].stack if not kind.is_order]
            hidden = (replace(t, kind=rng.choice(kinds)) if t and t.secret else t for t in monolith.hidden)
            other.monoliths[seat] = monolith._replace(hidden=tuple(hidden))
    return other


@every_mode
def test_a_view_does_not_depend_on_secrets(mode):
    rng = random.Random(2)
    for state, _, _ in random_game(mode, 1):
        for viewer in (None, state.actor):
            assert view_of(with_other_secrets(state, viewer, rng), viewer) == view_of(state, viewer)


def test_events_tell_no_secret_and_end_with_the_table():
    for state, _, move in random_game(Mode.TEAMS, 2):
        after = state.copy()
        events = apply(after, move)
        assert events[-1] == ViewChanged(view_of(after))
        if move.verb is Verb.HIDE:
            assert events[0] == Acted(state.actor, Move(Verb.HIDE, (FACE_DOWN, FACE_DOWN)))
