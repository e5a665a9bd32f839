import json

import pytest

from game.arena import frame_benchmark
from game.cli import main
from game.core.paths import LEVELS, data_folder


def test_it_reports_the_engine_in_yardsticks(capsys):
    assert main(["bench", "--json", str(LEVELS / "examples/assassin.toml")]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert abs(figures["battle_yardsticks"] - figures["battle_us"] / figures["yardstick_us"]) < 0.02


def test_it_times_a_whole_session_and_leaves_the_users_files_alone(pack, monkeypatch, capsys):
    for name, value in {"_AIMING_FRAMES": 30, "_FRAMES_A_MOVE": 0, "_CODEX_PAGES": 2, "_BRAWL_ROUNDS": 1}.items():
        monkeypatch.setattr(frame_benchmark, name, value)
    monkeypatch.setattr("game.screens.timed_session.BETWEEN_PRESSES", 3)
    assert main(["bench", "--json", "--frames"]) == 0
    figures = json.loads(capsys.readouterr().out)
    for part in ("title", "lobby", "start", "match", "aiming", "battle", "pause", "settings", "codex", "results"):
        median, p99, worst = (figures[f"{part}_frame_{mark}_ms"] for mark in ("median", "p99", "worst"))
        assert 0 <= median <= p99 <= worst <= figures["session_frame_worst_ms"]
    assert figures["brawl_aiming_frame_median_ms"] > 0 and figures["brawl_battle_frame_median_ms"] > 0
    in_yardsticks = 1000 * figures["session_frame_worst_ms"] / figures["yardstick_us"]
    assert figures["session_frame_worst_yardsticks"] == pytest.approx(in_yardsticks, rel=0.01)
    assert not [*data_folder().glob("*.toml"), *data_folder().glob("replays/*")]
