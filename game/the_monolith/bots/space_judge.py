"""Judges one space at a time. A move changes few spaces, so each judgement is kept for the next position."""

from collections.abc import Iterator
from math import exp, fsum, sqrt
from typing import TypeAlias

from game.core.rules import Seat
from game.the_monolith.bots.outlook import chance_of_fewer, chance_to_lead, day_left, future, hearts_of
from game.the_monolith.bots.skills import Skill
from game.the_monolith.bots.wishes import Wishes, steps_to_the_monolith
from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.kills import FAVOR_FOR_A_SHAMAN
from game.the_monolith.rules.scoring import FAVOR_FOR_A_BOAST, FAVOR_FOR_A_TEMPLE, MONOLITH_BONUS
from game.the_monolith.rules.state import Phase, State

BySeat: TypeAlias = tuple[int, ...]
Contents: TypeAlias = tuple[SpaceId, BySeat, BySeat, BySeat, int, int]
"""A space with its living warriors, its dead, its boasts, its blood, and its shamans as bits."""
Judgement: TypeAlias = tuple[float, float, float]
"""What a space is worth to the seat, and the victims and the boast slots that the seat can expect there."""

_DEAD_SHAMAN_BITS = 4
"""A seat's living shaman is the bit of its number, and its dead one is so many bits higher."""
_HEARTS_KEPT = 0.7
"""The share of their available hearts that opponents are expected to commit."""


def contents(state: State) -> Iterator[Contents]:
    factions = state.factions
    shamans = dict.fromkeys(state.blood, 0)
    for seat, faction in enumerate(factions):
        shamans[faction.shaman_at] |= 1 << (seat if faction.shaman_lives else seat + _DEAD_SHAMAN_BITS)
    return zip(
        state.blood,
        zip(*[faction.warriors.values() for faction in factions], strict=True),
        zip(*[faction.dead.values() for faction in factions], strict=True),
        zip(*[faction.boasts.values() for faction in factions], strict=True),
        state.blood.values(),
        shamans.values(),
        strict=True,
    )


