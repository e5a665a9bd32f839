"""The Action Phase: the seats spend the hearts that fell through the Monolith."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.core.rules import Seat
from game.the_monolith.rules.actions import BoastAction, ManeuverAction, SlayAction, living_shamans
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.effects import CardEffect, Window
from game.the_monolith.rules.events import CardUsed, TurnBegan
from game.the_monolith.rules.kills import ChooseVictim, kill_in_slay, victims_in_slay
from game.the_monolith.rules.moves import Move, Verb, Zone
from game.the_monolith.rules.state import USUAL_ACTIONS, Decision, Faction, State, Task, no_hearts
from game.the_monolith.rules.units import (
    contests,
    free_slots,
    gain_anger,
    occupied_spaces,
    return_boasts_if_gone,
    spaces_with_warriors,
    spend_anger,
)


@dataclass(frozen=True)
class StartOfActionPhase(Task):
    """A seat's cards with that window take effect. Their order never matters."""

    seat: Seat

    def run(self, state: State) -> None:
        faction = state.factions[self.seat]
        if faction.reserves and (card := faction.card_with(CardEffect.GAIN_ANGER)):
            state.emit(CardUsed(self.seat, card))
            gain_anger(faction, card.amount)
        if any(faction.dead.values()) and (card := faction.card_with(CardEffect.REVIVE)):
            state.emit(CardUsed(self.seat, card))
            state.then(*[Revive(self.seat, card)] * card.amount)


@dataclass(frozen=True)
class Revive(Decision):
    """The seat stands one of its dead warriors up where it lies."""

    card: Card

    def options(self, state: State) -> list[Move]:
        return [Move(Verb.REVIVE, spaces=(space,)) for space, dead in state.factions[self.seat].dead.items() if dead]

    def resolve(self, state: State, move: Move) -> None:
        faction = state.factions[self.seat]
        faction.dead[move.space] -= 1
        faction.warriors[move.space] += 1


@dataclass(frozen=True)
class NextActionTurn(Task):
    """Begins the turn of the first seat from this one on that has a heart in a zone, if there is any."""

    seat: Seat
    actions: int = USUAL_ACTIONS
    """For this very seat. If it is passed over, the next has the usual number."""

    def run(self, state: State) -> None:
        seat = next((seat for seat in state.clockwise_from(self.seat) if state.factions[seat].hearts_in_zones), None)
        if seat is not None:
            state.emit(TurnBegan(seat))
            actions = self.actions if seat == self.seat else USUAL_ACTIONS
            state.then(ChooseAction(seat, actions), NextActionTurn(seat + 1))


@dataclass(frozen=True)
class ChooseAction(Decision):
    """The seat chooses its next action. Before it, it may manipulate fate."""

    left: int

    def options(self, state: State) -> Iterator[Move]:
        faction = state.factions[self.seat]
        zones = [zone for zone in Zone if faction.zones[zone]]
        if not zones or not self.left:
            return
        if Zone.SLAY in zones:
            yield from slays(state, self.seat)
        if Zone.BOAST in zones:
            yield from boasts(state, self.seat)
        if Zone.MANEUVER in zones:
            yield from ManeuverAction(self.seat).unit_moves(state, Verb.MANEUVER)
        for space in spaces_with_warriors(state, self.seat):
            yield from (Move(Verb.SACRIFICE, spaces=(space,), zone=zone) for zone in zones)
        yield Move(Verb.RELENT)
        if faction.anger:
            yield from (Move(Verb.FATE, zone=zone) for zone in zones)

    def resolve(self, state: State, move: Move) -> None:
        faction = state.factions[self.seat]
        state.then(self if move.verb is Verb.FATE else replace(self, left=self.left - 1))
        match move:
            case Move(Verb.FATE, zone=Zone() as zone):
                spend_anger(faction, 1)
                faction.zones[zone] -= 1
                faction.zones[zone.next] += 1
            case Move(Verb.SLAY):
                _spend_heart(faction, Zone.SLAY)
                state.then(SlayAction(self.seat, living_shamans(state)))
                kill_in_slay(state, self.seat, move, is_usual=faction.occupies(move.space))
            case Move(Verb.BOAST):
                _boast(state, self.seat, move.space)
            case Move(Verb.MANEUVER):
                _spend_heart(faction, Zone.MANEUVER)
                state.then(ManeuverAction(self.seat).move_unit(state, move))
            case Move(Verb.SACRIFICE, zone=Zone() as zone):
                _spend_heart(faction, zone)
                _sacrifice(state, self.seat, move.space)
            case Move(Verb.RELENT):
                faction.spent += faction.hearts_in_zones
                faction.zones = no_hearts()


def slays(state: State, seat: Seat) -> list[Move]:
    """List the Slay actions that a heart in that zone would allow."""
    return victims_in_slay(state, seat, occupied_spaces(state, seat), Verb.SLAY, shamans=True)


def boasts(state: State, seat: Seat) -> list[Move]:
    """List the Boast actions that a heart in that zone would allow."""
    over_blood = state.factions[seat].card_with(CardEffect.BOAST_OVER_BLOOD)
    return [
        Move(Verb.BOAST, spaces=(space,))
        for space in occupied_spaces(state, seat)
        if (free_slots(state, space) or (over_blood and state.blood[space])) and contests(state, seat, space)
    ]


def _boast(state: State, seat: Seat, space: SpaceId) -> None:
    faction = state.factions[seat]
    if not free_slots(state, space) and (card := faction.card_with(CardEffect.BOAST_OVER_BLOOD)):
        state.emit(CardUsed(seat, card))
        state.blood[space] -= 1
    faction.zones[Zone.BOAST] -= 1
    faction.boasts[space] += 1
    state.then(BoastAction(seat, space))


def _sacrifice(state: State, seat: Seat, space: SpaceId) -> None:
    faction = state.factions[seat]
    faction.warriors[space] -= 1
    faction.anger += 1
    return_boasts_if_gone(faction, space)
    if card := faction.card_with(CardEffect.KILL_WITH_SACRIFICE):
        kill = ChooseVictim(seat, (space,), Window.SACRIFICE)
        if kill.options(state):
            state.emit(CardUsed(seat, card))
            state.then(kill)


def _spend_heart(faction: Faction, zone: Zone) -> None:
    faction.zones[zone] -= 1
    faction.spent += 1
