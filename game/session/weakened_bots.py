"""Tells the players when the bots must think in a hurry."""

from game.core.bots.runner import BotRunner
from game.core.i18n import _
from game.session.seating import Seating
from game.shell.app import App


def report_weakened_bots(app: App, bot_runner: BotRunner, seating: Seating) -> None:
    """Bring the bots' names into line with their last answer, and say so as they become weaker."""
    if bot_runner.is_weakened and not seating.bots_are_weakened and seating.people:
        app.notify(_("The bot cannot think fully just now, and plays weaker."))
    seating.bots_are_weakened = bot_runner.is_weakened
