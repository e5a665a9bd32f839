"""Who plays when, what is drawn, and what a hand allows."""

import random
from dataclasses import replace

import pytest

from game.arena.rules.actions import apply
from game.arena.rules.events import Drew, TurnBegan
from game.arena.rules.legal import legal_moves
from game.arena.rules.state import GamePhase, Mode
from game.arena.rules.tiles import FACE_DOWN
from game.arena.rules.view import drawn_ahead, view_of
from tests.support.games import legal, play, position, random_move, random_start

BANNERS = ("banner a1", "banner e3", "banner c1", "banner c5")
SIX = "knight knight pikeman pikeman move move"


def ids(kinds):
    return [kind.id for kind in kinds]


def verbs(state):
    return {move.split()[0] for move in legal(state)}


def set_up(seats, **keys):
    return play(position(seats, stage="setup", **keys), *BANNERS[: len(seats)])


def pass_turn(state):
    while state.turn.owes_discard:
        play(state, f"discard {state.hands[state.actor][0].id}")
    return play(state, "end")


@pytest.mark.parametrize(
    ("seats", "first", "order"),
    [(2, 2, "2121"), (4, 1, "12341"), (4, 3, "34123"), (3, 1, "123212"), (3, 2, "232123"), (3, 3, "321232")],
)
def test_turns_go_round_from_the_starting_seat(seats, first, order):
    state = set_up(["empire"] * seats, turn=first)
    for seat in order:
        assert state.actor + 1 == int(seat)
        pass_turn(state)


@pytest.mark.parametrize(("seats", "first", "order"), [(2, 2, "21"), (3, 2, "231"), (3, 3, "321"), (4, 4, "4123")])
def test_every_seat_hides_once_before_any_places_its_banner(seats, first, order):
    state, actors = position(["empire"] * seats, stage="setup", turn=first, use_monoliths=True), ""
    for move in ["hide knight pikeman"] * seats + [*BANNERS[:seats]]:
        assert verbs(state) == {move.split()[0]}
        actors += str(state.actor + 1)
        play(state, move)
    assert (actors, state.actor + 1) == (order * 2, first)


def test_only_champions_and_runes_hide_and_no_more_than_there_are():
    moves = legal(position(["empire", "abyss"], stage="setup", use_monoliths=True))
    assert {"hide knight knight", "hide rune-charge dragon-rider"} <= set(moves)
    assert not {"hide knight move", "hide banner knight", "hide dragon-rider dragon-rider"} & set(moves)


def test_hiding_takes_the_topmost_copies_and_keeps_a_written_stack_in_order():
    state = position(["empire | knight move pikeman knight net pikeman", "abyss"], stage="setup", use_monoliths=True)
    assert ids(play(state, "hide pikeman knight").stacks[0]) == ["move", "knight", "net", "pikeman"]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_hand_grows_with_the_turns_of_the_game_not_of_the_seat(seats):
    state = set_up(["empire"] * seats)
    for size in (1, 2, 3, 3):
        assert (len(state.hands[state.actor]), "end" in legal(state)) == (size, size < 3)
        pass_turn(state)


def test_features_and_unfolding_wait_for_the_owed_discard():
    state = position([f"empire | {SIX}", "abyss"], "c3 1 knight", stage="draw", use_monoliths=True)
    assert verbs(state) == {"discard"}
    assert verbs(play(state, "discard knight")) == {"discard", "place", "maneuver", "unfold", "end"}


def test_a_last_draw_that_leaves_two_tiles_owes_no_discard():
    assert "end" in legal(position(["empire knight | pikeman", "abyss"], stage="draw"))


def test_a_redraw_replaces_kept_orders_too_and_the_discard_is_still_owed():
    state = play(position(["empire net | move move knight knight pikeman move", "abyss"], stage="draw"), "redraw")
    assert ids(state.hands[0]) == ["knight", "knight", "pikeman"]
    assert verbs(state) == {"discard"}


def test_a_redraw_on_the_first_turn_brings_one_tile():
    state = play(set_up(["empire | move knight pikeman net", "abyss"]), "redraw")
    assert ids(state.hands[0]) == ["knight"]


