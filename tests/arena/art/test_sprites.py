import math
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pygame
import pytest

from game.arena.art.arena import ARENA_SIZE, CELL_RADIUS, SQUASH, bearing, cell_offset
from game.arena.art.looks import BADGE_RADIUS, FORECAST_CORNER, Attack, TileLook, attacks_on, badges
from game.arena.art.pack_pictures import FLAME_FRAMES
from game.arena.art.palette import palette, palette_name
from game.arena.art.sprites import Sprites
from game.arena.files.factions import built_in_factions
from game.arena.rules.hexes import CENTRE, DIRECTIONS, neighbour
from game.arena.rules.tiles import GIFT_PARTS, Category, Gift
from game.shell.pack.drawings import hexagon

FACTIONS = built_in_factions()
KINDS = [kind for faction in FACTIONS.values() for kind in faction.kinds.values()]
KNIGHT, AXEMAN = FACTIONS["empire"].kinds["knight"], FACTIONS["guardians"].kinds["axeman"]
SPIKE, ASSASSIN = FACTIONS["abyss"].kinds["spike"], FACTIONS["harbingers"].kinds["assassin"]
EVERY_GIFT = Gift(**dict.fromkeys(GIFT_PARTS, 2))
ICONS = (
    *("wound", "poison", "net", "entrenched", "disarmed", "maneuver", "toughness", "cavalry", "venom", "teleport"),
    *("transformation", "rotation", "boundless", "assassin", "melee", "ranged", "armor", "net-edge", "bolt", "link"),
    *("battle-start", "skull", "burst", "sun", "moon", "monolith"),
)


@pytest.fixture(scope="module")
def sprites(pack):
    return Sprites(pack)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def grey(picture):
    ground = pygame.Surface(picture.size)
    ground.fill("#404040")
    ground.blit(picture)
    return pygame.surfarray.array_red(pygame.transform.grayscale(ground)).astype(float)


def is_cut_off(picture):
    alpha = pygame.surfarray.array_alpha(picture)
    return max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) > 24


def shown(look):
    return [(badge.name, badge.number, badge.given) for badge in badges(look).values()]


def test_every_emblem_differs_from_every_other_when_small_and_grey(sprites):
    kinds = {(kind.id, kind.is_banner and kind.faction): kind for kind in KINDS}.values()
    small = {kind: grey(sprites.emblem(kind, 32)) for kind in (*kinds, replace(SPIKE, id="fallback"))}
    assert [(a, b) for a, b in combinations(small, 2) if (np.abs(small[a] - small[b]) > 48).sum() < 40] == []


@pytest.mark.parametrize("on_board", [False, True])
def test_no_tile_is_cut_off_however_much_it_shows(sprites, on_board):
    looks = [TileLook(kind, n % 6, on_board, n % 2) for n, kind in enumerate(KINDS)]
    looks += [replace(look, gift=EVERY_GIFT, extra_phases=(1, 0), netted=True, ghost="#7fe9ff") for look in looks]
    assert [look for look in looks if is_cut_off(sprites.tile(look, 50))] == []


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_blade_points_at_the_neighbour_that_it_strikes(sprites, facing):
    picture = sprites.tile(TileLook(replace(SPIKE, melee=(0, 1, 0, 0, 0, 0)), facing, on_board=True), CELL_RADIUS)
    for direction in DIRECTIONS:
        spot = pygame.Vector2(cell_offset(neighbour(CENTRE, direction))) * 0.35 + picture.get_rect().center
        assert (min(picture.get_at(spot)) > 200) == (direction == (facing + 1) % 6)


def test_bearings_agree_with_the_cells():
    for direction in DIRECTIONS:
        x, y = cell_offset(neighbour(CENTRE, direction))
        expected = pygame.Vector2(CELL_RADIUS * math.sqrt(3), 0).rotate(bearing(direction))
        assert (x, y / SQUASH) == pytest.approx(tuple(expected))


