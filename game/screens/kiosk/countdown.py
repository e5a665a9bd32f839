"""The countdown after which an abandoned kiosk resets."""

import math

from game.core.i18n import _
from game.screens.kiosk.context import KioskContext
from game.shell.app import STEP, Scene
from game.shell.draw.colours import ALERT_TINT, BEHIND_A_DIALOG, GOLD, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets


class Countdown(Scene):
    """Asks whether anybody is still there."""

    opaque = False

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self.left = float(kiosk.config.countdown_seconds)

    def update(self) -> None:
        before = self.left
        self.left = self.left - STEP
        if self.left <= 0:
            self._kiosk.navigator.reset()
        elif math.ceil(self.left) != math.ceil(before):
            self._kiosk.session.app.audio.play("tick")

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(BEHIND_A_DIALOG)
        widgets.panel(viewport, around(MIDDLE_X, 520, 1100, 520), WARNING, ALERT_TINT)
        widgets.heading(viewport, _("Still there?"), 350, 84, 1020)
        viewport.text(str(math.ceil(self.left)), MIDDLE_X, 530, 220, face=Face.TITLE, align=CENTRE)
        viewport.text(_("Press any button to play on"), MIDDLE_X, 700, 48, GOLD, align=CENTRE, within=1020)
