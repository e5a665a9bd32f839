"""Ways to a bout of Brawl, the warm-up and the screens of an evening."""

from game.core.evening.cup import podium
from game.core.evening.evening import Contest, Evening, Partners, Person
from game.core.evening.schedule import next_fixture
from game.core.i18n import _
from tests.support.brawl import dealt, start_brawl, win_bout
from tests.support.games import as_level

NAMES = ("Wilhelmina", "Maximilian", "Zoë", "Bo", "Marguerite", "Ole", "Ida", "Konstantin")


def in_a_bout(seats, *bots, wait=0, presses=()):
    def go(driver):
        driver.open(as_level(dealt(seats, "ring"), *bots))
        driver.wait(wait)
        driver.tap(driver.keyboard, *presses)

    return go


def second_bout(driver):
    start_brawl(driver, 4)
    first = driver.scene
    win_bout(driver, 0)
    driver.until(lambda: driver.scene is not first)


def warm_up(wait):
    def go(driver):
        driver.tap(driver.keyboard, "a", "a", "y")
        driver.wait(2)
        driver.tap(driver.keyboard, "a", *["a"] * bool(wait))
        driver.wait(wait)

    return go


def evening_of(driver, people=8, matches=1, contest=Contest.CUP, partners=Partners.ROTATING):
    """Begin an evening in which the first side has won so many matches."""
    evening = Evening(contest, partners, [Person(name, pad=number % 3) for number, name in enumerate(NAMES[:people])])
    while len(evening.played) < matches and not podium(evening):
        evening.begin(next_fixture(evening), "key")
        evening.record("key", 0, 1)
    driver.session.evenings.current = evening
    driver.session.navigator.evening()
    return evening


def in_an_evening(*steps, pads=2, **options):
    """A step is a button, or the label of a row."""

    def go(driver):
        for _pad in range(pads):
            driver.plug()
        evening_of(driver, **options)
        driver.wait(4)
        for step in steps:
            driver.tap(driver.keyboard, step) if step.islower() else driver.choose(driver.keyboard, _(step))

    return go


def evening_results(driver):
    driver.arena_settings.brawl = driver.arena_settings.brawl._replace(bouts_to_win=1)
    in_an_evening("a")(driver)
    win_bout(driver, 1)
    driver.until(lambda: driver.on("Results"))


def back_out(driver):
    driver.tap(driver.keyboard, "b")


def by_row(label):
    def leave(driver):
        driver.wait(4)
        driver.choose(driver.keyboard, label)

    return leave


def by_menu(driver):
    driver.session.settings.bindings.clear()
    driver.session.settings_store.save()
    driver.tap(driver.keyboard, "start")


STARTS = [
    ("MatchScene", in_a_bout(2, 1, wait=4, presses="a")),
    ("MatchScene", in_a_bout(3)),
    ("MatchScene", in_a_bout(4, 0, 1, 2, 3, wait=14)),
    ("MatchScene", second_bout),
    ("HowToPlay", in_a_bout(2, presses=("start", "dpdown", "a"))),
    ("WarmUp", warm_up(0)),
    ("WarmUp", warm_up(4)),
    ("NextMatch", in_an_evening(partners=Partners.PAIRS, people=7)),
    ("NextMatch", in_an_evening(contest=Contest.WINNER_STAYS, partners=Partners.SINGLES, people=5, matches=2)),
    ("People", in_an_evening("x", partners=Partners.PAIRS)),
    ("PersonMenu", in_an_evening("x", "dpup", "a", partners=Partners.PAIRS)),
    ("Arrivals", in_an_evening("x", "dpup", "a", "Leave the evening", "Add a person")),
    ("EveningMenu", in_an_evening("start")),
    ("EndEvening", in_an_evening("start", "End the evening")),
    ("Podium", in_an_evening(matches=20)),
    ("Results", evening_results),
]
WAYS_OUT = {
    "WarmUp": by_menu,
    "NextMatch": by_menu,
    "EveningMenu": by_row("Title"),
    "Podium": by_row("Title"),
    **dict.fromkeys(("People", "PersonMenu", "Arrivals", "EndEvening"), back_out),
}
