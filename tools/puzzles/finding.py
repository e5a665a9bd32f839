"""Game after game, keeping what was found so that another choice costs no new search."""

import pickle
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from game.arena.bots.search.shortlist import actions_in
from game.arena.rules.moves import FEATURE_VERBS, Verb
from game.arena.rules.state import State

from .dealing import Draft, boards, dealt, drafts, without_bystanders
from .ideas import PLAIN, ideas_of
from .lines import SOLVER, Puzzle, action_count, written_out
from .search import TooHardError, charges_in
from .trimming import proven, stripped

Sorts: TypeAlias = Counter[tuple[str, int, str]]
"""How many puzzles there are by faction, actions and idea."""

_OF_A_SORT = 4
_DEALS = 5
"""For a faction that lacks long puzzles."""
_MOST_OPTIONS = 200
"""With more first moves, all rows of three take too long to try."""


def sort_of(puzzle: Puzzle) -> tuple[str, int, str]:
    start = puzzle.start
    solution = puzzle.solution
    return start.options.factions[SOLVER].id, action_count(solution), ideas_of(start, solution)[0]


def cached(cache: Path) -> list[list[Puzzle]]:
    """By game."""
    games = []
    with suppress(FileNotFoundError, EOFError), cache.open("rb") as file:
        while True:
            games.append(pickle.load(file))
    return games


def search_games(cache: Path, seed: int, games: int) -> Iterator[int]:
    """Go on until the cache holds so many games, telling after each how many puzzles there are."""
    done = cached(cache)
    sorts = Counter(sort_of(puzzle) for game in done for puzzle in game)
    for number in range(len(done), games):
        found = list(_of_game(f"puzzles {seed} {number}", sorts))
        with cache.open("ab") as file:
            file.write(pickle.dumps(found))
        yield sorts.total()


def _of_game(seed: str, sorts: Sorts) -> Iterator[Puzzle]:
    rng = random.Random(seed)
    for number, board in enumerate(boards(seed)):
        # A hand has room for two tiles besides the Battle, so a third action needs a Feature or the Monolith.
        is_lively = any(move.verb in FEATURE_VERBS or move.verb is Verb.UNFOLD for move in actions_in(board))
        faction = board.options.factions[SOLVER].id
        ahead = sum(count for sort, count in sorts.items() if sort[:2] == (faction, 3))
        is_behind = 4 * ahead <= 8 + sum(count for sort, count in sorts.items() if sort[1] == 3)
        for _ in range(_DEALS if is_lively and is_behind else 1):
            actions = 3 if is_lively and is_behind else rng.choice((1, 2, 2, 3 if is_lively else 2))
            if puzzle := next(_of_deal(board, actions, rng, f"{seed} {number}", sorts), None):
                sorts[sort_of(puzzle)] += 1
                yield puzzle
                if action_count(puzzle.solution) == 3:
                    break


def _of_deal(board: State, actions: int, rng: random.Random, origin: str, sorts: Sorts) -> Iterator[Puzzle]:
    start = dealt(board, actions, rng)
    charging = rng.random() < 0.2 and bool(charges_in(start))
    for found in reversed(list(drafts(start, min(2, actions) if charging else actions, charging, rng))):
        draft = without_bystanders(found)
        if (bare := stripped(draft)) and (puzzle := _puzzle(bare, draft, origin, sorts)):
            yield puzzle


def _puzzle(bare: State, draft: Draft, origin: str, sorts: Sorts) -> Puzzle | None:
    """The proof is what costs, so it is spent only on a sort that is still wanted."""
    _, actions, idea = sort = sort_of(Puzzle(bare, written_out(bare, draft.line) or (), 0, origin))
    if sorts[sort] >= (2 if idea == "full-board" or (idea in PLAIN and actions > 1) else _OF_A_SORT):
        return None
    if actions > 2 and len(actions_in(bare)) > _MOST_OPTIONS:
        return None
    with suppress(TooHardError):
        if result := proven(bare, draft):
            return Puzzle(result[0], written_out(result[0], draft.line) or (), result[1], origin)
    return None
