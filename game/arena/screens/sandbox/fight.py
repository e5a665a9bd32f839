"""One Battle from the sandbox's position, on the match's own stage, with its decisions made by the people."""

from collections.abc import Callable
from dataclasses import replace

from game.arena.files.factions import built_in_factions
from game.arena.play.components import Playback
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.render.frame import draw_frame
from game.arena.play.seating import Player, Seating
from game.arena.play.stage import Stage
from game.arena.play.telling import result_of
from game.arena.play.world import the
from game.arena.rules.events import GameEnded, TurnBegan
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import Effect, Faction, Kind
from game.arena.screens.evening import Evening
from game.arena.screens.sandbox.setups import editable
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.i18n import _
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.viewport import Viewport


class Fight(Scene):
    def __init__(self, evening: Evening, state: State, settle: Callable[[State], None]) -> None:
        """The seat in turn is lent an Order to begin with. `settle` gets the position that the Battle leaves."""
        self._evening, self._app, self._before, self._settle = evening, evening.app, state, settle
        start, seat = state.copy(), state.turn.seat
        order = _battle_order(state.options.factions[seat])
        start.hands[seat], start.turn = (order,), state.turn._replace(drawn=1)
        seating = Seating([Player() for _seat in state.options.seats])
        self.context = Context(self._app, Match(start), seating, evening.thinker, hints=False)
        self._stage = Stage(self.context)
        self.context.match.submit(seat, [Move(Verb.PLAY, kinds=(order,))])

    def handle(self, intent: Intent) -> None:
        self._stage.enter()
        if isinstance(intent, Press) and intent.button is Button.MENU:
            self._app.pop()
            self._app.notify(_("The Battle was broken off, and changed nothing."))
        elif isinstance(intent, Press | Steer | Point):
            self._stage.input.post(intent)

    def update(self) -> None:
        self._stage.step()
        shown = self.context.match.events[: the(Playback).heard]
        if any(isinstance(event, TurnBegan | GameEnded) for event in shown):
            self._finish()

    def _finish(self) -> None:
        """Nobody draws: hands and stacks stay as they were set up."""
        match, before = self.context.match, self._before
        after = match.view()
        self._app.pop()
        if after.actor is None:
            words = _("{result}. The board shows the position before the Battle.")
            self._app.notify(words.format(result=result_of(after.leader, self.context.seating)))
            return
        monoliths = [match.view(seat).monoliths[seat] for seat in range(len(after.monoliths))]
        kept = replace(before, board=after.board, health=after.health, turn=after.turn, monoliths=monoliths)
        self._settle(editable(kept))
        words = _("Health after the Battle: {sun} to {moon}. Undo takes the Battle back.")
        self._app.notify(words.format(sun=after.health[0], moon=after.health[1]))

    def draw(self, viewport: Viewport, between: float) -> None:
        self._stage.enter()
        draw_frame(self._evening.easel(viewport, between), self.context, live=True)

    def close(self) -> None:
        self._stage.close()


def _battle_order(faction: Faction) -> Kind:
    """A faction of the user's own need not have one."""
    kinds = (kind for one in (faction, *built_in_factions().values()) for kind in one.kinds.values())
    order = next(kind for kind in kinds if Effect.BATTLE in kind.effects)
    return order if order.faction == faction.id else replace(order, faction=faction.id)
