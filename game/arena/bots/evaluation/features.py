"""Turns packed positions into the networks' inputs, many at a time.

A cell is described by its tile, and by sums over the cells that it strikes, is struck by, touches and so on.
No input names a direction, so a board that is turned looks the same.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.arena.bots.evaluation.encoding import CELL_RECORD, POSITION_RECORD, SHARE_UNIT
from game.arena.bots.evaluation.kind_table import (
    ADJACENT,
    HOLDS,
    IN_LINE,
    LINKS,
    MELEE,
    SHOTS,
    TRAITS,
    Floats,
    KindTable,
)
from game.arena.rules.hexes import CELLS, CENTRE, LINES, NEIGHBOURS

Records: TypeAlias = NDArray[np.void]

_N = len(CELLS)
NO_CELL = _N
MOVE_RECORD = np.dtype([(name, np.uint8) for name in ("kind", "facing", "to", "first", "second", "ends_turn")])
"""A move puts a kind on the cell `to`, or plays it there. `first` and `second` are other cells that it names."""


def _between() -> Floats:
    """By cell and pair of cells, whether it lies on the line between them."""
    between = np.zeros((_N, _N, _N), np.float32)
    for cell in CELLS:
        for line in LINES[cell]:
            for steps, other in enumerate(line):
                between[[*line[:steps]], cell, other] = 1
    return between.reshape(_N, _N * _N)


_BETWEEN = _between()
_PLACES = np.array([[len(NEIGHBOURS[c]) == 3, len(NEIGHBOURS[c]) == 4, c == CENTRE] for c in CELLS], np.float32)
_ONE_CELL = np.eye(_N + 1, _N, dtype=np.float32)
_TRAIT = {name: column for column, name in enumerate(TRAITS)}
_FIELD = {name: column for column, name in enumerate(CELL_RECORD.names or ())}
_MARKS = _FIELD["is_enemy"]
"""This field and all after it are inputs as they stand."""
_ON_THE_BOARD = _TRAIT["order battle"]
"""The traits before this one are those that a tile on the board can have."""
_STACK_SIZES = np.eye(11, dtype=np.float32)
_TURNS_LEFT = np.arange(1, 4)
_PHASES = np.arange(0.5, 4, dtype=np.float32)[:, None, None]
_HEALTH_STEPS = np.array([1, 3, 6, 10, 30], np.float32)
_LEAD_STEPS = np.array([1, 3, 8, 20], np.float32)
_LOSS_STEPS = np.array([2, 6], np.float32)
_CELL_NUMBERS = np.arange(_N)


class Inputs(NamedTuple):
    """What the value network sees. The first axis of each array is the position."""

    cells: Floats
    groups: Floats
    """Which cells hold own tiles, enemy tiles, nothing, own Banners and enemy Banners."""
    overall: Floats


class MoveInputs(NamedTuple):
    """What the policy network sees. The second axis of the first three arrays is the move."""

    moves: Floats
    to: Floats
    others: Floats
    cells: Floats
    overall: Floats


class _Board(NamedTuple):
    cells: Floats
    groups: Floats
    targets: Floats
    """What matters of a cell to the others."""
    affected: Floats
    """By cell and sort of edge, the cells that such an edge would act on, if it pointed at them."""


def records_of(positions: list[bytes]) -> Records:
    return np.frombuffer(b"".join(positions), POSITION_RECORD)


def inputs_of(records: Records, table: KindTable) -> Inputs:
    """The inputs for positions in which the own side has just moved."""
    board = _board(records, table, enemy_places=True)
    return Inputs(board.cells, board.groups, _overall(records, table))


def move_inputs_of(records: Records, moves: Records, table: KindTable) -> MoveInputs:
    """The inputs for the own side's moves. `moves` has a row for each position."""
    board = _board(records, table, enemy_places=False)
    count, width = moves.shape
    to = moves["to"]
    edges = table.reach[moves["kind"], moves["facing"], to] * board.affected[np.arange(count)[:, None], to]
    aims = (edges.reshape(count, -1, _N) @ board.targets).reshape(count, width, -1)
    described = np.concatenate([table.traits[moves["kind"]], aims, moves["ends_turn"][..., None]], axis=2)
    others = _ONE_CELL[moves["first"]] + _ONE_CELL[moves["second"]]
    return MoveInputs(described, _ONE_CELL[to], others, board.cells, _overall(records, table))


