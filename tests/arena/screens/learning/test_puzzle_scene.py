"""The puzzle screen."""

import pytest

from game.arena.play.components.seat import MenuCommand, Zone
from game.arena.rules.notation import write_move
from game.arena.screens.learning.built_in import built_in_puzzles
from game.arena.screens.learning.puzzle import PuzzleScene
from tests.support.games import at
from tests.support.pupil import enter, obey, rest
from tests.support.starts.learning import open_scene, puzzle, small_puzzle


def begin(open_driver, level, **options):
    driver = open_driver()
    pad = driver.plug()
    return driver, pad, open_scene(driver, PuzzleScene, level, **options)


def made(driver):
    return [write_move(move) for move in driver.context.match.moves]


def test_any_winning_line_counts_and_one_press_goes_on(open_driver):
    driver, pad, told = begin(open_driver, small_puzzle())
    enter(driver, pad, "place pupil d2 e", "play battle")
    assert driver.says("Solved!") and not driver.says("wins") and not told
    driver.tap(pad, "a")
    assert told == [True]


def test_a_miss_says_how_near_it_was_and_is_retried_or_undone_with_one_press(open_driver):
    driver, pad, told = begin(open_driver, small_puzzle())
    enter(driver, pad, "place pupil c1 e", "play battle")
    assert driver.says("Their Banner still has 1 health.")
    driver.tap(pad, "b")
    assert made(driver) == ["place pupil c1 e"]
    enter(driver, pad, "end")
    driver.wait(10)
    assert made(driver) == ["place pupil c1 e", "end"], "the enemy takes no turn"
    driver.tap(pad, "a")
    assert not made(driver) and not told and driver.scene.awaits_move
    enter(driver, driver.keyboard, "place pupil c1 e")
    driver.act(driver.keyboard, MenuCommand.RESTART)
    assert not made(driver)


def test_hints_come_in_steps_and_start_again_from_a_dead_end(open_driver):
    driver, pad, _told = begin(open_driver, level := small_puzzle())
    enter(driver, pad, "place pupil a1 e")
    assert not driver.says(level.clue)
    driver.act(pad, MenuCommand.CLUE)
    assert driver.says(level.clue) and made(driver)
    driver.act(pad, MenuCommand.CLUE)
    rest(driver)
    pointer = driver.scene.notes().pointer
    assert not made(driver) and pointer.slot == 0 and not pointer.ghosts
    driver.act(pad, MenuCommand.CLUE)
    assert [ghost.cell for ghost in driver.scene.notes().pointer.ghosts] == [at("c3")]
    obey(driver, pad)
    assert driver.scene.is_done


def test_hints_can_be_withheld(open_driver):
    driver, pad, _told = begin(open_driver, level := small_puzzle(), hints=False)
    driver.tap(pad, "x", "x", "x")
    assert not driver.says(level.clue) and not driver.says("Hint") and driver.scene.notes().pointer.slot is None


@pytest.mark.parametrize(("pusher", "row"), [("b2", "c4"), ("b3", "c2"), ("d2", "c4"), ("d3", "c2")])
def test_a_pushed_enemy_takes_the_one_cell_that_saves_it(open_driver, pusher, row):
    tiles = f"c1 1 crossbowman e, {pusher} 1 golem, c3 2 rune-strength, c5 2 banner"
    driver, pad, _told = begin(
        open_driver, puzzle(["guardians push battle", "abyss"], tiles, "play battle", health=[9, 2])
    )
    enter(driver, pad, f"play push {pusher} c3")
    assert made(driver)[1] == f"retreat {row}"


def test_the_enemy_cancels_the_hit_that_matters(open_driver):
    tiles = "c4 1 crossbowman e, b4 1 axeman se, c5 2 banner, d4 2 rune-regeneration ne"
    driver, pad, _told = begin(open_driver, puzzle(["guardians battle", "abyss"], tiles, "end", health=[9, 3]))
    enter(driver, pad, "play battle")
    assert made(driver)[1] == "regenerate d4 c5 c4" and not driver.scene.verdict.good


def test_the_hints_solve_the_built_in_puzzles(open_driver):
    driver = open_driver()
    pad = driver.plug()
    levels = built_in_puzzles()[::8]
    assert levels
    for level in levels:
        open_scene(driver, PuzzleScene, level)
        for _ in range(3):
            driver.act(pad, MenuCommand.CLUE)
        obey(driver, pad)
        assert driver.scene.is_done, level.path


def test_switch_and_end_turn_mean_what_they_do_in_a_match(open_driver):
    driver, pad, _told = begin(open_driver, level := small_puzzle())
    enter(driver, pad, "place pupil a1 e")
    driver.tap(pad, "x")
    assert driver.scene.seat_state.zone is Zone.BOARD and not driver.says(level.clue)
    driver.tap(driver.keyboard, "t")
    assert made(driver) == ["place pupil a1 e", "end"]


def test_a_hand_of_three_is_said_to_have_made_its_discard(open_driver):
    level = next(level for level in built_in_puzzles() if len(level.start.hands[level.start.turn.seat]) == 3)
    assert begin(open_driver, level)[0].says("Your discard is already made.")
