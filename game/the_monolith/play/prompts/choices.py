"""The prompts of the set-up, of events and of cards: all that is no order and no action."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from game.core.i18n import _
from game.the_monolith.play.prompts.narrowing import by_space, counting, grouped, option_for
from game.the_monolith.play.prompts.prompt import Asked, Command, Option, Prompt, Style, fixed
from game.the_monolith.play.targets import SeatTarget
from game.the_monolith.play.text.cards import card_text
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.decks import DiscardToLimit
from game.the_monolith.rules.event_choices import GiveObjectives
from game.the_monolith.rules.moves import PASS, Move, Verb


def _card_option(move: Move, label: str, card: Card | None = None) -> Option:
    return Option(None, label, moves=fixed(move), card=card or move.card)


def _passing(asked: Asked) -> tuple[Option, ...]:
    return (option_for(asked, PASS, None),) if PASS in asked.legal else ()


def choose_space(asked: Asked, instruction: str, card: Card | None = None) -> Prompt:
    moves = [move for move in asked.legal if move.spaces]
    options = tuple(by_space(asked, moves, card_text(card) if card else ""))
    return Prompt(instruction, options, finish=next(iter(_passing(asked)), None), pops_up=True)


def choose_opponent(asked: Asked, card: Card) -> Prompt:
    options = (option_for(asked, move, SeatTarget(move.seat or 0), card_text(card)) for move in asked.legal)
    return Prompt(_("{card}: choose an opponent.").format(card=_(card.name)), tuple(options))


def choose_zone(asked: Asked) -> Prompt:
    options = tuple(option_for(asked, move, None) for move in asked.legal)
    return Prompt(_("Put an unearned heart into a zone."), options, Style.TRAY)


def choose_card(asked: Asked, instruction: str) -> Prompt:
    return Prompt(instruction, tuple(_card_option(move, _("Take")) for move in asked.legal), Style.TRAY)


def draft_shaman(asked: Asked) -> Prompt:
    instruction = _("How much favor do you bid?")
    holders = {offer.card: offer.bids for offer in asked.view.shamans}
    options = []
    for card, bids in grouped(asked.legal, lambda move: move.card).items():
        best = max(holders[card])
        holder = holders[card].index(best)
        about = _("{name} bids {count}").format(name=asked.names[holder], count=best) if best else _("No bid yet")
        then = partial(counting, asked, instruction, SeatTarget(asked.seat), bids, card_text(card), icon="icons/favor")
        options.append(Option(None, _("Bid"), about=about, then=then, card=card, seat=holder if best else None))
    return Prompt(_("Bid favor for a shaman. You start with what you do not pay."), tuple(options), Style.TRAY)


def discard(asked: Asked, decision: DiscardToLimit) -> Prompt:
    is_secret = decision.deck is Deck.OBJECTIVE
    if decision.limit == 1 and len(asked.legal) == 2:
        pairs = zip(reversed(asked.legal), asked.legal, strict=True)
        options = tuple(_card_option(move, _("Keep"), other.card) for move, other in pairs)
        return Prompt(_("Keep one secret objective. The other is shown to all."), options, Style.TRAY, is_secret=True)
    options = tuple(_card_option(move, _("Discard")) for move in asked.legal)
    return Prompt(_("You may hold three. Discard one."), options, Style.TRAY, is_secret=is_secret)


def give_objective(asked: Asked, decision: GiveObjectives) -> Prompt:
    instruction = _("Which objective does {name} get?").format(name=asked.names[decision.receivers[0]])
    options = tuple(_card_option(move, _("Give")) for move in asked.legal)
    return Prompt(instruction, options, Style.TRAY, is_secret=True)


def swap_divinations(asked: Asked) -> Prompt:
    swaps = grouped((move for move in asked.legal if move.verb is Verb.SWAP), lambda move: move.card)
    options = [Option(None, _("Give"), then=partial(_swap_for, asked, moves), card=own) for own, moves in swaps.items()]
    return Prompt(_("You may swap one of your divinations."), (*options, *_passing(asked)), Style.TRAY)


def _swap_for(asked: Asked, moves: Sequence[Move]) -> Prompt:
    holders = {card: seat for seat, faction in enumerate(asked.view.factions) for card in faction.divinations}
    options = []
    for move in moves:
        holder = holders[move.cards[1]]
        option = _card_option(move, _("Take"), move.cards[1])
        options.append(replace(option, seat=holder, about=asked.names[holder]))
    return Prompt(_("Take which card for it?"), tuple(options), Style.TRAY)


def reveal_objectives(cards: Sequence[Card], kept: Collection[Card]) -> Prompt:
    """Ask a holder about its objectives. Nothing in this depends on whether any would score."""
    options = [Option(None, _("Reveal those that score"), "icons/eye", command=Command.REVEAL_OBJECTIVES)]
    for card in cards:
        about = _("Stays hidden") if card in kept else _("Revealed if it scores")
        options.append(Option(None, _("Change"), about=about, command=Command.KEEP_OBJECTIVE, card=card))
    return Prompt(_("It is your time to score objectives."), tuple(options), Style.TRAY, is_secret=True)
