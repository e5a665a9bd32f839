"""The game on one card."""

from pygame import FRect

from game.core.i18n import N_, _
from game.screens.rules_card import RulesCard
from game.shell.draw.colours import BEHIND_A_DIALOG, GOLD
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.the_monolith.play.text.captions import phase_name
from game.the_monolith.rules.state import Phase
from game.the_monolith.screens.context import draw_context

_PHASES = (
    (Phase.ORDER, "icons/heart", N_("Spend hearts to march, recruit and bid. Then commit the rest to the tower.")),
    (Phase.ACTION, "buildings/monolith", N_("Each heart in the tower becomes an action: Slay, Maneuver or Boast.")),
    (Phase.REST, "icons/favor", N_("Score, and take your hearts back. After the last Day, the most favor wins.")),
)
_SYMBOLS = (
    ("icons/slay", N_("A kill scores 1, a shaman 3")),
    ("icons/boast", N_("A boast beside an enemy scores 3")),
    ("icons/objective", N_("A secret objective mostly scores 3")),
    ("buildings/temple", N_("Temple: control scores 2")),
    ("buildings/scriptorium", N_("Scriptorium: control draws an objective")),
    ("buildings/mausoleum", N_("Mausoleum: recruit here")),
    ("icons/crown", N_("The most living units control a space")),
    ("buildings/tunnel", N_("Tunnels lead to each other")),
    ("icons/anger", N_("Anger pays for cards and moves hearts")),
)


class HowToPlay(RulesCard):
    """The screen that explains the game on one card."""

    def draw_card(self, viewport: Viewport) -> None:
        draw = draw_context(self._session, viewport)
        viewport.dim(BEHIND_A_DIALOG)
        widgets.panel(viewport, FRect(50, 50, 1820, 920))
        widgets.heading(viewport, _("How to play"), 112)
        for number, (phase, icon, words) in enumerate(_PHASES):
            x = 370 + 590 * number
            draw.icon(icon, x, 250, 140)
            viewport.text(f"{number + 1}. {phase_name(phase)}", x, 372, 46, GOLD, align=CENTRE, within=540)
            lines = viewport.wrap(_(words), 34, 520)
            draw_lines(viewport, lines, x, 436, 34, pitch=42)
        widgets.divider(viewport, 110, 616, 1700)
        for number, (icon, words) in enumerate(_SYMBOLS):
            x, y = 120 + 590 * (number % 3), 690 + 104 * (number // 3)
            draw.icon(icon, x, y, 68)
            viewport.text(_(words), x + 48, y, 32, within=500)
