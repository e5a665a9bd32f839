"""The placement system: presses narrow the legal moves down to one, which is submitted. It never judges legality."""

from game.arena.play.components.effects import Popup, PopupKind
from game.arena.play.components.match import DisplayedState, ForecastCache, Playback
from game.arena.play.components.seat import Command, MenuCommand, Plan, Role, Suggestion, Zone
from game.arena.play.components.seat_state import END_TURN, SeatState, discards_for, is_discard
from game.arena.play.entities.queries import seat_states
from game.arena.play.picks import Pick, Question
from game.arena.play.planning import coming_turn, try_moves
from game.arena.play.selection import hex_cursor, refusals
from game.arena.play.selection.cancelling import CANCELLATIONS, cancel
from game.arena.play.selection.cursor_start import start_cursor
from game.arena.play.selection.gestures import follow_hint
from game.arena.play.selection.warnings import warning_for
from game.arena.play.system import System
from game.arena.rules.checks import why_illegal
from game.arena.rules.forecast import Forecast
from game.arena.rules.moves import Move, Verb
from game.arena.rules.tiles import team_of
from game.core.buttons import Button
from game.core.i18n import _
from game.shell.app import STEP
from game.shell.draw.colours import PLAYERS
from game.shell.lifetime import Lifetime
from game.shell.world import World

_RING_SECONDS = 1.6
_PING_SECONDS = 6
_SWITCHES = (Command.PLAY_PLAN, Command.ACCEPT_SUGGESTION, Command.GO_TO_PING, Command.SWITCH_ROLE, Command.SWITCH_ZONE)


