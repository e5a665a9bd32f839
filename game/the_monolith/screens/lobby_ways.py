"""The Monolith's named ways of playing, and their pictures."""

from pathlib import Path

from game.core.i18n import N_, _
from game.session.game_screens import Way
from game.shell.draw.colours import PLAYERS
from game.shell.draw.viewport import Viewport
from game.the_monolith.art.sprites import sprites_of
from game.the_monolith.bots.lengths import minutes
from game.the_monolith.files.settings import BOOK, DRAFT, SHORT, WAYS

_WORDS = {
    BOOK: (N_("By the book"), N_("The whole game of four Days.")),
    SHORT: (N_("Short game"), N_("Two Days, for a party.")),
    DRAFT: (N_("Shaman draft"), N_("Four Days. First, all bid for the shamans.")),
}
_SEATS_ON_A_CARD = 4


def way_for(key: str, seats: int = _SEATS_ON_A_CARD) -> Way:
    name, line = map(_, _WORDS[key])
    house_rules = (_("Two Days"),) if key == SHORT else ()
    return Way(key, name, line, minutes(seats, WAYS[key].days), house_rules)


def draw_picture(
    viewport: Viewport, pack: Path, name: str, x: float, y: float, size: float, colour: str | None = None
) -> None:
    viewport.picture(sprites_of(pack).picture(name, viewport.px(size), colour), x, y)


def draw_way(viewport: Viewport, pack: Path, key: str, x: float, y: float) -> None:
    """Draw the Monolith, or a bid, above a sun for each Day."""
    if key == DRAFT:
        for seat, (shaman, side) in enumerate((("herrodex", -1), ("maub", 1))):
            draw_picture(viewport, pack, f"shamans/{shaman}", x + 72 * side, y - 40, 140, PLAYERS[seat])
        draw_picture(viewport, pack, "icons/bid", x, y + 24, 90)
    else:
        draw_picture(viewport, pack, "buildings/monolith", x, y - 28, 200)
    days = WAYS[key].days
    for day in range(days):
        draw_picture(viewport, pack, "icons/day", x + 62 * (day - (days - 1) / 2), y + 108, 56)
