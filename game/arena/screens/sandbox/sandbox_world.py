"""The sandbox's esper world: the match's own components, kept in line with the editor."""

from collections.abc import Iterator
from dataclasses import replace

from game.arena.play.components.board import Ghost, GhostStyle, TileValues
from game.arena.play.components.match import DisplayedState, ForecastCache
from game.arena.play.components.seat import Choices, Role, SeatHud, Zone
from game.arena.play.context import MatchContext
from game.arena.play.entities.board import rebuild_board, sync_board
from game.arena.play.entities.queries import seat_states
from game.arena.play.match_world import MatchWorld
from game.arena.play.systems.motion import MotionSystem
from game.arena.rules.forecast import forecasts
from game.arena.rules.state import State
from game.arena.screens.sandbox.editor import Editor
from game.arena.screens.sandbox.validation import EditError
from game.shell.world import World


class SandboxWorld:
    """Shows the editor's position in a match's world."""

    def __init__(self, editor: Editor, context: MatchContext) -> None:
        self._editor = editor
        self.context = context
        self.tried = editor.state
        """The position that Confirm would give."""
        self.objection = ""
        """Why it would give none."""
        self._shown: object = None
        self.world = MatchWorld(context, [MotionSystem])
        hud = SeatHud(visible=True, is_attentive=True)
        choices = Choices(editor.state, Role.ACT)
        self.seat_state = replace(seat_states(self.world)[0], cursor=editor.cursor, hud=hud, choices=choices)
        self.step()

    def step(self) -> None:
        self.refresh()
        self.world.step()
        forecast_cache = self.world.singleton(ForecastCache)
        forecast_cache.forecast = next(forecast_cache.work, forecast_cache.forecast)

    def refresh(self) -> None:
        editor = self._editor
        held = [replace(part) for part in (editor.carried, editor.unfolding) if part]
        shown = editor.state, editor.place, editor.seat, editor.choosing and (editor.entry,), held
        if shown == self._shown:
            return
        self._shown = shown
        _show(self.world, editor.state)
        before = self.tried
        self._try()
        self.world.delete_all(Ghost)
        self.seat_state.seat = editor.carried.seat if editor.carried else editor.seat
        for ghost in self._ghosts():
            self.world.create_entity(ghost)
        self.seat_state.hud.zone = Zone.BOARD if editor.slot is None else Zone.HAND
        self.seat_state.hud.lit = editor.lit()
        forecast_cache = self.world.singleton(ForecastCache)
        if forecast_cache.forecast is None or self.tried is not before:
            forecast_cache.work = forecasts(self.tried)
            forecast_cache.forecast = next(forecast_cache.work)

    def _try(self) -> None:
        self.tried = self._editor.state
        self.objection = ""
        if edit := self._editor.pending():
            try:
                self.tried = edit()
            except EditError as error:
                self.objection = str(error)

    def _ghosts(self) -> Iterator[Ghost]:
        editor = self._editor
        seat = self.seat_state.seat
        cell = editor.cursor.cell
        carried = editor.carried
        style, values = (
            (GhostStyle.REFUSED, TileValues())
            if self.objection
            else (GhostStyle.AIMED, TileValues.at(self.tried, cell))
        )
        if editor.unfolding and editor.unfolding.first is not None:
            yield Ghost(seat, editor.unfolding.first, GhostStyle.AIMED)
        if editor.slot is not None:
            return
        if carried and not carried.kind.is_order:
            yield Ghost(
                seat=seat,
                cell=cell,
                style=style,
                kind=carried.kind,
                owner=seat,
                facing=carried.facing,
                origin=carried.origin,
                values=values,
            )
        elif editor.choosing and not (kind := editor.palette[editor.entry]).is_order:
            yield Ghost(seat=seat, cell=cell, style=style, kind=kind, owner=seat, values=values)


def _show(world: World, state: State) -> None:
    """Tiles glide, unless the seats have changed or an id now names another tile."""
    view = world.singleton(DisplayedState).view
    known = {tile.id: (tile.seat, tile.kind) for tile in view.board if tile}
    same = all(known.get(tile.id) in (None, (tile.seat, tile.kind)) for tile in state.board if tile)
    if same and view.options == state.options:
        sync_board(world, state)
    else:
        rebuild_board(world, state)
