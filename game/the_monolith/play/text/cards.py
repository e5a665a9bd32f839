"""What a card says. Its text follows from its effect and its numbers."""

from game.core.i18n import N_, _
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.effects import CardEffect, Window

_TEXTS = {
    CardEffect.KILL_NEXT_TO_SHAMAN: N_("While your shaman lives, each kill may take an enemy warrior next to it."),
    CardEffect.KILL_AGAIN: N_("Kill one more enemy unit on a space that you occupy."),
    CardEffect.KILL_ALONG_STRING: N_(
        "Kill an enemy warrior on each space of a string of up to {amount}. You must occupy the first."
    ),
    CardEffect.KILL_ALONG_PATH: N_(
        "Kill an enemy warrior where your shaman has just entered, and on each space that it enters next."
    ),
    CardEffect.REMOVE_ENEMY_DEAD: N_(
        "Send the dead enemy warriors on your shaman's space to their Reserves. Score {favor} each, for up to {amount}."
    ),
    CardEffect.DEPLOY_ANYWHERE: N_(
        "Deploy {amount} warriors from Reserves on any one space but an enemy's Stronghold."
    ),
    CardEffect.DEPLOY_ON_DEAD: N_("You may also deploy wherever your dead warriors lie."),
    CardEffect.MOVE_TO_BOAST: N_("Move up to {amount} of your warriors from one adjacent space to this boast."),
    CardEffect.BOAST_OVER_BLOOD: N_("Where no slot is empty, you may remove a blood marker and boast in its place."),
    CardEffect.MOVE_SHAMAN_FURTHER: N_("Once your shaman has moved, it may move up to {amount} spaces more."),
    CardEffect.MOVE_ANOTHER_UNIT: N_("Move another of your units one space too."),
    CardEffect.MOVE_ENEMY: N_("Move an enemy warrior one space away from a space that you occupy."),
    CardEffect.STEP_FOR_FREE: N_(
        "After any step, the group takes a free step, and you take back {amount} of your spent hearts."
    ),
    CardEffect.WIN_AT_ONCE: N_("Win the card that you have just bid for at once."),
    CardEffect.DROP_SPENT_HEARTS: N_("{amount} of your spent hearts fall into the Monolith too."),
    CardEffect.KILL_WITH_SACRIFICE: N_("Kill an enemy warrior on the space of your sacrifice."),
    CardEffect.REVIVE: N_("Up to {amount} of your dead warriors stand up where they lie."),
    CardEffect.REWARD_SHAMAN_ON_BUILDING: N_(
        "Score {favor} if your living shaman is on a Temple, Mausoleum or Scriptorium that you control."
    ),
    CardEffect.REWARD_KILLS_AT_SHAMAN: N_("Each kill on this shaman's space scores {favor} more."),
    CardEffect.LEAD_WARRIORS: N_("Up to {amount} of your warriors may go along with each of this shaman's steps."),
    CardEffect.DEPLOY_AT_SHAMAN: N_("You may also deploy on this shaman's space."),
    CardEffect.GAIN_ANGER: N_("Gain {amount} anger from your Reserves."),
    CardEffect.REWARD_BOASTS_NEAR_SHAMAN: N_(
        "Score {favor} for each of up to {amount} of your boasts on or next to this shaman's space."
    ),
    CardEffect.CONTROL_BUILDINGS_ALONE: N_(
        "Score {favor} for each kind of building that you alone control: Temples, Mausoleums, Scriptoriums."
    ),
    CardEffect.LINK_STRONGHOLDS: N_(
        "Score {favor} if you occupy a string of spaces from your Stronghold to an opponent's."
    ),
    CardEffect.CONTROL_MONOLITH: N_("Score {favor} if you control the Monolith."),
    CardEffect.OCCUPY_SPACES: N_("Score {favor} if you occupy {amount} spaces or more."),
    CardEffect.HAVE_DEAD: N_("Score {favor} if {amount} or more of your warriors lie dead."),
    CardEffect.CONTROL_TEMPLES: N_("Score {favor} if you control {amount} Temples or more."),
    CardEffect.SHAMAN_ON_MONOLITH: N_("Score {favor} if your shaman stands alive on the Monolith."),
    CardEffect.GATHER_WARRIORS: N_(
        "Score {favor} if you have {amount} living warriors or more on one space outside your Stronghold."
    ),
    CardEffect.CONTROL_ENEMY_STRONGHOLD: N_("Score {favor} if you control an opponent's Stronghold."),
    CardEffect.OCCUPY_TUNNELS: N_("Score {favor} if you occupy {amount} Tunnels or more."),
    CardEffect.BOAST_ON_SPACES: N_("Score {favor} if you boast on {amount} spaces or more."),
    CardEffect.HAVE_ANGER: N_("Score {favor} if you have {amount} anger or more."),
    CardEffect.DEFY_CONTROL: N_(
        "Score {favor} for each space, up to {amount}, that you occupy and an opponent controls."
    ),
    CardEffect.CONTROL_ENEMY_DEAD: N_(
        "Score {favor} if you control a space on which {amount} or more enemy warriors lie dead."
    ),
    CardEffect.LEAVE_STRONGHOLD: N_(
        "Score {favor} if you have {amount} living warriors or more, and do not occupy your Stronghold."
    ),
    CardEffect.HOLD_DIVINATIONS: N_("Score {favor} if you hold more divinations than each opponent."),
    CardEffect.MARCH_FAR: N_("Score {favor} once one March has gone {amount} steps."),
    CardEffect.KILL_SHAMAN: N_("Score {favor} when you kill a shaman in a Slay action."),
    CardEffect.REWARD_CONTROL: N_(
        "Choose any space but your Stronghold. Each Rest Phase, whoever controls it scores {favor} and moves this card."
    ),
    CardEffect.MAKE_TUNNEL: N_("Choose a space. It is a Tunnel from now on."),
    CardEffect.SWAP_DIVINATIONS: N_("Draw a divination if you have none. Then you may swap one with an opponent."),
    CardEffect.BAR_SHAMANS: N_("Choose a space. For a Day, no shaman may move onto it."),
    CardEffect.GIVE_OBJECTIVES: N_("Draw an objective for each seat, look at them, and hand them out."),
    CardEffect.TAKE_PRISONERS: N_("You may bring one living warrior of each opponent to your Stronghold."),
    CardEffect.MARK_SHAMAN: N_(
        "Mark an opponent. When their shaman is next killed, put an unearned heart into any zone."
    ),
    CardEffect.SHARE_CONTROL: N_("Choose a space. For a Day you control it, beside whoever else does."),
    CardEffect.DEPLOY_FOR_FREE: N_(
        "Deploy {amount} warriors from Reserves on your Stronghold, or on one space that you occupy."
    ),
    CardEffect.GAIN_HEARTS: N_("Gain {amount} of your unearned hearts now."),
    CardEffect.PROTECT_UNITS: N_("Choose a space. For a Day, your units there cannot be killed."),
    CardEffect.REWARD_OWN_CONTROL: N_(
        "Choose a space that is no Stronghold. Score {favor} in each Rest Phase in which you control it."
    ),
    CardEffect.KILL_ONE_OF_EACH: N_("Choose a space. Kill one warrior of each opponent there."),
    CardEffect.TAKE_FAVOR: N_("Take {favor} favor from the opponent who has the most."),
    CardEffect.REWARD_KILLS_OF_SEAT: N_(
        "Mark an opponent. For a Day, each of their units that you kill scores {favor} more."
    ),
    CardEffect.TAKE_SURGE: N_("Score {favor}. On the next Day you take the surge marker, whoever commits first."),
    CardEffect.TAKE_FROM_ROW: N_("Take a card from the divination row."),
    CardEffect.REWARD_BOASTS: N_("In the next Rest Phase, each of your boasts scores {favor} more."),
}
_WINDOWS = {
    Window.SHAMAN: N_("Shaman order"),
    Window.MARCH: N_("March order"),
    Window.RECRUIT: N_("Recruit order"),
    Window.DIVINATION: N_("Divination order"),
    Window.COMMIT: N_("Commit order"),
    Window.SLAY: N_("Slay action"),
    Window.BOAST: N_("Boast action"),
    Window.MANEUVER: N_("Maneuver action"),
    Window.SACRIFICE: N_("Sacrifice action"),
    Window.START_OF_ACTION_PHASE: N_("Start of the Action Phase"),
    Window.SCORE: N_("Rest Phase"),
    Window.REVEAL: N_("Event"),
}
_EPITHETS = {
    "herrodex": N_("the Backstabber"),
    "maub": N_("the Shepherd"),
    "orsa": N_("the Gravemother"),
    "vesk": N_("the Weaver"),
    "tolm": N_("the Braggart"),
}


def effect_text(card: Card) -> str:
    return _(_TEXTS[card.effect]).format(amount=card.amount, favor=card.favor) if card.effect else ""


def timing_text(card: Card) -> str:
    """Name a card's window, and its cost if it has one."""
    parts = [_(_WINDOWS[card.window])] if card.window else []
    if card.anger:
        parts.append(_("{count} anger").format(count=card.anger))
    if card.burns:
        parts.append(_("one use"))
    return ", ".join(parts)


def card_text(card: Card) -> str:
    """Say in one line when a card works, and what it does."""
    return _("{timing}: {effect}").format(timing=timing_text(card), effect=effect_text(card))


def epithet(card: Card) -> str:
    return _(_EPITHETS.get(card.id, ""))
