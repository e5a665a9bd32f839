"""The position with its history, and what the one cursor is doing to it."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.arena.play.components.seat import Cursor, Inspection
from game.arena.play.selection import hex_cursor
from game.arena.rules.hexes import CELLS, Cell, Direction
from game.arena.rules.state import State
from game.arena.rules.tiles import TileKind
from game.arena.screens.sandbox import edits
from game.arena.screens.sandbox.edits import InHand, Place, Slot
from game.arena.screens.sandbox.validation import EditError
from game.core.i18n import _
from game.core.rules import Seat

_MOST_UNDOS = 1000
_PALETTE_ROWS = 5


@dataclass
class Carried:
    """The tile that the cursor is moving."""

    seat: Seat
    kind: TileKind
    facing: Direction = 0
    origin: Cell | None = None
    """None for a tile that the mouse took from the palette."""


@dataclass
class Unfolding:
    """A Monolith whose segments are being laid."""

    seat: Seat
    first: Cell | None = None


class Editor:
    """The sandbox's position with its undo history, and its one cursor."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.past: deque[State] = deque(maxlen=_MOST_UNDOS)
        self.future: list[State] = []
        self.cursor = Cursor()
        self.slot: Slot | None = None
        """Where the cursor is, if not on the board."""
        self.seat: Seat = 0
        """Whose palette is shown."""
        self.choosing = False
        """The stick is in the palette, to fill the cursor's place."""
        self.carried: Carried | None = None
        self.unfolding: Unfolding | None = None
        self.inspection: Inspection | None = None
        self._entries: defaultdict[Seat, int] = defaultdict(int)

    @property
    def place(self) -> Place:
        return self.cursor.cell if self.slot is None else self.slot

    @property
    def busy(self) -> bool:
        return bool(self.choosing or self.carried or self.unfolding or self.inspection)

    @property
    def palette(self) -> list[TileKind]:
        kinds = self.state.options.factions[self.seat].kinds.values()
        return sorted((kind for kind in kinds if not kind.is_banner), key=lambda kind: kind.is_order)

    @property
    def columns(self) -> int:
        return max(4, -(-len(self.palette) // _PALETTE_ROWS))

    @property
    def entry(self) -> int:
        return min(self._entries[self.seat], len(self.palette) - 1)

    @entry.setter
    def entry(self, entry: int) -> None:
        self._entries[self.seat] = entry

    def commit(self, state: State) -> None:
        if state != self.state:
            self.past.append(self.state)
            self.future.clear()
        self._go_to(state)

    def undo(self) -> None:
        if not self.past:
            raise EditError(_("Nothing to undo"))
        self.future.append(self.state)
        self._go_to(self.past.pop())

    def redo(self) -> None:
        if not self.future:
            raise EditError(_("Nothing to redo"))
        self.past.append(self.state)
        self._go_to(self.future.pop())

    def cancel(self) -> None:
        self.choosing = False
        self.carried = None
        self.unfolding = None
        self.inspection = None

    def _go_to(self, state: State) -> None:
        self.state = state
        self.seat = min(self.seat, state.options.seats[-1])
        if not any(self.slot in edits.slots_of(state, seat) for seat in state.options.seats):
            self.slot = None
        self.cancel()

    def steer(self, x: int, y: int, *, repeated: bool) -> None:
        if self.inspection:
            self.turn(x or y)
        elif self.choosing:
            self._steer_palette(x, y)
        elif self.slot is not None:
            self._steer_slots(self.slot, x, y)
        elif not hex_cursor.steer(self.cursor, x, y) and x > 0 and not (y or repeated or self.busy):
            self.point_at(InHand(self.seat, 0))

    def _steer_palette(self, x: int, y: int) -> None:
        """It wraps both ways, which halves the longest walk. Orders are passed over unless they can be taken."""
        count = sum(isinstance(self.slot, InHand) or not kind.is_order for kind in self.palette) or 1
        entry = (min(self.entry, count - 1) + x) % count
        column = range(entry % self.columns, count, self.columns)
        self.entry = column[(column.index(entry) + y) % len(column)]

    def _steer_slots(self, slot: Slot, x: int, y: int) -> None:
        index = edits.slots_of(self.state, slot.seat).index(slot) + x
        slots = edits.slots_of(self.state, (slot.seat + y) % len(self.state.options.seats))
        self.point_at(self.cursor.cell if index < 0 else slots[min(index, len(slots) - 1)])

    def point_at(self, place: Place) -> None:
        if isinstance(place, int):
            self.slot = None
            hex_cursor.place_cursor(self.cursor, place)
        else:
            self.slot = place
            self.seat = place.seat

    def turn(self, step: int) -> None:
        """The pages of a look, the seats of the palette, or a tile."""
        tile = self.state.board[self.cursor.cell]
        if self.inspection:
            self.inspection.turn_page(step)
        elif self.carried:
            self.carried.facing = (self.carried.facing + step) % 6
        elif self.turns_a_tile and tile:
            self.commit(edits.alter(self.state, self.cursor.cell, facing=(tile.facing + step) % 6))
        elif not self.unfolding:
            self.show_palette((self.seat + step) % len(self.state.options.seats))

    @property
    def turns_a_tile(self) -> bool:
        return not self.busy and self.slot is None and self.state.board[self.cursor.cell] is not None

    def show_palette(self, seat: Seat) -> None:
        """A hand only holds its own seat's tiles."""
        self.seat = seat
        if isinstance(self.slot, InHand):
            self.slot = InHand(seat, self.slot.index)

    def pending(self) -> Callable[[], State] | None:
        """The edit that Confirm would make."""
        state = self.state
        cell = self.cursor.cell
        carried = self.carried
        unfolding = self.unfolding
        if self.choosing:
            return partial(edits.set_tile, state, self.place, self.seat, self.palette[self.entry])
        if carried and carried.origin is not None:
            return partial(edits.move, state, carried.origin, cell, carried.facing)
        if carried:
            return partial(edits.set_tile, state, self.place, carried.seat, carried.kind, carried.facing)
        if unfolding and unfolding.first is not None:
            return partial(edits.unfold, state, unfolding.seat, (unfolding.first, cell))
        return None

    def confirm(self) -> None:
        tile = self.state.board[self.cursor.cell]
        if self.inspection:
            self.turn(1)
        elif edit := self.pending():
            self.commit(edit())
            self._follow_the_hand()
        elif self.unfolding:
            if self.cursor.cell not in self.lit():
                raise EditError(_("Choose a lit cell"))
            self.unfolding.first = self.cursor.cell
        elif self.slot is None and tile:
            self.carried = Carried(tile.seat, tile.kind, tile.facing, self.cursor.cell)
        else:
            self.choosing = True
            self._steer_palette(0, 0)

    def _follow_the_hand(self) -> None:
        """On to the next free slot, so that a hand is filled without steering."""
        if isinstance(self.slot, InHand):
            held = len(self.state.hands[self.slot.seat])
            limit = self.state.options.hand_limit
            self.slot = InHand(self.slot.seat, min(held, limit - 1)) if self.slot.index >= held - 1 else self.slot

    def lit(self) -> frozenset[Cell]:
        """The cells where the next segment can go."""
        if self.unfolding is None:
            return frozenset()
        seat = self.unfolding.seat
        first = self.unfolding.first

        def fits(*cells: Cell) -> bool:
            try:
                edits.unfold(self.state, seat, cells)
            except EditError:
                return False
            return True

        if first is None:
            return frozenset(cell for cell in CELLS if any(fits(cell, other) for other in CELLS))
        return frozenset(cell for cell in CELLS if fits(first, cell))
