"""Judges a position for one seat, in favor: what it has and can expect, less a share of what its opponents do."""

from game.core.rules import Seat
from game.the_monolith.bots.card_worths import hand_worth, objective_worth
from game.the_monolith.bots.outlook import future, hearts_of, matched
from game.the_monolith.bots.skills import Skill
from game.the_monolith.bots.space_judge import SpaceJudge, contents
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.kills import FAVOR_FOR_A_SHAMAN, FAVOR_FOR_A_WARRIOR
from game.the_monolith.rules.scoring import FAVOR_FOR_A_BOAST
from game.the_monolith.rules.state import HAND_LIMIT, Faction, Phase, State

_USEFUL_ANGER = 4
"""More than this is worth a third as much."""
_DEAD_SHAMAN = 0.7
_ENOUGH_UNITS = 3
_STEP = 0.5
"""Of victims or slots, for finding out what more of them would bring."""


class Evaluator:
    """Judges the positions that a seat can reach from one position in its turn."""

    def __init__(self, state: State, seat: Seat, skill: Skill) -> None:
        self.seat = seat
        weights = self._weights = skill.weights
        self._root = state
        self._judge = SpaceJudge(state, seat, skill)
        self._contents = {held[0]: held for held in contents(state)}
        self._changes: dict[tuple[SpaceId, int, int], float] = {}
        self._hands: dict[tuple[Card, ...], float] = {}
        faction = state.factions[seat]
        self._is_early = state.phase is not Phase.ACTION
        self.warrior = weights.warrior * future(state) + weights.warrior_today * self._is_early
        needs_anger = any(card.anger > 1 for card in faction.divinations)
        self.anger = weights.anger * min(1, future(state) + 0.3 * self._is_early) * (1.3 if needs_anger else 1)
        _worth, victims, slots = self._spaces(state)
        now = self._hearts_worth(state, faction, victims, slots)
        self._victim = (self._hearts_worth(state, faction, victims + 4 * _STEP, slots) - now) / (4 * _STEP)
        self._slot = (self._hearts_worth(state, faction, victims, slots + _STEP) - now) / _STEP
        poorer = faction.copy()
        poorer.available -= 1
        self.heart = now - self._hearts_worth(state, poorer, victims, slots)

    def value(self, state: State) -> float:
        own = state.factions[self.seat]
        value, victims, slots = self._spaces(state)
        for share, faction in zip(self._judge.shares, state.factions, strict=True):
            warriors = sum(faction.warriors.values())
            value += share * (faction.favor + self.warrior * warriors * (1 - warriors / 50))
            if not faction.shaman_lives:
                value -= share * _DEAD_SHAMAN
        value += self._hearts_worth(state, own, victims, slots) + self._cards_worth(state, own)
        anger = min(own.anger, _USEFUL_ANGER + (own.anger - _USEFUL_ANGER) / 3)
        value += self.anger * (anger + self._weights.dead * sum(own.dead.values()))
        return value + self._weights.surge * (self._is_early and state.surge == self.seat)

    def change(self, space: SpaceId, warriors: int, shaman: int = 0) -> float:
        """Estimate what so many more warriors on one space would bring. A `shaman` of 1 comes, and of -1 leaves."""
        key = space, warriors, shaman
        if key not in self._changes:
            before = self._contents[space]
            _space, living, dead, boasts, blood, shamans = before
            seat = self.seat
            living = (*living[:seat], living[seat] + warriors, *living[seat + 1 :])
            worth, victims, slots = self._judge[space, living, dead, boasts, blood, shamans + shaman * (1 << seat)]
            old_worth, old_victims, old_slots = self._judge[before]
            self._changes[key] = (
                worth - old_worth + self._victim * min(3, victims - old_victims) + self._slot * (slots - old_slots)
            )
        return self._changes[key]

    def _spaces(self, state: State) -> tuple[float, float, float]:
        worths, victims, slots = zip(*map(self._judge.__getitem__, contents(state)), strict=True)
        return sum(worths), sum(victims), sum(slots)

    def _hearts_worth(self, state: State, faction: Faction, victims: float, slots: float) -> float:
        """Give what the seat's hearts will bring, with so many victims and boast slots in sight."""
        weights = self._weights
        slay, maneuver, boast = hearts_of(state, faction)
        # Hearts act through units, so a seat with hardly any had better recruit first.
        usable = min(1, (sum(faction.warriors.values()) + faction.shaman_lives) / _ENOUGH_UNITS)
        victims += weights.reach * maneuver * usable
        slots += weights.reach * maneuver * usable / 2
        turned = min(faction.anger, maneuver)
        plain_boasts = matched(boast, slots)
        boasts = plain_boasts + 0.7 * (matched(boast + turned, slots) - plain_boasts)
        kills = matched(slay + 0.3 * min(faction.anger, boast - plain_boasts), victims)
        worth = weights.boast_to_come * FAVOR_FOR_A_BOAST * boasts
        worth += weights.kill_to_come * (FAVOR_FOR_A_WARRIOR * kills + self._shaman_in_reach(state, faction, slay))
        return worth + (weights.heart * (slay + maneuver + boast) * usable if self._is_early else 0)

    def _shaman_in_reach(self, state: State, own: Faction, slay: float) -> float:
        """Give the further favor that an enemy shaman promises, if the seat can get through its warriors."""
        best = 0.0
        for enemy in state.factions:
            if enemy is not own and enemy.shaman_lives and own.occupies(enemy.shaman_at):
                guards = enemy.warriors[enemy.shaman_at]
                if guards + 1 <= slay:
                    best = max(best, (0.4 if self._is_early else 0.8) / (1 + 0.5 * guards))
        prize = FAVOR_FOR_A_SHAMAN - FAVOR_FOR_A_WARRIOR
        return best and best * (prize + sum(card.favor / 2 for card in own.objectives if card.effect is _SLAYER))

    def _cards_worth(self, state: State, own: Faction) -> float:
        """A card on which the seat has the highest bid counts as won."""
        cards = own.divinations
        worth = 0.0
        for offer in state.row if self._is_early else ():
            if bid := offer.bids[self.seat]:
                worth -= self._weights.bid_heart * bid
                cards += (offer.card,) * (bid > offer.best_bid_against(self.seat))
        worth += self.hand_worth(cards)
        for card in own.objectives:
            worth += objective_worth(state, self.seat, card, self._judge.time_left)
        return worth

    def hand_worth(self, cards: tuple[Card, ...]) -> float:
        if cards not in self._hands:
            wanted = [card for card in self._root.factions[self.seat].objectives if card.effect is _COLLECTOR]
            collected = sum(0.25 * card.favor * min(HAND_LIMIT, len(cards)) for card in wanted)
            self._hands[cards] = hand_worth(self._root, cards) + collected
        return self._hands[cards]


_SLAYER = CardEffect.KILL_SHAMAN
_COLLECTOR = CardEffect.HOLD_DIVINATIONS
