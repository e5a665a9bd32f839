"""Narrows moves down, space by space, to one."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.core.i18n import _
from game.the_monolith.play.prompts.prompt import Asked, Option, Prompt, Style, fixed
from game.the_monolith.play.targets import SpaceTarget, Target
from game.the_monolith.play.text.moves import move_icon, move_label
from game.the_monolith.rules.moves import Move

K = TypeVar("K", bound=Hashable)


def grouped(moves: Iterable[Move], key: Callable[[Move], K]) -> dict[K, list[Move]]:
    groups: dict[K, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return groups


def option_for(asked: Asked, move: Move, target: Target | None, about: str = "") -> Option:
    """Make the option that is one move."""
    seat = asked.seat if move.seat is None else move.seat
    path = move.spaces if len(move.spaces) > 1 else ()
    return Option(target, move_label(move, asked.names), move_icon(move), about, fixed(move), seat=seat, path=path)


def by_space(asked: Asked, moves: Sequence[Move], about: str = "", depth: int = 0) -> Iterator[Option]:
    """Offer the spaces that the moves name at a depth. A move that ends there is made by choosing its space."""
    for space, group in grouped(moves, lambda move: move.spaces[depth]).items():
        if any(len(move.spaces) > depth + 1 for move in group):
            then = partial(_next_space, asked, group, about, depth + 1)
            yield Option(SpaceTarget(space), _("Choose"), about=about, then=then, path=group[0].spaces[: depth + 1])
        else:
            yield from _last_choices(asked, group, about)


def _next_space(asked: Asked, moves: Sequence[Move], about: str, depth: int) -> Prompt:
    ending = [move for move in moves if len(move.spaces) == depth]
    onwards = by_space(asked, [move for move in moves if len(move.spaces) > depth], about, depth)
    return Prompt(_("Choose the next space."), (*_last_choices(asked, ending, about), *onwards), start=None)


def _last_choices(asked: Asked, moves: Sequence[Move], about: str) -> Iterator[Option]:
    if moves and moves[0].count:
        target = SpaceTarget(moves[0].space)
        then = partial(counting, asked, _("How many warriors?"), target, moves, about, most_first=True)
        yield Option(target, _("Choose"), about=about, then=then)
    else:
        yield from (option_for(asked, move, SpaceTarget(move.space), about) for move in moves)


def counting(
    asked: Asked,
    instruction: str,
    target: Target | None,
    moves: Sequence[Move],
    about: str = "",
    *,
    icon: str = "icons/warrior",
    most_first: bool = False,
) -> Prompt:
    """Ask for the number in which some moves differ."""
    by_count = {move.count: move for move in moves}
    counts = range(min(by_count), max(by_count) + 1)
    option = Option(target, _("Confirm"), about=about, moves=lambda count: (by_count[count],), seat=asked.seat)
    return Prompt(instruction, (option,), Style.COUNTING, target, counts, counts[-1 if most_first else 0], icon)
