"""Making short sounds from layers of tones and noise, all at a like loudness."""

import io
import wave
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.floating[Any]]

RATE = 44_100
LOUDNESS = -20
"""The loudness of a sound whose level is 0, in decibels below full scale."""
CEILING = 0.89

_KNEE = 0.6
_LOUDNESS_SECONDS = 0.1
_ROOM_SECONDS = 0.6
_FADE_SECONDS = 0.002


class Wave(Enum):
    """The timbres that a sound can be made of."""

    SINE = "sine"
    WOOD = "wood"
    BELL = "bell"
    STRING = "string"
    HORN = "horn"
    NOISE = "noise"


_PARTIALS: dict[Wave, tuple[tuple[float, float, float], ...]] = {
    Wave.SINE: ((1, 1, 0),),
    Wave.WOOD: ((1, 1, 0), (2.57, 0.45, 5), (4.2, 0.25, 10)),
    Wave.BELL: ((1, 1, 0), (2.01, 0.4, 1), (2.76, 0.45, 2), (5.4, 0.22, 5), (8.93, 0.1, 9)),
    Wave.STRING: tuple((n, 1 / n, n - 1) for n in range(1, 11)),
    Wave.HORN: tuple((n * detune, 0.6 / n**1.2, n * 0.2) for n in range(1, 11) for detune in (1, 1.004)),
}
"""Each partial's frequency and strength against the first one's, and how much faster it dies away."""


@dataclass(frozen=True, slots=True)
class Layer:
    """A tone, or a band of noise, that glides between two pitches in hertz. Times are in seconds."""

    wave: Wave
    pitch: float
    end_pitch: float
    start: float
    length: float
    attack: float
    gain: float


@dataclass(frozen=True, slots=True)
class SoundRecipe:
    """How one sound effect is synthesised."""

    layers: tuple[Layer, ...]
    level: float = 0
    """Decibels above the common loudness."""
    room: float = 0
    """The reverberation's share, from 0 to 1."""


def synthesise(recipe: SoundRecipe) -> Samples:
    voices = [(round(layer.start * RATE), _voice(layer, seed)) for seed, layer in enumerate(recipe.layers)]
    mix: Samples = np.zeros(max(start + len(voice) for start, voice in voices))
    for start, voice in voices:
        mix[start : start + len(voice)] += voice
    if recipe.room:
        mix = add_reverb(mix, recipe.room, _ROOM_SECONDS)
    ramp = np.minimum(np.arange(len(mix)) / (_FADE_SECONDS * RATE), 1)
    mix = mix * ramp * ramp[::-1]
    # Limiting takes some loudness away, so the two are repeated until they agree.
    for _ in range(3):
        mix = _limited(mix * 10 ** ((LOUDNESS + recipe.level - loudness(mix)) / 20))
    return mix


def loudness(samples: Samples) -> float:
    """Decibels of the loudest tenth of a second. Bass counts for less, as it does for ears and televisions."""
    window = round(_LOUDNESS_SECONDS * RATE)
    size = _fast_size(len(samples) + window)
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(samples, size) * hertz / np.hypot(hertz, 150))
    energy = np.cumsum(np.concatenate(([0], heard**2)))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window + 1e-12))


def wav_bytes(samples: Samples) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, len(samples), "NONE", ""))
        writer.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())
    return file.getvalue()


def _voice(layer: Layer, seed: int) -> Samples:
    age = np.linspace(0, 1, round(layer.length * RATE))
    pitch = layer.pitch * (layer.end_pitch / layer.pitch) ** age
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    if layer.wave is Wave.NOISE:
        voice = _band(phase, seed)
    else:
        voice = np.zeros_like(age)
        for ratio, strength, damping in _PARTIALS[layer.wave]:
            # A partial above half the sample rate would fold back as a false note.
            if ratio * pitch.max() < RATE / 2:
                voice += np.sin(phase * ratio) * strength * np.exp(-damping * age)
    peak = layer.attack / layer.length
    fall = np.clip((age - peak) / (1 - peak), 0, 1)
    decay = 1 - fall**3 if layer.wave is Wave.HORN else np.exp(-3 * fall) * (1 - fall)
    shaped: Samples = voice * np.sin(np.minimum(age / peak, 1) * np.pi / 2) ** 2 * decay * layer.gain
    return shaped


def _band(phase: Samples, seed: int) -> Samples:
    """Noise about an octave wide, played faster or slower so that its middle follows the pitch."""
    samples_a_cycle = 16
    places = phase / (2 * np.pi) * samples_a_cycle
    size = _fast_size(max(256, int(places[-1]) + 2))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(size) * samples_a_cycle, 1e-6))
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(seed).standard_normal(size)) * np.exp(-(octaves**2)))
    band: Samples = np.interp(places, np.arange(size), noise / noise.std() * 0.6)
    return band


def add_reverb(dry: Samples, share: float, seconds: float) -> Samples:
    length = len(dry) + round(seconds * RATE)
    size = _fast_size(length)
    wet: Samples = np.fft.irfft(np.fft.rfft(dry, size) * (1 + _echoes(seconds, size) * share))[:length]
    return wet


@lru_cache(maxsize=2)
def _echoes(seconds: float, size: int) -> NDArray[np.complex128]:
    """A room's spectrum, with its treble muffled."""
    age = np.linspace(0, 1, round(seconds * RATE))
    echoes = np.random.default_rng(0).standard_normal(len(age)) * np.exp(-5 * age) * (1 - age) * np.minimum(age * 30, 1)
    echoes /= np.sqrt(np.sum(echoes**2))
    muffled: NDArray[np.complex128] = np.fft.rfft(echoes, size) / np.hypot(1, np.fft.rfftfreq(size, 1 / RATE) / 3000)
    return muffled


def _limited(samples: Samples) -> Samples:
    """Bend peaks above the knee smoothly towards the ceiling."""
    room = CEILING - _KNEE
    size = np.abs(samples)
    limited: Samples = np.sign(samples) * (np.minimum(size, _KNEE) + room * np.tanh(np.maximum(size - _KNEE, 0) / room))
    return limited


def _fast_size(length: int) -> int:
    return 1 << length.bit_length()
