"""A tile's body says whose it is, to every kind of eye."""

from itertools import combinations, product

import numpy as np
import pygame
import pytest

from game.arena.art.sprites import Sprites, TileLook
from game.arena.files.factions import built_in_factions

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "usual": np.eye(3),
    "greyscale": np.tile([0.2126, 0.7152, 0.0722], (3, 1)),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


@pytest.fixture(scope="module")
def bodies(pack):
    """By seat: the mean colour of its tiles' bodies, for each faction."""
    sprites = Sprites(pack)

    def colour(kind, seat):
        body = sprites.face(TileLook(kind, seat=seat), 100)[0].picture
        return np.array(
            pygame.transform.average_color(body, pygame.Rect(0, 0, 150, 100).move_to(center=body.get_rect().center))[:3]
        )

    return [[colour(faction.banner, seat) for faction in built_in_factions().values()] for seat in range(4)]


def seen(colour, eye):
    return 255 * np.clip(np.dot(EYES[eye], (colour / 255) ** 2.2), 0, 1) ** (1 / 2.2)


def lightness(colour, eye):
    return seen(seen(colour, eye), "greyscale")[0]


@pytest.mark.parametrize("eye", EYES)
def test_one_team_is_lighter_than_the_other_whatever_the_factions(bodies, eye):
    sun, moon = ([lightness(colour, eye) for seat in bodies[team::2] for colour in seat] for team in (0, 1))
    assert min(sun) - max(moon) > 35


@pytest.mark.parametrize("eye", EYES)
def test_seats_differ_more_than_factions_do(bodies, eye):
    def distances(pairs):
        return [np.linalg.norm(seen(a, eye) - seen(b, eye)) for a, b in pairs]

    between = distances(pair for one, other in combinations(bodies, 2) for pair in product(one, other))
    within = distances(pair for seat in bodies for pair in combinations(seat, 2))
    assert min(between) > max(30, 4 * max(within))
