import json

from game.arena import frame_benchmark
from game.cli import main
from game.core.paths import LEVELS


def test_it_reports_the_engine_in_yardsticks(capsys):
    assert main(["bench", "--json", str(LEVELS / "examples/assassin.toml")]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert abs(figures["battle_yardsticks"] - figures["battle_us"] / figures["yardstick_us"]) < 0.02


def test_it_times_frames_of_aiming_and_of_a_battle(pack, monkeypatch, capsys):
    monkeypatch.setattr(frame_benchmark, "_AIMING_FRAMES", 30)
    assert main(["bench", "--json", "--frames"]) == 0
    figures = json.loads(capsys.readouterr().out)
    for scene in ("aiming", "battle"):
        assert (
            0
            < figures[f"{scene}_frame_median_ms"]
            <= figures[f"{scene}_frame_p99_ms"]
            <= figures[f"{scene}_frame_worst_ms"]
        )
