"""The game on one card."""

from pygame import FRect

from game.arena.art.sprites import TileLook
from game.arena.files.factions import built_in_factions
from game.arena.play.render.easel import Easel
from game.arena.screens.evening import Evening
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import GOLD
from game.shell.i18n import N_, _
from game.shell.intents import Intent, Press
from game.shell.text import Face
from game.shell.viewport import CENTRE, Viewport
from game.shell.widgets import hint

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
_SYMBOLS = (
    ("melee", N_("Strikes the next cell")),
    ("ranged", N_("Shoots the first enemy in line")),
    ("armor", N_("Weakens shots by 1")),
    ("net-edge", N_("Keeps an enemy from acting")),
    ("link", N_("A Rune acts on this side")),
    ("toughness", N_("Survives one more Wound")),
)


class HowToPlay(Scene):
    opaque = False

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button in (Button.BACK, Button.CONFIRM, Button.MENU):
            self._evening.app.audio.play("back")
            self._evening.app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_rules(self._evening.easel(viewport))
        widgets.hints(viewport, self._evening.app.device, [hint(_("Back"), Button.BACK)])


def draw_rules(easel: Easel) -> None:
    viewport = easel.viewport
    viewport.dim(0.4)
    widgets.panel(viewport, FRect(130, 60, 1660, 886))
    widgets.heading(viewport, _("How to play"), 130)
    for n, (faction, kind, title, words) in enumerate(_STEPS):
        x = 360 + 400 * n
        easel.tile(TileLook(built_in_factions()[faction].kinds[kind]), x, 320, 110)
        viewport.text(_(title), x, 490, 40, GOLD, face=Face.TITLE, align=CENTRE, within=360)
        for row, line in enumerate(viewport.wrap(_(words), 32, 350)):
            viewport.text(line, x, 548 + 40 * row, 32, align=CENTRE)
    widgets.divider(viewport, 190, 730, 1540)
    for n, (icon, words) in enumerate(_SYMBOLS):
        x, y = 240 + 520 * (n % 3), 796 + 84 * (n // 3)
        easel.icon(icon, x, y, 60)
        viewport.text(_(words), x + 50, y, 32, within=430)
