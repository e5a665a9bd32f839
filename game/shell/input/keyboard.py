"""Names keys, and puts the usual letter keys in the same places on every layout."""

from string import ascii_lowercase

import pygame

from game.shell import sdl
from game.shell.input import bindings
from game.shell.input.bindings import Bindings

_US_LETTERS = {pygame.KSCAN_A + number: letter for number, letter in enumerate(ascii_lowercase)}


class Layout:
    """The keyboard's layout."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        """By a key's letter on a US keyboard: its name here."""
        self._pressed: dict[int, str] = {}
        """By scancode, since the layout may change before a key is released."""
        self.read()

    def read(self) -> None:
        self._names = {letter: _name(sdl.key_at(scancode), scancode) for scancode, letter in _US_LETTERS.items()}

    def usual_bindings(self) -> Bindings:
        return {self._names.get(name, name): button for name, button in bindings.KEYBOARD.items()}

    def name_of(self, event: pygame.event.Event) -> str:
        """The name of an event's key. Some systems change the layout without a word, so it is learnt from here too."""
        scancode = getattr(event, "scancode", 0)
        name = _name(event.key, scancode)
        if not scancode:
            return name
        if event.type == pygame.KEYUP:
            return self._pressed.pop(scancode, name)
        self._pressed[scancode] = name
        if (letter := _US_LETTERS.get(scancode)) and (before := self._names[letter]) != name:
            self._names = {other: before if known == name else known for other, known in self._names.items()}
            self._names[letter] = name
        return name


def _name(key: int, scancode: int) -> str:
    """Keyboards for other scripts bear the US letters too, so their keys go by those."""
    name = pygame.key.name(key) or pygame.key.name(key, use_compat=False).lower()
    return name if name and name.isascii() else _US_LETTERS.get(scancode, name)
