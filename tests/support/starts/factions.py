"""The way to the errors of the user's faction files."""

from game.core.i18n import _
from tests.support.factions import install


def faulty(driver):
    files = install("empire", "[tiles.knigt]\ninitiative = [2]"), install("pirates", "name = Pirates")
    driver.choose(driver.keyboard, _("Play"))
    driver.tap(driver.keyboard, "dpup", "a")
    for file in files:
        file.unlink()  # the ways to other screens share this folder


STARTS = [("FactionErrors", faulty)]
