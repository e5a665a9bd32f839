"""Starting a match that has been set up."""

from functools import partial

from game.session.match_setup import MatchSetup
from game.session.session import Session


def start_match(session: Session, setup: MatchSetup, *, warms_up: bool) -> None:
    """Begin a match, after the warm-up if that is wanted and there are people to play it."""
    play = partial(session.navigator.play, setup)
    if warms_up and setup.seating.people:
        session.app.show(session.screens.open_warm_up(setup.seating, play))
    else:
        play()
