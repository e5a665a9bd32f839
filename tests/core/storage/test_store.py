"""The store: no failure at any step of a write loses anything, and what it does not understand stays."""

import errno
import os
import random
import shutil
import sys
import tempfile
import threading
import tomllib
from pathlib import Path

import pytest

from game.arena.files.levels import read_level
from game.arena.files.settings import PRESETS, ArenaSettings
from game.core.buttons import ESSENTIALS
from game.core.files.progress import read_progress
from game.core.files.settings import default_settings, settings_text
from game.core.kiosk.config import read_kiosk
from game.core.kiosk.days import Tally
from game.core.kiosk.figures import recorded, total
from game.core.paths import LEVELS, data_folder
from game.core.storage.profiles import ProfileStore
from game.core.storage.recovery import load_or_spare
from game.core.storage.saves import SaveStore
from game.core.storage.settings_file import SettingsFile, saved_settings
from game.core.storage.store import Store
from game.core.storage.writer import RETRY_SECONDS, BackgroundWriter
from game.games import SETTINGS_SECTIONS
from game.screens.kiosk.records import KioskRecords
from game.screens.library.lists import SaveList
from game.the_monolith.files.settings import MonolithSettings
from tests.screens.match.test_autosave import begun, files, make, resumed
from tests.support.games import as_level, position
from tests.support.kiosk import OPENING

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[2] / "data/released/55b65cc"
DUEL = (LEVELS / "examples/duel.toml").read_text("utf-8")
NEW_SETTINGS = {"full_screen": True, "factions": [], "bluetooth_rumble": False}
NEW_SETTINGS |= {"way": "own", "brawl": {"bouts_to_win": 2, "arena": ""}}
NEW_SETTINGS |= MonolithSettings().values()
PARTS = ("lessons", "puzzles", "tips")
STEPS = [(Path, "mkdir"), (tempfile, "mkstemp"), (os, "fdopen"), (os, "fsync"), (Path, "replace"), (Path, "unlink")]
posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's names and links")


class Player:
    """A running copy's store, and what it was told."""

    def __init__(self):
        self.told, self.writer = [], BackgroundWriter()
        self.store = Store(self.writer, self.told.append)

    def learn(self, *lessons):
        profiles = ProfileStore(self.store)
        for lesson in lessons:
            profiles.note_lesson(lesson)
        self.writer.finish()
        return profiles.current


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path))
    return tmp_path


def fail(patch, owner, name, *, after=0, code=errno.ENOSPC):
    """Make a function fail in the writer's thread, once it has been called so often there."""
    real, calls = getattr(owner, name), []

    def failing(*arguments, **keywords):
        if threading.current_thread() is not threading.main_thread():
            calls.append(name)
            if len(calls) > after:
                raise OSError(code, "No space left on device")
        return real(*arguments, **keywords)

    patch.setattr(owner, name, failing)


def lessons_in(path):
    return read_progress(path).profiles[0].lessons


@pytest.mark.parametrize("is_damaged", [False, True])
@pytest.mark.parametrize("after", range(6))
@pytest.mark.parametrize("step", STEPS, ids=lambda step: step[1])
def test_a_failure_at_any_step_loses_nothing_and_is_made_good(folder, monkeypatch, step, after, is_damaged):
    Player().learn("old")
    if is_damaged:
        (folder / "progress.toml").write_text("lessons = [")
    player = Player()
    with monkeypatch.context() as patch:
        fail(patch, *step, after=after)
        player.learn("new")
        assert "old" in load_or_spare(folder / "progress.toml", read_progress).value.profiles[0].lessons
    player.writer.finish()
    assert lessons_in(folder / "progress.toml") == lessons_in(folder / "progress.spare") == {"old", "new"}
    assert [path.read_text() for path in folder.glob("damaged/*.toml")] == ["lessons = ["] * is_damaged
    assert len([news for news in player.told if "cannot be saved" in news]) <= 1


