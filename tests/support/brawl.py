"""Small bouts of Brawl, and ways to play them with pads."""

from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.play.brawl.aiming import aims
from game.arena.play.brawl.components import RoundStage
from game.arena.rules.hexes import COORDINATES
from tests.support.games import at, position


def bout(seats, tiles="", **keys):
    return position(seats, tiles, brawl=True, **keys)


def dealt(seats=4, arena="open-field", seed=1):
    return new_bout(arenas()[arena], list(built_in_factions().values())[:seats], seed)


def start_brawl(driver, people):
    """Go from the title into a bout, and give the pads by seat."""
    pads = [driver.plug() for _ in range(people)]
    driver.open_lobby(pads[0], "brawl")
    for pad in pads[1:]:
        driver.tap(pad, "a")
    driver.tap(pads[0], "start")
    return pads


def until_aiming(driver):
    driver.until(lambda: driver.world.round.stage is RoundStage.AIMING)
    driver.step(2)


def carry(driver, pad, seat, cell):
    """Take the tile under the cursor, and steer it to a cell."""
    aim = aims(driver.world)[seat]
    if aim.held is None:
        driver.tap(pad, "a")
    for _ in range(12):
        (x, y), (to_x, to_y) = COORDINATES[aim.seat_state.cursor.cell], COORDINATES[at(cell)]
        if (x, y) == (to_x, to_y):
            return
        driver.tap(pad, "dpdown" if to_y > y else "dpup" if to_y < y else "dpright" if to_x > x else "dpleft")
    raise AssertionError(f"the cursor did not get to {cell}")


def place(driver, pad, seat, cell):
    carry(driver, pad, seat, cell)
    driver.tap(pad, "a")


def win_bout(driver, team):
    """Let a team win the bout that is on, in its next Battle."""
    state = driver.match._state
    state.health[1 - team] = 1
    state.turn = state.turn._replace(number=state.options.brawl.pressure_from)
    for seat in state.options.seats:
        driver.match.submit(seat, driver.match.legal_moves()[-1:])
    driver.world.round.stage = RoundStage.BATTLE
    driver.step()
