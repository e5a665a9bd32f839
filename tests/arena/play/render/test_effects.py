"""Effects, and the settings that tame them."""

import pygame
import pytest

from game.arena.play.components.board import Body, TileInfo
from game.arena.play.components.effects import Burst, BurstKind, ScreenShake
from game.arena.play.components.match import Playback
from game.arena.rules.actions import apply
from game.arena.rules.events import Struck
from game.arena.rules.state import Mode, Weapon
from game.arena.rules.tiles import OrderEffect
from tests.support.games import as_level, move_in, position, random_game

HEAVY = "c4 1 dragon-rider e, c5 2 banner"


def start(open_driver, tiles=HEAVY, **settings):
    driver = open_driver(as_level(position(["empire battle-charge", "abyss"], tiles)))
    for name, value in settings.items():
        driver.session.settings_store.change(**{name: value})
    driver.match.submit(0, [move_in(driver.state, "play battle-charge")])
    driver.step()
    return driver


def test_each_weapon_and_each_order_has_an_effect_of_its_own(open_driver):
    driver, sparks = open_driver(), {}
    wanted = {*Weapon, *OrderEffect} - {OrderEffect.BATTLE}
    for seed in range(40):
        for state, _, move in random_game([*Mode][seed % 3], seed):
            strikes = [s for e in apply(state.copy(), move) if isinstance(e, Struck) for s in e.strikes]
            causes = ({move.effect} | {strike.weapon for strike in strikes}) & wanted
            if causes - sparks.keys():
                driver.open(as_level(state))
                driver.match.submit(state.actor, [move])
                seen = set()
                for step in range(900):
                    driver.step()
                    seen |= {burst.burst_kind for _, burst in driver.world.get_component(Burst)}
                    if step % 15 == 0:
                        driver.frame()
                    if not driver.world.singleton(Playback).busy:
                        break
                sparks |= dict.fromkeys(causes - sparks.keys(), seen)
    own = {
        Weapon.MELEE: {BurstKind.SLASH},
        Weapon.RANGED: {BurstKind.PIERCE, BurstKind.CLANG},
        Weapon.ASSASSINATION: {BurstKind.DAGGER},
        Weapon.BOLT: {BurstKind.LIGHTNING},
        Weapon.POISON: {BurstKind.BUBBLES},
        OrderEffect.FIRE_CONCOCTION: {BurstKind.FLAMES},
        OrderEffect.PRECISE_SHOT: {BurstKind.BULLSEYE},
        OrderEffect.CHARGE: {BurstKind.HOOVES},
        OrderEffect.MOVE: {BurstKind.FOOTFALL},
        OrderEffect.FALSE_ORDER: {BurstKind.BEGUILE},
        OrderEffect.PUSH: {BurstKind.SHOVE},
        OrderEffect.ROTATION: {BurstKind.WHIRL},
        OrderEffect.NET: {BurstKind.NET},
        OrderEffect.ENTRENCHMENT: {BurstKind.RAMPART},
    }
    assert [cause for cause, expected in own.items() if not expected & sparks[cause]] == []


def rider_path(driver):
    body = next(
        body for _, (piece, body) in driver.world.get_components(TileInfo, Body) if piece.kind.id == "dragon-rider"
    )
    home, path = body.at.x, []
    for _ in range(140):
        driver.step()
        path.append(body.at.x - home)
    return path


def test_a_blow_winds_up_before_it_lands(open_driver):
    path = rider_path(start(open_driver))
    assert min(path) < -10 < 25 < max(path)
    assert path.index(min(path)) < path.index(max(path))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_heavy_blow_shakes_and_flashes_unless_motion_is_reduced(open_driver, reduced_motion):
    driver = start(open_driver, reduced_motion=reduced_motion)

    def far_from_the_fight():
        return pygame.image.tobytes(driver.frame().subsurface(0, 330, 400, 120), "RGB")

    driver.wait(0.7)
    before = far_from_the_fight()
    driver.until(lambda: driver.world.get_component(ScreenShake))
    assert (far_from_the_fight() == before) is reduced_motion


def test_the_animation_speed_is_a_setting(open_driver):
    lengths = []
    for speed in (100, 200):
        driver = start(open_driver, animation_speed=speed)
        began = driver.now
        driver.settle()
        lengths.append(driver.now - began)
    assert lengths[1] == pytest.approx(lengths[0] / 2, abs=0.15)


def test_larger_text_is_larger(open_driver):
    heights = []
    for large in (False, True):
        driver = open_driver(as_level(position(["empire pikeman", "abyss"])))
        driver.session.settings_store.change(large_text=large)
        driver.frame()
        heights.append({line.text: line.area.height for line in driver.app.viewport.written})
    for text in ("Play a tile, or end your turn", "Melee 1 on 4 edges", "Menu"):
        assert heights[1][text] > 1.1 * heights[0][text]
