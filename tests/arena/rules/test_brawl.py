"""The rules of Brawl, and of its rounds."""

import itertools
import random

import pytest

from game.arena.bots.brawl_selfplay import brawler, play_bout
from game.arena.files.arenas import arenas
from game.arena.rules.actions import apply
from game.arena.rules.brawl import ROUNDS_OF_PRESSURE, free_cells, head_start
from game.arena.rules.checks import why_illegal
from game.arena.rules.claims import Claim, known_to, round_moves, seen_by, with_claim
from game.arena.rules.forecast import forecast
from game.arena.rules.legal import legal_moves
from game.arena.rules.reasons import Reason
from game.arena.rules.tiles import FACE_DOWN
from game.arena.rules.view import view_of
from tests.support.brawl import bout, dealt
from tests.support.games import at, legal, move_in, play, position, survivors

DUEL = ["empire knight pikeman arquebusier", "abyss spike demon wraith"]
FAR_APART = "c1 1 banner, c5 2 banner"


def test_every_round_ends_in_a_battle_whose_survivors_stay_and_all_get_new_hands():
    state = bout(DUEL, FAR_APART, health=[9, 9])
    coming = [stack[:3] for stack in state.stacks]
    play(state, "place knight c4 e", "end")
    assert (state.health, state.actor, state.turn.number) == ([9, 9], 1, 1)
    play(state, "end")
    assert (state.health, survivors(state), state.hands) == ([9, 7], ["c4 knight"], coming)
    assert (state.actor, state.turn.number) == (0, 2)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["place knight c3 e"], Reason.PIT),
        (["place knight c1 e"], Reason.TAKEN),
        (["discard knight"], Reason.NOT_IN_BRAWL),
        (["place knight c2 e", "maneuver c2 b2 e"], Reason.NOT_IN_BRAWL),
        (["place knight a1 e", "entrench pikeman a2 e", "place arquebusier a3 e"], Reason.NO_PLAYS_LEFT),
        (["place knight a1 e", "end", "place demon a1 e"], Reason.TAKEN),
    ],
)
def test_tiles_are_only_placed_and_only_on_open_cells(moves, reason):
    state = play(bout(DUEL, FAR_APART, pits=["c3"]), *moves[:-1])
    assert why_illegal(state, move_in(state, moves[-1])) is reason
    assert moves[-1] not in legal(state)


def test_the_board_game_has_no_entrenched_placing():
    state = position(["empire knight", "abyss"])
    assert why_illegal(state, move_in(state, "entrench knight c3 e")) is Reason.ONLY_IN_BRAWL


def test_a_shot_passes_over_a_pit():
    state = play(bout(DUEL, FAR_APART, pits=["c3"]), "place arquebusier c2 e", "end", "end")
    assert state.health == [20, 19]


@pytest.mark.parametrize(("verb", "left"), [("place", []), ("entrench", ["c4 pikeman"])])
def test_an_entrenched_tile_survives_one_wound(verb, left):
    assert survivors(play(bout(DUEL, FAR_APART), f"{verb} pikeman c4 e", "end", "end")) == left


def test_poison_wounds_once():
    state = play(bout(DUEL, FAR_APART), "end", "place spike c2 w", "end")
    assert (state.health, state.tile_at(at("c1")).poison) == ([19, 20], 1)
    assert [play(state, "end", "end").health[0] for _ in range(2)] == [18, 18]


def test_nobody_is_asked_in_a_battle():
    tiles = "c1 1 banner, c5 2 banner, a1 1 assassin, a3 2 knight, e1 2 pikeman sw, b4 2 rune-regeneration nw"
    state = play(bout(["harbingers", "empire"], tiles), "end", "end")
    assert (state.decision, state.turn.number) == (None, 2)
    assert survivors(state) == ["a1 assassin", "a3 knight", "e1 pikeman"]


def test_the_first_banner_to_fall_ends_the_bout_at_once():
    tiles = f"{FAR_APART}, c4 1 dragon-rider e, c2 2 demon w"
    state = play(bout(["empire", "abyss"], tiles, health=[1, 3]), "end", "end")
    assert (state.actor, state.health) == (None, [1, 0])


