"""Asks who plays each seat, and plays on from a position of a replay."""

from collections.abc import Sequence

from game.core.difficulty import difficulty_name
from game.core.i18n import _
from game.core.match import AnyMatch
from game.core.rules import Seat
from game.session.level_setup import take_over
from game.session.match_setup import MatchSetup
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row, cycled


class TakeOver(SessionDialog):
    """Asks who plays each seat. At first, the acting seat is a person's, and the others stay as they were."""

    def __init__(self, session: Session, replay: MatchSetup, match: AnyMatch) -> None:
        """The match stands at the position to play on from."""
        super().__init__(session)
        self._replay = replay
        self._position = len(match.moves)
        self._actor = match.actor
        self._factions = session.screens.library.faction_names(match.view())
        self._bots = [None if seat == match.actor else player.bot for seat, player in enumerate(replay.seating.players)]

    def title(self) -> str:
        return _("Take over")

    def rows(self) -> Sequence[Row]:
        go = Row(_("Play from here"), self._play, about=_("This begins a new game. The replay stays as it is."))
        seats = [
            bot_or_person_row(
                self.session, self._bots, seat, faction, about=_("This seat acts first.") if seat == self._actor else ""
            )
            for seat, faction in enumerate(self._factions)
        ]
        return [go, *seats, Row(_("Back"), self.leave)]

    def _play(self) -> None:
        self.session.navigator.play(take_over(self.session, self._replay, self._position, self._bots))


def bot_or_person_row(session: Session, bots: list[str | None], seat: Seat, faction: str, about: str = "") -> Row:
    """Make the row that changes who plays a seat, in a list of bots by seat."""
    bot = bots[seat]

    def change(step: int) -> None:
        bots[seat] = cycled((None, "random", *session.screens.lobby.difficulties), bot, step)

    value = _("{level} bot").format(level=difficulty_name(bot)) if bot else _("Person")
    return Row(f"{seat + 1} · {faction}", value=value, change=change, about=about)
