"""The end of a cup."""

import math

from pygame import FRect

from game.core.evening.cup import podium
from game.core.evening.evening import Evening, Side
from game.core.i18n import _
from game.screens.evening.menu import EndEvening
from game.screens.standings import draw_standings
from game.session.session import Session
from game.shell.app import STEP, Scene
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, INK, PLAYERS
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import Intent
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row

_MIDDLE = 700
_FLOOR = 960
_STEP_WIDTH = 420
_STEPS = ((0, 380, GOLD), (-1, 270, "#c9ced8"), (1, 190, "#cf8a56"))
"""By place: its side of the middle, its height and its metal."""
_SECONDS_BETWEEN_PLACES = 0.9
_CUP = (
    svg.line("M-44,-46 H-70 Q-70,4 -30,8 M44,-46 H70 Q70,4 30,8", GOLD, 9)
    + svg.inked("M-48,-64 H48 Q48,14 10,26 V48 H34 V66 H-34 V48 H-10 V26 Q-48,14 -48,-64Z", GOLD)
    + svg.path("M-32,-52 Q-32,-8 -12,8", stroke="#fff0c0", width=6)
)
_CONFETTI = 36
_STANDINGS = FRect(1420, 60, 460, 560)


class Podium(Scene):
    """Names a cup's first three, from the third up."""

    def __init__(self, session: Session, evening: Evening) -> None:
        self._session = session
        self._app = session.app
        self._evening = evening
        self.places = podium(evening)
        self._age = 0.0
        self.menu = Menu(self._rows, self._app.audio)

    def _rows(self) -> list[Row]:
        return [
            Row(_("Another cup"), self._another),
            Row(_("Title screen"), self._session.navigator.title),
            Row(_("End the evening"), lambda: self._app.push(EndEvening(self._session))),
        ]

    def _another(self) -> None:
        self._evening.begin_contest()
        self._session.evenings.save()
        self._session.navigator.evening()

    @property
    def _named(self) -> int:
        """How many places have been named."""
        return min(len(self.places), int(self._age / _SECONDS_BETWEEN_PLACES))

    @property
    def _has_menu(self) -> bool:
        """Whoever tapped the results away must not tap the winners away too."""
        return self._age > _SECONDS_BETWEEN_PLACES * (len(self.places) + 1)

    def handle(self, intent: Intent) -> None:
        if self._has_menu:
            self.menu.handle(intent)

    def update(self) -> None:
        before = self._named
        self._age += STEP
        if self._named > before:
            self._app.audio.play("victory" if self._named == len(self.places) else "phase")

    def draw(self, viewport: Viewport, between: float) -> None:
        self._session.screens.draw_backdrop(viewport, lit=False)
        viewport.dim(0.4)
        if self._named == len(self.places) and not self._app.accessibility.reduced_motion:
            self._draw_confetti(viewport)
        for place, side in enumerate(self.places):
            _draw_step(viewport, place, side if len(self.places) - place <= self._named else ())
        standings = [(one.name, one.wins) for one in self._evening.standings()]
        draw_standings(viewport, _("Wins tonight"), standings, _STANDINGS)
        if self._has_menu and not self.is_covered:
            self.menu.draw(viewport, _STANDINGS.centerx, 700, _STANDINGS.width, 80)
            widgets.draw_button_prompts(viewport, self._app.device, self.menu.row.button_prompts)

    def _draw_confetti(self, viewport: Viewport) -> None:
        for number in range(_CONFETTI):
            x = 60 + 1280 * (0.618 * number % 1) + 24 * math.sin(2 * self._age + number)
            y = (self._age * (130 + 9 * (number % 7)) + 211 * number) % _FLOOR
            piece = svg.moved(
                svg.path(svg.chamfered(20, 10, 0), PLAYERS[number % len(PLAYERS)]), degrees=50 * (number % 3)
            )
            viewport.shape(piece, (24, 24), x, y)


def _draw_step(viewport: Viewport, place: int, names: Side) -> None:
    side, height, metal = _STEPS[place]
    area = FRect(_MIDDLE + (_STEP_WIDTH + 16) * side - _STEP_WIDTH / 2, _FLOOR - height, _STEP_WIDTH, height)
    widgets.panel(viewport, area, metal, metal)
    viewport.text(str(place + 1), area.centerx, area.top + 92, 130, metal, face=Face.TITLE, align=CENTRE)
    for row, name in enumerate(reversed(names)):
        plate = around(area.centerx, area.top - 56 - 92 * row, _STEP_WIDTH - 20, 80)
        widgets.chip(viewport, plate, metal)
        viewport.text(name, *plate.center, 60, INK, align=CENTRE, within=plate.width - 24)
    if names and not place:
        viewport.shape(_CUP, (170, 150), area.centerx, area.top - 160 - 92 * len(names), 1.8)
