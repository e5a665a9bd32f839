"""Ways to the title, the lobby, a match and their menus."""

from game.arena.files.settings import PRESETS
from game.arena.rules.state import Mode
from game.core.i18n import _
from tests.support.games import as_level, position, random_start


def won(driver):
    driver.open(as_level(position(["empire battle-charge", "abyss", "guardians"], "d1 1 knight se", health=[20, 1])))
    driver.tap(driver.keyboard, "a", "a")
    driver.until(lambda: driver.on("Results"))


def in_a_match(mode, seed, *presses):
    def go(driver):
        driver.open(as_level(random_start(mode, seed)))
        driver.tap(driver.keyboard, *presses)

    return go


def dropped(driver):
    driver.open(as_level(random_start(Mode.TEAMS, 4)))
    driver.seat_pads()[1].detach()
    driver.step(2)


def by_keys(*presses):
    return lambda driver: driver.tap(driver.keyboard, *presses)


def by_rows(*labels):
    def go(driver):
        for label in labels:
            driver.choose(driver.keyboard, _(label))

    return go


def with_own_options(driver):
    driver.arena_settings.set_options(Mode.DUEL, PRESETS["quick"])
    driver.tap(driver.keyboard, "a")


def mapping(driver):
    by_rows("Settings")(driver)
    driver.tap(driver.keyboard, "dpup", "dpup", "dpup", "a")


def unfinished(driver):
    in_a_match(Mode.TEAMS, 4, "a", "start")(driver)
    by_rows("Save and leave", "Workshop", "Unfinished matches")(driver)


WAYS_OUT = {"SaveList": by_keys("b"), "Ways": by_keys("b")}
STARTS = [
    ("Title", by_keys()),
    ("HowToPlay", in_a_match(Mode.DUEL, 1, "start", "dpdown", "a")),
    ("SettingsScreen", by_rows("Settings")),
    ("RemapScreen", mapping),
    ("Workshop", by_rows("Workshop")),
    ("SaveList", unfinished),
    ("AccessibilityScreen", by_rows("Settings", "Text and motion")),
    ("Ways", by_keys("a")),
    ("Ways", with_own_options),
    ("Lobby", by_keys("a", "a")),
    ("Lobby", by_keys("a", "a", "x")),
    ("Lobby", by_keys("a", "dpright", "a")),
    ("MoreOptions", by_keys("a", "dpright", "a", "dpup", "a")),
    ("MatchScene", in_a_match(Mode.DUEL, 3)),
    ("MatchScene", in_a_match(Mode.TEAMS, 3)),
    ("MatchScene", in_a_match(Mode.TWO_VS_ONE, 4)),
    ("Pause", in_a_match(Mode.DUEL, 1, "start")),
    ("Seats", in_a_match(Mode.TEAMS, 2, "start", "dpdown", "dpdown", "a")),
    ("Question", in_a_match(Mode.DUEL, 4, "start", "dpup", "dpup", "a")),
    ("Dropout", dropped),
    ("Results", won),
    ("Codex", by_rows("Learn", "Codex")),
]
