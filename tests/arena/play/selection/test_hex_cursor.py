import itertools
import math
import random
from dataclasses import replace

from game.arena.play.components.seat import Cursor
from game.arena.play.selection import hex_cursor
from game.arena.rules.hexes import CELLS, CENTRE, neighbour
from tests.support.games import as_level, position
from tests.support.move_entry import DPAD


def cursor_at(cell):
    cursor = Cursor()
    hex_cursor.place_cursor(cursor, cell)
    return cursor


def test_up_and_down_undo_each_other_however_the_cursor_came():
    for cell, way, y in itertools.product(CELLS, itertools.product(DPAD, repeat=3), (-1, 1)):
        cursor = cursor_at(cell)
        for step in way:
            hex_cursor.steer(cursor, *step)
        start, steps = cursor.cell, 0
        while hex_cursor.steer(cursor, 0, y):
            steps += 1
        for _ in range(steps):
            hex_cursor.steer(cursor, 0, -y)
        assert cursor.cell == start


def test_the_d_pad_reaches_every_cell():
    reached = set()
    for way in itertools.product(DPAD, repeat=4):
        cursor = cursor_at(CENTRE)
        for step in way:
            hex_cursor.steer(cursor, *step)
            reached.add(cursor.cell)
    assert reached == set(CELLS)


def test_a_stick_reaches_all_six_neighbours_when_aimed_roughly(open_driver):
    driver = open_driver(as_level(position(["empire", "abyss"])))
    pad = driver.seat_pads()[0]
    driver.tap(pad, "x")
    for direction, error in itertools.product(range(6), (-14, 0, 14)):
        hex_cursor.place_cursor(driver.seat_state().cursor, CENTRE)
        angle = math.radians(60 * (direction - 2) + error)
        driver.flick(pad, 0.9 * math.cos(angle), 0.9 * math.sin(angle))
        assert driver.seat_state().cursor.cell == neighbour(CENTRE, direction)


def test_among_any_cells_four_directions_reach_them_all_and_no_other():
    rng = random.Random(1)
    for _ in range(200):
        cells = rng.sample(CELLS, rng.randint(1, 17))
        hex_cursor.place_cursor(start := Cursor(), rng.choice(cells))
        reached = [start]
        for cursor, way in ((cursor, way) for cursor in reached for way in ((1, 0), (-1, 0), (0, 1), (0, -1))):
            hex_cursor.steer_among(moved := replace(cursor), *way, cells)
            reached += [moved] * (moved not in reached)
        assert {cursor.cell for cursor in reached} == set(cells)


def test_among_some_cells_left_and_right_keep_to_their_row():
    hex_cursor.place_cursor(cursor := Cursor(), 7)
    visited = [hex_cursor.steer_among(cursor, 1, 0, [7, 10, 6]) or cursor.cell for _ in range(2)]
    assert visited == [10, 10]
