"""Small bouts of Brawl, and ways to play them with pads."""

from dataclasses import replace

from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.play.brawl.aiming import aims, open_cells
from game.arena.play.brawl.components import RoundStage
from game.arena.play.selection.hex_cursor import steer_among
from tests.support.games import at, position


def bout(seats, tiles="", **keys):
    return position(seats, tiles, brawl=True, **keys)


def dealt(seats=4, arena="open-field", seed=1):
    return new_bout(arenas()[arena], list(built_in_factions().values())[:seats], seed)


def start_brawl(driver, people, button="start"):
    """Go from the title into a bout, and give the pads by seat."""
    pads = [driver.plug() for _ in range(people)]
    driver.open_lobby(pads[0], "brawl")
    for pad in pads[1:]:
        driver.tap(pad, "a")
    driver.tap(pads[0], button)
    return pads


def until_aiming(driver):
    driver.until(lambda: driver.world.round.stage is RoundStage.AIMING)
    driver.step(2)


def carry(driver, pad, seat, cell):
    """Take the tile under the cursor, and steer it to a cell."""
    aim = aims(driver.world)[seat]
    if aim.held is None:
        driver.tap(pad, "a")
    driver.tap(pad, *route_to(driver, seat, cell))


def route_to(driver, seat, cell):
    aim = aims(driver.world)[seat]
    ways = {"dpup": (0, -1), "dpdown": (0, 1), "dpleft": (-1, 0), "dpright": (1, 0)}
    cells, routes = open_cells(driver.world, seat), [(aim.seat_state.cursor, ())]
    for cursor, route in routes:
        if cursor.cell == at(cell):
            return route
        for name, way in ways.items():
            steer_among(moved := replace(cursor), *way, cells)
            if all(moved != other for other, _ in routes):
                routes.append((moved, (*route, name)))
    raise AssertionError(f"the cursor cannot get to {cell}")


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
