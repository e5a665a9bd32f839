"""The game on one card."""

from collections.abc import Sequence
from typing import TypeAlias

from pygame import FRect

from game.arena.art.looks import TileLook
from game.arena.files.factions import built_in_factions
from game.arena.play.render.draw_context import DrawContext
from game.arena.screens.context import draw_context
from game.core.i18n import N_, _
from game.screens.rules_card import RulesCard
from game.session.session import Session
from game.shell.draw.colours import BEHIND_A_DIALOG, GOLD
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets

Step: TypeAlias = tuple[str, str, str, str]
"""A faction, a tile of it, a title and a text."""

_STEPS = (
    ("abyss", "banner", N_("Win"), N_("Bring the enemy Banner to 0 health, or have more when the tiles run out.")),
    (
        "empire",
        "pikeman",
        N_("Place"),
        N_("Each turn, draw up to three tiles and discard one. Aim the others at enemies."),
    ),
    ("harbingers", "battle", N_("Battle"), N_("Nothing strikes until a Battle Order is played or the board is full.")),
    ("guardians", "axeman", N_("Initiative"), N_("The highest numbers strike first. Most tiles fall to one Wound.")),
)
BRAWL_STEPS = (
    ("abyss", "banner", N_("Win"), N_("Bring the enemy Banner to 0 health. Late rounds add Pressure.")),
    ("empire", "pikeman", N_("Place"), N_("All place at once. Rivals see your tiles face down until the Battle.")),
    (
        "guardians",
        "entrenchment",
        N_("Be first"),
        N_("The team that is ready first is Entrenched against one Wound."),
    ),
    (
        "guardians",
        "axeman",
        N_("Initiative"),
        N_("The highest numbers strike first. Most tiles fall to one Wound."),
    ),
)
_SYMBOLS = (
    ("melee", N_("Strikes the next cell")),
    ("ranged", N_("Shoots the first enemy in line")),
    ("armor", N_("Weakens shots by 1")),
    ("net-edge", N_("Keeps an enemy from acting")),
    ("link", N_("A Rune acts on this side")),
    ("toughness", N_("Survives one more Wound")),
)


class HowToPlay(RulesCard):
    """The screen that explains the game on one card."""

    def __init__(self, session: Session, steps: Sequence[Step] = _STEPS) -> None:
        super().__init__(session)
        self._steps = steps

    def draw_card(self, viewport: Viewport) -> None:
        draw_rules(draw_context(self._session, viewport), self._steps)


def draw_rules(draw: DrawContext, steps: Sequence[Step] = _STEPS) -> None:
    viewport = draw.viewport
    viewport.dim(BEHIND_A_DIALOG)
    widgets.panel(viewport, FRect(130, 60, 1660, 886))
    widgets.heading(viewport, _("How to play"), 130)
    for n, (faction, kind, title, words) in enumerate(steps):
        x = 360 + 400 * n
        draw.tile(TileLook(built_in_factions()[faction].kinds[kind]), x, 320, 110)
        viewport.text(_(title), x, 490, 40, GOLD, face=Face.TITLE, align=CENTRE, within=360)
        lines = viewport.wrap(_(words), 32, 350)
        draw_lines(viewport, lines, x, 548, 32, pitch=40)
    widgets.divider(viewport, 190, 730, 1540)
    for n, (icon, words) in enumerate(_SYMBOLS):
        x = 240 + 520 * (n % 3)
        y = 796 + 84 * (n // 3)
        draw.icon(icon, x, y, 60)
        viewport.text(_(words), x + 50, y, 32, within=430)
