"""`check`, and the commands with the user's factions."""

import pytest

from game.cli import main
from game.paths import ASSETS, LEVELS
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
LEVEL_FAULTS = ["'health'?", "'master'?", "'stack'?", "turn:", "'banner'?", "'c9'", "'north'", "wounds:", "'knight'?"]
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
    ("name", "text", "faults"),
    [
        ("a", LEVEL, [*LEVEL_FAULTS, "action 2, 'plase knight c3 e': unknown move 'plase'; did you mean 'place'?"]),
        (
            "a",
            LEVEL.replace('"empire"', '"empyre"'),
            [*LEVEL_FAULTS[:2], "'empire'?", *LEVEL_FAULTS[2:4], *LEVEL_FAULTS[5:8]],
        ),
        ("empire", FACTION, ["'name'?", "'initiative'?", "'cavalry'?", "'venom'?", "at most 5", "add up to 36"]),
        ("copy", SETTINGS, ["'rumble'?", "dead_zone:", "duel, timer", "teams, timer", "teams, monoliths", "'de'?"]),
    ],
    ids=["level", "unknown faction", "faction", "settings"],
)
def test_every_error_is_listed_once_and_nothing_else(tmp_path, capsys, name, text, faults):
    (path := tmp_path / f"{name}.toml").write_text(text, "utf-8")
    assert main(["check", str(path)]) == 2
    lines = capsys.readouterr().err.splitlines()
    assert all(line.startswith(f"{path}: ") for line in lines)
    assert [sum(fault in line for line in lines) for fault in faults] == [1] * len(faults), lines
    assert len(lines) == len(faults), lines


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
