"""What is heard through the real loop."""

import pytest

from game.arena.play.entities.queries import team_score
from game.arena.play.systems import battle_animation, blows
from game.arena.rules.moves import Verb
from game.arena.rules.state import Weapon
from game.arena.rules.tiles import OrderEffect
from game.session.turn_clock import TurnClock
from tests.support.audio_spy import listen
from tests.support.games import as_level, move_in, position
from tests.support.starts.matches import won

SEATS = ["empire battle-charge", "abyss"]
SIEGE = "c3 2 banner, c2 1 pikeman e, c4 1 pikeman w"


def shares(driver):
    music = driver.app.audio.music
    return [round(volume / music.volume, 1) for volume in music.heard.values()]


def make(driver, *moves):
    for move in moves:
        driver.match.submit(driver.match.actor, [move_in(driver.state, move)])
    driver.step(2)


@pytest.mark.parametrize(
    ("health", "expected"),
    [
        ([20, 20], [1, 0, 0, 0]),
        ([20, 17], [1, 0.5, 0, 0]),
        ([10, 20], [1, 1, 1, 0]),
        ([18, 5], [1, 1, 1, 1]),
    ],
)
def test_the_music_follows_the_weakest_team_and_is_calm_in_menus(open_driver, health, expected):
    driver = open_driver()
    driver.wait(3)
    assert shares(driver) == [1, 0, 0, 0]
    driver.open(as_level(position(SEATS, health=health)))
    driver.wait(3)
    assert shares(driver) == expected
    driver.tap(driver.keyboard, "start")
    driver.wait(3)
    assert shares(driver) == [1, 0, 0, 0]


def test_it_tightens_only_when_the_blow_is_shown_and_then_by_degrees(open_driver):
    driver = open_driver(as_level(position(SEATS, SIEGE, health=[20, 14])))
    driver.wait(3)
    make(driver, "play battle-charge")
    assert driver.state.health[1] < 14
    driver.until(lambda: team_score(driver.world, 1).health < 14)
    assert shares(driver) == [1, 1, 0, 0]
    driver.wait(0.4)
    assert shares(driver)[2] == 0.1
    driver.wait(3)
    assert shares(driver)[2] > 0.3


def test_it_is_calm_again_at_the_results(open_driver):
    driver = open_driver()
    won(driver)
    assert min(shares(driver)) > 0.5
    driver.wait(3.1)
    assert shares(driver) == [1, 0, 0, 0]


def volumes(driver):
    """As the mixer has them."""
    driver.wait(3)
    driver.app.audio.play("tick")
    return driver.app.audio.music.heard["calm"], driver.app.audio._sounds["tick"].get_volume()


def test_the_volumes_are_separate_and_kept(open_driver):
    driver = open_driver()
    pad = driver.plug()
    music, effects = volumes(driver)
    driver.choose(pad, "Settings")
    driver.choose(pad, "Music volume")
    driver.tap(pad, *["dpright"] * 5)
    assert volumes(driver) == (1, effects) != (music, effects)
    driver.tap(pad, "dpdown", *["dpleft"] * 10)
    assert volumes(driver) == (1, 0)
    driver = open_driver()
    assert volumes(driver) == (1, 0)
    driver.choose(driver.keyboard, "Settings")
    driver.choose(driver.keyboard, "Music volume")
    driver.choose(driver.keyboard, "Effects volume")
    assert volumes(open_driver()) == (0, pytest.approx(effects / 8, abs=0.01))


def test_many_effects_do_not_take_the_channels_of_the_music(open_driver):
    audio = open_driver().app.audio
    audio.step(3, 1)
    before = audio.music.heard
    for name in audio._sounds:
        audio.play(name)
    assert audio.music.heard == before


def test_every_move_and_weapon_has_a_sound_in_the_pack(pack):
    sounds = battle_animation._MOVE_SOUNDS | blows._WEAPON_SOUNDS
    assert set(sounds) == {*Verb, *OrderEffect, *Weapon} - {Verb.PLAY}
    assert set(sounds.values()) <= {path.stem for path in pack.glob("sounds/*.wav")}


@pytest.mark.parametrize(
    ("tiles", "health", "expected", "unexpected"),
    [
        ("c3 2 banner, c2 1 pikeman e", [20, 20], "banner-hit", "banner-crash"),
        ("c3 2 banner, c2 1 dragon-rider e", [20, 20], "banner-crash", "banner-hit"),
        ("c3 2 spike e entrenched, c2 1 pikeman e", [20, 20], "shielded", "wound"),
        ("c3 2 banner, c2 1 pikeman e", [20, 1], "victory", "stalemate"),
        ("c3 2 banner, c2 1 banner, c4 1 knight w, c1 2 spike e", [1, 1], "stalemate", "victory"),
    ],
)
def test_a_battle_sounds_as_it_goes(open_driver, tiles, health, expected, unexpected):
    driver = open_driver(as_level(position(SEATS, tiles, health=health)))
    heard = listen(driver)
    make(driver, "play battle-charge")
    driver.settle()
    assert (expected in heard, unexpected in heard) == (True, False)


def test_the_last_seconds_tick(open_driver):
    driver = open_driver(as_level(position(SEATS)))
    driver.set_table(timer=6)
    driver.world.singleton(TurnClock).turn_left = 6
    heard = listen(driver)
    driver.until(lambda: "time-up" in heard, seconds=7)
    assert heard[:6] == ["tick"] * 5 + ["time-up"]
