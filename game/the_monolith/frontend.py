"""The Monolith's entry point for the window."""

from game.core.i18n import N_
from game.screens.frontend import Frontend
from game.the_monolith.art.pack import MONOLITH_PACK
from game.the_monolith.art.sprites import window_icon
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.bots.bot import plan
from game.the_monolith.files.settings import MonolithSettings
from game.the_monolith.screens.kiosk import MonolithKiosk
from game.the_monolith.screens.monolith_screens import MonolithScreens

MONOLITH_FRONTEND = Frontend(
    game=THE_MONOLITH,
    settings=MonolithSettings,
    plan=plan,
    pack=MONOLITH_PACK,
    building_message=N_("Raising the Monolith. This happens only once."),
    icon=window_icon,
    screens=MonolithScreens,
    kiosk_offer=MonolithKiosk,
)
