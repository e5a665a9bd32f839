"""A visit at a stand: the fight that is taken over, the guide, the queue, the limit and the closing card."""

from collections import Counter

import pygame
import pytest
import zxingcpp
from PIL import Image, ImageOps

from game.arena.files.levels import read_level
from game.arena.play.brawl.aiming import aims
from game.arena.play.brawl.components import RoundStage
from game.arena.rules.events import BattleEnded
from game.arena.rules.hexes import CELL_NAMES
from game.core.kiosk.config import LONGEST_LINK, as_link, kiosk_path, read_kiosk
from game.core.kiosk.figures import recorded
from game.core.paths import data_folder
from game.screens.kiosk.queue import CALL_SECONDS
from game.screens.kiosk.results import show_closing_card
from tests.soak import SIZE
from tests.support.brawl import carry, until_aiming, win_bout
from tests.support.driver import ArcadeStick
from tests.support.kiosk import begin, counted, hold_combo, open_kiosk, operate
from tests.support.visitors import Visitors
from tools.newcomers import NEWCOMERS, wins


@pytest.fixture
def driver(open_driver):
    return open_driver(size=SIZE)


def take_over(driver, pads=1, **config):
    """The first pad takes the fight over, and places a tile."""
    kiosk = open_kiosk(driver, **config).kiosk
    pads = [driver.plug() for _ in range(pads)]
    driver.tap(pads[0], "a")
    until_aiming(driver)
    driver.tap(pads[0], "a", "a")
    return kiosk, pads


def win(driver):
    win_bout(driver, 0)
    driver.until(lambda: driver.on("KioskResults"))
    driver.wait(1.1)


def rows(driver):
    return [row.label for row in driver.scene.menu.rows()]


@pytest.mark.parametrize("device", ["pad", "stick", "keyboard"])
def test_any_button_takes_the_fight_over_and_two_more_place_a_tile(driver, device):
    open_kiosk(driver)
    hand = driver.keyboard if device == "keyboard" else driver.plug(ArcadeStick() if device == "stick" else None)
    shown = driver.context.match.opening.options
    driver.until(lambda: driver.world.displayed.in_battle)
    hand.press("y")
    driver.step()
    hand.release("y")
    assert driver.on("KioskMatch") and driver.match.opening.options == shown
    assert [player.bot for player in driver.scene.seating.players] == [None, "gentle"]
    until_aiming(driver)
    driver.tap(hand, "a", "a")
    assert [claim.seat for claim in driver.world.round.claims] == [0]


def test_the_menu_is_one_press_away_and_begins_with_brawl(driver):
    open_kiosk(driver)
    driver.tap(driver.keyboard, "a", "start")
    assert driver.scene.menu.row.value == "Brawl · Gentle bot"


def test_friends_join_until_the_first_tile_and_then_are_next(driver):
    open_kiosk(driver)
    pads = [driver.plug() for _ in range(4)]
    for pad in pads[:3]:
        driver.tap(pad, "a")
    until_aiming(driver)
    driver.tap(pads[1], "a", "a")
    bout = driver.scene
    driver.tap(pads[3], "a", "start", "dpup", "a")
    assert driver.app.scenes == [bout] and bout.seating.people == [0, 1, 2] and driver.says("Up next Pad 4")
    driver.tap(pads[3], "b")
    assert not driver.says("Up next")


def test_whoever_comes_to_a_fight_that_was_taken_and_left_gets_their_own(driver):
    kiosk = open_kiosk(driver).kiosk
    driver.tap(driver.plug(), "a")
    driver.wait(19)
    driver.tap(driver.plug(), "a")
    assert kiosk.party == driver.app.devices.pads[1:]
    assert counted(driver).exits == Counter(start=1) and not counted(driver).games


def test_the_guide_leads_to_a_hit_and_the_bot_lets_the_newcomer_be_first(driver):
    open_kiosk(driver)
    driver.tap(pad := driver.plug(), "a")
    until_aiming(driver)
    driver.wait(20)
    health = driver.state.health[1]
    for words in ("Take a tile", "Take one more tile"):
        assert driver.says(words)
        driver.tap(pad, "a")
        carry(driver, pad, 0, CELL_NAMES[aims(driver.world)[0].advice.cells[0]])
        assert driver.says("Place it!")
        driver.tap(pad, "a")
    assert {claim.seat for claim in driver.world.round.claims if claim.is_entrenched} == {0}
    driver.until(lambda: driver.world.round.stage is RoundStage.BATTLE, 3)
    assert driver.state.health[1] < health


