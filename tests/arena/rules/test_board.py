"""Between Battles: gifts, nets, Features, Orders and Charges."""

from dataclasses import replace
from functools import reduce
from itertools import permutations

import pytest

from game.arena.rules.auras import auras_of
from game.arena.rules.checks import why_illegal
from game.arena.rules.reasons import Reason
from game.arena.rules.tiles import Gift, sum_gifts
from tests.support.games import at, legal, move_in, play, position, survivors

RING = "b2 1 horror e, b3 2 horror se, c4 1 horror w, c3 2 horror nw"
"""Four nets, each on the next."""


def refusal(state, text):
    return why_illegal(state, move_in(state, text))


def netted(state):
    return {cell for cell in ("b2", "b3", "c2", "c3", "c4") if at(cell) in state.auras.netted}


def test_a_wounded_tile_dies_when_it_steps_away_from_the_guardians_banner():
    state = position(["guardians", "abyss"], "b3 1 pupil w1")
    assert survivors(play(state.copy(), "maneuver b3 b4 e")) == ["b4 pupil"]
    assert survivors(play(state, "maneuver b3 c3 e")) == []


def test_deaths_go_on_until_the_board_is_at_rest():
    # The wounded Horror holds the other, which would net the Banner that keeps the Pupil alive.
    tiles = "c3 1 banner, c2 3 horror ne w1, b2 2 horror se, c4 1 pupil w1"
    state = position(["guardians", "abyss", "abyss move"], tiles, turn=3)
    assert survivors(play(state, "play move c2 b1 e")) == ["b2 horror"]


def test_two_allied_guardians_banners_give_two_toughness():
    state = position(["guardians", "abyss", "guardians"], "a2 1 pupil w2, a3 1 banner, a1 3 banner")
    assert survivors(play(state.copy(), "maneuver a2 a2 e")) == ["a2 pupil"]
    assert survivors(play(state, "maneuver a2 b2 e")) == []


def test_entrenchment_stands_in_for_a_lost_gift_until_the_next_wound():
    state = position(["guardians", "harbingers | precise-shot move move spark"], "b3 1 pupil w1 entrenched")
    assert survivors(play(state, "maneuver b3 c3 e")) == ["c3 pupil"]
    assert survivors(play(state, "end", "discard move", "play precise-shot c3")) == []


def test_a_netted_tile_still_receives_toughness():
    assert survivors(play(position(["empire net", "guardians"], "d2 2 pupil w1"), "play net d2")) == ["d2 pupil"]


@pytest.mark.parametrize("other_giver", ["", "c4 1 rune-minor-acceleration"])
def test_a_netted_rune_gives_no_maneuver(other_giver):
    state = position(["empire", "abyss"], f"c3 1 pikeman, c2 1 rune-agility net, {other_giver}")
    assert refusal(state, "maneuver c3 b3 e via c2") is Reason.NO_GIFT


def test_a_banner_is_moved_by_its_allys_gift_but_not_by_its_own():
    state = position(["harbingers", "abyss", "harbingers"], "c3 1 banner, c2 3 banner")
    assert refusal(state, "maneuver c3 c4 nw via c2") is None
    assert refusal(state, "maneuver c3 c4 nw via c3") is Reason.NO_GIFT


@pytest.mark.parametrize(
    ("tiles", "expected"),
    [
        (RING, set()),
        (RING + ", c2 1 nightmare e", {"c3", "b3"}),
        (RING + " net", {"c3", "b3"}),
        ("c2 1 horror e, c3 2 horror e, c4 1 wraith", {"c3"}),
        ("c2 1 horror e, c3 2 horror w, c4 1 nightmare w", {"c3"}),
        ("c2 1 horror e net, c3 2 horror w", {"c2"}),
        ("c2 1 horror e, c3 1 wraith", set()),
    ],
    ids=["ring", "ring held from outside", "ring with a marker", "chain", "two on one", "marked pair", "friend"],
)
def test_only_a_free_enemy_net_holds(tiles, expected):
    assert netted(position(["abyss", "abyss"], tiles)) == expected


def test_two_nets_that_cancel_still_hold_others_with_their_other_edges():
    board = position(["abyss", "abyss"], "c2 1 horror e, c3 2 horror w, c4 1 wraith").board
    both_ways = replace(board[at("c3")].kind, nets=(1, 0, 0, 1, 0, 0))
    board[at("c3")] = replace(board[at("c3")], kind=both_ways)
    assert auras_of(board).netted == {at("c4")}


def test_an_allys_net_holds_nobody():
    assert netted(position(["empire", "empire", "abyss"], "c2 3 horror e, c3 1 knight")) == set()


