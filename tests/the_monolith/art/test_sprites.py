import itertools

import numpy as np
import pygame
import pytest

from game.core.paths import ASSETS
from game.the_monolith.art.layout import TERRAIN_KINDS
from game.the_monolith.art.sprites import sprites_of, window_icon
from game.the_monolith.files.cards import built_in_cards

pytestmark = pytest.mark.slow

ART = ASSETS / "the-monolith/art"
FOLDERS = ("buildings", "cards", "icons", "shamans", "tower")
TINTED = {"buildings/stronghold", "icons/heart", "icons/shaman", "icons/skull", "icons/warrior"}


@pytest.fixture
def sprites(monolith_pack):
    return sprites_of(monolith_pack)


def names_in(*folders):
    return [f"{folder}/{path.stem}" for folder in folders for path in sorted((ART / folder).glob("*.svg"))]


def grey(picture):
    """Its brightness on a black ground."""
    return pygame.surfarray.array3d(picture) @ (0.3, 0.59, 0.11) * pygame.surfarray.array_alpha(picture) / 255


def test_every_picture_fills_its_square(sprites, monolith_pack):
    for name in names_in(*FOLDERS):
        picture = sprites.picture(name, 60)
        assert picture.size == (60, 60)
        assert max(picture.get_bounding_rect(128).size) >= 54, name
        assert 0.2 < (pygame.surfarray.array_alpha(picture) > 128).mean() < 0.95, name
    assert window_icon(monolith_pack).get_bounding_rect()


@pytest.mark.parametrize("folder", FOLDERS[:4])
def test_pictures_differ_when_small_and_grey(sprites, folder):
    small = {name: grey(sprites.picture(name, 28)) for name in names_in(folder)}
    alike = [(a, b) for a, b in itertools.combinations(small, 2) if np.abs(small[a] - small[b]).mean() < 18]
    assert alike == []


def test_every_card_and_shaman_has_a_drawing_and_others_get_the_fallback(sprites):
    cards = built_in_cards()
    wanted = {f"cards/{card}" for deck in cards.decks.values() for card in deck}
    assert wanted | {f"shamans/{shaman}" for shaman in cards.shamans} <= set(names_in("cards", "shamans"))
    for folder in ("cards", "shamans"):
        assert sprites.picture(f"{folder}/home-made", 50) is sprites.picture(f"{folder}/fallback", 50)


def test_only_a_seats_pictures_take_its_colour_and_they_take_it_exactly(sprites):
    tinted = {name for name in names_in(*FOLDERS) if sprites.picture(name, 96, "#3b93ff") != sprites.picture(name, 96)}
    assert tinted == TINTED
    for name in tinted:
        colours = pygame.surfarray.array3d(sprites.picture(name, 96, "#3b93ff")).astype(int)
        assert (np.abs(colours - (0x3B, 0x93, 0xFF)).max(axis=2) < 6).mean() > 0.07, name


@pytest.mark.parametrize("kind", TERRAIN_KINDS)
def test_a_floor_is_a_dark_hexagon_in_any_variant(sprites, kind):
    for variant in (-1, 0, 1, 1000):
        floor = sprites.terrain(kind, variant, 1)
        assert floor.size == (276, 198)
        assert floor.get_at((138, 8)).a > 250 and floor.get_at((8, 44)).a > 250
        assert floor.get_at((40, 15)).a == floor.get_at((0, 99)).a == 0
        assert np.percentile(grey(floor), 99) < 110


def test_the_scenery_covers_the_screen_and_the_ground_is_dark(sprites):
    for draw in (sprites.backdrop, sprites.ground):
        assert draw(0.5) is draw(0.5)
        assert draw(0.5).get_rect().contains(0, 0, 960, 540)
        assert not draw(0.5).get_flags() & pygame.SRCALPHA
    assert grey(sprites.ground(0.5)).mean() < 30 < grey(sprites.backdrop(0.5)).mean()


def test_the_tower_has_a_dark_chamber_and_three_empty_bins(sprites):
    tower = sprites.tower(1)
    assert (tower.size, tower.get_at((100, 100)).a) == ((900, 900), 0)
    for left, top, width, height in ((-140, -380, 280, 580), *((x + 35, 230, 190, 185) for x in (-405, -130, 145))):
        inside = tower.subsurface(450 + left, 450 + top, width, height)
        assert pygame.surfarray.array_alpha(inside).min() > 250
        assert grey(inside).max() < 80
