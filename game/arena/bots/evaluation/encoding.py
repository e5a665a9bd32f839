"""Packs a position into bytes for the networks: the board, what a Battle would leave of it, and the tiles to come.

All is told from one seat's side, which is called "own". The other team is "enemy".
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np

from game.arena.bots.evaluation.kind_table import TRAITS, kind_table
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import FULL_HAND, GamePhase, Mode, State
from game.arena.rules.tiles import FACE_DOWN, Gift, TileKind, team_of
from game.arena.rules.view import unseen_tiles
from game.core.rules import Seat

_SLOTS = 6
"""The most tiles that are told of a team's hands, or of its Monoliths."""
SHARE_UNIT = 100
"""A trait's mean among unseen tiles is stored in hundredths."""


def _byte_fields(*names: str) -> list[tuple[str, type]]:
    return [(name, np.uint8) for name in names]


CELL_RECORD = np.dtype(
    _byte_fields("kind", "facing", "is_enemy", "on_segment", "wounds", "poison", "entrenched", "netted")
    + _byte_fields("survives", "wounds_after", "poison_after", "netted_after")
    + _byte_fields("initiative", "strength", "toughness", "double_attack", "regeneration", "venom", "disarmed", "moves")
)
"""The last eight fields are gifts that the tile receives."""
POSITION_RECORD = np.dtype(
    [
        ("cells", CELL_RECORD, len(CELLS)),
        ("health", np.uint8, 4),  # own and enemy, now and after a Battle
        ("hidden", np.uint8, (2, _SLOTS)),
        ("hands", np.uint8, (2, _SLOTS)),
        ("stacks", np.uint8, 2),  # after each team's next draw
        ("turns_left", np.uint8),
        ("flags", np.uint8, 9),  # four about the game's phase, and five about its rules
        ("unseen", np.uint8, (2, len(TRAITS))),
    ]
)
"""`turns_left` is 0 before the last round. In it, it counts the turns to come, the one that has begun too."""

_EMPTY = bytes(CELL_RECORD.itemsize)
_EMPTY_SEGMENT = bytes(name == "on_segment" for name in CELL_RECORD.names or ())


class Encoder:
    """Packs the positions that one turn may lead to."""

    def __init__(self, view: State, seat: Seat) -> None:
        options = view.options
        self.table = kind_table(options.factions)
        self._seat = seat
        self._team = team = team_of(seat)
        self._teams = own, enemy = options.seats[team::2], options.seats[1 - team :: 2]
        self._hand_limit = FULL_HAND if not options.reinforcements else 0
        uneven = options.mode is Mode.TWO_VS_ONE
        rules = (options.mode is Mode.DUEL, uneven and len(own) == 1, uneven and len(enemy) == 1)
        self._constants = bytes((*rules, options.monoliths, options.reinforcements))
        self._constants += self._mean_unseen(view, own) + self._mean_unseen(view, enemy)

    def board(self, state: State, after: State) -> bytes:
        """Pack all that a Battle depends on. `after` is what it would leave. Hot path."""
        numbers = self.table.numbers
        team = self._team
        netted = state.auras.netted
        gifts = state.auras.gifts
        left = after.board[:]
        segments: tuple[int, ...] = ()
        hidden: tuple[list[TileKind], list[TileKind]] = ([], [])
        for seat, monolith in enumerate(state.monoliths):
            segments += monolith.segments
            for cell, folded in zip(monolith.segments, after.monoliths[seat].hidden, strict=False):
                left[cell] = left[cell] or folded
            for tile in monolith.hidden:
                if tile is not None and tile.team == team_of(seat):
                    hidden[tile.team ^ team].append(FACE_DOWN if tile.secret and seat != self._seat else tile.kind)
        parts = []
        for cell, tile in enumerate(state.board):
            if tile is None:
                parts.append(_EMPTY_SEGMENT if cell in segments else _EMPTY)
                continue
            later = left[cell]
            now = (numbers[tile.kind], tile.facing, tile.team ^ team, cell in segments, tile.wounds, tile.poison)
            then = (1, later.wounds, later.poison, cell in after.auras.netted) if later else (0, 0, 0, 0)
            parts += bytes((*now, tile.entrenched, cell in netted, *then)), _gift_bytes(gifts[cell])
        parts.append(bytes((state.health[team], state.health[1 - team], after.health[team], after.health[1 - team])))
        parts += map(self._slots, hidden)
        return b"".join(parts)

    def position(self, board: bytes, state: State, kept: tuple[TileKind, ...]) -> bytes:
        """Pack a whole position, in which the seat holds the tiles `kept`."""
        hands = state.hands[:]
        hands[self._seat] = kept
        stacks = state.stacks
        limit = self._hand_limit
        parts = [board]
        numbers = []
        for seats in self._teams:
            parts.append(self._slots(chain.from_iterable([hands[seat] for seat in seats])))
            numbers.append(max(0, min([len(stacks[seat]) - max(0, limit - len(hands[seat])) for seat in seats])))
        phase = state.game_phase
        numbers.append(1 + len(state.waiting or ()) if state.last_round else 0)
        flags = (
            state.tie_break,
            state.turn.seat in self._teams[1],
            phase is GamePhase.HIDING,
            phase is GamePhase.BANNERS,
        )
        return b"".join((*parts, bytes((*numbers, *flags)), self._constants))

    def _slots(self, kinds: Iterable[TileKind]) -> bytes:
        return bytes(map(self.table.numbers.__getitem__, kinds)).ljust(_SLOTS, b"\0")[:_SLOTS]

    def _mean_unseen(self, view: State, seats: range) -> bytes:
        numbers = [self.table.numbers[kind] for seat in seats for kind in unseen_tiles(view, seat).elements()]
        means = self.table.traits[numbers or [0]].mean(axis=0)
        return bytes(np.rint(means * SHARE_UNIT).clip(0, 255).astype(np.uint8).tobytes())


@cache
def _gift_bytes(gift: Gift) -> bytes:
    strength = gift.melee + gift.ranged + gift.penetration
    moves = gift.maneuver + gift.teleport + gift.charge
    parts = (gift.initiative, strength, gift.toughness, gift.double_attack, gift.regeneration, gift.venom)
    return bytes(min(3, part) for part in (*parts, gift.disarmament, moves))
