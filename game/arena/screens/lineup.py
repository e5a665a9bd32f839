"""Changing who sits where."""

import random
from collections.abc import Callable

from game.arena.play.seating import Player, Seating
from game.arena.rules.tiles import Seat, team_of
from game.shell.device import Device
from game.shell.i18n import N_, _

MOST_SEATS = 4
STOCK_NAMES = (N_("Comet"), N_("Ember"), N_("Raven"), N_("Thorn"), N_("Anvil"), N_("Frost"), N_("Wolf"), N_("Viper"))


def resize(seating: Seating, count: int, new_bot: Callable[[Seat], Player]) -> None:
    """Bots fill new seats. When seats go, people keep theirs before bots do."""
    players = seating.players
    players += map(new_bot, range(len(players), count))
    while len(players) > count:
        last = players.pop()
        spare = [seat for seat, player in enumerate(players) if _claim(player) < _claim(last)]
        if spare:
            players[min(spare, key=lambda seat: _claim(players[seat]))] = last


def _claim(player: Player) -> int:
    return 0 if player.bot else 1 if player.device is None else 2


def join(seating: Seating, device: Device, new_bot: Callable[[Seat], Player]) -> Seat | None:
    """Take the seat that the device had, or a person's without one, or a bot's. A full table grows to four."""
    if all(player.device is not None for player in seating.players):
        resize(seating, MOST_SEATS, new_bot)
    free = [seat for seat, player in enumerate(seating.players) if player.device is None]
    if not free:
        return None

    def order(seat: Seat) -> tuple[bool, ...]:
        player = seating.players[seat]
        awaits_another = player.last_device is not None and not player.last_device.connected
        return player.last_device is not device, awaits_another, player.bot is not None

    seat = min(free, key=order)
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


def swapped_teams(seats: int) -> list[Seat]:
    """Who sits where in the next of all line-ups: other sides in a duel, another lone player, or other partners."""
    return [0, 2, 3, 1] if seats == MOST_SEATS else [*range(1, seats), 0]


def shuffled_teams(seats: int, lots: random.Random) -> list[Seat]:
    return lots.sample(range(seats), seats)
