"""Full boards, fallen Banners, the last round and the tie-break."""

import pytest

from game.arena.rules.actions import apply
from game.arena.rules.events import BattleBegan
from game.arena.rules.state import BattleCause
from tests.support.games import at, legal, move_in, play, position, survivors

ALL_BUT_C3 = (
    "a1 1 rune-minor-acceleration, a2 1 rune-minor-acceleration, b1 1 rune-regeneration, b2 1 rune-regeneration, "
    "b3 1 rune-strength, b4 1 rune-strength, c4 1 rune-agility, c5 1 rune-regeneration e, "
    "c1 2 rune-regeneration w, c2 2 rune-regeneration ne, d1 2 rune-accuracy, d2 2 rune-double-attack, "
    "d3 2 rune-minor-acceleration, d4 2 rune-minor-acceleration, e2 2 rune-minor-acceleration, "
    "e3 2 rune-greater-acceleration"
)
"""Empire and Harbingers, with nothing that could strike."""
POISONED = ALL_BUT_C3.replace("d1 2 rune-accuracy", "d1 2 rune-accuracy p1")
FILL = "place rune-charge c3 nw"
FULL, FINAL, TIE_BREAK = BattleCause.FULL_BOARD, BattleCause.FINAL, BattleCause.TIE_BREAK


def battles(state, text):
    """Makes a move, and tells why each Battle that followed it began."""
    return [event.cause for event in apply(state, move_in(state, text)) if isinstance(event, BattleBegan)]


def pass_turns(state):
    """Ends turns until the game does, and tells whose they were, with a bar for each Battle."""
    story = ""
    while state.actor is not None:
        if state.turn.owes_discard:
            play(state, f"discard {state.hands[state.actor][0].id}")
        story += str(state.actor + 1)
        story += "|" * len(battles(state, "end"))
    return story


@pytest.mark.parametrize(("health", "winner"), [([20, 20], None), ([7, 6], 0), ([6, 7], 1)])
def test_a_battle_that_changes_nothing_on_a_full_board_ends_the_game(health, winner):
    state = position(["empire rune-charge move", "harbingers"], ALL_BUT_C3, health=health)
    assert (battles(state, FILL), state.actor, state.leader) == ([FULL], None, winner)


def test_losing_a_marker_is_change_enough_for_another_battle():
    assert battles(position(["empire rune-charge", "harbingers"], ALL_BUT_C3 + " net"), FILL) == [FULL, FULL]


def test_battles_repeat_on_a_full_board_while_a_banner_bleeds():
    state = position(["empire rune-charge", "harbingers"], ALL_BUT_C3 + ", e1 2 banner p2", health=[20, 5])
    assert (battles(state, FILL), state.health, state.actor) == ([FULL] * 3, [20, 0], None)


def test_a_placement_that_kills_leaves_room_and_starts_no_battle():
    ours = "a1 1 spike, a2 1 spike, b1 1 spike, b2 1 wraith, b3 1 wraith, b4 1 chaos, c4 1 chaos, c5 1 demon"
    theirs = "c1 2 pupil w1, d1 2 golem, d2 2 golem, d3 2 axeman, d4 2 axeman, e1 2 axeman, e2 2 veteran, e3 2 veteran"
    state = position(["abyss nightmare", "guardians"], f"{ours}, {theirs}, c2 2 banner")
    assert battles(state.copy(), "place nightmare c3 e")[0] is FULL
    assert (battles(state, "place nightmare c3 w"), state.board[at("c1")], state.actor) == ([], None, 0)


def test_unfolding_into_the_last_cells_starts_a_battle_once_both_tiles_are_faced():
    tiles = ALL_BUT_C3.replace("b3 1 rune-strength, ", "")
    inside = [{"seat": 1, "kind": "rune-strength"}, {"seat": 1, "kind": "rune-charge"}]
    monoliths = [{"seat": 1, "hidden": inside}, {"seat": 2, "hidden": [{}, {}]}]
    state = position(["empire", "harbingers"], tiles, monoliths=monoliths)
    assert [battles(state, move) for move in ("unfold b3 c3", "face b3 e", "face c3 e")] == [[], [], [FULL]]


def test_an_empty_segment_keeps_the_board_from_being_full():
    tiles = ALL_BUT_C3.replace("b3 1 rune-strength, ", "")
    state = position(["empire rune-charge", "harbingers"], tiles, use_monoliths=True)
    assert [battles(state, move) for move in ("unfold b3 c3", FILL)] == [[], []]


def test_filling_the_board_in_the_last_round_adds_a_battle_before_the_final_one():
    state = position(["empire rune-charge", "harbingers | move"], POISONED, stage="draw", turn=2, health=[20, 19])
    play(state, "end")
    play(state, f"discard {state.hands[0][-1].id}")
    assert (battles(state, FILL), state.actor) == ([FULL, FINAL], None)


