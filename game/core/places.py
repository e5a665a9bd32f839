"""The order in which the seats of a free-for-all have finished."""

from collections.abc import Sequence

from game.core.rules import Seat


def seats_by_place(points: Sequence[int], winner: Seat | None) -> list[Seat]:
    """List the seats by their points, most first. The winner may have won a tie, and leads all the same."""
    return sorted(range(len(points)), key=lambda seat: (seat != winner, -points[seat]))
