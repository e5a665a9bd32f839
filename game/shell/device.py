"""One device in a player's hands: it turns the positions of its controls into intents."""

import math
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field

from game.shell.bindings import DIRECTIONS, Bindings, Button, Family, is_axis
from game.shell.i18n import _
from game.shell.intents import Intent, Press, Steer, Touch

_DOWN, _UP = 0.6, 0.4
"""Apart, so that a trigger which hovers at the threshold presses once."""
_RELEASE = 0.7
"""The share of the dead zone to which a stick must return before it can step at once again."""
_SETTLED_SECONDS = 0.15
"""A worn stick may not return so far. After this long inside the dead zone it is at rest wherever it lies."""
_STUCK_SECONDS = 10
"""A stick that is held one way for longer is taken to be stuck, and no longer repeats."""
_FIRST_REPEAT = 0.32
_VERTICAL, _LEVEL = 15, 30
"""Degrees either side. What is left for a diagonal is centred near a hex neighbour's 60 degrees."""


@dataclass
class Feel:
    dead_zone: int = 50
    """Percent of a stick's travel."""
    repeat_rate: int = 8
    """Steps a second."""
    rumble: bool = True


@dataclass(eq=False)
class Device:
    family: Family
    model: str
    """Devices of one model share their bindings."""
    bindings: Bindings
    feel: Feel
    number: int = 0
    """Of a pad, as players are told it."""
    plain_model: str = ""
    """Its model without the ids. Bindings under that name hold for every pad of the name that has none of its own."""
    motor: Callable[[float, float, int], object] | None = None
    connected: bool = True
    is_stranger: bool = False
    """Its mapping is a guess, and its player has not been told yet."""
    down: dict[str, float] = field(default_factory=dict)
    """The controls that are down, with the seconds that they have been."""
    clicked: Button | None = None
    """A button on the screen that the mouse is holding."""
    _stale: Set[str] = frozenset()
    _axes: dict[str, float] = field(default_factory=dict)
    _stick: tuple[int, int] = (0, 0)
    _slack_for: float = 0
    _pushed_for: float = 0
    _until_repeat: float = 0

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
        self._axes.clear()

    def holds(self, button: Button) -> bool:
        return self.clicked is button or any(
            self.bindings.get(control) is button for control in self.down.keys() - self._stale
        )

    def let_go(self) -> None:
        """What is down now is not held until it has been pressed again."""
        self.clicked, self._stale = None, frozenset(self.down)

    def take_long_press(self, seconds: float) -> bool:
        """True once for each time that a button, but no direction, has been held so long."""
        for name, held in self.down.items():
            if held >= seconds and not is_axis(name) and self.bindings.get(name) not in DIRECTIONS:
                self.down[name] = -math.inf
                return True
        return False

    def rumble(self, strength: float, seconds: float) -> None:
        if self.motor is not None and self.connected and self.feel.rumble:
            self.motor(strength, strength, round(1000 * seconds))

    def set(self, positions: Mapping[str, float]) -> list[Intent]:
        """Take the positions, from 0 to 1, of controls that changed together."""
        pressed = [name for name, value in positions.items() if value >= _DOWN and name not in self.down]
        for name, value in positions.items():
            if is_axis(name):
                self._axes[name] = value
            if value <= _UP:
                self.down.pop(name, None)
        self._stale = frozenset(name for name in self._stale if name in self.down)
        self.down |= dict.fromkeys(pressed, 0.0)
        intents: list[Intent] = [Touch(self, name) for name in pressed]
        buttons = (self.bindings.get(name) for name in pressed)
        intents += [Press(self, button) for button in buttons if button is not None and button not in DIRECTIONS]
        heading = _heading(*self._push({name: 1 for name in pressed if not is_axis(name)}))
        return intents + self._first_step(heading)

    def step(self, seconds: float) -> list[Intent]:
        """Read the stick only now, when both of its axes have arrived, and repeat what is held."""
        for name in self.down:
            self.down[name] += seconds
        before = self._stick
        is_pushed = self._read_stick(seconds)
        # A stick that rolls to the next heading waits for the repeat; one that swings round steps at once.
        if is_pushed and self._stick[0] * before[0] + self._stick[1] * before[1] <= 0:
            return self._first_step(self._stick)
        heading = _heading(*self._push({name: 1 for name in self.down if not is_axis(name)}))
        if not any(heading) and is_pushed and self._pushed_for < _STUCK_SECONDS:
            heading = self._stick
        self._until_repeat -= seconds
        if not any(heading) or self._until_repeat > 0:
            return []
        self._until_repeat = 1 / self.feel.repeat_rate
        return [Steer(self, *heading, repeated=True)]

    def _read_stick(self, seconds: float) -> bool:
        """Take its heading. True if it is outside the dead zone."""
        push = self._push(self._axes)
        share = math.hypot(*push) / (self.feel.dead_zone / 100)
        if share >= 1:
            heading = _heading(*push)
            self._pushed_for = self._pushed_for + seconds if heading == self._stick else 0
            self._stick, self._slack_for = heading, 0
            return True
        self._slack_for += seconds
        if share < _RELEASE or self._slack_for >= _SETTLED_SECONDS:
            self._stick = (0, 0)
        return False

    def _first_step(self, heading: tuple[int, int]) -> list[Intent]:
        if not any(heading):
            return []
        self._until_repeat = _FIRST_REPEAT
        return [Steer(self, *heading)]

    def _push(self, positions: Mapping[str, float]) -> tuple[float, float]:
        x = y = 0.0
        for name, value in positions.items():
            if (button := self.bindings.get(name)) in DIRECTIONS:
                x, y = x + DIRECTIONS[button][0] * value, y + DIRECTIONS[button][1] * value
        return x, y


def _heading(x: float, y: float) -> tuple[int, int]:
    slope = math.degrees(math.atan2(abs(y), abs(x)))
    across = 0 if slope > 90 - _VERTICAL else (x > 0) - (x < 0)
    return across, 0 if slope < _LEVEL else (y > 0) - (y < 0)
