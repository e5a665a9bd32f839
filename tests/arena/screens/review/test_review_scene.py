"""The review on the screen: from a match to its turning points, another try, and a puzzle."""

import pytest

from game.arena.bots.review.turning_points import ReviewCard, TurnVerdict
from game.arena.files.levels import read_level
from game.arena.screens.learning.menu import Learn
from game.arena.screens.review.graph import TurnMouseTarget
from game.arena.screens.review.scene import Review
from game.core.paths import data_folder
from game.session.level_setup import replay_setup_for
from tests.support.games import as_level, move_in, position
from tests.support.starts.replays import push, record
from tests.support.starts.solo import missed_win, open_review


def submit(driver, *texts):
    match = driver.context.match
    for text in texts:
        assert match.submit(match.actor, [move_in(match.view(match.actor), text)])


def test_a_match_leads_to_its_review_which_praises_the_win(open_driver):
    driver = open_driver(as_level(position(["guardians pupil battle", "abyss"], "d3 2 banner", health=[9, 1]), 1))
    submit(driver, "place pupil c3 se", "play battle")
    driver.until(lambda: driver.on("Results"))
    driver.wait(1)
    driver.choose(driver.keyboard, "Review")
    driver.until(lambda: driver.scene.shown)
    assert driver.says("Best move") and driver.says("this turn wins") and driver.says("Next best")
    driver.tap(driver.keyboard, "b")
    assert driver.on("Results")


def test_a_replay_can_be_reviewed_from_its_list(open_driver):
    driver = open_driver()
    record("replays/game.toml")
    for label in ("Workshop", "Replays"):
        driver.choose(driver.keyboard, label)
    driver.wait(1)
    driver.tap(driver.keyboard, "y")
    driver.choose(driver.keyboard, "Review")
    assert driver.on("Review") and driver.scene.reviewer.is_running and driver.says("Looking for the turning points")


def test_try_again_plays_on_from_before_the_turn_and_counts_for_nothing(open_driver):
    driver = open_driver()
    pad = driver.plug()
    assert open_review(driver, missed_win()).shown.verdict is TurnVerdict.MISSED_WIN
    driver.tap(pad, "a")
    assert driver.on("MatchScene") and not driver.match.moves and driver.session.seating.people == [0]
    submit(driver, "place pupil c3 se", "play battle")
    driver.until(lambda: driver.on("Results"))
    assert not driver.session.profiles.current.medals


def test_the_mouse_and_the_stick_reach_every_turn(open_driver):
    driver = open_driver()
    scene = open_review(driver, missed_win())
    driver.click_target(TurnMouseTarget(2))
    assert scene.shown.move_index == 2 and driver.says("Easy bot played")
    driver.tap(driver.keyboard, "dpright")
    assert scene.shown.move_index == 0


def test_a_missed_win_becomes_one_puzzle_which_learn_lists_with_its_stars(open_driver):
    driver = open_driver()
    open_review(driver, missed_win())
    open_review(driver, missed_win())
    (path,) = (data_folder() / "levels" / "missed-wins").iterdir()
    driver.tap(driver.keyboard, "y")
    assert driver.on("PuzzleScene")
    submit(driver, *read_level(path).solution)
    driver.until(lambda: driver.scene.is_done)
    assert driver.session.profiles.current.stars_for(path.stem) == 3
    driver.app.show(Learn(driver.session))
    driver.choose(driver.keyboard, "Your missed wins")
    assert driver.on("PuzzleScene") and driver.says("Turn 3 against Easy bot")


@pytest.mark.parametrize("chosen", [False, True])
def test_a_turn_that_leaves_the_list_stays_in_view_only_if_it_was_chosen(open_driver, chosen):
    driver = open_driver()
    judged = open_review(driver, missed_win()).reviewer
    persons, bots = judged.points[0], ReviewCard(2, TurnVerdict.MISTAKE)
    scene = push(driver, Review, replay_setup_for(driver.session, missed_win()))
    scene.reviewer = judged
    judged.points = [bots]
    driver.step()
    assert scene.shown == bots
    if chosen:
        driver.tap(driver.keyboard, "dpdown")
    judged.points = [persons]
    driver.step()
    assert scene.shown == (bots if chosen else persons)
