"""Takes moves back."""

from game.core.i18n import _
from game.shell.lifetime import Lifetime
from game.the_monolith.play.pieces import move_pieces
from game.the_monolith.play.prompts.prompt import Command
from game.the_monolith.play.system import System
from game.the_monolith.play.undo import undo_position


class UndoSystem(System):
    """Takes a seat's latest input back when it asks for that. The pieces glide back."""

    def process(self) -> None:
        for seat_state in self.seats:
            if seat_state.chosen is None or seat_state.chosen.command is not Command.TAKE_BACK:
                continue
            position = undo_position(self.context, seat_state, past_bots=True)
            if position is None:
                continue
            if self.match.actor != seat_state.seat or seat_state.pop_up:
                name = self.context.seating.name(seat_state.seat)
                self.context.app.notify(_("{name} takes a move back").format(name=name))
            self.match.seek(position)
            seat_state.entries = [entry for entry in seat_state.entries if entry < position]
            playback = self.playback
            before, playback.view = playback.view, self.match.view()
            playback.played = len(self.match.events)
            playback.turn = seat_state.seat
            playback.wait = 0
            playback.caption = None
            playback.recent.clear()
            self.world.delete_all(Lifetime)
            move_pieces(self.world, self.context.layout, before, playback.view)
