"""Watching a Battle, and its score."""

import pytest

from game.arena.play.components.board import Body, Marker, Segment, TileInfo
from game.arena.play.components.effects import Blow
from game.arena.play.components.match import DisplayedState, Log, Playback
from game.arena.play.entities.queries import seat_stats, team_score
from tests.support.games import as_level, move_in, position

TILES = "c2 1 swordsman e, b2 2 rune-disarmament, c1 1 arquebusier e, c5 2 banner, d3 2 spike w, d2 1 knight w"


def begin(open_driver, seats=("empire battle-charge", "abyss"), tiles=TILES, **keys):
    driver = open_driver(as_level(position(list(seats), tiles, **keys)))
    pads = driver.seat_pads()
    driver.match.submit(0, [move_in(driver.state, f"play {seats[0].split()[1]}")])
    driver.step(2)
    return driver, pads


def seconds_to_the_end(driver):
    start = driver.now
    driver.settle()
    return driver.now - start


def test_it_plays_phase_by_phase_and_tells_who_hit_whom(open_driver):
    driver, _ = begin(open_driver)
    seen = []
    while driver.world.singleton(Playback).busy:
        arrows = tuple(arrow.strike[:2] for _, arrow in driver.world.get_component(Blow))
        if (
            arrows
            and (driver.world.singleton(DisplayedState).phase, len(arrows), team_score(driver.world, 1).health)
            not in seen
        ):
            seen.append((driver.world.singleton(DisplayedState).phase, len(arrows), team_score(driver.world, 1).health))
        driver.step()
    assert seen == [(3, 1, 20), (2, 1, 20), (2, 1, 19), (1, 1, 19)]
    told = [line.text for line in driver.world.singleton(Log).lines]
    assert told[2:7] == [
        "Initiative 3",
        "Swordsman hits Rune of Disarmament for 1",
        "Rune of Disarmament falls",
        "Initiative 2",
        "Arquebusier shoots Abyss Banner for 1",
    ]
    assert sorted(marker.name for _, marker in driver.world.get_component(Marker)) == ["poison", "wound"]


def test_a_held_button_speeds_it_up(open_driver):
    usual = seconds_to_the_end(begin(open_driver)[0])
    driver, pads = begin(open_driver)
    pads[1].press("a")
    assert seconds_to_the_end(driver) == pytest.approx(usual / 3, abs=0.3)


def test_skipping_takes_a_held_button_from_each_team_and_loses_nothing(open_driver):
    driver, pads = begin(open_driver)
    pads[0].press("b")
    driver.wait(1)
    driver.tap(pads[1], "b")
    assert driver.world.singleton(DisplayedState).in_battle
    assert driver.says("the other team must hold too")
    pads[1].press("b")
    assert seconds_to_the_end(driver) < 0.5
    assert (team_score(driver.world, 1).health, len(driver.world.get_component(TileInfo))) == (19, 6)


def test_alone_one_press_skips(open_driver):
    driver, pads = begin(open_driver)
    driver.session.seating.give(1, None, bot="easy")
    driver.tap(pads[0], "b")
    assert not driver.world.singleton(DisplayedState).in_battle


def test_viewports_merge_for_a_battle_and_part_again(open_driver):
    driver, _ = begin(open_driver)
    driver.context.setup.split = True
    driver.wait(0.2)
    assert 0 < driver.world.singleton(DisplayedState).merged < 1
    driver.frame()
    driver.wait(1)
    assert driver.world.singleton(DisplayedState).merged == 1
    driver.settle()
    driver.wait(0.5)
    assert driver.world.singleton(DisplayedState).merged == 0


