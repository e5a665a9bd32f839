"""Lessons, through the real screen."""

import pytest

from game.arena.rules.moves import Move, Verb
from game.arena.screens.learning.built_in import built_in_lessons
from game.arena.screens.learning.lesson import LessonScene
from tests.support.driver import ArcadeStick
from tests.support.pupil import enter, obey, rest
from tests.support.starts.learning import open_scene

LESSONS = built_in_lessons()
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path.stem)


def begin(open_driver, lesson=LESSONS[0]):
    driver = open_driver()
    pad = driver.plug()
    return driver, pad, open_scene(driver, LessonScene, lesson)


def waste_the_turn(driver, device):
    scene = driver.scene
    while scene.verdict is None:
        state = scene.context.match.view()
        discard = Move(Verb.DISCARD, state.hands[state.turn.seat][:1])
        enter(driver, device, discard if state.turn.owes_discard else "end")


@every_lesson
def test_a_lesson_is_finished_by_its_solutions(open_driver, lesson):
    driver, pad, told = begin(open_driver, lesson)
    for step in lesson.steps:
        assert not told and driver.scene.step is step and driver.says(step.say)
        enter(driver, pad, *step.solution)
        if step.right:
            assert driver.scene.verdict.good and driver.says(step.right)
            driver.tap(pad, "a")
    assert told == [True]


@every_lesson
def test_a_wrong_try_is_explained_and_then_the_advice_alone_finishes_the_step(open_driver, lesson):
    driver, pad, told = begin(open_driver, lesson)
    scene = driver.scene
    while not told:
        step = scene.step
        waste_the_turn(driver, pad)
        assert not scene.verdict.good and driver.says(step.wrong) and driver.says("Try again")
        driver.tap(pad, "a")
        assert scene.verdict is None and not scene.context.match.moves
        obey(driver, pad)
        assert scene.verdict.good
        driver.tap(pad, "a")
    assert told == [True]


@pytest.mark.parametrize("hand", ["pad", "stick", "keyboard", "mouse"])
def test_the_first_battle_is_won_in_a_few_advised_presses(open_driver, hand):
    driver, pad, _told = begin(open_driver)
    device = {"pad": pad, "keyboard": driver.keyboard, "mouse": None}.get(hand)
    if hand == "stick":
        driver.tap(device := driver.plug(ArcadeStick()), "b")
    elif hand == "mouse":
        driver.hover((640, 300))
    else:
        driver.tap(device, "dpleft", "dpright")
    began = driver.now
    presses = obey(driver, device)
    assert driver.scene.is_done and driver.context.match.view().health == [20, 0]
    assert presses <= 7 and driver.now - began < 6


def test_any_move_that_reaches_the_goal_counts(open_driver):
    driver, pad, _told = begin(open_driver)
    enter(driver, pad, "place swordsman d4 ne", "play battle-charge")
    assert driver.scene.is_done


def test_a_wrong_placement_shows_its_forecast_and_can_be_undone(open_driver):
    driver, pad, _told = begin(open_driver)
    enter(driver, pad, "place swordsman c3 e")
    assert not driver.scene.verdict.good and driver.says("dies Swordsman")
    driver.tap(pad, "b")
    assert driver.scene.verdict is None and not driver.context.match.moves


def test_a_wrong_battle_is_really_fought(open_driver):
    driver, pad, _told = begin(open_driver, LESSONS[2])
    enter(driver, pad, "place swordsman c4 e", "play battle-charge")
    assert driver.context.match.view().health[0] == 0 and driver.says("The Chaos was not stopped")


def test_undo_goes_back_a_step_and_a_retry_keeps_what_was_right(open_driver):
    driver, pad, _told = begin(open_driver)
    enter(driver, pad, "place swordsman c3 se")
    driver.tap(pad, "b")
    rest(driver)
    assert driver.says("Step 1 of 2")
    enter(driver, pad, "place swordsman c3 ne", "end")
    driver.tap(pad, "a")
    assert driver.says("Step 2 of 2") and len(driver.context.match.moves) == 1


def test_the_advice_does_not_confirm_a_wrong_placement_that_waits_for_its_discard(open_driver):
    driver, pad, _told = begin(open_driver, LESSONS[3])
    driver.tap(pad, "a", "a")
    assert driver.scene.seat_state.draft.pending and driver.says("Go back")
    obey(driver, pad)
    assert driver.scene.verdict.good


def test_a_refused_press_between_moves_leaves_the_advice_in_view(open_driver):
    driver, pad, _told = begin(open_driver)
    driver.tap(pad, "x", "a")
    assert driver.scene.seat_state.hud.refused and driver.says("Go back to your hand")


def test_whoever_is_stuck_is_shown_the_way(open_driver):
    driver, _pad, _told = begin(open_driver, LESSONS[6])
    driver.wait(10)
    assert not driver.says("Take the Golem")
    driver.wait(16)
    assert driver.says("Take the Golem")


def test_a_lost_pad_blocks_nothing_and_leaving_is_told(open_driver):
    driver, pad, told = begin(open_driver)
    driver.tap(pad, "a")
    driver.plugged.pop().detach()
    driver.step(2)
    obey(driver, driver.keyboard)
    assert driver.scene.is_done and not driver.session.profiles.current.lessons
    told = open_scene(driver, LessonScene, LESSONS[1])
    driver.tap(driver.keyboard, "start", "dpup", "a")
    assert told == [False]


@every_lesson
def test_the_help_grows_until_confirm_alone_finishes_a_lesson(open_driver, lesson):
    driver, pad, told = begin(open_driver, lesson)
    for _ in range(250):
        if told:
            break
        driver.tap(pad, "a")
        driver.wait(0.5)
    assert told == [True]
