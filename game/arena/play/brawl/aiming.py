"""Taking, moving and turning a tile. People and bots do it with the same few steps."""

from collections.abc import Iterator, Sequence

from game.arena.play.brawl.components import Aim, Round
from game.arena.play.components.match import DisplayedState
from game.arena.play.selection import hex_cursor
from game.arena.rules.aiming import assisted_facing
from game.arena.rules.brawl import free_cells, put_down
from game.arena.rules.claims import Claim, known_to, plays_left
from game.arena.rules.hexes import CENTRE, Cell, distance
from game.arena.rules.state import State
from game.arena.rules.tiles import TileKind, team_of
from game.core.rules import Seat, Team
from game.shell.world import World


def aims(world: World) -> list[Aim]:
    """Every seat's `Aim`, in the order of the seats."""
    return sorted((aim for _entity, aim in world.get_component(Aim)), key=lambda aim: aim.seat)


def view_of_round(world: World) -> State:
    return world.singleton(DisplayedState).view


def hand_of(world: World, aim: Aim) -> tuple[TileKind, ...]:
    """The hand as it was dealt, so that each tile keeps its slot."""
    return view_of_round(world).hands[aim.seat]


def open_slots(world: World, aim: Aim) -> list[int]:
    return [slot for slot in range(len(hand_of(world, aim))) if slot not in aim.placed]


def open_cells(world: World, seat: Seat) -> list[Cell]:
    """The cells on which a seat may place now."""
    current = world.singleton(Round)
    claimed = {claim.cell for claim in current.claims}
    cells = (cell for cell in free_cells(view_of_round(world)) if cell not in claimed)
    return [cell for cell in cells if current.corners is None or cell in current.corners[seat]]


def is_done(world: World, aim: Aim) -> bool:
    """Whether a seat has nothing more to do in this round."""
    return (
        aim.has_passed
        or aim.seconds_left <= 0
        or plays_left(view_of_round(world), world.singleton(Round).claims, aim.seat) <= 0
        or not open_cells(world, aim.seat)
    )


def seconds_shown(seats: Sequence[Aim]) -> float:
    """What the one clock on the screen shows: the least that a seat which may place has left."""
    return max(0, min((aim.seconds_left for aim in seats if aim.is_on), default=min(a.seconds_left for a in seats)))


def aimed_claim(world: World, aim: Aim) -> Claim | None:
    """The claim that placing would make, whether or not its cell is open."""
    if aim.held is None:
        return None
    seat_state = aim.seat_state
    return Claim(aim.seat, hand_of(world, aim)[aim.held], seat_state.cursor.cell, seat_state.draft.facing)


def tried_claims(world: World, allies: Sequence[Aim]) -> Iterator[Claim]:
    """The aimed claims that could all be made. Of two on one cell, the first counts."""
    taken = set[Cell]()
    for aim in allies:
        if (claim := aimed_claim(world, aim)) and claim.cell in open_cells(world, aim.seat) and claim.cell not in taken:
            taken.add(claim.cell)
            yield claim


def table_of(world: World, team: Team | None, tried: Sequence[Claim] = ()) -> State:
    """The table as a team knows it, with some more tiles on it."""
    current = world.singleton(Round)
    if not current.is_warm_up:
        return known_to(team, view_of_round(world), [*current.claims, *tried])
    state = view_of_round(world).copy()
    for claim in (*current.claims, *tried):
        put_down(state, claim.seat, claim.move)
    return state


def take(world: World, aim: Aim) -> None:
    """Take the tile under the cursor, and carry it to the nearest open cell."""
    aim.held = aim.seat_state.cursor.slot
    aim.has_turned = False
    point_at(world, aim, nearest_open_cell(world, aim))


def nearest_open_cell(world: World, aim: Aim) -> Cell:
    """Keep clear of an ally's ghost. Of equally near cells, choose the one towards the middle."""
    here = aim.seat_state.cursor.cell
    allies = (other for other in aims(world)[team_of(aim.seat) :: 2] if other is not aim and other.held is not None)
    crowded = {ally.seat_state.cursor.cell for ally in allies}
    cells = open_cells(world, aim.seat)
    return min(cells, key=lambda cell: (cell in crowded, distance(here, cell), distance(CENTRE, cell)))


def point_at(world: World, aim: Aim, cell: Cell) -> None:
    corners = world.singleton(Round).corners
    if corners is None or cell in corners[aim.seat]:
        hex_cursor.place_cursor(aim.seat_state.cursor, cell)
        assist(world, aim)


def steer(world: World, aim: Aim, x: int, y: int) -> None:
    hex_cursor.steer_among(aim.seat_state.cursor, x, y, open_cells(world, aim.seat))
    assist(world, aim)


def turn(aim: Aim, step: int) -> None:
    aim.seat_state.draft.facing = (aim.seat_state.draft.facing + step) % 6
    aim.has_turned = True


def assist(world: World, aim: Aim) -> None:
    """Turn a carried tile towards what it can hit, or else towards the enemy, unless its player has turned it."""
    claim = aimed_claim(world, aim)
    if claim is not None and not aim.has_turned and not world.singleton(Round).is_warm_up:
        team = team_of(aim.seat)
        board = table_of(world, team).board
        aim.seat_state.draft.facing = assisted_facing(board, team, claim.kind, claim.cell)
