"""The real game on a dummy screen, with a clock that tests wind and devices that they work."""

import pygame

from game.cli.frontends import frontend_of
from game.screens.launch import open_game
from game.screens.match.base import LiveMatch
from game.shell.app import STEP
from game.shell.window import Window, start_sdl
from game.the_monolith.backend import THE_MONOLITH
from tests.support.virtual_pad import VirtualJoystick, VirtualPad

KEYS = {
    "a": "return", "b": "escape", "x": "tab", "y": "f", "start": "p", "leftshoulder": "q", "rightshoulder": "e",
    "dpup": "up", "dpdown": "down", "dpleft": "left", "dpright": "right",
}  # fmt: skip
STICK_BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "start": 4}
STICK_WAYS = {"dpup": (1, -1), "dpdown": (1, 1), "dpleft": (0, -1), "dpright": (0, 1)}


class Keyboard:
    def press(self, name):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(KEYS.get(name, name)), mod=0))

    def release(self, name):
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.key.key_code(KEYS.get(name, name)), mod=0))


class ArcadeStick(VirtualJoystick):
    """Unknown to SDL, with a stick, four buttons and Start, and nothing else."""

    def __init__(self):
        super().__init__(buttons=5, hats=0)

    def press(self, name):
        self.axis(*STICK_WAYS[name]) if name in STICK_WAYS else super().press(STICK_BUTTONS[name])

    def release(self, name):
        self.axis(STICK_WAYS[name][0], 0) if name in STICK_WAYS else super().release(STICK_BUTTONS[name])


class GameDriver:
    def __init__(self, frontend, pack, level=None, size=(1280, 720), seed=1, bot_runner=None):
        start_sdl()
        self.now, self.presses, self.plugged = 0.0, 0, []
        self.window = Window("test", size)
        self.session = open_game(frontend, self.window, pack, level, bot_runner, seed, lambda: self.now)
        self.app = self.session.app
        self.keyboard = Keyboard()
        self.step(2)

    def close(self):
        self.app.quit()
        self.app.writer.finish()
        for pad in self.plugged:
            pad.detach()
        self.window.close()
        pygame.event.clear()

    def plug(self, pad=None):
        pad = (pad or VirtualPad()).attach()
        self.plugged.append(pad)
        self.step(2)
        return pad

    def open(self, level):
        self.session.navigator.play_level(level)
        self.step(2)

    def seat_pads(self):
        """A new pad for each person."""
        pads = {}
        for seat in self.session.seating.people:
            pads[seat] = self.plug()
            self.session.seating.give(seat, self.app.devices.pads[-1])
        self.step()
        return pads

    def step(self, steps=1):
        for _ in range(steps):
            self.now += STEP
            self.app.advance()

    def wait(self, seconds):
        self.step(round(seconds / STEP))

    def until(self, condition, seconds=120):
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.step()
        raise AssertionError(f"waited in vain on {self.scene}")

    def tap(self, device, *names):
        for name in names:
            self.presses += not name.startswith("dp")
            device.press(name)
            self.step()
            device.release(name)
            self.step()

    def flick(self, pad, x, y):
        for way in ((x, y), (0, 0)):
            pad.axis("leftx", way[0])
            pad.axis("lefty", way[1])
            self.step()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def display(self):
        """That of the match that is on, even under a menu."""
        return next(scene for scene in self.app.scenes if isinstance(scene, LiveMatch)).display

    @property
    def match(self):
        return self.display.match

    @property
    def state(self):
        return self.match.view()

    def switch_game(self):
        """Go to the other game's title. The session stays the same object."""
        assert self.session.navigator.other_games[0].go()
        self.step(2)

    def on(self, name):
        return bool(self.app.scenes) and type(self.scene).__name__ == name

    def frame(self):
        """Draw until no picture is left out."""
        self.app.draw()
        while self.app.viewport.budget.put_off:
            self.app.draw()
        return self.app.viewport.surface

    def words(self):
        self.frame()
        return [line.text for line in self.app.viewport.written]

    def says(self, text):
        return text in " ".join(self.words())

    def choose(self, device, label):
        """Steer to the row of the open menu that has this label, or else begins with it, and choose it."""
        labels = [row.label for row in self.scene.menu.rows()]
        for _ in labels:
            here = self.scene.menu.row.label
            if here == label or (label not in labels and here.startswith(label)):
                return self.tap(device, "a")
            self.tap(device, "dpdown")
        raise AssertionError(f"no row {label!r}")

    def hover(self, position):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=self._in_window(position), rel=(1, 1)))
        self.step()

    def click(self, position, button=pygame.BUTTON_LEFT):
        self.hover(position)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=self._in_window(position), button=button))
            self.step()

    def _in_window(self, position):
        return tuple(n * self.window.size[0] / self.app.viewport.surface.width for n in position)

    def flush(self):
        """Wait for the disk."""
        self.app.writer.finish()

    def click_text(self, text):
        self.frame()
        self.click(next(line for line in reversed(self.app.viewport.written) if line.text == text).area.center)

    def click_target(self, target):
        self.frame()
        spots = [spot for spot in self.app.viewport.hotspots if spot.target == target]
        self.click(spots[0].area.center)


class MonolithDriver(GameDriver):
    def __init__(self, pack, level=None, **options):
        super().__init__(frontend_of(THE_MONOLITH.id), pack, level, **options)
