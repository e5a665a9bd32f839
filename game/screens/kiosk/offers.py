"""What a kiosk asks of a game."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.shell.app import Scene
from game.shell.draw.viewport import Viewport


class Activity(Protocol):
    """Lessons or puzzles. It runs, and is drawn, over its scenes."""

    @property
    def is_on(self) -> bool:
        """Whether one of its scenes is open."""

    def update(self) -> None: ...

    def draw(self, viewport: Viewport) -> None: ...


class KioskOffer(Protocol):
    """What a game offers a kiosk's visitors. A mode is one of kiosk.toml's `modes`."""

    def about(self, mode: str) -> str: ...

    def difficulties(self, mode: str, people: int) -> Sequence[str]:
        """List the levels of the bots that play with so many people. Empty if no bot does."""

    def least_seconds(self, mode: str) -> float:
        """How much time a visit must have left, for a mode to be offered."""

    def quick_start(self, mode: str, people: int) -> Any:
        """Deal the state from which so many people play. Bots take the other seats."""

    def draw_mode(self, viewport: Viewport, mode: str, x: float, y: float) -> None: ...

    def draw_result_icon(self, viewport: Viewport, x: float, y: float, *, is_high_score: bool) -> None: ...


class GameKiosk(KioskOffer, Protocol):
    """The part of the game that a kiosk runs on."""

    def attract(self) -> Scene:
        """Make the scene that runs while nobody is there."""

    def start_activity(self, mode: str) -> Activity: ...
