"""Opens a kiosk with virtual pads."""

from datetime import datetime, timedelta
from functools import partial

from game.arena.backend import ARENA
from game.arena.screens.arena_screens import ArenaScreens
from game.arena.screens.kiosk.arena_kiosk import ArenaKiosk
from game.cli.frontends import frontend_of
from game.core.kiosk.config import KioskConfig
from game.core.kiosk.figures import recorded, total
from game.screens import switching
from game.screens.kiosk.controller import KioskController
from game.screens.kiosk.operator.pin import COMBO_SECONDS
from game.screens.kiosk_guests import guests_for
from game.shell.scenes.keypad import DONE

PIN = "4711"
OPENING = datetime(2030, 5, 17, 10)


def open_kiosk(driver, **options):
    config = KioskConfig(**{"pin": PIN} | options)
    # `open_window` has put the shared packs there.
    guests = partial(guests_for, frontend_of(ARENA.id), lambda frontend: switching.ensure_pack(frontend.pack, None))
    host = KioskController(
        driver.session, config, ArenaScreens, ArenaKiosk, guests, lambda: OPENING + timedelta(seconds=driver.now)
    )
    driver.step(2)
    return host


def hold_combo(driver, device, seconds=COMBO_SECONDS + 0.1):
    for name in ("x", "y", "start"):
        device.press(name)
    driver.wait(seconds)
    for name in ("x", "y", "start"):
        device.release(name)
    driver.step()


def spell(driver, device, text):
    """By steering over a keypad."""
    keypad = driver.scene
    characters, columns = keypad.keys.characters, keypad.keys.columns
    for character in text + DONE:
        (row, column), (goal_row, goal_column) = (
            divmod(keypad.index, columns),
            divmod(characters.index(character), columns),
        )
        driver.tap(device, *["dpdown" if goal_row > row else "dpup"] * abs(goal_row - row))
        driver.tap(device, *["dpright" if goal_column > column else "dpleft"] * abs(goal_column - column))
        driver.tap(device, "a")


def operate(driver, device):
    hold_combo(driver, device)
    spell(driver, device, PIN)


def welcome(driver, device):
    """Go from the attract loop to the visitors' menu."""
    driver.tap(device, "a")
    if not driver.on("Welcome"):
        driver.tap(device, "start")


def begin(driver, mode, devices):
    """Let some devices join in the menu, and choose a mode."""
    welcome(driver, devices[0])
    for device in devices[1:]:
        driver.tap(device, "a")
    driver.tap(devices[0], *["dpdown"] * driver.app.overlay.kiosk.modes.index(mode), "a")


def counted(driver):
    """All that the kiosk has recorded, added up."""
    driver.flush()
    return total(recorded().tallies.values())