def test_each_giver_moves_a_tile_once_and_again_next_turn():
    state = position(["harbingers", "empire | knight knight move net", "empire"], "b3 1 spark, a2 3 rune-agility")
    play(state, "maneuver b3 b3 e via a3", "maneuver b3 b3 w via a2")
    assert {refusal(state, f"maneuver b3 b3 e via {cell}") for cell in ("a3", "a2")} == {Reason.FEATURE_USED}
    assert refusal(state, "maneuver b3 b3 e") is Reason.NO_FEATURE
    play(state, "end", "discard move", "end")
    play(state, f"discard {state.hands[2][0].id}", "maneuver b3 b3 e via a3")


def test_a_giver_that_moves_does_not_give_a_second_time():
    state = position(["empire move", "abyss"], "c3 1 pikeman, c2 1 rune-agility")
    play(state, "maneuver c3 c3 e via c2", "play move c2 b2 nw")
    assert refusal(state, "maneuver c3 c4 e via b2") is Reason.FEATURE_USED


def test_a_giver_must_reach_the_cell_that_a_move_starts_from():
    state = position(["empire", "abyss"], "c3 1 pikeman, c1 1 rune-agility")
    assert refusal(state, "maneuver c3 c2 e via c1") is Reason.NO_GIFT


def test_a_new_tile_teleports_at_once_by_itself_and_by_a_rune():
    state = position(["abyss wraith", "empire"], "c1 1 rune-teleportation e")
    play(state, "place wraith c2 e", "teleport c2 e3 w via c1", "teleport e3 a1 se")
    assert refusal(state, "teleport a1 c5 e") is Reason.FEATURE_USED


def test_the_rotation_feature_turns_only_its_rune_and_only_once():
    state = position(["guardians", "abyss"], "c2 1 rune-agility e, c3 1 axeman")
    assert refusal(state, "rotate c3 e") is Reason.NO_FEATURE
    assert refusal(play(state, "rotate c2 w"), "rotate c2 e") is Reason.FEATURE_USED


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play move c3 c3 e", Reason.NO_CHANGE),
        ("play move c3 c3 sw", Reason.NO_CHANGE),
        ("play move a3 a3 e", Reason.NO_CHANGE),
        ("play move c3 c3 ne", None),
        ("play move c3 c5 e", Reason.TOO_FAR),
    ],
)
def test_a_move_must_show_and_goes_one_cell_at_most(move, reason):
    assert refusal(position(["abyss move", "empire"], "c3 1 mygalomorph e"), move) is reason


@pytest.mark.parametrize(
    "move", ["maneuver c2 b2 e", "play rotation c2 e", "play false-order c4 c5 e", "play push d4 c4", "play push c2 c1"]
)
def test_a_netted_tile_neither_moves_nor_pushes(move):
    tiles = "c2 1 pupil net, c4 2 spike net, d4 1 golem, c1 2 wraith"
    state = position(["guardians rotation false-order push", "abyss"], tiles)
    assert refusal(state, move) in (Reason.NETTED, Reason.NETTED_PUSHER)


def test_a_false_order_moves_an_enemy_banner_but_no_ally():
    state = position(["guardians false-order", "abyss", "empire"], "c3 3 knight")
    assert refusal(state, "play false-order c3 c4 e") is Reason.NOT_ENEMY
    assert play(state, "play false-order e1 e2 nw").banner_cell(1) == at("e2")


@pytest.mark.parametrize("pusher", ["1 banner", "1 rune-strength", "3 knight"])
def test_any_friend_pushes_and_the_owner_picks_where_its_tile_goes_unturned(pusher):
    state = position(["abyss push", "empire", "empire", "guardians"], f"c2 {pusher}, c3 4 axeman se, c4 2 knight")
    play(state, "play push c2 c3")
    assert (state.actor, legal(state)) == (3, ["retreat b3", "retreat d3"])
    facing = state.board[at("c3")].facing
    assert (play(state, "retreat d3").board[at("d3")].facing, state.actor) == (facing, 0)


def test_an_ally_cannot_be_pushed():
    state = position(["abyss push", "empire", "empire"], "c2 1 spike, c3 3 knight")
    assert refusal(state, "play push c2 c3") is Reason.NOT_ENEMY


def test_fire_burns_friends_and_armor_but_no_banner():
    state = position(["guardians fire-concoction", "empire", "abyss"], "c3 2 banner, c2 3 spike, b2 2 dragon-rider")
    play(state, "play fire-concoction c3 b2 c2")
    assert (survivors(state), state.health, state.actor) == ([], [20, 20], 0)


