"""Undo takes back moves, but nothing that was learnt from them."""

import pytest

from game.arena.play.components.seat import MenuCommand
from game.arena.play.entities.queries import seat_stats, team_score
from tests.screens.match.test_autosave import make, resumed
from tests.support.games import as_level, at, position
from tests.support.move_entry import PadEntry

FOLDED = [{"seat": 1, "hidden": [{"seat": 1, "kind": "knight"}, {}]}, {"seat": 2, "hidden": [{}, {}]}]


def undos(driver):
    driver.step(2)
    return set(driver.seat_state().choices.undos)


def test_back_takes_back_a_placement_with_its_owed_discard(open_driver):
    driver = open_driver(as_level(position(["empire | knight move pikeman knight", "abyss"], stage="draw")))
    pad, before = driver.seat_pads()[0], driver.state
    assert not driver.says("Undo")
    driver.tap(pad, "a", "a", "a")
    driver.settle()
    driver.tap(pad, "a", "a")
    driver.settle()
    assert len(driver.match.moves) == 3 and driver.says("Undo")
    driver.tap(pad, "b")
    assert len(driver.match.moves) == 2
    driver.tap(pad, "b", "b")
    assert (driver.match.moves, driver.state) == ([], before)
    assert resumed(open_driver).match.moves == []


def test_undoing_a_kill_brings_the_tile_and_the_tally_back(open_driver):
    driver = open_driver(as_level(position(["harbingers precise-shot", "abyss"], "c3 2 spike")))
    make(driver, "play precise-shot c3")
    assert seat_stats(driver.world)[0].kills == 1
    driver.tap(driver.keyboard, "backspace")
    assert (driver.state.board[9].kind.id, seat_stats(driver.world)[0].kills) == ("spike", 0)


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
def test_nothing_is_undone_past(open_driver, seats, keys, moves):
    driver = open_driver(as_level(position(seats, **keys)))
    make(driver, *moves)
    assert undos(driver) == set()


def test_an_unfolding_that_shows_nothing_new_can_be_undone_while_facing(open_driver):
    known = [{"seat": 1, "hidden": [{"seat": 1, "kind": "knight", "revealed": True}, {}]}, FOLDED[1]]
    driver = open_driver(as_level(position(["empire", "abyss"], monoliths=known)))
    make(driver, "unfold b3 b4")
    driver.tap(driver.keyboard, "backspace")
    assert driver.match.moves == []


def test_an_unfolded_tile_with_one_look_is_not_asked_about(open_driver):
    hidden = [{"seat": 1, "kind": "assassin"}, {"seat": 1, "kind": "hunter"}]
    driver = open_driver(
        as_level(position(["harbingers", "abyss"], monoliths=[{"seat": 1, "hidden": hidden}, FOLDED[1]]))
    )
    make(driver, "unfold b3 b4")
    driver.wait(2)
    assert (len(driver.match.moves), driver.state.decision.subject) == (2, at("b4"))


def test_the_option_turns_it_off(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    driver.set_table(undo="off")
    make(driver, "place knight c3 e")
    assert undos(driver) == set()


@pytest.mark.parametrize("bots", [(1,), ()])
def test_whole_turns_can_be_undone_against_bots_alone(open_driver, bots):
    driver = open_driver(as_level(position(["empire battle-charge", "abyss"], "d1 1 knight se"), *bots))
    pad, before = driver.seat_pads()[0], driver.state
    driver.set_table(undo="turns")
    make(driver, "play battle-charge")
    driver.until(lambda: not bots or driver.match.actor == 0)
    driver.settle()
    assert team_score(driver.world, 1).health < 20
    assert undos(driver) == ({MenuCommand.UNDO_TURN} if bots else set())
    if bots:
        mover = PadEntry(driver, pad, 0)
        mover.open_menu()
        mover.choose_entry(mover.seat_state.entries.index(MenuCommand.UNDO_TURN))
        assert (driver.state, team_score(driver.world, 1).health, driver.match.last_battle) == (before, 20, None)
