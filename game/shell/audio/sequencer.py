"""Playing written notes into loops without a seam."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.shell.audio.synth import LOUDNESS, RATE, Samples, SoundRecipe, add_reverb, loudness, synthesise

MUSIC_CEILING = 0.3
"""Of all layers together, however they are mixed. The rest of full scale is left to the effects."""

_HALL_SECONDS = 1.6
_VIBRATO_HZ = 5
_HIGHEST_HZ = 9000
_STRETCH = 60_000
"""Samples that are measured at once: a transform of a whole loop is slow."""


@dataclass(frozen=True, slots=True)
class Instrument:
    """Times are in seconds, and pitches in cents."""

    harmonics: tuple[float, ...]
    attack: float
    release: float
    half_life: float
    """0 for a note that is sustained."""
    chorus: float
    vibrato: float
    room: float


@dataclass(frozen=True, slots=True)
class Tone:
    """A drum is a recipe, and has neither pitch nor length."""

    instrument: Instrument | SoundRecipe
    hertz: float = 0
    seconds: float = 0


@dataclass(frozen=True, slots=True)
class Note:
    """One tone at its time."""

    tone: Tone
    start: float
    gain: float


@dataclass(frozen=True, slots=True)
class Loop:
    """One layer of a song."""

    notes: tuple[Note, ...]
    level: float
    """Decibels above the common loudness."""
    enters: float
    whole: float
    """The tensions, from 0 to 1, between which it fades in."""


@dataclass(frozen=True, slots=True)
class Song:
    """Music in layers of equal length."""

    seconds: float
    layers: dict[str, Loop]


def render_song(piece: Song, progress: Callable[[float], None]) -> dict[str, Samples]:
    """Layers of equal length."""
    layers: dict[str, Samples] = {}
    for done, (name, loop) in enumerate(piece.layers.items()):
        mix: Samples = np.zeros(round(piece.seconds * RATE), np.float32)
        by_tone: dict[Tone, list[Note]] = defaultdict(list)
        for note in loop.notes:
            by_tone[note.tone].append(note)
        for n, (tone, notes) in enumerate(by_tone.items()):
            progress((done + n / len(by_tone)) / len(piece.layers))
            samples = _sound(tone)
            for note in notes:
                _add_around(mix, samples * note.gain, round(note.start * RATE))
        loudest = -math.inf
        for at in range(0, len(mix), _STRETCH - RATE // 10):
            if at // _STRETCH % 8 == 0:
                progress((done + 1) / len(piece.layers))
            loudest = max(loudest, loudness(mix[at : at + _STRETCH]))
        layers[name] = mix * 10 ** ((LOUDNESS + loop.level - loudest) / 20)
    peak = float(np.max(sum(np.abs(layer) for layer in layers.values())))
    return {name: layer * min(1, MUSIC_CEILING / peak) for name, layer in layers.items()}


def _add_around(mix: Samples, samples: Samples, start: int) -> None:
    """What rings on past the end is heard at the beginning, so the loop point is like any other."""
    while len(samples):
        start %= len(mix)
        fits = min(len(samples), len(mix) - start)
        mix[start : start + fits] += samples[:fits]
        samples = samples[fits:]
        start = start + fits


def _sound(tone: Tone) -> Samples:
    """All tones are made equally loud, since a room favours some pitches."""
    if isinstance(tone.instrument, SoundRecipe):
        return synthesise(tone.instrument).astype(np.float32)
    samples = _dry(tone.instrument, tone.hertz, tone.seconds)
    if tone.instrument.room:
        samples = add_reverb(samples, tone.instrument.room, _HALL_SECONDS)
    even: Samples = samples * 10 ** ((LOUDNESS - loudness(samples[:_STRETCH])) / 20)
    return even.astype(np.float32)


def _dry(instrument: Instrument, hertz: float, seconds: float) -> Samples:
    time = np.arange(round((seconds + instrument.release) * RATE)) / RATE
    age = time.astype(np.float32)
    # The vibrato grows during the note, as a player's does.
    sway = np.sin(2 * np.pi * _VIBRATO_HZ * age) * np.minimum(age, 1) / (2 * np.pi * _VIBRATO_HZ)
    cycles = hertz * (time + sway * (2 ** (instrument.vibrato / 1200) - 1))
    # The side voices are weak and unevenly spaced, or the note would throb.
    voices = ((0, 1), (instrument.chorus, 0.3), (-0.7 * instrument.chorus, 0.3)) if instrument.chorus else ((0, 1),)
    samples: Samples = np.zeros_like(age)
    for cents, gain in voices:
        turns = cycles * 2 ** (cents / 1200)
        phase = (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)
        for n, strength in enumerate(instrument.harmonics, 1):
            if n == 1 or n * hertz < _HIGHEST_HZ:
                # Phases that differ keep the peaks low.
                fade = np.exp2(-age * (n**0.7 / instrument.half_life)) if instrument.half_life else 1
                samples += np.sin(n * phase + n * n + cents) * (strength * gain) * fade
    rise = np.minimum(age / instrument.attack, 1)
    fall = np.minimum((age[-1] - age) / instrument.release, 1)
    shaped: Samples = samples * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return shaped
