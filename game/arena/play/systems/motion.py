"""Eases bodies towards their cells, and ages what does not last."""

from game.arena.play.components.board import Body, OnCell, TileInfo
from game.arena.play.components.effects import Fallen, Knockback
from game.arena.play.components.match import Playback
from game.arena.play.entities.board import resting_place
from game.arena.play.system import System
from game.shell.lifetime import Lifetime

_HALF_LIFE = 0.07
_THERE = 0.2
_FADE_IN = 0.15


class MotionSystem(System):
    """Moves bodies towards their cells, and deletes what has lived its time."""

    def process(self) -> None:
        seconds = self.world.singleton(Playback).seconds
        for entity, body in self.world.get_component(Body):
            body.before = body.at
            # It comes to a true rest, so that it need not be drawn anew.
            goal = resting_place(self.world, entity)
            body.at = goal if goal.distance_to(body.at) < _THERE else goal.lerp(body.at, 0.5 ** (seconds / _HALF_LIFE))
            lifetime = self.world.try_component(entity, Lifetime)
            body.opacity = 1 - lifetime.share**2 if lifetime else min(1, body.opacity + seconds / _FADE_IN)
        for entity, knockback in self.world.get_component(Knockback):
            knockback.delay -= seconds
            if knockback.delay <= 0:
                self.world.delete_entity(entity)
                self._knock_back(knockback)
        for _, fallen in self.world.get_component(Fallen):
            fallen.age += seconds
        for entity, lifetime in self.world.get_component(Lifetime):
            lifetime.age += seconds
            if lifetime.share >= 1:
                self.world.delete_entity(entity)

    def _knock_back(self, knockback: Knockback) -> None:
        if self.context.app.accessibility.reduced_motion:
            return
        for entity, (_tile, cell) in self.world.get_components(TileInfo, OnCell):
            if cell.index == knockback.cell:
                body = self.world.component_for_entity(entity, Body)
                body.at = body.at + knockback.push
