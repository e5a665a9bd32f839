"""The way to the errors of the user's faction files."""

from tests.support.factions import install


def faulty(driver):
    files = install("empire", "[tiles.knigt]\ninitiative = [2]"), install("pirates", "name = Pirates")
    driver.open_lobby(driver.keyboard)
    driver.tap(driver.keyboard, "dpup", "a")
    for file in files:
        file.unlink()  # the ways to other screens share this folder


STARTS = [("FactionErrors", faulty)]
