"""What the value net sees of a position: named facts that hold, and a few named amounts."""

from collections.abc import Iterator
from functools import lru_cache

from game.arena.bots.evaluation.static_eval import AROUND, cell_mask, pointed_at
from game.arena.rules.board import empty_cells
from game.arena.rules.hexes import CELLS, LINES, NEIGHBOURS, Cell, distance
from game.arena.rules.state import FULL_HAND, State
from game.arena.rules.tiles import FACE_DOWN, NO_GIFT, Category, Tile, TileKind
from game.core.rules import Team

_IN_LINE = tuple(cell_mask([other for line in LINES[cell] for other in line]) for cell in CELLS)


def name_of(kind: TileKind) -> str:
    return f"{kind.faction} {kind.id}"


@lru_cache(maxsize=1024)
def _sort_of(kind: TileKind) -> str:
    """All that is known of a tile of someone's own faction."""
    if kind.category is not Category.CHAMPION:
        return str(kind.category.value)
    if any(kind.nets):
        return "netter"
    return "shooter" if any(kind.ranged) else "fighter"


def net_inputs_of(state: State, after: State, team: Team) -> list[str]:
    """List the facts that hold, for the team that has just moved. `after` is what a Battle would leave."""
    sides = ("own", "foe") if team == 0 else ("foe", "own")
    facts = [*_board_facts(state, after, sides), f"room {min(9, empty_cells(state))}"]
    facts.append(f"room after {empty_cells(after) // 2}")
    facts += (f"{sides[side]} health {min(20, state.health[side]) // 2}" for side in (0, 1))
    facts += (f"{sides[side]} health after {(min(20, after.health[side]) + 1) // 2}" for side in (0, 1))
    if not state.options.reinforcements:
        facts += _stack_facts(state, team, after.health[team] - after.health[1 - team])
        for seat, hand in enumerate(state.hands):
            for kind in hand:
                if kind is not FACE_DOWN:
                    facts += _kind_facts(f"{sides[seat % 2]} holds", kind)
    for seat, monolith in enumerate(state.monoliths):
        shape = "unfolded" if monolith.segments else "folded"
        facts.append(f"{sides[seat % 2]} {shape} {monolith.hidden.count(None)}")
        for tile in monolith.hidden:
            if tile is not None and tile.kind is not FACE_DOWN:
                facts += _kind_facts(f"{sides[seat % 2]} hides {sides[tile.team]}", tile.kind)
    return facts


def _kind_facts(what: str, kind: TileKind) -> tuple[str, str]:
    return f"{what} {_sort_of(kind)}", f"{what} {name_of(kind)}"


def _stack_facts(state: State, team: Team, lead: int) -> Iterator[str]:
    """Stacks are counted after each seat's next draw. They tell who has the last word before the Final Battle."""
    left = [len(stack) + len(hand) - FULL_HAND for stack, hand in zip(state.stacks, state.hands, strict=True)]
    own, foe = (max(0, min(left[side::2])) for side in (team, 1 - team))
    draws = (min(own, foe) + FULL_HAND - 1) // FULL_HAND
    yield f"lead after {max(-5, min(5, round(lead / 2)))} in {min(4, draws)}"
    yield f"stack lead {max(-3, min(3, round((own - foe) / 2)))}"
    if not all(state.stacks[team::2]):
        yield "drawn out"
    elif min(own, foe) <= 2 * FULL_HAND:
        yield f"stacks {min(8, own)} {min(8, foe)}"


def _board_facts(state: State, after: State, sides: tuple[str, str]) -> Iterator[str]:
    tiles = [(cell, tile) for cell, tile in enumerate(state.board) if tile is not None]
    teams = [cell_mask([cell for cell, tile in tiles if tile.team == team]) for team in (0, 1)]
    banners = [
        cell_mask([cell for cell, tile in tiles if tile.team == team and tile.kind.is_banner]) for team in (0, 1)
    ]
    left = cell_mask([cell for cell, _ in tiles if after.board[cell] is not None])
    empty = cell_mask(CELLS) & ~(teams[0] | teams[1])
    for cell, tile in tiles:
        kind = tile.kind
        own = tile.team
        other = 1 - tile.team
        who = f"{sides[own]} {'stays' if left >> cell & 1 else 'falls'}"
        what = f"{who} {_sort_of(kind)}"
        aim = pointed_at(kind)[tile.facing][cell]
        yield f"{who} {name_of(kind)}"
        yield f"{what} sides {(empty & AROUND[cell]).bit_count()}"
        yield f"{what} room {min(4, (empty & aim).bit_count())}"
        yield f"{what} at foes {min(3, (aim & teams[other]).bit_count())} {(aim & teams[other] & left) > 0:d}"
        yield from (f"{what} {mark}" for mark in _marks(state, after, cell, tile))
        if kind.is_banner:
            yield f"{what} friends {(AROUND[cell] & teams[own]).bit_count()}"
            yield f"{what} friends after {(AROUND[cell] & teams[own] & left).bit_count()}"
            yield f"{what} foes after {(AROUND[cell] & teams[other] & left).bit_count()}"
            yield f"{what} neighbours {len(NEIGHBOURS[cell])}"
            yield f"{who} {kind.faction} neighbours {len(NEIGHBOURS[cell])}"
            for faction in state.options.factions[other::2]:
                yield f"{what} sides {min(3, (empty & AROUND[cell]).bit_count())} against {faction.id}"
            continue
        if kind.gift is not None:
            yield f"{what} at friends {min(3, (aim & teams[own] & left).bit_count())}"
        for name, banner in (("own", banners[own]), ("foe", banners[other])):
            nearest = min(3, distance(cell, banner.bit_length() - 1)) if banner else 3
            yield f"{what} from {name} {1 if banner & AROUND[cell] else nearest} {(banner & _IN_LINE[cell]) > 0:d}"
        if aim & banners[other]:
            yield f"{what} at banner"
            yield f"{who} {name_of(kind)} at banner"
        if kind.initiatives:
            yield f"{who} initiative {min(4, kind.initiatives[0] + state.auras.gifts[cell].initiative)}"


def _marks(state: State, after: State, cell: Cell, tile: Tile) -> Iterator[str]:
    gift = state.auras.gifts[cell]
    later = after.board[cell] or tile
    if cell in state.auras.netted or gift.disarmament:
        yield "held" if cell in after.auras.netted or after.auras.gifts[cell].disarmament else "freed"
    if gift is not NO_GIFT:
        yield "gifted" if after.auras.gifts[cell] is not NO_GIFT else "gifted for now"
    if later.wounds:
        yield "wounded"
    if later.poison:
        yield f"poisoned {min(3, later.poison)}"
    if tile.entrenched:
        yield "entrenched"
