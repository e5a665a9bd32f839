"""Ways to the sandbox and its menus."""

from game.arena.screens.flow import Flow
from game.arena.screens.sandbox.scene import Sandbox
from game.shell.i18n import _
from tests.support.games import as_level, position

DUEL = ["empire knight battle-charge", "abyss spike"], "c3 1 knight e w1, c4 2 spike w, b2 2 wraith se, d2 1 pikeman ne"
TEAMS = ["guardians golem", "harbingers", "empire", "abyss move"], "c3 2 assassin, c4 1 axeman w, d2 3 knight ne p1"


def open_sandbox(sofa, state=None):
    sofa.app.push(Sandbox(sofa.evening, Flow(sofa.evening).ways, state and as_level(state)))
    sofa.step(2)
    return sofa.scene


def in_the_sandbox(table, *presses, row=None, **keys):
    def go(sofa):
        open_sandbox(sofa, position(*table, **keys))
        sofa.tap(sofa.keyboard, *presses)
        if row:
            sofa.choose(sofa.keyboard, _(row))

    return go


def by_menu(sofa):
    sofa.evening.settings.bindings.clear()
    sofa.evening.keep_settings()
    sofa.tap(sofa.keyboard, "start")


STARTS = [
    ("Sandbox", in_the_sandbox(DUEL, "dpup", "dpup", "a", use_monoliths=True)),
    ("Sandbox", in_the_sandbox(TEAMS, reinforcements=True, use_monoliths=True)),
    ("SandboxMenu", in_the_sandbox(DUEL, "start")),
    ("TileMenu", in_the_sandbox(DUEL, "y")),
    ("TableSetUp", in_the_sandbox(TEAMS, "start", row="Set up the table")),
    ("PlayOn", in_the_sandbox(TEAMS, "start", row="Play on")),
    ("Naming", in_the_sandbox(DUEL, "start", row="Save as a level")),
    ("Fight", in_the_sandbox(TEAMS, "start", row="Fight the Battle")),
]
WAYS_OUT = {
    "Sandbox": by_menu,
    "Fight": by_menu,
    "SandboxMenu": lambda sofa: sofa.choose(sofa.keyboard, "Leave"),
    **dict.fromkeys(("TileMenu", "TableSetUp", "PlayOn", "Naming"), lambda sofa: sofa.tap(sofa.keyboard, "b")),
}
