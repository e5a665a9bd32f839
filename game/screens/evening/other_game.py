"""What to do with an evening that another game has begun."""

from collections.abc import Sequence
from functools import partial

from game.core.evening.evening import Evening
from game.core.i18n import _
from game.screens.evening.people import bring_to_this_game
from game.session.navigator import GameSwitch
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


def switch_for(session: Session, evening: Evening) -> GameSwitch | None:
    """Find the way to an evening's game. None if that is the one that runs."""
    return next((switch for switch in session.navigator.other_games if switch.game.is_named_by(evening.game)), None)


def continue_evening(session: Session, evening: Evening) -> None:
    """Go on with an evening in its own game."""
    switch = switch_for(session, evening)
    if switch is None or switch.go():
        session.navigator.evening()


class OtherGamesEvening(SessionDialog):
    """Asks whether an evening goes on in its own game, or in this one."""

    def __init__(self, session: Session, evening: Evening, switch: GameSwitch) -> None:
        self._evening = evening
        self._its_game = switch.game.title
        super().__init__(session)

    def title(self) -> str:
        return _("An evening is on")

    def rows(self) -> Sequence[Row]:
        return [
            Row(
                _("Go on with {game}").format(game=self._its_game),
                partial(continue_evening, self.session, self._evening),
                about=", ".join(person.name for person in self._evening.present),
            ),
            Row(
                _("Change to {game}").format(game=self.session.game.title),
                self._change,
                about=_("The people and tonight's wins stay. A new contest begins."),
            ),
            Row(_("Back"), self.leave),
        ]

    def _change(self) -> None:
        bring_to_this_game(self.session, self._evening)
        self.session.navigator.evening()
