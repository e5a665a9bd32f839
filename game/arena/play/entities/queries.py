"""Finds the components of seats and teams."""

from operator import attrgetter

from game.arena.play.components.board import Owner
from game.arena.play.components.effects import Finale
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.scores import Score, SeatStats
from game.arena.play.components.seat_state import SeatState
from game.arena.rules.state import GamePhase, State
from game.core.rules import Seat, Team
from game.session.seating import Seating
from game.shell.input.device import Device
from game.shell.world import World


def seat_states(world: World) -> list[SeatState]:
    """Every seat's `SeatState`, in the order of the seats."""
    return sorted((seat_state for _, seat_state in world.get_component(SeatState)), key=attrgetter("seat"))


def seat_worked_by(world: World, device: Device, seating: Seating, view: State) -> Seat | None:
    """All fill their Monoliths at once, so a shared device goes on to the next seat as soon as one is ready."""
    if view.game_phase is not GamePhase.HIDING:
        return seating.seat_for(device, soonest_first(view))
    ready = [
        one.seat for one in seat_states(world) if one.hiding.move is not None or any(view.monoliths[one.seat].hidden)
    ]
    return seating.seat_for(device, soonest_first(view), done=ready)


def may_be_skipped(world: World) -> bool:
    """Whether a Battle or a finale is being played."""
    is_in_battle = world.singleton(DisplayedState).in_battle and world.singleton(Playback).busy
    return is_in_battle or bool(world.get_component(Finale))


def seats_of(world: World, team: Team) -> list[Seat]:
    return list(world.singleton(DisplayedState).view.options.seats[team::2])


def team_score(world: World, team: Team) -> Score:
    return next(score for _, score in world.get_component(Score) if score.team == team)


def seat_stats(world: World) -> list[SeatStats]:
    """Every seat's `SeatStats`, in the order of the seats."""
    return [
        stats for _, (_, stats) in sorted(world.get_components(Owner, SeatStats), key=lambda found: found[1][0].seat)
    ]


def soonest_first(view: State) -> list[Seat]:
    return sorted(
        view.options.seats, key=lambda seat: (seat != view.actor, seat != view.turn.seat, view.turns_until(seat))
    )
