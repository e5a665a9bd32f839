"""Unfolding, moving on segments, and folding."""

import pytest

from game.arena.rules.checks import why_illegal
from game.arena.rules.reasons import Reason
from game.arena.rules.view import view_of
from tests.support.games import at, legal, move_in, play, position, survivors


def table(seats, tiles="", *monoliths, **keys):
    """A Monolith is the two cells that it lies on, or a list of what it holds. One that is left out holds nothing."""
    entries = [
        {"seat": seat} | ({"segments": entry.split()} if isinstance(entry, str) else {"hidden": [*entry, {}, {}][:2]})
        for seat, entry in enumerate([*monoliths, [], [], [], []][: len(seats)], 1)
    ]
    return position(seats, tiles, monoliths=entries, **keys)


def inside(seat, kind, **markers):
    return {"seat": seat, "kind": kind, **markers}


def refusal(state, text):
    return why_illegal(state, move_in(state, text))


def held(state, seat):
    return [tile and tile.kind.id for tile in state.monoliths[seat].hidden]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ("c1 c2", None),
        ("c2 b3", None),
        ("c2 c2", Reason.TAKEN),
        ("c2 b2", Reason.TAKEN),
        ("c2 d2", Reason.ONTO_SEGMENT),
        ("c5 b4", Reason.BREAKS_MONOLITH),
    ],
)
def test_segments_need_two_bare_cells_that_hang_together_with_the_banner(cells, reason):
    state = table(["empire", "abyss"], "c3 1 banner net, b2 1 knight, e1 2 banner", [], "d2 e2")
    assert refusal(state, f"unfold {cells}") is reason


def test_a_seat_cannot_unfold_its_allys_monolith_or_an_open_one():
    state = table(["empire", "abyss", "empire"], "c5 1 banner, c1 3 banner")
    assert refusal(state, "unfold c2 b1") is Reason.BREAKS_MONOLITH
    assert refusal(play(state, "unfold c4 b4"), "unfold d4 d3") is Reason.ALREADY_UNFOLDED


def test_a_placement_bars_unfolding_but_orders_and_features_do_not():
    state = table(["empire move pikeman", "abyss"], "c3 1 knight")
    play(state, "maneuver c3 c2 e", "play move c2 c1 e")
    assert refusal(state, "unfold a2 b4") is None
    assert refusal(play(state, "place pikeman c3 e"), "unfold a2 b4") is Reason.PLACED_BEFORE_UNFOLDING


def test_an_unfolded_tile_may_use_features_and_orders_at_once():
    state = table(["empire move", "abyss"], "", [inside(1, "knight")])
    play(state, "unfold a2 b4", "face a2 e", "maneuver a2 b3 e", "play move b3 c4 e")
    assert state.monoliths[0].segments == (at("c4"), at("b4"))


def test_after_unfolding_one_tile_goes_into_this_monolith_and_no_other():
    state = play(table(["empire knight pikeman", "abyss"], "", [], "d1 e2"), "unfold a2 b4")
    assert {move.split()[2] for move in legal(state) if move.startswith("place")} == {"a2", "b4"}
    assert refusal(play(state, "place knight a2 e"), "place pikeman b4 e") is Reason.PLACED_AFTER_UNFOLDING


def test_a_kept_tile_cannot_fill_a_fresh_segment():
    state = table(["empire pikeman | knight move net", "abyss"], stage="draw")
    play(state, "discard move", "unfold a2 b4")
    assert {move.split()[1] for move in legal(state) if move.startswith("place")} == {"knight"}


@pytest.mark.parametrize("stack", ["move knight net", "knight move net"])
def test_discarding_a_new_tile_does_not_make_a_kept_one_new(stack):
    state = play(table([f"empire pikeman | {stack}", "abyss"], stage="draw"), "discard move", "unfold a2 b4")
    assert refusal(state, "place pikeman a2 e") is Reason.PLACED_AFTER_UNFOLDING


def test_of_two_like_tiles_the_kept_one_is_discarded_so_the_new_one_may_fill_a_segment():
    state = table(["empire knight | knight move net", "abyss"], stage="draw")
    assert refusal(play(state, "discard knight", "unfold a2 b4"), "place knight a2 e") is None


def test_a_monolith_that_was_open_already_does_not_limit_placing():
    state = play(table(["empire knight pikeman", "abyss"], "", "a2 b4"), "place knight c3 e", "place pikeman a2 e")
    assert survivors(state) == ["a2 pikeman", "c3 knight"]


def test_a_demon_transforms_nothing_on_a_turn_of_unfolding():
    state = table(["abyss demon", "empire"], "c3 2 knight", [inside(2, "pikeman", revealed=True)])
    play(state, "unfold a2 b4", "face a2 e")
    assert {move.split()[2] for move in legal(state) if move.startswith("place")} == {"b4"}
    assert refusal(table(["abyss", "empire"], "b4 2 knight", [inside(1, "demon")]), "unfold b4 a2") is Reason.TAKEN


@pytest.mark.parametrize(
    ("owners", "order"),
    [((1, 1), [(1, "b4"), (1, "a2")]), ((3, 2), [(2, "a2"), (3, "b4")]), ((4, 2), [(4, "b4"), (2, "a2")])],
)
def test_owners_face_their_tiles_enemies_first_even_where_all_facings_look_alike(owners, order):
    state = play(table(["harbingers"] * 4, "", [inside(seat, "assassin") for seat in owners]), "unfold b4 a2")
    for seat, cell in order:
        assert (state.actor + 1, legal(state)) == (seat, [f"face {cell} nw"])
        play(state, f"face {cell} se")
    assert state.actor == 0


