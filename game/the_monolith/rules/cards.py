"""What is printed on a card. No rule tests a card's name, only its effect."""

from dataclasses import dataclass
from enum import Enum


class Deck(Enum):
    """The three kinds of card."""

    DIVINATION = "divination"
    OBJECTIVE = "objective"
    EVENT = "event"


class Window(Enum):
    """When a card has its effect."""

    SHAMAN = "shaman"
    MARCH = "march"
    RECRUIT = "recruit"
    SLAY = "slay"
    BOAST = "boast"
    MANEUVER = "maneuver"
    SCORE = "score"
    REVEAL = "reveal"


class CardEffect(Enum):
    """What a card does. assets/the-monolith/cards.toml says what `amount` means to each."""

    KILL_NEXT_TO_SHAMAN = "kill-next-to-shaman"
    KILL_AGAIN = "kill-again"
    KILL_ALONG_STRING = "kill-along-string"
    KILL_ALONG_PATH = "kill-along-path"
    DEPLOY_ANYWHERE = "deploy-anywhere"
    MOVE_TO_BOAST = "move-to-boast"
    MOVE_SHAMAN_FURTHER = "move-shaman-further"
    MOVE_ANOTHER_UNIT = "move-another-unit"

    CONTROL_BUILDINGS_ALONE = "control-buildings-alone"
    LINK_STRONGHOLDS = "link-strongholds"
    CONTROL_MONOLITH = "control-monolith"
    OCCUPY_SPACES = "occupy-spaces"
    HAVE_DEAD = "have-dead"

    REWARD_CONTROL = "reward-control"
    MAKE_TUNNEL = "make-tunnel"
    SWAP_DIVINATIONS = "swap-divinations"
    BAR_SHAMANS = "bar-shamans"
    GIVE_OBJECTIVES = "give-objectives"
    TAKE_PRISONERS = "take-prisoners"
    MARK_SHAMAN = "mark-shaman"
    SHARE_CONTROL = "share-control"


@dataclass(frozen=True, slots=True)
class Card:
    """A divination, an objective or an event."""

    id: str
    name: str
    deck: Deck | None = None
    window: Window | None = None
    effect: CardEffect | None = None
    amount: int = 0
    favor: int = 0
    anger: int = 0
    """What it costs to use."""
    burns: bool = False
    """It is discarded after its effect."""
    lasts_a_day: bool = False

    @property
    def has_cost(self) -> bool:
        """Whether its holder chooses when to use it. A divination without a cost works by itself."""
        return self.anger > 0 or self.burns


FACE_DOWN = Card("face-down", "A face-down card")
"""Stands for a card that the viewer may not know."""
