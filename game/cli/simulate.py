"""`monolith-arena simulate`: bots play each other, on all cores."""

import argparse
import contextlib
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.arena.bots import tournament as arena
from game.arena.files.factions import built_in_factions, faction_errors, known_factions
from game.arena.rules.state import Mode
from game.cli.arguments import INTERRUPTED, count_up_to, one_of, some_of, writing
from game.cli.game_flag import add_game, is_the_monolith, no_such_bot
from game.core.difficulty import BOT_NAMES
from game.core.storage.atomic import numbered_paths, write_to_first_free
from game.core.system.parallel import in_parallel
from game.the_monolith.bots import tournament as monolith
from game.the_monolith.files.levels import BOTS
from game.the_monolith.files.maps import FEWEST_SEATS, MOST_SEATS
from game.the_monolith.rules.state import DAYS

R = TypeVar("R", arena.GameRecord, monolith.GameRecord)

MOST_GAMES = 1_000_000
MOST_JOBS = 256
_ARENAS_FLAGS = ("mode", "factions", "no_monoliths", "reinforcements", "brawl")
_MONOLITHS_FLAGS = ("seats", "days", "draft")


def describe(parser: argparse.ArgumentParser) -> None:
    bots = some_of("bot", lambda: BOT_NAMES, count=2)
    modes = one_of("mode", [mode.value for mode in Mode])
    parser.add_argument("--bots", type=bots, required=True, metavar="A,B", help=f"two of: {', '.join(BOT_NAMES)}")
    add_game(parser)
    parser.add_argument("--games", type=count_up_to(MOST_GAMES), default=100, metavar="N", help="100 unless given")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--jobs", type=count_up_to(MOST_JOBS), metavar="J", help="processes; one a core unless given")
    parser.add_argument("--record", type=Path, metavar="DIR", help="keep each game there as a replay")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    flags = parser.add_argument_group("for Monolith Arena")
    flags.add_argument("--mode", type=modes, metavar="M", help="duel, teams or two-vs-one")
    factions = some_of("faction", _factions_on_offer)
    flags.add_argument("--factions", type=factions, metavar="F,G", help="draw from these, your own too")
    flags.add_argument("--no-monoliths", action="store_true")
    rules = flags.add_mutually_exclusive_group()
    rules.add_argument("--reinforcements", action="store_true")
    rules.add_argument("--brawl", action="store_true", help="play single bouts of Brawl")
    flags = parser.add_argument_group("for The Monolith, where one seat of A plays against seats of B")
    flags.add_argument("--seats", type=int, choices=(FEWEST_SEATS, MOST_SEATS), help=f"{MOST_SEATS} unless given")
    flags.add_argument("--days", type=count_up_to(DAYS), metavar="N", help=f"{DAYS} unless given")
    flags.add_argument("--draft", action="store_true", help="bid for the shamans")
    parser.set_defaults(run=run, refuse=parser.error)


def run(arguments: argparse.Namespace) -> int:
    if is_the_monolith(arguments):
        _refuse_flags(arguments, _ARENAS_FLAGS, "is for Monolith Arena, not for The Monolith")
        played = _simulate_the_monolith(arguments)
    else:
        _refuse_flags(arguments, _MONOLITHS_FLAGS, "is for The Monolith; add --game the-monolith")
        played = _simulate_arena(arguments)
    return 0 if played == arguments.games else INTERRUPTED


def _refuse_flags(arguments: argparse.Namespace, flags: tuple[str, ...], cause: str) -> None:
    for flag in flags:
        if getattr(arguments, flag):
            arguments.refuse(f"--{flag.replace('_', '-')} {cause}")


def _simulate_arena(arguments: argparse.Namespace) -> int:
    # Late, since rich would slow down the other commands.
    from game.cli.standings import print_standings

    # The user's own files count only when asked for, so that a seed gives the same games everywhere.
    installed = known_factions() if arguments.factions else built_in_factions()
    factions = tuple(installed[name] for name in arguments.factions or installed)
    monoliths = not arguments.no_monoliths
    reinforcements = arguments.reinforcements
    tournament = arena.Tournament(
        bots=arguments.bots,
        mode=Mode(arguments.mode or Mode.DUEL),
        seed=arguments.seed,
        factions=factions,
        monoliths=monoliths,
        reinforcements=reinforcements,
        brawl=arguments.brawl,
    )
    results = _play_all(arguments, partial(arena.play_game, tournament), tournament.mode.value)
    if arguments.json:
        wins = [arena.wins_of(bot, results) for bot in (0, 1)]
        figures = _figures(len(results), wins, [arena.seconds_a_turn(bot, results) for bot in (0, 1)])
        print(json.dumps(figures | ({"rounds": arena.median_rounds(results)} if tournament.brawl else {})))
    else:
        print_standings(tournament, results, arguments.games)
    return len(results)


def _simulate_the_monolith(arguments: argparse.Namespace) -> int:
    from game.cli.standings import print_monolith_standings

    for bot in arguments.bots:
        if bot not in BOTS:
            arguments.refuse(f"argument --bots: {no_such_bot(bot)}")
    tournament = monolith.Tournament(
        bots=arguments.bots,
        seats=arguments.seats or MOST_SEATS,
        seed=arguments.seed,
        days=arguments.days or DAYS,
        draft=arguments.draft,
        records=bool(arguments.record),
    )
    results = _play_all(arguments, partial(monolith.play_game, tournament), f"the-monolith-{tournament.seats}")
    if arguments.json:
        wins = [monolith.wins_of(bot, results) for bot in (0, 1)]
        print(json.dumps(_figures(len(results), wins, [monolith.seconds_a_turn(bot, results) for bot in (0, 1)])))
    else:
        print_monolith_standings(tournament, results, arguments.games)
    return len(results)


def _factions_on_offer() -> list[str]:
    for error in faction_errors():
        print(f"left out: {error}", file=sys.stderr)
    return list(known_factions())


def _play_all(arguments: argparse.Namespace, play: Callable[[int], R], way: str) -> list[R]:
    """Play until all games are done, or Ctrl-C. A file that is there already is never overwritten with another game."""
    from game.cli.standings import progress_bar

    folder = arguments.record
    if folder:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    results: list[R] = []
    with contextlib.suppress(KeyboardInterrupt), progress_bar(arguments.games) as advance:
        for result in in_parallel(play, arguments.games, arguments.jobs):
            if folder:
                name = "-".join((*arguments.bots, way, str(arguments.seed), f"{result.number + 1:04}"))
                with writing(folder):
                    write_to_first_free(numbered_paths(folder, name, ".toml"), result.replay.encode())
            results.append(result._replace(replay=""))
            advance()
    return results


def _figures(games: int, wins: list[int], seconds: list[float]) -> dict[str, object]:
    return {
        "games": games,
        "wins": wins,
        "draws": games - sum(wins),
        "seconds_per_turn": [round(each, 4) for each in seconds],
    }
