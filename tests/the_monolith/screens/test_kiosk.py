"""The short game of The Monolith in Arena's kiosk."""

import pytest

from game.cli.frontends import frontend_of
from game.core.kiosk.config import KioskConfig, kiosk_path, kiosk_text, read_kiosk
from game.core.paths import data_folder
from game.screens.kiosk_guests import guests_for
from game.shell.app import Accessibility
from game.the_monolith.backend import THE_MONOLITH
from tests.screens.test_navigation import holders
from tests.support.free_for_all import play_out
from tests.support.kiosk import counted, open_kiosk

MODES = ("the-monolith", "match")


def visit(driver, people, **config):
    kiosk = open_kiosk(driver, modes=MODES, **config).kiosk
    pads = [driver.plug() for _ in range(people)]
    for pad in pads:
        driver.tap(pad, "a")
    driver.tap(pads[0], "a")
    return kiosk, pads


def test_it_is_built_as_the_kiosk_starts_and_only_if_the_operator_offers_it(own_home):
    def built(config):
        asked = []
        guests_for(frontend_of("monolith-arena"), lambda frontend: asked.append(frontend.game), config.modes)
        return asked

    data_folder().mkdir()
    kiosk_path().write_text(kiosk_text(KioskConfig()), "utf-8")
    assert built(read_kiosk()) == []
    kiosk_path().write_text('modes = ["match", "The Monolith"]', "utf-8")
    assert built(read_kiosk()) == [THE_MONOLITH]


@pytest.mark.parametrize(("people", "bots"), [(1, 2), (2, 1), (3, 0), (4, 0)])
def test_visitors_get_bots_in_the_empty_seats_and_the_timer(open_driver, monolith_pack, people, bots):
    driver = open_driver()
    kiosk, _pads = visit(driver, people, bot="master", turn_seconds=30)
    assert [player.bot for player in kiosk.session.seating.players] == [None] * people + ["hard"] * bots
    assert (driver.state.days, driver.scene.setup.table.timer, kiosk.session.pack) == (2, 30, monolith_pack)
    assert kiosk.session.bot_runner is not driver.session.bot_runner


def test_a_game_is_counted_recorded_and_ranked_and_the_kiosk_goes_back_to_arena(open_driver, pack):
    driver = open_driver()
    kiosk, (pad,) = visit(driver, 1)
    end = play_out(driver.match).view()
    driver.app.accessibility = Accessibility(speed=100)
    while not driver.on("KioskResults"):
        assert driver.on("KioskMatch") and driver.now < 300
        driver.tap(pad, "a")
        driver.wait(1)
    assert driver.scene.result.places[0] == (end.winner, end.factions[end.winner].favor) and driver.says("Final score")
    assert not kiosk.records.scores and (counted(driver).games, counted(driver).finished) == (1, 1)
    driver.flush()
    (replay,) = data_folder().glob("kiosk/replays/*.toml")
    assert THE_MONOLITH.read(replay).replay().state.winner == end.winner
    driver.wait(1.1)
    driver.choose(pad, "Play again")
    assert driver.on("KioskMatch") and driver.state.days == 2
    driver.tap(pad, "start")
    for row in ("Leave the match", "Yes"):
        driver.choose(pad, row)
    assert (driver.on("Welcome"), kiosk.session.pack, driver.app.audio._pack) == (True, pack, pack)
    driver.tap(pad, "dpdown", "a")
    assert driver.state.health and kiosk.session.bot_runner is driver.session.bot_runner


def test_a_bot_plays_for_a_visitor_after_two_timeouts_and_not_after_one(open_driver):
    driver = open_driver()
    kiosk, (pad,) = visit(driver, 1, turn_seconds=20, idle_seconds=3600)
    driver.app.accessibility = Accessibility(speed=100)
    driver.until(lambda: driver.display.clock.turn == 1)
    assert holders(kiosk)[0] == "Pad 1"
    driver.until(lambda: holders(kiosk)[0] == "bot", seconds=25)
    driver.tap(pad, "a")
    assert holders(kiosk)[0] == "Pad 1"


def test_a_game_that_is_left_alone_ends_in_arenas_attract_loop(open_driver, pack):
    driver = open_driver()
    kiosk, _pads = visit(driver, 1, idle_seconds=10, countdown_seconds=3)
    assert driver.on("KioskMatch")
    driver.until(lambda: driver.on("Attract"))
    assert driver.says("Press any button") and (kiosk.session.pack, driver.app.audio._pack) == (pack, pack)


def test_a_limit_makes_the_present_day_the_last_and_the_replay_holds(open_driver):
    driver = open_driver()
    kiosk, _pads = visit(driver, 1, visit_minutes=10)
    kiosk.visit.seconds = 400
    driver.step(2)
    end = play_out(driver.match).view()
    assert (end.day, end.days) == (1, 1) and end.winner is not None
    path = data_folder() / "replay.toml"
    path.write_text(kiosk.session.screens.level_text(driver.match.start, driver.match.moves, [None] * 3, None), "utf-8")
    assert THE_MONOLITH.read(path).replay().state.winner == end.winner


def test_it_is_not_offered_if_no_day_fits_into_a_visit(open_driver):
    driver = open_driver()
    open_kiosk(driver, modes=MODES, visit_minutes=5)
    driver.tap(driver.keyboard, "a")
    assert driver.says("Quick match") and not driver.says("The Monolith")
