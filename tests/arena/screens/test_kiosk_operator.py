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

from game.arena.files.kiosk import KioskConfig, kiosk_path, read_kiosk
from game.arena.files.records import PUZZLES, WINS, ranked
from game.arena.screens.apology import apologise
from game.arena.screens.kiosk import register as registers
from game.arena.screens.kiosk.register import Register
from game.paths import data_folder
from game.shell.scribe import Scribe
from game.shell.unattended import PinLock
from tests.support.kiosk import OPENING, PIN, hold_chord, open_kiosk, operate, spell
from tests.support.sofa import ArcadeStick

FIXTURES = Path(__file__).parents[2] / "data/kiosk"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path))
    return Path(shutil.copytree(FIXTURES, tmp_path / "kiosk"))


def test_the_first_launch_asks_for_a_pin_twice_and_waits_for_it(sit):
    sofa = sit()
    open_kiosk(sofa, pin="", idle_seconds=10)
    pad = sofa.plug()
    sofa.tap(pad, "b", "start")
    sofa.wait(25)
    for pin in ("1234", "1235", "20300"):
        spell(sofa, pad, pin)
    assert sofa.on("Keypad") and read_kiosk().pin == ""
    spell(sofa, pad, "20300")
    assert sofa.on("Attract") and read_kiosk() == KioskConfig(pin="20300")
    assert "# The event's name" in kiosk_path().read_text()


def test_the_chord_must_be_held_and_a_wrong_pin_must_be_waited_out(sit):
    sofa = sit()
    open_kiosk(sofa)
    stick = sofa.plug(ArcadeStick())
    hold_chord(sofa, stick, 2)
    assert sofa.on("Welcome")
    hold_chord(sofa, stick)
    spell(sofa, stick, "4712")
    assert sofa.says("Wrong PIN")
    sofa.tap(sofa.keyboard, *PIN, "return")
    assert sofa.on("Keypad")
    sofa.wait(2)
    sofa.tap(sofa.keyboard, *PIN, "return")
    assert sofa.says("Pad test")


def test_each_wrong_pin_doubles_the_wait_up_to_two_minutes():
    lock, waits = PinLock(), []
    for _ in range(8):
        assert not lock.opens("0000", PIN)
        waits.append(lock.wait)
        lock.step(lock.wait)
    assert waits == [2, 4, 8, 16, 32, 64, 120, 120]


def test_the_operators_menu(sit):
    sofa = sit()
    shutil.copytree(FIXTURES, data_folder() / "kiosk")
    open_kiosk(sofa)
    operate(sofa, pad := sofa.plug())
    sofa.tap(pad, "dpdown", "dpleft")
    sofa.flush()
    assert read_kiosk().volume == 70 and sofa.app.audio.effects_volume == pytest.approx(0.7)
    sofa.choose(pad, "Pad test")
    sofa.tap(pad, "b", "leftstick")
    assert sofa.says("leftstick")
    sofa.tap(pad, "b")
    sofa.choose(pad, "Games by hour")
    assert sofa.says("2030-05-17 Matches: 7 Lessons: 0")
    sofa.tap(pad, "dpleft")
    assert sofa.says("2030-05-16 Matches: 2")
    sofa.tap(pad, "b")
    sofa.choose(pad, "Clear")
    sofa.choose(pad, "Yes")
    sofa.choose(pad, "Quit")
    sofa.app.scribe.finish()
    assert not sofa.app.scenes and Register(Scribe(), lambda: OPENING).scores == []


def test_the_first_format_opens_and_is_ranked(folder):
    register = Register(Scribe(), lambda: OPENING)
    assert [score.initials for score in ranked(register.scores, WINS, register.today)] == ["MAX", "EVE"]
    assert [score.points for score in ranked(register.scores, PUZZLES, register.today)] == [4]
    assert register.hours["2030-05-17", 10, "games"] == 7 and not register.trouble


