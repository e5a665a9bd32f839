"""While Monoliths are filled, this takes every seat's intents in place of the input and placement systems."""

import esper

from game.arena.bots.setting_up import best_to_hide
from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.cursors import EntryTarget
from game.arena.play.hiding import COLUMNS, Hiding
from game.arena.play.stance import Stance, stances
from game.arena.play.world import the
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Stage
from game.arena.rules.tiles import Kind
from game.shell.bindings import Button
from game.shell.i18n import _
from game.shell.intents import Intent, Point, Press, Steer


class HidingSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context, self._audio = context, context.app.audio

    def process(self) -> None:
        view, match = the(Table).view, self._context.match
        if view.stage is not Stage.HIDING:
            return
        for stance in stances():
            while stance.inbox.intents:
                intent = stance.inbox.intents.popleft()
                if not any(view.monoliths[stance.seat].hidden):
                    self._take(stance, stance.hiding, intent)
            if stance.hiding.move is not None:
                match.submit(stance.seat, [stance.hiding.move])

    def _take(self, stance: Stance, hiding: Hiding, intent: Intent) -> None:
        match intent:
            case Press(button=Button.BACK):
                hiding.typed, hiding.chosen, hiding.move = hiding.typed[:-1], hiding.chosen[:-1], None
                self._audio.play("back")
            case _ if hiding.move is not None:
                return
            case Press(button=Button.SWITCH):
                hiding.start_over()
                hiding.openly = not hiding.openly
                self._audio.play("cursor")
            case Press(button=Button.ACTIONS):
                match = self._context.match
                hiding.start_over()
                self._finish(stance, list(best_to_hide(match.hiding_moves(stance.seat), match.lots).kinds))
            case Press(button=Button.CONFIRM) if hiding.openly:
                self._choose(stance, hiding)
            case Press(button=Button.CONFIRM) if hiding.is_typed_out:
                self._finish(stance, hiding.decoded())
            case Point(target=EntryTarget(stance.seat, entry), click=click) if click or hiding.openly:
                hiding.entry, hiding.openly, hiding.typed = entry, True, ()
                if click:
                    self._choose(stance, hiding)
            case Steer():
                self._steer(hiding, intent)

    def _steer(self, hiding: Hiding, steer: Steer) -> None:
        if hiding.openly and steer.y:
            across = min(len(hiding.kinds) - 1, hiding.entry + steer.y * COLUMNS)
            hiding.entry = across if across >= 0 else hiding.entry
        elif hiding.openly:
            hiding.entry = (hiding.entry + steer.x) % len(hiding.kinds)
        elif steer.repeated or (steer.x and steer.y) or hiding.is_typed_out:
            return
        else:
            hiding.typed += ((steer.x, steer.y),)
        self._audio.play("cursor")

    def _choose(self, stance: Stance, hiding: Hiding) -> None:
        hiding.chosen.append(hiding.kinds[hiding.entry])
        self._audio.play("confirm")
        if len(hiding.chosen) == 2:
            self._finish(stance, hiding.chosen)

    def _finish(self, stance: Stance, kinds: list[Kind]) -> None:
        move = Move(Verb.HIDE, tuple(kinds))
        if move in self._context.match.hiding_moves(stance.seat):
            stance.hiding.move, stance.complaint.seconds = move, 0
            self._audio.play("confirm")
        else:
            # One message for every mistake, and both tiles go, so that it tells nothing.
            stance.hiding.start_over()
            stance.complain(_("Those two are not in the stack: try again"))
            self._audio.play("refuse")
