"""An evening at tables of three or four, and evenings that meet the other game."""

from game.cli import main
from game.core.evening.evening import Contest, Partners
from game.core.paths import data_folder
from game.the_monolith.files.new_game import new_game
from game.the_monolith.screens.lobby_options import monolith_settings
from tests.screens.evening.test_evening_screens import get_ready
from tests.support.free_for_all import evening_of, play_out
from tests.support.monolith_play import start_match
from tests.support.starts import brawl


def test_six_people_with_two_pads_play_a_cup_to_its_podium(open_monolith):
    driver = open_monolith()
    monolith_settings(driver.session).way = "short"
    pads = [driver.plug(), driver.plug()]
    driver.tap(pads[0], "a", "y")
    driver.choose(pads[0], "Add a person")
    driver.tap(pads[0], "b")
    assert driver.says("Sitting out Anvil, Frost") and driver.words().count("Shares any pad") == 2
    assert not driver.says("Warm-up")
    evening = driver.session.evenings.current
    while not driver.on("Podium"):
        get_ready(driver, pads)
        end = play_out(driver.match).view()
        driver.step()
        winner = driver.session.seating.name(end.winner)
        assert evening.played[-1].points == tuple(faction.favor for faction in end.factions)
        assert evening.played[-1].winners == (winner,)
        driver.session.navigator.evening()
    assert [fixture.is_final for fixture in evening.played] == [False, False, True]
    assert driver.scene.places[0] == (winner,) and len(driver.scene.places) == 3


def test_arenas_title_goes_on_with_an_evening_of_the_monolith_in_its_match(open_driver, open_monolith):
    driver = open_monolith()
    pads = [driver.plug() for _ in range(3)]
    evening_of(driver, 7, 2, Contest.WINNER_STAYS, Partners.THREES)
    driver.session.navigator.evening()
    get_ready(driver, pads)
    driver.match.submit(driver.match.actor, driver.match.legal_moves()[:1])
    playing = driver.session.seating.line_up
    driver.step()
    start_match(driver, new_game([None] * 3, 1))  # a newer save, which is not the evening's
    driver.match.submit(driver.match.actor, driver.match.legal_moves()[:1])
    driver = open_driver()
    assert main(["check", str(data_folder() / "evening.toml")]) == 0
    driver.choose(driver.keyboard, "Continue evening")
    assert driver.on("MatchScene") and len(driver.match.moves) == 1
    assert (driver.session.game.title, driver.session.seating.line_up) == ("The Monolith", playing)


def test_an_evening_changes_its_game_only_when_asked_and_keeps_its_wins(open_driver):
    driver = open_driver()
    evening = brawl.evening_of(driver, 2, 1, partners=Partners.SINGLES)
    driver.switch_game()
    driver.choose(driver.keyboard, "Play")
    driver.tap(driver.keyboard, "y", "b")
    assert (driver.on("Ways"), evening.partners) == (True, Partners.SINGLES)
    driver.tap(driver.keyboard, "y")
    driver.choose(driver.keyboard, "Change to The Monolith")
    assert driver.says("Cup: match 1") and len(driver.session.seating.teams) == 3
    stored = open_driver().session.evenings.current
    assert (stored.game, stored.standings()[0][:2]) == ("the-monolith", ("Wilhelmina", 1))


def test_a_pad_chooses_the_shaman_of_somebody_who_shares(open_monolith):
    driver = open_monolith()
    pad = driver.plug()
    evening_of(driver, 4, 0)
    driver.session.navigator.evening()
    driver.tap(pad, "b", "dpright", "dpdown", "dpright")
    assert driver.says("Pad 1 chooses")
    assert [player.faction for player in driver.session.seating.players] == [None, "herrodex", "maub", None]


def test_the_sides_row_offers_only_the_games_own(open_monolith):
    driver = open_monolith()
    driver.tap(driver.keyboard, "a", "y", "dpdown", "dpdown", "dpright")
    assert driver.says("Tables of three")
    driver.tap(driver.keyboard, "dpright")
    assert driver.says("Tables of four")
