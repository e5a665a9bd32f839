import json
import re
import tomllib

import numpy as np
import pytest

from game.core.paths import ASSETS
from game.shell.audio.sequencer import MUSIC_CEILING
from game.shell.audio.synth import LOUDNESS, loudness
from tests.support.audio_spy import samples_of

pytestmark = pytest.mark.slow

RECIPES = tomllib.loads((ASSETS / "the-monolith/sounds.toml").read_text("utf-8"))
NAMES = sorted(RECIPES.keys() - {"format"})


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_has_its_level_and_neither_clips_nor_clicks(monolith_pack, name):
    samples = samples_of(monolith_pack / f"sounds/{name}.wav")
    assert loudness(samples) == pytest.approx(LOUDNESS + RECIPES[name].get("level", 0), abs=0.5)
    assert np.abs(samples).max() < 1 - MUSIC_CEILING
    assert np.abs([samples[0], samples[-1], samples.mean()]).max() < 0.002


def test_every_sound_that_this_game_or_the_platform_names_has_a_recipe():
    game = ASSETS.parent / "game"
    code = "".join(path.read_text("utf-8") for path in game.rglob("*.py") if not path.is_relative_to(game / "arena"))
    played = set(re.findall(r'(?<!f)"([a-z0-9-]+)"', " ".join(re.findall(r"audio\.play\((.*)\)", code))))
    assert {"cursor", "victory"} < played <= set(NAMES)


def test_each_layer_of_the_music_is_heard_and_together_they_stay_under_the_effects(monolith_pack):
    tensions = json.loads((monolith_pack / "music/layers.json").read_bytes())
    layers = [samples_of(monolith_pack / f"music/{name}.wav") for name in tensions]
    assert [whole for _, whole in tensions.values()].count(0) == 1
    assert min(map(loudness, layers)) > LOUDNESS - 15
    assert loudness(sum(layers)) < LOUDNESS - 2
    assert sum(map(np.abs, layers)).max() < MUSIC_CEILING + 0.001