def test_each_part_of_a_look_shows(sprites):
    gifts = ("melee", "initiative", "toughness", "venom", "teleport", "regeneration")
    changes = [
        *({}, {"on_board": True}, {"seat": 0}, {"seat": 1}, {"extra_phases": (0,)}, {"netted": True}, {"dim": True}),
        *({"ghost": colour} for colour in ("#7fe9ff", "#ff8fb8")),
        *({"gift": Gift(**{part: 1})} for part in gifts),
    ]
    assert len({pixels(sprites.tile(TileLook(KNIGHT, **change), 60)) for change in changes}) == len(changes)


def test_a_dim_ghost_leaves_the_cached_parts_alone(pack):
    fresh, used = Sprites(pack), Sprites(pack)
    used.tile(TileLook(SPIKE, dim=True), 60)
    used.back("abyss", 0, 60, ghost="#7fe9ff")
    assert pixels(used.tile(TileLook(SPIKE), 60)) == pixels(fresh.tile(TileLook(SPIKE), 60))
    assert pixels(used.back("abyss", 0, 60, ghost="#ff8fb8")) == pixels(fresh.back("abyss", 0, 60, ghost="#ff8fb8"))


def test_no_two_champions_of_a_faction_share_a_silhouette(sprites):
    for faction in FACTIONS.values():
        champions = [kind for kind in faction.kinds.values() if kind.category is Category.CHAMPION]
        masks = [pygame.surfarray.array_alpha(sprites.emblem(kind, 76)) > 200 for kind in champions]
        assert max((a & b).sum() / (a | b).sum() for a, b in combinations(masks, 2)) < 0.75


def test_given_strength_adds_to_the_attacks_that_are_printed(sprites):
    looks = [TileLook(KNIGHT, 2, gift=Gift(melee=given, ranged=1)) for given in range(4)]
    assert (attacks_on(looks[1], 2), attacks_on(looks[1], 3)) == ((Attack("melee", 3, given=1),), ())
    assert len({pixels(sprites.tile(look, 60)) for look in looks}) == len(looks)


def test_an_attack_is_larger_than_a_badge_and_is_not_cut_off(sprites):
    badge = sprites.badge(next(iter(badges(TileLook(KNIGHT)).values())), 100)
    for kind, facing in product(KINDS, DIRECTIONS):
        for layer in sprites.attacks(TileLook(kind, facing, True, gift=Gift(melee=facing % 3)), 100):
            assert not is_cut_off(layer.picture)
            assert max(layer.picture.get_bounding_rect(128).size) > badge.get_bounding_rect(128).width


def test_a_banner_wears_no_zero_and_features_wait_for_the_cursor():
    banner = FACTIONS["empire"].banner
    assert (shown(TileLook(banner)), shown(TileLook(banner, gift=Gift(initiative=1)))) == (
        [],
        [("initiative", 1, True)],
    )
    assert [name for name, *_ in shown(TileLook(KNIGHT, in_detail=False))] == ["initiative", "toughness"]
    assert {"cavalry", "maneuver"} < {name for name, *_ in shown(TileLook(KNIGHT))}


def test_badges_add_gifts_to_what_is_printed():
    look = TileLook(AXEMAN, gift=Gift(initiative=1, toughness=2), extra_phases=(1,))
    assert shown(look) == [*(("initiative", n, True) for n in (3, 2, 1)), ("toughness", 2, True)]
    assert shown(TileLook(ASSASSIN, gift=Gift(melee=1))) == [("initiative", 3, False), ("assassin", 2, True)]
    assert shown(TileLook(KNIGHT, gift=Gift(maneuver=1))) == shown(TileLook(KNIGHT))
    assert shown(TileLook(FACTIONS["harbingers"].kinds["morlock"])) == [("battle-start", None, False)]


