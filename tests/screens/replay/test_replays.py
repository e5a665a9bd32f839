"""The replay viewer shows what was played, however a position is reached, and hands it over unharmed."""

from dataclasses import replace
from itertools import pairwise

import esper
import pytest

from game.arena.files.levels import read_level
from game.arena.play.components.board import Facing, OnCell, TileInfo
from game.arena.play.components.effects import Blow
from game.arena.play.components.match import DisplayedState, Log
from game.arena.play.components.scores import Score
from game.arena.play.entities.board import tile_entities
from game.arena.play.match import ArenaMatch
from game.arena.rules.events import BattleBegan
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of
from game.arena.screens.replay.captions import caption
from game.core.files.match_info import TimeLeft
from game.core.files.table_options import TableOptions
from game.screens.replay.recording import Recording
from game.screens.replay.timeline import PositionMouseTarget, ReplayButton
from game.session.level_setup import replay_setup_for, take_over
from game.session.seating import Player, Seating
from tests.support.driver import ArcadeStick
from tests.support.games import as_level, position
from tests.support.starts.matches import won
from tests.support.starts.replays import open_replay, record


def watch(driver, mode=Mode.DUEL, seed=1, folder="replays", **keys):
    level = read_level(record(f"{folder}/game.toml", mode, seed, **keys))
    replay_player = open_replay(driver, level).replay_player
    driver.tap(driver.keyboard, "a")
    return level, replay_player, replay_player.recording


def after(level, count):
    return view_of(replace(level, actions=level.actions[:count]).replay().state)


def shown(driver):
    parts = (TileInfo, OnCell, Facing)
    tiles = {
        id_: [driver.world.component_for_entity(one, part) for part in parts]
        for id_, one in tile_entities(driver.world).items()
    }
    scores = sorted((score.team, score.health, score.lost) for _, score in driver.world.get_component(Score))
    arrows = sorted(arrow.strike[:3] for _, arrow in driver.world.get_component(Blow))
    return (
        replace(driver.world.singleton(DisplayedState)),
        repr(sorted(tiles.items())),
        scores,
        arrows,
        list(driver.world.singleton(Log).lines),
    )


@pytest.mark.parametrize(("mode", "seed"), [(Mode.DUEL, 1), (Mode.TEAMS, 3)])
def test_jumping_to_a_position_shows_what_stepping_to_it_does(open_driver, mode, seed):
    driver = open_driver()
    level, replay_player, recording = watch(driver, mode, seed)
    replay_player.speed, stepped = 40, [shown(driver)]
    while recording.position < recording.end:
        driver.tap(driver.keyboard, "dpright")
        driver.until(lambda: not replay_player.under_way)
        stepped.append(shown(driver))
    assert driver.world.singleton(DisplayedState).view == after(level, None) and len(stepped) == len(level.actions) + 1
    for expected in reversed(stepped[:-1]):
        driver.tap(driver.keyboard, "dpleft")
        now = shown(driver)
        # `merged` is for split screens.
        now[0].merged = expected[0].merged
        assert now == expected, recording.position


def test_it_plays_to_the_end_and_then_from_the_start(open_driver):
    driver = open_driver()
    _, replay_player, recording = watch(driver)
    replay_player.jump(recording.end - 3)
    driver.tap(driver.keyboard, "x", "x", "a")
    driver.until(lambda: not replay_player.playing)
    assert (
        recording.position == recording.end
        and driver.says(f"Move {recording.end} of {recording.end}")
        and driver.says("speed 4")
    )
    driver.tap(driver.keyboard, "a")
    assert recording.position == 0 and replay_player.playing


def test_a_pause_holds_a_battle_at_its_step(open_driver):
    driver = open_driver()
    start = position(["empire battle-charge", "abyss"], "d1 1 knight se")
    replay_player = open_replay(driver, replace(as_level(start), actions=("play battle-charge",))).replay_player
    driver.until(lambda: driver.world.get_component(Blow))
    driver.tap(driver.keyboard, "a")
    held = shown(driver)
    driver.wait(10)
    assert (
        shown(driver) == held
        and replay_player.under_way
        and driver.world.singleton(DisplayedState).view.health == [20, 20]
    )
    driver.tap(driver.keyboard, "dpright")
    driver.until(lambda: not replay_player.under_way)
    assert driver.world.singleton(DisplayedState).view.health[1] < 20


