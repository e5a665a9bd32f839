"""Eases bodies towards their cells, and ages what does not last."""

import esper

from game.arena.play.components import Arrow, Body, Cell, Jolt, Lifetime, Piece, Playback
from game.arena.play.context import Context
from game.arena.play.world import resting_place, the
from game.shell.app import STEP

_HALF_LIFE = 0.07
_THERE = 0.2
_FADE_IN = 0.15


class MotionSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        seconds = STEP * the(Playback).speed
        for entity, body in esper.get_component(Body):
            body.before = body.at
            # It comes to a true rest, so that it need not be drawn anew.
            goal = resting_place(entity)
            body.at = goal if goal.distance_to(body.at) < _THERE else goal.lerp(body.at, 0.5 ** (seconds / _HALF_LIFE))
            lifetime = esper.try_component(entity, Lifetime)
            body.opacity = 1 - lifetime.share**2 if lifetime else min(1, body.opacity + seconds / _FADE_IN)
        for entity, jolt in esper.get_component(Jolt):
            jolt.delay -= seconds
            if jolt.delay <= 0:
                esper.delete_entity(entity, immediate=True)
                for _, (_, cell, body) in (
                    () if self._context.app.comfort.calm else esper.get_components(Piece, Cell, Body)
                ):
                    body.at = body.at + jolt.push * (cell.index == jolt.cell)
        for _, arrow in esper.get_component(Arrow):
            arrow.age += seconds
        for entity, lifetime in esper.get_component(Lifetime):
            lifetime.age += seconds
            if lifetime.share >= 1:
                esper.delete_entity(entity, immediate=True)
