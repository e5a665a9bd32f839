"""Which of the found puzzles make the collection, and in which order."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.arena.bots.search.shortlist import actions_in
from game.arena.rules.moves import Verb

from .ideas import PLAIN, ideas_of
from .lines import SOLVER, Puzzle, action_count, is_action, is_single_placement

SET_SIZE = 19
_WANTED = {1: 27, 2: 45, 3: 42}
"""By actions. A lone Charge counts as one."""
_MOST_SINGLE_PLACEMENTS = 16
_FIRST_STEPS = 7
"""So many are nothing but one plain hit, for someone who has never played."""


class Entry(NamedTuple):
    puzzle: Puzzle
    ideas: list[str]
    actions: int
    faction: str
    tiles: int

    @property
    def twists(self) -> int:
        """Walking one tile twice is none: it mostly stands beside a hit that has nothing to do with it."""
        return len(set(self.ideas) - PLAIN - {"relay"})

    @property
    def is_first_step(self) -> bool:
        return is_single_placement(self.puzzle.solution) and self.ideas[0] in ("aim", "shoot") and self.tiles <= 4


def _entry(puzzle: Puzzle) -> Entry:
    start = puzzle.start
    solution = puzzle.solution
    faction = start.options.factions[SOLVER].id
    tiles = sum(map(bool, start.board))
    return Entry(
        puzzle=puzzle,
        ideas=ideas_of(start, solution),
        actions=max(1, action_count(solution)),
        faction=faction,
        tiles=tiles,
    )


def difficulty(entry: Entry) -> float:
    """An estimate: more actions, more to read, more twists, and more wrong moves for each win."""
    odds = len(actions_in(entry.puzzle.start)) / entry.puzzle.wins
    rules = len(entry.ideas) - 1 + entry.twists + (2 if "unfold" in entry.ideas else 0)
    return 4 * entry.actions + 0.45 * min(entry.tiles, 13) + 0.5 * rules + 0.3 * math.log2(1 + odds)


def _merit(entry: Entry) -> float:
    """One or two twists are a clear idea. Many wins, a crowd and Assassins to aim are chores."""
    aiming = sum(move.verb is Verb.TARGET for move in entry.puzzle.solution)
    crowd = max(0, min(entry.tiles, 12) - 9)
    return (1 if entry.twists > 1 else 0) - 0.7 * math.log2(entry.puzzle.wins) - 0.6 * aiming - 0.4 * crowd


def _likenesses(entry: Entry) -> set[Hashable]:
    """Two puzzles that share one of these are near-duplicates: the same means, or the same step in the same game."""
    moves = [move for move in entry.puzzle.solution if is_action(move)]
    means = entry.faction, entry.ideas[0], frozenset((move.verb, move.kinds) for move in moves)
    if entry.ideas[0] == "full-board":
        means = entry.faction, entry.ideas[0], frozenset()
    game = entry.puzzle.origin.rpartition(" ")[0]
    return {means, entry.puzzle.origin, *((game, move.verb, move.kinds, move.cells) for move in moves)}


def chosen(puzzles: Iterable[Puzzle]) -> list[Entry]:
    """Easiest first. Each pick is the best that is left, marked down for an idea or faction that is already common."""
    pool = [_entry(puzzle) for puzzle in puzzles]
    picked = list[Entry]()
    for actions, count in sorted(_WANTED.items(), reverse=True):
        for number in range(count):
            singles = sum(is_single_placement(entry.puzzle.solution) for entry in picked)
            fitting = [
                entry
                for entry in pool
                if entry.actions == actions
                and (entry.is_first_step if actions == 1 and number < _FIRST_STEPS else entry.twists)
                and (singles < _MOST_SINGLE_PLACEMENTS or not is_single_placement(entry.puzzle.solution))
            ]
            if not fitting:
                raise LookupError(f"only {number} of {count} puzzles of {actions} actions; search more games")
            picked.append(best := _freshest(fitting, picked))
            taken = _likenesses(best)
            pool = [entry for entry in pool if taken.isdisjoint(_likenesses(entry))]
    ranked = sorted(picked, key=difficulty)
    return [e for e in ranked if e.is_first_step] + _mixed([e for e in ranked if not e.is_first_step])


def _freshest(fitting: list[Entry], picked: list[Entry]) -> Entry:
    worn = Counter[str]()
    for entry in picked:
        weight = 1 if entry.actions == fitting[0].actions else 0.25
        worn.update({entry.ideas[0]: int(100 * weight), entry.faction: int(50 * weight)})
    return max(fitting, key=lambda entry: _merit(entry) - (worn[entry.ideas[0]] + worn[entry.faction]) / 100)


def _mixed(entries: list[Entry]) -> list[Entry]:
    """Of the next three, take one that differs from the last in faction and idea."""
    row = [entries.pop(0)]
    while entries:
        last = row[-1]
        row.append(min(entries[:3], key=lambda e: [e.faction == last.faction, e.ideas[0] == last.ideas[0]].count(True)))
        entries.remove(row[-1])
    return row
