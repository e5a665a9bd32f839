"""Reading and checking the sources that every pack has: drawings, sound recipes and music."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.core.toml.errors import FileError
from game.shell.pack.drawings import Drawing, Drawings, render
from game.shell.pack.song_file import read_song
from game.shell.pack.sound_recipes import read_recipes
from game.shell.pack.svg_file import read_drawing

T = TypeVar("T")


class Sources:
    """What could be read of a folder's art/, sounds.toml and music.toml, and what is wrong with the rest."""

    def __init__(self, folder: Path, needed: Mapping[str, str], colours_for: Callable[[str], dict[str, str]]) -> None:
        """`needed` lists, by subfolder, the drawings that must exist. `colours_for` gives a drawing's variables."""
        self.errors: list[FileError] = []
        self.art = folder / "art"
        self.paths = {path.relative_to(self.art).as_posix()[:-4]: path for path in self.art.glob("**/[!.]*.svg")}
        self.drawings: Drawings = {}
        for name, path in sorted(self.paths.items()):
            if drawing := self.attempt(partial(_read_visible, path, name, colours_for(name))):
                self.drawings[name] = drawing
        for name in (f"{subfolder}/{stem}" for subfolder, stems in needed.items() for stem in stems.split()):
            if name not in self.paths:
                self.errors.append(FileError(self.art / f"{name}.svg", "is missing, and the game draws it"))
        self.recipes = self.attempt(partial(read_recipes, folder / "sounds.toml")) or {}
        self.music = self.attempt(partial(read_song, folder / "music.toml"))

    def attempt(self, read: Callable[[], T]) -> T | None:
        """Read something, or note why it cannot be read."""
        try:
            return read()
        except FileError as error:
            self.errors.append(error)
            return None


def _read_visible(path: Path, name: str, colours: dict[str, str]) -> Drawing:
    drawing = read_drawing(path, name, colours)
    if not render(drawing.painted(), drawing.reach, 24 / drawing.reach).get_bounding_rect():
        raise FileError(path, "draws nothing inside its view box")
    return drawing
