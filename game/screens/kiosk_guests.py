"""Makes the other games ready that a kiosk offers."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.screens.frontend import Frontend
from game.screens.kiosk.guest import Guest
from game.screens.switching import bot_runner_like


def guests_for(host: Frontend, pack_of: Callable[[Frontend], Path], modes: Sequence[str]) -> list[Guest]:
    """Import each game that `modes` names and build its pack, so that no visitor waits for that."""
    frontends = (other.frontend() for other in host.others if other.game.id in modes)
    return [
        Guest(
            game=frontend.game,
            pack=pack_of(frontend),
            screens=frontend.screens,
            offer=frontend.kiosk_offer,
            start_bots=partial(bot_runner_like, frontend=frontend),
        )
        for frontend in frontends
        if frontend.kiosk_offer is not None
    ]
