"""What is heard through the real loop."""

import pytest

from game.arena.play.components import Clock
from game.arena.play.systems import animation
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.moves import Verb
from game.arena.rules.state import Weapon
from game.arena.rules.tiles import Effect
from tests.support.ears import listen
from tests.support.games import as_level, move_in, position
from tests.support.starts.matches import won

SEATS = ["empire battle-charge", "abyss"]
SIEGE = "c3 2 banner, c2 1 pikeman e, c4 1 pikeman w"


def shares(sofa):
    music = sofa.app.audio.music
    return [round(volume / music.volume, 1) for volume in music.heard.values()]


def make(sofa, *moves):
    for move in moves:
        sofa.match.submit(sofa.match.actor, [move_in(sofa.state, move)])
    sofa.step(2)


@pytest.mark.parametrize(
    ("health", "expected"),
    [
        ([20, 20], [1, 0, 0, 0]),
        ([20, 17], [1, 0.5, 0, 0]),
        ([10, 20], [1, 1, 1, 0]),
        ([18, 5], [1, 1, 1, 1]),
    ],
)
def test_the_music_follows_the_weakest_team_and_is_calm_in_menus(sit, health, expected):
    sofa = sit()
    sofa.wait(3)
    assert shares(sofa) == [1, 0, 0, 0]
    sofa.open(as_level(position(SEATS, health=health)))
    sofa.wait(3)
    assert shares(sofa) == expected
    sofa.tap(sofa.keyboard, "start")
    sofa.wait(3)
    assert shares(sofa) == [1, 0, 0, 0]


def test_it_tightens_only_when_the_blow_is_shown_and_then_by_degrees(sit):
    sofa = sit(as_level(position(SEATS, SIEGE, health=[20, 14])))
    sofa.wait(3)
    make(sofa, "play battle-charge")
    assert sofa.state.health[1] < 14
    sofa.until(lambda: score_of(1).health < 14)
    assert shares(sofa) == [1, 1, 0, 0]
    sofa.wait(0.4)
    assert shares(sofa)[2] == 0.1
    sofa.wait(3)
    assert shares(sofa)[2] > 0.3


def test_it_is_calm_again_at_the_results(sit):
    sofa = sit()
    won(sofa)
    assert min(shares(sofa)) > 0.5
    sofa.wait(3.1)
    assert shares(sofa) == [1, 0, 0, 0]


def volumes(sofa):
    """As the mixer has them."""
    sofa.wait(3)
    sofa.app.audio.play("tick")
    return sofa.app.audio.music.heard["calm"], sofa.app.audio._sounds["tick"].get_volume()


def test_the_volumes_are_separate_and_kept(sit):
    sofa = sit()
    pad = sofa.plug()
    music, effects = volumes(sofa)
    sofa.choose(pad, "Settings")
    sofa.choose(pad, "Music volume")
    sofa.tap(pad, *["dpright"] * 5)
    assert volumes(sofa) == (1, effects) != (music, effects)
    sofa.tap(pad, "dpdown", *["dpleft"] * 10)
    assert volumes(sofa) == (1, 0)
    sofa = sit()
    assert volumes(sofa) == (1, 0)
    sofa.choose(sofa.keyboard, "Settings")
    sofa.choose(sofa.keyboard, "Music volume")
    sofa.choose(sofa.keyboard, "Effects volume")
    assert volumes(sit()) == (0, pytest.approx(effects / 8, abs=0.01))


def test_many_effects_do_not_take_the_channels_of_the_music(sit):
    audio = sit().app.audio
    audio.step(3, 1)
    before = audio.music.heard
    for name in audio._sounds:
        audio.play(name)
    assert audio.music.heard == before


def test_every_move_and_weapon_has_a_sound_in_the_pack(pack):
    sounds = animation._MOVE_SOUNDS | animation._WEAPON_SOUNDS
    assert set(sounds) == {*Verb, *Effect, *Weapon} - {Verb.PLAY}
    assert set(sounds.values()) <= {path.stem for path in pack.glob("sounds/*.wav")}


@pytest.mark.parametrize(
    ("tiles", "health", "expected", "unexpected"),
    [
        ("c3 2 banner, c2 1 pikeman e", [20, 20], "banner-hit", "banner-crash"),
        (SIEGE + ", c1 1 arquebusier e", [20, 20], "banner-crash", "banner-hit"),
        ("c3 2 spike e entrenched, c2 1 pikeman e", [20, 20], "shielded", "wound"),
        ("c3 2 banner, c2 1 pikeman e", [20, 1], "victory", "stalemate"),
        ("c3 2 banner, c2 1 banner, c4 1 knight w, c1 2 spike e", [1, 1], "stalemate", "victory"),
    ],
)
def test_a_battle_sounds_as_it_goes(sit, tiles, health, expected, unexpected):
    sofa = sit(as_level(position(SEATS, tiles, health=health)))
    heard = listen(sofa)
    make(sofa, "play battle-charge")
    sofa.settle()
    assert (expected in heard, unexpected in heard) == (True, False)


def test_the_last_seconds_tick(sit):
    sofa = sit(as_level(position(SEATS)))
    sofa.scene.context.timer = the(Clock).turn_left = 6
    heard = listen(sofa)
    sofa.until(lambda: "time-up" in heard, seconds=7)
    assert heard[:6] == ["tick"] * 5 + ["time-up"]
