"""Deals new games from a `MatchSetup`."""

import random
from collections.abc import Iterable, Sequence

from game.arena.art.palette import lend_palettes
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.balance import starting_health
from game.arena.files.factions import known_factions
from game.arena.files.settings import BrawlChoice, RuleOptions
from game.arena.play.match import ArenaMatch
from game.arena.rules.brawl import head_start
from game.arena.rules.state import GamePhase, Options, State
from game.arena.rules.tiles import Faction
from game.arena.rules.turns import new_game
from game.arena.screens.context import mode_of
from game.core.files.match_info import Bouts
from game.session.match_setup import MatchSetup, Position
from game.session.seating import Player


class Dealer:
    """Deals matches, and remembers every faction that it has met, so that a player keeps one whose file has gone."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self.factions: dict[str, Faction] = {}
        self._arenas_to_come: list[str] = []
        self.refresh()

    def refresh(self) -> None:
        """Take every faction as its file has it now."""
        self.factions |= known_factions()
        lend_palettes(self.factions)

    def _remember(self, factions: Iterable[Faction]) -> None:
        """Take in a level's factions. An installed one with the same id comes first."""
        self.factions = {faction.id: faction for faction in factions} | self.factions
        lend_palettes(self.factions)

    def match_for(self, setup: MatchSetup) -> ArenaMatch:
        if position := setup.position:
            self._remember(position.start.options.factions)
            return ArenaMatch(position.start, position.seed, position.moves)
        if isinstance(setup.rules, BrawlChoice):
            start = self._bout(setup.rules, self._factions_for(setup.seating.players))
            return ArenaMatch(start, self._rng.getrandbits(32))
        rules: RuleOptions = setup.rules
        options = Options(
            mode=mode_of(setup.seating),
            factions=self._factions_for(setup.seating.players),
            reinforcements=rules.reinforcements,
            monoliths=rules.monoliths,
            draw_ahead=rules.draw_ahead,
        )
        state = new_game(options, self._rng.getrandbits(128), first=self._rng.choice(options.order))
        state.health = starting_health(rules, [faction.id for faction in options.factions])
        return ArenaMatch(state, self._rng.getrandbits(32))

    def next_bout(self, choice: BrawlChoice | None, last: State, bouts: Bouts) -> Position:
        """Deal the bout after one that began from `last`. The factions stay, and who trails gets a head start."""
        start = self._bout(choice or BrawlChoice(), last.options.factions)
        start.health = [health + head_start(bouts.won, team) for team, health in enumerate(start.health)]
        return Position(start, seed=self._rng.getrandbits(32))

    def _bout(self, choice: BrawlChoice, factions: Sequence[Faction]) -> State:
        """Random arenas come from a shuffled list, so that none comes again before all have."""
        if not self._arenas_to_come:
            self._arenas_to_come = self._rng.sample(list(arenas()), len(arenas()))
        arena = arenas()[choice.arena or self._arenas_to_come.pop()]
        return new_bout(arena, factions, self._rng.getrandbits(128))

    def _factions_for(self, players: Sequence[Player]) -> tuple[Faction, ...]:
        """Give each player their faction. A random one differs from all the others."""
        self.refresh()
        taken = {player.faction for player in players}
        spare = [faction for faction in known_factions().values() if faction.id not in taken]
        self._rng.shuffle(spare)
        return tuple(self.factions[player.faction] if player.faction else spare.pop() for player in players)


def rules_of(start: State) -> RuleOptions | None:
    """Give the options with which a state was dealt, or None if play has begun in it."""
    if start.game_phase is GamePhase.TURNS:
        return None
    return RuleOptions(
        monoliths=start.options.monoliths,
        reinforcements=start.options.reinforcements,
        draw_ahead=start.options.draw_ahead,
        sun_health=start.health[0],
        moon_health=start.health[1],
    )
