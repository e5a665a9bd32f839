"""A seeded monkey that mashes pads, keys and the mouse, and plugs pads in and out."""

import random

import pygame

from tests.support.virtual_pad import BUTTONS, VirtualJoystick, VirtualPad

_PRESSES = [name for name in BUTTONS if name != "start"] + ["a"] * 6 + ["dpup", "dpdown", "dpleft", "dpright", "x"]


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.rng = driver, random.Random(seed)
        self.pads = [driver.plug() for _ in range(4)]
        self.held = {}

    def mash(self):
        """Do one thing, and let a step pass."""
        driver, rng, luck = self.driver, self.rng, self.rng.random()
        pad = rng.choice(self.pads)
        if luck < 0.002:
            pad.detach()
            self.held.pop(pad, None)
            self.pads[self.pads.index(pad)] = (VirtualJoystick() if luck < 0.0004 else VirtualPad()).attach()
            driver.plugged += self.pads
        elif luck < 0.04:
            spot = rng.choice(driver.app.viewport.hotspots or [None])
            place, button = spot.area.center if spot else (0, 0), rng.choice((1, 1, 1, 3))
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=place, rel=(1, 1), button=button))
        elif luck < 0.07:
            key = rng.choice(("a", "b", "x", "y", "dpup", "dpdown", "dpleft", "rightshoulder", "backspace"))
            driver.keyboard.press(key)
            driver.keyboard.release(key)
        elif isinstance(pad, VirtualJoystick):
            rng.choice((pad.press, pad.release, pad.release))(rng.randrange(7))
        elif luck < 0.15:
            pad.axis(rng.choice(("leftx", "lefty", "righttrigger")), rng.choice((0, 0, 0, rng.random())))
        else:
            if pad in self.held:
                pad.release(self.held[pad])
            driver.step()
            self.held[pad] = "start" if luck > 0.997 else rng.choice(_PRESSES)
            pad.press(self.held[pad])
        driver.step()
        if not driver.app.scenes:
            driver.session.navigator.title()  # it found Quit

    def let_go(self):
        for pad in self.pads:
            pad.detach()
        self.driver.step(2)
