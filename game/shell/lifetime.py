"""The component of an effect that lasts for a while."""

from dataclasses import dataclass


@dataclass
class Lifetime:
    """Makes an entity fade, and has it deleted once it is this old."""

    seconds: float
    age: float = 0
    """Negative until it begins."""

    @property
    def share(self) -> float:
        return min(1, self.age / self.seconds)
