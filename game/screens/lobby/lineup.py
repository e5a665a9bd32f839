"""Changing who sits where."""

import random

from game.core.i18n import _
from game.core.rules import Seat
from game.session.profile_names import STOCK_NAMES, shown_name
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.input.device import Device

MOST_SEATS = 4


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


def known_names(session: Session) -> list[str]:
    """List the names to choose from: those that were entered, the profiles' and the stock ones."""
    profiles = filter(None, (profile.name for profile in session.profiles.progress.profiles))
    return list(dict.fromkeys([*session.settings.names, *profiles, *map(_, STOCK_NAMES)]))


def name_everyone(session: Session) -> None:
    """Name each nameless person. The first gets the current profile.

    A seat's number changes with the teams, so it cannot stand for a person through a series.
    """
    players = session.seating.players
    for player in players:
        if not player.bot and not player.name:
            taken = {other.name for other in players}
            names = (shown_name(session.profiles.current), *map(_, STOCK_NAMES))
            player.name = next(name for name in names if name not in taken)


def send_opponents_away(session: Session) -> None:
    """Put plain bots in the place of a run's opponents."""
    players = session.seating.players
    players[:] = [_new_bot(session, seat) if player.opponent else player for seat, player in enumerate(players)]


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
