"""Follows a chosen option: on to the next prompt, or into the match."""

from game.core.i18n import _
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.prompts.prompt import Option
from game.the_monolith.play.system import System


class PlacementSystem(System):
    """Narrows a seat's legal moves down, and submits them. It never judges legality."""

    def process(self) -> None:
        for seat_state in self.seats:
            option = seat_state.chosen
            if option is None or option.command is not None:
                continue
            if self.context.script is not None and not _follows_guide(seat_state, option):
                seat_state.refusal = _refusal(seat_state, option)
                self.audio.play("refuse")
            elif option.then is not None:
                seat_state.open(option.then())
                self.audio.play("confirm")
            elif option.moves is not None:
                seat_state.cursor.awake_for = 0
                seat_state.entries.append(len(self.match.moves))
                self.match.submit(seat_state.seat, option.moves(seat_state.count))
                self.audio.play("confirm")


def _follows_guide(seat_state: SeatState, option: Option) -> bool:
    if seat_state.guide is None:
        return False
    wanted, count = seat_state.guide
    if option.moves and wanted.moves:
        return list(option.moves(seat_state.count)) == list(wanted.moves(count))
    return option is wanted


def _refusal(seat_state: SeatState, option: Option) -> str:
    if seat_state.guide and seat_state.guide[0] is option:
        return _("First change the number to {count}.").format(count=seat_state.guide[1])
    return _("Not now. Follow the arrow.")
