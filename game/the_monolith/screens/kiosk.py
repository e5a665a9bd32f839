"""The short game of The Monolith in a kiosk."""

from pathlib import Path

from game.core.difficulty import DIFFICULTIES
from game.core.i18n import _
from game.screens.kiosk.context import KioskContext
from game.shell.draw.viewport import Viewport
from game.the_monolith.files.levels import BOTS
from game.the_monolith.files.maps import FEWEST_SEATS
from game.the_monolith.files.new_game import new_game
from game.the_monolith.files.settings import SHORT, WAYS
from game.the_monolith.rules.state import State
from game.the_monolith.screens.lobby_ways import draw_picture, draw_way, way_for


class MonolithKiosk:
    """Implements `KioskOffer`."""

    def __init__(self, kiosk: KioskContext, pack: Path) -> None:
        self._kiosk = kiosk
        self._pack = pack

    @property
    def _minutes(self) -> int:
        return way_for(SHORT, max(FEWEST_SEATS, len(self._kiosk.party))).minutes or 0

    def about(self, mode: str) -> str:
        return _("Another game. House rule: two Days. About {count} minutes.").format(count=self._minutes)

    def least_seconds(self, mode: str) -> float:
        return 60 * self._minutes / WAYS[SHORT].days

    def difficulties(self, mode: str, people: int) -> list[str]:
        return [level for level in DIFFICULTIES if level in BOTS and people < FEWEST_SEATS]

    def quick_start(self, mode: str, people: int) -> State:
        seed = self._kiosk.session.rng.getrandbits(128)
        return new_game([None] * max(FEWEST_SEATS, people), seed, days=WAYS[SHORT].days)

    def draw_mode(self, viewport: Viewport, mode: str, x: float, y: float) -> None:
        draw_way(viewport, self._pack, SHORT, x, y)

    def draw_result_icon(self, viewport: Viewport, x: float, y: float, *, is_high_score: bool) -> None:
        draw_picture(viewport, self._pack, "buildings/monolith", x, y, 170)
