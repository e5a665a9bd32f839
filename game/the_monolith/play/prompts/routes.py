"""Offers every space that a group or a shaman can reach, each by its shortest path."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.i18n import _
from game.the_monolith.play.prompts.prompt import Asked, Option
from game.the_monolith.play.targets import SpaceTarget
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.units import destinations


def march_options(asked: Asked, origin: SpaceId, *, is_first: bool) -> Iterator[Option]:
    """`is_first` says that the March order has yet to be opened."""
    for path in _paths(asked, origin, asked.view.factions[asked.seat].available, lambda _space: 0):
        moves = partial(_march, path, is_first)
        yield Option(
            SpaceTarget(path[-1]), _("March here"), "icons/march", moves=moves, path=path, hearts=len(path) - 1
        )


def _march(path: Sequence[SpaceId], is_first: bool, count: int) -> list[Move]:
    moves = [Move(Verb.STEP, spaces=(space,), count=count) for space in path[1:]]
    if is_first:
        moves[0] = Move(Verb.MARCH, spaces=(path[0], path[1]), count=count)
    return moves


def shaman_options(asked: Asked, steps: int, *, is_first: bool) -> Iterator[Option]:
    """Of equally short paths, a shaman takes the one with most of its dead."""
    faction = asked.view.factions[asked.seat]
    barred = [event.space for event in asked.view.events_with(CardEffect.BAR_SHAMANS)]
    for path in _paths(asked, faction.shaman_at, steps, faction.dead.__getitem__, barred):
        moves = partial(_shaman, path, is_first)
        yield Option(
            SpaceTarget(path[-1]), _("Move here"), "icons/shaman", moves=moves, path=path, hearts=int(is_first)
        )


def _shaman(path: Sequence[SpaceId], is_first: bool, count: int) -> list[Move]:
    steps = [Move(Verb.STEP, spaces=(space,), count=count) for space in path[1:]]
    return [Move(Verb.SHAMAN), *steps] if is_first else steps


def _paths(
    asked: Asked, origin: SpaceId, steps: int, worth: Callable[[SpaceId], int], barred: Sequence[SpaceId | None] = ()
) -> list[tuple[SpaceId, ...]]:
    found: dict[SpaceId, tuple[SpaceId, ...]] = {origin: (origin,)}
    ends = [found[origin]]
    for _step in range(steps):
        longer = [(*path, space) for path in ends for space in destinations(asked.view, path[-1])]
        best = sorted(longer, key=lambda path: -sum(map(worth, path)))
        ends = [path for path in best if path[-1] not in barred and found.setdefault(path[-1], path) is path]
    return list(found.values())[1:]
