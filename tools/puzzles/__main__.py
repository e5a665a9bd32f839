"""Searches self-play for "win this turn" puzzles, chooses a graded collection, and writes it with working titles."""

import argparse
import statistics
from collections import Counter
from pathlib import Path

from rich.progress import track

from .choosing import SET_SIZE, chosen
from .finding import cached, search_games
from .ideas import CLUES
from .lines import is_single_placement
from .writing import puzzle_text


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("folder", type=Path, help="gets the puzzles, and a cache from which a later run goes on")
    parser.add_argument("--games", type=int, default=220)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folder = arguments.folder
    cache = arguments.folder / f"seed-{arguments.seed}.pickle"
    if any(folder.glob("*.toml")):
        parser.error(f"{folder} already holds level files; move them away first")
    folder.mkdir(parents=True, exist_ok=True)
    for _ in track(search_games(cache, arguments.seed, arguments.games), total=arguments.games - len(cached(cache))):
        pass
    found = [puzzle for game in cached(cache)[: arguments.games] for puzzle in game]
    try:
        entries = chosen(found)
    except LookupError as error:
        parser.error(str(error))
    for index, entry in enumerate(entries):
        number = 101 + 100 * (index // SET_SIZE) + index % SET_SIZE
        idea = entry.ideas[0]
        text = puzzle_text(entry.puzzle, f"{idea} {number}", CLUES[idea])
        (folder / f"{number}-{idea}.toml").write_text(text, encoding="utf-8")
    wins = [e.puzzle.wins for e in entries]
    singles = sum(is_single_placement(e.puzzle.solution) for e in entries)
    print(f"{len(entries)} of {len(found)} puzzles chosen; {singles} are a single placement")
    print(f"winning boards: median {statistics.median(wins)}, most {max(wins)}")
    for name in ("actions", "faction", "tiles"):
        print(f"{name}:", dict(sorted(Counter(getattr(entry, name) for entry in entries).items())))
    print("ideas:", dict(Counter(entry.ideas[0] for entry in entries).most_common()))


if __name__ == "__main__":
    main()
