"""Moves as values, and their notation, such as `march home-1 crypt 2`."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card


class Zone(StrEnum):
    """Where a heart lands on the action board. They are listed clockwise."""

    SLAY = "slay"
    MANEUVER = "maneuver"
    BOAST = "boast"

    @property
    def next(self) -> "Zone":
        zones = list(Zone)
        return zones[(zones.index(self) + 1) % len(zones)]


class Verb(StrEnum):
    """The first word of a move."""

    SHAMAN = "shaman"
    MARCH = "march"
    RECRUIT = "recruit"
    BID = "bid"
    COMMIT = "commit"
    SLAY = "slay"
    BOAST = "boast"
    MANEUVER = "maneuver"
    SACRIFICE = "sacrifice"
    RELENT = "relent"
    STEP = "step"
    DEPLOY = "deploy"
    RAISE = "raise"
    FORFEIT = "forfeit"
    FATE = "fate"
    USE = "use"
    KILL = "kill"
    SCORE = "score"
    DONE = "done"
    DISCARD = "discard"
    PLACE = "place"
    MARK = "mark"
    ZONE = "zone"
    SWAP = "swap"
    GIVE = "give"
    TAKE = "take"
    PASS = "pass"
    REVIVE = "revive"
    GAIN = "gain"
    CHOOSE = "choose"
    DRAFT = "draft"


ORDERS = frozenset((Verb.SHAMAN, Verb.MARCH, Verb.RECRUIT, Verb.BID, Verb.COMMIT))
ACTIONS = frozenset((Verb.SLAY, Verb.BOAST, Verb.MANEUVER, Verb.SACRIFICE, Verb.RELENT))


@dataclass(frozen=True, slots=True)
class Move:
    """One choice of a seat. Only the fields that its verb needs are set."""

    verb: Verb
    cards: tuple[Card, ...] = ()
    spaces: tuple[SpaceId, ...] = ()
    seat: Seat | None = None
    count: int = 0
    zone: Zone | None = None
    shaman: bool = False
    """The unit is a shaman, not a warrior."""
    from_anger: bool = False

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def space(self) -> SpaceId:
        """The space that it acts on, or ends on."""
        return self.spaces[-1]


DONE = Move(Verb.DONE)
PASS = Move(Verb.PASS)


def write_move(move: Move) -> str:
    cards = [card.id for card in move.cards]
    seat = [] if move.seat is None else [str(move.seat + 1)]
    words = [*seat, *cards] if move.verb is Verb.GIVE else [*cards, *move.spaces, *seat]
    if move.count:
        words.append(str(move.count))
    if move.zone is not None:
        words.append(move.zone.value)
    if move.shaman:
        words.append("shaman")
    if move.from_anger:
        words.append("anger")
    return " ".join([move.verb.value, *words])