def test_badges_lie_inside_their_tile_and_clear_of_one_another_and_of_the_skull():
    corners = [pygame.Vector2(corner) for corner in hexagon(100)]
    normals = [(a + b).normalize() for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]
    markers = (("wound", 1), ("poison", 2), ("net", 1))
    for kind in KINDS:
        places = [
            *badges(TileLook(kind, 0, True, gift=EVERY_GIFT, extra_phases=(1,), markers=markers)),
            FORECAST_CORNER,
        ]
        assert all(normal.dot(place) + BADGE_RADIUS <= 50 * math.sqrt(3) for place in places for normal in normals)
        assert all(math.dist(a, b) > 2 * BADGE_RADIUS for a, b in combinations(places, 2))


def test_a_faction_without_art_gets_the_fallbacks(sprites):
    stranger = replace(SPIKE, faction="pirates", id="cook")
    spare = palette_name("pirates")
    assert spare.startswith("fallback")
    assert palette("pirates") == palette(spare) != palette("abyss")
    twin = replace(stranger, faction=spare)
    assert pixels(sprites.tile(TileLook(stranger), 40)) == pixels(sprites.tile(TileLook(twin), 40))
    pirates, spares, abyss = (pixels(sprites.back(name, None, 40)) for name in ("pirates", spare, "abyss"))
    assert pirates == spares != abyss


def test_tiles_without_art_are_told_apart_and_known_orders_keep_their_emblem(sprites):
    names = ("Pirate", "Pilot", "Sea Wolf", "Guard 1", "Guard 11", "Дракон", "{0}")
    kinds = [replace(SPIKE, faction="pirates", id=name.lower(), name=name) for name in names]
    small = [grey(sprites.emblem(kind, 32)) for kind in kinds]
    assert min((np.abs(a - b) > 48).sum() for a, b in combinations(small, 2)) >= 30
    push = next(kind for kind in KINDS if kind.id == "push")
    assert pixels(sprites.emblem(replace(push, faction="pirates", id="net"), 32)) == pixels(sprites.emblem(push, 32))


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_is_about_the_size_asked_for(sprites, name):
    assert 52 <= max(sprites.icon(name, 64).get_bounding_rect().size) <= 64


def test_every_initiative_has_a_badge_of_its_own(sprites):
    made = [sprites.initiative(value, 40, boosted) for value in range(13) for boosted in (False, True)]
    assert len(set(map(pixels, made))) == len(made)
    assert not any(map(is_cut_off, made))


@pytest.mark.parametrize("height", [0, 27, 90])
def test_a_segment_hangs_from_the_centre_of_its_top(sprites, height):
    picture = sprites.segment(0, 100, height)
    solid = picture.get_bounding_rect(250).move(-picture.width // 2, -picture.height // 2)
    assert (solid.top, solid.bottom, solid.centerx) == pytest.approx((-89, 89 + height, 0), abs=2)
    assert not is_cut_off(picture)


def test_the_arena_has_its_cells_where_the_offsets_say(sprites):
    picture = sprites.arena(0.5)
    assert picture.size == (ARENA_SIZE[0] // 2, ARENA_SIZE[1] // 2)
    light, (x, y) = grey(picture), picture.get_rect().center
    for direction in DIRECTIONS:
        dx, dy = cell_offset(neighbour(CENTRE, direction))
        assert light[round(x + dx / 4), round(y + dy / 4)] < 45 < light[round(x + dx / 3), round(y + dy / 3)]


def test_the_fire_loops_without_a_jump(sprites):
    frames = [grey(sprites.flame(frame, 100)) for frame in (*range(FLAME_FRAMES), 0)]
    steps = [np.abs(frames[n + 1] - frames[n]).mean() for n in range(FLAME_FRAMES)]
    assert 0 < steps[-1] < 1.2 * max(steps[:-1])
    assert not any(is_cut_off(sprites.flame(frame, 100)) for frame in range(FLAME_FRAMES))
