"""What `simulate` shows to people: a progress bar, and tables of win rates."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from game.arena.bots.tournament import GameRecord, Tournament, median_rounds, seconds_a_turn, wins_of
from game.arena.rules.tiles import team_of
from game.core.bots.statistics import confidence_interval
from game.the_monolith.bots import tournament as monolith


@contextlib.contextmanager
def progress_bar(games: int) -> Iterator[Callable[[], None]]:
    """Make a progress bar on standard error, so that the report can be piped."""
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda: progress.advance(task)


def print_standings(tournament: Tournament, results: Sequence[GameRecord], wanted: int) -> None:
    console = _console()
    games = len(results)
    draws = sum(result.winner is None for result in results)
    console.print(f"{_games_played(games, wanted)} Draws: {draws}.")
    if not results:
        return
    bots = _table("Bot", "Seconds a turn")
    for bot, name in enumerate(tournament.bots):
        bots.add_row(name, *_rate(wins_of(bot, results), games), f"{seconds_a_turn(bot, results):.3f}")
    order = _table("Side" if tournament.brawl else "Going")
    for turn, name in enumerate(("Sun", "Moon") if tournament.brawl else ("first", "second")):
        order.add_row(name, *_rate(sum(result.winner == (result.first + turn) % 2 for result in results), games))

    alone: defaultdict[str, list[bool]] = defaultdict(list)
    paired: defaultdict[str, list[bool]] = defaultdict(list)
    for result in results:
        sides = ["+".join(sorted(result.factions[team::2])) for team in (0, 1)]
        for seat, faction in enumerate(result.factions):
            alone[faction].append(result.winner == team_of(seat))
        team = sides.index(min(sides))
        paired[f"{sides[team]} against {sides[1 - team]}"].append(result.winner == team)
    console.print(bots, order, _tally("Faction", alone), _tally("Pairing", paired))
    if tournament.brawl:
        console.print(_arenas(results), f"Median rounds: {median_rounds(results):g}.")


def print_monolith_standings(
    tournament: monolith.Tournament, results: Sequence[monolith.GameRecord], wanted: int
) -> None:
    console = _console()
    games, seats = len(results), tournament.seats
    console.print(f"{_games_played(games, wanted)} An even share is {1 / seats:.0%} a seat.")
    if not results:
        return
    bots = _table("Bot", "Seconds a turn")
    for bot, name in enumerate((f"{tournament.bots[0]}, 1 seat", f"{tournament.bots[1]}, {seats - 1} seats")):
        bots.add_row(
            name, *_rate(monolith.wins_of(bot, results), games), f"{monolith.seconds_a_turn(bot, results):.3f}"
        )
    tallies = {subject: defaultdict[str, list[bool]](list) for subject in ("Stronghold", "First turn order", "Shaman")}
    for result in results:
        for seat, shaman in enumerate(result.shamans):
            names = (str(seat + 1), str((seat - result.first) % seats + 1), shaman)
            for tally, name in zip(tallies.values(), names, strict=True):
                tally[name].append(result.winner == seat)
    console.print(bots, *(_tally(subject, tally) for subject, tally in tallies.items()))


def _console() -> Console:
    # A faction's name is text, never markup.
    return Console(markup=False, emoji=False, highlight=False)


def _games_played(games: int, wanted: int) -> str:
    return f"Games: {games}{f' of {wanted}, interrupted' if games < wanted else ''}."


def _arenas(results: Sequence[GameRecord]) -> Table:
    table = _table("Sun's side in", "Rounds")
    for arena in sorted({result.arena for result in results}):
        bouts = [result for result in results if result.arena == arena]
        table.add_row(arena, *_rate(sum(bout.winner == 0 for bout in bouts), len(bouts)), f"{median_rounds(bouts):g}")
    return table


def _table(subject: str, *more: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(subject, overflow="fold")
    for heading in ("Wins", "Rate", "95% interval", *more):
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _tally(subject: str, games: dict[str, list[bool]]) -> Table:
    table = _table(subject)
    for name, won in sorted(games.items()):
        table.add_row(name, *_rate(sum(won), len(won)))
    return table


def _rate(wins: int, games: int) -> tuple[str, str, str]:
    low, high = confidence_interval(wins, games)
    return f"{wins} of {games}", f"{wins / games:.0%}", f"{low:.0%} to {high:.0%}"
