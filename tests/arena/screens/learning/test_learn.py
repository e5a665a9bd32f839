"""The Learn screen, the progress file, and the tips of a match."""

from pathlib import Path

import pytest

from game.arena.files.progress import Progress, read_progress
from game.arena.play.cursors import CellTarget, Extra
from game.arena.play.tips import TIPS, what_matters
from game.arena.rules.tiles import Feature
from game.arena.screens.learning import built_in_lessons
from game.arena.screens.learning.learn import ItemTarget
from game.arena.screens.store.progress import load_progress
from game.paths import data_folder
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


def learn(sit):
    sofa = sit()
    open_learn(sofa)
    return sofa, sofa.plug()


def test_one_press_begins_and_each_lesson_leads_to_the_next(sit):
    sofa, pad = learn(sit)
    sofa.tap(pad, "a")
    obey(sofa, pad)
    sofa.tap(pad, "a")
    assert sofa.says("Aim and turn")
    sofa.tap(pad, "start")
    assert sofa.on("Learn") and sofa.says("1 / 15")
    sofa, pad = learn(sit)
    sofa.tap(pad, "a")
    assert sofa.says("Aim and turn")


def test_a_lesson_counts_as_soon_as_it_is_won(sit):
    sofa, pad = learn(sit)
    sofa.tap(pad, "a")
    obey(sofa, pad)
    sofa.app.scribe.finish()
    assert sofa.on("LessonScene") and read_progress(stored()).lessons == {"01-first-battle"}


def test_the_title_sends_only_a_newcomer_to_learn(sit):
    assert sit().says("New here?")
    stored(FIXTURE.read_text())
    assert not sit().says("New here?")


def test_back_leads_from_the_list_to_the_groups_and_then_out(sit):
    sofa, pad = learn(sit)
    sofa.tap(pad, "a", "start", "b", "dpdown", "a")
    assert sofa.on("PuzzleScene")
    sofa.tap(pad, "start", "b", "b")
    assert sofa.on("Title")


def test_the_last_lesson_leads_to_a_match_against_the_easy_bot(sit):
    sofa, pad = learn(sit)
    sofa.tap(pad, "dpright", "dpup", "a")
    for step in built_in_lessons()[-1].steps:
        enter(sofa, pad, *step.solution)
        sofa.tap(pad, "a")
    sofa.choose(pad, "Play the easy bot")
    assert sofa.on("MatchScene") and [player.bot for player in sofa.evening.seating.players] == [None, "easy"]


def test_a_clicked_puzzle_is_solved_noted_and_followed_by_the_next(sit):
    sofa, pad = learn(sit)
    sofa.tap(pad, "dpdown")
    sofa.click_target(ItemTarget(2))
    first = sofa.scene.level
    for _ in range(3):
        sofa.act(pad, Extra.CLUE)
    obey(sofa, pad)
    sofa.tap(pad, "a")
    assert sofa.says("Set 1: 4 of") and sofa.evening.progress.puzzles == {first.path.stem}


def test_two_running_copies_merge_and_unknown_names_are_kept(sit):
    stored(FIXTURE.read_text())
    sofa = sit()
    ours, theirs = sofa.evening.progress, load_progress(sofa.evening.store)
    assert ours == Progress({"01-first-battle", "02-aiming"}, {"999-from-another-release"}, {"armor"})
    ours.note(ours.tips, "net")
    theirs.note(theirs.puzzles, "101")
    sofa.app.scribe.finish()
    assert read_progress(stored()) == Progress(ours.lessons, {"101", "999-from-another-release"}, {"armor", "net"})


@pytest.mark.parametrize("text", ["lessons = [", "\0\0\0"])
def test_a_damaged_file_is_set_aside(sit, text):
    for name, damage in (("damaged/progress.toml", text), ("damaged/progress-2.toml", text * 2)):
        stored(damage)
        sofa = sit()
        sofa.flush()
        assert sofa.says("progress.toml was damaged") and (data_folder() / name).read_text() == damage
    sofa.evening.progress.note(sofa.evening.progress.tips, "net")
    sofa.app.scribe.finish()
    assert read_progress(stored()).tips == {"net"}


@pytest.mark.parametrize("before_launch", [True, False])
def test_a_newer_file_is_refused_by_name_and_left_alone(sit, before_launch):
    stored("format = 99" if before_launch else None)
    sofa = sit()
    stored("format = 99")
    sofa.evening.progress.note(sofa.evening.progress.tips, "net")
    sofa.app.scribe.finish()
    assert sofa.says("format 99 needs a newer") and stored().read_text() == "format = 99"


def test_a_blank_progress_is_never_stored(sit):
    sofa = sit()
    sofa.evening.progress = progress = Progress()
    progress.note(progress.lessons, "01-first-battle")
    sofa.app.scribe.finish()
    assert not stored().exists()


def netted(seats=("empire", "abyss")):
    return as_level(position(seats, "c3 1 pikeman, c4 2 horror w"))


def matters(seats, tiles):
    return {name: kind.name for name, kind in what_matters(position(seats, tiles))}


def test_every_feature_has_a_tip_and_only_what_is_there_matters():
    assert {feature.value for feature in Feature} <= TIPS.keys()
    assert matters(["empire", "abyss demon"], "c3 1 landsknecht p1") == {
        "poison": "Landsknecht",
        "transformation": "Demon",
    }
    assert set(matters(["empire", "abyss"], "c3 1 landsknecht, c1 2 chaos")) == {"armor"}
    assert matters(["empire", "abyss"], "a1 1 landsknecht p1, e1 2 chaos p1")["poison"] == "Landsknecht"


@pytest.mark.parametrize("seats", [("empire", "abyss"), ("empire", "abyss", "guardians", "harbingers")])
def test_a_tip_is_shown_once_and_hides_no_cell(sit, seats):
    sofa = sit(netted(seats))
    sofa.wait(3)
    assert sofa.says(TIPS["net"].text) and (sofa.scene.context.split or sofa.says("Net · Pikeman"))
    viewport = sofa.app.viewport
    lines = [line.area for line in viewport.written if line.text in TIPS["net"].text and len(line.text) > 4]
    cells = [spot.area for spot in viewport.hotspots if isinstance(spot.target, CellTarget)]
    assert lines and cells and not any(line.collidelistall(cells) for line in lines)
    sofa.wait(9)
    assert not sofa.says(TIPS["net"].text)
    sofa = sit(netted(seats))
    sofa.wait(3)
    assert not sofa.says(TIPS["net"].text)


def test_tips_can_be_turned_off(sit):
    sofa = sit()
    sofa.choose(sofa.keyboard, "Settings")
    sofa.choose(sofa.keyboard, "Tips")
    sofa = sit(netted())
    sofa.wait(6)
    assert not sofa.says(TIPS["net"].text) and not sofa.evening.progress.tips


def test_leaving_a_solved_puzzle_leads_to_the_next_in_the_list(sit):
    sofa, pad = learn(sit)
    sofa.tap(pad, "dpdown")
    sofa.click_target(ItemTarget(2))
    for _ in range(3):
        sofa.act(pad, Extra.CLUE)
    obey(sofa, pad)
    sofa.tap(pad, "start")
    assert sofa.on("Learn") and sofa.scene.item == 3
