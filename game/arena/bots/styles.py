"""The styles of the Gauntlet's opponents. A style is a liking for some turns, which is added to their scores."""

from collections.abc import Callable

from game.arena.bots.evaluation.rollout_policy import after_battle
from game.arena.bots.search.damage_bound import damage_bound
from game.arena.bots.search.planner import Line
from game.arena.files.styles import Style
from game.arena.rules.hexes import NEIGHBOURS
from game.arena.rules.moves import FEATURE_VERBS
from game.arena.rules.state import State
from game.arena.rules.tiles import OrderEffect, team_of


def liking(style: Style, view: State, line: Line) -> float:
    """What a style adds to the score of a turn that begins in this view."""
    weight, count = _LIKINGS[style]
    return weight * count(view, line)


def _battles(view: State, line: Line) -> int:
    return sum(move.ends_turn for move in line.moves)


def _wounds_aimed(view: State, line: Line) -> int:
    enemy = 1 - team_of(view.turn.seat)
    return min(8, view.health[enemy] - line.state.health[enemy] + damage_bound(line.state, enemy))


def _guards(view: State, line: Line) -> int:
    banner = line.state.banner_cell(view.turn.seat)
    around = [] if banner is None else [line.state.board[cell] for cell in NEIGHBOURS[banner]]
    return sum(tile is not None and tile.seat == view.turn.seat for tile in around)


def _enemies_left(view: State, line: Line) -> int:
    after = after_battle(line.state) if line.is_open else line.state
    return sum(tile is not None and tile.team != team_of(view.turn.seat) for tile in after.board + after.hidden_tiles)


def _steps(view: State, line: Line) -> int:
    shifts = [move for move in line.moves if move.verb in FEATURE_VERBS or move.effect is OrderEffect.MOVE]
    return sum(move.cells[0] != move.cells[-1] for move in shifts)


_LIKINGS: dict[Style, tuple[float, Callable[[State, Line], int]]] = {
    Style.HOTHEAD: (1.2, _battles),
    Style.PATIENT: (-1.2, _battles),
    Style.RAIDER: (0.5, _wounds_aimed),
    Style.GUARD: (0.8, _guards),
    Style.HUNTER: (-0.6, _enemies_left),
    Style.ROAMER: (0.6, _steps),
}