def _board(records: Records, table: KindTable, *, enemy_places: bool) -> _Board:
    """Describe each cell. An empty one is seen as by the side that places next."""
    count = len(records)
    cells = np.ascontiguousarray(records["cells"])
    fields = cells.view(np.uint8).reshape(count, _N, -1).astype(np.float32)
    traits = table.traits[cells["kind"]]
    empty = (cells["kind"] == 0).astype(np.float32)
    enemy = fields[..., _FIELD["is_enemy"]]
    banner = traits[..., _TRAIT["banner"]]
    teams = np.concatenate([(1 - empty - enemy)[:, None], enemy[:, None]], axis=1)
    side = (enemy + empty if enemy_places else enemy).astype(np.intp)
    position = np.arange(count)[:, None]

    friends = teams[position, side]
    others = 1 - friends
    rivals = others - empty[:, None, :]
    # A shot passes over friends, and stops at the first rival.
    clear = (teams.reshape(-1, _N) @ _BETWEEN == 0).reshape(count, 2, _N, _N)
    in_sight = clear[position, 1 - side, _CELL_NUMBERS] * IN_LINE * others
    affected = np.concatenate([others, in_sight, in_sight, others, 1 - rivals], axis=2).reshape(count, _N, -1, _N)
    edges = table.reach[cells["kind"], cells["facing"], _CELL_NUMBERS] * affected
    attacks = edges[:, :, MELEE] + edges[:, :, SHOTS]

    targets = _targets(fields, traits, empty, attacks, banner)
    relations = np.empty((count, _N, LINKS + 7, _N), np.float32)
    relations[:, :, : LINKS + 1] = edges
    relations[:, :, LINKS + 1] = attacks.transpose(0, 2, 1) * rivals
    relations[:, :, LINKS + 2] = edges[:, :, HOLDS].transpose(0, 2, 1) * rivals
    relations[:, :, LINKS + 3] = edges[:, :, LINKS].transpose(0, 2, 1) * friends
    relations[:, :, LINKS + 4] = ADJACENT * others
    relations[:, :, LINKS + 5] = ADJACENT * friends
    relations[:, :, LINKS + 6] = in_sight
    sums = (relations.reshape(count, -1, _N) @ targets).reshape(count, _N, -1)
    places = _PLACES[None].repeat(count, axis=0)
    described = np.concatenate([traits[..., :_ON_THE_BOARD], fields[..., _MARKS:], places, 2 * targets, sums], axis=2)
    groups = np.concatenate([teams * (1 - banner[:, None]), empty[:, None], teams * banner[:, None]], axis=1)
    return _Board(described, groups, targets, affected)


def _targets(fields: Floats, traits: Floats, empty: Floats, attacks: Floats, banner: Floats) -> Floats:
    field = dict(zip(_FIELD, fields.transpose(2, 0, 1), strict=True))
    trait = dict(zip(TRAITS[: _TRAIT["toughness"] + 1], traits.transpose(2, 0, 1), strict=False))
    is_free = field["netted"] + field["disarmed"] == 0
    strikes = (2 * trait["attacks"] + field["double_attack"]) * is_free
    initiative = (3 * trait["initiative"] + field["initiative"]) * (strikes > 0)
    occupied = 1 - empty
    others = occupied - banner
    at_banner = (attacks @ banner[..., None])[..., 0] * strikes / 2
    columns = [
        empty / 2,
        occupied,
        banner,
        field["survives"] * others,
        trait["rune"],
        trait["nets"] + trait["bolts"] + trait["assassination"],
        trait["ranged"],
        *(initiative > _PHASES),
        2 * trait["toughness"] + field["toughness"] + field["entrenched"] > field["wounds"],
        field["regeneration"] > 0,
        ~is_free,
        at_banner,
        at_banner * field["survives"],
        (attacks @ others[..., None])[..., 0] * strikes / 2,
    ]
    return np.multiply(np.array(columns, np.float32).transpose(1, 2, 0), np.float32(0.5), order="C")


def _overall(records: Records, table: KindTable) -> Floats:
    count = len(records)
    health = records["health"].astype(np.float32)
    stacks = records["stacks"].astype(np.float32)
    leads = health[:, ::2] - health[:, 1::2]
    lateness = (1 + np.minimum(stacks[:, :1], stacks[:, 1:])) ** np.float32(-0.5)
    parts = [
        _ramps(health, _HEALTH_STEPS),
        _ramps(leads, _LEAD_STEPS),
        _ramps(leads, _LEAD_STEPS[2:]) * lateness * 3,
        _ramps(health[:, :2] - health[:, 2:], _LOSS_STEPS),
        _ramps(stacks[:, :1] - stacks[:, 1:], _LOSS_STEPS),
        lateness,
        stacks / 30,
        _STACK_SIZES[np.minimum(records["stacks"], len(_STACK_SIZES) - 1)].reshape(count, -1),
        records["turns_left"][:, None] == _TURNS_LEFT,
        records["flags"],
        table.traits[records["hidden"], :_ON_THE_BOARD].sum(axis=2).reshape(count, -1),
        table.traits[records["hands"]].sum(axis=2).reshape(count, -1),
        records["unseen"].reshape(count, -1) * np.float32(3 / SHARE_UNIT),
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _ramps(values: Floats, steps: Floats) -> Floats:
    """Give each value as a share of each step, from -1 to 1. So small differences stand out, and large ones count."""
    shares: Floats = np.maximum(-1, np.minimum(1, values[..., None] / steps))
    return shares.reshape(len(values), -1)
