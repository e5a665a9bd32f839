"""Saves: every move is kept, Continue resumes exactly, and no fault of the disk loses a game or stops one."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.arena.files.levels import read_level
from game.arena.frontend import ARENA_FRONTEND
from game.arena.rules.state import Mode
from game.core.files.table_options import TableOptions
from game.core.paths import data_folder
from game.core.storage.settings_file import saved_settings
from game.games import SETTINGS_SECTIONS
from game.screens import launch
from game.session.turn_clock import TurnClock
from tests.support.games import as_level, move_in, position, random_game, random_start
from tools.kill_test import moves_lost_in_a_kill

DATA = Path(__file__).parents[2] / "data"


def files(driver, folder, pattern="*.toml"):
    driver.app.writer.finish()
    return sorted((data_folder() / folder).glob(pattern))


def make(driver, *texts):
    for text in texts:
        assert driver.match.submit(driver.match.actor, [move_in(driver.state, text)])
        driver.step()
        driver.settle()


def begun(open_driver):
    driver = open_driver(as_level(position(["empire knight pikeman battle-charge", "abyss"])))
    make(driver, "place knight c3 e")
    return driver


def resumed(open_driver):
    driver = open_driver()
    driver.choose(driver.keyboard, "Continue")
    return driver


@pytest.mark.parametrize("mode", Mode)
def test_each_move_is_on_the_disk_and_the_end_makes_a_replay(open_driver, mode):
    driver, moves = open_driver(as_level(random_start(mode, 1))), [move for _, _, move in random_game(mode, 1)]
    for count, move in enumerate(moves[:-1], 1):
        driver.match.submit(driver.match.actor, [move])
        driver.step()
        if count % 10 == 1:
            (save,) = files(driver, "saves")
            assert len(read_level(save).actions) == count
    driver.match.submit(driver.match.actor, moves[-1:])
    driver.step()
    (replay,) = files(driver, "replays")
    end = read_level(replay).replay().state
    assert (end.actor, end.health) == (None, driver.state.health)
    assert not files(driver, "saves", "*")


def test_continue_resumes_a_decision_with_its_seats_clock_and_series(open_driver):
    state = position(["harbingers battle", "abyss", "empire", "guardians"], "c3 1 assassin, c4 2 spike")
    driver = open_driver(as_level(state, 3))
    pads, context = driver.seat_pads(), driver.context
    driver.session.seating.give(0, driver.session.seating.players[2].device)
    driver.set_table(timer=60, hints=False, teams_without_forecast=frozenset({1}))
    ann = driver.session.seating.players[0]
    ann.name = "Åsa {0}"
    ann.win(2)
    make(driver, "play battle")
    driver.wait(7)
    left, before = driver.world.singleton(TurnClock).left, driver.state
    assert before.decision and 50 < left < 54

    driver = open_driver()
    for _ in pads:
        driver.plug()
    assert driver.says("Åsa {0} & Player 3 against Player 2 & Easy bot")
    driver.choose(driver.keyboard, "Continue")
    assert driver.on("Pause")
    context, players = driver.context, driver.session.seating.players
    assert (driver.state.decision, driver.state.step, driver.state.hands) == (
        before.decision,
        before.step,
        before.hands,
    )
    assert driver.world.singleton(TurnClock).left == pytest.approx(left, abs=0.05)
    assert (context.table, context.split) == (TableOptions(60, frozenset({1}), hints=False), True)
    seats = [(player.name, player.wins, player.bot, player.device and player.device.number) for player in players]
    assert seats == [("Åsa {0}", 2, None, 3), ("", 0, None, 2), ("", 0, None, None), ("", 0, "easy", None)]
    driver.tap(driver.keyboard, "b")
    driver.wait(1)
    assert driver.world.singleton(TurnClock).left == pytest.approx(left - 1, abs=0.1)


def test_a_new_match_leaves_an_unfinished_one_and_an_untouched_one_leaves_nothing(open_driver):
    driver = begun(open_driver)
    driver.open(as_level(random_start(Mode.DUEL, 4)))
    driver.open(as_level(random_start(Mode.DUEL, 4)))
    make(driver, "banner a1")
    assert sorted(read_level(path).actions for path in files(driver, "saves")) == [
        ("banner a1",),
        ("place knight c3 e",),
    ]


def test_a_match_that_is_given_up_becomes_a_replay(open_driver):
    driver = begun(open_driver)
    driver.tap(driver.keyboard, "start")
    driver.choose(driver.keyboard, "Start again")
    driver.choose(driver.keyboard, "Yes")
    assert (len(files(driver, "saves")), len(files(driver, "replays")), driver.match.moves) == (0, 1, [])


@pytest.mark.parametrize("damage", [b"", b"\0" * 300, b'format = 1\nactions = ["pla'])
def test_a_damaged_save_is_set_aside_and_its_spare_copy_offered(open_driver, damage):
    driver = begun(open_driver)
    driver.session.navigator.title()
    files(driver, "saves")[0].write_bytes(damage)
    driver = open_driver()
    assert driver.says("was damaged")
    driver.choose(driver.keyboard, "Continue")
    assert len(driver.match.moves) == 1
    assert [path.read_bytes() for path in files(driver, "saves/damaged")] == [damage]


def test_when_both_copies_are_damaged_both_are_kept_and_an_older_match_is_offered(open_driver):
    driver = begun(open_driver)
    driver.open(as_level(random_start(Mode.DUEL, 4)))
    make(driver, "banner a1")
    driver.session.navigator.title()
    newest = driver.session.save_store.latest().level.path
    driver.flush()
    newest.write_text("one")
    newest.with_suffix(".spare").write_text("two")
    driver = resumed(open_driver)
    assert driver.state.board[9].kind.id == "knight"
    assert sorted(path.read_text() for path in files(driver, "saves/damaged")) == ["one", "two"]


def test_a_newer_save_is_refused_by_name_and_left_alone(open_driver):
    path = data_folder() / "saves/later.toml"
    path.parent.mkdir(parents=True)
    path.write_text("format = 99\nwings = 4\n")
    driver = open_driver()
    assert driver.says("later.toml") and driver.says("newer") and not driver.says("Continue")
    assert [(one, one.read_text()) for one in files(driver, "saves", "*")] == [(path, "format = 99\nwings = 4\n")]


def test_a_setting_that_another_copy_changed_stays(open_driver):
    driver = open_driver()
    driver.session.settings_store.change(rumble=False)
    driver.flush()
    path = data_folder() / "settings.toml"
    path.write_text(path.read_text().replace("music_volume = 60", "music_volume = 10"))
    driver.session.settings_store.change(large_text=True)
    driver.flush()
    stored = saved_settings(SETTINGS_SECTIONS)
    assert (stored.rumble, stored.music_volume, stored.large_text) == (False, 10, True)


def test_a_save_of_format_1_goes_on(open_driver):
    shutil.copytree(DATA / "home_1", data_folder())
    driver = resumed(open_driver)
    assert (len(driver.match.moves), driver.session.seating.players[0].name) == (30, "Zoë")
    assert all(read_level(path).replay().state.actor is None for path in files(driver, "replays")) and files(
        driver, "replays"
    )


def test_one_key_saves_the_screen(open_driver):
    driver = open_driver()
    shown = pygame.image.tobytes(driver.frame(), "RGB")
    driver.tap(driver.keyboard, "f12", "f12")
    pictures = files(driver, "screenshots", "*.png")
    assert [pygame.image.tobytes(pygame.image.load(path), "RGB") == shown for path in pictures] == [True, True]
    assert driver.says("Picture saved in")


def test_a_crash_saves_the_match_and_says_where_it_and_the_log_are(open_driver, pack, monkeypatch, capsys):
    def run(app, _heartbeat):
        match = app.top.display.match
        match.submit(0, [move_in(match.view(), "end")])
        raise ZeroDivisionError("unforeseen")

    monkeypatch.setattr(launch.App, "run", run)
    monkeypatch.setattr(launch, "ensure_pack", lambda _spec, _progress: pack)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    with pytest.raises(SystemExit, match="70"):
        launch.launch(ARENA_FRONTEND, as_level(position(["empire", "abyss"])), None, full_screen=False)
    (save,), (log,) = (list(data_folder().glob(pattern)) for pattern in ("saves/*.toml", "logs/*.log"))
    told = capsys.readouterr().err
    assert str(save) in told and str(log) in told and "Traceback" not in told
    assert read_level(save).actions == ("end",)
    assert "ZeroDivisionError: unforeseen" in log.read_text()


@pytest.mark.parametrize("kind", ["board game", "Brawl", "The Monolith"])
def test_a_killed_game_lacks_at_most_its_last_move(pack, monolith_pack, kind):
    assert moves_lost_in_a_kill(kind, monolith_pack if kind == "The Monolith" else pack, seed=1) <= 1