@pytest.mark.parametrize("after", range(8))
def test_a_game_is_counted_once_wherever_its_write_fails(folder, monkeypatch, after):
    records = KioskRecords(writer := BackgroundWriter(), lambda: OPENING)
    with monkeypatch.context() as patch:
        fail(patch, os, "fsync", after=after)
        for _ in range(2):
            records.count(records.slot("brawl"), Tally(games=1))
        writer.finish()
    writer.finish()
    assert total(recorded().tallies.values()).games == 2


def test_a_scanner_that_holds_a_file_for_a_moment_is_waited_out_in_silence(folder, monkeypatch):
    real, holds = Path.replace, [PermissionError(errno.EACCES, "held")] * 2

    def replace(path, target):
        if holds:
            raise holds.pop()
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    (player := Player()).learn("new")
    assert (lessons_in(folder / "progress.toml"), player.told, holds) == ({"new"}, [], [])


def test_a_full_disk_is_told_once_and_what_failed_is_written_later_by_itself(open_driver, monkeypatch):
    driver, told = (
        open_driver(as_level(position(["empire battle-charge", "abyss"], "d1 1 knight se", health=[20, 1]))),
        [],
    )
    monkeypatch.setattr(driver.session.store, "_notify", told.append)
    with monkeypatch.context() as patch:
        fail(patch, os, "fsync")
        driver.session.settings_store.change(dead_zone=70)
        make(driver, "maneuver d1 d2 sw", "play battle-charge")
        driver.flush()
    assert told == ["Play goes on, but it cannot be saved: No space left on device"]
    assert not list(data_folder().glob("replays/*"))
    driver.wait(RETRY_SECONDS + 0.1)
    driver.app.writer._thread.submit(int).result()
    assert len(list(data_folder().glob("replays/*.toml"))) == 1 and saved_settings(SETTINGS_SECTIONS).dead_zone == 70


def test_a_disk_that_hangs_holds_no_move_up(open_driver, monkeypatch):
    driver, release = begun(open_driver), threading.Event()
    driver.flush()
    monkeypatch.setattr(os, "fsync", lambda _handle: release.wait(60))
    make(driver, "place pikeman c4 e", "maneuver c3 c2 e")
    driver.session.settings_store.change(dead_zone=70)
    assert driver.app.writer.is_writing
    release.set()
    assert len(read_level(files(driver, "saves")[0]).actions) == 3


@pytest.mark.parametrize("keep", [0, 11, 30, 40])
def test_a_file_that_is_cut_short_yields_to_its_spare(folder, keep):
    Player().learn("one", "two")
    path = folder / "progress.toml"
    path.write_bytes(path.read_bytes()[:keep])
    assert (player := Player()).learn("three").lessons == lessons_in(path) == {"one", "two", "three"}
    assert "damaged" in player.told[0]


@pytest.mark.parametrize("text", ["format = 99", "[medals]\ngold = 1", "lessons = 3"])
def test_a_file_that_is_not_understood_is_left_alone_with_its_spare(folder, text):
    for name in ("progress.toml", "progress.spare"):
        (folder / name).write_text(text)
    (player := Player()).learn("new")
    assert [path.read_text() for path in folder.glob("**/progress*")] == [text, text]
    assert "progress.toml" in player.told[0]


def test_zeroed_settings_are_set_aside_and_a_typing_mistake_is_not(folder):
    path, player = folder / "settings.toml", Player()
    for data in (bytes(600), b"dead_zone = = 30"):
        path.write_bytes(data)
        settings = (file := SettingsFile(player.store, SETTINGS_SECTIONS)).load()
        settings.repeat_rate += 2
        file.save(settings)
        player.writer.finish()
    assert [aside.read_bytes() for aside in folder.glob("damaged/*")] == [bytes(600)]
    assert path.read_bytes() == b"dead_zone = = 30"
    path.write_text("dead_zone = 30")
    player.writer.finish()
    assert (saved_settings(SETTINGS_SECTIONS).dead_zone, saved_settings(SETTINGS_SECTIONS).repeat_rate) == (30, 10)