def test_a_monolith_glides_shut(open_driver):
    monoliths = [{"seat": 1, "segments": ["a2", "a1"]}, {"seat": 2, "hidden": [{}, {}]}]
    driver, _ = begin(open_driver, tiles="a1 1 knight", monoliths=monoliths)
    body = min(
        (body for _, (_, body) in driver.world.get_components(Segment, Body)),
        key=lambda body: body.at.y * 9 + body.at.x,
    )
    path = set()
    for _ in range(180):
        driver.step()
        path.add(round(body.at.x))
    assert len(path) > 15
    assert body.at.x == pytest.approx(max(path), abs=1)
    assert len(driver.world.get_component(TileInfo)) == 2


def test_damage_and_kills_go_to_the_seat_that_dealt_them(open_driver):
    tiles = (
        "c1 1 arquebusier e, c5 2 banner p2, b1 3 spike e, b2 4 spark, d1 4 morlock e, d2 3 wraith sw, "
        "b4 3 banner, e1 4 banner, a1 1 banner"
    )
    driver, _ = begin(open_driver, ("empire battle-charge", "guardians", "abyss", "harbingers"), tiles)
    driver.settle()
    assert [(one.damage, one.kills, one.best_battle) for one in seat_stats(driver.world)] == [
        (1, 0, 1),
        (0, 0, 0),
        (2, 1, 2),
        (1, 1, 1),
    ]


def test_damage_stops_at_the_health_that_was_left(open_driver):
    driver, _ = begin(open_driver, tiles="c4 1 dragon-rider e, c5 2 banner", health=[20, 2])
    driver.settle()
    assert (seat_stats(driver.world)[0].damage, team_score(driver.world, 1).health) == (2, 0)


def test_tapping_through_a_battle_does_not_make_its_decision(open_driver):
    driver, pads = begin(open_driver, ("harbingers battle", "abyss"), "c1 1 assassin, c4 2 spike")
    for _ in range(7):
        driver.tap(pads[0], "a")
        driver.wait(0.25)
    assert (driver.world.singleton(Playback).busy, len(driver.match.moves)) == (False, 1)
    driver.wait(0.5)
    driver.tap(pads[0], "a")
    assert len(driver.match.moves) == 2


def test_the_button_that_closes_the_pause_menu_does_not_skip(open_driver):
    driver, pads = begin(open_driver)
    driver.session.seating.give(1, None, bot="easy")
    driver.tap(pads[0], "start", "b")
    assert driver.world.singleton(DisplayedState).in_battle


def test_whoever_taps_through_the_last_battle_still_sees_the_results(open_driver):
    driver = open_driver(as_level(position(["empire battle-charge", "abyss"], "d1 1 knight se", health=[20, 1]), 1))
    pad = driver.seat_pads()[0]
    while not driver.on("Results"):
        driver.tap(pad, "a")
        driver.wait(0.2)
    driver.tap(pad, "a")
    assert driver.on("Results")
    driver.wait(0.6)
    driver.tap(pad, "a")
    assert driver.on("MatchScene")


def test_the_results_name_the_teams_that_a_swap_would_make(open_driver):
    driver, pads = begin(
        open_driver, ["empire battle-charge", "abyss", "abyss", "abyss"], "d1 1 knight se", health=[20, 1]
    )
    driver.until(lambda: driver.on("Results"))
    before = [*driver.session.seating.players]
    driver.wait(0.6)
    driver.tap(pads[0], "dpdown")
    assert driver.says("Player 1 & Player 4 against Player 3 & Player 2")
    for pad in pads.values():
        driver.tap(pad, "a")
    assert [before.index(player) + 1 for player in driver.session.seating.players] == [1, 3, 4, 2]


def test_the_log_tells_an_orders_whole_story_beside_the_forecast(open_driver):
    tiles = "a1 1 banner, e3 2 banner, c3 2 pikeman e, c4 2 swordsman e"
    driver = open_driver(as_level(position(["guardians fire-concoction", "empire"], tiles)))
    driver.match.submit(0, [move_in(driver.state, "play fire-concoction c3 c4 d3")])
    driver.settle()
    assert driver.says("Fire Concoction hits Swordsman for 1") and driver.says("Pikeman falls")
    assert any(line.endswith("for 1") for line in driver.words())
