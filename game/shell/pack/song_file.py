"""The music's recipe in assets/music.toml."""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from game.core.toml.table import Table, open_table
from game.core.words import normalise_name, unknown_name_message
from game.shell.audio.sequencer import Instrument, Loop, Note, Song, Tone
from game.shell.audio.synth import SoundRecipe
from game.shell.pack.sound_recipes import check_name, read_recipe

_SHORTEST_SECONDS = 4
_LONGEST_SECONDS = 120
_MOST_LAYERS = 6
_MOST_STEPS = 32
_HOLD = "-"
_REST = "."
_HITS = {"x": 1.0, "o": 0.45}
_OFF_BEAT = 0.75
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_A4 = 57

Bar = list[str]


def read_song(path: Path) -> Song:
    with open_table(path) as table:
        return _SongReader(table).song()


class _SongReader:
    def __init__(self, table: Table) -> None:
        table.allow(
            "format", "tempo", "beats", "scale", "progression", "chords", "instruments", "drums", "patterns", "layers"
        )
        self._table = table
        self._patterns = table.table("patterns")
        self._beats = table.number("beats", low=2, high=12, default=4)
        self._bar_seconds = self._beats * 60 / table.number("tempo", low=40, high=200)
        self._scale = {_semitone(table, "scale", name) % 12 for name in table.text("scale").split()}
        voicings = table.table("chords")
        chords = {
            name: [self._hertz(voicings, name, n) for n in voicings.text(name).split()] for name in voicings.names
        }
        self._chords = [chords[name] for name in _names(table, "progression", "chord", list(chords))]
        instruments = table.table("instruments")
        self._instruments: dict[str, Instrument | SoundRecipe] = {
            name: _read_instrument(instruments.table(name)) for name in instruments.names
        }
        if "drums" in table:
            drums = table.table("drums")
            for name in drums.names:
                if name in self._instruments:
                    drums.abort(name, "an instrument has this name too")
                self._instruments[name] = read_recipe(drums, name)

    def song(self) -> Song:
        table = self._table
        layers = self._table.table("layers")
        table.require_valid()
        seconds = len(self._chords) * self._bar_seconds
        if not _SHORTEST_SECONDS <= seconds <= _LONGEST_SECONDS:
            table.abort(
                "progression", f"must last {_SHORTEST_SECONDS} to {_LONGEST_SECONDS} seconds, not {seconds:.1f}"
            )
        if not 1 <= len(layers) <= _MOST_LAYERS:
            table.abort("layers", f"there must be 1 to {_MOST_LAYERS}, not {len(layers)}")
        return Song(seconds, {name: self._layer(layers, name) for name in layers.names})

    def _layer(self, layers: Table, name: str) -> Loop:
        check_name(layers, name)
        table = layers.table(name)
        table.allow("level", "enters", "whole", "parts")
        notes = tuple(note for part in table.tables("parts") for note in self._part(part))
        if not notes:
            table.abort("parts", "a layer needs at least one note")
        enters = table.number("enters", high=100, default=0)
        whole = table.number("whole", low=enters, high=100, default=enters)
        return Loop(notes, table.number("level", low=-24, high=0), enters / 100, whole / 100)

    def _part(self, part: Table) -> Iterator[Note]:
        part.allow("instrument", "play", "octave", "gain")
        instrument = part.choice("instrument", "instrument", self._instruments)
        shift = 2 ** part.number("octave", low=-2, high=2, default=0)
        gain = part.number("gain", low=1, high=100, default=100) / 100
        for pattern, step, start, length in self._steps(part):
            stress = 1 if round(start * self._beats, 6).is_integer() else _OFF_BEAT
            at = start * self._bar_seconds
            seconds = round(length * self._bar_seconds, 4)
            if isinstance(instrument, Instrument):
                for sign in step.split("+"):
                    hertz = self._pitch(pattern, sign, int(start)) * shift
                    yield Note(Tone(instrument, hertz, seconds), at, gain * stress)
            elif step in _HITS:
                yield Note(Tone(instrument), at, gain * _HITS[step])
            else:
                self._patterns.abort(pattern, f"a drum plays it, so it may hold only x, o and rests, not {step[:20]!r}")

    def _steps(self, part: Table) -> Iterator[tuple[str, str, float, float]]:
        """Each step that sounds: its pattern, its text, and its start and length in bars."""
        names = _names(part, "play", "pattern", self._patterns.names)
        bars = [(name, bar) for name in names for bar in self._bars(name)]
        if len(self._chords) % len(bars):
            part.abort("play", f"its {len(bars)} bars do not go evenly into the progression's {len(self._chords)}")
        onsets = [
            (name, step, number + n / len(bar))
            for number, (name, bar) in enumerate(bars * (len(self._chords) // len(bars)))
            for n, step in enumerate(bar)
            if step != _HOLD
        ]
        for (name, step, start), (_, _, end) in itertools.pairwise([*onsets, ("", _REST, len(self._chords))]):
            if step != _REST:
                yield name, step, start, end - start

    def _bars(self, pattern: str) -> list[Bar]:
        bars = [bar.split() for bar in self._patterns.text(pattern).split("|")]
        for number, bar in enumerate(bars, 1):
            if not 1 <= len(bar) <= _MOST_STEPS:
                self._patterns.abort(pattern, f"bar {number} must have 1 to {_MOST_STEPS} steps, not {len(bar)}")
        if bars[0][0] == _HOLD:
            self._patterns.abort(pattern, "begins with '-', but there is no note to hold")
        return bars

    def _pitch(self, pattern: str, sign: str, bar: int) -> float:
        if not re.fullmatch(r"[0-9]{1,2}", sign):
            return self._hertz(self._patterns, pattern, sign)
        chord = self._chords[bar]
        if not 1 <= int(sign) <= len(chord):
            self._patterns.abort(pattern, f"the chord of bar {bar + 1} has notes 1 to {len(chord)}, and no {sign}")
        return chord[int(sign) - 1]

    def _hertz(self, table: Table, key: str, note: str) -> float:
        if not re.fullmatch(r"[A-G][#b]?[1-6]", note):
            table.abort(key, f"{note[:20]!r} is not a note such as D4, Bb2 or F#5, in octaves 1 to 6")
        semitone = _semitone(table, key, note[:-1])
        if semitone % 12 not in self._scale:
            table.abort(key, f"{note} is not in the scale")
        return 440 * 2 ** ((12 * int(note[-1]) + semitone - _A4) / 12)


def _semitone(table: Table, key: str, name: str) -> int:
    if not re.fullmatch(r"[A-G][#b]?", name):
        table.abort(key, f"{name[:20]!r} is not a note's name such as D, Bb or F#")
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def _names(table: Table, key: str, what: str, known: list[str]) -> list[str]:
    names = table.text(key).split()
    table.require_valid(key)
    for name in names:
        if normalise_name(name) not in known:
            table.abort(key, unknown_name_message(what, name, known))
    return [normalise_name(name) for name in names]


def _read_instrument(table: Table) -> Instrument:
    table.allow("harmonics", "attack", "release", "half_life", "chorus", "vibrato", "room")
    harmonics = table.numbers("harmonics", low=0, high=100)
    if not 1 <= len(harmonics) <= 16 or not harmonics[0]:
        table.abort("harmonics", "must be 1 to 16 strengths, the first of them above 0")
    return Instrument(
        tuple(strength / 100 for strength in harmonics),
        attack=table.number("attack", low=2, high=1000, default=5) / 1000,
        release=table.number("release", low=20, high=4000, default=200) / 1000,
        half_life=table.number("half_life", high=4000, default=0) / 1000,
        chorus=table.number("chorus", high=30, default=0),
        vibrato=table.number("vibrato", high=30, default=0),
        room=table.number("room", high=100, default=0) / 100,
    )
