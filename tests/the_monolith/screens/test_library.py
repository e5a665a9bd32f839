"""The Workshop's lists, which hold one game's files from folders that both games write to."""

import pytest

from game.core.paths import LEVELS
from game.screens.library.lists import LevelList, ReplayList, SaveList
from tests.screens.library.test_lists import names
from tests.support.free_for_all import short_game, store
from tests.support.starts.replays import push, record


@pytest.mark.parametrize(("folder", "kind"), [("levels", LevelList), ("replays", ReplayList), ("saves", SaveList)])
def test_a_list_has_its_own_games_files_and_those_of_no_known_game(open_driver, folder, kind):
    driver = open_driver()
    record(f"{folder}/arena.toml")
    record(f"{folder}/chess.toml", game="chess")
    path = store(f"{folder}/monolith.toml")
    typed = path.read_text("utf-8").replace('game = "the-monolith"\n', "")
    path.with_stem("typed").write_text(f"  'Game'='The Monolith'\r\n{typed}", "utf-16")

    def listed():
        return {entry.path.stem for entry in push(driver, kind).entries if not entry.built_in}

    assert listed() == {"arena", "chess"}
    driver.switch_game()
    assert listed() == {"monolith", "typed", "chess"}
    driver.wait(3)
    assert [entry.path.stem for entry in driver.scene.entries if entry.error_message] == ["chess"]


def test_a_long_game_is_read_over_many_frames(open_monolith):
    driver = open_monolith()
    store("replays/a.toml")
    moves = len(short_game(4, False).moves)
    (entry,) = push(driver, ReplayList).entries
    steps = 0
    while entry.unread:
        driver.step()
        steps += 1
    assert steps >= moves // driver.session.screens.library.moves_a_step > 1
    assert entry.contents.view == short_game(4, False).view()
    winner = ("Wilhelmina", "Maximilian", "Zoë", "Hard bot")[entry.contents.view.winner]
    assert driver.says("Wilhelmina, Maximilian, Zoë, Hard bot") and driver.says(f"{winner} wins")


def test_the_workshop_has_the_examples_and_no_editor(open_monolith):
    driver = open_monolith()
    driver.choose(driver.keyboard, "Workshop")
    assert not driver.says("Sandbox")
    driver.choose(driver.keyboard, "Levels")
    assert names(driver.scene) == sorted(path.name for path in LEVELS.glob("the-monolith/examples/*.toml"))
    driver.tap(driver.keyboard, "y")
    assert "Play" in driver.words() and "Edit" not in driver.words()


def test_a_replay_is_taken_over_in_its_draft_with_the_games_own_bots(open_monolith):
    driver = open_monolith()
    store("replays/a.toml", 3, draft=True)
    push(driver, ReplayList)
    driver.tap(driver.keyboard, "a", "y", "dpdown")
    values = set()
    for _ in range(6):
        driver.tap(driver.keyboard, "dpright")
        values.add(driver.scene.menu.row.value)
    assert values == {"Person", "Random bot", "Easy bot", "Normal bot", "Hard bot"}
    driver.choose(driver.keyboard, "Play from here")
    assert driver.on("MatchScene") and [player.faction for player in driver.session.seating.players] == [None] * 3
