"""The large panel on which the operator's reports are shown."""

from pygame import FRect

from game.shell.draw.colours import BEHIND_A_DIALOG
from game.shell.draw.viewport import Viewport
from game.shell.ui import widgets

SHEET = FRect(160, 70, 1600, 900)


def draw_sheet(viewport: Viewport, title: str) -> None:
    viewport.dim(BEHIND_A_DIALOG)
    widgets.panel(viewport, SHEET)
    widgets.heading(viewport, title, 140)
