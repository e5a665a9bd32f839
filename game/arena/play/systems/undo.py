"""The undo system."""

from game.arena.play.components.effects import Announcement, Blow, Fallen
from game.arena.play.components.match import DisplayedState, Log, LogLine, Playback
from game.arena.play.entities.board import sync_board
from game.arena.play.entities.queries import seat_states
from game.arena.play.system import System
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import PLAYERS


class UndoSystem(System):
    """Takes moves back when a seat asks for it. Tiles glide back, and the scores are counted again."""

    def process(self) -> None:
        for seat_state in seat_states(self.world):
            if request := seat_state.inbox.take_request(*seat_state.choices.undos):
                self._go_back(seat_state.seat, seat_state.choices.undos[request])
                seat_state.clear()

    def _go_back(self, seat: Seat, position: int) -> None:
        match = self.context.match
        match.seek(position)
        playback = self.world.singleton(Playback)
        playback.events_played = len(match.events)
        playback.needs_rescoring = True
        displayed = self.world.singleton(DisplayedState)
        displayed.in_battle = displayed.is_between_turns = False
        displayed.phase = None
        displayed.last_cell = None
        self.world.delete_all(Blow, Fallen, Announcement)
        sync_board(self.world, match.view())
        words = _("{name} takes a move back").format(name=self.context.seating.name(seat))
        self.world.singleton(Log).lines.append(LogLine(words, PLAYERS[seat]))
        self.audio.play("back")
