"""The placement system: presses narrow the legal moves down to one, which is submitted. It never judges legality."""

import esper

from game.arena.play import hexcursor, refusals
from game.arena.play.components import Flourish, Foresight, Lifetime, Playback, Popup, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Extra, Inbox, Role, Zone
from game.arena.play.picks import Ask, Pick
from game.arena.play.planning import coming_turn, follow
from game.arena.play.stance import END_TURN, Stance, discards_for, is_discard, offer_to, stances
from game.arena.play.systems.choices import arrive, may_suggest
from game.arena.play.systems.counsel import ask_for_hint, follow_hint
from game.arena.play.systems.looking import begin_look
from game.arena.play.undoing import go_back
from game.arena.play.warnings import warning_for
from game.arena.play.world import the
from game.arena.rules.checks import why_not
from game.arena.rules.forecast import Forecast
from game.arena.rules.moves import Move, Verb
from game.arena.rules.tiles import team_of
from game.shell.app import STEP
from game.shell.bindings import Button
from game.shell.colours import PLAYERS
from game.shell.i18n import _

DEAF_SECONDS = 0.45
_PATIENCE_SECONDS = 1.5
_RING_SECONDS = 1.6
_PING_SECONDS = 6


class PlacementSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context, self._audio = context, context.app.audio
        self._handlers = {
            Button.CONFIRM: self._confirm,
            Button.BACK: self._back,
            Button.SWITCH: self._switch,
            Button.ACTIONS: self._actions,
            Button.FINISH: self._finish,
        }

    def process(self) -> None:
        match = self._context.match
        for stance in stances():
            stance.complaint.seconds -= STEP
            if self._context.app.seconds >= stance.advice.ping_ends:
                stance.advice.ping = None
            press = stance.inbox.press
            busy = the(Playback).busy or the(Playback).heard < len(match.events)
            if heeds(stance.inbox, busy=busy) and press in self._handlers:
                stance.complaint.seconds = 0
                self._handlers[press](stance)
            elif not busy and stance.choices.role is Role.ACT and stance.must_decide and _cannot_be_turned(stance):
                self._confirm(stance)

    def _confirm(self, stance: Stance) -> None:
        cursor, zone = stance.cursor, stance.zone
        if zone is Zone.MENU:
            for entry in stance.entries[cursor.entry : cursor.entry + 1]:
                self._choose(stance, entry)
        elif zone is Zone.BOARD:
            pick = stance.pick_here()
            if pick not in stance.node.children and stance.ask is None and Extra.PING in stance.entries:
                self._ping(stance)
            else:
                self._pick(stance, pick)
        elif cursor.slot >= len(stance.hand):
            self._finish(stance)
        elif stance.draft.pending:
            self._discard_and_go_on(stance)
        else:
            if stance.ask is None:
                stance.draft.slot = cursor.slot
            self._pick(stance, Pick(stance.ask or Ask.TILE, stance.hand[cursor.slot]))

    def _pick(self, stance: Stance, pick: Pick) -> None:
        node = stance.node
        if not node.children:
            done = stance.choices.role is Role.PLAN
            self._refuse(stance, _("The plan is complete") if done else _("It is not your turn"))
        elif pick not in node.children:
            self._refuse(stance, refusals.explain(stance.choices.state, node, pick))
        elif (reached := node.children[pick].past_the_obvious()).children:
            stance.draft.picks.append(pick)
            arrive(stance)
            follow_hint(stance)
            self._audio.play("confirm")
        elif reached.move is not None:
            self._commit(stance, (reached.move,))

    def _commit(self, stance: Stance, moves: tuple[Move, ...]) -> None:
        if self._warns(stance, moves):
            return
        if stance.choices.owes_discard and not is_discard(moves[0]):
            stance.draft.pending = moves
            spare = discards_for(stance)
            others = (slot for slot, kind in enumerate(stance.hand) if kind in spare and slot != stance.draft.slot)
            stance.cursor.slot = (*stance.hinted_discards, *others, 0)[0]
            self._audio.play("confirm")
            return
        role = stance.choices.role
        stance.clear()
        if role is Role.ACT:
            stance.plan.moves = () if stance.choices.state.decision is None else stance.plan.moves
            stance.await_choices()
            match = self._context.match
            left = moves[match.submit(stance.seat, moves) :]
            if left and match.actor == stance.seat and (reason := why_not(match.view(), left[0])):
                self._refuse(stance, _(reason.value))
        elif role is Role.PLAN:
            legal = follow(coming_turn(the(Table).view, stance.seat), stance.plan.moves)[1]
            stance.plan.moves = stance.plan.moves[:legal] + moves
            stance.cursor.zone, stance.cursor.slot = Zone.HAND, 0
            self._audio.play("confirm")
        else:
            stance.advice.moves, stance.advice.suggesting = moves, False
            self._audio.play("ping")

    def _discard_and_go_on(self, stance: Stance) -> None:
        kind = stance.hand[stance.cursor.slot]
        if kind in discards_for(stance):
            self._commit(stance, (Move(Verb.DISCARD, (kind,)), *stance.draft.pending))
        else:
            self._refuse(stance, _("That is the tile you are playing"))

    def _choose(self, stance: Stance, entry: Pick | Extra) -> None:
        stance.draft.menu_open = False
        if isinstance(entry, Pick):
            self._pick(stance, entry)
        elif entry in stance.choices.undos:
            self._undo(stance, entry)
        elif entry in stance.choices.offers:
            stance.inbox.request = entry
        elif entry is Extra.HINT:
            ask_for_hint(self._context, stance)
        elif entry is Extra.PING:
            self._ping(stance)
        elif entry is Extra.CLEAR_PLAN:
            stance.plan.moves = ()
            self._audio.play("back")
        else:
            begin_look(self._context, stance, entry)

    def _ping(self, stance: Stance) -> None:
        stance.advice.ping = stance.cursor.cell
        stance.advice.ping_ends = self._context.app.seconds + _PING_SECONDS
        esper.create_entity(
            Popup(Flourish.RING, stance.cursor.cell, colour=PLAYERS[stance.seat], team=team_of(stance.seat)),
            Lifetime(_RING_SECONDS),
        )
        self._audio.play("ping")

    def _back(self, stance: Stance) -> None:
        """Cancel one step."""
        draft, cursor, offer = stance.draft, stance.cursor, offer_to(stance)
        if draft.menu_open or draft.pending:
            draft.menu_open, draft.pending = False, ()
            cursor.slot = cursor.slot if draft.slot is None else draft.slot
        elif draft.pinned:
            draft.pinned = False
        elif draft.picks:
            self._take_back(stance, draft.picks.pop())
        elif stance.ask is None and cursor.zone is Zone.BOARD and (offer is None or offer is stance):
            cursor.zone, stance.plan.moves = Zone.HAND, () if stance.plan_is_hint else stance.plan.moves
        elif offer is not None and offer is not stance:
            offer.advice.moves, offer.advice.ping = (), None
        elif stance.plan.moves and stance.ask is None and stance.choices.role is not Role.SUGGEST:
            moves = stance.plan.moves[:-1]
            # A discard was made for the move that follows it, and goes with it.
            stance.plan.moves = () if stance.choices.role is Role.ACT or all(map(is_discard, moves)) else moves
        elif Extra.UNDO in stance.choices.undos:
            self._undo(stance, Extra.UNDO)
        else:
            return
        self._audio.play("back")

    def _undo(self, stance: Stance, how: Extra) -> None:
        go_back(self._context, stance.seat, stance.choices.undos[how])
        self._audio.play("back")
        stance.clear()

    def _take_back(self, stance: Stance, pick: Pick) -> None:
        draft, cursor = stance.draft, stance.cursor
        if pick.cell is not None:
            hexcursor.put(cursor, pick.cell)
        elif pick.ask is Ask.TILE and draft.slot is not None:
            cursor.zone, cursor.slot, draft.slot = Zone.HAND, draft.slot, None
        draft.menu_open = pick.ask is Ask.ACTION
        cursor.entry = stance.entries.index(pick) if pick in stance.entries else 0

    def _switch(self, stance: Stance) -> None:
        cursor, offer = stance.cursor, offer_to(stance)
        if offer is stance:
            self._commit(stance, stance.plan.moves)
        elif offer is not None:
            self._accept(stance, offer)
        elif stance.ask is not None or stance.may_be_advised:
            return
        elif self._context.split and may_suggest(self._context, stance.seat, the(Table).view):
            stance.advice.suggesting = not stance.advice.suggesting
        else:
            cursor.zone, cursor.awake = Zone.BOARD if cursor.zone is Zone.HAND else Zone.HAND, True
        self._audio.play("cursor")

    def _accept(self, stance: Stance, ally: Stance) -> None:
        if ally.advice.moves:
            self._commit(stance, ally.advice.moves)
            if stance.draft.warned == ally.advice.moves and not stance.draft.pending:
                return  # it stands until the second press
        elif ally.advice.ping is not None:
            hexcursor.put(stance.cursor, ally.advice.ping)
            stance.cursor.zone = Zone.BOARD
        ally.advice.moves, ally.advice.ping = (), None

    def _actions(self, stance: Stance) -> None:
        if stance.draft.menu_open:
            self._back(stance)
        elif stance.may_open_menu and stance.entries:
            stance.draft.menu_open, stance.cursor.entry = True, 0
            self._audio.play("confirm")

    def _finish(self, stance: Stance) -> None:
        if stance.may_end:
            stance.draft.slot = None
            self._pick(stance, END_TURN)
        elif stance.discards_to_end:
            self._discard_and_go_on(stance)

    def _warns(self, stance: Stance, moves: tuple[Move, ...]) -> bool:
        """Once for each move. The discard that follows a warning is not warned of again."""
        if stance.choices.role is not Role.ACT or stance.draft.pending or stance.draft.warned == moves:
            return False
        team = team_of(stance.seat)
        warning = warning_for(
            self._context.with_own_secrets(the(Table).view),
            moves,
            with_forecast=self._context.forecasts[team],
            shown=_forecast_on_screen(stance, moves[-1]),
        )
        if warning is None:
            return False
        stance.draft.warned = moves
        if moves[-1].verb is Verb.END and stance.inbox.press is Button.CONFIRM:
            # The menu has closed, and the same press must do the same again.
            stance.cursor.zone, stance.cursor.slot = Zone.HAND, len(stance.hand)
        self._refuse(stance, warning)
        return True

    def _refuse(self, stance: Stance, text: str) -> None:
        stance.complain(text)
        self._audio.play("refuse")


def _forecast_on_screen(stance: Stance, move: Move) -> Forecast | None:
    for _entity, foresight in esper.get_component(Foresight):
        if foresight.made_for and foresight.made_for[0] is stance.choices.state and foresight.made_for[1] == move:
            return foresight.forecast
    return None


def _cannot_be_turned(stance: Stance) -> bool:
    """An unfolded tile that looks the same from all sides."""
    return stance.ask is Ask.TURN and stance.looks == 1 and stance.pick_here() in stance.node.children


def heeds(inbox: Inbox, *, busy: bool) -> bool:
    """Someone who taps Confirm to hurry a Battle must not make the decision that follows."""
    tapped = inbox.press is Button.CONFIRM
    inbox.patience = _PATIENCE_SECONDS if busy else inbox.patience - STEP
    inbox.deaf -= STEP
    if tapped and inbox.patience > 0 and (inbox.deaf > 0 or (busy and the(Table).in_battle)):
        inbox.deaf = DEAF_SECONDS
    return not busy and not (tapped and inbox.deaf > 0)
