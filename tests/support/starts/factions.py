"""The way to the errors of the user's faction files."""

from game.shell.i18n import _
from tests.support.factions import install


def faulty(sofa):
    files = install("empire", "[tiles.knigt]\ninitiative = [2]"), install("pirates", "name = Pirates")
    sofa.choose(sofa.keyboard, _("Play"))
    sofa.tap(sofa.keyboard, "dpup", "a")
    for file in files:
        file.unlink()  # the ways to other screens share this folder


STARTS = [("FactionFaults", faulty)]
