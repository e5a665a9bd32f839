"""Inside a Battle: Initiative, hits, Regeneration and Venom."""

import pytest

from game.arena.rules.actions import apply
from game.arena.rules.events import PhaseBegan, Struck
from game.arena.rules.outcomes import outcomes
from tests.support.games import at, legal, move_in, play, position, survivors


def ready(factions, tiles):
    """A position and the Order with which seat 1 starts a Battle in it."""
    first, *others = factions.split()
    order = "battle-charge" if first == "empire" else "battle"
    return position([f"{first} {order}", *others], tiles), f"play {order}"


def battle(factions, tiles):
    return play(*ready(factions, tiles))


def phases(factions, tiles):
    """Those in which the tile on c3 strikes something."""
    (state, order), found = ready(factions, tiles), []
    for event in apply(state, move_in(state, order)):
        if isinstance(event, PhaseBegan):
            phase = event.phase
        elif isinstance(event, Struck) and any(strike.source == at("c3") for strike in event.strikes):
            found.append(phase)
    return found


def markers(state, *cells):
    return [state.board[at(cell)].poison for cell in cells]


@pytest.mark.parametrize(
    ("tiles", "expected"),
    [
        ("c3 1 sorcerer e", [2, 1]),
        ("c3 1 wyrm", [2, 1, 0]),
        ("c3 1 hunter e, b2 1 rune-minor-acceleration", [4, 3, 1]),
        ("c3 1 sorcerer e, b2 3 rune-double-attack", [2, 1, 0]),
        ("c3 1 hunter e, b2 3 rune-double-attack", [3, 2, 1, 0]),
        ("c3 1 sorcerer e, c1 2 arquebusier e", [2]),
        ("c3 1 sorcerer e, b2 1 rune-minor-acceleration, b1 2 swordsman ne", [3, 1]),
        ("c3 1 sorcerer e, b2 1 rune-minor-acceleration, b1 2 arquebusier e", [3, 2]),
        ("c3 1 sorcerer e, b2 3 rune-double-attack, b1 2 knight e", [2, 1]),
    ],
    ids=[
        "one attack",
        "two attacks",
        "accelerated",
        "two Runes",
        "two Runes in a gap",
        "the Rune dies first",
        "slowed before the extra attack",
        "slowed after the extra attack",
        "one of two Runes dies",
    ],
)
def test_double_attack_fills_the_highest_free_phases(tiles, expected):
    tiles += ", c2 1 rune-double-attack, c4 2 banner, e3 3 banner"
    assert phases("harbingers empire harbingers", tiles) == expected


def test_an_accelerated_banner_gains_a_second_attack():
    tiles = "c3 1 banner, c2 1 rune-double-attack, b2 1 rune-minor-acceleration, c4 2 golem"
    assert phases("harbingers guardians", tiles) == [1, 0]


def test_accelerations_add_up_without_a_limit():
    tiles = "c3 1 hunter e, c2 1 rune-greater-acceleration e, b2 1 rune-minor-acceleration, c5 2 banner"
    assert phases("harbingers abyss", tiles) == [6, 3]


@pytest.mark.parametrize("holder", ["horror", "rune-disarmament"])
def test_a_tile_held_in_its_phase_does_not_attack_later_though_it_is_freed_and_slowed(holder):
    tiles = f"c3 1 sorcerer e, c5 2 banner, d3 2 {holder} nw, e2 1 hunter ne, b2 1 rune-minor-acceleration"
    assert phases("harbingers abyss", tiles + ", b1 2 mygalomorph e") == []
    assert phases("harbingers abyss", tiles) == []


def test_a_tile_freed_between_its_attacks_makes_the_later_one():
    assert phases("harbingers abyss", "c3 1 wyrm, c4 2 banner, d3 2 horror nw, e2 1 sorcerer ne") == [1]


def test_strength_for_blows_and_for_shots_is_kept_apart():
    tiles = "c3 1 chaos ne, c4 2 banner, c2 1 rune-strength e"
    assert battle("abyss empire", tiles).health == [20, 19]
    assert battle("harbingers empire", "c3 1 herne e, c4 2 banner, c2 1 rune-accuracy").health == [20, 18]


def test_armor_guards_only_its_own_edges_and_works_under_a_net():
    assert "c4 arquebusier" in survivors(battle("harbingers empire", "c2 1 spark e, c4 2 arquebusier w net"))
    assert "c4 arquebusier" not in survivors(battle("harbingers empire", "c2 1 spark e, c4 2 arquebusier sw net"))


def test_a_shot_that_armor_stops_costs_no_rune_and_leaves_no_poison():
    state = battle("abyss empire", "c2 1 chaos ne, c1 1 banner, c4 2 knight w, c5 2 rune-regeneration w")
    assert (survivors(state), markers(state, "c4")) == (["c2 chaos", "c4 knight", "c5 rune-regeneration"], [0])


