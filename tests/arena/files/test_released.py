"""What a release stored still gives the game that was played."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.arena.files.levels import read_level
from game.arena.files.saves import level_text, level_values
from game.arena.play.match import ArenaMatch
from game.arena.rules.view import view_of
from game.cli import main
from game.core.files.level import ActionError

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[2] / "data/released"
GAMES = [
    (results.with_suffix("") / game["file"], game["outcomes"])
    for results in sorted(RELEASED.glob("*.jsonl"))
    for game in map(json.loads, results.read_text("utf-8").splitlines())
]


def outcomes_of(path, capsys):
    assert main(["resolve", "--json", str(path)]) == 0
    return json.loads(capsys.readouterr().out)["outcomes"]


@pytest.mark.parametrize(("path", "outcomes"), GAMES, ids=[path.name for path, _ in GAMES])
def test_a_stored_game_gives_its_result_and_does_so_once_saved_again(path, outcomes, tmp_path, capsys):
    assert outcomes_of(path, capsys) == outcomes
    level = read_level(path)
    match = ArenaMatch(level.start, 0, level.replay().moves)
    again = tmp_path / "again.toml"
    again.write_text(level_text(level_values(match.start, match.moves, level.bots)), "utf-8")
    assert outcomes_of(again, capsys) == outcomes


def test_some_of_them_would_go_differently_by_todays_rules():
    def differs(path):
        level = read_level(path)
        today = replace(level, start=replace(level.start, format_1_moves_left=0))
        try:
            return today.replay().state.board != level.replay().state.board
        except ActionError:
            return True

    assert sum(differs(path) for path, _ in GAMES) >= 3


def test_a_game_of_format_1_goes_on_by_todays_rules():
    level = read_level(GAMES[0][0])
    match = ArenaMatch(level.start, 0, level.replay().moves[:10])
    assert view_of(match.start).format_1_moves_left == 10
    assert match.view().format_1_moves_left == 0
