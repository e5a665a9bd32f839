"""A kiosk on a sofa."""

from datetime import datetime, timedelta

from game.arena.files.kiosk import KioskConfig
from game.arena.screens.kiosk.host import Host
from game.arena.screens.kiosk.keypad import DONE
from game.shell.unattended import CHORD_SECONDS

PIN = "4711"
OPENING = datetime(2030, 5, 17, 10)


def open_kiosk(sofa, **config):
    host = Host(sofa.evening, KioskConfig(**{"pin": PIN} | config), lambda: OPENING + timedelta(seconds=sofa.now))
    sofa.step(2)
    return host


def hold_chord(sofa, device, seconds=CHORD_SECONDS + 0.1):
    for name in ("x", "y", "start"):
        device.press(name)
    sofa.wait(seconds)
    for name in ("x", "y", "start"):
        device.release(name)
    sofa.step()


def spell(sofa, device, text):
    """By steering over a keypad."""
    keypad = sofa.scene
    signs, columns = keypad.keys.signs, keypad.keys.columns
    for sign in text + DONE:
        (row, column), (goal_row, goal_column) = divmod(keypad.index, columns), divmod(signs.index(sign), columns)
        sofa.tap(device, *["dpdown" if goal_row > row else "dpup"] * abs(goal_row - row))
        sofa.tap(device, *["dpright" if goal_column > column else "dpleft"] * abs(goal_column - column))
        sofa.tap(device, "a")


def operate(sofa, device):
    hold_chord(sofa, device)
    spell(sofa, device, PIN)
