"""Looping music in layers that play in step. More of them are heard as the tension rises."""

import json
from dataclasses import dataclass
from pathlib import Path

import pygame

LAYERS_FILE = "layers.json"
"""By each layer's name: the tensions at which it enters and is whole."""

_FADE_SECONDS = 3


@dataclass
class _Track:
    channel: pygame.mixer.Channel
    enters: float
    whole: float
    share: float = 0

    def share_at(self, tension: float) -> float:
        if self.enters < tension < self.whole:
            return (tension - self.enters) / (self.whole - self.enters)
        return 1 if tension >= self.whole else 0


class Music:
    """Mixes the layers of the music by the tension."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._tracks: dict[str, _Track] = {}

    @property
    def heard(self) -> dict[str, float]:
        """Each layer's volume in the mixer."""
        return {name: track.channel.get_volume() for name, track in self._tracks.items()}

    def start(self, folder: Path) -> None:
        """Takes the mixer's first channels. A layer that is not heard plays too, so that it keeps its place."""
        layers = json.loads((folder / LAYERS_FILE).read_bytes())
        sounds = [pygame.mixer.Sound(folder / f"{name}.wav") for name in layers]
        pygame.mixer.set_reserved(len(layers))
        self._tracks = {name: _Track(pygame.mixer.Channel(n), *layers[name]) for n, name in enumerate(layers)}
        self.step(0, 0)
        # Nothing slow may come between these, or the mixer would start one layer a buffer before the next.
        for track, sound in zip(self._tracks.values(), sounds, strict=True):
            track.channel.play(sound, loops=-1)

    def stop(self) -> None:
        self._tracks = {}

    def step(self, seconds: float, tension: float) -> None:
        most = seconds / _FADE_SECONDS
        for track in self._tracks.values():
            track.share += min(most, max(-most, track.share_at(tension) - track.share))
            track.channel.set_volume(track.share * self.volume)
