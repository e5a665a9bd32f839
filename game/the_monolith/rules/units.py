"""What units do on the map: occupy, control, move, die and are cremated."""

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.events import Scored
from game.the_monolith.rules.state import Faction, State


def occupied_spaces(state: State, seat: Seat) -> list[SpaceId]:
    faction = state.factions[seat]
    with_shaman = faction.shaman_at if faction.shaman_lives else None
    return [space for space, count in faction.warriors.items() if count or space == with_shaman]


def spaces_with_warriors(state: State, seat: Seat) -> list[SpaceId]:
    return [space for space, count in state.factions[seat].warriors.items() if count]


def contests(state: State, seat: Seat, space: SpaceId) -> bool:
    """Whether a seat occupies a space that also has an enemy unit, living or dead."""
    own = state.factions[seat]
    return own.occupies(space) and any(other is not own and other.has_any_unit(space) for other in state.factions)


def majority(state: State, space: SpaceId) -> Seat | None:
    """Find the one seat that has the most living units on a space."""
    counts = [faction.living_units(space) for faction in state.factions]
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def controllers(state: State, space: SpaceId) -> list[Seat]:
    """List the seats that control a space: by their units, and then by an event."""
    seat = majority(state, space)
    seats = [] if seat is None else [seat]
    for event in state.events:
        if event.space == space and event.card.effect is CardEffect.SHARE_CONTROL and event.drawn_by not in seats:
            seats.append(event.drawn_by)
    return seats


def controls(state: State, seat: Seat, space: SpaceId) -> bool:
    return seat in controllers(state, space)


def count_controlled(state: State, seat: Seat, kind: SpaceKind) -> int:
    return len([space for space in state.board.of_kind(kind) if controls(state, seat, space)])


def enemy_strongholds(state: State, seat: Seat) -> list[SpaceId]:
    return [state.board.stronghold(other) for other in state.opponents(seat)]


def free_slots(state: State, space: SpaceId) -> int:
    boasts = sum(faction.boasts[space] for faction in state.factions)
    return state.board.spaces[space].slots - state.blood[space] - boasts


def tunnels(state: State) -> tuple[SpaceId, ...]:
    """List the Tunnels, with those that events have made."""
    made = (event.space for event in state.events_with(CardEffect.MAKE_TUNNEL) if event.space)
    return tuple(dict.fromkeys((*state.board.tunnels, *made)))


def destinations(state: State, origin: SpaceId) -> tuple[SpaceId, ...]:
    """List the spaces that a warrior can move to in one step."""
    if state.events and state.events_with(CardEffect.MAKE_TUNNEL):
        return state.board.steps_from(origin, tunnels(state))
    return state.board.steps[origin]


def shaman_destinations(state: State, seat: Seat) -> list[SpaceId]:
    """List the spaces that a seat's shaman can move to in one step."""
    faction = state.factions[seat]
    if not faction.shaman_lives:
        return []
    barred = [event.space for event in state.events_with(CardEffect.BAR_SHAMANS)]
    return [space for space in destinations(state, faction.shaman_at) if space not in barred]


def move_warriors(state: State, seat: Seat, origin: SpaceId, destination: SpaceId, count: int) -> None:
    faction = state.factions[seat]
    faction.warriors[origin] -= count
    faction.warriors[destination] += count
    return_boasts_if_gone(faction, origin)


def move_shaman(state: State, seat: Seat, destination: SpaceId) -> None:
    faction = state.factions[seat]
    origin = faction.shaman_at
    faction.shaman_at = destination
    return_boasts_if_gone(faction, origin)


def deploy_from_reserves(faction: Faction, space: SpaceId, count: int) -> None:
    """Deploy so many warriors, or all that the Reserves hold."""
    count = min(count, faction.reserves)
    faction.reserves -= count
    faction.warriors[space] += count


def return_boasts_if_gone(faction: Faction, space: SpaceId) -> None:
    """Return a faction's boasts from a space to its Spent pool, if it no longer occupies the space."""
    if not faction.occupies(space):
        faction.spent += faction.boasts[space]
        faction.boasts[space] = 0


def cremate(faction: Faction) -> None:
    """Move a faction's dead warriors from its shaman's space to its Anger pool."""
    faction.anger += faction.dead[faction.shaman_at]
    faction.dead[faction.shaman_at] = 0


def spend_hearts(faction: Faction, count: int) -> None:
    faction.available -= count
    faction.spent += count


def gain_hearts(faction: Faction, count: int) -> None:
    """Make so many unearned hearts available, or all that there are."""
    count = min(count, faction.unearned)
    faction.unearned -= count
    faction.available += count


def gain_anger(faction: Faction, count: int) -> None:
    """Move so many warriors from the Reserves to the Anger pool, or all that there are."""
    count = min(count, faction.reserves)
    faction.reserves -= count
    faction.anger += count


def spend_anger(faction: Faction, count: int) -> None:
    faction.anger -= count
    faction.limbo += count


def score(state: State, scored: Scored) -> None:
    if scored.favor:
        state.factions[scored.seat].favor += scored.favor
        state.emit(scored)
