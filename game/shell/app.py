"""The loop: it steps the top scene at a fixed 60 Hz, and draws as often as it can."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

import pygame

from game.core.buttons import Button
from game.core.storage.writer import BackgroundWriter
from game.shell.audio.mixer import Audio
from game.shell.draw.colours import GOLD, INK
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.painter import Painter
from game.shell.draw.viewport import CENTRE, LARGE_TEXT, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.input.devices import Devices
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, RawInput
from game.shell.ui import widgets
from game.shell.window import Window

STEP = 1 / 60
_MOST_STEPS = 5
"""After a stall the game slows down for a moment, and does not jump."""
_BUDGET = 0.002
"""A frame that has taken more seconds puts off what can wait. One that has not goes on with the warm-ups."""
_MOST_BUSY_FRAMES = 15
"""A slow machine has no time to spare, so a warm-up goes on after so many frames all the same."""
_DONE = object()
_LETTERS_A_SECOND = 18
_ASLEEP_SECONDS = 3
"""A longer gap between two frames means that the machine slept."""
_POINTER_SECONDS = 4
"""On an unattended machine, a pointer that lies still for so long is hidden."""
_CANVAS_MAY_BE_NEW = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
_SEEN_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)


class Scene:
    """One screen on the app's stack."""

    opaque = True
    """If not, the scene beneath is drawn first."""
    updates_covered = False
    """Its `update` also steps the scene beneath, which must then be drawn anew."""
    notice_top = 135
    """Where a notice hides least."""
    tension = 0.0
    """From 0 to 1. The music follows the top scene's."""

    is_covered = False
    """Whether another scene lies over it. The app sets this."""

    def handle(self, intent: Intent) -> None:
        """Act on an intent. Only the top scene gets them."""

    def update(self) -> None:
        """One fixed step."""

    def draw(self, viewport: Viewport, between: float) -> None:
        """Draw the scene. `between` is how far time has gone from the last step towards the next, from 0 to 1."""

    def interrupt(self) -> None:
        """The window was minimised, or the machine slept. What runs by itself should now wait for a press."""

    def close(self) -> None:
        """The scene has left the stack."""


class Overlay(Protocol):
    """Watches over all scenes of an unattended machine. While there is one, no key or window event quits."""

    def intercept(self, intent: Intent) -> bool:
        """See an intent before the scene does. True keeps it from the scene."""

    def update(self) -> None:
        """Advance by one fixed step, after the top scene."""

    def draw(self, viewport: Viewport) -> None:
        """Draw over the top scene."""


class Accessibility(NamedTuple):
    """The settings that change how things are drawn and animated."""

    large_text: bool = False
    reduced_motion: bool = False
    """No shaking, flashing or idle motion."""
    speed: float = 1
    """The speed of animations."""


