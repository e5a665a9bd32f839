"""Brings the entities of units, hearts and markers into line with a view."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from game.shell.world import World
from game.the_monolith.play.components.pieces import Area, Arrived, Flight, Kind, Location, Piece, Tumble
from game.the_monolith.play.layout import Layout, Point
from game.the_monolith.rules.moves import Zone
from game.the_monolith.rules.state import State

FLIGHT_SECONDS = 0.3
_STAGGER = 0.035
_MOST_STAGGER = 0.25
_POOLS = {Area.AVAILABLE: 34, Area.ASIDE: 34, Area.ANGER: 118, Area.RESERVES: 196}
"""How far into a panel each lies."""


def wanted_pieces(view: State) -> Counter[tuple[Piece, Location]]:
    wanted: Counter[tuple[Piece, Location]] = Counter()
    for piece, location, count in _pieces(view):
        if count:
            wanted[piece, location] += count
    return wanted


def _pieces(view: State) -> Iterator[tuple[Piece, Location, int]]:
    for seat, faction in enumerate(view.factions):
        warrior, heart = Piece(Kind.WARRIOR, seat), Piece(Kind.HEART, seat)
        for piece, area, counts in (
            (warrior, Area.STANDING, faction.warriors),
            (warrior, Area.DEAD, faction.dead),
            (heart, Area.SLOT, faction.boasts),
        ):
            yield from ((piece, Location(area, space), count) for space, count in counts.items() if count)
        yield (
            Piece(Kind.SHAMAN, seat),
            Location(Area.STANDING if faction.shaman_lives else Area.DEAD, faction.shaman_at),
            1,
        )
        yield warrior, Location(Area.RESERVES), faction.reserves
        yield warrior, Location(Area.ANGER), faction.anger
        yield warrior, Location(Area.ASIDE), faction.limbo
        yield heart, Location(Area.AVAILABLE), faction.available
        yield heart, Location(Area.ASIDE), faction.spent + faction.unearned
        yield heart, Location(Area.TOWER), faction.in_tower
        yield from ((heart, Location(Area.ZONE, zone), count) for zone, count in faction.zones.items())
        yield from ((heart, Location(Area.BID, offer.card.id), offer.bids[seat]) for offer in view.row)
    yield from ((Piece(Kind.BLOOD), Location(Area.SLOT, space), count) for space, count in view.blood.items())
    yield Piece(Kind.FIRST), Location(Area.SEAT, view.first), 1
    yield Piece(Kind.SURGE), Location(Area.TOWER) if view.surge is None else Location(Area.SEAT, view.surge), 1
    for event in view.events:
        location = Location(Area.STANDING, event.space) if event.space else Location(Area.SEAT, event.marked or 0)
        yield Piece(Kind.EVENT, event.drawn_by, event.card), location, 1


def rebuild_pieces(world: World, view: State) -> None:
    """Put every piece where a view has it, with nothing under way."""
    world.delete_all(Piece)
    wanted = wanted_pieces(view)
    for piece, location in wanted.elements():
        world.create_entity(piece, location)
    arrived = world.singleton(Arrived)
    arrived.counts = wanted
    arrived.revision += 1


def move_pieces(world: World, layout: Layout, before: State, view: State) -> list[tuple[int, Location]]:
    """Send the pieces that have changed their place on their way. Returns them, each with where it was."""
    arrived = world.singleton(Arrived)
    wanted, had = wanted_pieces(view), wanted_pieces(before)
    surplus, lacking = had - wanted, wanted - had
    spare = defaultdict[Piece, list[tuple[int, Location]]](list)
    for entity, (piece, location) in world.get_components(Piece, Location) if surplus else ():
        if surplus[piece, location] > 0:
            surplus[piece, location] -= 1
            spare[piece].append((entity, location))
            if not _is_under_way(world, entity):
                arrived.add(piece, location, -1)
    moved: list[tuple[int, Location]] = []
    for piece, location in lacking.elements():
        if not spare[piece]:
            world.create_entity(piece, location)
            arrived.add(piece, location)
            continue
        entity, origin = min(spare[piece], key=lambda one: one[1].area is not location.area)
        spare[piece].remove((entity, origin))
        start, end = point_of(layout, before, piece, origin), point_of(layout, view, piece, location)
        world.remove_component(entity, Tumble)
        world.add_components(
            entity, location, Flight(start, end, FLIGHT_SECONDS, -min(_MOST_STAGGER, _STAGGER * len(moved)))
        )
        moved.append((entity, origin))
    for entity, _location in (one for unused in spare.values() for one in unused):
        world.delete_entity(entity)
    return moved


def _is_under_way(world: World, entity: int) -> bool:
    tumble = world.try_component(entity, Tumble)
    return world.has_component(entity, Flight) or (tumble is not None and not tumble.has_landed)


def point_of(layout: Layout, view: State, piece: Piece, location: Location) -> Point:
    """Find where on the screen a location is."""
    area, at = location
    if area in (Area.STANDING, Area.DEAD, Area.SLOT):
        x, y = layout.spaces[str(at)]
        return x, y + layout.zoom * {Area.STANDING: 4, Area.DEAD: 56, Area.SLOT: -56}[area]
    if area is Area.BID:
        index = next(index for index, offer in enumerate(view.row) if offer.card.id == at)
        return layout.offer_area(index, len(view.row)).center
    if area is Area.ZONE:
        return layout.zone_area(Zone(str(at))).center
    if area is Area.TOWER:
        return layout.action_board.centerx, layout.action_board.top + 50
    if area is Area.SEAT:
        return layout.panels[int(at)].center
    panel = layout.panels[piece.owner or 0]
    return panel.left + _POOLS[area], panel.top + 154
