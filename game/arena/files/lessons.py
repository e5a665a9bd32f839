"""A lesson's steps: what each says and asks for, and whether a position meets that."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.arena.files.factions import built_in_factions
from game.arena.files.notation import CELLS_BY_NAME, NotationError, read_move
from game.arena.files.positions import MOST_HEALTH, read_position
from game.arena.files.reading import Table
from game.arena.rules.actions import apply
from game.arena.rules.forecast import forecast
from game.arena.rules.hexes import CELL_NAMES, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.reasons import RefusedError
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import team_of

LONGEST_SAYING = 140
_POSITION_KEYS = ("mode", "stage", "turn", "health", "seats", "tiles", "monoliths", "reinforcements")
_STEP_KEYS = ("say", "right", "wrong", "mark", "guide", "forecast", "solution", "damage", "fell", "keep")


@dataclass(frozen=True)
class Goal:
    """What a turn must bring about. Tiles are named by id, so they may move."""

    damage: int
    fell: frozenset[int] = frozenset()
    keep: frozenset[int] = frozenset()
    foreseen: bool = False
    """It is enough that a Battle would be sure to bring it about."""

    def is_met(self, start: State, state: State) -> bool:
        team = team_of(start.turn.seat)
        health, alive = state.health, {tile.id for tile in state.board if tile}
        safe = alive
        if self.foreseen and state.actor is not None:
            coming = forecast(state)
            health = [left - (coming.most if n == team else coming.least)[n] for n, left in enumerate(health)]
            safe = alive - {death.tile.id for death in coming.deaths}
            alive = alive - {death.tile.id for death in coming.deaths if death.sure}
        hurt = start.health[1 - team] - health[1 - team] >= self.damage
        return hurt and health[team] > 0 and not self.fell & alive and self.keep <= safe


@dataclass(frozen=True)
class Step:
    start: State
    """Steps that go on from one another share it."""
    goal: Goal
    solution: tuple[Move, ...]
    say: str
    wrong: str
    right: str = ""
    mark: tuple[Cell, ...] = ()
    guide: bool = True
    """Whether the solution is pointed out before the first wrong try."""
    forecast: bool = True
    """Whether it is shown before the verdict."""
    ends_turn: bool = True
    """If not, it is judged after each move."""


def turn_is_over(start: State, state: State) -> bool:
    return state.actor is None or state.turn.number != start.turn.number


def after(state: State, moves: Sequence[Move]) -> State | None:
    """None if one of the moves is refused."""
    state = state.copy()
    try:
        for move in moves:
            apply(state, move)
    except RefusedError:
        return None
    return state


def read_steps(table: Table, start: State) -> tuple[Step, ...]:
    """Each step's solution is played, and must meet its goal."""
    steps: list[Step] = []
    state, factions = start.copy(), built_in_factions() | {one.id: one for one in start.options.factions}
    for entry in table.tables("steps") if table.sound() else ():
        entry.allow(*_STEP_KEYS, *_POSITION_KEYS)
        if any(key in entry for key in _POSITION_KEYS):
            start = read_position(entry, factions)
            state = start.copy()
        if not table.sound():
            break
        if start.stage is not Stage.TURNS:
            entry.fail(None, "a step cannot be played at stage 'setup'")
        if turn_is_over(start, state):
            entry.fail(None, "the step before ended the turn, so this one needs `seats` and `tiles` of its own")
        steps.append(_read_step(entry, start, state))
    return tuple(steps)


def _read_step(entry: Table, start: State, state: State) -> Step:
    """It plays the solution on `state`."""
    say, wrong = (entry.text(key, longest=LONGEST_SAYING) for key in ("say", "wrong"))
    right, mark = entry.text("right", "", longest=LONGEST_SAYING), entry.choices("mark", "cell", CELLS_BY_NAME)
    fell, keep = _tiles(entry, "fell", start), _tiles(entry, "keep", start)
    to_win = start.health[1 - team_of(start.turn.seat)]
    damage = entry.number("damage", high=MOST_HEALTH, default=0 if fell or keep else to_win)
    moves = []
    for text in entry.texts("solution"):
        if turn_is_over(start, state):
            entry.fail("solution", f"{text[:80]!r}: the turn is over")
        try:
            moves.append(read_move(text, state.options.factions[state.turn.seat]))
            apply(state, moves[-1])
        except (NotationError, RefusedError) as error:
            entry.fail("solution", f"{text[:80]!r}: {error.reason.value if isinstance(error, RefusedError) else error}")
    goal = Goal(damage, fell, keep, not turn_is_over(start, state) or Move(Verb.END) in moves)
    if entry.sound() and (not moves or state.decision is not None or not goal.is_met(start, state)):
        entry.fail("solution", "must make every decision and reach the step's goal")
    helps = entry.flag("guide", default=True), entry.flag("forecast", default=True)
    return Step(start, goal, tuple(moves), say, wrong, right, tuple(mark), *helps, turn_is_over(start, state))


def _tiles(entry: Table, key: str, start: State) -> frozenset[int]:
    cells = entry.choices(key, "cell", CELLS_BY_NAME)
    for cell in cells:
        if (tile := start.board[cell]) is None or tile.kind.is_banner:
            entry.refuse(key, f"{CELL_NAMES[cell]} has no Champion or Rune")
    return frozenset(tile.id for cell in cells if (tile := start.board[cell]))
