"""Ways to the sandbox and its menus."""

from game.core.i18n import _
from tests.support.games import as_level, position

DUEL = ["empire knight battle-charge", "abyss spike"], "c3 1 knight e w1, c4 2 spike w, b2 2 wraith se, d2 1 pikeman ne"
TEAMS = ["guardians golem", "harbingers", "empire", "abyss move"], "c3 2 assassin, c4 1 axeman w, d2 3 knight ne p1"


def open_sandbox(driver, state=None):
    driver.session.screens.library.edit(state and as_level(state))
    driver.step(2)
    return driver.scene


def in_the_sandbox(table, *presses, row=None, **keys):
    def go(driver):
        open_sandbox(driver, position(*table, **keys))
        driver.tap(driver.keyboard, *presses)
        if row:
            driver.choose(driver.keyboard, _(row))

    return go


def by_menu(driver):
    driver.session.settings.bindings.clear()
    driver.session.settings_store.save()
    driver.tap(driver.keyboard, "start")


STARTS = [
    ("Sandbox", in_the_sandbox(DUEL, "dpup", "dpup", "a", use_monoliths=True)),
    ("Sandbox", in_the_sandbox(TEAMS, reinforcements=True, use_monoliths=True)),
    ("SandboxMenu", in_the_sandbox(DUEL, "start")),
    ("TileMenu", in_the_sandbox(DUEL, "y")),
    ("TableSetUp", in_the_sandbox(TEAMS, "start", row="Set up the table")),
    ("PlayOn", in_the_sandbox(TEAMS, "start", row="Play on")),
    ("SaveAsLevel", in_the_sandbox(DUEL, "start", row="Save as a level")),
    ("SandboxBattle", in_the_sandbox(TEAMS, "start", row="Fight the Battle")),
]
WAYS_OUT = {
    "Sandbox": by_menu,
    "SandboxBattle": by_menu,
    "SandboxMenu": lambda driver: driver.choose(driver.keyboard, "Leave"),
    **dict.fromkeys(
        ("TileMenu", "TableSetUp", "PlayOn", "SaveAsLevel"), lambda driver: driver.tap(driver.keyboard, "b")
    ),
}