@pytest.mark.parametrize(("rune", "wounds"), [("", 0), ("b2 1 rune-reinforcement sw", 1)])
def test_penetration_ignores_printed_strength_but_not_runes(rune, wounds):
    tiles = f"c1 1 rune-penetration e, c2 1 crossbowman e, c3 2 golem w, c4 1 golem, c5 2 banner, {rune}"
    state = battle("guardians guardians", tiles)
    assert (state.board[at("c3")].wounds, state.health[1]) == (wounds, 19 - wounds)


def test_an_assassin_must_aim_anew_in_each_of_its_phases():
    state = battle("harbingers guardians", "c3 1 assassin, c2 1 rune-double-attack, c5 2 golem")
    for target in ("c5", "e1"):
        assert legal(state) == ["target c3 c5", "target c3 e1"]
        play(state, f"target c3 {target}")
    assert (state.board[at("c5")].wounds, state.health, state.actor) == (1, [20, 19], 1)


def test_assassins_aim_in_cell_order_and_strike_together():
    state = battle("harbingers harbingers", "c4 1 assassin, c2 2 assassin")
    assert state.actor == 1
    assert play(state, "target c2 c4").actor == 0
    assert survivors(play(state, "target c4 c2")) == []


def test_an_assassin_gains_from_strength_and_not_from_accuracy():
    assert battle("harbingers abyss empire", "c3 1 assassin, c2 3 banner").health == [20, 18]
    assert battle("harbingers abyss", "c3 1 assassin, c2 1 rune-accuracy").health == [20, 19]


def test_nothing_protects_from_a_morlock():
    state = battle("harbingers guardians", "c2 1 morlock e, c3 2 golem entrenched p1, c4 2 rune-regeneration w")
    assert survivors(state) == ["c4 rune-regeneration"]


def test_a_striking_morlock_uses_up_no_rune_for_its_own_poison():
    state = battle("harbingers abyss", "c3 1 morlock e p1, c2 1 rune-regeneration ne, c4 2 spike")
    assert survivors(state) == ["c2 rune-regeneration"]


@pytest.mark.parametrize("tiles", ["", "c4 1 spark", "c4 2 horror w, c5 1 hunter w"], ids=["empty", "friend", "netted"])
def test_a_morlock_that_does_not_strike_at_the_start_stays(tiles):
    assert "c3 morlock" in survivors(battle("harbingers abyss", f"c3 1 morlock e, {tiles}"))


def test_one_rune_cancels_all_the_poison_on_a_tile_and_the_markers_stay():
    state = battle("empire abyss", "c3 1 banner p3, c2 1 rune-regeneration e")
    assert (state.health, survivors(state), markers(state, "c3")) == ([20, 20], [], [3])


def test_a_rune_cancels_one_of_two_attackers_as_its_owner_likes():
    state = battle("harbingers abyss", "c3 2 banner, c4 2 rune-regeneration w, c1 1 sorcerer e, a1 1 spark se")
    assert (state.actor, legal(state)) == (1, ["regenerate c4 c3 a1", "regenerate c4 c3 c1"])
    assert sorted(after.health[1] for after, _ in outcomes(state)) == [18, 19]


def test_a_netted_rune_saves_nothing_and_breaks_a_chain():
    tiles = "c1 1 sorcerer e, c3 2 banner, c4 2 rune-regeneration w net, c5 2 rune-regeneration w"
    state = battle("harbingers empire", tiles)
    assert (state.health, len(survivors(state))) == ([20, 18], 3)


def test_a_netted_rune_is_no_choice_beside_a_free_one():
    tiles = "c1 1 sorcerer e, c3 2 banner, c4 2 rune-regeneration w net, d2 2 rune-regeneration nw"
    assert survivors(battle("harbingers empire", tiles)) == ["c1 sorcerer", "c4 rune-regeneration"]


def test_the_hits_on_a_spent_rune_go_with_it():
    tiles = "c1 1 sorcerer e, e2 1 spark ne, c3 2 banner, c4 2 rune-regeneration w, b3 2 rune-regeneration se"
    state = play(battle("harbingers guardians", tiles + ", e1 1 banner"), "regenerate c4 c3 c1")
    assert (state.health, survivors(state)) == ([20, 20], ["b3 rune-regeneration", "c1 sorcerer", "e2 spark"])


def test_a_rune_that_can_bear_its_own_wound_still_saves_a_tile():
    tiles = "c1 1 sorcerer e, c3 2 banner, c4 2 rune-regeneration w, a2 1 spark se"
    assert battle("harbingers guardians", tiles).health == [20, 20]
    assert battle("harbingers empire", tiles).health == [20, 18]


