"""kiosk.toml, the high scores' ranking, and the quick matches' positions."""

import statistics
from dataclasses import replace

import pytest

from game.arena.files.quick_matches import shuffled_start, starts_for
from game.cli import main
from game.core.kiosk.config import KioskConfig, kiosk_text, read_kiosk
from game.core.kiosk.scores import DAYS_KEPT, PLACES, PUZZLES, HighScore, pruned
from game.core.toml.editing import with_values
from game.core.toml.errors import FileError
from game.core.toml.parsing import read_toml
from tools.match_length import quick_games

pytestmark = pytest.mark.slow


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kiosk.toml"


def test_a_written_file_reads_back(path):
    config = KioskConfig(
        "0042", 'Fête "30"', "Zoë & Co", "C:\\logo.png", "https://example.org/a?b=" + "c-" * 60, "#102030", "#ffffff",
        "fr", ("puzzles",), "hard", 5, 60, 5, 25, 90, 30, 0, ("A?C",),
    )  # fmt: skip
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
        ("visit_minutes = 2", "visit_minutes: must be 0 for no limit, or at least 3"),
        ('link = "javascript:alert(1)"', "link: must be a web address"),
        ('link = "our shop"', "link: must be a web address"),
        (f'link = "example.org/{"x" * 200}"', "link: must be a web address"),
        ('main_colour = "red"', "main_colour: must be a colour like"),
        ('main_color = "#fff"', "unknown key 'main_color'; did you mean 'main_colour'?"),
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


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ('link = " www.example.org/shop "', "link", "https://www.example.org/shop"),
        ('link = "HTTP://example.org:81/ü?a=%20#b"', "link", "HTTP://example.org:81/%C3%BC?a=%20#b"),
        ('link = "müller.de"', "link", "https://xn--mller-kva.de"),
        ('main_colour = "F80"', "main_colour", "#ff8800"),
        ('accent_colour = ""', "accent_colour", KioskConfig().accent_colour),
    ],
)
def test_links_and_colours_are_read_as_people_type_them(path, line, key, value):
    path.write_text(line, "utf-8")
    assert getattr(read_kiosk(path), key) == value


@pytest.mark.parametrize("modes", [("brawl", "learn", "match", "puzzles"), ("puzzles", "learn", "match"), ("puzzles",)])
def test_a_list_is_changed_round_its_comments(path, modes):
    text = with_values(
        'modes = [\n  "learn",\n  # for Sunday\n  "match",\n  "puzzles", # mine\n] # all\n', {"modes": modes}
    )
    path.write_text(text)
    assert read_kiosk(path).modes == modes and all(comment in text for comment in ("# for Sunday", "# mine", "# all"))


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
