import wave

import numpy as np
import pytest

from game.shell.synth import LOUDNESS, loudness

NAMES = (
    *("cursor", "confirm", "back", "refuse", "turn", "place", "slide", "discard", "draw", "your-turn", "order"),
    *("battle", "phase", "melee", "shot", "armor", "bolt", "poison", "net", "regenerate", "death", "banner-hit"),
    *("unfold", "fold", "victory"),
)


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_neither_clips_nor_clicks_and_is_as_loud_as_the_rest(pack, name):
    with wave.open(str(pack / "sounds" / f"{name}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
    assert np.abs(samples).max() < 0.9
    assert np.abs([*samples[:4], *samples[-40:], samples.mean()]).max() < 0.002
    assert -6.5 < loudness(samples) - LOUDNESS < 2.5
