"""What tests measure sound with."""

import wave

import numpy as np


def samples_of(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def listen(driver):
    """A list that grows by the name of each effect. They are still played, so one that the pack lacks is an error."""
    heard, play = [], driver.app.audio.play
    driver.app.audio.play = lambda name: (heard.append(name), play(name))
    return heard
