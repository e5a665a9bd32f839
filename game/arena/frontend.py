"""Monolith Arena's entry point for the window."""

from game.arena.art.pack import ARENA_PACK
from game.arena.backend import ARENA
from game.arena.bots.bot import plan
from game.arena.files.settings import ArenaSettings
from game.arena.screens.arena_screens import ArenaScreens
from game.arena.screens.context import sprites_of
from game.arena.screens.kiosk.arena_kiosk import ArenaKiosk
from game.core.i18n import N_
from game.screens.frontend import Frontend

ARENA_FRONTEND = Frontend(
    game=ARENA,
    settings=ArenaSettings,
    plan=plan,
    pack=ARENA_PACK,
    building_message=N_("Building the arena. This happens only once."),
    icon=lambda pack: sprites_of(pack).icon("monolith", 64),
    screens=ArenaScreens,
    kiosk=ArenaKiosk,
)
