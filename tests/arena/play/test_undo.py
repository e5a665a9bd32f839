"""Undo takes back moves, but nothing that was learnt from them."""

import pytest

from game.arena.play.cursors import Extra
from game.arena.play.systems.scoring import score_of, tallies
from tests.arena.screens.test_keeping import make, resumed
from tests.support.games import as_level, at, position
from tests.support.thumbs import Thumbs

FOLDED = [{"seat": 1, "hidden": [{"seat": 1, "kind": "knight"}, {}]}, {"seat": 2, "hidden": [{}, {}]}]


def undos(sofa):
    sofa.step(2)
    return set(sofa.stance().choices.undos)


def test_back_takes_back_a_placement_with_its_owed_discard(sit):
    sofa = sit(as_level(position(["empire | knight move pikeman knight", "abyss"], stage="draw")))
    pad, before = sofa.seat_pads()[0], sofa.state
    assert not sofa.says("Undo")
    sofa.tap(pad, "a", "a", "a")
    sofa.settle()
    sofa.tap(pad, "a", "a")
    sofa.settle()
    assert len(sofa.match.moves) == 3 and sofa.says("Undo")
    sofa.tap(pad, "b")
    assert len(sofa.match.moves) == 2
    sofa.tap(pad, "b", "b")
    assert (sofa.match.moves, sofa.state) == ([], before)
    assert resumed(sit).match.moves == []


def test_undoing_a_kill_brings_the_tile_and_the_tally_back(sit):
    sofa = sit(as_level(position(["harbingers precise-shot", "abyss"], "c3 2 spike")))
    make(sofa, "play precise-shot c3")
    assert tallies()[0].kills == 1
    sofa.tap(sofa.keyboard, "backspace")
    assert (sofa.state.board[9].kind.id, tallies()[0].kills) == ("spike", 0)


@pytest.mark.parametrize(
    ("seats", "keys", "moves"),
    [
        (["empire | move move net knight pikeman knight knight", "abyss"], {"stage": "draw"}, ["redraw"]),
        (["empire", "abyss"], {"monoliths": FOLDED}, ["unfold b3 b4", "face b3 e"]),
        (["guardians push", "abyss"], {"tiles": "c2 1 golem, c3 2 spike"}, ["play push c2 c3", "retreat c4"]),
        (["harbingers battle", "abyss"], {"tiles": "c3 1 assassin, c4 2 spike"}, ["play battle"]),
        (["empire knight", "abyss"], {}, ["place knight c3 e", "end"]),
    ],
    ids=["a draw", "a reveal", "another's decision", "a Battle", "the turn's end"],
)
def test_nothing_is_undone_past(sit, seats, keys, moves):
    sofa = sit(as_level(position(seats, **keys)))
    make(sofa, *moves)
    assert undos(sofa) == set()


def test_an_unfolding_that_shows_nothing_new_can_be_undone_while_facing(sit):
    known = [{"seat": 1, "hidden": [{"seat": 1, "kind": "knight", "revealed": True}, {}]}, FOLDED[1]]
    sofa = sit(as_level(position(["empire", "abyss"], monoliths=known)))
    make(sofa, "unfold b3 b4")
    sofa.tap(sofa.keyboard, "backspace")
    assert sofa.match.moves == []


def test_an_unfolded_tile_with_one_look_is_not_asked_about(sit):
    hidden = [{"seat": 1, "kind": "assassin"}, {"seat": 1, "kind": "hunter"}]
    sofa = sit(as_level(position(["harbingers", "abyss"], monoliths=[{"seat": 1, "hidden": hidden}, FOLDED[1]])))
    make(sofa, "unfold b3 b4")
    sofa.wait(2)
    assert (len(sofa.match.moves), sofa.state.decision.subject) == (2, at("b4"))


def test_the_option_turns_it_off(sit):
    sofa = sit(as_level(position(["empire knight", "abyss"])))
    sofa.scene.context.undo = "off"
    make(sofa, "place knight c3 e")
    assert undos(sofa) == set()


@pytest.mark.parametrize("bots", [(1,), ()])
def test_whole_turns_can_be_undone_against_bots_alone(sit, bots):
    sofa = sit(as_level(position(["empire battle-charge", "abyss"], "d1 1 knight se"), *bots))
    pad, before = sofa.seat_pads()[0], sofa.state
    sofa.scene.context.undo = "turns"
    make(sofa, "play battle-charge")
    sofa.until(lambda: not bots or sofa.match.actor == 0)
    sofa.settle()
    assert score_of(1).health < 20
    assert undos(sofa) == ({Extra.UNDO_TURN} if bots else set())
    if bots:
        thumbs = Thumbs(sofa, pad, 0)
        thumbs.open_menu()
        thumbs.choose_entry(thumbs.stance.entries.index(Extra.UNDO_TURN))
        assert (sofa.state, score_of(1).health, sofa.match.last_battle) == (before, 20, None)
