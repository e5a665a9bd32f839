"""The games that the window can open. A game's rules and screens are imported only once it is chosen."""

from dataclasses import replace

from game.arena.files.settings import ArenaSettings
from game.cli.game_names import ARENA_NAME, MONOLITH_NAME
from game.core.i18n import N_
from game.screens.frontend import Frontend, InstalledGame
from game.the_monolith.files.settings import MonolithSettings


def frontend_of(game_id: str) -> Frontend:
    """Import one game's frontend, which leads to all others."""
    return next(installed for installed in _INSTALLED if installed.game.id == game_id).frontend()


def _arena() -> Frontend:
    from game.arena.frontend import ARENA_FRONTEND

    return _with_others(ARENA_FRONTEND)


def _the_monolith() -> Frontend:
    from game.the_monolith.frontend import MONOLITH_FRONTEND

    return _with_others(MONOLITH_FRONTEND)


def _with_others(frontend: Frontend) -> Frontend:
    return replace(frontend, others=[other for other in _INSTALLED if other.game.id != frontend.game.id])


_INSTALLED = (
    InstalledGame(ARENA_NAME, ArenaSettings, N_("tiles and Battles, for two to four"), _arena),
    InstalledGame(MONOLITH_NAME, MonolithSettings, N_("hearts and conquest, for three or four"), _the_monolith),
)
