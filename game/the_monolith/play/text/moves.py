"""The names of moves, and a line on each order and action."""

from collections.abc import Sequence

from game.core.i18n import N_, _, pgettext
from game.the_monolith.rules.moves import Move, Verb, Zone

_ABOUT = {
    Verb.MARCH: N_("Move a group of warriors, for one heart a step."),
    Verb.SHAMAN: N_("For one heart, move your shaman up to three spaces. Your dead on its way become anger."),
    Verb.RECRUIT: N_("Deploy two or more warriors, for one heart each, on your Stronghold or your Mausoleums."),
    Verb.BID: N_("Bid hearts for a divination. If nobody outbids you, it is yours on your next turn."),
    Verb.COMMIT: N_("End your orders. Your other hearts fall into the tower, and each becomes an action."),
    Verb.SLAY: N_("Kill an enemy here: 1 favor for a warrior, 3 for a shaman with no warrior beside it."),
    Verb.BOAST: N_("Put a heart into a slot beside an enemy. It scores 3 if you are still there in the Rest Phase."),
    Verb.MANEUVER: N_("Move one unit one space."),
    Verb.SACRIFICE: N_("Spend any heart, and turn one of your warriors into anger."),
    Verb.RELENT: N_("Give up all your hearts on the action board for this Day."),
    Verb.FATE: N_("Spend 1 anger to move a heart to the next zone. That is no action."),
}
_ICONS = {
    Verb.STEP: "march", Verb.DEPLOY: "recruit", Verb.RAISE: "bid", Verb.DRAFT: "bid", Verb.FORFEIT: "relent",
    Verb.KILL: "slay", Verb.PASS: "relent", Verb.REVIVE: "warrior", Verb.TAKE: "warrior", Verb.PLACE: "event",
    Verb.MARK: "event", Verb.SCORE: "objective",
}  # fmt: skip


def about_verb(verb: Verb) -> str:
    return _(_ABOUT[verb])


def about_move(move: Move) -> str:
    """Say in a line what a move of its kind does, if it is an order or an action."""
    return _(_ABOUT.get(move.verb, ""))


def verb_name(verb: Verb) -> str:
    names = {
        Verb.SHAMAN: _("Shaman"),
        Verb.MARCH: _("March"),
        Verb.RECRUIT: _("Recruit"),
        Verb.BID: _("Bid"),
        Verb.DRAFT: _("Bid"),
        Verb.COMMIT: _("Commit"),
        Verb.SLAY: _("Slay"),
        Verb.BOAST: _("Boast"),
        Verb.MANEUVER: pgettext("action", "Maneuver"),
        Verb.SACRIFICE: _("Sacrifice"),
        Verb.RELENT: _("Relent"),
        Verb.STEP: _("Move on"),
        Verb.DEPLOY: _("Deploy"),
        Verb.RAISE: _("Raise"),
        Verb.FORFEIT: _("Forfeit"),
        Verb.FATE: _("Manipulate fate"),
        Verb.KILL: _("Slay"),
        Verb.DONE: _("Done"),
        Verb.DISCARD: _("Discard"),
        Verb.SWAP: _("Swap"),
        Verb.GIVE: _("Give"),
        Verb.TAKE: _("Take"),
        Verb.GAIN: _("Take"),
        Verb.PASS: _("Decline"),
        Verb.REVIVE: _("Revive"),
    }
    return names.get(verb) or _("Choose")


def zone_name(zone: Zone) -> str:
    return verb_name(Verb(zone.value))


def move_icon(move: Move) -> str:
    if move.verb is Verb.USE:
        return f"cards/{move.card.id}"
    if move.verb is Verb.ZONE:
        return f"icons/{move.zone}"
    if move.verb is Verb.MANEUVER and move.shaman:
        return "icons/shaman"
    return f"icons/{move.verb if move.verb in _ABOUT else _ICONS.get(move.verb, 'done')}"


def move_label(move: Move, names: Sequence[str]) -> str:
    """Name a move in a few words, without its spaces and its count."""
    name = "" if move.seat is None else names[move.seat]
    match move:
        case Move(Verb.SLAY | Verb.KILL):
            return (_("Slay the shaman of {name}") if move.shaman else _("Slay a warrior of {name}")).format(name=name)
        case Move(Verb.MANEUVER):
            return _("Move the shaman") if move.shaman else _("Move a warrior")
        case Move(Verb.FATE, zone=Zone() as zone):
            return _("Move a heart to {zone}").format(zone=zone_name(zone.next))
        case Move(Verb.ZONE, zone=Zone() as zone):
            return zone_name(zone)
        case Move(Verb.USE):
            unit = name or (_("Shaman") if move.shaman else "")
            return f"{_(move.card.name)} ({unit})" if unit else _("Use {card}").format(card=_(move.card.name))
        case Move(Verb.MARK):
            return _("Mark {name}").format(name=name)
    return verb_name(move.verb)


def move_in_words(move: Move, names: Sequence[str]) -> str:
    """Name a move with its cards and its count, for a caption."""
    if move.verb in (Verb.USE, Verb.GIVE):
        return move_label(move, names)
    parts = [move_label(move, names), *(_(card.name) for card in move.cards), str(move.count or "")]
    return " · ".join(filter(None, parts))