class App:
    """The main loop, with its stack of scenes, its devices and its sound."""

    def __init__(self, window: Window, clock: Callable[[], float] = time.perf_counter) -> None:
        self.window = window
        self.devices = Devices()
        self.audio = Audio()
        self.accessibility = Accessibility()
        self.writer = BackgroundWriter(clock)
        self.hotkeys: dict[int, Callable[[], object]] = {}
        self.on_full_screen: Callable[[bool], object] = lambda _full_screen: None
        """Called when a player has switched it."""
        self.is_minimised = False
        self.scenes: list[Scene] = []
        self.overlay: Overlay | None = None
        self.viewport = Viewport.of(window.canvas())
        """The viewport of the last frame."""
        self.seconds = 0.0
        self.covered_at = 0.0
        """The time at which covered scenes stand still."""
        self.warm_ups: deque[Iterator[object]] = deque()
        """Work that fills caches ahead of need, in small steps. It is done in frames that have time to spare."""
        self._busy_frames = 0
        self._painter = Painter()
        self._inputs = 0
        """How many intents and events there have been."""
        self._used: Device | None = None
        self._clock = clock
        self._then = clock()
        self._lag = 0.0
        self._frame_began: float | None = None
        self._intents: list[Intent] = []
        self._notice = ""
        self._notice_ends = 0.0
        self._pointer_ends = 0.0
        self._next_window_check = 0.0

    @property
    def device(self) -> Device:
        """The one whose buttons a menu shows: the last that was used, or else a pad."""
        if self._used is not None and self._used.connected:
            return self._used
        return next(iter(self.devices.pads), self.devices.keyboard)

    @property
    def top(self) -> Scene:
        """The scene that gets the input."""
        return self.scenes[-1]

    @property
    def shows_notice(self) -> bool:
        return bool(self._notice) and self.seconds < self._notice_ends

    def push(self, scene: Scene) -> None:
        if self.scenes:
            if self.top.opaque:
                self.covered_at = self.seconds
            self.top.is_covered = True
        scene.is_covered = False
        self.scenes.append(scene)
        self._let_go()

    def pop(self) -> None:
        closed = self.scenes.pop()
        if self.scenes:
            self.top.is_covered = False
        closed.close()
        self._let_go()

    def _let_go(self) -> None:
        """Nothing of one scene may reach the next: not its drawing, its mouse targets, or a button that is held."""
        self.viewport.memory.clear()
        self.viewport.notes.clear()
        self._intents = [intent for intent in self._intents if not isinstance(intent, Pointer)]
        for device in (self.devices.keyboard, *self.devices.pads):
            device.let_go()

    def show(self, scene: Scene) -> None:
        """Leave every scene for this one."""
        self.quit()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.pop()

    def notify(self, text: str) -> None:
        """Say something over whatever scene is on, in place of what was said before."""
        self._notice = text
        self._notice_ends = self.seconds + 1 + len(text) / _LETTERS_A_SECOND

    def post(self, intent: Intent) -> None:
        """Queue an intent for the next step, as a device would."""
        self._intents.append(intent)

    def forget_intents_of(self, device: Device) -> None:
        """Drop the `Press` that follows a device's `RawInput`, once that has been acted on."""
        kept = []
        is_later = False
        for intent in self._intents:
            # A quick typist's next key may be waiting already.
            is_later = is_later or (isinstance(intent, RawInput) and intent.device is device)
            if is_later or intent.device is not device:
                kept.append(intent)
        self._intents = kept

    def resume(self) -> None:
        """Go on after long work that drew on the canvas by itself. What was pressed meanwhile is dropped."""
        for event in pygame.event.get():
            self._feed(event)
        self._intents.clear()
        self._let_go()
        self._painter.forget()

    def toggle_full_screen(self) -> None:
        self.window.set_full_screen(not self.window.full_screen)
        self.on_full_screen(self.window.full_screen)

    def run(self, heartbeat: Callable[[], None] = lambda: None) -> None:
        """Run the loop until the game quits. `heartbeat` is called once a frame, for whoever watches for a hang."""
        next_frame = time.perf_counter()
        time_of_day = time.time()
        # A slow launch is no sleep.
        self._then = self._clock()
        while self.scenes:
            heartbeat()
            # On Linux and macOS, only the time of day goes on while the machine sleeps.
            before = time_of_day
            time_of_day = time.time()
            if time_of_day - before > _ASLEEP_SECONDS:
                self._interrupt()
            self.advance()
            if not self.is_minimised:
                self.draw()
                self.window.present()
            # Where `present` waits for the screen's refresh, nothing is left to sleep.
            now = time.perf_counter()
            next_frame = max(next_frame + STEP, now - STEP)
            time.sleep(max(0, next_frame - now))

    def advance(self) -> None:
        """Read the devices, and take the steps that the clock has made due."""
        self._frame_began = time.perf_counter()
        for event in pygame.event.get():
            self._feed(event)
        self.writer.report()
        now = self._clock()
        elapsed = now - self._then
        self._then = now
        if elapsed > _ASLEEP_SECONDS:
            self._interrupt()
        if self.is_minimised:
            # The pads are being used in another program.
            self._intents.clear()
            return
        self._lag = min(self._lag + elapsed, _MOST_STEPS * STEP)
        while self._lag >= STEP * (1 - 1e-6) and self.scenes:
            self._lag -= STEP
            self._step()

    def _interrupt(self) -> None:
        if self.scenes and self.overlay is None:
            self.top.interrupt()

    def draw(self) -> None:
        memory = self.viewport.memory
        self.viewport = Viewport.of(self.window.canvas())
        viewport = self.viewport
        viewport.memory = memory
        began = self._frame_began or time.perf_counter()
        self._frame_began = None
        viewport.budget.deadline = began + _BUDGET
        viewport.text_scale = LARGE_TEXT if self.accessibility.large_text else 1
        lowest = max((n for n, scene in enumerate(self.scenes) if scene.opaque), default=0)
        if covered := self.scenes[lowest:-1]:
            # They stand still, unless the top scene steps them or an input to it has changed them.
            key = self._inputs, self.top.updates_covered and self.seconds
            viewport.cached("covered", key, partial(_draw_covered, viewport, covered))
        if self.scenes:
            viewport.cover(viewport.bounds)
            self.top.draw(viewport, max(0, self._lag / STEP))
        if self.overlay is not None and self.scenes:
            self.overlay.draw(viewport)
        if self.shows_notice and self.scenes:
            _draw_notice(viewport, self._notice, self.top.notice_top)
        self._painter.paint(viewport.surface, viewport.strokes)
        self._warm_up(began + _BUDGET)

    def _warm_up(self, deadline: float) -> None:
        self._busy_frames += 1
        while self.warm_ups and (time.perf_counter() < deadline or self._busy_frames > _MOST_BUSY_FRAMES):
            self._busy_frames = 0
            if next(self.warm_ups[0], _DONE) is _DONE:
                self.warm_ups.popleft()
            # A step may be long, so a second one needs more time to spare.
            deadline -= _BUDGET / 4

    def _step(self) -> None:
        self.seconds += STEP
        self._intents += self.devices.step(STEP)
        while self._intents and self.scenes:
            intent = self._intents.pop(0)
            scene = self.top
            self._inputs += 1
            if isinstance(intent, Press | DirectionInput | Pointer):
                self._used = intent.device
                self._pointer_ends = self.seconds + _POINTER_SECONDS
                pygame.mouse.set_visible(intent.device.family is Family.MOUSE)
            intercepted = self.overlay is not None and self.overlay.intercept(intent)
            if not intercepted:
                scene.handle(intent)
            if isinstance(intent, RawInput) and (intercepted or self.scenes[-1:] != [scene]):
                self.forget_intents_of(intent.device)
        if self.scenes:
            self.audio.step(STEP, self.top.tension)
            self.top.update()
        if self.overlay is not None and self.scenes:
            self.overlay.update()
            self._keep_the_screen()

    def _keep_the_screen(self) -> None:
        if self.seconds >= self._next_window_check:
            self._next_window_check = self.seconds + 1
            self.window.keep_full_screen()
            if self.seconds >= self._pointer_ends:
                pygame.mouse.set_visible(False)

    def _feed_window(self, event: pygame.event.Event) -> None:
        if self.overlay is not None:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST):
                self.window.come_back()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._interrupt()
            self._set_minimised(True)
        if event.type in _SEEN_AGAIN and self.is_minimised:
            self._set_minimised(False)
        if event.type in _CANVAS_MAY_BE_NEW:
            self._painter.forget()
            self.window.notice_size()

    def _set_minimised(self, is_minimised: bool) -> None:
        self.is_minimised = is_minimised
        self.audio.pause(paused=is_minimised)
        self._let_go()

    def _feed(self, event: pygame.event.Event) -> None:
        keyboard = self.devices.keyboard
        is_free = self.overlay is None
        self._inputs += 1
        self._feed_window(event)
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.audio.lose_device()
        elif is_free and event.type == pygame.KEYDOWN and _asks_for_full_screen(event):
            self.toggle_full_screen()
        elif is_free and event.type == pygame.KEYDOWN and event.key in self.hotkeys:
            self.hotkeys[event.key]()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            keyboard.clicked = None
        elif event.type == pygame.MOUSEMOTION and any(event.rel):
            # A window that opens under the pointer gets a motion of nothing, which is no player's doing.
            self._point(event.pos, click=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._point(event.pos, click=True)
        else:
            self._intents += self.devices.feed(event)

    def _point(self, position: tuple[int, int], *, click: bool) -> None:
        keyboard = self.devices.keyboard
        point = self.window.on_canvas(position)
        keyboard.family = Family.MOUSE
        target = next((spot.target for spot in reversed(self.viewport.hotspots) if spot.holds(point)), None)
        if click and isinstance(target, Button):
            keyboard.clicked = target
            self._intents.append(Press(keyboard, target))
        else:
            self._intents.append(Pointer(keyboard, target, click))


def _draw_covered(viewport: Viewport, scenes: list[Scene]) -> None:
    for scene in scenes:
        viewport.cover(viewport.bounds)
        # A scene that is not stepped must not be drawn between two steps, or it would tremble.
        scene.draw(replace(viewport, is_covered=True), 1)


def _draw_notice(viewport: Viewport, text: str, top: float) -> None:
    lines = viewport.wrap(text, 30, 960)[:6]
    width = min(960, max(viewport.width_of(line, 30 * viewport.text_scale) for line in lines)) + 60
    area = around(MIDDLE_X, top + 11 + 19 * len(lines), width, 22 + 38 * len(lines))
    widgets.panel(viewport, area, GOLD, INK, solid=False)
    for n, line in enumerate(lines):
        viewport.text(line, area.centerx, area.top + 30 + 38 * n, 30, align=CENTRE, within=960)


def _asks_for_full_screen(event: pygame.event.Event) -> bool:
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT))
