"""Paths, taking back, hints, the clock, the call, the forecast and the tower."""

import pytest
from pygame import FRect

from game.core.files.table_options import TableOptions
from game.the_monolith.files.new_game import new_game
from game.the_monolith.play.components.effects import FavorNumber, OpenTower
from game.the_monolith.play.components.pieces import Tumble
from game.the_monolith.play.components.playback import Forecast
from game.the_monolith.play.targets import CardTarget, SpaceTarget
from game.the_monolith.rules.events import Scored
from game.the_monolith.rules.moves import write_move
from game.the_monolith.rules.notation import read_plan
from tests.support.monolith import DEFAULTS, monolith_level
from tests.support.monolith_play import (
    enter,
    match_of,
    seat_state_of,
    start_match,
    steps_to,
    until_prompted,
    world_of,
)


def small_game(**values):
    """On the map of the rule cases, which has no places."""
    return monolith_level(
        **{"seats": DEFAULTS["seats"], "map": DEFAULTS["map"], "units": ["home-1 1 w3"]} | values
    ).start


def go_to(driver, pads, seat, target):
    driver.tap(pads[seat], *steps_to(world_of(driver), seat_state_of(driver, seat), target))


def play(driver, pads, *texts):
    match = match_of(driver)
    assert enter(driver, pads[match.actor], read_plan(match.view(match.actor), texts)) == len(texts)


def made(driver):
    return [write_move(move) for move in match_of(driver).moves]


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr("game.shell.audio.mixer.Audio.play", lambda _audio, name: names.append(name))
    return names


@pytest.fixture
def rumbled(monkeypatch):
    numbers = []
    monkeypatch.setattr("game.shell.input.device.Device.rumble", lambda device, *_how: numbers.append(device.number))
    return numbers


def test_a_path_shows_its_cost_and_its_forecast_and_is_taken_back_whole(open_monolith):
    driver = open_monolith()
    pads = start_match(driver, small_game())
    driver.tap(pads[0], "a", "a", "leftshoulder")
    go_to(driver, pads, 0, SpaceTarget("temple"))
    assert {"-2", "+2"} <= set(driver.words())
    driver.tap(pads[0], "a", "a")
    assert made(driver) == ["march home-1 crypt 2", "step temple 2", "done"]
    driver.tap(pads[0], "b")
    assert len(made(driver)) == 2
    driver.tap(pads[0], "b")
    assert not made(driver) and until_prompted(driver).seat == 0


def test_a_shaman_takes_the_way_over_its_dead(open_monolith):
    ring = [{"id": "left", "next": ["home-1", "far"]}, {"id": "right", "next": ["home-1", "far"]}, {"id": "far"}]
    driver = open_monolith()
    pads = start_match(driver, small_game(map={"spaces": [*DEFAULTS["map"]["spaces"], *ring]}, units=["right 1 d2"]))
    driver.tap(pads[0], "a", "a")
    go_to(driver, pads, 0, SpaceTarget("far"))
    driver.tap(pads[0], "a")
    assert made(driver) == ["shaman", "step right", "step far"]


def test_a_move_stands_once_another_person_has_moved_or_the_tower_is_open(open_monolith):
    driver = open_monolith()
    pads = start_match(driver, small_game())
    play(driver, pads, "commit")
    play(driver, pads, "commit")
    driver.tap(pads[0], "b")
    assert len(made(driver)) == 2
    play(driver, pads, "commit")
    driver.tap(pads[2], "b")
    assert len(made(driver)) == 3


@pytest.mark.parametrize(("undo", "left"), [("moves", 0), ("off", 4)])
def test_the_menu_takes_a_move_back_past_the_bots(open_monolith, undo, left):
    driver = open_monolith()
    seats = [{"available": 5}, {}, {}]
    pads = start_match(driver, small_game(seats=seats), [None, "easy", "easy"], table=TableOptions(undo=undo))
    play(driver, pads, "march home-1 crypt 3", "done")
    driver.until(lambda: len(made(driver)) == 4)
    until_prompted(driver)
    driver.tap(pads[0], "b")
    assert len(made(driver)) == 4
    for _ in range(2):
        driver.tap(pads[0], "y")
        if driver.says("Take back"):
            driver.tap(pads[0], "dpdown", "a")
    assert len(made(driver)) == left


def test_a_hint_says_what_it_gains_and_one_press_follows_it(open_monolith):
    driver = open_monolith()
    seats = [{"slay": 1}, {}, {}]
    pads = start_match(driver, small_game(phase="action", seats=seats, units=["temple 1 w1", "temple 2 alive"]))
    driver.tap(pads[0], "y", "a")
    assert driver.says("Hint: Slay the shaman of Comet") and driver.says("It scores 3 at once.")
    driver.tap(pads[0], "a")
    assert made(driver) == ["slay temple 2 shaman"]


def test_anger_brings_a_heart_to_the_zone_of_an_action(open_monolith):
    driver = open_monolith()
    seats = [{"maneuver": 2, "anger": 2}, {}, {}]
    pads = start_match(driver, small_game(phase="action", seats=seats, units=["temple 1 w1", "temple 2 w1"]))
    play(driver, pads, "fate maneuver", "fate boast", "slay temple 2")
    assert driver.presses == 2


def test_a_bot_finishes_the_turn_when_the_time_is_up(open_monolith):
    driver = open_monolith()
    start_match(driver, small_game(), table=TableOptions(timer=20))
    driver.wait(19)
    assert not made(driver) and driver.says("0:01")
    driver.wait(2)
    assert made(driver) and until_prompted(driver).seat == 1


