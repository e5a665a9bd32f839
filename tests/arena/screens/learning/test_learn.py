"""The Learn screen, the progress file, and the tips of a match."""

from pathlib import Path

import pytest

from game.arena.play.components.mouse_targets import CellMouseTarget
from game.arena.play.components.seat import MenuCommand
from game.arena.play.text.tips import TIPS, relevant_tips
from game.arena.rules.tiles import Feature
from game.arena.screens.learning.built_in import built_in_lessons
from game.arena.screens.learning.menu import ItemMouseTarget
from game.core.files.progress import Profile, read_progress
from game.core.paths import data_folder
from game.core.storage.profiles import ProfileStore
from tests.support.games import as_level, position
from tests.support.pupil import enter, obey
from tests.support.starts.learning import open_learn

FIXTURE = Path(__file__).parents[3] / "data" / "progress_1.toml"


def stored(text=None):
    path = data_folder() / "progress.toml"
    if text is not None:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    return path


def learn(open_driver):
    driver = open_driver()
    open_learn(driver)
    return driver, driver.plug()


def test_one_press_begins_and_each_lesson_leads_to_the_next(open_driver):
    driver, pad = learn(open_driver)
    driver.tap(pad, "a")
    obey(driver, pad)
    driver.tap(pad, "a")
    assert driver.says("Aim and turn")
    driver.tap(pad, "start", "dpup", "a")
    assert driver.on("Learn") and driver.says("1 / 15")
    driver, pad = learn(open_driver)
    driver.tap(pad, "a")
    assert driver.says("Aim and turn")


def test_a_lesson_counts_as_soon_as_it_is_won(open_driver):
    driver, pad = learn(open_driver)
    driver.tap(pad, "a")
    obey(driver, pad)
    driver.app.writer.finish()
    assert driver.on("LessonScene") and read_progress(stored()).profiles[0].lessons == {"01-first-battle"}


def test_the_title_commends_learn_only_to_a_newcomer(open_driver):
    def commends():
        driver = open_driver()
        driver.tap(driver.keyboard, "dpdown")
        return driver.says("New here?")

    assert commends()
    stored(FIXTURE.read_text())
    assert not commends()


def test_back_leads_from_the_list_to_the_groups_and_then_out(open_driver):
    driver, pad = learn(open_driver)
    driver.tap(pad, "a", "start", "dpup", "a", "b", "dpdown", "a")
    assert driver.on("PuzzleScene")
    driver.tap(pad, "start", "dpup", "a", "b", "b")
    assert driver.on("Title")


def test_the_last_lesson_leads_to_a_match_against_the_easy_bot(open_driver):
    driver, pad = learn(open_driver)
    driver.tap(pad, "dpright", "dpup", "a")
    for step in built_in_lessons()[-1].steps:
        enter(driver, pad, *step.solution)
        driver.tap(pad, "a")
    driver.choose(pad, "Play the easy bot")
    assert driver.on("MatchScene") and [player.bot for player in driver.session.seating.players] == [None, "easy"]


def test_a_clicked_puzzle_is_solved_noted_and_followed_by_the_next(open_driver):
    driver, pad = learn(open_driver)
    driver.tap(pad, "dpdown")
    driver.click_target(ItemMouseTarget(2))
    first = driver.scene.level
    for _ in range(3):
        driver.act(pad, MenuCommand.CLUE)
    obey(driver, pad)
    driver.tap(pad, "a")
    assert driver.says("Set 1: 4 of") and driver.session.profiles.current.puzzles == {first.path.stem}


def test_two_running_copies_merge_and_unknown_names_are_kept(open_driver):
    stored(FIXTURE.read_text())
    driver = open_driver()
    ours, theirs = driver.session.profiles, ProfileStore(driver.session.store)
    assert ours.current == Profile({"01-first-battle", "02-aiming"}, {"999-from-another-release"}, {"armor"})
    ours.note_tip("net")
    theirs.change(lambda profile: profile.puzzles.add("101"))
    driver.app.writer.finish()
    assert read_progress(stored()).profiles[0] == Profile(
        ours.current.lessons, {"101", "999-from-another-release"}, {"armor", "net"}
    )


