"""The sandbox's esper world: the match's own components, kept in line with the editor."""

from collections.abc import Iterator
from dataclasses import replace

import esper

from game.arena.play import cursors, world
from game.arena.play.components import Foresight, Table, Values
from game.arena.play.context import Context
from game.arena.play.cursors import Ghost, Style
from game.arena.play.stage import Stage
from game.arena.play.stance import stances
from game.arena.play.systems.motion import MotionSystem
from game.arena.rules.forecast import forecasts
from game.arena.rules.state import State
from game.arena.screens.sandbox.editor import Editor
from game.arena.screens.sandbox.soundness import EditError


class Display:
    def __init__(self, editor: Editor, context: Context) -> None:
        self._editor, self.context = editor, context
        self.tried = editor.state
        """The position that Confirm would give."""
        self.objection = ""
        """Why it would give none."""
        self._shown: object = None
        self.stage = Stage(context, lambda context: [MotionSystem(context)])
        guide, choices = cursors.Guide(visible=True), cursors.Choices(editor.state, cursors.Role.ACT)
        self.stance = replace(stances()[0], cursor=editor.cursor, guide=guide, choices=choices)
        self.step()

    def step(self) -> None:
        self.refresh()
        self.stage.step()
        foresight = world.the(Foresight)
        foresight.forecast = next(foresight.work, foresight.forecast)

    def refresh(self) -> None:
        self.stage.enter()
        editor = self._editor
        held = [replace(part) for part in (editor.carried, editor.unfolding) if part]
        shown = editor.state, editor.place, editor.seat, editor.choosing and (editor.entry,), held
        if shown == self._shown:
            return
        self._shown = shown
        _show(editor.state)
        before = self.tried
        self._try()
        world.delete_all(Ghost)
        self.stance.seat = editor.carried.seat if editor.carried else editor.seat
        for ghost in self._ghosts():
            esper.create_entity(ghost)
        self.stance.guide.zone = cursors.Zone.BOARD if editor.slot is None else cursors.Zone.HAND
        self.stance.guide.lit = editor.lit()
        foresight = world.the(Foresight)
        if foresight.forecast is None or self.tried is not before:
            foresight.work = forecasts(self.tried)
            foresight.forecast = next(foresight.work)

    def _try(self) -> None:
        self.tried, self.objection = self._editor.state, ""
        if edit := self._editor.pending():
            try:
                self.tried = edit()
            except EditError as error:
                self.objection = str(error)

    def _ghosts(self) -> Iterator[Ghost]:
        editor, seat = self._editor, self.stance.seat
        cell, carried = editor.cursor.cell, editor.carried
        style, values = (Style.REFUSED, Values()) if self.objection else (Style.AIMED, Values.at(self.tried, cell))
        if editor.unfolding and editor.unfolding.first is not None:
            yield Ghost(seat, editor.unfolding.first, Style.AIMED)
        if editor.slot is not None:
            return
        if carried and not carried.kind.is_order:
            yield Ghost(seat, cell, style, carried.kind, seat, carried.facing, carried.origin, values)
        elif editor.choosing and not (kind := editor.palette[editor.entry]).is_order:
            yield Ghost(seat, cell, style, kind, seat, values=values)


def _show(state: State) -> None:
    """Tiles glide, unless the seats have changed or an id now names another tile."""
    view = world.the(Table).view
    known = {tile.id: (tile.seat, tile.kind) for tile in view.board if tile}
    same = all(known.get(tile.id) in (None, (tile.seat, tile.kind)) for tile in state.board if tile)
    (world.show if same and view.options == state.options else world.rebuild)(state)
