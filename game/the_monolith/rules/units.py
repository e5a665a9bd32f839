"""What units do on the map: occupy, control, move, die and are cremated."""

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.cards import CardEffect
from game.the_monolith.rules.events import FavorSource, Scored
from game.the_monolith.rules.state import Faction, State


def occupied_spaces(state: State, seat: Seat) -> list[SpaceId]:
    return [space for space in state.board.spaces if state.factions[seat].occupies(space)]


def spaces_with_warriors(state: State, seat: Seat) -> list[SpaceId]:
    return [space for space in state.board.spaces if state.factions[seat].warriors[space]]


def contests(state: State, seat: Seat, space: SpaceId) -> bool:
    """Whether a seat occupies a space that also has an enemy unit, living or dead."""
    has_enemy = any(state.factions[other].has_any_unit(space) for other in state.opponents(seat))
    return has_enemy and state.factions[seat].occupies(space)


def controls(state: State, seat: Seat, space: SpaceId) -> bool:
    """Whether a seat has the most living units on a space, or an event gives it control."""
    for event in state.events_with(CardEffect.SHARE_CONTROL):
        if event.drawn_by == seat and event.space == space:
            return True
    own = state.factions[seat].living_units(space)
    return all(own > state.factions[other].living_units(space) for other in state.opponents(seat))


def count_controlled(state: State, seat: Seat, kind: SpaceKind) -> int:
    return len([space for space in state.board.of_kind(kind) if controls(state, seat, space)])


def enemy_strongholds(state: State, seat: Seat) -> list[SpaceId]:
    return [state.board.stronghold(other) for other in state.opponents(seat)]


def free_slots(state: State, space: SpaceId) -> int:
    boasts = sum(faction.boasts[space] for faction in state.factions)
    return state.board.spaces[space].slots - state.blood[space] - boasts


def destinations(state: State, origin: SpaceId) -> list[SpaceId]:
    """List the spaces that a warrior can move to in one step. Tunnels lead to each other."""
    spaces = state.board.spaces
    tunnels = [space.id for space in spaces.values() if space.is_tunnel]
    tunnels += [event.space for event in state.events_with(CardEffect.MAKE_TUNNEL) if event.space]
    reached = set(spaces[origin].neighbours)
    if origin in tunnels:
        reached.update(tunnels)
    return [space for space in spaces if space in reached and space != origin]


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


def return_boasts_if_gone(faction: Faction, space: SpaceId) -> None:
    """Return a faction's boasts from a space to its Spent pool, if it no longer occupies the space."""
    if not faction.occupies(space):
        faction.spent += faction.boasts.pop(space, 0)


def cremate(faction: Faction) -> None:
    """Move a faction's dead warriors from its shaman's space to its Anger pool."""
    faction.anger += faction.dead.pop(faction.shaman_at, 0)


def spend_anger(faction: Faction, count: int) -> None:
    faction.anger -= count
    faction.limbo += count


def score(state: State, seat: Seat, favor: int, source: FavorSource) -> None:
    if favor:
        state.factions[seat].favor += favor
        state.emit(Scored(seat, favor, source))
