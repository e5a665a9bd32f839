"""Offers the divinations that can be used in an open order or action."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.i18n import _
from game.the_monolith.play.prompts.narrowing import by_space, grouped, option_for
from game.the_monolith.play.prompts.prompt import Asked, Option, Prompt, fixed
from game.the_monolith.play.targets import Target
from game.the_monolith.play.text.cards import card_text
from game.the_monolith.rules.moves import DONE, Move, Verb


def card_options(asked: Asked, target: Target | None) -> Iterator[Option]:
    uses = (move for move in asked.legal if move.verb is Verb.USE)
    for card, moves in grouped(uses, lambda move: move.card).items():
        option = replace(option_for(asked, moves[0], target, card_text(card)), anger=card.anger, card=card, path=())
        if moves[0].spaces:
            label = _("Use {card}").format(card=_(card.name))
            option = replace(option, label=label, moves=None, then=partial(_aim, asked, moves))
        yield option


def _aim(asked: Asked, moves: Sequence[Move]) -> Prompt:
    card = moves[0].card
    instruction = _("{card}: choose a space.").format(card=_(card.name))
    return Prompt(instruction, tuple(by_space(asked, moves, card_text(card))))


def done_option(target: Target | None) -> Option:
    return Option(target, _("Done"), moves=fixed(DONE))


def closing_prompt(asked: Asked, target: Target, instruction: str, onwards: Sequence[Option] = ()) -> Prompt:
    """Ask how an order or an action goes on. Done and the cards are on the target at which it stands."""
    done = done_option(target)
    cards = tuple(card_options(asked, target))
    return Prompt(instruction, (done, *cards, *onwards), start=target, extras=cards, finish=done, pops_up=not onwards)
