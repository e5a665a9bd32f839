"""Who sits where, and which device works which seat."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from game.core.difficulty import difficulty_name
from game.core.i18n import _
from game.core.rules import Seat, Team
from game.shell.input.device import Device


@dataclass(eq=False)
class Player:
    """Who has a seat: a person or a bot."""

    name: str = ""
    faction: str | None = None
    """Its id. None draws one at random for each match."""
    bot: str | None = None
    """Its difficulty. None for a person."""
    device: Device | None = None
    """A person without one shares: an ally's if an ally has one, or else anybody's."""
    last_device: Device | None = None
    """The one that they lost, which has the first claim to their seat."""
    opponent: str = ""
    """The id of the character that a bot plays. Such a bot has a name."""
    _wins: Counter[bool] = field(default_factory=Counter)

    @property
    def wins(self) -> int:
        """Its wins in the series. Someone who takes over from a bot does not inherit its wins."""
        return self._wins[self.bot is not None]

    def win(self, matches: int = 1) -> None:
        self._wins[self.bot is not None] += matches


@dataclass
class Seating:
    """The players by seat, and their teams."""

    players: list[Player]
    team_of: Callable[[Seat], Team]
    bots_are_weakened: bool = False
    _wins_of: dict[str, int] = field(default_factory=dict)
    """By the name of a person who has no seat now."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def has_rivals(self) -> bool:
        """Whether people play on several teams, so that the screen must keep their secrets."""
        return len({self.team_of(seat) for seat in self.people}) > 1

    @property
    def devices(self) -> list[Device]:
        return [player.device for player in self.players if player.device is not None]

    @property
    def teams(self) -> list[list[Seat]]:
        """The seats of each team."""
        teams: dict[Team, list[Seat]] = {}
        for seat in range(len(self.players)):
            teams.setdefault(self.team_of(seat), []).append(seat)
        return list(teams.values())

    @property
    def has_allies(self) -> bool:
        return len(self.teams) < len(self.players)

    @property
    def is_free_for_all(self) -> bool:
        return len(self.teams) > 2

    @property
    def line_up(self) -> str:
        """Who plays against whom, in words."""
        first, *others = (" & ".join(map(self.name, seats)) for seats in self.teams)
        return _("{first} against {second}").format(first=first, second=", ".join(others))

    def name(self, seat: Seat) -> str:
        player = self.players[seat]
        if player.bot and not player.opponent:
            alone = len(self.players) - len(self.people) == 1
            words = _("{level} bot") if alone else _("{level} bot {number}")
            return words.format(level=self.difficulty(seat), number=seat + 1)
        return player.name or _("Player {number}").format(number=seat + 1)

    def difficulty(self, seat: Seat) -> str:
        """How well a seat's bot plays, in a word. Empty for a person."""
        bot = self.players[seat].bot
        if bot is None:
            return ""
        return _("Weakened") if self.bots_are_weakened else difficulty_name(bot)

    def holder(self, seat: Seat) -> str:
        """Who or what works a seat, in a word or two."""
        player = self.players[seat]
        devices = self.devices_of(seat)
        if player.bot or player.device is not None:
            return player.device.label if player.device else _("Bot")
        return _("Shares {device}").format(device=devices[0].label) if len(devices) == 1 else _("Person")

    def seat_of(self, device: Device) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if player.device is device), None)

    def devices_of(self, seat: Seat) -> list[Device]:
        player = self.players[seat]
        if player.bot or player.device is not None:
            return [player.device] if player.device else []
        allies = (self.players[ally] for ally in self.teams[self.team_of(seat)])
        return [ally.device for ally in allies if ally.device] or self.devices

    def works(self, device: Device, seat: Seat) -> bool:
        if self.players[seat].bot:
            return False
        # A spare device is welcome wherever it takes nothing from another player: a second pad is a second person.
        own = self.players[seat].device
        spare = device not in self.devices and (
            own is None or (len(self.devices) == 1 and not (own.is_pad and device.is_pad))
        )
        return spare or device in self.devices_of(seat)

    def seat_for(self, device: Device, in_order: Sequence[Seat], done: Collection[Seat] = ()) -> Seat | None:
        """Find the first seat that a device works. Those that are `done` come last."""
        seats = sorted(in_order, key=lambda seat: seat in done)
        return next((seat for seat in seats if self.works(device, seat)), None)

    @property
    def most_on_one_device(self) -> int:
        """How many people must take turns on the busiest device."""
        sharing = Counter(next(iter(self.devices_of(seat)), None) for seat in self.people)
        return max(sharing.values(), default=1)

    def standings(self) -> list[tuple[str, int]]:
        """The wins in the series by name, most first. People who have no seat now are in it, if they have won."""
        seated = [(self.name(seat), player.wins) for seat, player in enumerate(self.players)]
        away = [(name, wins) for name, wins in self._wins_of.items() if wins]
        return sorted(seated + away, key=lambda standing: -standing[1])

    def rename(self, player: Player, name: str) -> None:
        """Wins belong to a person, so they stay with the name."""
        if player.name and name != player.name:
            self._wins_of[player.name] = player.wins
            player.win(self._wins_of.pop(name, 0) - player.wins)
        player.name = name

    def welcome(self, device: Device, seats: Sequence[Seat]) -> Seat | None:
        """Give a new pad to the first of these people who has none of their own."""
        if device.is_pad and device not in self.devices:
            for seat in sorted(seats, key=lambda seat: self.players[seat].last_device is not device):
                if not self.players[seat].bot and self.players[seat].device is None:
                    self.players[seat].device = device
                    return seat
        return None

    def give(self, seat: Seat, device: Device | None, *, bot: str | None = None) -> None:
        for player in self.players:
            if player.device is device:
                player.device = None
            if player.last_device is device:
                player.last_device = None
        if device is None:
            self.players[seat].last_device = self.players[seat].device or self.players[seat].last_device
        self.players[seat].bot = bot
        self.players[seat].device = device
