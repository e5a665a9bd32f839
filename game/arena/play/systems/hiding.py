"""While Monoliths are filled, this takes every seat's intents in place of the input and placement systems."""

from game.arena.bots.setting_up import search_good_pair
from game.arena.play.components.hiding import COLUMNS, Hiding
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.mouse_targets import EntryMouseTarget
from game.arena.play.components.seat import Command
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import seat_states
from game.arena.play.selection.button_actions import LOOK_BUTTON, command_of, hiding_actions
from game.arena.play.system import System
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase
from game.arena.rules.tiles import TileKind
from game.core.i18n import _
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press


class HidingSystem(System):
    """Lets all seats choose their Monoliths' tiles at once, and submits the choices in turn."""

    def process(self) -> None:
        view = self.world.singleton(DisplayedState).view
        match = self.context.match
        if view.game_phase is not GamePhase.HIDING:
            return
        self._search_for_offers()
        for seat_state in seat_states(self.world):
            self._show_offer(seat_state, seat_state.hiding)
            while seat_state.inbox.intents:
                intent = seat_state.inbox.intents.popleft()
                if not any(view.monoliths[seat_state.seat].hidden):
                    self._take(seat_state, seat_state.hiding, intent)
            if seat_state.hiding.move is not None:
                match.submit(seat_state.seat, [seat_state.hiding.move])

    def _search_for_offers(self) -> None:
        """One seat's search goes on in a step. A seat that has pressed something gets its offer at once."""
        match = self.context.match
        has_searched = False
        for seat_state in seat_states(self.world):
            seat, hiding = seat_state.seat, seat_state.hiding
            if hiding.offer is not None or seat not in self.context.seating.people:
                continue
            if hiding.offer_search is None and match.hiding_moves(seat):
                hiding.offer_search = search_good_pair(match.view(seat), seat, match.rng)
            while hiding.offer_search and hiding.offer is None and (seat_state.inbox.intents or not has_searched):
                hiding.offer = next(hiding.offer_search)
                has_searched = True

    def _show_offer(self, seat_state: SeatState, hiding: Hiding) -> None:
        hud = seat_state.hud
        is_looking = hud.visible and hud.device is not None and hud.device.holds(LOOK_BUTTON)
        hiding.shows_offer = is_looking or not self.context.seating.has_rivals

    def _take(self, seat_state: SeatState, hiding: Hiding, intent: Intent) -> None:
        if isinstance(intent, Press):
            self._run(seat_state, hiding, command_of(hiding_actions(hiding), intent.button))
            return
        if hiding.move is not None or not hiding.is_choosing:
            return
        match intent:
            case Pointer(target=EntryMouseTarget(seat_state.seat, entry), click=click) if click or hiding.openly:
                hiding.entry = entry
                hiding.openly = True
                hiding.typed = ()
                if click:
                    self._choose(seat_state, hiding)
            case DirectionInput():
                self._steer(hiding, intent)

    def _run(self, seat_state: SeatState, hiding: Hiding, command: Command | None) -> None:
        match command:
            case Command.UNDO_HIDING:
                hiding.typed = hiding.typed[:-1]
                hiding.chosen = hiding.chosen[:-1]
                hiding.move = None
                self.audio.play("back")
            case Command.SWITCH_HIDING_STYLE:
                hiding.start_over()
                hiding.openly = not hiding.openly
                self.audio.play("cursor")
            case Command.OPEN_CHOICE | Command.CLOSE_CHOICE:
                hiding.is_choosing = command is Command.OPEN_CHOICE
                hiding.openly = not self.context.seating.has_rivals
                self.audio.play("confirm" if hiding.is_choosing else "back")
            case Command.HIDE_OFFER if hiding.offer is not None:
                self._finish(seat_state, list(hiding.offer.kinds))
            case Command.HIDE_TILE:
                self._choose(seat_state, hiding)
            case Command.HIDE_BY_CODE:
                self._finish(seat_state, hiding.decoded())

    def _steer(self, hiding: Hiding, steer: DirectionInput) -> None:
        if hiding.openly and steer.y:
            across = min(len(hiding.kinds) - 1, hiding.entry + steer.y * COLUMNS)
            hiding.entry = across if across >= 0 else hiding.entry
        elif hiding.openly:
            hiding.entry = (hiding.entry + steer.x) % len(hiding.kinds)
        elif steer.repeated or (steer.x and steer.y) or hiding.is_typed_out:
            return
        else:
            hiding.typed += ((steer.x, steer.y),)
        self.audio.play("cursor")

    def _choose(self, seat_state: SeatState, hiding: Hiding) -> None:
        hiding.chosen.append(hiding.kinds[hiding.entry])
        self.audio.play("confirm")
        if len(hiding.chosen) == 2:
            self._finish(seat_state, hiding.chosen)

    def _finish(self, seat_state: SeatState, kinds: list[TileKind]) -> None:
        move = Move(Verb.HIDE, tuple(kinds))
        if move in self.context.match.hiding_moves(seat_state.seat):
            seat_state.hiding.move = move
            seat_state.error.seconds = 0
            self.audio.play("confirm")
        else:
            # One message for every mistake, and both tiles go, so that it tells nothing.
            seat_state.hiding.start_over()
            seat_state.show_error(_("Those two are not in the stack: try again"))
            self.audio.play("refuse")
