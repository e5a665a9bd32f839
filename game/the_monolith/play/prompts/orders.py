"""The prompts of the Order Phase."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.i18n import _
from game.the_monolith.play.prompts.card_uses import card_options, closing_prompt, done_option
from game.the_monolith.play.prompts.narrowing import counting, grouped, option_for
from game.the_monolith.play.prompts.prompt import Asked, Option, Prompt, Style, fixed
from game.the_monolith.play.prompts.routes import march_options, shaman_options
from game.the_monolith.play.targets import ButtonTarget, CardTarget, SpaceTarget
from game.the_monolith.play.text.cards import card_text
from game.the_monolith.play.text.moves import about_verb, verb_name
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.orders import SHAMAN_STEPS, MarchOrder, RecruitOrder, ShamanOrder
from game.the_monolith.rules.play import apply_legal


def choose_order(asked: Asked) -> Prompt:
    by_verb = grouped(asked.legal, lambda move: move.verb)
    faction = asked.view.factions[asked.seat]
    options = [
        _opening(asked, Verb.MARCH, SpaceTarget(origin), "icons/march", partial(_march, asked, origin, is_first=True))
        for origin in grouped(by_verb.get(Verb.MARCH, ()), lambda move: move.spaces[0])
    ]
    if Verb.SHAMAN in by_verb:
        home = SpaceTarget(faction.shaman_at)
        options.append(_opening(asked, Verb.SHAMAN, home, "icons/shaman", partial(_first_shaman_steps, asked)))
    for site in RecruitOrder(asked.seat, 0).sites(asked.view) if Verb.RECRUIT in by_verb else ():
        then = partial(_recruit, asked, SpaceTarget(site), by_verb[Verb.RECRUIT])
        options.append(_opening(asked, Verb.RECRUIT, SpaceTarget(site), "icons/recruit", then))
    options += _bids(asked, by_verb.get(Verb.BID, ()))
    commit = option_for(asked, Move(Verb.COMMIT), ButtonTarget.COMMIT, about_verb(Verb.COMMIT))
    instruction = _("Give one order: choose your units, a card or the tower.") if options else _("You can only commit.")
    return Prompt(instruction, (*options, commit), Style.ROAMING, finish=commit)


def _opening(asked: Asked, verb: Verb, target: SpaceTarget, icon: str, then: partial[Prompt]) -> Option:
    return Option(target, verb_name(verb), icon, about_verb(verb), then=then, seat=asked.seat)


def _bids(asked: Asked, moves: Sequence[Move]) -> Iterator[Option]:
    instruction = _("How many hearts? If nobody outbids you, the card is yours on your next turn.")
    for card, bids in grouped(moves, lambda move: move.card).items():
        then = partial(counting, asked, instruction, CardTarget(card), bids, card_text(card), icon="icons/heart")
        yield Option(CardTarget(card), verb_name(bids[0].verb), "icons/bid", card_text(card), then=then)


def answer_bids(asked: Asked) -> Prompt:
    raises = _bids(asked, [move for move in asked.legal if move.verb is Verb.RAISE])
    forfeits = (
        option_for(asked, move, CardTarget(move.card), card_text(move.card))
        for move in asked.legal
        if move.verb is Verb.FORFEIT
    )
    return Prompt(_("You are outbid. Raise, or take your hearts back."), (*raises, *forfeits), pops_up=True)


def _march(asked: Asked, origin: SpaceId, *, is_first: bool) -> Prompt:
    warriors = asked.view.factions[asked.seat].warriors[origin]
    options = tuple(march_options(asked, origin, is_first=is_first))
    instruction = _("March where? Each step costs a heart.")
    return Prompt(instruction, options, Style.ROAMING, SpaceTarget(origin), range(1, warriors + 1), warriors)


def march_on(asked: Asked, order: MarchOrder) -> Prompt:
    onwards = _march(asked, order.group_at, is_first=False)
    prompt = closing_prompt(asked, SpaceTarget(order.group_at), _("Done, or march on."), onwards.options)
    if not onwards.options:
        return prompt
    marching = min(asked.last.count, onwards.count) if asked.last else 0
    return replace(prompt, style=Style.ROAMING, counts=onwards.counts, count=marching or onwards.count)


def _first_shaman_steps(asked: Asked) -> Prompt:
    here = SpaceTarget(asked.view.factions[asked.seat].shaman_at)
    stay = Option(here, _("Begin here"), "icons/shaman", moves=fixed(Move(Verb.SHAMAN)), hearts=1)
    options = (stay, *shaman_options(asked, SHAMAN_STEPS, is_first=True))
    instruction = _("Move your shaman up to three spaces. It cremates your dead on the way.")
    return _with_followers(asked, Prompt(instruction, options, Style.ROAMING, here))


def shaman_on(asked: Asked, order: ShamanOrder) -> Prompt:
    here = SpaceTarget(asked.view.factions[asked.seat].shaman_at)
    onwards = tuple(shaman_options(asked, SHAMAN_STEPS - order.steps_made, is_first=False))
    if not onwards:
        return closing_prompt(asked, here, _("Done, or use a card."))
    prompt = closing_prompt(asked, here, _("Done, or move your shaman on."), onwards)
    return _with_followers(asked, replace(prompt, style=Style.ROAMING))


def _with_followers(asked: Asked, prompt: Prompt) -> Prompt:
    """Add the number of warriors that go along, if the shaman can lead any."""
    faction = asked.view.factions[asked.seat]
    card = faction.card_with(CardEffect.LEAD_WARRIORS)
    most = min(card.amount, faction.warriors[faction.shaman_at]) if card else 0
    return replace(prompt, counts=range(most + 1), count=most)


def _recruit(asked: Asked, target: SpaceTarget, moves: Sequence[Move]) -> Prompt:
    free = RecruitOrder(asked.seat, 0).free_warriors(asked.view)
    about = _("You may add {count} for free.").format(count=free) if free else ""
    return counting(asked, _("How many hearts? Each deploys a warrior."), target, moves, about, icon="icons/heart")


def deploy(asked: Asked, order: RecruitOrder) -> Prompt:
    faction = asked.view.factions[asked.seat]
    extras = list(card_options(asked, None))
    if faction.reserves and faction.anger and any(move.from_anger for move in asked.legal):
        then = partial(_deploy_from, asked, order, from_anger=True)
        extras.append(Option(None, _("Deploy from Anger"), "icons/anger", then=then))
    done = done_option(None) if DONE in asked.legal else None
    if not any(move.verb is Verb.DEPLOY for move in asked.legal):
        return closing_prompt(asked, SpaceTarget(asked.view.board.stronghold(asked.seat)), _("Done, or use a card."))
    prompt = _deploy_from(asked, order, from_anger=False)
    uses = (replace(use, target=CardTarget(use.card)) for use in extras if use.card)
    return replace(prompt, options=(*prompt.options, *uses), extras=tuple(extras), finish=done)


def _deploy_from(asked: Asked, order: RecruitOrder, *, from_anger: bool) -> Prompt:
    faction = asked.view.factions[asked.seat]
    left = order.paid + order.free_warriors(asked.view) - order.deployed
    most = min(left, faction.anger if from_anger else faction.reserves + faction.anger)
    # Anger is not given up for a free warrior unless the player says so.
    usual = most if from_anger else max(1, min(most, max(faction.reserves, order.paid - order.deployed)))
    options = tuple(
        Option(SpaceTarget(site), _("Deploy here"), "icons/recruit", moves=partial(_deploys, asked, site, from_anger))
        for site in order.sites(asked.view)
    )
    instruction = _("Deploy where? Left to deploy: {count}").format(count=left)
    return Prompt(instruction, options, counts=range(1, most + 1), count=usual)


def _deploys(asked: Asked, site: SpaceId, from_anger: bool, count: int) -> list[Move]:
    """List the moves that put so many warriors on a space. They are tried out, since the rules make forced ones."""
    state = asked.view.copy()
    faction = state.factions[asked.seat]
    goal = faction.warriors[site] + count
    moves = []
    while state.decision and faction.warriors[site] < goal:
        moves.append(Move(Verb.DEPLOY, spaces=(site,), from_anger=from_anger or not faction.reserves))
        apply_legal(state, moves[-1])
    return moves
