"""Choosing between the two games, and the files that they share."""

import gc
import json
import re
import subprocess
import sys
import weakref
from pathlib import Path

import pygame
import pytest

from game.arena.bots.bot import plan
from game.arena.rules.interface import RULES
from game.arena.screens.context import sprites_of
from game.cli import main
from game.cli.frontends import frontend_of
from game.core.bots.runner import ProcessBotRunner
from game.core.paths import ASSETS, LEVELS, data_folder
from game.core.toml.errors import FileError
from game.games import GAMES, SETTINGS_SECTIONS
from game.screens import switching
from game.shell.audio.music import LAYERS_FILE
from game.the_monolith.screens.lobby_options import monolith_settings
from tests.screens.test_navigation import gather, holders
from tests.support.free_for_all import store
from tests.support.games import as_level, position
from tests.support.starts.replays import record

ROOT = ASSETS.parent
EXAMPLE = next((LEVELS / "the-monolith/examples").glob("*.toml"))
FIRST_FRAME = """
import sys
from game.cli import main
from game.screens import launch
def run(app, _heartbeat):
    app.draw()
    print(*sys.modules)
launch.App.run = run
launch.ensure_pack = lambda spec, _progress: print(spec.folder) or launch.Path(sys.argv[1])
main(["--windowed"])
"""


def test_the_title_leads_to_the_other_game_and_back_with_pads_and_names(open_driver, pack, monolith_pack):
    driver = open_driver()
    pads = gather(driver, 3)
    driver.session.navigator.title()
    driver.choose(pads[0], "Play The Monolith")
    driver.tap(pads[0], "dpdown")
    assert driver.says("Phil Gross") and driver.session.pack == monolith_pack
    assert all(layer in (monolith_pack / "music" / LAYERS_FILE).read_text() for layer in driver.app.audio.music.heard)
    assert driver.session.seating.line_up == "Comet against Ember, Raven"
    assert holders(driver) == ["Pad 1", "Pad 2", "Pad 3"]
    driver.click_text("Play Monolith Arena")
    assert (driver.on("Title"), driver.session.pack) == (True, pack)
    assert holders(driver) == ["Pad 1", "Pad 2", "Pad 3", "bot"]


def test_a_switch_frees_the_first_games_pictures_sounds_and_bots(open_driver, pack):
    runner = ProcessBotRunner(RULES, plan)
    driver = open_driver(bot_runner=runner)
    driver.frame()
    kept = [weakref.ref(sprites_of(pack)), weakref.ref(pygame.mixer.Channel(0).get_sound())]
    try:
        driver.switch_game()
        gc.collect()
        assert [thing() for thing in kept] == [None, None] and runner.pid is None
        assert isinstance(driver.session.bot_runner, ProcessBotRunner) and driver.session.bot_runner is not runner
    finally:
        driver.session.bot_runner.close()


def test_the_build_shows_its_progress_and_drops_what_is_pressed_meanwhile(open_driver, monolith_pack, monkeypatch):
    driver, shown = open_driver(), []

    def build(_spec, progress):
        progress(0.5)
        shown.append(driver.window.canvas().copy())
        driver.keyboard.press("a")
        driver.keyboard.release("a")
        return monolith_pack

    monkeypatch.setattr(switching, "ensure_pack", build)
    driver.choose(driver.keyboard, "Play The Monolith")
    assert shown[0].get_at((600, 378)) != shown[0].get_at((680, 378)), "the bar is half full"
    assert driver.on("Title") and driver.session.pack == monolith_pack


def test_a_pack_that_cannot_be_built_is_reported_and_the_first_game_goes_on(open_driver, pack, monkeypatch):
    def build(_spec, _progress):
        raise FileError(Path("heart.svg"), "is no drawing")

    driver = open_driver()
    monkeypatch.setattr(switching, "ensure_pack", build)
    driver.choose(driver.keyboard, "Play The Monolith")
    assert driver.says("heart.svg: is no drawing") and driver.session.pack == pack


def test_arenas_launch_asks_for_one_pack_and_imports_only_the_settings_of_the_monolith(pack):
    ended = subprocess.run([sys.executable, "-c", FIRST_FRAME, pack], capture_output=True, text=True)
    words = ended.stdout.split()
    assert [word for word in words if word.endswith("packs")] == ["packs"], ended.stderr
    parts = {word.removeprefix("game.the_monolith.") for word in words if word.startswith("game.the_monolith.")}
    assert parts == {"files", "files.settings"}


def test_the_window_and_the_commands_know_the_same_games():
    for game in GAMES:
        frontend = frontend_of(game.id)
        others = {other.game[:2] for other in frontend.others}
        assert frontend.game is game and others == {(other.id, other.title) for other in GAMES if other is not game}
        assert set(frontend.settings_sections) == set(SETTINGS_SECTIONS)


