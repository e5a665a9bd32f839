"""Finds promising routes for a March or a Shaman order, by a beam search over estimates of single spaces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.state import WARRIORS, State
from game.the_monolith.rules.units import destinations


class Route(NamedTuple):
    """The spaces that a group passes, its first included, and how many warriors take each step."""

    gain: float
    """If the group stops here."""
    gain_behind: float
    """On the spaces that it has left."""
    spaces: tuple[SpaceId, ...]
    counts: tuple[int, ...]


@dataclass(frozen=True)
class Traveller:
    """Who moves, and what its steps cost and bring."""

    steps: int
    step_cost: float = 0
    is_shaman: bool = False
    most_warriors: int = WARRIORS
    for_entering: Mapping[SpaceId, float] = field(default_factory=dict)
    barred: tuple[SpaceId | None, ...] = ()


def routes(
    state: State, evaluator: Evaluator, origins: list[SpaceId], traveller: Traveller, width: int
) -> list[list[Route]]:
    """List the best routes of each length, best first. None enters a space twice."""
    warriors = state.factions[evaluator.seat].warriors
    change = evaluator.change
    shaman = int(traveller.is_shaman)
    found = []
    beam = [Route(0, 0, (origin,), ()) for origin in origins]
    for _step in range(traveller.steps):
        best: dict[tuple[SpaceId, int], Route] = {}
        for route in beam:
            here = route.spaces[-1]
            came = route.counts[-1] if route.counts else 0
            ways = [to for to in destinations(state, here) if to not in route.spaces and to not in traveller.barred]
            for count in _group_sizes(min(warriors[here] + came, traveller.most_warriors), 1 - shaman):
                left = route.gain_behind + change(here, came - count, 0 if route.counts else -shaman)
                for space in ways:
                    behind = left - traveller.step_cost + traveller.for_entering.get(space, 0)
                    gain = behind + change(space, count, shaman)
                    if (space, count) not in best or gain > best[space, count].gain:
                        best[space, count] = Route(gain, behind, (*route.spaces, space), (*route.counts, count))
        beam = sorted(best.values(), reverse=True)[:width]
        found.append(beam)
    return found


def _group_sizes(most: int, fewest: int) -> list[int]:
    """A large group leaves few behind, or sends few ahead."""
    return [count for count in range(fewest, most + 1) if count <= 2 or count >= most - 2]
