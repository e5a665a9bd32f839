"""The shipped puzzles are proved here with the rules alone, and the finder's short cuts against plain search."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from game.arena.bots.search.shortlist import actions_in
from game.arena.files.factions import built_in_factions
from game.arena.files.levels import level_errors, read_level
from game.arena.rules.actions import advance_until_choice, after_moves, apply
from game.arena.rules.notation import read_move
from game.arena.rules.outcomes import outcomes
from game.arena.rules.state import GamePhase, Mode
from game.core.paths import LEVELS
from tools.puzzles.dealing import Draft
from tools.puzzles.ideas import CLUES, ideas_of
from tools.puzzles.lines import Puzzle, action_count, board_key, is_acting, is_single_placement, is_sure_win
from tools.puzzles.search import Search
from tools.puzzles.trimming import MOST_WINS, proven, stripped
from tools.puzzles.writing import puzzle_text

pytestmark = pytest.mark.slow

PATHS = sorted((LEVELS / "puzzles").glob("*.toml"))
EFFORT = 10**7
level = cache(read_level)


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def solution(path):
    return tuple(read_move(text, level(path).start.options.factions[0]) for text in level(path).solution)


def some(actions, count):
    """Of those with few enough first moves for a plain search to be quick."""
    narrow = [path for path in PATHS if len(actions_in(level(path).start)) < 70]
    return random.Random(actions).sample([path for path in narrow if action_count(solution(path)) == actions], count)


def endings(state, moves):
    """Where the moves lead, for every way in which the enemy can decide. An illegal one raises."""
    if state.decision and state.decision.seat == 1:
        return [end for option in state.decision.options for end in endings(after_moves(state, [option]), moves)]
    if not moves:
        return [state]
    assert state.actor == 0
    state = state.copy()
    apply(state, moves[0])
    return endings(state, moves[1:])


def winning_boards(state, actions):
    """Every row of moves is tried. As in the finder, a Charge is told apart by its move."""
    found = set()
    for move in state.decision.options if state.decision else actions_in(state):
        left = actions - action_count((move,))
        if left < 0:
            continue
        if not is_acting(then := after_moves(state, [move])):
            found |= {(board_key(state), move if move.cells else None)} if is_sure_win(then) else set()
        elif then.actor == 0:
            found |= winning_boards(then, left)
        elif all(answers := [winning_boards(after_moves(then, [option]), left) for option in then.decision.options]):
            found |= answers[-1]
    return found


@each(PATHS)
def test_the_solution_wins_against_every_reply_and_the_own_banner_stands(path):
    for end in endings(level(path).start, solution(path)):
        assert end.game_phase is GamePhase.OVER
        assert end.health[1] == 0 < end.health[0]


@each(PATHS)
def test_an_immediate_battle_does_not_win_however_anyone_decides(path):
    state = level(path).start.copy()
    state.game_phase = GamePhase.FORECAST
    advance_until_choice(state)
    assert [end.health for end, _ in outcomes(state) if end.health[1] == 0 < end.health[0]] == []


@each(PATHS)
def test_a_puzzle_is_an_open_duel_with_a_title_and_a_clue(path):
    puzzle, start = level(path), level(path).start
    assert level_errors(path) == []
    assert (start.options.mode, start.actor, puzzle.actions) == (Mode.DUEL, 0, ())
    assert not (start.turn.owes_discard or start.turn.may_redraw)
    assert not any(tile and tile.secret for monolith in start.monoliths for tile in monolith.hidden)
    assert 0 < len(puzzle.title) <= 24
    assert 0 < len(puzzle.clue) <= 70
    assert re.fullmatch(r"[1-9]\d\d(-[a-z]+)+", path.stem)


def test_there_are_a_hundred_and_no_two_share_a_number_a_title_or_a_board():
    assert len(PATHS) >= 100
    assert len({path.name[:3] for path in PATHS}) == len(PATHS)
    assert len({level(path).title.lower() for path in PATHS}) == len(PATHS)
    assert len({board_key(level(path).start) for path in PATHS}) == len(PATHS)


def test_over_a_third_take_three_actions_and_at_most_a_fifth_are_one_placement():
    assert sum(action_count(solution(path)) >= 3 for path in PATHS) >= 0.36 * len(PATHS)
    assert sum(is_single_placement(solution(path)) for path in PATHS) <= len(PATHS) / 5


def test_the_sets_grow_longer_and_each_has_every_faction():
    sets = [[path for path in PATHS if path.name[0] == digit] for digit in sorted({path.name[0] for path in PATHS})]
    lengths = [sum(action_count(solution(path)) for path in paths) / len(paths) for paths in sets]
    assert lengths == sorted(lengths)
    assert lengths[0] <= 1 < 3 <= lengths[-1]
    for paths in sets:
        assert {level(path).start.options.factions[0].id for path in paths} == set(built_in_factions())


@each(some(2, 8) + some(3, 3))
def test_no_shorter_row_of_moves_wins(path):
    assert winning_boards(level(path).start, action_count(solution(path)) - 1) == set()


@each(some(1, 10) + some(2, 4))
def test_the_finder_counts_the_same_few_wins_as_a_search_without_short_cuts(path):
    start, actions = level(path).start, action_count(solution(path))
    assert 1 <= len(Search(start, EFFORT, 1000).wins(actions)) == len(winning_boards(start, actions)) <= MOST_WINS


@each(some(1, 3))
def test_the_finder_takes_a_needless_tile_out_of_the_hand_and_writes_what_can_be_read(path, tmp_path):
    start, moves = level(path).start, solution(path)
    padded = start.copy()
    padded.hands[0] += start.hands[0][-1:]
    state, wins = proven(stripped(Draft(padded, moves)), Draft(padded, moves))
    assert Counter(state.hands[0]) == Counter(start.hands[0])
    clue = CLUES[ideas_of(state, moves)[0]]
    (tmp_path / path.name).write_text(puzzle_text(Puzzle(state, moves, wins, ""), 'A "title"', clue))
    again = read_level(tmp_path / path.name)
    assert (again.title, again.clue, again.solution) == ('A "title"', clue, level(path).solution)
    assert board_key(again.start) == board_key(state)
