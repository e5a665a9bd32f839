"""Changing who sits where."""

import random

from game.arena.play.seating import Player, Seating
from game.arena.rules.tiles import Seat, team_of
from game.shell.device import Device
from game.shell.i18n import N_, _

MOST_SEATS = 4
STOCK_NAMES = (N_("Comet"), N_("Ember"), N_("Raven"), N_("Thorn"), N_("Anvil"), N_("Frost"), N_("Wolf"), N_("Viper"))


def resize(seating: Seating, count: int, bot: str) -> None:
    """Bots of this level fill new seats. When seats go, people keep theirs before bots do."""
    players = seating.players
    players += [Player(bot=bot) for _ in range(count - len(players))]
    while len(players) > count:
        last = players.pop()
        spare = [seat for seat, player in enumerate(players) if _claim(player) < _claim(last)]
        if spare:
            players[min(spare, key=lambda seat: _claim(players[seat]))] = last


def _claim(player: Player) -> int:
    return 0 if player.bot else 1 if player.device is None else 2


def join(seating: Seating, device: Device, bot: str) -> Seat | None:
    """Take the seat of a person without a device, or else of a bot. A full table grows to two against two."""
    if all(player.device is not None for player in seating.players):
        resize(seating, MOST_SEATS, bot)
    free = [seat for seat, player in enumerate(seating.players) if player.device is None]
    if not free:
        return None
    seat = min(free, key=lambda seat: seating.players[seat].bot is not None)
    seating.give(seat, device)
    return seat


def name_everyone(seating: Seating) -> None:
    """A seat's number changes with the teams, so it cannot stand for a person through a series."""
    for player in seating.players:
        if not player.bot and not player.name:
            taken = {other.name for other in seating.players}
            player.name = next(name for name in map(_, STOCK_NAMES) if name not in taken)


def change_team(seating: Seating, seat: Seat) -> Seat:
    """Trade places with someone of the other team, a bot if there is one. Returns the new seat."""
    players = seating.players
    others = range(1 - team_of(seat), len(players), 2)
    other = min(others, key=lambda other: (_claim(players[other]), other // 2 != seat // 2))
    players[seat], players[other] = players[other], players[seat]
    return other


def swap_teams(seating: Seating) -> None:
    """The next of all line-ups: other sides in a duel, another lone player, or other partners."""
    players = seating.players
    first = int(len(players) == MOST_SEATS)
    players[first:] = [*players[first + 1 :], players[first]]


def shuffle_teams(seating: Seating, lots: random.Random) -> None:
    lots.shuffle(seating.players)
