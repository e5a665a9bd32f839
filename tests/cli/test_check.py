"""`check`, and the commands with the user's factions."""

from pathlib import Path

import pytest

from game.cli import main
from game.core.paths import ASSETS, LEVELS
from tests.cli.conftest import replies
from tests.support.factions import EXAMPLES, HARD, install, install_examples

LEVEL = """
helth = [1, 1]
turn = 7
actions = ["play battle-charge", "plase knight c3 e"]
seats = [{ faction = "empire", hand = ["knigt", "move"], bot = "mastr" }, { faction = "abyss", stak = [] }]
tiles = [
  { at = "a1", seat = 1, kind = "baner" },
  { at = "e3", seat = 2, kind = "banner" },
  { at = "c9", seat = 1, kind = "knight", facing = "north", wounds = -1 },
]
"""
LEVEL_ERRORS = ["'health'?", "'master'?", "'stack'?", "turn:", "'banner'?", "'c9'", "'north'", "wounds:", "'knight'?"]
FACTION = """
nam = "X"
[tiles.knight]
initative = [1]
features = ["cavalery", "venum"]
[tiles.pikeman]
copies = 4
melee = [7]
"""
SETTINGS = """
dead_zone = 5
rumbel = true
language = "dee"
[duel]
timer = 5
[teams]
timer = 6
monoliths = "yes"
"""


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "mein Zuhause é"))


@pytest.mark.parametrize(
    ("name", "text", "errors"),
    [
        ("a", LEVEL, [*LEVEL_ERRORS, "action 2, 'plase knight c3 e': unknown move 'plase'; did you mean 'place'?"]),
        (
            "a",
            LEVEL.replace('"empire"', '"empyre"'),
            [*LEVEL_ERRORS[:2], "'empire'?", *LEVEL_ERRORS[2:4], *LEVEL_ERRORS[5:8]],
        ),
        ("empire", FACTION, ["'name'?", "'initiative'?", "'cavalry'?", "'venom'?", "at most 5", "add up to 36"]),
        ("copy", SETTINGS, ["'rumble'?", "dead_zone:", "duel, timer", "teams, timer", "teams, monoliths", "'de'?"]),
    ],
    ids=["level", "unknown faction", "faction", "settings"],
)
def test_every_error_is_listed_once_and_nothing_else(tmp_path, capsys, name, text, errors):
    (path := tmp_path / f"{name}.toml").write_text(text, "utf-8")
    assert main(["check", str(path)]) == 2
    lines = capsys.readouterr().err.splitlines()
    assert all(line.startswith(f"{path}: ") for line in lines)
    assert [sum(error in line for line in lines) for error in errors] == [1] * len(errors), lines
    assert len(lines) == len(errors), lines


def test_the_games_own_files_are_sound(tmp_path, capsys):
    (settings := tmp_path / "Settings.toml").write_text("", "utf-8")
    levels, factions = [*(LEVELS / "examples").iterdir()], [*(ASSETS / "factions").iterdir(), *EXAMPLES.iterdir()]
    assert main(["check", *map(str, [*levels, *factions, settings])]) == 0
    sorts = [line.split()[-2] for line in capsys.readouterr().out.splitlines()]
    assert sorts == ["level"] * len(levels) + ["faction"] * len(factions) + ["settings"]


def test_a_solution_must_be_legal_after_the_actions(write, capsys):
    seats, actions = ["empire knight pikeman", "abyss"], ["place knight c3 e"]
    good, bad = (write(seats, actions=actions, solution=[f"place pikeman {cell} e"]) for cell in ("c2", "c3"))
    assert main(["check", bad, "nowhere.toml", good]) == 2
    out, err = capsys.readouterr()
    assert out == f"{good}: a sound level file\n"
    assert "solution, entry 1, 'place pikeman c3 e': c3 is taken" in err
    assert "nowhere.toml: cannot be read" in err


def test_the_list_of_errors_ends(write, capsys):
    assert main(["check", write(["empire", "abyss"], **{f"key{n}": 1 for n in range(500)})]) == 2
    lines = capsys.readouterr().err.splitlines()
    assert (len(lines), lines[-1].endswith("stopped after 100 errors")) == (101, True)


def test_resolve_refuses_to_follow_too_many_decisions(tmp_path, capsys):
    install("assassins", HARD["assassins"])
    cells = [f"{row}{n}" for row, count in zip("abcde", (3, 4, 5, 4, 3), strict=True) for n in range(1, count + 1)]
    tiles = (
        f'{{at="{at}", seat={n % 2 + 1}, kind="{"banner" if n < 2 else "blade"}"}}' for n, at in enumerate(cells[1:])
    )
    seats = '[{faction="assassins", hand=["battle"]}, {faction="assassins"}]'
    (path := tmp_path / "a.toml").write_text(f"actions=['play battle']\nseats={seats}\ntiles=[{','.join(tiles)}]")
    assert main(["resolve", "--json", str(path)]) == 2
    assert "10,000 decisions at most" in replies(capsys)[0]["error"]


