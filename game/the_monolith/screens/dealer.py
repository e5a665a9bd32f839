"""Deals new games from a `MatchSetup`."""

import random
from collections.abc import Iterable

from game.core.match import Match
from game.session.match_setup import MatchSetup
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.new_game import new_game
from game.the_monolith.files.settings import RuleOptions
from game.the_monolith.rules.interface import RULES
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.set_up import has_draft
from game.the_monolith.rules.state import Phase, State


def match_for(setup: MatchSetup, rng: random.Random) -> Match[State, Move]:
    if position := setup.position:
        return Match(RULES, position.start, position.seed, position.moves)
    rules: RuleOptions = setup.rules
    shamans = allowed_shamans(player.faction for player in setup.seating.players)
    start = new_game(shamans, rng.getrandbits(128), days=rules.days, draft=rules.draft)
    return Match(RULES, start, rng.getrandbits(32))


def allowed_shamans(wanted: Iterable[str | None]) -> list[str | None]:
    """Replace with None each shaman that an earlier seat has, or that only a level knows."""
    allowed: list[str | None] = []
    for shaman in wanted:
        allowed.append(shaman if shaman in built_in_cards().shamans and shaman not in allowed else None)
    return allowed


def rules_of(start: State) -> RuleOptions | None:
    """Give the options with which a state was dealt, or None if play has begun in it."""
    return RuleOptions(start.days, has_draft(start)) if start.phase is Phase.SET_UP else None