def test_a_rune_whose_toughness_is_used_up_saves_nothing_as_it_falls():
    tiles = "c1 1 sorcerer e, c3 2 banner, c4 2 rune-regeneration w w1, a2 1 spark se"
    assert battle("harbingers guardians", tiles).health == [20, 18]


def test_a_doomed_rune_that_is_saved_saves_in_turn():
    tiles = "c1 1 sorcerer e, c3 2 banner, c4 2 rune-regeneration w, c5 2 rune-regeneration w, a2 1 spark se"
    state = battle("harbingers empire", tiles)
    assert (state.health, survivors(state)) == ([20, 20], ["a2 spark", "c1 sorcerer"])


def test_a_rune_does_not_answer_a_hit_on_itself():
    tiles = "c1 1 spark e, c3 2 rune-regeneration e, c4 2 rune-regeneration w, b3 2 banner, a3 1 banner"
    assert survivors(battle("harbingers guardians", tiles)) == ["c1 spark", "c3 rune-regeneration"]


def test_of_two_runes_on_one_tile_the_one_that_also_guards_the_other_goes():
    tiles = "c1 1 sorcerer e, c3 2 banner, c4 2 rune-regeneration w, d3 2 rune-regeneration nw"
    assert survivors(battle("harbingers empire", tiles)) == ["c1 sorcerer", "c4 rune-regeneration"]


def test_a_chain_answers_two_hits_from_its_far_end_inwards():
    tiles = "c1 1 sorcerer e, a1 1 spark se, c3 2 banner, c4 2 rune-regeneration w, c5 2 rune-regeneration w"
    state = battle("harbingers empire", tiles)
    assert legal(state) == ["regenerate c5 c3 a1", "regenerate c5 c3 c1"]
    assert play(state, "regenerate c5 c3 a1").health == [20, 20]


def test_the_lower_seat_spends_its_rune_before_its_ally():
    tiles = "c3 3 banner p1, c2 3 rune-regeneration e, c4 1 rune-regeneration w"
    assert survivors(battle("empire abyss empire", tiles)) == ["c2 rune-regeneration"]


def test_a_rune_is_spent_before_entrenchment():
    state = battle("harbingers guardians", "c1 1 spark e, c3 2 banner entrenched, c4 2 rune-regeneration w")
    assert (survivors(state), state.board[at("c3")].entrenched) == (["c1 spark"], True)


def test_entrenchment_spares_a_banner_one_wound_of_two():
    state = battle("harbingers guardians", "c1 1 sorcerer e, c3 2 banner entrenched")
    assert (state.health, state.board[at("c3")].entrenched) == ([20, 19], False)


def test_toughness_from_an_ally_does_not_help_a_banner():
    assert battle("guardians empire guardians", "c3 1 banner p1, c2 3 banner").health == [19, 20]


def test_venom_gets_past_entrenchment_but_not_past_a_rune():
    assert markers(battle("abyss guardians", "c2 1 spike e, c3 2 banner entrenched"), "c3") == [1]
    assert markers(battle("abyss guardians", "c2 1 spike e, c3 2 banner, c4 2 rune-regeneration w"), "c3") == [0]


def test_venom_counts_once_for_each_hit():
    assert markers(battle("abyss empire", "c2 1 spike e, c1 1 banner, c3 2 banner"), "c3") == [1]
    assert markers(battle("abyss empire", "c2 1 spike e, c4 1 spike w, c3 2 banner"), "c3") == [2]


def test_a_tile_that_dies_hands_its_markers_back_for_the_same_step():
    tiles = "c2 1 spike e, c3 2 banner p3, a1 1 spike e, a2 2 golem p2"
    assert markers(battle("abyss guardians", tiles), "c3") == [4]


@pytest.mark.parametrize(("factions", "seat"), [("abyss guardians abyss", 0), ("empire guardians abyss", 2)])
def test_the_lowest_abyss_seat_hands_out_the_last_marker(factions, seat):
    state = battle(factions, "e1 2 banner p4, b1 3 spike e, b2 2 golem, c4 3 spike e, c5 2 golem")
    assert (state.actor, legal(state)) == (seat, ["poison b2", "poison c5"])
    assert markers(play(state, "poison c5"), "b2", "c5") == [0, 1]


def test_each_team_has_its_own_markers_and_the_first_team_chooses_first():
    first = "e1 2 banner p4, e2 1 spike w, a1 1 spike e, a2 2 rune-strength sw"
    second = "a3 1 banner p4, b4 2 spike nw, c1 2 spike e, c2 1 rune-strength e"
    state = battle("abyss abyss", f"{first}, {second}")
    assert (state.actor, legal(state)) == (0, ["poison a2", "poison e1"])
    assert (play(state, "poison e1").actor, legal(state)) == (1, ["poison a3", "poison c2"])
