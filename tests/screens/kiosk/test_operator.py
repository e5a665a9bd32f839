"""The kiosk as its operator meets it: the PIN, the menu, the files and the process."""

import shutil
import signal
import subprocess
import sys
from datetime import timedelta
from itertools import count
from pathlib import Path

import pygame
import pytest

from game.core.files.kiosk_config import KioskConfig, kiosk_path, read_kiosk
from game.core.files.kiosk_records import PUZZLES, WINS, ranked
from game.core.paths import data_folder
from game.core.storage.writer import BackgroundWriter
from game.screens.crash_report import report_crash
from game.screens.kiosk import records as registers
from game.screens.kiosk.lockdown import PinLock
from game.screens.kiosk.records import KioskRecords
from tests.support.driver import ArcadeStick
from tests.support.kiosk import OPENING, PIN, hold_combo, open_kiosk, operate, spell

FIXTURES = Path(__file__).parents[2] / "data/kiosk"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path))
    return Path(shutil.copytree(FIXTURES, tmp_path / "kiosk"))


def test_the_first_launch_asks_for_a_pin_twice_and_waits_for_it(open_driver):
    driver = open_driver()
    open_kiosk(driver, pin="", idle_seconds=10)
    pad = driver.plug()
    driver.tap(pad, "b", "start")
    driver.wait(25)
    for pin in ("1234", "1235", "20300"):
        spell(driver, pad, pin)
    assert driver.on("Keypad") and read_kiosk().pin == ""
    spell(driver, pad, "20300")
    assert driver.on("Attract") and read_kiosk() == KioskConfig(pin="20300")
    assert "# The event's name" in kiosk_path().read_text()


def test_the_chord_must_be_held_and_a_wrong_pin_must_be_waited_out(open_driver):
    driver = open_driver()
    open_kiosk(driver)
    stick = driver.plug(ArcadeStick())
    hold_combo(driver, stick, 2)
    assert driver.on("Welcome")
    hold_combo(driver, stick)
    spell(driver, stick, "4712")
    assert driver.says("Wrong PIN")
    driver.tap(driver.keyboard, *PIN, "return")
    assert driver.on("Keypad")
    driver.wait(2)
    driver.tap(driver.keyboard, *PIN, "return")
    assert driver.says("Pad test")


def test_each_wrong_pin_doubles_the_wait_up_to_two_minutes():
    lock, waits = PinLock(), []
    for _ in range(8):
        assert not lock.opens("0000", PIN)
        waits.append(lock.wait)
        lock.step(lock.wait)
    assert waits == [2, 4, 8, 16, 32, 64, 120, 120]


def test_the_operators_menu(open_driver):
    driver = open_driver()
    shutil.copytree(FIXTURES, data_folder() / "kiosk")
    open_kiosk(driver)
    operate(driver, pad := driver.plug())
    driver.tap(pad, "dpdown", "dpleft")
    driver.flush()
    assert read_kiosk().volume == 70 and driver.app.audio.effects_volume == pytest.approx(0.7)
    driver.choose(pad, "Pad test")
    driver.tap(pad, "b", "leftstick")
    assert driver.says("leftstick")
    driver.tap(pad, "b")
    driver.choose(pad, "Games by hour")
    assert driver.says("2030-05-17 Matches: 7 Lessons: 0")
    driver.tap(pad, "dpleft")
    assert driver.says("2030-05-16 Matches: 2")
    driver.tap(pad, "b")
    driver.choose(pad, "Clear")
    driver.choose(pad, "Yes")
    driver.choose(pad, "Quit")
    driver.app.writer.finish()
    assert not driver.app.scenes and KioskRecords(BackgroundWriter(), lambda: OPENING).scores == []


def test_the_first_format_opens_and_is_ranked(folder):
    records = KioskRecords(BackgroundWriter(), lambda: OPENING)
    assert [score.initials for score in ranked(records.scores, WINS, records.today)] == ["MAX", "EVE"]
    assert [score.points for score in ranked(records.scores, PUZZLES, records.today)] == [4]
    assert records.hours["2030-05-17", 10, "games"] == 7 and not records.last_error