@posix_only
def test_two_copies_keep_each_others_settings_and_the_comments_and_the_link(folder):
    (folder / "synced.toml").write_text("# mine\nDead Zone = 30 # low\n[duel]\nHints = False # none\n", "utf-16")
    (folder / "settings.toml").symlink_to("synced.toml")
    buttons = ("up", "down", "left", "right", "confirm", "back", "switch", "actions", "menu")
    mapping = {name: [f"button {number}"] for number, name in enumerate(buttons)}
    player = Player()
    copies = [(file := SettingsFile(player.store, SETTINGS_SECTIONS), file.load()) for _ in range(2)]
    for name, (file, settings) in zip(("Ann", "Bo"), copies, strict=True):
        settings.bindings[name], settings.dead_zone = mapping, 40
        settings.names.append(name)
        file.save(settings)
    player.writer.finish()
    stored = saved_settings(SETTINGS_SECTIONS)
    assert (sorted(stored.names), sorted(stored.bindings)) == (["Ann", "Bo"], ["Ann", "Bo"])
    assert (stored.dead_zone, stored.section(ArenaSettings).duel.table.hints) == (40, False)
    assert all(comment in (folder / "synced.toml").read_text() for comment in ("# mine", "# low", "# none"))


def test_continue_reads_the_save_again(open_driver):
    driver = begun(open_driver)
    driver.session.navigator.title()
    (path,) = files(driver, "saves")
    path.write_text(path.read_text("utf-8").replace('"place knight c3 e",', '"place knight c3 e", "end",'), "utf-8")
    driver.choose(driver.keyboard, "Continue")
    assert len(driver.match.moves) == 2
    assert [len(read_level(save).actions) for save in files(driver, "saves")] == [2]


def test_a_save_that_another_copy_plays_on_is_not_deleted(open_driver):
    driver = begun(open_driver)
    driver.flush()
    other = SaveStore(driver.session.store, read_level)
    save = other.latest()
    make(driver, "end")
    driver.flush()
    other.save(other.new_path(), save.data.decode, follows=save)
    assert sorted(len(read_level(path).actions) for path in files(driver, "saves")) == [1, 2]


def test_the_latest_match_is_the_one_played_last_whatever_the_clock_says(open_driver):
    driver = begun(open_driver)
    driver.open(as_level(position(["empire pikeman", "abyss"])))
    make(driver, "place pikeman c3 e")
    driver.session.navigator.title()
    os.utime(files(driver, "saves")[1], (0, 1_000_000_000))
    assert resumed(open_driver).state.board[9].kind.id == "pikeman"


def put_save(name, data):
    path = data_folder() / "saves" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def test_another_games_save_and_a_huge_file_are_left_alone(open_driver):
    other = [put_save(name, f'game = "other"\n{DUEL}'.encode()) for name in ("a.toml", "a.spare")]
    with put_save("huge.toml", b"").open("wb") as file:
        file.truncate(50_000_000)
    driver = open_driver()
    assert not driver.says("Continue") and "larger than" in " ".join(driver.session.store._notified)
    assert files(driver, "saves", "*") == sorted([*other, data_folder() / "saves/huge.toml"])


@posix_only
@pytest.mark.parametrize(
    "name", ["k\udcf6ln.toml", "a\nb\x1b.toml", "x" * 250 + ".toml"], ids=["latin-1", "controls", "long"]
)
@pytest.mark.parametrize("text", [DUEL, "format = 99", "seats = ["], ids=["sound", "newer", "damaged"])
def test_any_name_that_the_system_allows_works(open_driver, name, text):
    put_save(name, text.encode())
    driver = open_driver()
    assert driver.says("Continue") == (text == DUEL)
    driver.app.push(SaveList(driver.session))
    driver.wait(0.5)
    driver.tap(driver.keyboard, "y", "dpup", "a")
    driver.frame()
    driver.tap(driver.keyboard, "a")
    driver.flush()
    assert driver.on("MatchScene") == (text == DUEL) and not driver.says("cannot be saved")