def test_after_a_first_win_comes_an_unguided_bout_against_the_operators_bot(driver):
    _kiosk, (pad,) = take_over(driver, bot="normal")
    win(driver)
    assert driver.says("You win!") and not driver.scene.result.score
    driver.choose(pad, "Play again")
    assert not driver.scene.setup.is_guided and driver.scene.seating.players[1].bot == "normal"
    win(driver)
    assert driver.scene.result.score[::3] == ("brawls", "normal")


@pytest.mark.parametrize("last_round", [None, 7])
def test_every_kind_of_newcomer_beats_the_gentle_bot_often_but_not_always(last_round):
    shares = [sum(wins(name, "gentle", 1, number, last_round) for number in range(25)) / 25 for name in NEWCOMERS]
    assert 0.5 < sum(shares) / len(shares) < 0.8 and min(shares) > 0.3


def test_the_handover_names_the_pads_and_keeps_the_kiosk_for_them(driver):
    kiosk, (first, second, third) = take_over(driver, 3)
    driver.tap(second, "a")
    win(driver)
    assert rows(driver) == ["Hand over", "Play with Pad 2"] and driver.says("Up next: Pad 2")
    driver.until(lambda: driver.on("Attract"), 10)
    assert driver.says("Pad 2: your turn!")
    for pad in (first, third):
        driver.tap(pad, "a")
    assert driver.on("Attract")
    driver.wait(CALL_SECONDS)
    assert driver.says("Pad 1, Pad 3: your turn!")
    driver.tap(third, "a")
    assert kiosk.party == driver.app.devices.pads[2:] and not kiosk.queue.called


def test_the_players_can_take_the_next_pad_along(driver):
    _kiosk, (first, second) = take_over(driver, 2)
    driver.tap(second, "a")
    win(driver)
    driver.choose(first, "Play with Pad 2")
    assert driver.scene.seating.people == [0, 1] and not driver.says("Up next")


@pytest.mark.parametrize(("mode", "people"), [("brawl", 1), ("brawl", 4), ("match", 1), ("match", 2)])
def test_a_limit_of_three_minutes_ends_with_a_battle_and_a_result(driver, mode, people):
    host = open_kiosk(driver, visit_minutes=3)
    visitors = Visitors(driver, host, 1, thought=20)
    visitors.begin(mode, people)
    match = driver.match
    match.amend(lambda state: setattr(state, "health", [90, 90]))
    visitors.play_a_bout() if mode == "brawl" else visitors.play(1000)
    driver.until(lambda: driver.on("KioskResults"))
    assert 130 < host.kiosk.visit.seconds < 215 and rows(driver)[-1:] == ["Finish"] and "Play again" not in rows(driver)
    assert any(isinstance(event, BattleEnded) for event in match.history[-1].events)
    driver.until(lambda: driver.on("Attract"), 30)
    assert counted(driver).exits == Counter(limit=people) and counted(driver).finished == 1
    (replay,) = data_folder().glob("kiosk/replays/*")
    end = read_level(replay).replay().state
    assert end.actor is None and end.health == match.view().health


@pytest.mark.parametrize("mode", ["brawl", "learn", "puzzles"])
def test_no_menu_and_no_dawdling_stretches_a_visit(driver, mode):
    kiosk = open_kiosk(driver, visit_minutes=3).kiosk
    begin(driver, mode, [pad := driver.plug()])
    driver.tap(pad, "start")
    kiosk.visit.seconds = 175
    if mode == "puzzles":
        driver.tap(pad, "b")
        driver.app.overlay.activity.left = 5
    for _ in range(100):
        if not driver.on("KioskResults"):
            driver.tap(pad, "dpleft")
            driver.wait(1)
    assert driver.on("KioskResults") and "Play again" not in rows(driver)


