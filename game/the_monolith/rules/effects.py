"""The effects that a card can have, and the window of each."""

from enum import StrEnum


class Window(StrEnum):
    """When a card has its effect."""

    SHAMAN = "shaman"
    MARCH = "march"
    RECRUIT = "recruit"
    DIVINATION = "divination"
    COMMIT = "commit"
    SLAY = "slay"
    BOAST = "boast"
    MANEUVER = "maneuver"
    SACRIFICE = "sacrifice"
    START_OF_ACTION_PHASE = "start-of-action-phase"
    SCORE = "score"
    REVEAL = "reveal"


class CardEffect(StrEnum):
    """What a card does. assets/the-monolith/cards.toml says what `amount` and `favor` mean to each."""

    KILL_NEXT_TO_SHAMAN = "kill-next-to-shaman"
    KILL_AGAIN = "kill-again"
    KILL_ALONG_STRING = "kill-along-string"
    KILL_ALONG_PATH = "kill-along-path"
    REMOVE_ENEMY_DEAD = "remove-enemy-dead"
    DEPLOY_ANYWHERE = "deploy-anywhere"
    DEPLOY_ON_DEAD = "deploy-on-dead"
    MOVE_TO_BOAST = "move-to-boast"
    BOAST_OVER_BLOOD = "boast-over-blood"
    MOVE_SHAMAN_FURTHER = "move-shaman-further"
    MOVE_ANOTHER_UNIT = "move-another-unit"
    MOVE_ENEMY = "move-enemy"
    STEP_FOR_FREE = "step-for-free"
    WIN_AT_ONCE = "win-at-once"
    DROP_SPENT_HEARTS = "drop-spent-hearts"
    KILL_WITH_SACRIFICE = "kill-with-sacrifice"
    REVIVE = "revive"
    REWARD_SHAMAN_ON_BUILDING = "reward-shaman-on-building"

    REWARD_KILLS_AT_SHAMAN = "reward-kills-at-shaman"
    LEAD_WARRIORS = "lead-warriors"
    DEPLOY_AT_SHAMAN = "deploy-at-shaman"
    GAIN_ANGER = "gain-anger"
    REWARD_BOASTS_NEAR_SHAMAN = "reward-boasts-near-shaman"

    CONTROL_BUILDINGS_ALONE = "control-buildings-alone"
    LINK_STRONGHOLDS = "link-strongholds"
    CONTROL_MONOLITH = "control-monolith"
    OCCUPY_SPACES = "occupy-spaces"
    HAVE_DEAD = "have-dead"
    CONTROL_TEMPLES = "control-temples"
    SHAMAN_ON_MONOLITH = "shaman-on-monolith"
    GATHER_WARRIORS = "gather-warriors"
    CONTROL_ENEMY_STRONGHOLD = "control-enemy-stronghold"
    OCCUPY_TUNNELS = "occupy-tunnels"
    BOAST_ON_SPACES = "boast-on-spaces"
    HAVE_ANGER = "have-anger"
    DEFY_CONTROL = "defy-control"
    CONTROL_ENEMY_DEAD = "control-enemy-dead"
    LEAVE_STRONGHOLD = "leave-stronghold"
    HOLD_DIVINATIONS = "hold-divinations"
    MARCH_FAR = "march-far"
    KILL_SHAMAN = "kill-shaman"

    REWARD_CONTROL = "reward-control"
    MAKE_TUNNEL = "make-tunnel"
    SWAP_DIVINATIONS = "swap-divinations"
    BAR_SHAMANS = "bar-shamans"
    GIVE_OBJECTIVES = "give-objectives"
    TAKE_PRISONERS = "take-prisoners"
    MARK_SHAMAN = "mark-shaman"
    SHARE_CONTROL = "share-control"
    DEPLOY_FOR_FREE = "deploy-for-free"
    GAIN_HEARTS = "gain-hearts"
    PROTECT_UNITS = "protect-units"
    REWARD_OWN_CONTROL = "reward-own-control"
    KILL_ONE_OF_EACH = "kill-one-of-each"
    TAKE_FAVOR = "take-favor"
    REWARD_KILLS_OF_SEAT = "reward-kills-of-seat"
    TAKE_SURGE = "take-surge"
    TAKE_FROM_ROW = "take-from-row"
    REWARD_BOASTS = "reward-boasts"


