import itertools
import re
import tomllib

import numpy as np
import pytest

from game.core.paths import ASSETS
from game.shell.audio.sequencer import MUSIC_CEILING
from game.shell.audio.synth import LOUDNESS, loudness
from tests.support.audio_spy import samples_of

NAMES = sorted(tomllib.loads((ASSETS / "sounds.toml").read_text("utf-8")).keys() - {"format"})


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_neither_clips_nor_clicks_and_is_as_loud_as_the_rest(pack, name):
    samples = samples_of(pack / "sounds" / f"{name}.wav")
    assert np.abs(samples).max() < 1 - MUSIC_CEILING
    assert np.abs([*samples[:4], *samples[-40:], samples.mean()]).max() < 0.002
    assert -6.5 < loudness(samples) - LOUDNESS < 2.5


def test_every_sound_that_the_code_names_has_a_recipe():
    paths = [path for path in (ASSETS.parent / "game").rglob("*.py") if "the_monolith" not in path.parts]
    code = "".join(path.read_text("utf-8") for path in paths)
    played = {name for call in re.findall(r"audio\.play\((.*)\)", code) for name in re.findall(r'"(.*?)"', call)}
    assert len(played) > 20
    assert played <= set(NAMES)


@pytest.mark.parametrize(
    "names", ["melee shot armor assassin", "wound shielded banner-hit banner-crash", "bolt poison", "place transform"]
)
def test_the_sounds_of_one_beat_leave_room_for_the_music(open_driver, pack, names):
    audio = open_driver().app.audio
    audio.effects_volume = 1
    sounds = {name: samples_of(pack / "sounds" / f"{name}.wav") for name in names.split()}
    for count in range(2, len(sounds) + 1):
        for together in itertools.combinations(sounds, count):
            audio.step(0, 0)
            mix = np.zeros(max(map(len, sounds.values())))
            for name in together:
                audio.play(name)
            for name in together:
                mix[: len(sounds[name])] += sounds[name] * audio._sounds[name].get_volume()
            assert np.abs(mix).max() < 1 - MUSIC_CEILING