@pytest.mark.parametrize("link", ["example.org", f"example.org/{'ü' * 10}".ljust(LONGEST_LINK - 58, "x")])
def test_the_closing_card_has_the_logo_and_a_code_that_reads_at_720p(open_driver, link):
    driver = open_driver(size=(1280, 720))
    data_folder().mkdir(exist_ok=True)
    Image.new("RGB", (300, 100), "#ff00ff").save(data_folder() / "logo.png")
    options = {"operator": "Meeple & Co", "logo": "logo.png", "link": as_link(link), "main_colour": "#003300"}
    kiosk = open_kiosk(driver, **options).kiosk
    for show in (lambda: None, lambda: show_closing_card(kiosk)):
        show()
        screenshot = Image.frombytes("RGB", (1280, 720), pygame.image.tobytes(driver.frame(), "RGB"))
        colours = {colour for count, colour in ImageOps.posterize(screenshot, 3).getcolors(512) if count > 2000}
        assert {(224, 0, 224), (0, 32, 0)} <= colours and driver.says("Meeple & Co")
    assert [code.text for code in zxingcpp.read_barcodes(screenshot)] == [as_link(link)]


def test_what_is_counted_of_three_visits(driver):
    kiosk, (pad, other) = take_over(driver, 2, language="de")
    driver.wait(10)
    win(driver)
    driver.until(lambda: driver.on("Attract"))
    begin(driver, "match", [pad, other])
    driver.context.match.submit(0, driver.match.legal_moves()[:1])
    other.detach()
    driver.step(2)
    kiosk.navigator.reset()
    driver.tap(pad, "a")
    driver.until(lambda: driver.on("Attract"))
    driver.flush()
    tallies = {slot.mode: tally for slot, tally in recorded().tallies.items()}
    assert {
        mode: (one.games, one.finished, one.visitors, one.dropouts, one.exits) for mode, one in tallies.items()
    } == {
        "brawl": (1, 1, 1, 0, {"result": 1}),
        "match": (1, 0, 2, 1, {"game": 2}),
        "none": (0, 0, 1, 0, {"start": 1}),
    }
    assert 10 < tallies["brawl"].seconds[0] < 35 and counted(driver).languages == {"de": 4}


def test_a_free_pad_gets_neither_the_pin_nor_the_operators_menu(driver):
    _kiosk, (player, stranger) = take_over(driver, 2)
    hold_combo(driver, stranger)
    assert driver.on("KioskMatch")
    operate(driver, driver.keyboard)
    for pad in (player, stranger):
        driver.tap(pad, "dpup", "a", "dpdown", "a")
    assert driver.on("OperatorMenu") and driver.scene.menu.index == 0


def test_the_pins_keypad_stops_no_clock(driver):
    host = open_kiosk(driver, visit_minutes=3)
    begin(driver, "puzzles", [pad := driver.plug()])
    hold_combo(driver, pad)
    driver.wait(10)
    assert driver.on("Keypad") and host.kiosk.seconds_left < 168 and host.activity.left < 168


def test_a_pad_that_comes_back_does_not_take_its_seat_from_its_successor(driver):
    kiosk, (first, second) = take_over(driver, 2)
    first.detach()
    driver.tap(second, "a")
    successor = kiosk.party[0]
    first.attach()
    driver.step(2)
    driver.tap(first, "a")
    assert driver.scene.seating.devices == [successor] and len(kiosk.queue.waiting) == 1


def test_leaving_a_game_does_not_dodge_the_queue(driver):
    _kiosk, (first, second) = take_over(driver, 2)
    driver.tap(second, "a")
    driver.tap(first, "start")
    for row in ("Leave the match", "Yes"):
        driver.choose(first, row)
    assert driver.on("KioskResults") and rows(driver)[0] == "Hand over"


def test_a_called_pad_that_does_not_join_stays_next(driver):
    kiosk, (_first, second, third) = take_over(driver, 3)
    for pad in (second, third):
        driver.tap(pad, "a")
    kiosk.navigator.reset()
    driver.tap(second, "a")
    until_aiming(driver)
    driver.tap(second, "a", "a")
    assert driver.says("Up next Pad 3")


def test_a_learners_lost_pad_is_replaced_by_one_other(driver):
    kiosk = open_kiosk(driver).kiosk
    learner, spare, stranger = (driver.plug() for _ in range(3))
    begin(driver, "learn", [learner])
    learner.detach()
    driver.step(2)
    for pad in (spare, stranger):
        driver.tap(pad, "a")
    assert [[device.number for device in part] for part in (kiosk.players, kiosk.queue.waiting)] == [[2], [3]]


def test_a_config_that_has_gone_is_written_whole(driver):
    kiosk = open_kiosk(driver, event="Fair").kiosk
    driver.flush()
    kiosk_path().unlink()
    kiosk.change_config(volume=10)
    driver.flush()
    assert read_kiosk() == kiosk.config
