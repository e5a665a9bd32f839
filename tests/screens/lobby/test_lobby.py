"""The lobby and the rematch, with several people pressing at once."""

import pickle

from game.arena.files.settings import PRESETS, MatchOptions, RuleOptions
from game.arena.play.text.names import faction_name, tile_name
from game.arena.rules.turns import new_game
from game.arena.screens.lobby.options import choose_options, chosen_options
from game.shell.catalogues import set_language
from tests.screens.test_navigation import gather
from tests.support.factions import BATTLE, champion, faction, install
from tests.support.virtual_pad import VirtualPad


def factions(driver):
    return [player.faction for player in driver.session.seating.players]


def own_faction(initiative):
    install(
        "mine", faction("Done", pawn=champion("Knight", 20, initiative=[initiative]), battle=BATTLE | {"copies": 14})
    )


def test_two_against_two_is_the_rulebooks_game_and_a_house_rule_is_named(open_driver):
    driver = open_driver()
    gather(driver, 4)
    assert chosen_options(driver.session) == MatchOptions(RuleOptions(monoliths=True)) and not driver.says("House rule")
    choose_options(driver.session, PRESETS["party"])
    assert driver.says("House rule Draw Ahead")


def test_a_fifth_pad_is_told_that_the_lobby_is_full(open_driver):
    driver = open_driver()
    gather(driver, 4)
    driver.tap(driver.plug(), "a", "start")
    assert driver.on("Lobby") and driver.says("Lobby full")


def test_start_waits_for_a_name(open_driver):
    driver = open_driver()
    first, second = gather(driver, 2)
    driver.tap(second, "dpdown", "a")
    driver.tap(first, "start")
    assert driver.on("Lobby") and driver.says("Waiting for")
    driver.tap(second, "x", "a")
    assert driver.on("MatchScene") and driver.session.seating.players[1].name == "Aa"


def test_a_name_that_is_cancelled_or_taken_is_not_given(open_driver):
    driver = open_driver()
    first, second = gather(driver, 2)
    players = driver.session.seating.players
    before = players[1].name
    driver.tap(first, "dpdown", "a", "a")
    driver.tap(second, "dpdown", "a", "x", "y")
    assert [player.name for player in players[:2]] == ["A", before]
    driver.tap(second, "a", "a")
    assert driver.says("Somebody else has that name") and players[1].name == before


def test_one_step_each_gives_four_factions_and_they_are_remembered(open_driver):
    driver = open_driver()
    for pad, way in zip(gather(driver, 4), ("dpright", "dpleft") * 2, strict=True):
        driver.tap(pad, way)
    chosen = factions(driver)
    assert len(set(chosen) - {None}) == 4
    driver = open_driver()
    gather(driver, 4)
    assert factions(driver) == chosen


def test_wins_stay_with_a_name(open_driver):
    driver = open_driver()
    (pad,) = gather(driver, 1)
    player = driver.session.seating.players[0]
    player.win()
    driver.tap(pad, "dpdown", "dpright")
    assert player.wins == 0
    driver.tap(pad, "dpleft")
    assert player.wins == 1


def test_pads_that_sleep_get_their_seats_back_in_the_lobby_and_in_a_match(open_driver):
    driver = open_driver()
    pads = [driver.plug(VirtualPad(name)) for name in ("One", "Other")]
    driver.open_lobby(pads[0])
    driver.tap(pads[1], "a")
    before = driver.session.seating.devices
    for scene in ("Lobby", "MatchScene"):
        for pad in pads:
            pad.detach()
        driver.wait(1)
        for pad in reversed(pads):
            pad.attach()
            driver.wait(0.5)
            driver.tap(pad, "a")
        assert driver.on(scene) and driver.session.seating.devices == before
        driver.tap(pads[0], "start")


def test_all_see_the_teams_of_a_rematch_while_they_agree(open_driver):
    driver = open_driver()
    pads = gather(driver, 4)
    choose_options(driver.session, PRESETS["basic"])
    driver.tap(pads[0], "start")
    while driver.match.actor is not None:
        driver.match.submit(driver.match.actor, driver.match.legal_moves()[-1:])
    driver.until(lambda: driver.on("Results"), seconds=600)
    driver.choose(pads[0], "Rematch, teams shuffled")
    (line_up,) = [words for words in driver.words() if " against " in words]
    assert driver.says("Waiting for")
    for pad in pads[1:]:
        driver.tap(pad, "a")
    assert driver.on("MatchScene") and driver.session.seating.line_up == line_up


def test_a_corrected_faction_reaches_every_seat(open_driver):
    driver = open_driver()
    own_faction(2)
    first, second = gather(driver, 2)
    driver.tap(first, "dpleft")
    own_faction(9)
    install("other", "")  # so that the folder differs, however coarse the clock
    driver.tap(second, *["dpright"] * 5, "start")
    assert [one.kinds["pawn"].initiatives for one in driver.state.options.factions] == [(9,), (9,)]


def test_peoples_names_are_never_translated(open_driver):
    driver = open_driver()
    own_faction(2)
    driver.tap(gather(driver, 1)[0], "dpleft", "start")
    mine, theirs = driver.state.options.factions
    set_language("de")
    try:
        assert (faction_name(mine), tile_name(mine.kinds["pawn"])) == ("Done", "Knight")
        assert faction_name(theirs) != theirs.name
    finally:
        set_language("en")


def test_a_bot_is_sent_nothing_from_which_the_stacks_follow(open_driver):
    driver, asked = open_driver(), []
    real = driver.session.bot_runner.ask
    driver.session.bot_runner.ask = lambda question: asked.append(question) or real(question)
    driver.tap(gather(driver, 1)[0], "start")
    driver.match.submit(0, driver.match.legal_moves()[:1])
    driver.until(lambda: asked)
    view, _bot, seed = pickle.loads(pickle.dumps(asked[0]))
    assert not view.reshuffles and {kind.id for stack in view.stacks for kind in stack} == {"face-down"}
    assert new_game(view.options, int(seed.split("/")[0])).stacks != driver.match.start.stacks