def test_one_rune_saves_only_one_tile_from_fire():
    tiles = "c2 2 rune-regeneration e, c3 2 pikeman, d2 2 swordsman"
    state = play(position(["guardians fire-concoction", "empire"], tiles), "play fire-concoction c3 d2 d3")
    assert (state.actor, legal(state)) == (1, ["regenerate c2 c3 order", "regenerate c2 d2 order"])
    assert (survivors(play(state, "regenerate c2 d2 order")), state.actor) == (["d2 swordsman"], 0)


def test_a_tile_takes_each_marker_once_and_may_be_held_already():
    state = position(["guardians entrenchment", "abyss"], "c2 1 golem net, c3 1 pupil entrenched")
    assert [refusal(state, f"play entrenchment {cell}") for cell in ("c2", "c3")] == [None, Reason.ALREADY_MARKED]
    state = position(["empire net", "abyss", "abyss"], "b2 3 horror sw, c2 2 spike, c3 2 wraith net")
    assert [refusal(state, f"play net {cell}") for cell in ("c2", "c3")] == [None, Reason.ALREADY_MARKED]


def test_the_demon_takes_neither_a_banner_nor_a_friend():
    state = position(["abyss demon", "empire", "empire"], "c3 3 knight")
    assert [refusal(state, f"place demon {cell} e") for cell in ("e1", "c3")] == [Reason.BANNER_IMMUNE, Reason.TAKEN]


@pytest.mark.parametrize(
    ("tile", "move", "reason"),
    [
        ("c2 1 knight", "c2 c3 w", Reason.CHARGE_MUST_HIT),
        ("c1 1 knight", "c1 c3 e", Reason.TOO_FAR),
        ("c2 1 knight net", "c2 c3 e", Reason.NETTED),
        ("c2 1 pikeman", "c2 c3 e", Reason.NOT_CAVALRY),
    ],
)
def test_a_charge_is_one_step_by_free_cavalry_up_to_an_enemy(tile, move, reason):
    state = position(["empire battle-charge", "abyss"], f"c4 2 banner, {tile}")
    assert refusal(state, f"play battle-charge {move}") is reason


@pytest.mark.parametrize(
    ("tiles", "health"),
    [
        ("", 18),
        ("b3 1 rune-strength sw", 17),
        ("c1 1 rune-strength e", 18),
        ("d3 2 rune-disarmament nw", 20),
        ("d3 2 horror nw", 20),
        ("c1 2 rune-disarmament e", 18),
        ("c5 2 rune-regeneration w", 20),
    ],
)
def test_a_charge_strikes_as_things_stand_where_it_arrives(tiles, health):
    state = position(["empire battle-charge", "abyss"], f"c2 1 knight, c4 2 banner, {tiles}")
    play(state, "play battle-charge c2 c3 e")
    assert (state.health, state.actor) == ([20, health], 1)


def test_a_rider_that_dies_on_the_way_strikes_nothing():
    state = position(["empire battle-charge", "abyss", "guardians"], "c1 3 banner, c2 1 dragon-rider w1, c4 2 banner")
    play(state, "play battle-charge c2 c3 e")
    assert (survivors(state), state.health, state.actor) == ([], [20, 20], 1)


def test_a_charge_sets_off_nothing_that_a_battle_would():
    tiles = "c2 1 knight p1, c4 2 banner p2, c5 1 pikeman w, a1 2 spike net"
    monoliths = [{"seat": 1, "segments": ["a2", "b4"]}, {"seat": 2, "hidden": [{}, {}]}]
    state = play(position(["empire battle-charge", "abyss"], tiles, monoliths=monoliths), "play battle-charge c2 c3 e")
    assert (state.health, state.board[at("c3")].wounds) == ([20, 18], 0)
    assert state.board[at("a1")].net
    assert state.monoliths[0].segments


def test_a_charge_beside_an_allied_abyss_banner_poisons():
    state = position(["empire battle-charge", "guardians", "abyss"], "c2 1 knight, c4 2 banner, b3 3 banner")
    assert play(state, "play battle-charge c2 c3 e").board[at("c4")].poison == 1


def test_the_rune_of_charge_serves_an_ally_and_stays_but_must_be_free():
    seats, tiles = ["guardians", "abyss", "empire"], "c2 3 knight, c4 2 banner, e2 3 rune-charge"
    assert refusal(position(seats, tiles + " net"), "charge c2 c3 e") is Reason.NO_CHARGE_RUNE
    state = play(position(seats, tiles), "charge c2 c3 e")
    assert (survivors(state), state.health, state.actor) == (["c3 knight", "e2 rune-charge"], [20, 18], 1)


def test_gifts_that_add_up_to_the_same_are_one_object_in_any_order():
    gifts = Gift(melee=1), Gift(initiative=1), Gift(melee=1, venom=1)
    (total,) = {reduce(sum_gifts, order) for order in permutations(gifts)}
    assert (total.melee, total.initiative, total.venom) == (2, 1, 1)
