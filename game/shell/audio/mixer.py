"""Sound effects and music. Without a sound device the game plays on in silence, and looks for one."""

from pathlib import Path

import pygame

from game.shell.audio.music import Music

_CHANNELS = 24
_HEADROOM = 0.8
"""Effects ring on under later ones, and the mixer only clips."""
_FIRST_RETRY = 2
_LONGEST_RETRY = 60


class Audio:
    """Plays sound effects by name, and holds the music."""

    def __init__(self) -> None:
        self.music = Music()
        self.effects_volume = 1.0
        self._pack: Path | None = None
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._together: set[pygame.mixer.Sound] = set()
        self._retry_after = self._until_retry = float(_FIRST_RETRY)

    def load(self, pack: Path) -> None:
        """Take a pack's sounds and start its music. Those of an earlier pack are freed first."""
        if self._sounds:
            pygame.mixer.stop()
        self._forget_sounds()
        self._pack = pack
        try:
            # The pack's own format, whatever the device's is: converting the music would slow every launch.
            pygame.mixer.init(44_100, -16, 1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in pack.glob("sounds/*.wav")}
            self.music.start(pack / "music")
        except pygame.error:
            self._sounds = {}

    def lose_device(self) -> None:
        """Close the sound device, which has gone. `step` looks for another."""
        self._forget_sounds()
        pygame.mixer.quit()
        self._retry_after = self._until_retry = _FIRST_RETRY

    def _forget_sounds(self) -> None:
        self._sounds = {}
        self._together.clear()
        self.music.stop()

    def pause(self, *, paused: bool) -> None:
        if self._sounds and paused:
            pygame.mixer.pause()
        elif self._sounds:
            pygame.mixer.unpause()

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
        if self._pack is not None and not self._sounds:
            self._until_retry -= seconds
            if self._until_retry <= 0:
                self._retry_after = self._until_retry = min(_LONGEST_RETRY, 2 * self._retry_after)
                self.load(self._pack)
