"""Changing who sits where."""

import random

from game.core.i18n import N_, _
from game.core.rules import Seat
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.input.device import Device

MOST_SEATS = 4
STOCK_NAMES = (N_("Comet"), N_("Ember"), N_("Raven"), N_("Thorn"), N_("Anvil"), N_("Frost"), N_("Wolf"), N_("Viper"))


def resize(session: Session, count: int) -> None:
    """Change the number of seats. Bots fill new ones. When seats go, people keep theirs before bots do."""
    players = session.seating.players
    for seat in range(len(players), count):
        players.append(_new_bot(session, seat))
    while len(players) > count:
        last = players.pop()
        spare = [seat for seat, player in enumerate(players) if _claim(player) < _claim(last)]
        if spare:
            players[min(spare, key=lambda seat: _claim(players[seat]))] = last


def _new_bot(session: Session, seat: Seat) -> Player:
    """Make a bot with the difficulty and the faction that were last chosen."""
    lobby = session.screens.lobby
    faction = dict(enumerate(lobby.remembered_factions)).get(seat)
    is_taken = lobby.factions_are_unique and any(player.faction == faction for player in session.seating.players)
    return Player(faction=faction if faction in lobby.factions() and not is_taken else None, bot=session.usual_bot)


def _claim(player: Player) -> int:
    """Rank how much a player needs their seat: a bot least, and someone with a device most."""
    if player.bot:
        return 0
    return 1 if player.device is None else 2


def join(session: Session, device: Device) -> Seat | None:
    """Take the seat that the device had, or a person's without one, or a bot's. A full table grows to four."""
    seating = session.seating
    if all(player.device is not None for player in seating.players):
        resize(session, MOST_SEATS)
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
    teams = seating.teams
    team = seating.team_of(seat)
    others = teams[(team + 1) % len(teams)]
    place = teams[team].index(seat)
    other = min(others, key=lambda other: (_claim(players[other]), others.index(other) != place))
    players[seat], players[other] = players[other], players[seat]
    return other


def swapped_teams(seats: int) -> list[Seat]:
    """Who sits where in the next of all line-ups: other sides in a duel, another lone player, or other partners."""
    return [0, 2, 3, 1] if seats == MOST_SEATS else [*range(1, seats), 0]


def shuffled_teams(seats: int, rng: random.Random) -> list[Seat]:
    return rng.sample(range(seats), seats)
