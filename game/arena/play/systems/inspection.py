"""Looking without moving: into one's Monolith, at the stacks, and through a Battle step by step."""

import math

from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.seat import LINES_A_PAGE, Command, Inspection, MenuCommand, Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.selection.foreseeable import foreseeable_aimed_move
from game.arena.play.system import System
from game.arena.play.text.log_text import log_of
from game.arena.rules import events as ev
from game.arena.rules.forecast import ForecastStep, forecasts, steps_of
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.core.buttons import Button
from game.core.i18n import _
from game.shell.world import World

_INSPECTIONS = (MenuCommand.FORECAST, MenuCommand.LAST_BATTLE, MenuCommand.STACKS, MenuCommand.LOG, MenuCommand.PEEK)


class InspectionSystem(System):
    """Opens and closes what a seat can look at without moving."""

    def process(self) -> None:
        for seat_state in seat_states(self.world):
            seat_state.choices.inspections = self._inspections(seat_state, self.world.singleton(DisplayedState).view)
            inspection = seat_state.draft.inspection
            if inspection is not None and inspection.what not in seat_state.choices.inspections:
                seat_state.draft.inspection = None
            elif inspection is not None:
                self._work(seat_state, inspection)
            elif seat_state.inbox.command is Command.OPEN_FORECAST and seat_state.may_step_through:
                _begin(self.world, self.context, seat_state, MenuCommand.FORECAST)
            if request := seat_state.inbox.take_request(*_INSPECTIONS):
                _begin(self.world, self.context, seat_state, request)

    def _inspections(self, seat_state: SeatState, view: State) -> tuple[MenuCommand, ...]:
        """All but the Monolith take the place of the board, so none is offered while another person acts on it."""
        context = self.context
        team = team_of(seat_state.seat)
        own_board = seat_state.choices.role is Role.ACT or view.actor not in context.seating.people
        own_board |= (
            context.split and not self.world.singleton(DisplayedState).in_battle and team_of(view.actor or 0) != team
        )
        free = (
            own_board
            and view.game_phase is GamePhase.TURNS
            and not (self.world.singleton(DisplayedState).in_battle and self.world.singleton(Playback).busy)
        )
        offered = {
            MenuCommand.FORECAST: free and context.shows_forecast(team),
            MenuCommand.LAST_BATTLE: free
            and context.match.last_battle is not None
            and not self.world.singleton(DisplayedState).in_battle,
            MenuCommand.STACKS: free,
            MenuCommand.LOG: free and bool(context.match.moves),
            MenuCommand.PEEK: bool(view.monoliths) and any(view.monoliths[seat_state.seat].hidden),
        }
        return tuple(extra for extra, shown in offered.items() if shown)

    def _work(self, seat_state: SeatState, inspection: Inspection) -> None:
        command = seat_state.inbox.command
        if command is Command.CLOSE_INSPECTION:
            seat_state.draft.inspection = None
            self.audio.play("back")
        elif inspection.what is MenuCommand.PEEK:
            # The press that opened the inspection is still down, so only a new one counts.
            has_pressed = command is Command.PEEK or bool(inspection.secrets)
            device = seat_state.cursor.device
            is_held = has_pressed and device is not None and device.holds(Button.CONFIRM)
            inspection.secrets = self.context.match.hidden_tiles(seat_state.seat) if is_held else ()


def _begin(world: World, context: MatchContext, seat_state: SeatState, what: MenuCommand) -> None:
    view = world.singleton(DisplayedState).view
    if what is MenuCommand.LOG:
        lines = tuple(
            log_of(
                context.match.opening, context.match.events[: world.singleton(Playback).events_played], context.seating
            )
        )
        pages = max(1, math.ceil(len(lines) / LINES_A_PAGE))
        seat_state.draft.inspection = Inspection(what, pages=pages, page=pages - 1, lines=lines)
        context.app.audio.play("confirm")
        return
    if what is MenuCommand.PEEK or what is MenuCommand.STACKS:
        seat_state.draft.inspection = Inspection(what, pages=len(view.options.seats), page=seat_state.seat)
        context.app.audio.play("confirm")
        return
    steps = (
        _last_battle(context)
        if what is MenuCommand.LAST_BATTLE
        else next(forecasts(seat_state.choices.state, foreseeable_aimed_move(seat_state))).steps
    )
    if steps:
        seat_state.draft.inspection = Inspection(what, pages=len(steps), steps=tuple(steps))
    else:
        seat_state.show_error(
            _("Nothing was struck") if what is MenuCommand.LAST_BATTLE else _("Nothing would be struck")
        )
    context.app.audio.play("confirm" if steps else "refuse")


def _last_battle(context: MatchContext) -> list[ForecastStep]:
    events = context.match.events[context.match.last_battle :]
    return (
        steps_of(context.match.opening, events[: events.index(ev.BattleEnded())]) if ev.BattleEnded() in events else []
    )
