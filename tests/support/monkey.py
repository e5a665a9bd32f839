"""A seeded monkey that mashes pads, keys and the mouse, and plugs pads in and out."""

import random

import pygame

from game.arena.screens.flow import Flow
from tests.support.virtual_pad import BUTTONS, VirtualJoystick, VirtualPad

_PRESSES = [name for name in BUTTONS if name != "start"] + ["a"] * 6 + ["dpup", "dpdown", "dpleft", "dpright", "x"]


class Monkey:
    def __init__(self, sofa, seed):
        self.sofa, self.lots = sofa, random.Random(seed)
        self.pads = [sofa.plug() for _ in range(4)]

    def mash(self):
        """Do one thing, and let a step pass."""
        sofa, lots, luck = self.sofa, self.lots, self.lots.random()
        pad = lots.choice(self.pads)
        if luck < 0.002:
            pad.detach()
            self.pads[self.pads.index(pad)] = (VirtualJoystick() if luck < 0.0004 else VirtualPad()).attach()
            sofa.plugged += self.pads
        elif luck < 0.04:
            spot = lots.choice(sofa.app.viewport.hotspots or [None])
            place, button = spot.area.center if spot else (0, 0), lots.choice((1, 1, 1, 3))
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=place, rel=(1, 1), button=button))
        elif luck < 0.07:
            key = lots.choice(("a", "b", "x", "y", "dpup", "dpdown", "dpleft", "rightshoulder", "backspace"))
            sofa.keyboard.press(key)
            sofa.keyboard.release(key)
        elif isinstance(pad, VirtualJoystick):
            lots.choice((pad.press, pad.release, pad.release))(lots.randrange(7))
        elif luck < 0.15:
            pad.axis(lots.choice(("leftx", "lefty", "righttrigger")), lots.choice((0, 0, 0, lots.random())))
        else:
            for name in BUTTONS:
                pad.release(name)
            sofa.step()
            pad.press("start" if luck > 0.997 else lots.choice(_PRESSES))
        sofa.step()
        if not sofa.app.scenes:
            Flow(sofa.evening).title()  # it found Quit

    def let_go(self):
        for pad in self.pads:
            pad.detach()
        self.sofa.step(2)
