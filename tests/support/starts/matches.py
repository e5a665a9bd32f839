"""Ways to the title, the lobby, a match and their menus."""

from game.arena.rules.state import Mode
from game.shell.i18n import _
from tests.support.games import as_level, position, random_start


def won(sofa):
    sofa.open(as_level(position(["empire battle-charge", "abyss", "guardians"], "d1 1 knight se", health=[20, 1])))
    sofa.tap(sofa.keyboard, "a", "a")
    sofa.until(lambda: sofa.on("Results"))


def in_a_match(mode, seed, *presses):
    def go(sofa):
        sofa.open(as_level(random_start(mode, seed)))
        sofa.tap(sofa.keyboard, *presses)

    return go


def dropped(sofa):
    sofa.open(as_level(random_start(Mode.TEAMS, 4)))
    sofa.seat_pads()[1].detach()
    sofa.step(2)


def by_keys(*presses):
    return lambda sofa: sofa.tap(sofa.keyboard, *presses)


def by_rows(*labels):
    def go(sofa):
        for label in labels:
            sofa.choose(sofa.keyboard, _(label))

    return go


def mapping(sofa):
    by_rows("Settings")(sofa)
    sofa.tap(sofa.keyboard, "dpup", "dpup", "dpup", "a")


def unfinished(sofa):
    in_a_match(Mode.TEAMS, 4, "a", "start")(sofa)
    by_rows("Save and leave", "Workshop", "Unfinished matches")(sofa)


WAYS_OUT = {"SaveShelf": by_keys("b")}
STARTS = [
    ("Title", by_keys()),
    ("HowToPlay", in_a_match(Mode.DUEL, 1, "start", "dpdown", "a")),
    ("Controls", by_rows("Settings")),
    ("MappingScene", mapping),
    ("Workshop", by_rows("Workshop")),
    ("SaveShelf", unfinished),
    ("ComfortSettings", by_rows("Settings", "Text and motion")),
    ("Lobby", by_keys("a")),
    ("MoreOptions", by_keys("a", "dpup", "a")),
    ("MatchScene", in_a_match(Mode.DUEL, 3)),
    ("MatchScene", in_a_match(Mode.TEAMS, 3)),
    ("MatchScene", in_a_match(Mode.TWO_VS_ONE, 4)),
    ("Pause", in_a_match(Mode.DUEL, 1, "start")),
    ("Seats", in_a_match(Mode.TEAMS, 2, "start", "dpdown", "dpdown", "a")),
    ("GiveUp", in_a_match(Mode.DUEL, 4, "start", "dpup", "dpup", "a")),
    ("Dropout", dropped),
    ("Results", won),
    ("Codex", by_rows("Codex")),
]