@pytest.mark.parametrize(("health", "after"), [([2, 2], [1, 0]), ([1, 3], [0, 1]), ([2, 3], [0, 0])])
def test_of_two_teams_that_would_fall_together_the_less_hit_stands(health, after):
    tiles = f"{FAR_APART}, c4 1 dragon-rider e, c2 2 herne w"
    assert play(bout(["empire", "harbingers"], tiles, health=health), "end", "end").health == after


def test_pressure_rises_until_the_trailing_team_falls():
    state, healths = bout(DUEL, FAR_APART, health=[5, 7], pressure_from=2), []
    while state.actor is not None:
        healths.append(play(state, "end", "end").health[:])
    assert healths == [[5, 7], [4, 6], [2, 4], [0, 2]]


def test_even_a_bout_in_which_nobody_places_ends():
    state = bout(DUEL, FAR_APART, pressure_from=1)
    for _ in range(ROUNDS_OF_PRESSURE):
        play(state, "end", "end")
    assert (state.actor, state.leader) == (None, None)


def test_only_the_trailing_team_gets_a_head_start():
    assert [head_start(won, 0) for won in ((0, 0), (1, 0), (0, 1), (0, 2))] == [0, 0, 3, 6]


def claim(state, seat, cell, slot=0):
    return Claim(seat, state.hands[seat][slot], at(cell), 0)


@pytest.mark.parametrize(
    ("seats", "order", "entrenched"),
    [(4, [0, 1, 3, 2], [1, 3]), (2, [0, 1, 0, 1], [0, 0]), (3, [0, 1, 2, 1], [1]), (3, [2, 0, 1, 1], [2, 0])],
)
def test_only_the_first_team_to_be_ready_is_entrenched(seats, order, entrenched):
    state, claims = dealt(seats), []
    for number, (seat, cell) in enumerate(zip(order, ("b2", "b3", "d2", "d3"), strict=True)):
        claims = with_claim(state, claims, claim(state, seat, cell, order[:number].count(seat)))
    assert [one.seat for one in claims if one.is_entrenched] == entrenched


def test_a_team_learns_only_where_its_rivals_have_placed():
    state = view_of(dealt(4))
    seen = [
        seen_by(0, state, [claim(state, 2, "b2"), claim(state, 1, "c3", slot)._replace(facing=slot)]) for slot in (0, 2)
    ]
    assert (seen[0].board, seen[0].hands) == (seen[1].board, seen[1].hands)
    assert (seen[0].tile_at(at("c3")).kind, seen[0].tile_at(at("b2")).kind) == (FACE_DOWN, state.hands[2][0])


@pytest.mark.parametrize(("arena", "seats"), list(itertools.product(arenas(), (2, 3, 4))))
def test_random_bouts_end_and_their_forecasts_come_true(arena, seats):
    state, rng = dealt(seats, arena, seed=seats), random.Random(arena)
    while state.actor is not None:
        assert all(why_illegal(state, move) is None for move in legal_moves(state))
        view, claims = view_of(state), []
        for seat in state.options.seats:
            cells = [cell for cell in free_cells(state) if cell not in {one.cell for one in claims}]
            if cells and seat % 2 == state.turn.number % 2:
                claims = with_claim(view, claims, Claim(seat, view.hands[seat][0], rng.choice(cells), rng.randrange(6)))
        told = forecast(known_to(state.turn.number % 2, view, claims))
        for _seat, moves in round_moves(view, claims):
            for move in moves:
                apply(state, move)
        assert not told.depends and list(told.most) == [view.health[team] - state.health[team] for team in (0, 1)]
        assert not any(state.board[cell] for cell in state.options.pits)


def test_normal_beats_random_and_a_seed_repeats():
    def outcomes():
        teams = [brawler("normal"), brawler("random")]
        return [play_bout(dealt(2, arena, seed), teams, str(seed)).end.health for seed, arena in enumerate(arenas())]

    assert all(own > other for own, other in outcomes()) and outcomes() == outcomes()
