"""Sound effects. Without a sound device the game plays on in silence."""

from pathlib import Path

import pygame


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def load(self, folder: Path) -> None:
        try:
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in folder.glob("*.wav")}
        except pygame.error:
            self._sounds = {}

    def play(self, name: str) -> None:
        if self._sounds:
            # Like sounds in one instant would add up and clip.
            self._sounds[name].stop()
            self._sounds[name].play()
