"""Ways to the kiosk's screens."""

from game.arena.files.records import WINS
from game.arena.screens.flow import Flow
from game.arena.screens.kiosk.outcome import Outcome, Result
from game.shell.i18n import _
from tests.support.kiosk import hold_chord, open_kiosk, operate


def by_keys(*presses, wait=0, **config):
    def go(sofa):
        open_kiosk(sofa, event="The Long Weekend of Board Games 2030", **config)
        sofa.tap(sofa.keyboard, *presses)
        sofa.wait(wait)

    return go


def high_score(sofa):
    booth = open_kiosk(sofa).booth
    sofa.tap(sofa.keyboard, "a")
    sofa.app.show(Outcome(booth, Result("match", _("A draw"), "", booth.register.enter(WINS, 12, "normal"))))
    sofa.wait(1)


def initials(sofa):
    high_score(sofa)
    sofa.tap(sofa.keyboard, "a")


def pin(sofa):
    open_kiosk(sofa)
    hold_chord(sofa, sofa.keyboard)


def as_operator(*presses):
    def go(sofa):
        open_kiosk(sofa)
        operate(sofa, sofa.keyboard)
        sofa.tap(sofa.keyboard, *presses)

    return go


def asked_to_join(sofa):
    by_keys("a", "dpdown", "a")(sofa)
    sofa.tap(sofa.plug(), "a")


def close_down(sofa):
    """No visitor has a way out of a kiosk."""
    sofa.app.usher.quit()
    Flow(sofa.evening).title()


STARTS = [
    ("Attract", by_keys()),
    ("Welcome", by_keys("a")),
    ("Countdown", by_keys("a", wait=11, idle_seconds=10)),
    ("QuickMatch", by_keys("a", "dpdown", "a")),
    ("Outcome", high_score),
    ("Keypad", initials),
    ("Keypad", pin),
    ("KioskMenu", by_keys("a", "dpdown", "a", "start")),
    ("JoinRequest", asked_to_join),
    ("OperatorMenu", as_operator()),
    ("PadTest", as_operator("dpdown", "dpdown", "a")),
    ("GamesByHour", as_operator("dpdown", "dpdown", "dpdown", "a")),
]
WAYS_OUT = dict.fromkeys((name for name, _go in STARTS), close_down)
