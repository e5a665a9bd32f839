"""One Battle from the sandbox's position, in a match's own world, with its decisions made by the people."""

from collections.abc import Callable
from dataclasses import replace

from game.arena.files.factions import built_in_factions
from game.arena.play.components.match import Playback
from game.arena.play.match import ArenaMatch
from game.arena.play.match_world import MatchWorld
from game.arena.play.render.frame import draw_frame
from game.arena.play.text.log_text import result_of
from game.arena.rules.events import GameEnded, TurnBegan
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import Faction, OrderEffect, TileKind
from game.arena.screens.context import draw_context, match_context
from game.arena.screens.sandbox.setups import editable_copy
from game.core.buttons import Button
from game.core.i18n import _
from game.session.seating import Player
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press


class SandboxBattle(Scene):
    """Fights one Battle from the sandbox's position."""

    def __init__(self, session: Session, state: State, settle: Callable[[State], None]) -> None:
        """The seat in turn is lent an Order to begin with. `settle` gets the position that the Battle leaves."""
        self._session = session
        self._app = session.app
        self._before = state
        self._settle = settle
        start = state.copy()
        seat = state.turn.seat
        order = _battle_order(state.options.factions[seat])
        start.hands[seat] = (order,)
        start.turn = state.turn._replace(drawn=1)
        self.context = match_context(session, ArenaMatch(start), [Player() for _seat in state.options.seats])
        self.world = MatchWorld(self.context)
        self.context.match.submit(seat, [Move(Verb.PLAY, kinds=(order,))])

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button is Button.MENU:
            self._app.pop()
            self._app.notify(_("The Battle was broken off, and changed nothing."))
        elif isinstance(intent, Press | DirectionInput | Pointer):
            self.world.post(intent)

    def update(self) -> None:
        self.world.step()
        shown = self.context.match.events[: self.world.singleton(Playback).events_played]
        if any(isinstance(event, TurnBegan | GameEnded) for event in shown):
            self._finish()

    def _finish(self) -> None:
        """Nobody draws: hands and stacks stay as they were set up."""
        match = self.context.match
        before = self._before
        after = match.view()
        self._app.pop()
        if after.actor is None:
            words = _("{result}. The board shows the position before the Battle.")
            self._app.notify(words.format(result=result_of(after.leader, self.context.seating)))
            return
        monoliths = [match.view(seat).monoliths[seat] for seat in range(len(after.monoliths))]
        kept = replace(before, board=after.board, health=after.health, turn=after.turn, monoliths=monoliths)
        self._settle(editable_copy(kept))
        words = _("Health after the Battle: {sun} to {moon}. Undo takes the Battle back.")
        self._app.notify(words.format(sun=after.health[0], moon=after.health[1]))

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_frame(draw_context(self._session, viewport, between), self.world, self.context, live=True)

    def close(self) -> None:
        self.world.close()


def _battle_order(faction: Faction) -> TileKind:
    """A faction of the user's own need not have one."""
    kinds = (kind for one in (faction, *built_in_factions().values()) for kind in one.kinds.values())
    order = next(kind for kind in kinds if OrderEffect.BATTLE in kind.effects)
    return order if order.faction == faction.id else replace(order, faction=faction.id)
