"""The supervisor, with a stand-in for the game that goes through a list of fates."""

import multiprocessing
import os
import subprocess
import sys
from functools import partial

import pytest

from game.core.system.supervisor import Timeouts, supervise

pytestmark = pytest.mark.slow

HASTY = Timeouts(silence=0.3, first_pause=0.01)
STAND_IN = """
import os, time

def game(folder, fates, beat):
    run = len(list(folder.glob("run-*")))
    (folder / f"run-{run}").write_text(str(os.getpid()))
    beat()
    if fates[run] == "hang":
        time.sleep(600)
    elif fates[run] == "kill":
        os.kill(os.getpid(), 9)
    elif fates[run] == "killed with 2":
        os._exit(2)
    elif fates[run] == "outlive":
        print("playing", flush=True)
        time.sleep(600)
    return fates[run]
"""


@pytest.fixture
def watch(tmp_path, monkeypatch):
    # A spawned process must be able to import it by name.
    (tmp_path / "stand_in.py").write_text(STAND_IN)
    monkeypatch.syspath_prepend(tmp_path)
    from stand_in import game

    def run(*fates, log=tmp_path / "logs/kiosk.log"):
        return supervise(partial(game, tmp_path, fates), log, refusals=[2], timeouts=HASTY)

    return run


def test_it_brings_the_game_back_after_each_crash_and_hang_until_it_is_quit(watch, tmp_path):
    assert watch(70, "hang", "kill", 2, 0) == 0
    failures = [
        line.split(" the game ")[1] for line in (tmp_path / "logs/kiosk.log").read_text().splitlines() if ";" in line
    ]
    assert failures == [
        "crashed with status 70; starting it again in 0 s",
        "hung; starting it again in 0.01 s",
        f"crashed with status {9 if os.name == 'nt' else -9}; starting it again in 0.02 s",
        "crashed with status 2; starting it again in 0.04 s",
    ]
    assert not multiprocessing.active_children()


def test_a_refusal_at_launch_is_final_and_a_log_is_not_needed(watch, tmp_path):
    assert watch(2, 0, log=tmp_path / "stand_in.py/kiosk.log") == 2
    assert len(list(tmp_path.glob("run-*"))) == 1


def test_the_pause_doubles_up_to_a_minute():
    assert [Timeouts().pause(failures) for failures in (1, 2, 3, 4, 8, 10**6)] == [0, 1, 2, 4, 60, 60]


def test_a_game_that_is_killed_with_the_status_of_a_refusal_comes_back(watch):
    assert watch("killed with 2", 0) == 0


def test_the_game_ends_with_a_supervisor_that_is_killed(watch, tmp_path):
    script = (
        "import functools, pathlib, sys; sys.path.append(sys.argv[1]); import stand_in\n"
        "from game.core.system.supervisor import Timeouts, supervise\n"
        "folder = pathlib.Path(sys.argv[1])\n"
        "supervise(functools.partial(stand_in.game, folder, ['outlive']), folder / 'log', (), Timeouts(silence=600))"
    )
    supervisor = subprocess.Popen(
        [sys.executable, "-c", script, tmp_path], stdout=subprocess.PIPE, stdin=subprocess.DEVNULL
    )
    assert supervisor.stdout.readline().strip() == b"playing"
    supervisor.kill()
    # The pipe ends only once the game has gone too.
    assert supervisor.communicate(timeout=60)[0] == b""