@pytest.mark.parametrize(
    ("arguments", "game"),
    [
        ([], "monolith-arena"),
        (["--game", "Arena"], "monolith-arena"),
        (["--game", "the-monolith"], "the-monolith"),
        (["play", str(EXAMPLE)], "the-monolith"),
    ],
)
def test_the_command_line_names_the_first_game(arguments, game, monkeypatch):
    launched = []
    monkeypatch.setattr("game.screens.launch.launch", lambda frontend, *_, **__: launched.append(frontend.game.id))
    assert (main(arguments), launched) == (0, [game])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--kiosk", "--game", "the-monolith"], 'add "the-monolith" to `modes`'),
        (["--game", "arena", "play", str(EXAMPLE)], "is a level of The Monolith"),
    ],
)
def test_a_game_that_does_not_go_with_the_rest_is_refused(arguments, words, capsys):
    assert main(arguments) == 2 and words in capsys.readouterr().err


def test_the_windows_game_is_not_ignored_before_another_command(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--game", "the-monolith", "resolve", str(EXAMPLE)])
    assert "only for the window" in capsys.readouterr().err


def test_both_games_keep_their_settings_in_one_file(open_driver, open_monolith, capsys):
    driver = open_monolith()
    driver.session.screens.lobby.choose_way("short")
    driver = open_driver()
    driver.session.screens.lobby.choose_way("party")
    driver = open_monolith()
    assert monolith_settings(driver.session).way == "short" and not driver.app.shows_notice
    assert open_driver().arena_settings.way == "party"
    path = data_folder() / "settings.toml"
    assert main(["check", str(path)]) == 0
    path.write_text("[the_monolith]\ntimer = 5", "utf-8")
    assert main(["check", str(path)]) == 2 and "the-monolith, timer: must be 0" in capsys.readouterr().err


def test_continue_finds_each_games_save_behind_many_of_the_others(open_driver, open_monolith):
    driver = open_driver(as_level(position(["empire", "abyss"])))
    driver.match.submit(0, driver.match.legal_moves()[-1:])
    driver.session.navigator.title()
    driver.flush()
    for number in range(2, 27):
        store(f"saves/{number:06}-monolith.toml", moves=number)
    driver = open_driver()
    assert driver.says("Player 1 against Player 2") and not driver.app.shows_notice
    for number in range(27, 52):
        record(f"saves/{number:06}-arena.toml", actions=[])
    driver = open_monolith()
    assert driver.says("Wilhelmina against Maximilian, Zoë, Hard bot") and not driver.app.shows_notice
    driver.choose(driver.keyboard, "Continue")
    assert len(driver.match.moves) == 26


@pytest.mark.parametrize("kept", [0, 15, 400])
def test_a_save_that_is_cut_short_is_mended_by_its_own_game_alone(open_driver, open_monolith, kept):
    path = store("saves/000001-a.toml", moves=20)
    whole = store("saves/000001-a.spare", moves=20).read_bytes()
    path.write_bytes(whole[:kept])
    driver = open_driver()
    driver.flush()
    assert not driver.app.shows_notice and path.read_bytes() == whole[:kept]
    driver = open_monolith()
    driver.flush()
    assert driver.says("Continue") and path.read_bytes() == whole


def test_the_lesson_leads_on_to_the_short_game_and_leaves_arenas_advice(open_driver):
    driver = open_driver()
    driver.switch_game()
    screens = driver.session.screens
    assert screens.learn_advice()
    driver.choose(driver.keyboard, "Learn")
    while driver.on("LessonScene"):
        driver.scene._next_step()
    assert driver.on("Lobby") and driver.says("House rule: Two Days") and not screens.learn_advice()
    driver.switch_game()
    assert driver.session.screens.learn_advice()


def test_its_pack_has_the_sounds_of_the_shared_screens(monolith_pack):
    shared = (path for folder in ("screens", "shell") for path in (ROOT / "game" / folder).rglob("*.py"))
    calls = re.findall(r"audio\.play\((.*)\)", "".join(path.read_text("utf-8") for path in shared))
    wanted = set(re.findall(r'"([a-z-]+)"', "".join(calls)))
    assert "confirm" in wanted and wanted <= {path.stem for path in monolith_pack.glob("sounds/*.wav")}


def test_the_game_may_be_named_before_a_command_that_takes_one(capsys):
    rest = ["--games", "1", "--seed", "3", "--json", "--bots", "random,random"]
    assert main(["--game", "the-monolith", "simulate", *rest]) == 0
    untimed = {"seconds_per_turn": None}
    before = json.loads(capsys.readouterr().out) | untimed
    assert main(["simulate", "--game", "the-monolith", *rest]) == 0
    assert before == json.loads(capsys.readouterr().out) | untimed
