"""Random legal moves from whole games, entered through real SDL devices."""

import itertools
import random
from collections import Counter

import esper
import pytest

from game.arena.play import components as c
from game.arena.play import world
from game.arena.play.systems.pointless import is_pointless
from game.arena.play.systems.scoring import score_of
from game.arena.rules.actions import apply
from game.arena.rules.hexes import DIRECTION_NAMES
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Mode
from game.arena.rules.tiles import Effect
from game.arena.rules.view import view_of
from tests.support.games import as_level, move_in, position, random_game, random_move, random_start
from tests.support.sofa import ArcadeStick
from tests.support.thumbs import Clicks, Thumbs


def describe_world():
    def cell_of(entity):
        return esper.component_for_entity(entity, c.Cell).index

    def support(entity):
        attached = esper.try_component(entity, c.AttachedTo)
        return attached and esper.component_for_entity(attached.entity, c.Segment)

    tiles = [
        (*esper.try_components(entity, c.Piece, c.Owner, c.Cell, c.Facing), values, support(entity))
        for entity, values in esper.get_component(c.Values)
        if not esper.has_component(entity, c.Lifetime)
    ]
    markers = [(marker, cell_of(to.entity)) for _, (marker, to) in esper.get_components(c.Marker, c.AttachedTo)]
    segments = [tuple(found) for _, found in esper.get_components(c.Segment, c.Owner, c.Cell)]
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


def play_out(sofa, state, thumbs_of, seed):
    """Mirrors the match in `state`, so that a move which came out differently is caught at once."""
    lots = random.Random(seed)
    while state.actor is not None:
        sofa.settle()
        thumbs, move = thumbs_of(state.actor), random_move(legal_moves(state), lots)
        moves = [move]
        if move.verb is Verb.DISCARD and state.turn.owes_discard and lots.random() < 0.7:
            after = state.copy()
            apply(after, move)
            tried = random_move(legal_moves(after), lots)
            moves += [tried] * (tried.verb is not Verb.DISCARD)
        before = len(sofa.match.moves)
        thumbs.enter(moves[-1], lots.randrange(6), discard=move.kinds[0] if len(moves) == 2 else None)
        moves = with_needless_facings(state, moves)
        total = before + len(moves)
        sofa.until(lambda count=total: len(sofa.match.moves) >= count, seconds=5)
        sofa.settle()
        made = sofa.match.moves[before:]
        assert made[: len(moves)] == moves
        for number, one in enumerate(made):
            assert number < len(moves) or is_pointless(view_of(state))
            apply(state, one)
        assert world.the(c.Table).view == sofa.match.view()
        assert [score_of(0).health, score_of(1).health] == state.health
        if lots.random() < 0.3:
            shown = describe_world()
            world.rebuild(sofa.match.view())
            assert describe_world() == shown
    sofa.until(lambda: sofa.on("Results"))


@pytest.mark.parametrize(
    ("mode", "seed"), [(Mode.DUEL, n) for n in range(1, 7)] + [(Mode.TEAMS, 1), (Mode.TWO_VS_ONE, 3)]
)
def test_whole_games_by_pad(sit, mode, seed):
    state = random_start(mode, seed)
    sofa = sit(as_level(state))
    pads = sofa.seat_pads()
    play_out(sofa, state, lambda seat: Thumbs(sofa, pads[seat], seat), seed)


def test_a_whole_game_on_an_unknown_stick_with_four_buttons(sit):
    state = random_start(Mode.DUEL, 9)
    sofa = sit(as_level(state))
    stick = sofa.plug(ArcadeStick())
    play_out(sofa, state, lambda seat: Thumbs(sofa, stick, seat), 9)


def test_a_whole_game_by_keyboard(sit):
    state = random_start(Mode.DUEL, 10)
    sofa = sit(as_level(state))
    play_out(sofa, state, lambda seat: Thumbs(sofa, sofa.keyboard, seat), 10)


def test_a_whole_game_by_mouse(sit):
    state = random_start(Mode.DUEL, 11)
    sofa = sit(as_level(state))
    sofa.hover((5, 5))
    play_out(sofa, state, lambda seat: Clicks(sofa, seat), 11)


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
def test_every_sort_of_move_and_decision(sit, by_mouse):
    sofa, entered = sit(), set()
    pad = sofa.plug()
    for number, (state, move) in enumerate(samples()):
        sofa.open(as_level(state))
        if by_mouse:
            sofa.hover((5, 5))
        else:
            sofa.evening.seating.give(state.actor, sofa.app.devices.pads[0])
        sofa.settle()
        if state.step is not None and is_pointless(view_of(state)):
            assert sofa.match.moves
            continue
        if not with_needless_facings(state, []):
            (Clicks(sofa, state.actor) if by_mouse else Thumbs(sofa, pad, state.actor)).enter(move, number)
        assert sofa.match.moves[0] == move
        entered |= {move.verb, move.effect}
    assert entered >= {*Verb, *Effect}


@pytest.mark.parametrize("split", [False, True])
def test_the_mouse_reaches_every_facing_on_the_rim(sit, split):
    sofa = sit()
    sofa.evening.settings.split_duels = split
    for cell, facing in itertools.product(("a2", "c1", "c5", "e2", "e3"), DIRECTION_NAMES):
        sofa.open(as_level(position(["empire knight", "abyss"])))
        sofa.hover((5, 5))
        move = move_in(sofa.state, f"place knight {cell} {facing}")
        Clicks(sofa, 0).enter(move)
        assert sofa.match.moves == [move]