def test_nobody_dies_of_a_net_until_both_tiles_are_faced():
    hidden = [inside(2, "horror"), inside(3, "horror")]
    state = table(["guardians", "abyss", "abyss"], "c3 1 banner, c4 1 pupil w1", hidden)
    play(state, "unfold c2 b2", "face c2 e")
    assert "c4 pupil" in survivors(play(state.copy(), "face b2 sw"))
    assert "c4 pupil" not in survivors(play(state, "face b2 e"))


def test_a_tile_that_lived_on_the_banner_folds_alive_and_must_unfold_beside_it():
    state = play(table(["abyss battle", "guardians"], "d1 2 pupil w1", [], "d1 c1"), "play battle")
    play(state, f"discard {state.hands[1][0].id}")
    assert survivors(play(state.copy(), "unfold d1 c1", "face d1 e")) == ["d1 pupil"]
    assert survivors(play(state, "unfold c1 d1", "face c1 e")) == []


def test_an_enemy_that_steps_onto_a_segment_is_bound_to_it():
    state = play(table(["empire move", "abyss"], "c3 1 knight", [], "d2 e2"), "maneuver c3 d2 e")
    assert refusal(state, "play move d2 c3 e") is Reason.BREAKS_MONOLITH
    assert refusal(state, "play move d2 e2 e") is Reason.ONTO_SEGMENT
    assert play(state, "play move d2 d3 e").monoliths[1].segments == (at("d3"), at("e2"))


def test_a_banner_keeps_off_other_segments_and_close_to_its_own():
    state = table(["empire move", "abyss"], "c3 1 banner, e1 2 banner", [], "d2 e2")
    assert refusal(state, "play move c3 d2 nw") is Reason.ONTO_SEGMENT
    state = table(["empire move", "abyss"], "c3 1 banner", "c2 c1")
    assert [refusal(state, f"play move c3 {to} nw") for to in ("b2", "c4")] == [None, Reason.BREAKS_MONOLITH]


def test_a_teleport_carries_its_segment_to_wherever_it_stays_attached():
    state = table(["abyss", "empire"], "a2 1 wraith", "a2 b4")
    assert {move.split()[2] for move in legal(state) if move.startswith("teleport")} == {"a2", "b3", "c4", "c5"}


def test_a_push_may_not_tear_a_monolith():
    state = table(["abyss push", "empire"], "c2 1 spike, d2 2 knight", [], "d2 d1")
    assert play(state, "play push c2 d2").monoliths[1].segments == (at("e2"), at("d1"))
    state = table(["abyss push", "empire"], "e2 1 spike, d2 2 knight", [], "d2 d3")
    assert refusal(state, "play push e2 d2") is Reason.NO_RETREAT


def test_a_demon_takes_its_victims_segment_and_is_folded_away():
    state = table(["abyss demon battle", "empire"], "d3 2 knight", [], "e2 d3")
    assert held(play(state, "place demon d3 ne", "play battle"), 1) == [None, "demon"]


def test_a_net_on_the_banner_or_a_net_marker_does_not_stop_folding():
    state = table(["empire battle-charge", "abyss"], "a2 1 knight net, b4 2 horror nw entrenched", "a2 a1")
    assert held(play(state, "play battle-charge"), 0) == ["knight", None]
    assert not state.monoliths[0].hidden[0].net


def test_a_net_that_loses_its_marker_holds_a_monolith_open():
    state = table(["empire battle-charge", "abyss"], "a1 1 rune-charge, b1 2 nightmare ne net", "a2 a1")
    assert play(state, "play battle-charge").monoliths[0].segments


@pytest.mark.parametrize(("netter", "caught"), [(1, 2), (2, 1)])
def test_a_net_that_folds_away_still_holds_the_other_monolith_open(netter, caught):
    tiles = f"c1 {netter} banner, c2 {netter} nightmare e, c3 {caught} rune-strength, c4 {caught} banner"
    segments = {netter: "c2 b1", caught: "c3 b4"}
    state = play(table(["abyss battle", "abyss"], tiles, segments[1], segments[2]), "play battle")
    assert survivors(state) == ["c3 rune-strength"]


def test_a_net_freed_by_folding_can_kill_at_once():
    tiles = "c3 1 banner, c4 1 rune-agility w1, c2 2 nightmare e entrenched, c1 3 nightmare e, a1 3 banner"
    state = play(table(["guardians battle", "abyss", "abyss"], tiles, [], [], "c1 b1"), "play battle")
    assert survivors(state) == ["c2 nightmare"]


def test_folded_tiles_keep_their_markers_and_neither_suffer_nor_give():
    hidden = [inside(1, "knight", wounds=1, poison=2, entrenched=True, net=True), inside(1, "rune-regeneration")]
    state = table(["empire battle-charge", "abyss"], "a3 1 banner p1", hidden)
    before = state.monoliths[0]
    assert (play(state, "play battle-charge").monoliths[0], state.health) == (before, [19, 20])


def test_poison_inside_a_monolith_is_missing_from_the_supply():
    state = table(["abyss battle", "empire"], "d1 1 spike se", [inside(2, "knight", poison=5)])
    assert (play(state, "play battle").health, state.board[at("e1")].poison) == ([20, 19], 0)


def test_a_hidden_tile_is_secret_until_it_has_been_out():
    state = table(["empire battle-charge", "abyss"], "", [inside(1, "knight")])
    assert [held(view_of(state, seat), 0)[0] for seat in (0, 1)] == ["knight", "face-down"]
    play(state, "unfold a2 b4", "face a2 e", "play battle-charge")
    assert held(view_of(state, 1), 0) == ["knight", None]