def test_a_redraw_from_a_short_stack_takes_the_rest_and_begins_the_last_round():
    state = play(position(["empire | move move net battle-charge knight", "abyss"], stage="draw"), "redraw")
    assert ids(state.hands[0]) == ["battle-charge", "knight"]
    assert "end" in legal(state)
    assert "play battle-charge" not in legal(state)


@pytest.mark.parametrize(
    ("seat", "stage", "moves"),
    [
        ("empire | move move net knight", "draw", ["discard move"]),
        ("empire | move move knight net", "draw", ["discard knight"]),
        ("empire knight | move move net", "draw", []),
        ("empire | move move net", "draw", []),
        ("empire move move", "act", []),
    ],
    ids=["after a discard", "once only Orders remain", "with a kept Champion", "with no stack", "in mid-turn"],
)
def test_there_is_no_redraw(seat, stage, moves):
    assert "redraw" not in legal(play(position([seat, "abyss"], stage=stage), *moves))


def test_reinforcements_give_six_tiles_at_once_and_one_play_on_the_first_turn_only():
    state = set_up([f"empire | {SIX} net"] * 2, reinforcements=True)
    assert (len(state.hands[0]), verbs(state)) == (6, {"discard"})
    play(state, "discard move", "place knight c3 e")
    assert verbs(state) == {"maneuver", "discard", "end"}
    play(state, "end", "discard move", "place pikeman d1 e")
    assert {"place", "play"} <= verbs(state)
    assert verbs(play(state, "play move d1 d2 e")) == {"discard", "end"}


@pytest.mark.parametrize(("stack", "owed"), [("knight pikeman", False), ("knight pikeman move", True)])
def test_reinforcements_owe_the_discard_from_three_tiles(stack, owed):
    state = position([f"empire | {stack}", "abyss"], stage="draw", reinforcements=True)
    assert ("end" not in legal(state)) == owed


def test_a_battle_passes_the_turn_and_leaves_the_rest_of_the_hand():
    state = play(position(["empire battle-charge knight", "abyss"]), "play battle-charge")
    assert (state.actor, ids(state.hands[0])) == (1, ["knight"])


def test_a_turn_goes_on_with_an_empty_hand_until_it_is_ended():
    assert legal(play(position(["empire pikeman", "abyss"]), "place pikeman c3 e")) == ["end"]


def test_draw_ahead_shows_a_seats_next_tiles_once_its_turn_is_over():
    state = position(["empire net | knight pikeman move move", "abyss"], draw_ahead=True)
    assert drawn_ahead(state, 0) == ()
    play(state, "end")
    assert ids(drawn_ahead(state, 0)) == ["knight", "pikeman"]
    assert view_of(state, 1).stacks[0] == (*drawn_ahead(state, 0), FACE_DOWN, FACE_DOWN)


def test_nothing_is_shown_ahead_without_the_option_or_during_set_up():
    for state in (position(["empire", "abyss"]), position(["empire", "abyss"], stage="setup", draw_ahead=True)):
        assert {kind for stack in view_of(state).stacks for kind in stack} == {FACE_DOWN}


@pytest.mark.parametrize("mode", Mode)
def test_what_is_shown_ahead_is_what_is_then_drawn(mode):
    checked = 0
    for seed in range(4):
        state, rng = random_start(mode, seed), random.Random(seed)
        state.options = replace(state.options, draw_ahead=True)
        shown = {seat: set() for seat in state.options.seats}
        while state.actor is not None:
            for seat in shown:
                if state.game_phase is GamePhase.TURNS and seat != state.turn.seat:
                    shown[seat].add(drawn_ahead(state, seat))
            events = apply(state, random_move(legal_moves(state), rng))
            for began in (event for event in events if isinstance(event, TurnBegan)):
                drawn = next((event.kinds for event in events if isinstance(event, Drew)), ())
                assert shown[began.seat] <= {drawn}
                checked += len(shown[began.seat])
                shown[began.seat].clear()
    assert checked > 50
