"""Keeps a forecast for each team, which follows the ghost that it is looking at."""

import esper

from game.arena.play.components import Foresight, Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Role
from game.arena.play.planning import unfolds_a_secret
from game.arena.play.stance import Stance, offered_moves, stances
from game.arena.play.world import the
from game.arena.rules.forecast import forecasts
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import Team, team_of

_UNFORESEEABLE = (Verb.REDRAW, Verb.DISCARD, Verb.END)
"""These would tell a secret, or change nothing."""


class ForesightSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        view, seats = the(Table).view, stances()
        live = view.stage is Stage.TURNS and not the(Playback).busy
        for _, foresight in esper.get_component(Foresight):
            shown = live and foresight.team in self._teams_with_one(view)
            question = _question(seats[foresight.team :: 2], view) if shown else None
            if question is None or _awaits_a_retreat(*question):
                foresight.forecast, foresight.made_for = None, None
                continue
            state, move = question
            if foresight.made_for is None or foresight.made_for[0] is not state or foresight.made_for[1] != move:
                foresight.made_for, foresight.work = (state, move), forecasts(state, move)
            foresight.forecast = next(foresight.work, foresight.forecast)

    def _teams_with_one(self, view: State) -> set[Team]:
        """One board shows one forecast: that of the person who acts, or while a bot does, of those who wait."""
        context = self._context
        teams = {team_of(seat) for seat in context.seating.people} or {0}
        if not context.split or the(Table).in_battle:
            teams = {team_of(view.actor)} if view.actor in context.seating.people else {min(teams)}
        return {team for team in teams if context.forecasts[team]}


def aimed_move(stance: Stance) -> Move | None:
    """The move that a seat's ghost stands for, if it is legal and its result can be foreseen."""
    move = stance.aimed
    return move if move is not None and _is_foreseeable(stance.choices.state, move) else None


def _is_foreseeable(state: State, move: Move) -> bool:
    return move.verb not in _UNFORESEEABLE and not unfolds_a_secret(state, move)


def _awaits_a_retreat(state: State, move: Move | None) -> bool:
    """Until its owner points at a cell, a pushed tile's arrows and skull would stand on an empty one."""
    return move is None and state.decision is not None and state.decision.options[0].verb is Verb.RETREAT


def _question(seats: list[Stance], view: State) -> tuple[State, Move | None]:
    """The acting seat's ghost comes first, then an ally's, then a suggestion, then a plan."""
    seats = sorted((stance for stance in seats if stance.guide.visible), key=lambda s: s.choices.role is not Role.ACT)
    for stance in seats:
        if move := aimed_move(stance):
            return stance.choices.state, move
    for stance in seats:
        if stance.shows_hint and stance.counsel.outlook:
            return stance.counsel.outlook
        offered = [move for move in offered_moves(stance) if _is_foreseeable(stance.choices.state, move)]
        if len(offered) == 1 and stance.is_legal(offered[0]):
            return stance.choices.state, offered[0]
        if stance.choices.role is Role.ACT or (stance.choices.role is Role.PLAN and stance.plan.moves):
            return stance.choices.state, None
    return view, None
