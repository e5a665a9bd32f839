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

from game.core.kiosk.config import KIOSK_KEYS, KioskConfig, kiosk_path, kiosk_text, read_kiosk
from game.core.kiosk.days import Tally
from game.core.kiosk.figures import recorded
from game.core.kiosk.scores import PUZZLES, WINS, ranked
from game.core.paths import data_folder
from game.core.storage.writer import BackgroundWriter
from game.screens.crash_report import report_crash
from game.screens.kiosk import records as registers
from game.screens.kiosk.operator.pin import PinLock
from game.screens.kiosk.records import KioskRecords
from game.shell.scenes.text_keyboard import ROWS
from tests.support.driver import ArcadeStick
from tests.support.kiosk import OPENING, PIN, counted, hold_combo, open_kiosk, operate, spell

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
    assert driver.on("Attract") and read_kiosk() == KioskConfig(pin="20300", idle_seconds=10)
    assert "# The event's name" in kiosk_path().read_text()


def test_the_chord_must_be_held_and_a_wrong_pin_must_be_waited_out(open_driver):
    driver = open_driver()
    open_kiosk(driver)
    stick = driver.plug(ArcadeStick())
    hold_combo(driver, stick, 2)
    assert not driver.on("Keypad")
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
    assert driver.says("Today Visitors 0 Games 7")
    driver.choose(pad, "Figures by hour")
    assert driver.says("2030-05-17 Visitors (0) Games (7)")
    driver.tap(pad, "dpleft")
    assert driver.says("2030-05-16 Visitors (0) Games (2)")
    driver.tap(pad, "b")
    for row in ("Scores and PIN", "Clear", "Yes"):
        driver.choose(pad, row)
    driver.tap(pad, "b")
    for row in ("Quit", "Yes"):
        driver.choose(pad, row)
    driver.app.writer.finish()
    assert not driver.app.scenes and KioskRecords(BackgroundWriter(), lambda: OPENING).scores == []


def test_the_first_format_opens_and_is_ranked(folder):
    records = KioskRecords(BackgroundWriter(), lambda: OPENING)
    assert [score.initials for score in ranked(records.scores, WINS, records.today)] == ["MAX", "EVE"]
    assert [score.points for score in ranked(records.scores, PUZZLES, records.today)] == [4]
    assert recorded().tallies["2030-05-17", 10, "unknown"].games == 7 and not records.last_error


@pytest.mark.parametrize("name", ["scores", "days/2030-05-17"])
@pytest.mark.parametrize(("text", "kept_in"), [("format = 1\nsco", "damaged"), ("format = 99", "")])
def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(folder, name, text, kept_in):
    path = folder / f"{name}.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    records = KioskRecords(writer := BackgroundWriter(), lambda: OPENING)
    assert records.enter(PUZZLES, 5)
    records.count(records.slot("brawl"), Tally(games=1))
    writer.finish()
    assert kept_in or path.name in records.last_error
    assert (path.parent / kept_in / path.name).read_text() == text and path.exists()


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
        from game.core.kiosk.config import KioskConfig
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
        records.count(records.slot("brawl"), Tally(games=1))
    writer.finish()
    later = KioskRecords(writer, lambda: OPENING)
    assert [score[2::2] for score in ranked(later.scores, PUZZLES, later.today)][::2] == [(9, "ANN"), (1, "---")]
    assert recorded().tallies["2030-05-17", 10, "brawl"].games == 2


def test_a_clock_that_is_set_back_does_not_cost_the_newest_replays(folder, monkeypatch):
    monkeypatch.setattr("game.screens.kiosk.records.MOST_REPLAYS", 2)
    days = iter(range(0, -9, -1))
    records = KioskRecords(writer := BackgroundWriter(), lambda: OPENING + timedelta(days=next(days)))
    for game in "abcd":
        records.add_replay(lambda game=game: game)
    writer.finish()
    assert sorted(path.read_text() for path in folder.glob("replays/*.toml")) == ["c", "d"]


def type_by_pad(driver, pad, text):
    keyboard = driver.scene
    while keyboard.entry.text:
        driver.tap(pad, "b")
    for letter in text:
        row = next(n for n, keys in enumerate(ROWS) if letter.lower() in keys)
        driver.tap(pad, *["dpdown"] * ((row - keyboard.row) % len(ROWS)))
        driver.tap(pad, *["dpright"] * ((ROWS[row].index(letter.lower()) - keyboard.column) % len(ROWS[row])))
        driver.tap(pad, *(("x", "a", "x") if letter.isupper() else "a"))
    driver.tap(pad, "start")


def test_a_pad_sets_every_key_but_the_logo_and_the_comments_stay(open_driver):
    driver = open_driver()
    data_folder().mkdir(exist_ok=True)
    before = kiosk_text(KioskConfig(pin=PIN)).replace("volume = 80", "volume = 80  # the hall is loud")
    kiosk_path().write_text(before, "utf-8")
    kiosk = open_kiosk(driver).kiosk
    operate(driver, pad := driver.plug())
    driver.tap(pad, "dpdown", "dpright")
    for page in ("What is offered", "Time limits"):
        driver.choose(pad, page)
        for _ in driver.scene.rows():
            driver.tap(pad, "dpright", "dpdown")
        driver.tap(pad, "b")
    driver.choose(pad, "Your name and link")
    for row, text in (("Your name", "Zoë&Co"), ("The event", "Fair"), ("Link", "a_b"), ("Main", "#123456")):
        driver.choose(pad, row)
        type_by_pad(driver, pad, text)
        if row == "Link":
            assert driver.says("Write a web address")
            type_by_pad(driver, pad, "a.org/b?c=1")
    driver.tap(pad, "dpdown", "dpright", "b")
    for row in ("Scores and PIN", "Allow again", "Block initials"):
        driver.choose(pad, row)
    spell(driver, pad, "A?Z")
    driver.choose(pad, "Change the PIN")
    for _ in range(2):
        spell(driver, pad, "9876")
    driver.tap(pad, "b", "b")
    driver.flush()
    config = read_kiosk()
    assert config == kiosk.config and driver.on("Attract") and "the-monolith" in kiosk.guests
    assert [key for key in KIOSK_KEYS if getattr(config, key) == getattr(KioskConfig(pin=PIN), key)] == ["logo"]
    assert (config.operator, config.link, config.visit_minutes) == ("Zoë&Co", "https://a.org/b?c=1", 3)
    assert "A?Z" in config.blocked and "ASS" not in config.blocked
    comments = [line[line.index("# ") :] for line in before.splitlines() if "# " in line]
    assert all(comment in kiosk_path().read_text("utf-8") for comment in comments)
    assert not counted(driver).visitors


def test_a_name_can_be_typed_and_clicked(open_driver):
    driver = open_driver()
    kiosk = open_kiosk(driver).kiosk
    operate(driver, driver.keyboard)
    for row in ("Your name and link", "Your name"):
        driver.choose(driver.keyboard, row)
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Łódź"))
    driver.step()
    for key in ("Space bar", "x", "Done"):
        driver.click_text(key)
    assert kiosk.config.operator == "Łódź x"


def test_a_missing_logo_is_reported_at_launch_and_the_kiosk_runs(open_driver, capsys):
    driver = open_driver()
    open_kiosk(driver, logo="ours.png")
    assert driver.says("ours.png cannot be read") and "ours.png cannot be read" in capsys.readouterr().err
    assert driver.on("Attract")
