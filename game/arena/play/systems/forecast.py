"""Keeps a forecast for each team, which follows the ghost that it is looking at."""

from game.arena.play.components.match import DisplayedState, ForecastCache, Playback
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState, offered_moves
from game.arena.play.entities.queries import seat_states
from game.arena.play.selection.foreseeable import foreseeable_aimed_move, is_foreseeable
from game.arena.play.system import System
from game.arena.rules.forecast import forecasts
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.core.rules import Team

_LONGEST_WAIT = 2


class ForecastSystem(System):
    """Keeps each team's forecast in step with the move that it is trying."""

    def process(self) -> None:
        view = self.world.singleton(DisplayedState).view
        seats = seat_states(self.world)
        live = view.game_phase is GamePhase.TURNS and not self.world.singleton(Playback).busy
        is_busy = False
        for _, forecast_cache in self.world.get_component(ForecastCache):
            is_busy |= forecast_cache.view is not view
            forecast_cache.view = view
            shown = live and forecast_cache.team in self._teams_with_one(view)
            question = _question(seats[forecast_cache.team :: 2], view) if shown else None
            if question is None or _awaits_a_retreat(*question):
                forecast_cache.forecast = None
                forecast_cache.cache_key = None
                continue
            state, move = question
            if (
                forecast_cache.cache_key is None
                or forecast_cache.cache_key[0] is not state
                or forecast_cache.cache_key[1] != move
            ):
                # It keeps out of a step that has shown a move, or has begun the other team's forecast.
                if is_busy and forecast_cache.forecast is not None and forecast_cache.steps_waited < _LONGEST_WAIT:
                    forecast_cache.steps_waited += 1
                    continue
                _begin(forecast_cache, state, move)
                is_busy = True
            forecast_cache.forecast = next(forecast_cache.work, forecast_cache.forecast)

    def _teams_with_one(self, view: State) -> set[Team]:
        """One board shows one forecast: that of the person who acts, or while a bot does, of those who wait."""
        context = self.context
        teams = {team_of(seat) for seat in context.seating.people} or {0}
        if not context.split or self.world.singleton(DisplayedState).in_battle:
            teams = {team_of(view.actor)} if view.actor in context.seating.people else {min(teams)}
        return {team for team in teams if context.shows_forecast(team)}


def _begin(cache: ForecastCache, state: State, move: Move | None) -> None:
    cache.steps_waited = 0
    if move is None:
        cache.baseline = None
    elif cache.cache_key is not None and cache.cache_key[0] is state and cache.cache_key[1] is None:
        cache.baseline = cache.forecast
    elif cache.baseline is None or cache.baseline.before is not state:
        cache.baseline = next(forecasts(state))
    cache.cache_key = (state, move)
    cache.work = forecasts(state, move)


def _awaits_a_retreat(state: State, move: Move | None) -> bool:
    """Until its owner points at a cell, a pushed tile's arrows and skull would stand on an empty one."""
    return move is None and state.decision is not None and state.decision.options[0].verb is Verb.RETREAT


def _question(seats: list[SeatState], view: State) -> tuple[State, Move | None]:
    """The acting seat's ghost comes first, then an ally's, then a suggestion, then a plan."""
    seats = sorted(
        (seat_state for seat_state in seats if seat_state.hud.visible), key=lambda s: s.choices.role is not Role.ACT
    )
    for seat_state in seats:
        if move := foreseeable_aimed_move(seat_state):
            return seat_state.choices.state, move
    for seat_state in seats:
        if seat_state.shows_hint and seat_state.hint.forecast_of:
            return seat_state.hint.forecast_of
        offered = [move for move in offered_moves(seat_state) if is_foreseeable(seat_state.choices.state, move)]
        if len(offered) == 1 and seat_state.is_legal(offered[0]):
            return seat_state.choices.state, offered[0]
        if seat_state.choices.role is Role.ACT or (seat_state.choices.role is Role.PLAN and seat_state.plan.moves):
            return seat_state.choices.state, None
    return view, None