def test_bots_play_a_new_faction_in_other_processes_and_its_replays_outlive_it(tmp_path, capsys):
    install_examples()
    bad = install("broken", "name = 1")
    flags = ["--bots", "random,easy", "--games", "2", "--jobs", "2", "--factions", "Sea Raiders", "--json"]
    assert main(["simulate", *flags, "--record", str(tmp_path / "games")]) == 0
    assert f"left out: {bad}" in capsys.readouterr().err
    (bad.parent / "sea-raiders.toml").unlink()
    games = [str(path) for path in (tmp_path / "games").iterdir()]
    assert main(["resolve", "--json", *games]) == 0
    assert [reply["outcomes"][0]["turn"] for reply in replies(capsys)] == [None, None]


def checked(capsys, path, text=None):
    if text is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    status = main(["check", str(path)])
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("kiosk.toml", "pin = 0042", 'write "0042" in quotes'),
        ("kiosk.toml", "pin = 4711", 'write "4711"'),
        ("settings.toml", "large_text = yes", "write true"),
        ("settings.toml", 'large_text = "no"', "write false, without quotes"),
        ("settings.toml", 'dead_zone = "30"', "take the quotes out: 30"),
        ("level.toml", "Here it is:\n```toml\nformat = 1\n```", "take out the ``` lines"),
        ("level.toml", "", "is empty"),
        ("factions/mine.toml", "", "the key 'name' is missing"),
        (
            "level.toml",
            'health = [20]\nseats = [{faction = "empire"}, {faction = "abyss"}]\n[[steps]]',
            "health: give one",
        ),
        ("level.toml", f'"a{chr(0x301) * 40_000}" = 1', "a key of more than 200"),
        ("level.toml", f'title = "a{chr(0x301) * 31}"', "more than 30 accents"),
    ],
    ids=range(11),
)
def test_a_mistake_is_told_with_what_to_write(tmp_path, capsys, name, text, words):
    status, said = checked(capsys, tmp_path / name, text)
    assert status == 2 and words in said


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("a.toml", "initiative = [2]\n", "", "no `initiative`"),
        ("a.toml", "links = [0, 2, 4]\n", "", "no `links`"),
        ("a.toml", "gift = { initiative = 1 }\n", "", "no `gift`"),
        ("a.toml", "{ ranged = 1 }", "{ regeneration = 1 }", "a Banner is never spent"),
        ("a.toml.txt", "", "", "rename it to a.toml"),
    ],
)
def test_an_oversight_gets_a_warning_and_status_0(tmp_path, capsys, name, old, new, words):
    text = (EXAMPLES / "sea-raiders.toml").read_text("utf-8")
    assert "warning" not in checked(capsys, tmp_path / "sound.toml", text)[1]
    status, said = checked(capsys, tmp_path / name, text.replace(old, new))
    assert status == 0 and "warning" in said and words in said


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("puzzles/101-first-blood", "health = [20, 2]", "health = [20, 20]", "solution: it must win in one turn"),
        ("lessons/01-first-battle", "health =", 'actions = ["place swordsman c3 se"]\nhealth =', "actions: a lesson"),
    ],
)
def test_an_oversight_in_an_exercise_gets_a_warning_and_status_0(tmp_path, capsys, name, old, new, words):
    text = (LEVELS / f"{name}.toml").read_text("utf-8")
    assert "warning" not in checked(capsys, tmp_path / "sound.toml", text)[1]
    status, said = checked(capsys, tmp_path / "changed.toml", text.replace(old, new))
    assert status == 0 and "warning" in said and words in said


@pytest.mark.parametrize(
    "name", ["kiosk.toml", "progress.toml", "settings.toml", "kiosk/scores.toml", "kiosk/hours.toml"]
)
def test_the_games_own_files_are_found_and_known_for_what_they_are(monkeypatch, capsys, name):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(Path(__file__).parents[1] / "data/released/55b65cc"))
    status, said = checked(capsys, Path(name))
    assert status == 0 and f"a sound {Path(name).stem} file" in said


def test_a_pattern_is_expanded_where_no_shell_does_it(capsys):
    status, said = checked(capsys, EXAMPLES / "*.toml")
    assert (status, said.count("a sound faction")) == (0, 2)
