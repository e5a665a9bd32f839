"""The replay viewer shows what was played, however a position is reached, and hands it over unharmed."""

from dataclasses import replace
from itertools import pairwise

import esper
import pytest

from game.arena.files.levels import read_level
from game.arena.files.sittings import Sitter, Sitting
from game.arena.play.components import Arrow, Cell, Facing, Log, Piece, Score, Table
from game.arena.play.world import the, tile_entities
from game.arena.rules.events import BattleBegan
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode
from game.arena.rules.view import view_of
from game.arena.screens.keeping import seating_for
from game.arena.screens.replays.captions import caption
from game.arena.screens.replays.reel import Reel, cut
from game.arena.screens.replays.timeline import Control, Moment
from game.arena.screens.replays.viewer import ReplayViewer
from tests.support.games import as_level, position
from tests.support.sofa import ArcadeStick
from tests.support.starts.matches import won
from tests.support.starts.replays import push, record


def watch(sofa, mode=Mode.DUEL, seed=1, folder="replays", **keys):
    level = read_level(record(f"{folder}/game.toml", mode, seed, **keys))
    projector = push(sofa, ReplayViewer, level).projector
    sofa.tap(sofa.keyboard, "a")
    return level, projector, projector.reel


def after(level, count):
    return view_of(replace(level, actions=level.actions[:count]).replay().state)


def shown():
    parts = (Piece, Cell, Facing)
    tiles = {id_: [esper.component_for_entity(one, part) for part in parts] for id_, one in tile_entities().items()}
    scores = sorted((score.team, score.health, score.lost) for _, score in esper.get_component(Score))
    arrows = sorted(arrow.strike[:3] for _, arrow in esper.get_component(Arrow))
    return replace(the(Table)), repr(sorted(tiles.items())), scores, arrows, list(the(Log).lines)


@pytest.mark.parametrize(("mode", "seed"), [(Mode.DUEL, 1), (Mode.TEAMS, 3)])
def test_jumping_to_a_position_shows_what_stepping_to_it_does(sit, mode, seed):
    sofa = sit()
    level, projector, reel = watch(sofa, mode, seed)
    projector.speed, stepped = 40, [shown()]
    while reel.position < reel.end:
        sofa.tap(sofa.keyboard, "dpright")
        sofa.until(lambda: not projector.under_way)
        stepped.append(shown())
    assert the(Table).view == after(level, None) and len(stepped) == len(level.actions) + 1
    for expected in reversed(stepped[:-1]):
        sofa.tap(sofa.keyboard, "dpleft")
        now = shown()
        # `merged` is for split screens.
        now[0].merged = expected[0].merged
        assert now == expected, reel.position


def test_it_plays_to_the_end_and_then_from_the_start(sit):
    sofa = sit()
    _, projector, reel = watch(sofa)
    projector.jump(reel.end - 3)
    sofa.tap(sofa.keyboard, "x", "x", "a")
    sofa.until(lambda: not projector.playing)
    assert reel.position == reel.end and sofa.says(f"Move {reel.end} of {reel.end}") and sofa.says("speed 4")
    sofa.tap(sofa.keyboard, "a")
    assert reel.position == 0 and projector.playing


def test_a_pause_holds_a_battle_at_its_step(sit):
    sofa = sit()
    start = position(["empire battle-charge", "abyss"], "d1 1 knight se")
    projector = push(sofa, ReplayViewer, replace(as_level(start), actions=("play battle-charge",))).projector
    sofa.until(lambda: esper.get_component(Arrow))
    sofa.tap(sofa.keyboard, "a")
    held = shown()
    sofa.wait(10)
    assert shown() == held and projector.under_way and the(Table).view.health == [20, 20]
    sofa.tap(sofa.keyboard, "dpright")
    sofa.until(lambda: not projector.under_way)
    assert the(Table).view.health[1] < 20


