"""Sound effects and music. Without a sound device the game plays on in silence."""

from pathlib import Path

import pygame

from game.shell.music import Music

_CHANNELS = 24
_HEADROOM = 0.8
"""Effects ring on under later ones, and the mixer only clips."""


class Audio:
    def __init__(self) -> None:
        self.music = Music()
        self.effects_volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._together: set[pygame.mixer.Sound] = set()

    def load(self, pack: Path) -> None:
        try:
            # The pack's own format, whatever the device's is: converting the music would slow every launch.
            pygame.mixer.init(44_100, -16, 1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in pack.glob("sounds/*.wav")}
            self.music.start(pack / "music")
        except pygame.error:
            self._sounds = {}

    def play(self, name: str) -> None:
        if self._sounds:
            sound = self._sounds[name]
            # Sounds of one step would add up and clip, so like ones are played once and the rest share the loudness.
            sound.stop()
            self._together.add(sound)
            for other in self._together:
                other.set_volume(self.effects_volume * _HEADROOM / len(self._together) ** 0.5)
            sound.play()

    def step(self, seconds: float, tension: float) -> None:
        self._together.clear()
        self.music.step(seconds, tension)