@pytest.mark.parametrize("name", ["scores", "hours"])
@pytest.mark.parametrize(("text", "kept_as"), [("format = 1\nsco", "damaged/{}.toml"), ("format = 99", "{}.toml")])
def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(folder, name, text, kept_as):
    (folder / f"{name}.toml").write_text(text)
    records = KioskRecords(writer := BackgroundWriter(), lambda: OPENING)
    assert records.enter(PUZZLES, 5)
    records.count("games")
    writer.finish()
    assert f"{name}.toml" in records.last_error
    assert (folder / kept_as.format(name)).read_text() == text and (folder / f"{name}.toml").exists()


def test_only_the_latest_replays_are_kept(folder, monkeypatch):
    monkeypatch.setattr(registers, "MOST_REPLAYS", 3)
    minutes = count()
    records = KioskRecords(writer := BackgroundWriter(), lambda: OPENING + timedelta(minutes=next(minutes)))
    for number in range(5):
        records.add_replay(str(number).strip)
    writer.finish()
    assert sorted(path.read_text() for path in folder.glob("replays/*")) == ["2", "3", "4"]


def test_a_crash_opens_no_message_box(folder, monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.display, "message_box", lambda *words: boxes.append(words))
    report_crash(ValueError("broken"), None, unattended=True)
    assert not boxes and len(list(data_folder().glob("logs/crash-*"))) == 1


def test_it_beats_and_sigterm_ends_it(pack, folder):
    shutil.copytree(pack, data_folder() / "cache/packs" / pack.name)
    program = """if __name__ == "__main__":
        from game.arena.frontend import ARENA_FRONTEND as ARENA
        from game.core.files.kiosk_config import KioskConfig
        from game.screens.launch import launch
        beat = lambda: print("beat", flush=True)
        launch(ARENA, None, (640, 360), full_screen=True, kiosk=KioskConfig(), heartbeat=beat)"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as game:
        try:
            assert [game.stdout.readline() for _ in range(5)][-1] == "beat\n"
            game.terminate()
            assert game.wait(30) == (1 if sys.platform == "win32" else -signal.SIGTERM)
        finally:
            game.kill()


def test_the_screen_is_the_same_whatever_pin_is_entered(open_driver):
    driver = open_driver()
    open_kiosk(driver)
    hold_combo(driver, pad := driver.plug())

    def middle():
        return pygame.image.tobytes(driver.frame().subsurface((320, 100, 640, 520)), "RGB")

    seen = []
    for ways in (("dpup", "dpleft"), ("dpdown", "dpdown"), ("dpright", "dpup")):
        seen.append([])
        for press in (*ways, "a", "b"):
            driver.tap(pad, press)
            seen[-1].append(middle())
    assert seen[0] == seen[1] == seen[2] and len(set(seen[0])) == 2


def test_a_pin_that_is_typed_within_one_frame_loses_no_digit(open_driver):
    driver = open_driver()
    open_kiosk(driver)
    hold_combo(driver, driver.plug())
    for digit in PIN:
        driver.keyboard.press(digit)
        driver.keyboard.release(digit)
    driver.step()
    assert driver.scene.text == PIN


def test_two_kiosks_on_one_folder_keep_each_others_records(folder):
    writer = BackgroundWriter()
    left, right = (KioskRecords(writer, lambda: OPENING) for _ in range(2))
    left.sign(left.enter(PUZZLES, 9), "ANN")
    right.enter(PUZZLES, 1)
    for records in (left, right):
        records.count("games")
    writer.finish()
    later = KioskRecords(writer, lambda: OPENING)
    assert [score[2::2] for score in ranked(later.scores, PUZZLES, later.today)][::2] == [(9, "ANN"), (1, "---")]
    assert later.hours["2030-05-17", 10, "games"] == 9


def test_a_clock_that_is_set_back_does_not_cost_the_newest_replays(folder, monkeypatch):
    monkeypatch.setattr("game.screens.kiosk.records.MOST_REPLAYS", 2)
    days = iter(range(0, -9, -1))
    records = KioskRecords(writer := BackgroundWriter(), lambda: OPENING + timedelta(days=next(days)))
    for game in "abcd":
        records.add_replay(lambda game=game: game)
    writer.finish()
    assert sorted(path.read_text() for path in folder.glob("replays/*.toml")) == ["c", "d"]
