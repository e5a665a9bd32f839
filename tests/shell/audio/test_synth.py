import io
import wave

import numpy as np
import pytest

from game.shell.audio.synth import CEILING, LOUDNESS, RATE, Layer, SoundRecipe, Wave, loudness, synthesise, wav_bytes


def layer(wave=Wave.SINE, pitch=1000, end_pitch=None, start=0.0, length=0.4, gain=1.0):
    return Layer(wave, pitch, end_pitch or pitch, start, length, attack=0.003, gain=gain)


def strongest_pitch(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE)[np.abs(np.fft.rfft(samples)).argmax()]


def test_a_full_scale_tone_measures_three_decibels_down_and_bass_less():
    time = np.arange(RATE) / RATE
    assert loudness(np.sin(2 * np.pi * 2000 * time)) == pytest.approx(-3, abs=0.1)
    assert loudness(np.sin(2 * np.pi * 50 * time)) < -12


@pytest.mark.parametrize("shape", Wave)
def test_every_wave_has_its_pitch_and_the_common_loudness(shape):
    samples = synthesise(SoundRecipe((layer(shape, gain=0.05),), level=-4))
    assert strongest_pitch(samples) == pytest.approx(1000, rel=0.5 if shape is Wave.NOISE else 0.01)
    assert loudness(samples) == pytest.approx(LOUDNESS - 4, abs=0.1)


def test_a_layer_waits_for_its_start_and_glides():
    samples = synthesise(SoundRecipe((layer(pitch=400, end_pitch=1600, start=0.5, length=1),)))
    assert not samples[: RATE // 2].any()
    assert strongest_pitch(samples[RATE // 2 :][:2000]) == pytest.approx(400, rel=0.1)
    assert strongest_pitch(samples[-2000:]) == pytest.approx(1600, rel=0.1)


def test_a_sound_that_cannot_be_loud_enough_is_limited_and_not_clipped():
    assert 0.8 < np.abs(synthesise(SoundRecipe((layer(pitch=40, length=0.02),), level=3))).max() <= CEILING


def test_high_partials_do_not_fold_back():
    samples = synthesise(SoundRecipe((layer(Wave.STRING, pitch=10_000),)))
    spectrum = np.abs(np.fft.rfft(samples))
    assert spectrum[np.fft.rfftfreq(len(samples), 1 / RATE) < 8000].max() < spectrum.max() / 1000


def test_a_room_rings_on():
    dry, wet = (synthesise(SoundRecipe((layer(Wave.NOISE, length=0.05),), room=room)) for room in (0, 0.5))
    assert np.abs(wet[len(dry) :]).max() > 0.005


def test_a_wav_file_holds_the_samples():
    with wave.open(io.BytesIO(wav_bytes(np.array([0, 0.25, -1])))) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 1)
        assert list(np.frombuffer(file.readframes(9), np.int16)) == [0, 8192, -32767]