class SpaceJudge(dict[Contents, Judgement]):
    """Gives the judgement of a space's contents, with the hearts and the cards of the position that it was made for."""

    def __init__(self, state: State, seat: Seat, skill: Skill) -> None:
        super().__init__()
        weights = self._weights = skill.weights
        self._seat = seat
        self._spaces = state.board.spaces
        self._future = future(state)
        self.time_left = day_left(state)
        self.shares = _shares(state, seat, skill)
        hearts = [hearts_of(state, faction, _HEARTS_KEPT) for faction in state.factions]
        self._kills = [weights.focus * own.slay for own in hearts]
        self._appetite = [weights.crowding * min(2, own.boast + 0.3 * own.maneuver) for own in hearts]
        self._roaming = weights.roaming * self.time_left * (0.6 if state.phase is Phase.ACTION else 1)
        self._wishes = Wishes(state, seat, stays_home=skill.stays_home)
        self._distances = steps_to_the_monolith(state.board)
        self._far = weights.distance * (self._future + (state.phase is not Phase.ACTION))
        self._boasts_over_blood = bool(state.factions[seat].card_with(CardEffect.BOAST_OVER_BLOOD))
        self._prizes = {
            SpaceKind.TEMPLE: FAVOR_FOR_A_TEMPLE,
            SpaceKind.SCRIPTORIUM: weights.scriptorium if self._future else 1,
            SpaceKind.MAUSOLEUM: weights.mausoleum * min(1, self._future + 0.4 * (state.phase is not Phase.ACTION)),
        }
        self._boast_bonus = [
            MONOLITH_BONUS * (sum(faction.boasts.values()) + 0.6 * own.boast)
            for faction, own in zip(state.factions, hearts, strict=True)
        ]
        self._events = [event for event in state.events if event.space]

    def __missing__(self, key: Contents) -> Judgement:
        judgement = self[key] = self._judge(*key)
        return judgement

    def _judge(
        self, space: SpaceId, warriors: BySeat, dead: BySeat, boasts: BySeat, blood: int, shamans: int
    ) -> Judgement:
        me = self._seat
        units = [count + (shamans >> seat & 1) for seat, count in enumerate(warriors)]
        present = [seat for seat, count in enumerate(units) if count]
        if not present:
            return 0, 0, 0
        kills_here = fsum([self._kills[seat] for seat in present])
        value = own_safety = 0.0
        for seat in present:
            count = units[seat]
            threat = kills_here - self._kills[seat] + self._roaming
            prize, is_protected = self._prize(space, seat)
            safety = 1 if is_protected else chance_of_fewer(count, int(10 * threat))
            worth = FAVOR_FOR_A_BOAST * boasts[seat] * safety
            if prize:
                worth += prize * self._chance_of_control(seat, units, present, kills_here)
            if shamans >> seat & 1:
                worth -= 0.5 * FAVOR_FOR_A_SHAMAN * (1 - safety)
            if seat == me:
                own_safety = safety
                worth += self._wishes.occupy[space] * (0.5 + 0.5 * safety)
                worth += self._wishes.shaman[space] * safety * (shamans >> me & 1)
                worth -= self._far * self._distances[space] * count
            value += self.shares[seat] * worth
        if not units[me]:
            return value, 0, 0
        victims = sum(units) - units[me]
        is_contested = victims or sum(dead) > dead[me] or shamans >> _DEAD_SHAMAN_BITS & ~(1 << me)
        slots = self._spaces[space].slots - sum(boasts) - (0 if self._boasts_over_blood else blood)
        if is_contested:
            share = 1 / (1 + fsum([self._appetite[seat] for seat in present if seat != me]) + 0.5 * self._roaming)
        else:
            share = self._weights.quiet_slot * self.time_left
        return value, victims * (0.4 + 0.6 * own_safety), slots * share * own_safety

    def _prize(self, space: SpaceId, seat: Seat) -> tuple[float, bool]:
        """Give what a seat gains by controlling a space, and whether an event protects its units there."""
        kind = self._spaces[space].kind
        prize = self._boast_bonus[seat] if kind is SpaceKind.MONOLITH else self._prizes.get(kind, 0)
        is_protected = False
        for event in self._events:
            if event.space == space:
                effect, is_own = event.card.effect, event.drawn_by == seat
                if effect is CardEffect.REWARD_CONTROL or (is_own and effect is CardEffect.REWARD_OWN_CONTROL):
                    prize += event.card.favor
                elif is_own and effect is CardEffect.SHARE_CONTROL:
                    return 0, False
                is_protected |= is_own and effect is CardEffect.PROTECT_UNITS
        return prize + (self._wishes.control[space] if seat == self._seat else 0), is_protected

    def _chance_of_control(self, seat: Seat, units: list[int], present: list[Seat], kills_here: float) -> float:
        """Add the chance for today and a share of that for the next Day."""
        margin = units[seat] - max([units[rival] for rival in present if rival != seat], default=0)
        rivals = len(present) - 1
        exchange = (self._kills[seat] - (kills_here - self._kills[seat]) / rivals) / rivals if rivals else 0
        spread = 0.1 + 2 * self._roaming + (0.5 * sqrt(kills_here) if rivals else 0)
        today = chance_to_lead(margin + 0.6 * exchange, spread)
        return today + self._weights.lasting_control * self._future * chance_to_lead(margin, 1.5)


def _shares(state: State, seat: Seat, skill: Skill) -> list[float]:
    """Give what a favor for each seat is worth to this one."""
    bias = skill.leader_bias * state.day / 2
    best = max(state.factions[rival].favor for rival in state.opponents(seat))
    threats = [0 if other == seat else exp(bias * (state.factions[other].favor - best)) for other in state.seats]
    return [1 if other == seat else -skill.weights.rivals * threats[other] / fsum(threats) for other in state.seats]