@pytest.mark.parametrize("text", ["lessons = [", "\0\0\0"])
def test_a_damaged_file_is_set_aside(open_driver, text):
    for name, damage in (("damaged/progress.toml", text), ("damaged/progress-2.toml", text * 2)):
        stored(damage)
        driver = open_driver()
        driver.flush()
        assert driver.says("progress.toml was damaged") and (data_folder() / name).read_text() == damage
    driver.session.profiles.note_tip("net")
    driver.app.writer.finish()
    assert read_progress(stored()).profiles[0].tips == {"net"}


@pytest.mark.parametrize("before_launch", [True, False])
def test_a_newer_file_is_refused_by_name_and_left_alone(open_driver, before_launch):
    stored("format = 99" if before_launch else None)
    driver = open_driver()
    stored("format = 99")
    driver.session.profiles.note_tip("net")
    driver.app.writer.finish()
    assert driver.says("format 99 needs a newer") and stored().read_text() == "format = 99"


def test_a_blank_progress_is_never_stored(open_driver):
    driver = open_driver()
    ProfileStore(None).note_lesson("01-first-battle")
    driver.app.writer.finish()
    assert not stored().exists()


def netted(seats=("empire", "abyss")):
    return as_level(position(seats, "c3 1 pikeman, c4 2 horror w"))


def matters(seats, tiles):
    return {name: kind.name for name, kind in relevant_tips(position(seats, tiles))}


def test_every_feature_has_a_tip_and_only_what_is_there_matters():
    assert {feature.value for feature in Feature} <= TIPS.keys()
    assert matters(["empire", "abyss demon"], "c3 1 landsknecht p1") == {
        "poison": "Landsknecht",
        "transformation": "Demon",
    }
    assert set(matters(["empire", "abyss"], "c3 1 landsknecht, c1 2 chaos")) == {"armor"}
    assert matters(["empire", "abyss"], "a1 1 landsknecht p1, e1 2 chaos p1")["poison"] == "Landsknecht"


@pytest.mark.parametrize("seats", [("empire", "abyss"), ("empire", "abyss", "guardians", "harbingers")])
def test_a_tip_is_shown_once_and_hides_no_cell(open_driver, seats):
    driver = open_driver(netted(seats))
    driver.wait(3)
    assert driver.says(TIPS["net"].text) and (driver.context.split or driver.says("Net · Pikeman"))
    viewport = driver.app.viewport
    lines = [line.area for line in viewport.written if line.text in TIPS["net"].text and len(line.text) > 4]
    cells = [spot.area for spot in viewport.hotspots if isinstance(spot.target, CellMouseTarget)]
    assert lines and cells and not any(line.collidelistall(cells) for line in lines)
    driver.wait(9)
    assert not driver.says(TIPS["net"].text)
    driver = open_driver(netted(seats))
    driver.wait(3)
    assert not driver.says(TIPS["net"].text)


def test_tips_can_be_turned_off(open_driver):
    driver = open_driver()
    driver.choose(driver.keyboard, "Settings")
    driver.choose(driver.keyboard, "Tips")
    driver = open_driver(netted())
    driver.wait(6)
    assert not driver.says(TIPS["net"].text) and not driver.session.profiles.current.tips


def test_leaving_a_solved_puzzle_leads_to_the_next_in_the_list(open_driver):
    driver, pad = learn(open_driver)
    driver.tap(pad, "dpdown")
    driver.click_target(ItemMouseTarget(2))
    for _ in range(3):
        driver.act(pad, MenuCommand.CLUE)
    obey(driver, pad)
    driver.tap(pad, "start", "dpup", "a")
    assert driver.on("Learn") and driver.scene.item == 3
