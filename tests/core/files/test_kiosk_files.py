"""kiosk.toml, the high scores' ranking, and the quick matches' positions."""

import statistics
from dataclasses import replace

import pytest

from game.arena.files.quick_matches import shuffled_start, starts_for
from game.cli import main
from game.core.files.kiosk_config import KioskConfig, kiosk_text, read_kiosk
from game.core.files.kiosk_records import DAYS_KEPT, PLACES, PUZZLES, HighScore, pruned
from game.core.toml.editing import with_values
from game.core.toml.errors import FileError
from game.core.toml.parsing import read_toml
from tools.match_length import quick_games

pytestmark = pytest.mark.slow


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kiosk.toml"


def test_a_written_file_reads_back(path):
    config = KioskConfig("0042", 'Fête "30"', "fr", ("puzzles",), "hard", 60, 5, 25, 90, 30, 0, ("A?C",))
    path.write_text(kiosk_text(config), "utf-8")
    assert read_kiosk(path) == config
    assert config.blocks("ABC") and not config.blocks("ABD")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("idel_seconds = 20", "unknown key 'idel_seconds'; did you mean 'idle_seconds'?"),
        ("pin = 4711", "pin: must be text in quotes"),
        ('pin = "12"', "pin: must be 4 to 8 digits"),
        ('modes = ["puzles"]', "modes, entry 1: unknown mode 'puzles'; did you mean 'puzzles'?"),
        ("modes = []", "modes: must have at least one"),
        ('language = "es"', "language: unknown language 'es'"),
        ("turn_seconds = 5", "turn_seconds: must be at least 20"),
        ('blocked = ["ABCD"]', "blocked, entry 1: must be 3 letters"),
    ],
)
def test_a_mistake_is_named_by_the_reader_and_by_check(path, line, words, capsys):
    path.write_text(line)
    with pytest.raises(FileError) as caught:
        read_kiosk(path)
    assert f"{path}: {words}" in str(caught.value)
    assert main(["check", str(path)]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line", ["", '# pin = "1111" # mine\n', 'PIN = ""  # mine\n', "'pin'=''# mine\n", 'pin = """\n1111""" # mine\n']
)
def test_the_pin_is_added_and_comments_stay(path, line, encoding):
    path.write_text(f'# für uns\n{line}event = "pin = 3"', encoding)
    before = read_kiosk(path)
    path.write_text(text := with_values(read_toml(path), {"pin": "4711"}), "utf-8")
    assert read_kiosk(path) == replace(before, pin="4711")
    assert "# für uns" in text and ("# mine" in text) == bool(line)


def test_scores_are_bounded_and_keep_each_days_best():
    scores = [HighScore(PUZZLES, f"day {day}", points) for day in range(50) for points in range(20)]
    kept = pruned(scores)
    assert len(kept) == DAYS_KEPT * PLACES
    assert {score.points for score in kept} == set(range(20 - PLACES, 20))
    assert kept[-1].day == "day 49"


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_a_quick_match_is_shuffled_and_about_as_long_as_promised(people):
    level = starts_for(people)[0]
    assert shuffled_start(level, 1).stacks != shuffled_start(level, 2).stacks
    assert all(max(one.start.health) < 20 and len(one.bots) >= people for one in starts_for(people))
    assert 5 <= statistics.median(game.minutes(people, 20) for game in quick_games(level, "easy", 3)) <= 8
