"""The lists show what is in the user's folders, read only what is in sight, and keep a bad file to itself."""

import os

import pygame

from game.arena.rules.state import GamePhase, Mode
from game.core.paths import LEVELS, data_folder
from game.core.toml.parsing import LARGEST_FILE
from game.screens.library.file_list import ROWS, ScrollBarMouseTarget
from game.screens.library.lists import LevelList, ReplayList
from game.shell.ui.menu import RowMouseTarget
from tests.support.starts.replays import push, record


def names(file_list):
    return [entry.name for entry in file_list.entries]


def test_replays_are_listed_newest_first_with_their_facts(open_driver):
    driver = open_driver()
    for name, year in (("a", 2001), ("b", 2021), ("c", 2011)):
        path = record(f"replays/{name}.toml", title=f"Game {{{name}}}")
        os.utime(path, (0, (year - 1969.5) * 365.25 * 86400))
    (path.parent / "notes.txt").touch()
    (path.parent / ".d.toml").touch()
    file_list = push(driver, ReplayList)
    driver.wait(1)
    level, view = file_list.entries[0].contents
    assert names(file_list) == ["b.toml", "c.toml", "a.toml"]
    first, second = (faction.short_name for faction in level.start.options.factions)
    winner = ("Player 1", "Easy bot")[view.leader]
    assert all(map(driver.says, ("Game {b} 2021-07", f"Player 1 vs Easy bot {first} vs {second}", f"{winner} wins")))
    driver.tap(driver.keyboard, "a")
    assert driver.on("ReplayViewer")
    driver.tap(driver.keyboard, "b", "y")
    driver.choose(driver.keyboard, "Play from")
    assert driver.on("MatchScene") and driver.state.game_phase is GamePhase.HIDING


def test_levels_come_from_sub_folders_and_the_examples(open_driver):
    driver, edited = open_driver(), []
    record("levels/Zoë's pack/ONE.TOML", Mode.TEAMS, 3, actions=[])
    if os.name != "nt":  # where a link takes a privilege
        (data_folder() / "levels/loop").symlink_to(data_folder() / "levels")
    driver.session.screens.library.edit = edited.append
    file_list = push(driver, LevelList)
    assert names(file_list) == ["Zoë's pack/ONE.TOML", *sorted(path.name for path in LEVELS.glob("examples/*.toml"))]
    driver.wait(1)
    assert not any(".toml" in words.casefold() or "/levels" in words for words in driver.words())
    driver.tap(driver.keyboard, "y")
    driver.choose(driver.keyboard, "Edit")
    assert [level.path.name for level in edited] == ["ONE.TOML"]
    driver.click_target(RowMouseTarget(0))
    assert driver.on("MatchScene") and driver.state.options.mode is Mode.TEAMS


def test_a_bad_file_shows_its_error_and_harms_no_other(open_driver):
    driver = open_driver()
    folder = record("levels/a.toml", actions=["end"]).parent
    (folder / "b.toml").write_bytes(b"seats = [\xff")
    (folder / "c.toml").write_bytes(bytes(LARGEST_FILE + 1))
    record("levels/d.toml", format=99)
    record("levels/e.toml" if os.name == "nt" else "levels/e\n.toml", title="\0\x1b" + "long" * 25)
    push(driver, LevelList)
    driver.wait(1)
    for words in ("a.toml action 1, 'end'", "b.toml is not valid TOML", "c.toml is larger than", "format 99"):
        driver.tap(driver.keyboard, "a", "x")
        assert driver.on("LevelList") and driver.says(words)
        driver.tap(driver.keyboard, "dpdown")
    driver.wait(1)
    assert driver.says("longlong")
    driver.tap(driver.keyboard, "a")
    assert driver.on("ReplayViewer")


def test_an_empty_list_names_its_folder_in_full_when_asked(open_driver, monkeypatch, tmp_path):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / ("deep" * 20)))
    driver = open_driver()
    push(driver, ReplayList)
    driver.tap(driver.keyboard, "dpdown", "a", "rightshoulder", "y", "a")
    assert str(data_folder() / "replays").replace(" ", "") in "".join(driver.words()).replace(" ", "")
    assert all(driver.frame().get_rect().contains(line.area) for line in driver.app.viewport.written)


def test_a_file_in_the_folders_place_is_reported(open_driver):
    driver = open_driver()
    record("replays")
    push(driver, ReplayList)
    assert driver.says("replays cannot be read")


def test_of_2000_files_only_those_that_are_looked_at_are_read(open_driver):
    driver = open_driver()
    path = record("replays/0.toml")
    for number in range(1, 2000):
        path.with_stem(str(number)).hardlink_to(path)
    file_list = push(driver, ReplayList)

    def read():
        return [n for n, entry in enumerate(file_list.entries) if not entry.unread]

    assert read() == []
    driver.wait(1)
    assert read() == list(range(ROWS))
    driver.keyboard.press("dpdown")
    driver.wait(5)
    driver.keyboard.release("dpdown")
    assert file_list.index > 3 * ROWS and len(read()) == ROWS
    driver.click_target(ScrollBarMouseTarget(1999))
    driver.wait(1)
    assert read()[ROWS:] == list(range(2000 - ROWS, 2000)) and driver.says("2000 / 2000")
    driver.tap(driver.keyboard, "dpleft")
    assert file_list.index == 1999 - ROWS
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, flipped=False))
    driver.step(2)
    assert file_list.index == 1998 - ROWS


def test_entries_can_be_taken_off_until_none_is_left(open_driver):
    driver = open_driver()
    for name in "ab":
        record(f"replays/{name}.toml")
    file_list = push(driver, ReplayList)
    driver.tap(driver.keyboard, "dpup")
    file_list.remove(file_list.entries[1])
    assert driver.says("1 / 1")
    file_list.remove(file_list.entries[0])
    assert driver.says("Nothing here yet")