def test_the_final_battle_is_not_repeated_on_a_full_board():
    tiles = ALL_BUT_C3 + ", c3 1 rune-charge, e1 2 banner p1"
    state = position(["empire | move", "harbingers"], tiles, stage="draw")
    assert (pass_turns(state), state.health) == ("12|", [20, 19])


def test_the_tie_break_battle_is_not_repeated_on_a_full_board():
    tiles = ALL_BUT_C3 + ", c3 1 rune-charge, e1 2 banner p1"
    state = position(["empire | move", "harbingers"], tiles, stage="draw", health=[19, 20])
    assert (pass_turns(state), state.health, state.leader) == ("12|12|", [19, 18], 0)


def test_health_stops_at_zero_and_both_banners_of_the_team_go():
    state = position(["empire battle-charge", "abyss", "empire", "abyss"], "d1 1 dragon-rider se", health=[20, 1])
    play(state, "play battle-charge")
    assert (state.health, state.actor, state.leader) == ([20, 0], None, 0)
    assert (state.banner_cell(1), state.banner_cell(3)) == (None, None)


def test_a_fallen_banner_takes_its_gift_along_and_no_longer_stops_shots():
    tiles = "c1 1 hunter e, c3 2 banner, c5 2 rune-agility, d3 2 rune-penetration w1"
    state = play(position(["harbingers battle", "guardians"], tiles, health=[20, 1]), "play battle")
    assert survivors(state) == ["c1 hunter"]


def test_a_won_battle_leaves_net_markers_and_monoliths_as_they_are():
    monoliths = [{"seat": 1, "segments": ["a2", "b4"]}, {"seat": 2, "hidden": [{}, {}]}]
    state = position(["abyss battle", "empire"], "e1 2 banner p1, c3 2 knight net", health=[20, 1], monoliths=monoliths)
    play(state, "play battle")
    assert (state.actor, state.board[at("c3")].net, len(state.monoliths[0].segments)) == (None, True, 2)


def test_a_winning_charge_on_the_last_turn_forestalls_the_final_battle():
    tiles = "c2 1 knight, c4 2 banner, a3 1 banner p1"
    state = position(["empire battle-charge", "abyss | move"], tiles, health=[1, 2], stage="draw", turn=2)
    play(state, "end")
    play(state, f"discard {state.hands[0][-1].id}")
    assert "play battle-charge" not in legal(state)
    assert (battles(state, "play battle-charge c2 c3 e"), state.health, state.actor) == ([], [1, 0], None)


@pytest.mark.parametrize(
    ("seats", "last", "story"),
    [(2, 2, "21|21|"), (4, 3, "3412|3412|"), (3, 1, "123|213|"), (3, 2, "231|231|"), (3, 3, "321|231|")],
)
def test_each_seat_has_one_turn_before_the_final_battle_and_one_before_the_tie_break(seats, last, story):
    factions = ["empire | knight" if seat + 1 == last else "abyss" for seat in range(seats)]
    state = position(factions, stage="draw", turn=last)
    assert (pass_turns(state), state.leader) == (story, None)


def test_a_second_empty_stack_does_not_lengthen_the_last_round():
    assert pass_turns(position(["empire | knight", "abyss | spike"], stage="draw", health=[3, 4])) == "12|"


def test_the_final_battle_lifts_nets_and_folds_before_the_game_is_scored():
    monoliths = [{"seat": 1, "segments": ["a2", "b4"]}, {"seat": 2, "hidden": [{}, {}]}]
    state = position(["empire | move", "abyss"], "c3 2 spike net", stage="draw", health=[3, 4], monoliths=monoliths)
    pass_turns(state)
    assert (state.leader, state.board[at("c3")].net, state.monoliths[0].segments) == (1, False, ())


def test_in_the_tie_break_an_empty_stack_leaves_only_features():
    tiles = "c2 1 knight, c4 2 rune-strength, a1 1 rune-charge"
    state = position(["empire | pikeman move", "abyss | spike"], tiles, stage="draw", use_monoliths=True)
    play(state, "end", "end")
    assert {move.split()[0] for move in legal(state)} == {"maneuver", "charge", "end"}


def test_in_the_tie_break_a_seat_that_draws_its_last_tile_plays_on_but_starts_no_battle():
    state = position(["empire | knight", "abyss | battle move wraith spike"], stage="draw")
    play(state, "end", "discard move", "end", "end", "discard wraith")
    assert "play battle" not in legal(state)
    play(state, "place spike b4 nw")
    assert (battles(state, "end"), state.leader) == ([TIE_BREAK], 1)
