"""Plays, pauses, steps and jumps through a recording."""

from game.screens.replay.recording import Recording
from game.session.displays import ReplayDisplay
from game.shell.app import STEP, App

SPEEDS = (1, 2, 4)
_READING_SECONDS = 0.9
"""Between two moves."""


class ReplayPlayer:
    """The state of the replay viewer's controls. It winds the recording, and steps the game's display."""

    def __init__(self, app: App, display: ReplayDisplay) -> None:
        self._app = app
        self.display = display
        self.recording = Recording(display.match, display.highlights)
        self.playing = False
        self.speed = SPEEDS[0]
        self._halted = False
        """It was paused in the middle of a move."""
        self._rested = 0.0
        self.jump(0)

    @property
    def under_way(self) -> bool:
        """Whether the latest move has yet to be shown in full."""
        return not self.display.has_caught_up

    def play_or_pause(self) -> None:
        """Play or pause. At the end it plays from the start."""
        if not self.playing and self.recording.position == self.recording.end and not self.under_way:
            self.jump(0)
        self._halted = self.playing and self.under_way
        self.playing = not self.playing

    def step_on(self) -> None:
        """Show the rest of a paused move, or else the next one, cutting short what is under way."""
        self.playing = False
        if self._halted:
            self._halted = False
            return
        if self.under_way:
            self.jump(self.recording.position)
        self.recording.wind(self.recording.position + 1)

    def step_back(self) -> None:
        self.playing = False
        self.jump(self.recording.position - 1)

    def stop(self) -> None:
        """Rest at a whole position: before the move that is under way."""
        self.playing = False
        self.jump(self.recording.position - 1 if self.under_way else self.recording.position)

    def jump(self, position: int) -> None:
        self.recording.wind(position)
        self.display.reset()
        self._halted = False
        self._rested = 0
        self._step_display()

    def update(self) -> None:
        if self.playing and not self.under_way:
            self._rested += STEP * self._animation_speed
            if self.recording.position == self.recording.end:
                self.playing = False
            elif self._rested >= _READING_SECONDS:
                self._rested = 0
                self.recording.wind(self.recording.position + 1)
        self._step_display()

    @property
    def _animation_speed(self) -> float:
        return self._app.accessibility.speed * self.speed

    def _step_display(self) -> None:
        self.display.step(self._animation_speed, playing=self.playing, halted=self._halted)
