"""Turning pictures, sound recipes and music into the files of a pack."""

import io
import json
from collections.abc import Callable

import pygame

from game.shell.audio.music import LAYERS_FILE
from game.shell.audio.sequencer import Song, render_song
from game.shell.audio.synth import SoundRecipe, synthesise, wav_bytes


def picture_bytes(picture: pygame.Surface, suffix: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, suffix)
    return file.getvalue()


def sound_file(name: str, recipe: SoundRecipe) -> dict[str, bytes]:
    return {f"sounds/{name}.wav": wav_bytes(synthesise(recipe))}


def music_files(piece: Song, progress: Callable[[float], None]) -> dict[str, bytes]:
    files = {f"music/{name}.wav": wav_bytes(samples) for name, samples in render_song(piece, progress).items()}
    tensions = {name: (layer.enters, layer.whole) for name, layer in piece.layers.items()}
    return files | {f"music/{LAYERS_FILE}": json.dumps(tensions).encode()}