def test_the_spare_is_offered_though_nothing_can_be_written(open_driver, monkeypatch):
    put_save("a.toml", DUEL[:-20].encode())
    put_save("a.spare", DUEL.encode())
    fail(monkeypatch, os, "fsync")
    assert resumed(open_driver).on("MatchScene")


def test_a_save_moves_to_the_replays_as_it_is(open_driver):
    data = put_save("a.toml", DUEL.encode("utf-16")).read_bytes()
    driver = open_driver()
    driver.app.push(SaveList(driver.session))
    driver.tap(driver.keyboard, "y")
    driver.choose(driver.keyboard, "Move to the replays")
    assert ([path.read_bytes() for path in files(driver, "replays")], files(driver, "saves")) == ([data], [])


def test_what_a_killed_game_was_writing_is_cleared(open_driver):
    for name in (".draft.abcd1234.tmp", ".old.toml.abcd1234.tmp", "mine.tmp"):
        put_save(name, b"half")
    assert [path.name for path in files(open_driver(), "saves", "*")] == ["mine.tmp"]


def test_a_released_folder_opens_whole_and_unchanged(open_driver):
    shutil.copytree(RELEASED, data_folder())
    driver = open_driver()
    records = KioskRecords(driver.app.writer, lambda: OPENING)
    settings, progress = driver.session.settings, driver.session.profiles.current
    stored = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in RELEASED.rglob("*.toml")}
    options = {mode: stored["settings"][mode] | {"even_health": False} for mode in ("duel", "teams")}
    assert {"format": 1} | settings.values() == stored["settings"] | NEW_SETTINGS | options
    assert [sorted(getattr(progress, part)) for part in PARTS] == [stored["progress"][part] for part in PARTS]
    assert [score.points for score in records.scores] == [score["points"] for score in stored["scores"]["scores"]]
    assert total(recorded().tallies.values()).games == sum(hour["games"] for hour in stored["hours"]["hours"]) > 0
    assert read_kiosk().pin == stored["kiosk"]["pin"]
    driver.flush()
    assert not driver.session.store._notified and not records.last_error and driver.session.save_store.latest()
    for path in RELEASED.rglob("*.*"):
        assert (data_folder() / path.relative_to(RELEASED)).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        settings_text(default_settings(SETTINGS_SECTIONS)),
        "duel.hints = false\nrumble = false",
        "Teams = { timer = 30 } # short\nbindings = []\ntips = true",
        (RELEASED / "settings.toml").read_text("utf-8"),
    ],
    ids=["written", "dotted", "inline", "released"],
)
def test_settings_are_read_back_as_they_were_changed_however_the_file_was_typed(folder, text):
    (folder / "settings.toml").write_text(text, "utf-8")
    player, rng = Player(), random.Random(0)
    settings = (file := SettingsFile(player.store, SETTINGS_SECTIONS)).load()
    mapping = {button.value: [f"button {number}"] for number, button in enumerate(ESSENTIALS)}
    changes = [
        {"bindings": {"One": mapping}},
        {"bindings": {"One": mapping, 'Zoë "2"': mapping}},
        {"bindings": {}},
        {"duel": PRESETS["quick"]},
        {"teams": PRESETS["party"]},
        {"factions": ["", "abyss"], "full_screen": False},
        {"names": ["Åsa"], "dead_zone": 70},
    ]
    for change in rng.sample(changes * 3, 21):
        for key, value in change.items():
            setattr(settings if hasattr(settings, key) else settings.section(ArenaSettings), key, value)
        file.save(settings)
        player.writer.finish()
        assert (saved_settings(SETTINGS_SECTIONS), player.told) == (settings, [])
