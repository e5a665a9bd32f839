"""Ways to the kiosk's screens."""

from game.core.files.kiosk_records import WINS
from game.core.i18n import _
from game.screens.kiosk.results import KioskResults, Summary
from tests.support.kiosk import hold_combo, open_kiosk, operate


def by_keys(*presses, wait=0, **config):
    def go(driver):
        open_kiosk(driver, event="The Long Weekend of Board Games 2030", **config)
        driver.tap(driver.keyboard, *presses)
        driver.wait(wait)

    return go


def high_score(driver):
    kiosk = open_kiosk(driver).kiosk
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
        open_kiosk(driver)
        operate(driver, driver.keyboard)
        driver.tap(driver.keyboard, *presses)

    return go


def asked_to_join(driver):
    by_keys("a", "dpdown", "a")(driver)
    driver.tap(driver.plug(), "a")


def close_down(driver):
    """No visitor has a way out of a kiosk."""
    driver.app.overlay.quit()
    driver.session.navigator.title()


STARTS = [
    ("Attract", by_keys()),
    ("Welcome", by_keys("a")),
    ("Countdown", by_keys("a", wait=11, idle_seconds=10)),
    ("QuickMatch", by_keys("a", "dpdown", "a")),
    ("KioskResults", high_score),
    ("Keypad", initials),
    ("Keypad", pin),
    ("KioskMenu", by_keys("a", "dpdown", "a", "start")),
    ("JoinRequest", asked_to_join),
    ("OperatorMenu", as_operator()),
    ("PadTest", as_operator("dpdown", "dpdown", "a")),
    ("GamesByHour", as_operator("dpdown", "dpdown", "dpdown", "a")),
]
WAYS_OUT = dict.fromkeys((name for name, _go in STARTS), close_down)
