"""`monolith-arena simulate`: bots play each other, on all cores."""

import argparse
import contextlib
import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.arena.bots.tournament import GameRecord, Tournament, median_rounds, play_game, seconds_a_turn, wins_of
from game.arena.files.factions import built_in_factions, faction_errors, known_factions
from game.arena.rules.state import Mode
from game.cli.arguments import INTERRUPTED, count_up_to, one_of, some_of
from game.core.difficulty import BOT_NAMES
from game.core.storage.atomic import numbered_paths, write_to_first_free
from game.core.toml.errors import FileError

MOST_GAMES = 1_000_000
MOST_JOBS = 256
_MOST_JOBS_ON_WINDOWS = 60
"""Python can wait for 63 handles there, and a pool needs some of its own."""


def describe(parser: argparse.ArgumentParser) -> None:
    bots = some_of("bot", lambda: BOT_NAMES, count=2)
    modes = one_of("mode", [mode.value for mode in Mode])
    parser.add_argument("--bots", type=bots, required=True, metavar="A,B", help=f"two of: {', '.join(BOT_NAMES)}")
    parser.add_argument("--mode", type=modes, default="duel", metavar="M", help="duel, teams or two-vs-one")
    parser.add_argument("--games", type=count_up_to(MOST_GAMES), default=100, metavar="N", help="100 unless given")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--jobs", type=count_up_to(MOST_JOBS), metavar="J", help="processes; one a core unless given")
    parser.add_argument("--record", type=Path, metavar="DIR", help="keep each game there as a replay")
    factions = some_of("faction", _factions_on_offer)
    parser.add_argument("--factions", type=factions, metavar="F,G", help="draw from these, your own too")
    parser.add_argument("--no-monoliths", action="store_true")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument("--reinforcements", action="store_true")
    rules.add_argument("--brawl", action="store_true", help="play single bouts of Brawl")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    # Late, since rich would slow down every launch of the game.
    from game.cli.standings import print_standings, progress_bar

    # The user's own files count only when asked for, so that a seed gives the same games everywhere.
    installed = known_factions() if arguments.factions else built_in_factions()
    factions = tuple(installed[name] for name in arguments.factions or installed)
    monoliths = not arguments.no_monoliths
    reinforcements = arguments.reinforcements
    tournament = Tournament(
        bots=arguments.bots,
        mode=Mode(arguments.mode),
        seed=arguments.seed,
        factions=factions,
        monoliths=monoliths,
        reinforcements=reinforcements,
        brawl=arguments.brawl,
    )
    if arguments.record:
        with _writing(arguments.record):
            arguments.record.mkdir(parents=True, exist_ok=True)
    results: list[GameRecord] = []
    with contextlib.suppress(KeyboardInterrupt), progress_bar(arguments.games) as advance:
        for result in _played(tournament, arguments.games, arguments.jobs or _cores()):
            if arguments.record:
                _record(arguments.record, tournament, result)
            results.append(result._replace(replay=""))
            advance()
    if arguments.json:
        wins = [wins_of(bot, results) for bot in (0, 1)]
        seconds = [round(seconds_a_turn(bot, results), 4) for bot in (0, 1)]
        draws = len(results) - sum(wins)
        figures = {"games": len(results), "wins": wins, "draws": draws, "seconds_per_turn": seconds}
        print(json.dumps(figures | ({"rounds": median_rounds(results)} if tournament.brawl else {})))
    else:
        print_standings(tournament, results, arguments.games)
    return 0 if len(results) == arguments.games else INTERRUPTED


def _factions_on_offer() -> list[str]:
    for error in faction_errors():
        print(f"left out: {error}", file=sys.stderr)
    return list(known_factions())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _played(tournament: Tournament, games: int, jobs: int) -> Iterator[GameRecord]:
    play = partial(play_game, tournament)
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if min(jobs, games) == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process. The workers inherit deafness to it, so not even one that is starting complains.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(min(jobs, games), _ignore_ctrl_c)
    finally:
        signal.signal(signal.SIGINT, usual)
    with pool:
        yield from pool.imap_unordered(play, range(games))


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _record(folder: Path, tournament: Tournament, result: GameRecord) -> None:
    """A file that is there already is never overwritten with another game."""
    name = "-".join((*tournament.bots, tournament.mode.value, str(tournament.seed), f"{result.number + 1:04}"))
    with _writing(folder):
        write_to_first_free(numbered_paths(folder, name, ".toml"), result.replay.encode())


@contextlib.contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(folder, f"cannot be written: {error.strerror}") from None
