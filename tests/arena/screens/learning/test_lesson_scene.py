"""Lessons, through the real screen."""

import pytest

from game.arena.rules.moves import Move, Verb
from game.arena.screens.learning import LessonScene, built_in_lessons
from tests.support.pupil import enter, obey, rest
from tests.support.sofa import ArcadeStick
from tests.support.starts.learning import open_scene

LESSONS = built_in_lessons()
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path.stem)


def begin(sit, lesson=LESSONS[0]):
    sofa = sit()
    pad = sofa.plug()
    return sofa, pad, open_scene(sofa, LessonScene, lesson)


def waste_the_turn(sofa, device):
    scene = sofa.scene
    while scene.verdict is None:
        state = scene.context.match.view()
        discard = Move(Verb.DISCARD, state.hands[state.turn.seat][:1])
        enter(sofa, device, discard if state.turn.owes_discard else "end")


@every_lesson
def test_a_lesson_is_finished_by_its_solutions(sit, lesson):
    sofa, pad, told = begin(sit, lesson)
    for step in lesson.steps:
        assert not told and sofa.scene.step is step and sofa.says(step.say)
        enter(sofa, pad, *step.solution)
        if step.right:
            assert sofa.scene.verdict.good and sofa.says(step.right)
            sofa.tap(pad, "a")
    assert told == [True]


@every_lesson
def test_a_wrong_try_is_explained_and_then_the_advice_alone_finishes_the_step(sit, lesson):
    sofa, pad, told = begin(sit, lesson)
    scene = sofa.scene
    while not told:
        step = scene.step
        waste_the_turn(sofa, pad)
        assert not scene.verdict.good and sofa.says(step.wrong) and sofa.says("Try again")
        sofa.tap(pad, "a")
        assert scene.verdict is None and not scene.context.match.moves
        obey(sofa, pad)
        assert scene.verdict.good
        sofa.tap(pad, "a")
    assert told == [True]


@pytest.mark.parametrize("hand", ["pad", "stick", "keyboard", "mouse"])
def test_the_first_battle_is_won_in_a_few_advised_presses(sit, hand):
    sofa, pad, _told = begin(sit)
    device = {"pad": pad, "keyboard": sofa.keyboard, "mouse": None}.get(hand)
    if hand == "stick":
        sofa.tap(device := sofa.plug(ArcadeStick()), "b")
    elif hand == "mouse":
        sofa.hover((640, 300))
    else:
        sofa.tap(device, "dpleft", "dpright")
    began = sofa.now
    presses = obey(sofa, device)
    assert sofa.scene.is_done and sofa.scene.context.match.view().health == [20, 0]
    assert presses <= 7 and sofa.now - began < 6


def test_any_move_that_reaches_the_goal_counts(sit):
    sofa, pad, _told = begin(sit)
    enter(sofa, pad, "place swordsman d4 ne", "play battle-charge")
    assert sofa.scene.is_done


def test_a_wrong_placement_shows_its_forecast_and_can_be_undone(sit):
    sofa, pad, _told = begin(sit)
    enter(sofa, pad, "place swordsman c3 e")
    assert not sofa.scene.verdict.good and sofa.says("dies Swordsman")
    sofa.tap(pad, "b")
    assert sofa.scene.verdict is None and not sofa.scene.context.match.moves


def test_a_wrong_battle_is_really_fought(sit):
    sofa, pad, _told = begin(sit, LESSONS[2])
    enter(sofa, pad, "place swordsman c4 e", "play battle-charge")
    assert sofa.scene.context.match.view().health[0] == 0 and sofa.says("The Chaos was not stopped")


def test_undo_goes_back_a_step_and_a_retry_keeps_what_was_right(sit):
    sofa, pad, _told = begin(sit)
    enter(sofa, pad, "place swordsman c3 se")
    sofa.tap(pad, "b")
    rest(sofa)
    assert sofa.says("Step 1 of 2")
    enter(sofa, pad, "place swordsman c3 ne", "end")
    sofa.tap(pad, "a")
    assert sofa.says("Step 2 of 2") and len(sofa.scene.context.match.moves) == 1


def test_the_advice_does_not_confirm_a_wrong_placement_that_waits_for_its_discard(sit):
    sofa, pad, _told = begin(sit, LESSONS[3])
    sofa.tap(pad, "a", "a")
    assert sofa.scene.stance.draft.pending and sofa.says("Go back")
    obey(sofa, pad)
    assert sofa.scene.verdict.good


def test_a_refused_press_between_moves_leaves_the_advice_in_view(sit):
    sofa, pad, _told = begin(sit)
    sofa.tap(pad, "x", "a")
    assert sofa.scene.stance.guide.refused and sofa.says("Go back to your hand")


def test_whoever_is_stuck_is_shown_the_way(sit):
    sofa, _pad, _told = begin(sit, LESSONS[6])
    sofa.wait(10)
    assert not sofa.says("Take the Golem")
    sofa.wait(16)
    assert sofa.says("Take the Golem")


def test_a_lost_pad_blocks_nothing_and_leaving_is_told(sit):
    sofa, pad, told = begin(sit)
    sofa.tap(pad, "a")
    sofa.plugged.pop().detach()
    sofa.step(2)
    obey(sofa, sofa.keyboard)
    assert sofa.scene.is_done and not sofa.evening.progress.lessons
    told = open_scene(sofa, LessonScene, LESSONS[1])
    sofa.tap(sofa.keyboard, "start")
    assert told == [False]


@every_lesson
def test_the_help_grows_until_confirm_alone_finishes_a_lesson(sit, lesson):
    sofa, pad, told = begin(sit, lesson)
    for _ in range(250):
        if told:
            break
        sofa.tap(pad, "a")
        sofa.wait(0.5)
    assert told == [True]
