"""Whatever `check` accepts can be played, saved and opened again; whatever it refuses, it refuses in words."""

import random
from contextlib import suppress

import pytest
import tomli_w

from game.arena.files.levels import level_errors, read_level
from game.arena.files.saves import level_text, level_values
from game.arena.rules.actions import apply
from game.arena.rules.checks import why_illegal
from game.arena.rules.legal import legal_moves
from game.arena.rules.notation import read_move, write_move
from game.arena.rules.state import Mode
from game.cli import main
from game.core.paths import ASSETS, LEVELS
from game.core.rules import NotationError
from game.core.toml.errors import FileError
from game.core.toml.parsing import parse
from game.shell.pack.svg_file import read_drawing
from tests.support.games import random_game, random_move
from tests.support.random_files import damaged, odd_text, random_level

pytestmark = pytest.mark.slow

ROOT = LEVELS.parent
SAMPLES = [
    LEVELS / "examples/teams.toml",
    LEVELS / "lessons/10-monoliths.toml",
    ROOT / "docs/examples/factions/sea-raiders.toml",
    *(ROOT / "tests/data/released/55b65cc").glob("*.toml"),
    ROOT / "tests/data/released/55b65cc/kiosk/scores.toml",
]


def plays_saves_and_opens(seed, folder):
    """False if `check` refuses this seed's level."""
    rng, path = random.Random(seed), folder / "level.toml"
    path.write_text(tomli_w.dumps(random_level(rng)), "utf-8")
    if level_errors(path):
        return False
    start = read_level(path).start
    state, moves = start.copy(), []
    while state.actor is not None and len(moves) < 40:
        moves.append(random_move(legal_moves(state), rng))
        apply(state, moves[-1])
    path.write_text(level_text(level_values(start, moves, [None] * 4)), "utf-8")
    again = read_level(path).replay()

    def essentials(one):
        tiles = [tile and (tile.seat, tile.kind, tile.facing, tile.wounds, tile.poison) for tile in one.board]
        return tiles, one.hands, one.health, one.actor

    assert (again.moves, essentials(again.state)) == (moves, essentials(state))
    return True


def test_an_accepted_level_with_its_factions_is_played_saved_and_opened(tmp_path):
    assert sum(plays_saves_and_opens(seed, tmp_path) for seed in range(200)) > 40


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_damaged_file_is_accepted_or_refused_and_never_crashes(sample, tmp_path):
    rng, text, path = random.Random(0), sample.read_text("utf-8"), tmp_path / sample.name
    statuses = []
    for _ in range(60):
        path.write_text(damaged(rng, text), "utf-8")
        statuses.append(main(["check", str(path)]))
    assert set(statuses) <= {0, 2} and 2 in statuses


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_text_is_read_as_it_was_written(encoding, tmp_path):
    rng, path = random.Random(0), tmp_path / "text.toml"
    for _ in range(150):
        values = {"title": odd_text(rng), "list": [odd_text(rng)]}
        path.write_text(f"# {'1.' * 20}\n{tomli_w.dumps(values)}", encoding)
        assert parse(path) == values


def test_a_damaged_move_is_read_or_refused():
    rng, refused = random.Random(0), 0
    for state, _legal, move in random_game(Mode.TEAMS, 1):
        for _ in range(10):
            try:
                why_illegal(state, read_move(damaged(rng, write_move(move)), state.options.factions[state.actor]))
            except NotationError:
                refused += 1
    assert refused > 500


def test_a_damaged_drawing_is_read_or_refused(tmp_path):
    rng, path, drawings, read = random.Random(0), tmp_path / "drawing.svg", sorted(ASSETS.rglob("*.svg")), 0
    for _ in range(400):
        path.write_text(damaged(rng, rng.choice(drawings).read_text("utf-8")), "utf-8")
        with suppress(FileError):
            read += bool(read_drawing(path, "test", {}))
    assert 0 < read < 400


def test_a_long_row_of_transforms_that_ends_badly_is_refused(tmp_path):
    """A pattern that backtracks would take years over it."""
    path = tmp_path / "drawing.svg"
    path.write_text(f'<svg viewBox="0 0 9 9"><g transform="{"scale(1)  " * 60}x"/></svg>')
    with pytest.raises(FileError, match="transform"):
        read_drawing(path, "test", {})


def test_entities_that_multiply_are_refused(tmp_path):
    path = tmp_path / "drawing.svg"
    entities = "".join(f'<!ENTITY a{number + 1} "{f"&a{number};" * 10}">' for number in range(9))
    path.write_text(f'<!DOCTYPE svg [<!ENTITY a0 "<g/>">{entities}]><svg viewBox="0 0 9 9">&a9;</svg>')
    with pytest.raises(FileError, match="more than 5,000 elements"):
        read_drawing(path, "test", {})
