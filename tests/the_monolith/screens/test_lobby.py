"""The lobby, the pause menu and the results of a game in which each plays for themselves."""

import random

import pytest

from game.core.files.table_options import TableOptions
from game.core.paths import data_folder
from game.the_monolith.bots.lengths import minutes
from game.the_monolith.rules.set_up import has_draft
from game.the_monolith.screens.lobby_options import monolith_settings
from tests.screens.test_navigation import holders
from tests.support.free_for_all import short_game, to_the_results


def gather(driver, count, way="book"):
    monolith_settings(driver.session).way = way
    pads = [driver.plug() for _ in range(count)]
    driver.tap(pads[0], "a")
    for pad in pads:
        driver.tap(pad, "a")
    return pads


def shamans(driver):
    return [player.faction for player in driver.session.seating.players]


@pytest.mark.parametrize(("way", "days", "draft"), [("book", 4, False), ("short", 2, False), ("draft", 4, True)])
def test_three_people_and_a_bot_start_each_way(open_monolith, way, days, draft):
    driver = open_monolith()
    pads = gather(driver, 3, way)
    assert driver.says(f"About {minutes(3, days)} minutes") and driver.says("this adaptation's own")
    assert driver.says("House rule: Two Days") is (way == "short")
    driver.tap(pads[0], *["dpdown"] * 4, "dpright")
    assert driver.says(f"About {minutes(4, days)} minutes")
    assert {"vs", "Side", "Warm-up"}.isdisjoint(driver.words())
    driver.tap(pads[1], "dpright", "y")
    assert driver.on("Lobby") and shamans(driver)[1] == (None if draft else "herrodex")
    driver.tap(pads[2], "start")
    assert holders(driver) == ["Pad 1", "Pad 2", "Pad 3", "bot"]
    assert (driver.state.days, has_draft(driver.state)) == (days, draft)
    assert driver.session.screens.factions_of(driver.match.opening)[1] == ("" if draft else "herrodex")


def test_no_two_seats_ever_have_the_same_shaman(open_monolith):
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "settings.toml").write_text('the_monolith.shamans = ["orsa", "orsa", "nobody", "orsa"]', "utf-8")
    driver, rng = open_monolith(), random.Random(1)
    assert shamans(driver) == ["orsa", None, None]
    pads = gather(driver, 4)
    for _ in range(60):
        chosen = list(filter(None, shamans(driver)))
        assert len(set(chosen)) == len(chosen)
        driver.tap(rng.choice(pads), rng.choice(("dpleft", "dpright")))
    chosen = shamans(driver)
    driver.tap(pads[0], "start")
    assert monolith_settings(open_monolith().session).shamans == [name or "" for name in chosen]


def test_there_is_no_master_and_arena_keeps_its_own(open_monolith):
    driver = open_monolith()
    driver.session.settings_store.change(bot="master")
    driver = open_monolith()
    pads = gather(driver, 2)
    assert driver.session.seating.players[2].bot == "hard"
    driver.tap(pads[0], "start")
    pads[1].detach()
    driver.step(2)
    driver.choose(pads[0], "Let a bot play")
    assert (driver.session.seating.players[1].bot, driver.session.settings.bot) == ("hard", "master")
    driver.session.navigator.lobby(None)
    driver.tap(pads[0], "x", "dpdown", "dpright")
    assert driver.session.seating.players[1].bot == "easy"


def test_the_options_reach_the_match(open_monolith):
    driver = open_monolith()
    (pad,) = gather(driver, 1)
    assert driver.session.screens.usual_setup(driver.session.seating).table == TableOptions()
    driver.tap(pad, "dpup", "a", *["dpright", "dpdown"] * 4, "a", "start")
    assert driver.scene.setup.table == TableOptions(20, frozenset({0, 1, 2}), hints=False, undo="off")


def test_a_seat_without_a_pad_is_worked_by_anybodys_and_a_latecomer_relieves_a_bot(open_monolith):
    driver = open_monolith()
    pads = gather(driver, 2)
    driver.tap(pads[0], *["dpdown"] * 4, "dpright", "x", "dpdown", "dpdown", "a", "start")
    seating = driver.session.seating
    assert holders(driver) == ["Pad 1", "Pad 2", "shares", "bot"]
    assert [seating.seat_for(pad, [2, 3, 0, 1]) for pad in seating.devices] == [2, 2]
    assert [seating.seat_for(pad, [1, 3, 0, 2]) for pad in seating.devices] == [0, 1]
    driver.tap(driver.plug(), "a")
    driver.tap(late := driver.plug(), "start")
    driver.choose(late, "Take over from bot 4")
    assert holders(driver) == ["Pad 1", "Pad 2", "Pad 3", "Pad 4"]


@pytest.mark.parametrize("row", ["Rematch", "Rematch, seats shuffled"])
def test_the_results_rank_by_favor_and_a_rematch_keeps_the_rules_and_the_series(open_monolith, row):
    driver = open_monolith()
    to_the_results(driver)
    end, players = short_game(4, False).view(), list(driver.session.seating.players)
    names = [driver.session.seating.name(seat) for seat in end.seats]
    driver.frame()
    figures = [line.text for line in driver.app.viewport.written if line.area.top > 330 and line.area.left < 600]
    favors = [end.factions[names.index(text)].favor for text in figures if text in names]
    assert len(favors) == 4 and favors == sorted(favors, reverse=True)
    assert not driver.says("swapped") and not driver.says("teams")
    driver.choose(driver.keyboard, row)
    assert driver.on("MatchScene") and (driver.state.days, driver.state.day) == (2, 1)
    assert (driver.session.seating.players == players) is (row == "Rematch")
    assert [player.wins for player in players] == [seat == end.winner for seat in end.seats]