class PlacementSystem(System):
    """Carries out the commands with which a seat selects, plans or suggests a move."""

    def process(self) -> None:
        for seat_state in seat_states(self.world):
            seat_state.error.seconds -= STEP
            if self.context.app.seconds >= seat_state.suggestion.ping_ends:
                seat_state.suggestion.ping = None
            self._step_seat(seat_state)

    def _step_seat(self, seat_state: SeatState) -> None:
        inbox = seat_state.inbox
        busy = not self.world.singleton(Playback).has_caught_up(self.context.match)
        inbox.guard.step(STEP, is_animating=busy)
        # Someone who taps Confirm to hurry a Battle must not make the decision that follows.
        is_hurrying = busy and self.world.singleton(DisplayedState).in_battle
        is_ignored = inbox.press is Button.CONFIRM and not inbox.guard.accepts_press(is_hurrying=is_hurrying)
        if busy:
            return
        if inbox.press is not None and not is_ignored and seat_state.draft.inspection is None:
            seat_state.error.seconds = 0
        if inbox.command is not None and not is_ignored:
            self._run(seat_state, inbox.command)
        elif seat_state.choices.role is Role.ACT and seat_state.must_decide and _cannot_be_turned(seat_state):
            self._pick(seat_state, seat_state.pick_here())

    def _run(self, seat_state: SeatState, command: Command) -> None:
        cursor = seat_state.cursor
        match command:
            case Command.PICK_TILE:
                if seat_state.question is None:
                    seat_state.draft.slot = cursor.slot
                self._pick(seat_state, Pick(seat_state.question or Question.TILE, seat_state.hand[cursor.slot]))
            case Command.PICK_CELL:
                self._pick(seat_state, seat_state.pick_here())
            case Command.CHOOSE_ENTRY if cursor.entry < len(seat_state.entries):
                self._choose(seat_state, seat_state.entries[cursor.entry])
            case Command.DISCARD_AND_PLAY:
                self._discard_and_go_on(seat_state)
            case Command.END_TURN:
                seat_state.draft.slot = None
                self._pick(seat_state, END_TURN)
            case Command.PING:
                self._ping(seat_state)
            case Command.OPEN_MENU:
                seat_state.draft.menu_open = True
                cursor.entry = 0
                self.audio.play("confirm")
            case Command.UNDO:
                seat_state.inbox.request = MenuCommand.UNDO
            case _ if command in _SWITCHES:
                self._switch(seat_state, command)
                self.audio.play("cursor")
            case _ if command in CANCELLATIONS:
                cancel(seat_state, command)
                self.audio.play("back")

    def _pick(self, seat_state: SeatState, pick: Pick) -> None:
        node = seat_state.node
        if not node.children:
            done = seat_state.choices.role is Role.PLAN
            self._refuse(seat_state, _("The plan is complete") if done else _("It is not your turn"))
        elif pick not in node.children:
            self._refuse(seat_state, refusals.explain_refusal(seat_state.choices.state, node, pick))
        elif (reached := node.children[pick].skip_forced_picks()).children:
            seat_state.draft.picks.append(pick)
            start_cursor(seat_state)
            follow_hint(seat_state)
            self.audio.play("confirm")
        elif reached.move is not None:
            self._commit(seat_state, (reached.move,))

    def _commit(self, seat_state: SeatState, moves: tuple[Move, ...]) -> None:
        if self._warns(seat_state, moves):
            return
        if seat_state.choices.owes_discard and not is_discard(moves[0]):
            seat_state.draft.pending = moves
            spare = discards_for(seat_state)
            others = (
                slot for slot, kind in enumerate(seat_state.hand) if kind in spare and slot != seat_state.draft.slot
            )
            seat_state.cursor.slot = (*seat_state.hinted_discards, *others, 0)[0]
            self.audio.play("confirm")
            return
        role = seat_state.choices.role
        seat_state.clear()
        if role is Role.ACT:
            if seat_state.choices.state.decision is None:
                seat_state.plan = Plan()
            seat_state.await_choices()
            match = self.context.match
            left = moves[match.submit(seat_state.seat, moves) :]
            if left and match.actor == seat_state.seat and (reason := why_illegal(match.view(), left[0])):
                self._refuse(seat_state, _(reason.value))
        elif role is Role.PLAN:
            turn = coming_turn(self.world.singleton(DisplayedState).view, seat_state.seat)
            legal = try_moves(turn, seat_state.plan.moves).legal_count
            seat_state.plan = Plan(seat_state.plan.moves[:legal] + moves)
            seat_state.cursor.zone = Zone.HAND
            seat_state.cursor.slot = 0
            self.audio.play("confirm")
        else:
            seat_state.suggestion.moves = moves
            seat_state.suggestion.suggesting = False
            self.audio.play("ping")

    def _discard_and_go_on(self, seat_state: SeatState) -> None:
        kind = seat_state.hand[seat_state.cursor.slot]
        if kind in discards_for(seat_state):
            self._commit(seat_state, (Move(Verb.DISCARD, (kind,)), *seat_state.draft.pending))
        else:
            self._refuse(seat_state, _("That is the tile you are playing"))

    def _choose(self, seat_state: SeatState, entry: Pick | MenuCommand) -> None:
        seat_state.draft.menu_open = False
        if isinstance(entry, Pick):
            self._pick(seat_state, entry)
        elif entry is MenuCommand.PING:
            self._ping(seat_state)
        elif entry is MenuCommand.CLEAR_PLAN:
            seat_state.plan = Plan()
            self.audio.play("back")
        else:
            seat_state.inbox.request = entry

    def _ping(self, seat_state: SeatState) -> None:
        seat_state.suggestion.ping = seat_state.cursor.cell
        seat_state.suggestion.ping_ends = self.context.app.seconds + _PING_SECONDS
        self.world.create_entity(
            Popup(
                PopupKind.RING, seat_state.cursor.cell, colour=PLAYERS[seat_state.seat], team=team_of(seat_state.seat)
            ),
            Lifetime(_RING_SECONDS),
        )
        self.audio.play("ping")

    def _switch(self, seat_state: SeatState, command: Command) -> None:
        cursor = seat_state.cursor
        ally = seat_state.ally
        if command is Command.PLAY_PLAN:
            self._commit(seat_state, seat_state.plan.moves)
        elif command is Command.SWITCH_ROLE:
            seat_state.suggestion.suggesting = not seat_state.suggestion.suggesting
        elif command is Command.SWITCH_ZONE:
            cursor.zone = Zone.BOARD if cursor.zone is Zone.HAND else Zone.HAND
            cursor.awake = True
        elif ally is not None:
            self._accept(seat_state, ally.suggestion)

    def _accept(self, seat_state: SeatState, suggestion: Suggestion) -> None:
        if suggestion.moves:
            self._commit(seat_state, suggestion.moves)
            if seat_state.draft.warned == suggestion.moves and not seat_state.draft.pending:
                return  # it stands until the second press
        elif suggestion.ping is not None:
            hex_cursor.place_cursor(seat_state.cursor, suggestion.ping)
            seat_state.cursor.zone = Zone.BOARD
        suggestion.withdraw()

    def _warns(self, seat_state: SeatState, moves: tuple[Move, ...]) -> bool:
        """Once for each move. The discard that follows a warning is not warned of again."""
        if seat_state.choices.role is not Role.ACT or seat_state.draft.pending or seat_state.draft.warned == moves:
            return False
        team = team_of(seat_state.seat)
        warning = warning_for(
            self.context.with_own_secrets(self.world.singleton(DisplayedState).view),
            moves,
            with_forecast=self.context.shows_forecast(team),
            shown=_forecast_on_screen(self.world, seat_state, moves[-1]),
        )
        if warning is None:
            return False
        seat_state.draft.warned = moves
        if moves[-1].verb is Verb.END and seat_state.inbox.press is Button.CONFIRM:
            # The menu has closed, and the same press must do the same again.
            seat_state.cursor.zone = Zone.HAND
            seat_state.cursor.slot = len(seat_state.hand)
        self._refuse(seat_state, warning)
        return True

    def _refuse(self, seat_state: SeatState, text: str) -> None:
        seat_state.show_error(text)
        self.audio.play("refuse")


def _forecast_on_screen(world: World, seat_state: SeatState, move: Move) -> Forecast | None:
    for _entity, forecast_cache in world.get_component(ForecastCache):
        if (
            forecast_cache.cache_key
            and forecast_cache.cache_key[0] is seat_state.choices.state
            and forecast_cache.cache_key[1] == move
        ):
            return forecast_cache.forecast
    return None


def _cannot_be_turned(seat_state: SeatState) -> bool:
    """An unfolded tile that looks the same from all sides."""
    return (
        seat_state.question is Question.TURN
        and seat_state.distinct_facings == 1
        and seat_state.pick_here() in seat_state.node.children
    )
