"""What sets the levels apart, and the numbers by which all of them judge a position."""

from dataclasses import dataclass, field

from game.the_monolith.rules.moves import ORDERS, Verb


@dataclass(frozen=True)
class Weights:
    """Worths are in favor. Those for the future are for one more Day."""

    rivals: float = 0.55
    """What a favor for every opponent costs, together."""
    warrior: float = 1.1
    warrior_today: float = 0.48
    """In the Order Phase, since it can still march."""
    distance: float = 0.035
    """What a warrior loses for each step between it and the Monolith."""
    anger: float = 0.55
    dead: float = 0.2
    """The share of an anger that a dead warrior is worth."""
    lasting_control: float = 0.23
    """The share of a building's worth that its control today brings for the next Day."""
    scriptorium: float = 1.1
    mausoleum: float = 1.3
    heart: float = 0.47
    """In the Order Phase, besides the kills and boasts that are in sight."""
    kill_to_come: float = 0.75
    boast_to_come: float = 0.83
    """The shares of their favor that count before they are made."""
    quiet_slot: float = 0.3
    """The share of a slot that counts where no enemy is yet."""
    crowding: float = 0.5
    """How much of a free slot each rival on its space will take."""
    focus: float = 0.63
    """The share of a seat's kills that is expected on any one space where it stands."""
    roaming: float = 0.6
    """The kills that are expected on any space from enemies who have yet to come."""
    reach: float = 0.45
    """The victims that each maneuver heart is expected to bring into sight, and twice the slots."""
    restlessness: float = 0.25
    """What a March or a Shaman order must gain, so that no group goes to and fro."""
    bid_heart: float = 0.55
    """What a heart in a bid costs besides its action: the better orders that it could have paid for."""
    surge: float = 1.0


@dataclass(frozen=True)
class Skill:
    """How well a bot plays."""

    noise: float
    """Its greatest error in judging a line, in favor."""
    routes: int
    """How many routes it follows further after each step of a March or a Shaman order."""
    tries: int
    """How many of each kind of order or action it plays out."""
    options: int = 24
    """About how many of the ways to go on with one it tries. Chain Lightning can have a hundred."""
    replies: int = 0
    """After how many of its best actions it plays on until each opponent has had a turn."""
    leader_bias: float = 0
    """How much more an opponent counts for each favor that it is ahead of the others."""
    weights: Weights = field(default_factory=Weights)
    orders: frozenset[Verb] = ORDERS
    stays_home: bool = False
    """It keeps to its Stronghold and the Monolith. This and `orders` make the narrow plans of tools/balance."""


# The higher the level, the more it thinks of warriors and Mausoleums, which pay only later.
SKILLS = {
    "easy": Skill(
        noise=3,
        routes=2,
        tries=1,
        options=3,
        weights=Weights(warrior=0.4, warrior_today=0.25, distance=0.08, mausoleum=0.5, anger=0.45, roaming=0.35),
    ),
    "normal": Skill(noise=1.5, routes=4, tries=2, leader_bias=0.06),
    "hard": Skill(
        noise=0.01,
        routes=12,
        tries=4,
        replies=5,
        leader_bias=0.06,
        weights=Weights(warrior=1.35, warrior_today=0.55, mausoleum=1.5, anger=0.8, heart=0.58, reach=0.62),
    ),
}
