"""Runs a reel through the match's own world and systems: playing, pausing, stepping and jumping."""

import math
from collections.abc import Sequence

import esper

from game.arena.files.levels import Level
from game.arena.play.components import Playback, Table
from game.arena.play.context import Context
from game.arena.play.stage import Stage
from game.arena.play.systems.animation import BattleAnimationSystem, note, show_arrows
from game.arena.play.systems.foresight import ForesightSystem
from game.arena.play.systems.motion import MotionSystem
from game.arena.play.systems.scoring import ScoringSystem
from game.arena.play.world import the
from game.arena.screens.evening import Evening
from game.arena.screens.keeping import seating_for
from game.arena.screens.replays.reel import Reel
from game.shell.app import STEP

SPEEDS = (1, 2, 4)
_READING_SECONDS = 0.9
"""Between two moves."""


class _HaltingAnimationSystem(BattleAnimationSystem):
    """While it is halted a Battle stays at its step, with the attacks in view, and all else comes to rest."""

    halted = False

    def process(self) -> None:
        if not self.halted:
            super().process()


class Projector:
    def __init__(self, evening: Evening, level: Level) -> None:
        self.reel, self.seating = Reel(level), seating_for(level)
        self.playing, self.speed = False, SPEEDS[0]
        self._rested = 0.0
        self._context = Context(evening.app, self.reel, self.seating, evening.thinker)
        self._animation = _HaltingAnimationSystem(self._context)
        self.stage = Stage(self._context, self._systems)

    def _systems(self, context: Context) -> Sequence[esper.Processor]:
        return self._animation, ScoringSystem(), MotionSystem(context), ForesightSystem(context)

    @property
    def under_way(self) -> bool:
        """Whether the latest move has yet to be shown in full."""
        return the(Playback).busy or the(Playback).heard < len(self.reel.events)

    def play_or_pause(self) -> None:
        """At the end it plays from the start."""
        if not self.playing and self.reel.position == self.reel.end and not self.under_way:
            self.jump(0)
        self.playing, self._animation.halted = not self.playing, self.playing and self.under_way

    def step_on(self) -> None:
        """Show the rest of a paused move, or else the next one, cutting short what is under way."""
        self.playing = False
        if self._animation.halted:
            self._animation.halted = False
            return
        if self.under_way:
            self.jump(self.reel.position)
        self.reel.wind(self.reel.position + 1)

    def step_back(self) -> None:
        self.playing = False
        self.jump(self.reel.position - 1)

    def stop(self) -> None:
        """Rest at a whole position: before the move that is under way."""
        self.playing = False
        self.jump(self.reel.position - self.under_way)

    def jump(self, position: int) -> None:
        self.reel.wind(position)
        self.stage.reset()
        table = the(Table)
        for event in self.reel.events:
            note(table, event)
        show_arrows(table.view.step.strikes if table.view.step else [], age=math.inf)
        self._animation.halted, self._rested = False, 0
        self._step_stage()

    def update(self) -> None:
        self.stage.enter()
        if self.playing and not self.under_way:
            self._rested += STEP * the(Playback).speed
            if self.reel.position == self.reel.end:
                self.playing = False
            elif self._rested >= _READING_SECONDS:
                self._rested = 0
                self.reel.wind(self.reel.position + 1)
        self._step_stage()

    def _step_stage(self) -> None:
        the(Playback).speed = self._context.app.comfort.speed * self.speed
        # Between moves that follow each other, a forecast would only flicker.
        self._context.forecasts = (not self.playing,) * 2
        self.stage.step()
