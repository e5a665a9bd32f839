import itertools
import math

from game.arena.play import hexcursor
from game.arena.play.cursors import Cursor
from game.arena.rules.hexes import CELLS, CENTRE, neighbour
from tests.support.games import as_level, position
from tests.support.thumbs import DPAD


def cursor_at(cell):
    cursor = Cursor()
    hexcursor.put(cursor, cell)
    return cursor


def test_up_and_down_undo_each_other_however_the_cursor_came():
    for cell, way, y in itertools.product(CELLS, itertools.product(DPAD, repeat=3), (-1, 1)):
        cursor = cursor_at(cell)
        for step in way:
            hexcursor.steer(cursor, *step)
        start, steps = cursor.cell, 0
        while hexcursor.steer(cursor, 0, y):
            steps += 1
        for _ in range(steps):
            hexcursor.steer(cursor, 0, -y)
        assert cursor.cell == start


def test_the_d_pad_reaches_every_cell():
    reached = set()
    for way in itertools.product(DPAD, repeat=4):
        cursor = cursor_at(CENTRE)
        for step in way:
            hexcursor.steer(cursor, *step)
            reached.add(cursor.cell)
    assert reached == set(CELLS)


def test_a_stick_reaches_all_six_neighbours_when_aimed_roughly(sit):
    sofa = sit(as_level(position(["empire", "abyss"])))
    pad = sofa.seat_pads()[0]
    sofa.tap(pad, "x")
    for direction, error in itertools.product(range(6), (-14, 0, 14)):
        hexcursor.put(sofa.stance().cursor, CENTRE)
        angle = math.radians(60 * (direction - 2) + error)
        sofa.flick(pad, 0.9 * math.cos(angle), 0.9 * math.sin(angle))
        assert sofa.stance().cursor.cell == neighbour(CENTRE, direction)
