"""One device in a player's hands: a pad, or the keyboard with its mouse."""

import math
from collections.abc import Callable, Set
from dataclasses import dataclass, field

from game.core.buttons import DIRECTIONS, Button
from game.core.i18n import _
from game.shell.input.bindings import Bindings, Family, is_axis


@dataclass
class InputSettings:
    """How sticks and rumble behave."""

    dead_zone: int = 50
    """Percent of a stick's travel."""
    repeat_rate: int = 8
    """Steps a second."""
    rumble: bool = True


@dataclass
class StickState:
    """Where a device's stick is, and the timers of its repeat. Times are in seconds."""

    axes: dict[str, float] = field(default_factory=dict)
    heading: tuple[int, int] = (0, 0)
    slack_for: float = 0
    pushed_for: float = 0
    until_repeat: float = 0


@dataclass(eq=False)
class Device:
    """A pad, or the keyboard with its mouse."""

    family: Family
    model: str
    """Devices of one model share their bindings."""
    bindings: Bindings
    settings: InputSettings
    number: int = 0
    """A pad's number, as players are told it."""
    plain_model: str = ""
    """Its model without the ids. Bindings under that name hold for every pad of the name that has none of its own."""
    motor: Callable[[float, float, int], object] | None = None
    connected: bool = True
    is_unmapped: bool = False
    """Its mapping is a guess, and its player has not been told yet."""
    down: dict[str, float] = field(default_factory=dict)
    """The controls that are down, with the seconds that they have been."""
    clicked: Button | None = None
    """A button on the screen that the mouse is holding."""
    stale: Set[str] = frozenset()
    """The controls that were down when a scene changed. They do not count as held."""
    stick: StickState = field(default_factory=StickState)

    @property
    def is_pad(self) -> bool:
        return self.number > 0

    @property
    def name(self) -> str:
        return _("Pad {number}").format(number=self.number) if self.is_pad else _("Keyboard")

    @property
    def label(self) -> str:
        """The name of what is in the hand."""
        if not self.connected:
            return _("No pad")
        return _("Mouse") if self.family is Family.MOUSE else self.name

    def disconnect(self) -> None:
        self.connected = False
        self.down.clear()
        self.stick.axes.clear()

    def holds(self, button: Button) -> bool:
        return self.clicked is button or any(
            self.bindings.get(control) is button for control in self.down.keys() - self.stale
        )

    def let_go(self) -> None:
        """What is down now is not held until it has been pressed again."""
        self.clicked = None
        self.stale = frozenset(self.down)

    def take_long_press(self, seconds: float) -> bool:
        """Whether a button, but no direction, has just been held so long. It is True once for each time."""
        for name, held in self.down.items():
            is_button = not is_axis(name) and self.bindings.get(name) not in DIRECTIONS
            if held >= seconds and is_button and name not in self.stale:
                self.down[name] = -math.inf
                return True
        return False

    def rumble(self, strength: float, seconds: float) -> None:
        if self.motor is not None and self.connected and self.settings.rumble:
            self.motor(strength, strength, round(1000 * seconds))
