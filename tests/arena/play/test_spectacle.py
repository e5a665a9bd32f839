"""Effects, and the settings that tame them."""

import esper
import pygame
import pytest

from game.arena.play.components import Body, Burst, Piece, Playback, Quake, Spark, Table
from game.arena.play.world import the
from game.arena.rules.actions import apply
from game.arena.rules.events import Struck
from game.arena.rules.state import Mode, Weapon
from game.arena.rules.tiles import Effect
from tests.support.games import as_level, move_in, position, random_game

HEAVY = "c4 1 dragon-rider e, c5 2 banner"


def start(sit, tiles=HEAVY, **settings):
    sofa = sit(as_level(position(["empire battle-charge", "abyss"], tiles)))
    for name, value in settings.items():
        sofa.evening.set(name, value)
    sofa.match.submit(0, [move_in(sofa.state, "play battle-charge")])
    sofa.step()
    return sofa


def test_each_weapon_and_each_order_has_an_effect_of_its_own(sit):
    sofa, sparks = sit(), {}
    wanted = {*Weapon, *Effect} - {Effect.BATTLE}
    for seed in range(40):
        for state, _, move in random_game([*Mode][seed % 3], seed):
            strikes = [s for e in apply(state.copy(), move) if isinstance(e, Struck) for s in e.strikes]
            causes = ({move.effect} | {strike.weapon for strike in strikes}) & wanted
            if causes - sparks.keys():
                sofa.open(as_level(state))
                sofa.match.submit(state.actor, [move])
                seen = set()
                for step in range(900):
                    sofa.step()
                    seen |= {burst.spark for _, burst in esper.get_component(Burst)}
                    if step % 15 == 0:
                        sofa.frame()
                    if not the(Playback).busy:
                        break
                sparks |= dict.fromkeys(causes - sparks.keys(), seen)
    own = {
        Weapon.MELEE: {Spark.SLASH},
        Weapon.RANGED: {Spark.PIERCE, Spark.CLANG},
        Weapon.ASSASSINATION: {Spark.DAGGER},
        Weapon.BOLT: {Spark.LIGHTNING},
        Weapon.POISON: {Spark.BUBBLES},
        Effect.FIRE_CONCOCTION: {Spark.FLAMES},
        Effect.PRECISE_SHOT: {Spark.BULLSEYE},
        Effect.CHARGE: {Spark.HOOVES},
        Effect.MOVE: {Spark.FOOTFALL},
        Effect.FALSE_ORDER: {Spark.BEGUILE},
        Effect.PUSH: {Spark.SHOVE},
        Effect.ROTATION: {Spark.WHIRL},
        Effect.NET: {Spark.NET},
        Effect.ENTRENCHMENT: {Spark.RAMPART},
    }
    assert [cause for cause, expected in own.items() if not expected & sparks[cause]] == []


def rider_path(sofa):
    body = next(body for _, (piece, body) in esper.get_components(Piece, Body) if piece.kind.id == "dragon-rider")
    home, path = body.at.x, []
    for _ in range(140):
        sofa.step()
        path.append(body.at.x - home)
    return path


def test_a_blow_winds_up_before_it_lands(sit):
    path = rider_path(start(sit))
    assert min(path) < -10 < 25 < max(path)
    assert path.index(min(path)) < path.index(max(path))


@pytest.mark.parametrize("calm", [False, True])
def test_a_heavy_blow_shakes_and_flashes_unless_motion_is_reduced(sit, calm):
    sofa = start(sit, reduced_motion=calm)

    def far_from_the_fight():
        return pygame.image.tobytes(sofa.frame().subsurface(0, 330, 400, 120), "RGB")

    sofa.wait(0.7)
    before = far_from_the_fight()
    sofa.until(lambda: any(quake.flash for _, quake in esper.get_component(Quake)))
    assert (far_from_the_fight() == before) is calm


def test_the_animation_speed_is_a_setting(sit):
    lengths = []
    for speed in (100, 200):
        sofa = start(sit, animation_speed=speed)
        began = sofa.now
        sofa.settle()
        lengths.append(sofa.now - began)
    assert lengths[1] == pytest.approx(lengths[0] / 2, abs=0.15)


def test_larger_text_is_larger(sit):
    heights = []
    for large in (False, True):
        sofa = sit(as_level(position(["empire pikeman", "abyss"])))
        sofa.evening.set("large_text", large)
        sofa.frame()
        heights.append({line.text: line.area.height for line in sofa.app.viewport.written})
    for text in ("Play a tile, or end your turn", "Melee 1 on 4 edges", "Menu"):
        assert heights[1][text] > 1.1 * heights[0][text]


def test_a_wounded_tile_has_its_new_picture_before_it_is_shown(sit):
    sofa = start(sit, "c4 1 pikeman e, c5 2 rune-strength")
    made = sofa.evening.sprites.tile.cache_info
    for _ in range(600):
        sofa.frame()
        before = made().misses
        sofa.step()
        if any(tile and tile.wounds for tile in the(Table).view.board):
            sofa.frame()
            assert made().misses == before
            return
    pytest.fail("nothing was wounded")
