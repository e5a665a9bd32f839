import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.arena.files.levels import read_level
from game.cli import main
from game.core.bots.statistics import confidence_interval
from tests.cli.conftest import replies
from tests.support.factions import install_examples
from tests.support.games import play

pytestmark = pytest.mark.slow


def simulate(capsys, *flags):
    assert main(["simulate", "--json", "--bots", "easy,random", "--games", "4", *map(str, flags)]) == 0
    return replies(capsys)[0]


def test_any_number_of_jobs_plays_the_same_games(capsys, tmp_path):
    reports = [simulate(capsys, "--jobs", jobs, "--record", tmp_path / str(jobs)) for jobs in (1, 3)]
    one, three = ({path.name: path.read_text() for path in (tmp_path / jobs).iterdir()} for jobs in "13")
    assert one == three
    assert len(set(one.values())) == 4
    for report in reports:
        assert report | {"seconds_per_turn": 0} == {"games": 4, "wins": [4, 0], "draws": 0, "seconds_per_turn": 0}


@pytest.mark.parametrize("mode", ["duel", "teams", "two-vs-one"])
def test_a_replay_ends_as_the_game_did_and_sides_are_swapped(capsys, tmp_path, mode):
    report = simulate(capsys, "--mode", mode, "--jobs", 1, "--record", tmp_path)
    levels = [read_level(path) for path in sorted(tmp_path.iterdir())]
    ends = [level.replay().state for level in levels]
    assert [level.bots[0] for level in levels] == ["easy", "random"] * 2
    assert all(end.actor is None and end.monoliths for end in ends)
    assert sum(level.bots[end.leader] == "easy" for level, end in zip(levels, ends, strict=True)) == report["wins"][0]


def test_a_record_never_replaces_another_game(capsys, tmp_path):
    for flags in ([], [], ["--no-monoliths", "--factions", "Abyss"]):
        simulate(capsys, "--jobs", 1, "--record", tmp_path, *flags)
    starts = [read_level(path).start for path in tmp_path.iterdir()]
    assert len(starts) == 8
    assert {faction.id for start in starts if not start.monoliths for faction in start.options.factions} == {"abyss"}


def test_the_report_for_people_has_pairings_and_going_first(capsys):
    main(["simulate", "--bots", "Easy, random", "--games", "2", "--jobs", "1", "--factions", "empire,abyss"])
    report = " ".join(capsys.readouterr().out.split())
    for row in ("easy 2 of 2 100%", "first 1 of 2 50%", "abyss against empire 1 of 2 50%"):
        assert row in report


def test_the_interval_is_wilsons():
    assert confidence_interval(60, 100) == pytest.approx((0.5020, 0.6906), abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bots", "easy"], "name 2"),
        (["--bots", "easy,mastr"], "did you mean 'master'"),
        (["--bots", "easy,easy", "--games", "0"], "no whole number"),
        (["--bots", "easy,easy", "--factions", "elves"], "unknown faction"),
    ],
)
def test_a_bad_flag_is_explained(capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *flags])
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="it signals a group of processes")
def test_ctrl_c_reports_the_games_so_far(tmp_path):
    flags = ["--json", "--bots", "random,random", "--games", "99999", "--jobs", "2", "--record", str(tmp_path)]
    command = [sys.executable, "-m", "game", "simulate", *flags]
    with subprocess.Popen(command, stdout=-1, stderr=-1, text=True, start_new_session=True) as run:
        while len(list(tmp_path.iterdir())) < 3 and run.poll() is None:
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        try:
            out, err = run.communicate(timeout=60)
        except subprocess.TimeoutExpired:
            os.killpg(run.pid, signal.SIGKILL)
            raise
    assert run.returncode == 130
    assert 2 <= json.loads(out)["games"] < 99999
    assert "Traceback" not in err


def test_a_hint_is_a_whole_turn_and_a_bad_file_spoils_no_other(capsys, write):
    good = write(["empire | move arquebusier battle-charge knight", "abyss"], stage="draw", health=[20, 1])
    assert main(["hint", "--json", "--bot", "normal", "missing.toml", good]) == 2
    error, hint = replies(capsys)
    assert "missing.toml" in error["error"]
    assert play(read_level(Path(good)).start, *hint["moves"]).leader == 0


def test_a_hint_stops_at_a_redraw_and_where_another_seat_decides(capsys, write):
    unlucky = write(["empire | move move net knight", "abyss"], stage="draw")
    tiles = "c1 1 banner, c3 2 banner, c2 1 golem, b1 1 crossbowman e, e2 1 crossbowman ne, c5 1 axeman w"
    pushing = write(["guardians push battle", "abyss"], tiles, health=[20, 20], actions=["play push c2 c3"])
    main(["hint", "--json", unlucky, pushing])
    redraw, retreat = replies(capsys)
    assert redraw == {"moves": ["redraw"]}
    assert [move.split()[0] for move in retreat["moves"]] == ["retreat"]


def test_a_seed_gives_the_same_games_whatever_factions_are_installed(tmp_path, monkeypatch):
    def games(folder):
        assert (
            main(["simulate", "--bots", "random,random", "--games", "6", "--jobs", "1", "--record", str(folder)]) == 0
        )
        return [path.read_bytes() for path in sorted(folder.iterdir())]

    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "home"))
    before = games(tmp_path / "before")
    install_examples()
    assert games(tmp_path / "after") == before