@pytest.mark.parametrize(("stick", "on", "back"), [(False, "rightshoulder", "leftshoulder"), (True, "dpdown", "dpup")])
def test_jumps_stop_before_each_battle(sit, stick, on, back):
    sofa = sit()
    pad = sofa.plug(ArcadeStick() if stick else None)
    level, _, reel = watch(sofa)
    stops = [0]
    while reel.position < reel.end:
        sofa.tap(pad, on)
        stops.append(reel.position)

    def battles(count):
        return sum(isinstance(e, BattleBegan) for e in replace(level, actions=level.actions[:count]).replay().events)

    assert len(stops) > 3 and battles(stops[1]) == 0
    for stop, following in pairwise(stops[1:]):
        assert battles(stop) < battles(stop + 1) == battles(following)
    for stop in reversed(stops[:-1]):
        sofa.tap(pad, back)
        assert reel.position == stop


def test_the_mouse_works_the_graph_and_the_buttons(sit):
    sofa = sit()
    level, projector, reel = watch(sofa)
    sofa.click_target(Moment(31))
    assert the(Table).view == after(level, 31)
    sofa.click_target(Control.BACK)
    assert reel.position == 30
    sofa.click_target(Control.PLAY)
    assert projector.playing


@pytest.mark.usefixtures("sit")
def test_every_move_is_told_with_who_made_it():
    verbs = set()
    for seed in range(12):
        level = read_level(record("game.toml", Mode.TEAMS, seed))
        reel, seating = Reel(level), seating_for(level)
        for count in range(1, reel.end + 1):
            name = seating.name(reel.actor)
            reel.wind(count)
            text = caption(reel, seating).text
            assert text.startswith(name) and not text.endswith(" "), level.actions[count - 1]
            verbs.add(reel.moves[-1].verb)
    assert verbs >= {Verb.END, Verb.RETREAT, Verb.FACE, Verb.TARGET, Verb.REGENERATE, Verb.HIDE}


@pytest.mark.parametrize("folder", ["replays", "saves"])
def test_taking_over_plays_on_from_there_and_leaves_the_file(sit, folder):
    sofa = sit()
    level, projector, reel = watch(sofa, folder=folder)
    before = level.path.read_bytes()
    count = next(n for n in range(20, reel.end) if reel.frames[n].state.actor == 1)
    projector.jump(count)
    sofa.tap(sofa.keyboard, "y")
    assert [row.value for row in sofa.scene.rows()[1:3]] == ["Person", "Person"]
    sofa.tap(sofa.keyboard, "dpdown", "dpright", "dpright")
    sofa.choose(sofa.keyboard, "Play from here")
    assert sofa.on("MatchScene") and sofa.state == after(level, count)
    assert [player.bot for player in sofa.evening.seating.players] == ["easy", None]
    assert sofa.match.submit(1, sofa.match.legal_moves()[:1]) == 1
    sofa.wait(1)
    sofa.app.quit()
    assert level.path.read_bytes() == before


def test_names_are_shown_and_handed_on_without_the_series_or_the_clock(sit):
    sofa = sit()
    players = [{"name": "Zoë {0}", "wins": 3, "pad": 2}, {}]
    level, _, _ = watch(sofa, match={"timer": 60, "turn_left": 900, "players": players})
    assert sofa.says("Zoë {0}")
    assert cut(level, 5).sitting == Sitting((Sitter("Zoë {0}"), Sitter()), timer=60)


def test_a_game_that_is_over_cannot_be_taken_over(sit):
    sofa = sit()
    _, projector, reel = watch(sofa)
    projector.jump(reel.end)
    sofa.tap(sofa.keyboard, "y")
    assert sofa.on("ReplayViewer") and sofa.says("Step back")


def test_a_level_without_moves_can_be_watched(sit):
    sofa = sit()
    watch(sofa, actions=[])
    sofa.tap(sofa.keyboard, "a", "dpright", "dpdown", "dpleft", "dpup")
    assert sofa.says("Move 0 of 0")


def test_it_and_the_match_beneath_keep_their_own_worlds(sit):
    sofa = sit()
    won(sofa)
    sofa.wait(4)
    results, worlds = sofa.words(), esper.list_worlds()
    watch(sofa)
    sofa.tap(sofa.keyboard, "dpdown", "dpdown")
    sofa.wait(2)
    viewer = sofa.words()
    sofa.tap(sofa.keyboard, "y")
    sofa.frame()
    sofa.tap(sofa.keyboard, "b")
    sofa.wait(2)
    assert sofa.words() == viewer
    sofa.tap(sofa.keyboard, "b")
    assert sofa.words() == results and esper.list_worlds() == worlds
