"""A row of cards to choose from."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.core.buttons import Button
from game.shell.audio.mixer import Audio
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, PANEL
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import Viewport
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets

_GAP = 44


@dataclass(frozen=True)
class CardMouseTarget:
    """One card of a row."""

    index: int


class CardRow:
    """Some cards side by side, of which one has the focus."""

    def __init__(self, count: int, audio: Audio, choose: Callable[[int], object]) -> None:
        self.index = 0
        self._count = count
        self._audio = audio
        self._choose = choose

    def handle(self, intent: Intent) -> None:
        match intent:
            case DirectionInput(x=step) if step:
                self._focus((self.index + step) % self._count)
            case Pointer(target=CardMouseTarget(index)) if index < self._count:
                self._focus(index)
        is_click = isinstance(intent, Pointer) and intent.click and intent.target == CardMouseTarget(self.index)
        if is_click or (isinstance(intent, Press) and intent.button is Button.CONFIRM):
            self._audio.play("confirm")
            self._choose(self.index)

    def draw(self, viewport: Viewport, top: float, width: float, height: float) -> list[FRect]:
        """Draw the empty cards, and return where they are."""
        areas = []
        for index in range(self._count):
            area = FRect(0, top, width, height)
            area.centerx = MIDDLE_X + (width + _GAP) * (index - (self._count - 1) / 2)
            has_focus = index == self.index
            if has_focus:
                viewport.fill(area.inflate(22, 22), GOLD)
            widgets.panel(viewport, area, GOLD if has_focus else EDGE, HEADER_TINT if has_focus else PANEL)
            viewport.hotspot(area, CardMouseTarget(index))
            areas.append(area)
        return areas

    def _focus(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._audio.play("cursor")