DIVINATION_EFFECTS = {
    CardEffect.KILL_NEXT_TO_SHAMAN: Window.SLAY,
    CardEffect.KILL_AGAIN: Window.SLAY,
    CardEffect.KILL_ALONG_STRING: Window.SLAY,
    CardEffect.KILL_ALONG_PATH: Window.SHAMAN,
    CardEffect.REMOVE_ENEMY_DEAD: Window.SHAMAN,
    CardEffect.DEPLOY_ANYWHERE: Window.RECRUIT,
    CardEffect.DEPLOY_ON_DEAD: Window.RECRUIT,
    CardEffect.MOVE_TO_BOAST: Window.BOAST,
    CardEffect.BOAST_OVER_BLOOD: Window.BOAST,
    CardEffect.MOVE_SHAMAN_FURTHER: Window.MANEUVER,
    CardEffect.MOVE_ANOTHER_UNIT: Window.MANEUVER,
    CardEffect.MOVE_ENEMY: Window.MANEUVER,
    CardEffect.STEP_FOR_FREE: Window.MARCH,
    CardEffect.WIN_AT_ONCE: Window.DIVINATION,
    CardEffect.DROP_SPENT_HEARTS: Window.COMMIT,
    CardEffect.KILL_WITH_SACRIFICE: Window.SACRIFICE,
    CardEffect.REVIVE: Window.START_OF_ACTION_PHASE,
    CardEffect.REWARD_SHAMAN_ON_BUILDING: Window.SCORE,
}
SHAMAN_EFFECTS = {
    CardEffect.REWARD_KILLS_AT_SHAMAN: Window.SLAY,
    CardEffect.LEAD_WARRIORS: Window.SHAMAN,
    CardEffect.DEPLOY_AT_SHAMAN: Window.RECRUIT,
    CardEffect.GAIN_ANGER: Window.START_OF_ACTION_PHASE,
    CardEffect.REWARD_BOASTS_NEAR_SHAMAN: Window.SCORE,
}
OBJECTIVE_EFFECTS = {
    CardEffect.CONTROL_BUILDINGS_ALONE: Window.SCORE,
    CardEffect.LINK_STRONGHOLDS: Window.SCORE,
    CardEffect.CONTROL_MONOLITH: Window.SCORE,
    CardEffect.OCCUPY_SPACES: Window.SCORE,
    CardEffect.HAVE_DEAD: Window.SCORE,
    CardEffect.CONTROL_TEMPLES: Window.SCORE,
    CardEffect.SHAMAN_ON_MONOLITH: Window.SCORE,
    CardEffect.GATHER_WARRIORS: Window.SCORE,
    CardEffect.CONTROL_ENEMY_STRONGHOLD: Window.SCORE,
    CardEffect.OCCUPY_TUNNELS: Window.SCORE,
    CardEffect.BOAST_ON_SPACES: Window.SCORE,
    CardEffect.HAVE_ANGER: Window.SCORE,
    CardEffect.DEFY_CONTROL: Window.SCORE,
    CardEffect.CONTROL_ENEMY_DEAD: Window.SCORE,
    CardEffect.LEAVE_STRONGHOLD: Window.SCORE,
    CardEffect.HOLD_DIVINATIONS: Window.SCORE,
    CardEffect.MARCH_FAR: Window.MARCH,
    CardEffect.KILL_SHAMAN: Window.SLAY,
}
EVENT_EFFECTS = dict.fromkeys(
    (effect for effect in CardEffect if effect not in DIVINATION_EFFECTS | SHAMAN_EFFECTS | OBJECTIVE_EFFECTS),
    Window.REVEAL,
)

EFFECTS_WITH_A_COST = frozenset(
    (
        CardEffect.KILL_AGAIN, CardEffect.KILL_ALONG_STRING, CardEffect.KILL_ALONG_PATH, CardEffect.REMOVE_ENEMY_DEAD,
        CardEffect.DEPLOY_ANYWHERE, CardEffect.MOVE_TO_BOAST, CardEffect.MOVE_ANOTHER_UNIT, CardEffect.MOVE_ENEMY,
        CardEffect.STEP_FOR_FREE, CardEffect.WIN_AT_ONCE,
    )
)  # fmt: skip
PLACED_EFFECTS = frozenset(
    (
        CardEffect.REWARD_CONTROL, CardEffect.MAKE_TUNNEL, CardEffect.BAR_SHAMANS, CardEffect.SHARE_CONTROL,
        CardEffect.PROTECT_UNITS, CardEffect.REWARD_OWN_CONTROL,
    )
)  # fmt: skip
"""Those of the events that lie on a space."""
MARKING_EFFECTS = frozenset(
    (CardEffect.MARK_SHAMAN, CardEffect.REWARD_KILLS_OF_SEAT, CardEffect.TAKE_SURGE, CardEffect.REWARD_BOASTS)
)
"""Those of the events that lie before a seat."""
EFFECTS_OF_ONE_DAY = frozenset(
    (
        CardEffect.BAR_SHAMANS, CardEffect.SHARE_CONTROL, CardEffect.PROTECT_UNITS, CardEffect.REWARD_KILLS_OF_SEAT,
        CardEffect.TAKE_SURGE, CardEffect.REWARD_BOASTS,
    )
)  # fmt: skip
