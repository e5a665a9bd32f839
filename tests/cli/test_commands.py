import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.core.paths import LEVELS
from tests.cli.conftest import replies

ASSASSIN = str(LEVELS / "examples/assassin.toml")


@pytest.mark.parametrize("path", sorted(LEVELS.rglob("*.toml")), ids=lambda path: path.name)
def test_each_built_in_level_resolves_from_any_folder(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["resolve", str(path.relative_to(LEVELS.parent))]) == 0


def test_the_story_tells_each_outcome_with_a_board(capsys):
    main(["resolve", ASSASSIN])
    story = capsys.readouterr().out
    for words in (
        "Outcome 2 of 2",
        "but Armor stops the shot",
        "Arquebusier c4 dies",
        "1:assassin",
        "Health: 20 to 19",
    ):
        assert words in story


def test_legal_lists_an_open_decision_and_does_not_follow_it(capsys):
    assert main(["resolve", "--json", "--legal", ASSASSIN]) == 0
    assert replies(capsys) == [{"seat": 1, "legal": ["target c1 c4", "target c1 c5"]}]


def test_each_file_gets_its_line_and_any_error_makes_the_status_2(write, capsys):
    refused = write(["empire knight move", "abyss"], "c3 2 spike", actions=["play move a3 a2 e", "place knight c3 e"])
    assert main(["resolve", "--json", refused, "missing.toml", ASSASSIN]) == 2
    bad_move, bad_file, good = replies(capsys)
    assert bad_move == {"error": "action 2, 'place knight c3 e': c3 is taken", "action": 2}
    assert (list(bad_file), len(good["outcomes"])) == (["error"], 2)


@pytest.mark.parametrize("command", ["resolve", "play"])
def test_a_bad_move_gets_one_message_with_the_file_the_place_and_the_cause(command, write, capsys):
    path = write(["empire knight", "abyss"], actions=["place knigt c3 e"])
    assert main([command, path]) == 2
    assert capsys.readouterr() == (
        "",
        f"{path}: action 1, 'place knigt c3 e': unknown empire tile 'knigt'; did you mean 'knight'?\n",
    )


def test_resolve_needs_no_display_and_no_pygame():
    code = f"import sys; from game.cli import main; main(['resolve', {ASSASSIN!r}]); assert 'pygame' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], (None, None, True)),
        (["--windowed"], (None, None, False)),
        (["--size", "1920x1200"], (None, (1920, 1200), False)),
        (["--windowed", "play", ASSASSIN], (Path(ASSASSIN), None, False)),
        (["play", ASSASSIN, "--size", "1280X720"], (Path(ASSASSIN), (1280, 720), False)),
    ],
)
def test_window_options_work_before_and_after_the_command(arguments, expected, monkeypatch):
    launched = []

    def launch(_frontend, level, size, full_screen, language):
        launched.append((level and level.path, size, full_screen))

    monkeypatch.setattr("game.screens.launch.launch", launch)
    assert (main(arguments), launched) == (0, [expected])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [([], None), (["--lang", "de", "play", ASSASSIN], "de"), (["play", ASSASSIN, "--lang", "FR"], "fr")],
)
def test_the_language_is_given_before_or_after_the_command(arguments, expected, monkeypatch):
    launched = []
    monkeypatch.setattr("game.screens.launch.launch", lambda *_, language, **__: launched.append(language))
    assert (main(arguments), launched) == (0, [expected])


@pytest.mark.parametrize("language", ["pl", "system", ""])
def test_an_unknown_language_is_refused_with_the_known_ones(language, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--lang", language])
    error = capsys.readouterr().err.splitlines()[-1]
    assert stop.value.code == 2 and all(word in error for word in (repr(language), "en", "de", "fr"))


@pytest.mark.parametrize("size", ["big", "0x0", "99999x720"])
def test_a_bad_size_is_refused(size, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--size", size])
    assert (stop.value.code, size in capsys.readouterr().err) == (2, True)
