"""From a draft to a puzzle: take away all that the solution does not need, then put back what spoils its rivals."""

from collections.abc import Iterator
from dataclasses import replace

from game.arena.rules.board import lethally_wounded
from game.arena.rules.state import State

from .dealing import Draft
from .lines import SOLVER, Line, action_count, is_action, line_wins, with_tile, written_out
from .search import Search

FEW_WINS = 4
MOST_WINS = 12
_ENOUGH = 80
_EFFORT = 250_000
_ROUNDS = 4


def simpler(state: State) -> Iterator[State]:
    """Each position with one thing less: the Monoliths, a tile in the hand or on the board, or a tile's markers."""
    if state.monoliths:
        yield replace(state.copy(), monoliths=[])
    hand = state.hands[SOLVER]
    for index in range(len(hand)):
        less = state.copy()
        less.hands[SOLVER] = hand[:index] + hand[index + 1 :]
        less.turn = state.turn._replace(drawn=len(hand) - 1)
        yield less
    for cell, tile in enumerate(state.board):
        if tile is None:
            continue
        if not tile.kind.is_banner:
            yield with_tile(state, cell, None)
        if (bare := replace(tile, wounds=0, poison=0, net=False, entrenched=False)) != tile:
            yield with_tile(state, cell, bare)


def _holds(state: State, line: Line) -> bool:
    """The line wins, and not with an action left out."""
    if lethally_wounded(state) or written_out(state, line) is None:
        return False
    return not any(line_wins(state, line[:n] + line[n + 1 :]) for n, move in enumerate(line) if is_action(move))


def stripped(draft: Draft) -> State | None:
    state, line = draft
    if not _holds(state, line):
        return None
    while less := next((less for less in simpler(state) if _holds(less, line)), None):
        state = less
    return state


def _rivalry(state: State, rivals: list[Line], actions: int) -> int:
    """A shorter win weighs more than any number of equals."""
    return sum(1 if action_count(line) == actions else _ENOUGH for line in rivals if line_wins(state, line))


def _guarded(state: State, draft: Draft, rivals: list[Line]) -> State:
    """Put back tiles of the draft, as long as each spoils a shorter win or a third of too many."""
    actions = action_count(draft.line)
    while (rivalry := _rivalry(state, rivals, actions)) > FEW_WINS:
        fuller = (with_tile(state, c, tile) for c, tile in enumerate(draft.start.board) if tile and not state.board[c])
        rated = [(_rivalry(more, rivals, actions), more) for more in fuller if _holds(more, draft.line)]
        left, best = min(rated, key=lambda entry: entry[0], default=(rivalry, state))
        if left > max(rivalry * 2 // 3, rivalry - _ENOUGH):
            break
        state = best
    return state


def proven(state: State, draft: Draft) -> tuple[State, int] | None:
    """The stripped position with its guards, and its number of wins. None if it has a shorter win, or too many."""
    actions = action_count(draft.line)
    rivals = list[Line]()
    for _ in range(_ROUNDS):
        wins = Search(state, _EFFORT, _ENOUGH).shortest(actions)
        rivals += wins
        guarded = _guarded(state, draft, wins)
        if guarded is state and wins and len(wins) <= MOST_WINS and action_count(wins[0]) == actions:
            return _without_idlers(state, draft.line, len(wins), list(dict.fromkeys(rivals)))
        if guarded is state or _rivalry(guarded, wins, actions) > MOST_WINS:
            break
        state = guarded
    return None


def _without_idlers(state: State, line: Line, wins: int, rivals: list[Line]) -> tuple[State, int]:
    """A guard may have made another tile needless."""
    actions = action_count(line)
    most = min(MOST_WINS, max(FEW_WINS, wins * 4 // 3))
    for less in simpler(state):
        if _holds(less, line) and _rivalry(less, rivals, actions) <= most:
            found = Search(less, _EFFORT, most + 1).shortest(actions)
            if len(found) <= most and action_count(found[0]) == actions:
                return _without_idlers(less, line, len(found), rivals)
    return state, wins
