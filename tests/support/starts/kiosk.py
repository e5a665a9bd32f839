"""Ways to the kiosk's screens."""

from game.core.i18n import _
from game.core.kiosk.scores import WINS
from game.screens.kiosk.results import KioskResults, Summary
from tests.support.kiosk import hold_combo, open_kiosk, operate

BRANDING = {"event": "The Long Weekend of Board Games 2030", "operator": "Meeple & Co", "link": "https://example.org/x"}
TO_A_MATCH = ("a", "start", "dpdown", "dpdown", "a")


def by_keys(*presses, wait=0, **config):
    def go(driver):
        open_kiosk(driver, **BRANDING | config)
        driver.tap(driver.keyboard, *presses)
        driver.wait(wait)

    return go


def high_score(driver):
    kiosk = open_kiosk(driver, **BRANDING).kiosk
    driver.tap(driver.keyboard, "a")
    driver.app.show(KioskResults(kiosk, Summary("match", _("A draw"), "", kiosk.records.enter(WINS, 12, "normal"))))
    driver.wait(1)


def initials(driver):
    high_score(driver)
    driver.tap(driver.keyboard, "a")


def pin(driver):
    open_kiosk(driver)
    hold_combo(driver, driver.keyboard)


def as_operator(*presses):
    def go(driver):
        open_kiosk(driver, **BRANDING)
        operate(driver, driver.keyboard)
        driver.tap(driver.keyboard, *presses)

    return go


def with_a_queue(driver):
    by_keys(*TO_A_MATCH, visit_minutes=3)(driver)
    driver.app.overlay.kiosk.visit.seconds = 130
    for _pad in range(2):
        driver.tap(driver.plug(), "a")


def handing_over(driver):
    with_a_queue(driver)
    figures = {_("Damage"): [20, 12], _("Kills"): [3, 11]}
    driver.app.show(KioskResults(driver.app.overlay.kiosk, Summary("match", _("You win!"), "", figures=figures)))


def calling(driver):
    with_a_queue(driver)
    driver.app.overlay.reset()


def guided_pair(driver):
    by_keys("a")(driver)
    driver.tap(driver.plug(), "a")
    driver.wait(4)
    driver.tap(driver.keyboard, "a")


def down(rows):
    return *["dpdown"] * rows, "a"


def close_down(driver):
    """No visitor has a way out of a kiosk."""
    driver.app.overlay.quit()
    driver.session.navigator.title()


STARTS = [
    ("Attract", by_keys()),
    ("Welcome", by_keys("a", "start")),
    ("Countdown", by_keys("a", "start", wait=11, idle_seconds=10)),
    ("KioskMatch", by_keys(*TO_A_MATCH)),
    ("KioskResults", high_score),
    ("Keypad", initials),
    ("Keypad", pin),
    ("OperatorMenu", as_operator()),
    ("PadTest", as_operator(*down(2))),
    ("ByHour", as_operator(*down(3))),
    ("BrandingMenu", as_operator(*down(6))),
    ("TextKeyboard", as_operator(*down(6), "a")),
]
STILLS = [
    ("Attract", calling),
    ("KioskMatch", by_keys("a", wait=4)),
    ("KioskMatch", guided_pair),
    ("KioskMatch", with_a_queue),
    ("KioskResults", handing_over),
    ("KioskMenu", by_keys(*TO_A_MATCH, "start")),
    *(("KioskMenu", as_operator(*down(row))) for row in (4, 5, 7)),
    ("Keypad", as_operator(*down(7), *down(1))),
]
WAYS_OUT = dict.fromkeys((name for name, _go in STARTS + STILLS), close_down)