@pytest.mark.parametrize(("stick", "on", "back"), [(False, "rightshoulder", "leftshoulder"), (True, "dpdown", "dpup")])
def test_jumps_stop_before_each_battle(open_driver, stick, on, back):
    driver = open_driver()
    pad = driver.plug(ArcadeStick() if stick else None)
    level, _, recording = watch(driver)
    stops = [0]
    while recording.position < recording.end:
        driver.tap(pad, on)
        stops.append(recording.position)

    def battles(count):
        return sum(isinstance(e, BattleBegan) for e in replace(level, actions=level.actions[:count]).replay().events)

    assert len(stops) > 3 and battles(stops[1]) == 0
    for stop, following in pairwise(stops[1:]):
        assert battles(stop) < battles(stop + 1) == battles(following)
    for stop in reversed(stops[:-1]):
        driver.tap(pad, back)
        assert recording.position == stop


def test_the_mouse_works_the_graph_and_the_buttons(open_driver):
    driver = open_driver()
    level, replay_player, recording = watch(driver)
    driver.click_target(PositionMouseTarget(31))
    assert driver.world.singleton(DisplayedState).view == after(level, 31)
    driver.click_target(ReplayButton.BACK)
    assert recording.position == 30
    driver.click_target(ReplayButton.PLAY)
    assert replay_player.playing


@pytest.mark.usefixtures("open_driver")
def test_every_move_is_told_with_who_made_it():
    verbs = set()
    for seed in range(12):
        level = read_level(record("game.toml", Mode.TEAMS, seed))
        recording = Recording(ArenaMatch(level.start, moves=level.replay().moves), [])
        seating = Seating([Player(bot=bot) for bot in level.bots], team_of)
        for count in range(1, recording.end + 1):
            name = seating.name(recording.match.actor)
            recording.wind(count)
            text = caption(recording.match, seating).text
            assert text.startswith(name) and not text.endswith(" "), level.actions[count - 1]
            verbs.add(recording.match.moves[-1].verb)
    assert verbs >= {Verb.END, Verb.RETREAT, Verb.FACE, Verb.TARGET, Verb.REGENERATE, Verb.HIDE}


@pytest.mark.parametrize("folder", ["replays", "saves"])
def test_taking_over_plays_on_from_there_and_leaves_the_file(open_driver, folder):
    driver = open_driver()
    level, replay_player, recording = watch(driver, folder=folder)
    before = level.path.read_bytes()
    count = next(n for n in range(20, recording.end) if after(level, n).actor == 1)
    replay_player.jump(count)
    driver.tap(driver.keyboard, "y")
    assert [row.value for row in driver.scene.rows()[1:3]] == ["Person", "Person"]
    driver.tap(driver.keyboard, "dpdown", "dpright", "dpright")
    driver.choose(driver.keyboard, "Play from here")
    assert driver.on("MatchScene") and driver.state == after(level, count)
    assert [player.bot for player in driver.session.seating.players] == ["easy", None]
    assert driver.match.submit(1, driver.match.legal_moves()[:1]) == 1
    driver.wait(1)
    driver.app.quit()
    assert level.path.read_bytes() == before


def test_names_are_shown_and_handed_on_without_the_series_or_the_clock(open_driver):
    driver = open_driver()
    players = [{"name": "Zoë {0}", "wins": 3, "pad": 2}, {}]
    level, _, _ = watch(driver, match={"timer": 60, "turn_left": 900, "players": players})
    assert driver.says("Zoë {0}")
    setup = take_over(driver.session, replay_setup_for(driver.session, level), 5, level.bots)
    players = [(player.name, player.wins, player.device) for player in setup.seating.players]
    assert players == [("Zoë {0}", 0, None), ("", 0, None)]
    assert (setup.table, setup.position.time_left) == (TableOptions(timer=60), TimeLeft())


def test_a_game_that_is_over_cannot_be_taken_over(open_driver):
    driver = open_driver()
    _, replay_player, recording = watch(driver)
    replay_player.jump(recording.end)
    driver.tap(driver.keyboard, "y")
    assert driver.on("ReplayViewer") and driver.says("Step back")


def test_a_level_without_moves_can_be_watched(open_driver):
    driver = open_driver()
    watch(driver, actions=[])
    driver.tap(driver.keyboard, "a", "dpright", "dpdown", "dpleft", "dpup")
    assert driver.says("Move 0 of 0")


def test_it_and_the_match_beneath_keep_their_own_worlds(open_driver):
    driver = open_driver()
    won(driver)
    driver.wait(4)
    results, worlds = driver.words(), esper.list_worlds()
    watch(driver)
    driver.tap(driver.keyboard, "dpdown", "dpdown")
    driver.wait(2)
    viewer = driver.words()
    driver.tap(driver.keyboard, "y")
    driver.frame()
    driver.tap(driver.keyboard, "b")
    driver.wait(2)
    assert driver.words() == viewer
    driver.tap(driver.keyboard, "b")
    assert driver.words() == results and esper.list_worlds() == worlds
