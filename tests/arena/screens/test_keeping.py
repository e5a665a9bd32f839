"""Saves: every move is kept, Continue resumes exactly, and no fault of the disk loses a game or stops one."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.arena.files.levels import read_level
from game.arena.play.components import Clock
from game.arena.play.world import the
from game.arena.rules.state import Mode
from game.arena.screens import launch
from game.arena.screens.flow import Flow
from game.arena.screens.store.settings import saved_settings
from game.paths import data_folder
from tests.support.games import as_level, move_in, position, random_game, random_start
from tools.kill_test import survives_a_kill

DATA = Path(__file__).parents[2] / "data"


def files(sofa, folder, pattern="*.toml"):
    sofa.app.scribe.finish()
    return sorted((data_folder() / folder).glob(pattern))


def make(sofa, *texts):
    for text in texts:
        assert sofa.match.submit(sofa.match.actor, [move_in(sofa.state, text)])
        sofa.step()
        sofa.settle()


def begun(sit):
    sofa = sit(as_level(position(["empire knight pikeman battle-charge", "abyss"])))
    make(sofa, "place knight c3 e")
    return sofa


def resumed(sit):
    sofa = sit()
    sofa.choose(sofa.keyboard, "Continue")
    return sofa


@pytest.mark.parametrize("mode", Mode)
def test_each_move_is_on_the_disk_and_the_end_makes_a_replay(sit, mode):
    sofa, moves = sit(as_level(random_start(mode, 1))), [move for _, _, move in random_game(mode, 1)]
    for count, move in enumerate(moves[:-1], 1):
        sofa.match.submit(sofa.match.actor, [move])
        sofa.step()
        if count % 10 == 1:
            (save,) = files(sofa, "saves")
            assert len(read_level(save).actions) == count
    sofa.match.submit(sofa.match.actor, moves[-1:])
    sofa.step()
    (replay,) = files(sofa, "replays")
    end = read_level(replay).replay().state
    assert (end.actor, end.health) == (None, sofa.state.health)
    assert not files(sofa, "saves", "*")


def test_continue_resumes_a_decision_with_its_seats_clock_and_series(sit):
    state = position(["harbingers battle", "abyss", "empire", "guardians"], "c3 1 assassin, c4 2 spike")
    sofa = sit(as_level(state, 3))
    pads, context = sofa.seat_pads(), sofa.scene.context
    sofa.evening.seating.give(0, sofa.evening.seating.players[2].device)
    context.timer, context.hints, context.forecasts = 60, False, (True, False)
    ann = sofa.evening.seating.players[0]
    ann.name = "Åsa {0}"
    ann.win(2)
    make(sofa, "play battle")
    sofa.wait(7)
    left, before = the(Clock).left, sofa.state
    assert before.decision and 50 < left < 54

    sofa = sit()
    for _ in pads:
        sofa.plug()
    assert sofa.says("Åsa {0} & Player 3 against Player 2 & Easy bot")
    sofa.choose(sofa.keyboard, "Continue")
    assert sofa.on("Pause")
    context, players = sofa.app.scenes[0].context, sofa.evening.seating.players
    assert (sofa.state.decision, sofa.state.step, sofa.state.hands) == (before.decision, before.step, before.hands)
    assert the(Clock).left == pytest.approx(left, abs=0.05)
    assert (context.timer, context.hints, context.forecasts, context.split) == (60, False, (True, False), True)
    seats = [(player.name, player.wins, player.bot, player.device and player.device.number) for player in players]
    assert seats == [("Åsa {0}", 2, None, 3), ("", 0, None, 2), ("", 0, None, None), ("", 0, "easy", None)]
    sofa.tap(sofa.keyboard, "b")
    sofa.wait(1)
    assert the(Clock).left == pytest.approx(left - 1, abs=0.1)


def test_a_new_match_leaves_an_unfinished_one_and_an_untouched_one_leaves_nothing(sit):
    sofa = begun(sit)
    sofa.open(as_level(random_start(Mode.DUEL, 4)))
    sofa.open(as_level(random_start(Mode.DUEL, 4)))
    make(sofa, "banner a1")
    assert sorted(read_level(path).actions for path in files(sofa, "saves")) == [("banner a1",), ("place knight c3 e",)]


def test_a_match_that_is_given_up_becomes_a_replay(sit):
    sofa = begun(sit)
    sofa.tap(sofa.keyboard, "start")
    sofa.choose(sofa.keyboard, "Start again")
    sofa.choose(sofa.keyboard, "Yes")
    assert (len(files(sofa, "saves")), len(files(sofa, "replays")), sofa.match.moves) == (0, 1, [])


@pytest.mark.parametrize("damage", [b"", b"\0" * 300, b'format = 1\nactions = ["pla'])
def test_a_damaged_save_is_set_aside_and_its_spare_copy_offered(sit, damage):
    sofa = begun(sit)
    Flow(sofa.evening).title()
    files(sofa, "saves")[0].write_bytes(damage)
    sofa = sit()
    assert sofa.says("was damaged")
    sofa.choose(sofa.keyboard, "Continue")
    assert len(sofa.match.moves) == 1
    assert [path.read_bytes() for path in files(sofa, "saves/damaged")] == [damage]


def test_when_both_copies_are_damaged_both_are_kept_and_an_older_match_is_offered(sit):
    sofa = begun(sit)
    sofa.open(as_level(random_start(Mode.DUEL, 4)))
    make(sofa, "banner a1")
    Flow(sofa.evening).title()
    newest = sofa.evening.archive.latest().level.path
    sofa.flush()
    newest.write_text("one")
    newest.with_suffix(".spare").write_text("two")
    sofa = resumed(sit)
    assert sofa.state.board[9].kind.id == "knight"
    assert sorted(path.read_text() for path in files(sofa, "saves/damaged")) == ["one", "two"]


def test_a_newer_save_is_refused_by_name_and_left_alone(sit):
    path = data_folder() / "saves/later.toml"
    path.parent.mkdir(parents=True)
    path.write_text("format = 99\nwings = 4\n")
    sofa = sit()
    assert sofa.says("later.toml") and sofa.says("newer") and not sofa.says("Continue")
    assert [(one, one.read_text()) for one in files(sofa, "saves", "*")] == [(path, "format = 99\nwings = 4\n")]


def test_a_setting_that_another_copy_changed_stays(sit):
    sofa = sit()
    sofa.evening.set("rumble", False)
    sofa.flush()
    path = data_folder() / "settings.toml"
    path.write_text(path.read_text().replace("music_volume = 60", "music_volume = 10"))
    sofa.evening.set("large_text", True)
    sofa.flush()
    stored = saved_settings()
    assert (stored.rumble, stored.music_volume, stored.large_text) == (False, 10, True)


def test_a_save_of_format_1_goes_on(sit):
    shutil.copytree(DATA / "home_1", data_folder())
    sofa = resumed(sit)
    assert (len(sofa.match.moves), sofa.evening.seating.players[0].name) == (30, "Zoë")
    assert all(read_level(path).replay().state.actor is None for path in files(sofa, "replays")) and files(
        sofa, "replays"
    )


def test_one_key_saves_the_screen(sit):
    sofa = sit()
    shown = pygame.image.tobytes(sofa.frame(), "RGB")
    sofa.tap(sofa.keyboard, "f12", "f12")
    pictures = files(sofa, "screenshots", "*.png")
    assert [pygame.image.tobytes(pygame.image.load(path), "RGB") == shown for path in pictures] == [True, True]
    assert sofa.says("Picture saved in")


def test_a_crash_saves_the_match_and_says_where_it_and_the_log_are(sit, pack, monkeypatch, capsys):
    def run(app, _beat):
        match = app.scenes[-1].context.match
        match.submit(0, [move_in(match.view(), "end")])
        raise ZeroDivisionError("unforeseen")

    monkeypatch.setattr(launch.App, "run", run)
    monkeypatch.setattr(launch, "ensure_pack", lambda _progress: pack)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    with pytest.raises(SystemExit, match="70"):
        launch.launch(as_level(position(["empire", "abyss"])), None, full_screen=False)
    (save,), (log,) = (list(data_folder().glob(pattern)) for pattern in ("saves/*.toml", "logs/*.log"))
    told = capsys.readouterr().err
    assert str(save) in told and str(log) in told and "Traceback" not in told
    assert read_level(save).actions == ("end",)
    assert "ZeroDivisionError: unforeseen" in log.read_text()


@pytest.mark.parametrize("seed", range(2))
def test_a_killed_game_lacks_at_most_its_last_move(pack, seed):
    assert survives_a_kill(pack, seed) <= 1
