"""Ways to the shared screens as The Monolith has them. Each begins on Arena's title."""

from game.core.i18n import _
from game.screens.kiosk.results import KioskResults, Summary
from game.screens.library.lists import ReplayList
from game.session.seating import Player
from game.the_monolith.screens.lobby_options import monolith_settings
from tests.support.free_for_all import evening_of, store, to_the_results
from tests.support.kiosk import open_kiosk
from tests.support.starts.replays import push

MODES = ("the-monolith", "learn", "match", "puzzles")


def by_keys(*presses):
    def go(driver):
        driver.switch_game()
        driver.tap(driver.keyboard, *presses)

    return go


def full_lobby(driver):
    driver.switch_game()
    monolith_settings(driver.session).way = "short"
    driver.session.seating.players[:] = [Player(faction=name) for name in driver.session.screens.lobby.factions()[:4]]
    driver.tap(driver.keyboard, "start")


def results(driver):
    driver.switch_game()
    to_the_results(driver)


def replays(driver):
    driver.switch_game()
    store("replays/000001-over.toml")
    store("replays/000002-drafting.toml", moves=0, draft=True)
    push(driver, ReplayList)
    driver.wait(1)


def next_match(driver):
    driver.switch_game()
    driver.plug()
    evening_of(driver)
    driver.session.navigator.evening()


def other_games_evening(driver):
    evening_of(driver)
    driver.tap(driver.keyboard, "dpdown", "a", "y")


def welcome(driver):
    host = open_kiosk(driver, modes=MODES)
    driver.tap(driver.keyboard, "a")
    return host.kiosk


def final_score(driver):
    kiosk = welcome(driver)
    driver.tap(driver.keyboard, "a")
    driver.app.show(KioskResults(kiosk, Summary(MODES[0], _("A draw"), "", places=[(2, 104), (0, 38), (1, 7)])))


def back_out(driver):
    driver.tap(driver.keyboard, "b")


STARTS = [
    ("Lobby", full_lobby),
    ("MonolithOptions", by_keys("a", "dpleft", "a", "dpup", "a")),
    ("NextMatch", next_match),
    ("OtherGamesEvening", other_games_evening),
    ("Welcome", welcome),
]
STILLS = [
    ("Title", by_keys()),
    ("Ways", by_keys("a")),
    ("Results", results),
    ("ReplayList", replays),
    ("KioskResults", final_score),
]
WAYS_OUT = {"OtherGamesEvening": back_out}
