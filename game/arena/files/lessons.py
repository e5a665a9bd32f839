"""Reads a lesson's steps: what each says and asks for."""

from dataclasses import dataclass

from game.arena.files.factions import built_in_factions
from game.arena.files.positions import MOST_HEALTH, read_position
from game.arena.rules.actions import apply
from game.arena.rules.goals import Goal, turn_is_over
from game.arena.rules.hexes import CELL_NAMES, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import CELLS_BY_NAME, read_move
from game.arena.rules.reasons import RefusedError
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.core.rules import NotationError
from game.core.toml.table import Table

LONGEST_MESSAGE = 140
_POSITION_KEYS = ("mode", "stage", "turn", "health", "seats", "tiles", "monoliths", "reinforcements")
_STEP_KEYS = ("say", "right", "wrong", "mark", "guide", "forecast", "solution", "damage", "fell", "keep")


@dataclass(frozen=True)
class LessonStep:
    """One thing that a lesson asks the player to do."""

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


def read_steps(table: Table, start: State) -> tuple[LessonStep, ...]:
    """Each step's solution is played, and must meet its goal."""
    steps: list[LessonStep] = []
    state = start.copy()
    factions = built_in_factions() | {one.id: one for one in start.options.factions}
    table.require_valid()
    for entry in table.tables("steps"):
        entry.allow(*_STEP_KEYS, *_POSITION_KEYS)
        if any(key in entry for key in _POSITION_KEYS):
            start = read_position(entry, factions)
            state = start.copy()
        if not table.is_valid():
            break
        if start.game_phase is not GamePhase.TURNS:
            entry.abort(None, "a step cannot be played at stage 'setup'")
        if turn_is_over(start, state):
            entry.abort(None, "the step before ended the turn, so this one needs `seats` and `tiles` of its own")
        steps.append(_read_step(entry, start, state))
    return tuple(steps)


def _read_step(entry: Table, start: State, state: State) -> LessonStep:
    """It plays the solution on `state`."""
    say, wrong = (entry.text(key, longest=LONGEST_MESSAGE) for key in ("say", "wrong"))
    right = entry.text("right", "", longest=LONGEST_MESSAGE)
    mark = entry.choices("mark", "cell", CELLS_BY_NAME)
    fell = _tiles(entry, "fell", start)
    keep = _tiles(entry, "keep", start)
    to_win = start.health[1 - team_of(start.turn.seat)]
    damage = entry.number("damage", high=MOST_HEALTH, default=0 if fell or keep else to_win)
    moves = []
    for text in entry.texts("solution"):
        if turn_is_over(start, state):
            entry.abort("solution", f"{text[:80]!r}: the turn is over")
        try:
            moves.append(read_move(text, state.options.factions[state.turn.seat]))
            apply(state, moves[-1])
        except (NotationError, RefusedError) as error:
            entry.abort(
                "solution", f"{text[:80]!r}: {error.reason.value if isinstance(error, RefusedError) else error}"
            )
    goal = Goal(damage, fell, keep, not turn_is_over(start, state) or Move(Verb.END) in moves)
    if entry.is_valid() and (not moves or state.decision is not None or not goal.is_met(start, state)):
        entry.abort("solution", "must make every decision and reach the step's goal")
    return LessonStep(
        start=start,
        goal=goal,
        solution=tuple(moves),
        say=say,
        wrong=wrong,
        right=right,
        mark=tuple(mark),
        guide=entry.flag("guide", default=True),
        forecast=entry.flag("forecast", default=True),
        ends_turn=turn_is_over(start, state),
    )


def _tiles(entry: Table, key: str, start: State) -> frozenset[int]:
    cells = entry.choices(key, "cell", CELLS_BY_NAME)
    for cell in cells:
        if (tile := start.board[cell]) is None or tile.kind.is_banner:
            entry.error(key, f"{CELL_NAMES[cell]} has no Champion or Rune")
    return frozenset(tile.id for cell in cells if (tile := start.board[cell]))
