"""The chapters of The Monolith's codex: its rules in short, and every card."""

from typing import NamedTuple

from game.core.i18n import N_, _
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.play.render.cards import card_icon
from game.the_monolith.play.text.inspection import ABOUT_TUNNELS, SPACE_WORDS
from game.the_monolith.play.text.moves import about_verb, move_icon, verb_name
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.moves import Move, Verb

_RULES = (
    ("icons/favor", N_("The goal"), N_(
        "After four Days, the most favor wins. Kills, boasts, Temples and objectives score it. "
        "An objective that you still hold at the end scores 1. A tie goes to the earlier seat in the turn order."
    )),
    ("icons/heart", N_("Hearts"), N_(
        "Hearts pay for your orders. All that you do not spend fall through the tower and become your actions. "
        "Each Rest Phase gives them back, with two more."
    )),
    ("icons/crown", N_("Control"), N_(
        "You occupy a space with one living unit. You control it with the most; a tie is nobody's. "
        "The number on a plate counts a shaman as one. Dead units stay where they fell."
    )),
    ("icons/surge", N_("Turns"), N_(
        "In the Order Phase each seat gives one order a turn, until all have committed. In the Action Phase each "
        "takes two actions a turn. Who committed first begins, with four."
    )),
    ("icons/anger", N_("Anger"), N_(
        "Cremated and sacrificed warriors become anger. It pays for divinations and for manipulating fate, "
        "or you can recruit them again. Spent anger returns to your Reserves in the Rest Phase."
    )),
    ("icons/blood", N_("Boast slots"), N_(
        "A boast needs an empty slot, and an enemy on the space, living or dead. It is lost if you leave. "
        "Once it has scored, blood blocks its slot for the next Day."
    )),
    ("icons/day", N_("The Rest Phase"), N_(
        "Cards, Temples and boasts score, and Scriptoriums draw objectives. Dead shamans return to their "
        "Strongholds. The first player changes, and the seat with the least favor draws an event."
    )),
    ("icons/divination", N_("Divinations"), N_(
        "You can hold three. One without a cost works by itself. One with a cost is offered in its order or action. "
        "The dots on a card rate its strength, from one to four."
    )),
    ("icons/objective", N_("Objectives"), N_(
        "You can hold three. In each Rest Phase every holder is asked to reveal those that score, so nobody can tell "
        "who could. One that is fulfilled in an order or an action is revealed at once, unless you hold it back."
    )),
    ("icons/eye", N_("The forecast"), N_(
        "The number beside your favor is what the Rest Phase would score now, without objectives. "
        "It turns green or red when the move that you point at would change it."
    )),
    ("icons/bid", N_("The shaman draft"), N_(
        "Each seat starts with 11 favor, and bids some of it for a shaman. Whoever is outbid bids again at once."
    )),
    ("icons/hint", N_("What is our own"), N_(
        "The map, the shamans' abilities, and most cards are this project's own, and so are all costs and numbers "
        "on cards. Each card's page says whether the rulebook names it."
    )),
)  # fmt: skip
_VERBS = (
    Verb.MARCH, Verb.SHAMAN, Verb.RECRUIT, Verb.BID, Verb.COMMIT,
    Verb.SLAY, Verb.BOAST, Verb.MANEUVER, Verb.SACRIFICE, Verb.RELENT, Verb.FATE,
)  # fmt: skip
_DECKS = {Deck.DIVINATION: N_("Divinations"), Deck.OBJECTIVE: N_("Objectives"), Deck.EVENT: N_("Events")}
_RED_LINES = N_("No unit crosses a red line, and the spaces that it parts are not adjacent.")


class Page(NamedTuple):
    """One entry of the codex, in the player's language."""

    icon: str
    title: str
    text: str
    card: Card | None = None


class Chapter(NamedTuple):
    """A tab of the codex."""

    title: str
    pages: list[Page]


def chapters() -> list[Chapter]:
    cards = built_in_cards()
    spaces = [
        Page(f"buildings/{kind}", _(name), _(about))
        for kind, (name, about) in SPACE_WORDS.items()
        if kind is not SpaceKind.PLAIN
    ]
    spaces += [
        Page("buildings/tunnel", _("Tunnel"), _(ABOUT_TUNNELS)),
        Page("icons/lock", _("Red lines"), _(_RED_LINES)),
    ]
    return [
        Chapter(_("Rules"), [Page(icon, _(title), _(text)) for icon, title, text in _RULES]),
        Chapter(_("Moves"), [Page(move_icon(Move(verb)), verb_name(verb), about_verb(verb)) for verb in _VERBS]),
        Chapter(_("Map"), spaces),
        Chapter(_("Shamans"), [*map(_page_for, cards.shamans.values())]),
        *(Chapter(_(title), [*map(_page_for, cards.decks[deck].values())]) for deck, title in _DECKS.items()),
    ]


def _page_for(card: Card) -> Page:
    origin = _("The rulebook names this card. Its text is ours.") if card.is_in_rulebook else _("This card is our own.")
    return Page(card_icon(card), _(card.name), origin, card)