@pytest.mark.parametrize("name", ["scores", "hours"])
@pytest.mark.parametrize(("text", "kept_as"), [("format = 1\nsco", "damaged/{}.toml"), ("format = 99", "{}.toml")])
def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(folder, name, text, kept_as):
    (folder / f"{name}.toml").write_text(text)
    register = Register(scribe := Scribe(), lambda: OPENING)
    assert register.enter(PUZZLES, 5)
    register.count("games")
    scribe.finish()
    assert f"{name}.toml" in register.trouble
    assert (folder / kept_as.format(name)).read_text() == text and (folder / f"{name}.toml").exists()


def test_only_the_latest_replays_are_kept(folder, monkeypatch):
    monkeypatch.setattr(registers, "MOST_REPLAYS", 3)
    minutes = count()
    register = Register(scribe := Scribe(), lambda: OPENING + timedelta(minutes=next(minutes)))
    for number in range(5):
        register.keep_replay(str(number).strip)
    scribe.finish()
    assert sorted(path.read_text() for path in folder.glob("replays/*")) == ["2", "3", "4"]


def test_a_crash_opens_no_message_box(folder, monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.display, "message_box", lambda *words: boxes.append(words))
    apologise(ValueError("broken"), None, unattended=True)
    assert not boxes and len(list(data_folder().glob("logs/crash-*"))) == 1


def test_it_beats_and_sigterm_ends_it(pack, folder):
    shutil.copytree(pack, data_folder() / "cache/packs" / pack.name)
    program = """if __name__ == "__main__":
        from game.arena.files.kiosk import KioskConfig
        from game.arena.screens.launch import launch
        launch(None, (640, 360), full_screen=True, kiosk=KioskConfig(), beat=lambda: print("beat", flush=True))"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as game:
        try:
            assert [game.stdout.readline() for _ in range(5)][-1] == "beat\n"
            game.terminate()
            assert game.wait(30) == (1 if sys.platform == "win32" else -signal.SIGTERM)
        finally:
            game.kill()


def test_the_screen_is_the_same_whatever_pin_is_entered(sit):
    sofa = sit()
    open_kiosk(sofa)
    hold_chord(sofa, pad := sofa.plug())

    def middle():
        return pygame.image.tobytes(sofa.frame().subsurface((320, 100, 640, 520)), "RGB")

    seen = []
    for ways in (("dpup", "dpleft"), ("dpdown", "dpdown"), ("dpright", "dpup")):
        seen.append([])
        for press in (*ways, "a", "b"):
            sofa.tap(pad, press)
            seen[-1].append(middle())
    assert seen[0] == seen[1] == seen[2] and len(set(seen[0])) == 2


def test_a_pin_that_is_typed_within_one_frame_loses_no_digit(sit):
    sofa = sit()
    open_kiosk(sofa)
    hold_chord(sofa, sofa.plug())
    for digit in PIN:
        sofa.keyboard.press(digit)
        sofa.keyboard.release(digit)
    sofa.step()
    assert sofa.scene.text == PIN


def test_two_kiosks_on_one_folder_keep_each_others_records(folder):
    scribe = Scribe()
    left, right = (Register(scribe, lambda: OPENING) for _ in range(2))
    left.sign(left.enter(PUZZLES, 9), "ANN")
    right.enter(PUZZLES, 1)
    for register in (left, right):
        register.count("games")
    scribe.finish()
    later = Register(scribe, lambda: OPENING)
    assert [score[2::2] for score in ranked(later.scores, PUZZLES, later.today)][::2] == [(9, "ANN"), (1, "---")]
    assert later.hours["2030-05-17", 10, "games"] == 9


def test_a_clock_that_is_set_back_does_not_cost_the_newest_replays(folder, monkeypatch):
    monkeypatch.setattr("game.arena.screens.kiosk.register.MOST_REPLAYS", 2)
    days = iter(range(0, -9, -1))
    register = Register(scribe := Scribe(), lambda: OPENING + timedelta(days=next(days)))
    for game in "abcd":
        register.keep_replay(lambda game=game: game)
    scribe.finish()
    assert sorted(path.read_text() for path in folder.glob("replays/*.toml")) == ["c", "d"]
