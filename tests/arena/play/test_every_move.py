"""Random legal moves from whole games, entered through real SDL devices."""

import itertools
import random
from collections import Counter

import pytest

from game.arena.play.components.board import AttachedTo, Facing, Marker, OnCell, Owner, Segment, TileInfo, TileValues
from game.arena.play.components.match import DisplayedState
from game.arena.play.entities.board import rebuild_board
from game.arena.play.entities.queries import team_score
from game.arena.play.systems.pointless_choice import is_pointless
from game.arena.rules.actions import apply
from game.arena.rules.hexes import DIRECTION_NAMES
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Mode
from game.arena.rules.tiles import OrderEffect
from game.arena.rules.view import view_of
from game.shell.lifetime import Lifetime
from tests.support.driver import ArcadeStick
from tests.support.games import as_level, move_in, position, random_game, random_move, random_start
from tests.support.move_entry import MouseEntry, PadEntry


def describe_world(driver):
    def cell_of(entity):
        return driver.world.component_for_entity(entity, OnCell).index

    def support(entity):
        attached = driver.world.try_component(entity, AttachedTo)
        return attached and driver.world.component_for_entity(attached.entity, Segment)

    tiles = [
        (
            *(driver.world.component_for_entity(entity, part) for part in (TileInfo, Owner, OnCell, Facing)),
            values,
            support(entity),
        )
        for entity, values in driver.world.get_component(TileValues)
        if not driver.world.has_component(entity, Lifetime)
    ]
    markers = [(marker, cell_of(to.entity)) for _, (marker, to) in driver.world.get_components(Marker, AttachedTo)]
    segments = [
        (*found, driver.world.component_for_entity(entity, OnCell))
        for entity, found in driver.world.get_components(Segment, Owner)
    ]
    return sorted(map(repr, tiles + markers + segments))


def with_needless_facings(state, moves):
    """The screen does not ask which way a tile with one look should face."""
    state, moves = state.copy(), list(moves)
    for move in moves:
        apply(state, move)
    while state.decision and [move.verb for move in legal_moves(state)] == [Verb.FACE]:
        moves += legal_moves(state)
        apply(state, moves[-1])
    return moves


def play_out(driver, state, entry_of, seed):
    """Mirrors the match in `state`, so that a move which came out differently is caught at once."""
    rng = random.Random(seed)
    while state.actor is not None:
        driver.settle()
        mover, move = entry_of(state.actor), random_move(legal_moves(state), rng)
        moves = [move]
        if move.verb is Verb.DISCARD and state.turn.owes_discard and rng.random() < 0.7:
            after = state.copy()
            apply(after, move)
            tried = random_move(legal_moves(after), rng)
            moves += [tried] * (tried.verb is not Verb.DISCARD)
        before = len(driver.match.moves)
        mover.enter(moves[-1], rng.randrange(6), discard=move.kinds[0] if len(moves) == 2 else None)
        moves = with_needless_facings(state, moves)
        total = before + len(moves)
        driver.until(lambda count=total: len(driver.match.moves) >= count, seconds=5)
        driver.settle()
        made = driver.match.moves[before:]
        assert made[: len(moves)] == moves
        for number, one in enumerate(made):
            assert number < len(moves) or is_pointless(view_of(state))
            apply(state, one)
        assert driver.world.singleton(DisplayedState).view == driver.match.view()
        assert [team_score(driver.world, 0).health, team_score(driver.world, 1).health] == state.health
        if rng.random() < 0.3:
            shown = describe_world(driver)
            rebuild_board(driver.world, driver.match.view())
            assert describe_world(driver) == shown
    driver.until(lambda: driver.on("Results"))


@pytest.mark.parametrize(
    ("mode", "seed"), [(Mode.DUEL, n) for n in range(1, 7)] + [(Mode.TEAMS, 1), (Mode.TWO_VS_ONE, 3)]
)
def test_whole_games_by_pad(open_driver, mode, seed):
    state = random_start(mode, seed)
    driver = open_driver(as_level(state))
    pads = driver.seat_pads()
    play_out(driver, state, lambda seat: PadEntry(driver, pads[seat], seat), seed)


def test_a_whole_game_on_an_unknown_stick_with_four_buttons(open_driver):
    state = random_start(Mode.DUEL, 9)
    driver = open_driver(as_level(state))
    stick = driver.plug(ArcadeStick())
    play_out(driver, state, lambda seat: PadEntry(driver, stick, seat), 9)


def test_a_whole_game_by_keyboard(open_driver):
    state = random_start(Mode.DUEL, 10)
    driver = open_driver(as_level(state))
    play_out(driver, state, lambda seat: PadEntry(driver, driver.keyboard, seat), 10)


def test_a_whole_game_by_mouse(open_driver):
    state = random_start(Mode.DUEL, 11)
    driver = open_driver(as_level(state))
    driver.hover((5, 5))
    play_out(driver, state, lambda seat: MouseEntry(driver, seat), 11)


def samples():
    """A few of every sort of move and decision, each with the state that it is made in."""
    found, counts = [], Counter()
    for seed in range(30):
        for state, _, move in random_game([*Mode][seed % 3], seed):
            sort = (move.verb, move.effect, move.via is not None)
            if counts[sort] < 2:
                counts[sort] += 1
                found.append((state.copy(), move))
    # Random play hardly ever runs short of Poison markers, or leaves a choice of Regenerations.
    scarce = position(
        ["abyss battle", "guardians"], "c2 1 spike e, c3 2 golem, d2 1 spike e, d3 2 golem, e1 2 banner p4"
    )
    runes = "c3 1 knight p1, c2 1 rune-regeneration e, b2 1 rune-regeneration e, d2 1 pikeman p1"
    strikes = "c3 1 knight, c2 1 rune-regeneration e, c4 2 mygalomorph w, b3 2 mygalomorph sw"
    for state in (scarce, *(position(["empire battle-charge", "abyss"], tiles) for tiles in (runes, strikes))):
        apply(state, Move(Verb.PLAY, state.hands[0]))
        found += [(state, option) for option in state.decision.options]
    return found


@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_sort_of_move_and_decision(open_driver, by_mouse):
    driver, entered = open_driver(), set()
    pad = driver.plug()
    for number, (state, move) in enumerate(samples()):
        driver.open(as_level(state))
        if by_mouse:
            driver.hover((5, 5))
        else:
            driver.session.seating.give(state.actor, driver.app.devices.pads[0])
        driver.settle()
        if state.step is not None and is_pointless(view_of(state)):
            assert driver.match.moves
            continue
        if not with_needless_facings(state, []):
            (MouseEntry(driver, state.actor) if by_mouse else PadEntry(driver, pad, state.actor)).enter(move, number)
        assert driver.match.moves[0] == move
        entered |= {move.verb, move.effect}
    assert entered >= {*Verb, *OrderEffect} - {Verb.ENTRENCH}


@pytest.mark.parametrize("split", [False, True])
def test_the_mouse_reaches_every_facing_on_the_rim(open_driver, split):
    driver = open_driver()
    driver.arena_settings.split_duels = split
    for cell, facing in itertools.product(("a2", "c1", "c5", "e2", "e3"), DIRECTION_NAMES):
        driver.open(as_level(position(["empire knight", "abyss"])))
        driver.hover((5, 5))
        move = move_in(driver.state, f"place knight {cell} {facing}")
        MouseEntry(driver, 0).enter(move)
        assert driver.match.moves == [move]
