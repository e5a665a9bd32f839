"""The shelves list what is in the user's folders, read only what is in sight, and keep a bad file to itself."""

import os

import pygame

from game.arena.files.parsing import LARGEST_FILE
from game.arena.rules.state import Mode, Stage
from game.arena.screens.shelves.kinds import LevelShelf, ReplayShelf
from game.arena.screens.shelves.shelf import ROWS, Stop
from game.paths import LEVELS, data_folder
from game.shell.menu import RowTarget
from tests.support.starts.replays import push, record


def names(shelf):
    return [entry.name for entry in shelf.entries]


def test_replays_are_listed_newest_first_with_their_facts(sit):
    sofa = sit()
    for name, year in (("a", 2001), ("b", 2021), ("c", 2011)):
        path = record(f"replays/{name}.toml", title=f"Game {{{name}}}")
        os.utime(path, (0, (year - 1969.5) * 365.25 * 86400))
    (path.parent / "notes.txt").touch()
    (path.parent / ".d.toml").touch()
    shelf = push(sofa, ReplayShelf)
    sofa.wait(1)
    level, view = shelf.entries[0].contents
    assert names(shelf) == ["b.toml", "c.toml", "a.toml"]
    first, second = (faction.short_name for faction in level.start.options.factions)
    winner = ("Player 1", "Easy bot")[view.leader]
    assert all(map(sofa.says, ("Game {b} 2021-07", f"Player 1 vs Easy bot {first} vs {second}", f"{winner} wins")))
    sofa.tap(sofa.keyboard, "a")
    assert sofa.on("ReplayViewer")
    sofa.tap(sofa.keyboard, "b", "y")
    sofa.choose(sofa.keyboard, "Play from")
    assert sofa.on("MatchScene") and sofa.state.stage is Stage.HIDING


def test_levels_come_from_sub_folders_and_the_examples(sit):
    sofa, edited = sit(), []
    record("levels/Zoë's pack/ONE.TOML", Mode.TEAMS, 3, actions=[])
    if os.name != "nt":  # where a link takes a privilege
        (data_folder() / "levels/loop").symlink_to(data_folder() / "levels")
    shelf = push(sofa, LevelShelf, edited.append)
    assert names(shelf) == ["Zoë's pack/ONE.TOML", *sorted(path.name for path in LEVELS.glob("examples/*.toml"))]
    sofa.wait(1)
    assert not any(".toml" in words.casefold() or "/levels" in words for words in sofa.words())
    sofa.tap(sofa.keyboard, "y")
    sofa.choose(sofa.keyboard, "Edit")
    assert [level.path.name for level in edited] == ["ONE.TOML"]
    sofa.click_target(RowTarget(0))
    assert sofa.on("MatchScene") and sofa.state.options.mode is Mode.TEAMS


def test_a_bad_file_shows_its_error_and_harms_no_other(sit):
    sofa = sit()
    folder = record("levels/a.toml", actions=["end"]).parent
    (folder / "b.toml").write_bytes(b"seats = [\xff")
    (folder / "c.toml").write_bytes(bytes(LARGEST_FILE + 1))
    record("levels/d.toml", format=99)
    record("levels/e.toml" if os.name == "nt" else "levels/e\n.toml", title="\0\x1b" + "long" * 25)
    push(sofa, LevelShelf)
    sofa.wait(1)
    for words in ("a.toml action 1, 'end'", "b.toml is not valid TOML", "c.toml is larger than", "format 99"):
        sofa.tap(sofa.keyboard, "a", "x")
        assert sofa.on("LevelShelf") and sofa.says(words)
        sofa.tap(sofa.keyboard, "dpdown")
    sofa.wait(1)
    assert sofa.says("longlong")
    sofa.tap(sofa.keyboard, "a")
    assert sofa.on("ReplayViewer")


def test_an_empty_shelf_names_its_folder_in_full_when_asked(sit, monkeypatch, tmp_path):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / ("deep" * 20)))
    sofa = sit()
    push(sofa, ReplayShelf)
    sofa.tap(sofa.keyboard, "dpdown", "a", "rightshoulder", "y", "a")
    assert str(data_folder() / "replays").replace(" ", "") in "".join(sofa.words()).replace(" ", "")
    assert all(sofa.frame().get_rect().contains(line.area) for line in sofa.app.viewport.written)


def test_a_file_in_the_folders_place_is_reported(sit):
    sofa = sit()
    record("replays")
    push(sofa, ReplayShelf)
    assert sofa.says("replays cannot be read")


def test_of_2000_files_only_those_that_are_looked_at_are_read(sit):
    sofa = sit()
    path = record("replays/0.toml")
    for number in range(1, 2000):
        path.with_stem(str(number)).hardlink_to(path)
    shelf = push(sofa, ReplayShelf)

    def read():
        return [n for n, entry in enumerate(shelf.entries) if not entry.unread]

    assert read() == []
    sofa.wait(1)
    assert read() == list(range(ROWS))
    sofa.keyboard.press("dpdown")
    sofa.wait(5)
    sofa.keyboard.release("dpdown")
    assert shelf.index > 3 * ROWS and len(read()) == ROWS
    sofa.click_target(Stop(1999))
    sofa.wait(1)
    assert read()[ROWS:] == list(range(2000 - ROWS, 2000)) and sofa.says("2000 / 2000")
    sofa.tap(sofa.keyboard, "dpleft")
    assert shelf.index == 1999 - ROWS
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, flipped=False))
    sofa.step(2)
    assert shelf.index == 1998 - ROWS


def test_entries_can_be_taken_off_until_none_is_left(sit):
    sofa = sit()
    for name in "ab":
        record(f"replays/{name}.toml")
    shelf = push(sofa, ReplayShelf)
    sofa.tap(sofa.keyboard, "dpup")
    shelf.remove(shelf.entries[1])
    assert sofa.says("1 / 1")
    shelf.remove(shelf.entries[0])
    assert sofa.says("Nothing here yet")
