"""Starting a match that has been set up."""

from functools import partial

from game.core.buttons import Button
from game.core.i18n import _
from game.session.match_setup import MatchSetup
from game.session.session import Session
from game.shell.ui.widgets import ButtonPrompt, button_prompt


def start_match(session: Session, setup: MatchSetup, *, warms_up: bool) -> None:
    """Begin a match, after the warm-up if that is wanted and there are people to play it."""
    play = partial(session.navigator.play, setup)
    if warms_up and setup.seating.people and session.screens.open_warm_up:
        session.app.show(session.screens.open_warm_up(setup.seating, play))
    else:
        play()


def warm_up_prompts(session: Session) -> list[ButtonPrompt]:
    """Give the prompt for the warm-up, if the game has one."""
    return [button_prompt(_("Warm-up"), Button.ACTIONS)] if session.screens.open_warm_up else []
