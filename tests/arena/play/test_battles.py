"""Watching a Battle, and its score."""

import esper
import pytest

from game.arena.play.components import Arrow, Body, Log, Marker, Piece, Playback, Segment, Table
from game.arena.play.systems.scoring import score_of, tallies
from game.arena.play.world import the
from tests.support.games import as_level, move_in, position

TILES = "c2 1 swordsman e, b2 2 rune-disarmament, c1 1 arquebusier e, c5 2 banner, d3 2 spike w, d2 1 knight w"


def begin(sit, seats=("empire battle-charge", "abyss"), tiles=TILES, **keys):
    sofa = sit(as_level(position(list(seats), tiles, **keys)))
    pads = sofa.seat_pads()
    sofa.match.submit(0, [move_in(sofa.state, f"play {seats[0].split()[1]}")])
    sofa.step(2)
    return sofa, pads


def seconds_to_the_end(sofa):
    start = sofa.now
    sofa.settle()
    return sofa.now - start


def test_it_plays_phase_by_phase_and_tells_who_hit_whom(sit):
    sofa, _ = begin(sit)
    seen = []
    while the(Playback).busy:
        arrows = tuple(arrow.strike[:2] for _, arrow in esper.get_component(Arrow))
        if arrows and (the(Table).phase, len(arrows), score_of(1).health) not in seen:
            seen.append((the(Table).phase, len(arrows), score_of(1).health))
        sofa.step()
    assert seen == [(3, 1, 20), (2, 1, 20), (2, 1, 19), (1, 1, 19)]
    told = [line.text for line in the(Log).lines]
    assert told[2:7] == [
        "Initiative 3",
        "Swordsman hits Rune of Disarmament for 1",
        "Rune of Disarmament falls",
        "Initiative 2",
        "Arquebusier shoots Abyss Banner for 1",
    ]
    assert sorted(marker.name for _, marker in esper.get_component(Marker)) == ["poison", "wound"]


def test_a_held_button_speeds_it_up(sit):
    usual = seconds_to_the_end(begin(sit)[0])
    sofa, pads = begin(sit)
    pads[1].press("a")
    assert seconds_to_the_end(sofa) == pytest.approx(usual / 3, abs=0.3)


def test_skipping_takes_a_held_button_from_each_team_and_loses_nothing(sit):
    sofa, pads = begin(sit)
    pads[0].press("b")
    sofa.wait(1)
    sofa.tap(pads[1], "b")
    assert the(Table).in_battle
    assert sofa.says("the other team must hold too")
    pads[1].press("b")
    assert seconds_to_the_end(sofa) < 0.5
    assert (score_of(1).health, len(esper.get_component(Piece))) == (19, 6)


def test_alone_one_press_skips(sit):
    sofa, pads = begin(sit)
    sofa.evening.seating.give(1, None, bot="easy")
    sofa.tap(pads[0], "b")
    assert not the(Table).in_battle


def test_viewports_merge_for_a_battle_and_part_again(sit):
    sofa, _ = begin(sit)
    sofa.scene.context.split = True
    sofa.wait(0.2)
    assert 0 < the(Table).merged < 1
    sofa.frame()
    sofa.wait(1)
    assert the(Table).merged == 1
    sofa.settle()
    sofa.wait(0.5)
    assert the(Table).merged == 0


def test_a_monolith_glides_shut(sit):
    monoliths = [{"seat": 1, "segments": ["a2", "a1"]}, {"seat": 2, "hidden": [{}, {}]}]
    sofa, _ = begin(sit, tiles="a1 1 knight", monoliths=monoliths)
    body = min(
        (body for _, (_, body) in esper.get_components(Segment, Body)), key=lambda body: body.at.y * 9 + body.at.x
    )
    path = set()
    for _ in range(180):
        sofa.step()
        path.add(round(body.at.x))
    assert len(path) > 15
    assert body.at.x == pytest.approx(max(path), abs=1)
    assert len(esper.get_component(Piece)) == 2


def test_damage_and_kills_go_to_the_seat_that_dealt_them(sit):
    tiles = (
        "c1 1 arquebusier e, c5 2 banner p2, b1 3 spike e, b2 4 spark, d1 4 morlock e, d2 3 wraith sw, "
        "b4 3 banner, e1 4 banner, a1 1 banner"
    )
    sofa, _ = begin(sit, ("empire battle-charge", "guardians", "abyss", "harbingers"), tiles)
    sofa.settle()
    assert [(one.damage, one.kills, one.best_battle) for one in tallies()] == [
        (1, 0, 1),
        (0, 0, 0),
        (2, 1, 2),
        (1, 1, 1),
    ]


def test_damage_stops_at_the_health_that_was_left(sit):
    sofa, _ = begin(sit, tiles="c4 1 dragon-rider e, c5 2 banner", health=[20, 2])
    sofa.settle()
    assert (tallies()[0].damage, score_of(1).health) == (2, 0)


def test_tapping_through_a_battle_does_not_make_its_decision(sit):
    sofa, pads = begin(sit, ("harbingers battle", "abyss"), "c1 1 assassin, c4 2 spike")
    for _ in range(7):
        sofa.tap(pads[0], "a")
        sofa.wait(0.25)
    assert (the(Playback).busy, len(sofa.match.moves)) == (False, 1)
    sofa.wait(0.5)
    sofa.tap(pads[0], "a")
    assert len(sofa.match.moves) == 2


def test_the_button_that_closes_the_pause_menu_does_not_skip(sit):
    sofa, pads = begin(sit)
    sofa.evening.seating.give(1, None, bot="easy")
    sofa.tap(pads[0], "start", "b")
    assert the(Table).in_battle


def test_whoever_taps_through_the_last_battle_still_sees_the_results(sit):
    sofa = sit(as_level(position(["empire battle-charge", "abyss"], "d1 1 knight se", health=[20, 1]), 1))
    pad = sofa.seat_pads()[0]
    while not sofa.on("Results"):
        sofa.tap(pad, "a")
        sofa.wait(0.2)
    sofa.tap(pad, "a")
    assert sofa.on("Results")
    sofa.wait(0.6)
    sofa.tap(pad, "a")
    assert sofa.on("MatchScene")


def test_the_results_name_the_teams_that_a_swap_would_make(sit):
    sofa, pads = begin(sit, ["empire battle-charge", "abyss", "abyss", "abyss"], "d1 1 knight se", health=[20, 1])
    sofa.until(lambda: sofa.on("Results"))
    before = [*sofa.evening.seating.players]
    sofa.wait(0.6)
    sofa.tap(pads[0], "dpdown")
    assert sofa.says("Player 1 & Player 4 against Player 3 & Player 2")
    for pad in pads.values():
        sofa.tap(pad, "a")
    assert [before.index(player) + 1 for player in sofa.evening.seating.players] == [1, 3, 4, 2]


def test_the_log_tells_an_orders_whole_story_beside_the_forecast(sit):
    tiles = "a1 1 banner, e3 2 banner, c3 2 pikeman e, c4 2 swordsman e"
    sofa = sit(as_level(position(["guardians fire-concoction", "empire"], tiles)))
    sofa.match.submit(0, [move_in(sofa.state, "play fire-concoction c3 c4 d3")])
    sofa.settle()
    assert sofa.says("Fire Concoction hits Swordsman for 1") and sofa.says("Pikeman falls")
    assert any(line.endswith("for 1") for line in sofa.words())
