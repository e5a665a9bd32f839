"""Who holds which pad in the next match, and who hands it over."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.evening.evening import Evening, Fixture


class Handover(NamedTuple):
    """A pad's way to its next player."""

    pad: int
    giver: str
    """Empty if nobody who is still here has it. It is the taker's own name if they keep it."""
    taker: str


def handovers(evening: Evening, fixture: Fixture, pads: Sequence[int]) -> list[Handover]:
    """Share some pads out. Each side gets one before any gets two, and who plays on keeps theirs."""
    holders = {person.pad: person.name for person in evening.present if person.pad in pads}
    held = {name: pad for pad, name in holders.items()}
    sides = [sorted(side, key=lambda name: name not in held) for side in fixture.sides]
    if len(sides) > 2:
        sides.sort(key=lambda side: side[0] not in held)
    seconds = sorted((name for side in sides for name in side[1:]), key=lambda name: name not in held)
    takers = [*(side[0] for side in sides), *seconds][: len(pads)]
    free = sorted((pad for pad in pads if holders.get(pad) not in takers), key=lambda pad: pad not in holders)
    given = {taker: held[taker] if taker in held else free.pop(0) for taker in takers}
    return sorted(Handover(pad, holders.get(pad, ""), taker) for taker, pad in given.items())


def hand_over(evening: Evening, made: Sequence[Handover]) -> None:
    """Note who has each of these pads now."""
    pads = {one.taker: one.pad for one in made}
    for person in evening.people:
        person.pad = pads.get(person.name, 0 if person.pad in pads.values() else person.pad)