def test_the_acting_seat_is_called_and_the_others_can_inspect(open_monolith, heard, rumbled):
    driver = open_monolith()
    pads = start_match(driver, small_game(row=[{"card": "haste"}]))
    play(driver, pads, "bid haste 2")
    heard.clear(), rumbled.clear()
    until_prompted(driver)
    assert "call-2" in heard and rumbled == [2] and driver.says("Comet to move")
    go_to(driver, pads, 2, CardTarget(match_of(driver).view().row[0].card))
    assert driver.says("Once your shaman has moved")
    driver.tap(pads[2], "a", "y", "b")
    assert len(made(driver)) == 1


def test_the_call_leaves_the_day_and_the_turn_order_in_sight(open_monolith):
    driver = open_monolith()
    start_match(driver, monolith_level().start)
    until_prompted(driver)
    assert driver.says("Ember to move")
    on_the_bar = [line.text for line in driver.app.viewport.written if line.area.bottom < driver.app.viewport.px(70)]
    assert "Day 1 of 4" in on_the_bar and [on_the_bar.count(seat) for seat in "1234"] == [2, 2, 1, 1]


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_note_does_not_hide_the_card_that_it_is_about(open_monolith, seat):
    driver = open_monolith()
    start = monolith_level(seats=[{"divinations": ["haste"] * (seat == n), "available": 5} for n in range(4)]).start
    pads = start_match(driver, start)
    until_prompted(driver)
    go_to(driver, pads, seat, CardTarget(start.factions[seat].divinations[0]))
    assert driver.says("Once your shaman has moved")
    viewport, panel = driver.app.viewport, world_of(driver).context.layout.panels[seat]
    cards = FRect(viewport.point(panel.left, panel.bottom - 70), (viewport.px(panel.width), viewport.px(60)))
    assert not [line.text for line in viewport.written if line.area.colliderect(cards)]


def test_each_heart_tumbles_and_lands_in_its_zone(open_monolith, heard, rumbled):
    driver = open_monolith()
    pads = start_match(driver, small_game(seats=[{"available": 4}, {"available": 3}, {"available": 0}]))
    for _seat in pads:
        play(driver, pads, "commit")
    world = world_of(driver)
    driver.until(lambda: world.get_component(OpenTower))
    rumbled.clear()
    assert len(world.get_component(Tumble)) == 7
    driver.until(lambda: not world.get_component(OpenTower))
    assert heard.count("land") == 7 and "peg-1" in heard
    assert (rumbled.count(1), rumbled.count(2), rumbled.count(3)) >= (4, 3, 0)


def test_the_rest_phase_counts_out_what_the_forecast_said(open_monolith):
    driver = open_monolith()
    units = ["temple 1 w2 b1", "temple 2 w1 b1", "monolith 2 w1 b1"]
    pads = start_match(driver, small_game(phase="action", seats=[{"slay": 1}, {}, {}], units=units))
    world = world_of(driver)
    forecast = list(world.singleton(Forecast).now)
    assert [(scored.seat, scored.favor) for scored in forecast] == [(0, 2), (0, 3), (1, 4), (1, 4)]
    play(driver, pads, "relent")
    shown = []

    def new():
        return [number.scored for _entity, number in world.get_component(FavorNumber) if number.scored not in shown]

    for _scored in forecast:
        driver.until(new)
        assert len(new()) == 1
        shown.extend(new())
    assert shown == forecast == [event for event in match_of(driver).events if isinstance(event, Scored)]


def test_bots_always_give_something_to_watch(open_monolith):
    driver = open_monolith()
    start_match(driver, new_game([None] * 4, 3, days=2), ["easy"] * 4)
    playback = world_of(driver).playback
    while not playback.is_over:
        played = playback.played
        driver.until(lambda before=played: playback.played > before, 10)


def test_commit_from_the_menu_or_the_trigger_asks_once_more(open_monolith):
    driver = open_monolith()
    pads = start_match(driver, small_game())
    driver.tap(pads[0], "y", "dpup", "a")
    assert not made(driver) and driver.says("End your orders.")
    driver.tap(pads[0], "a")
    until_prompted(driver)
    for expected in (["commit"], ["commit", "commit"]):
        for position in (1, 0):
            pads[1].axis("righttrigger", position)
            driver.step(2)
        assert made(driver) == expected
    assert until_prompted(driver).seat == 2 and driver.says("Ember: Commit · Comet: Commit")


def test_a_seat_without_living_units_is_led_to_relent(open_monolith):
    driver = open_monolith()
    pads = start_match(
        driver, small_game(phase="action", seats=[{"slay": 3, "anger": 1}, {}, {}], units=["pit 1 dead"])
    )
    assert driver.says("None of your hearts can be used now.")
    driver.tap(pads[0], "a")
    assert made(driver) == ["relent"]


def test_the_informant_moves_by_itself_after_its_last_score(open_monolith):
    driver = open_monolith()
    events = [{"card": "informant", "at": "home-1", "by": 2}]
    start_match(driver, small_game(day=4, phase="rest", events=events))
    assert until_prompted(driver) is None


def test_a_new_game_shows_each_seats_shaman_first(open_monolith):
    driver = open_monolith()
    pads = start_match(driver, new_game(["maub", "orsa", "vesk"], 1))
    driver.wait(1)
    assert {"Maub", "Orsa", "Vesk"} <= set(driver.words()) and world_of(driver).acting is None
    driver.tap(pads[2], "a")
    driver.wait(0.1)
    assert world_of(driver).acting.seat == 0
