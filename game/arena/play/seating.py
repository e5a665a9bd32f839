"""Who sits where, and which device works which seat."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.arena.rules.state import State
from game.arena.rules.tiles import Faction, Seat, team_of
from game.shell.device import Device
from game.shell.i18n import N_, _

_LEVELS = {
    "random": N_("Random"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "master": N_("Master"),
}


def level_name(bot: str) -> str:
    return _(_LEVELS[bot])


@dataclass(eq=False)
class Player:
    name: str = ""
    faction: Faction | None = None
    """None draws one by lot for each match."""
    bot: str | None = None
    """Its level; None for a person."""
    device: Device | None = None
    """A person without one shares: an ally's if an ally has one, or else anybody's."""
    _wins: Counter[bool] = field(default_factory=Counter)

    @property
    def wins(self) -> int:
        """In this evening's series. Someone who takes over from a bot does not inherit its wins."""
        return self._wins[self.bot is not None]

    def win(self, matches: int = 1) -> None:
        self._wins[self.bot is not None] += matches


@dataclass
class Seating:
    players: list[Player]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def devices(self) -> list[Device]:
        return [player.device for player in self.players if player.device is not None]

    @property
    def line_up(self) -> str:
        first, second = (" & ".join(map(self.name, range(team, len(self.players), 2))) for team in (0, 1))
        return _("{first} against {second}").format(first=first, second=second)

    def name(self, seat: Seat) -> str:
        player = self.players[seat]
        if player.bot:
            alone = len(self.players) - len(self.people) == 1
            words = _("{level} bot") if alone else _("{level} bot {number}")
            return words.format(level=level_name(player.bot), number=seat + 1)
        return player.name or _("Player {number}").format(number=seat + 1)

    def holder(self, seat: Seat) -> str:
        """Who or what works a seat, in a word or two."""
        player, devices = self.players[seat], self.devices_of(seat)
        if player.bot or player.device is not None:
            return player.device.label if player.device else _("Bot")
        return _("Shares {device}").format(device=devices[0].label) if len(devices) == 1 else _("Person")

    def seat_of(self, device: Device) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if player.device is device), None)

    def devices_of(self, seat: Seat) -> list[Device]:
        player = self.players[seat]
        if player.bot or player.device is not None:
            return [player.device] if player.device else []
        return [ally.device for ally in self.players[team_of(seat) :: 2] if ally.device] or self.devices

    def works(self, device: Device, seat: Seat) -> bool:
        if self.players[seat].bot:
            return False
        # A spare device is welcome wherever it takes nothing from another player: a second pad is a second person.
        own = self.players[seat].device
        spare = device not in self.devices and (
            own is None or (len(self.devices) == 1 and not (own.is_pad and device.is_pad))
        )
        return spare or device in self.devices_of(seat)

    def seat_for(self, device: Device, view: State) -> Seat | None:
        """Of the seats that a device works, the one that acts soonest."""
        return next((seat for seat in soonest_first(view) if self.works(device, seat)), None)

    def welcome(self, device: Device, seats: Sequence[Seat]) -> Seat | None:
        """Give a new pad to the first of these people who has none of their own."""
        if device.is_pad and device not in self.devices:
            for seat in seats:
                if not self.players[seat].bot and self.players[seat].device is None:
                    self.players[seat].device = device
                    return seat
        return None

    def give(self, seat: Seat, device: Device | None, *, bot: str | None = None) -> None:
        for player in self.players:
            if player.device is device:
                player.device = None
        self.players[seat].bot, self.players[seat].device = bot, device


def soonest_first(view: State) -> list[Seat]:
    return sorted(
        view.options.seats, key=lambda seat: (seat != view.actor, seat != view.turn.seat, view.turns_until(seat))
    )
