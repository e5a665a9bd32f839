"""The music in the pack, and its recipe."""

import json

import numpy as np
import pytest

from game.core.paths import ASSETS
from game.core.toml.errors import FileError
from game.shell.audio.sequencer import MUSIC_CEILING, render_song
from game.shell.audio.synth import LOUDNESS, RATE, loudness
from game.shell.pack.song_file import read_song
from tests.support.audio_spy import samples_of
from tools import asset_pack

SMALL = """
tempo = 120
scale = "A C E"
progression = "Am Am"
chords = { Am = "A3 C4" }
instruments.flute = { harmonics = [100], release = 500 }
patterns.tune = "A4 - . 2 | - . . 1+2"
layers.only = { level = 0, parts = [{ instrument = "flute", play = "tune" }] }
"""


@pytest.fixture(scope="module")
def layers(pack):
    return [samples_of(pack / f"music/{name}.wav") for name in json.loads((pack / "music/layers.json").read_bytes())]


def test_the_layers_are_long_and_of_one_length(layers):
    assert len(layers) >= 3
    assert {len(layer) for layer in layers} == {len(layers[0])}
    assert len(layers[0]) >= 40 * RATE


def test_no_mix_of_the_layers_clips(layers):
    assert sum(map(np.abs, layers)).max() < MUSIC_CEILING + 0.001


def jolt_at_the_seam(samples):
    """The sharpest bend at the loop point, against the sharpest in the 10 ms on either side."""
    bends = np.abs(np.diff(np.concatenate((samples[-441:], samples[:441])), 2))
    return bends[439:441].max() / np.delete(bends, [439, 440]).max()


def test_the_loop_point_does_not_click(layers):
    assert max(map(jolt_at_the_seam, layers)) <= 1
    assert jolt_at_the_seam(layers[0][: -RATE // 3]) > 3, "a loop that is cut short must fail this measure"


def test_the_layers_are_alike_in_loudness_and_stay_under_the_effects(layers):
    parts = [np.array_split(layer, 16) for layer in layers]
    levels = np.array([[loudness(part) for part in layer] for layer in parts])
    assert np.ptp(levels.max(axis=1)) < 3
    assert np.ptp(levels[0]) < 4
    assert LOUDNESS - 8 < max(loudness(sum(part)) for part in zip(*parts, strict=True)) < LOUDNESS - 2


def test_notes_fall_where_they_are_written_and_ring_on_around_the_loop(tmp_path):
    (tmp_path / "music.toml").write_text(SMALL)
    piece = read_song(tmp_path / "music.toml")
    notes = [(note.start, note.tone.seconds, round(note.tone.hertz)) for note in piece.layers["only"].notes]
    assert notes == [(0, 1, 440), (1.5, 1, 262), (3.5, 0.5, 220), (3.5, 0.5, 262)]
    samples = render_song(piece, lambda _: None)["only"]
    spectrum = np.abs(np.fft.rfft(samples[:RATE]))
    assert (len(samples), spectrum.argmax()) == (4 * RATE, 440)
    assert spectrum[220] > spectrum[440] / 10


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tempo = 96", "tempo = 0", "tempo: must be at least 40"),
        ("tempo = 96", "tempo = 40", "progression: must last 4 to 120 seconds, not 192.0"),
        ("tempo = 96", "temp = 96", "unknown key 'temp'; did you mean 'tempo'?"),
        ('"D E F', '"H E F', "scale: 'H' is not a note's name"),
        ("Dm Dm Bb", "Dm Em Bb", "progression: unknown chord 'Em'"),
        ('"D2 D3', '"D2 F#3', "chords, dm: F#3 is not in the scale"),
        ('"D4 - - A4', '"D9 - - A4', "patterns, call: 'D9' is not a note"),
        ('"D4 - - A4', '"- - - A4', "patterns, call: begins with '-'"),
        ('bass = "1"', 'bass = "6"', "patterns, bass: the chord of bar 1 has notes 1 to 5, and no 6"),
        ('bass = "1"', 'bass = "1 |"', "patterns, bass: bar 2 must have 1 to 32 steps, not 0"),
        ('shake = "o', 'shake = "D4', "patterns, shake: a drum plays it"),
        ('"cry plea"', '"cry plea bass"', "layers, peril, parts, entry 2, play: its 33 bars do not go evenly"),
        ('= "horn"', '= "horns"', "layers, theme, parts, entry 2, instrument: unknown instrument 'horns'"),
        ("whole = 50", "whole = 20", "layers, drums, whole: must be at least 30"),
        ("[100, 70,", "[0, 70,", "instruments, drone, harmonics: must be 1 to 16 strengths"),
        ("[drums.tom]", "[drums.harp]", "drums, harp: an instrument has this name too"),
        ("[layers.calm]", "[layers.hush]\n[layers.calm]", "layers, hush, parts: a layer needs at least one note"),
        ("[layers.calm]", '[layers."a.b"]', "layers, a.b: a name has only letters"),
    ],
)
def test_a_bad_recipe_is_refused_with_place_and_cause(tmp_path, old, new, message):
    (tmp_path / "music.toml").write_text((ASSETS / "music.toml").read_text().replace(old, new))
    with pytest.raises(FileError) as refusal:
        read_song(tmp_path / "music.toml")
    assert refusal.value.message.startswith(message)


def test_the_check_reads_the_music(assets, capsys):
    (assets / "music.toml").unlink()
    assert asset_pack.main(["--check", "--assets", str(assets)]) == 2
    assert "music.toml: cannot be read" in capsys.readouterr().err
