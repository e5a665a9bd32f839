"""`hint`, `simulate` and `bench` with The Monolith."""

import json

import pytest
import tomli_w

from game.cli import main
from game.core.paths import LEVELS
from game.the_monolith.files.levels import read_level
from tests.cli.conftest import replies
from tests.support.monolith import monolith_values

pytestmark = pytest.mark.slow

GAME = ["--game", "the-monolith"]
DUEL = str(LEVELS / "examples/duel.toml")


@pytest.fixture
def level(tmp_path):
    def write_level(**keys):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.toml"
        path.write_text(tomli_w.dumps(monolith_values(**keys)), "utf-8")
        return str(path)

    return write_level


@pytest.mark.parametrize("seats", [3, 4])
def test_the_first_bot_takes_each_seat_in_turn_and_its_replays_end_as_counted(seats, capsys, tmp_path):
    flags = ["--json", "--bots", "easy,random", "--seats", seats, "--games", seats, "--jobs", 1, "--record", tmp_path]
    assert main(["simulate", *GAME, *map(str, flags)]) == 0
    (report,) = replies(capsys)
    assert report | {"seconds_per_turn": 0} == {"games": seats, "wins": [seats, 0], "draws": 0, "seconds_per_turn": 0}
    levels = [read_level(path) for path in sorted(tmp_path.iterdir())]
    assert [level.bots.index("easy") for level in levels] == [*range(seats)]
    assert [level.replay().state.winner for level in levels] == [*range(seats)]


def test_the_report_for_people_counts_the_seats_of_each_bot(capsys):
    assert main(["simulate", *GAME, "--bots", "easy,random", "--games", "2", "--jobs", "1", "--days", "2"]) == 0
    report = " ".join(capsys.readouterr().out.split())
    for row in ("An even share is 25%", "easy, 1 seat 2 of 2", "random, 3 seats 0 of 2", "Shaman"):
        assert row in report


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([*GAME, "--bots", "master,easy"], "The Monolith has no bot 'master'"),
        ([*GAME, "--bots", "easy,easy", "--mode", "duel"], "--mode is for Monolith Arena"),
        ([*GAME, "--bots", "easy,easy", "--no-monoliths"], "--no-monoliths is for Monolith Arena"),
        ([*GAME, "--bots", "easy,easy", "--seats", "2"], "invalid choice"),
        (["--bots", "easy,easy", "--seats", "3"], "add --game the-monolith"),
        (["--game", "monolit", "--bots", "easy,easy"], "unknown game"),
    ],
)
def test_a_bad_flag_is_explained(capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *flags])
    assert cause in capsys.readouterr().err


def test_a_hint_is_one_turn_even_if_the_same_seat_has_the_next(capsys, level):
    units = ["cave 1 w1", "cave 2 w5"]
    alone = level(day=4, phase="action", seats=[{"slay": 5}, {}, {}], units=units)
    assert main(["hint", "--json", alone, level(day=4, phase="rest")]) == 0
    assert replies(capsys) == [{"moves": ["slay cave 2"] * 2}, {"moves": []}]


def test_a_hint_stops_where_another_seat_decides(capsys, level):
    events = [{"card": "hit-list", "on": 2, "by": 3}]
    path = level(day=2, phase="action", seats=[{"slay": 2}, {}, {}], units=["cave 1 w1", "cave 2 alive"], events=events)
    assert main(["hint", "--json", path]) == 0
    assert replies(capsys) == [{"moves": ["slay cave 2 shaman"]}]


def test_a_hint_by_the_master_is_refused_only_for_this_game(capsys, level):
    assert main(["hint", "--json", "--bot", "master", level(), DUEL]) == 2
    refusal, hint = replies(capsys)
    assert "no bot 'master'" in refusal["error"] and hint["moves"]


def test_bench_times_a_built_in_level_or_the_given_ones(capsys, level):
    for flags in (GAME, [level(actions=["commit"])]):
        assert main(["bench", "--json", *flags]) == 0
        assert json.loads(capsys.readouterr().out).keys() == {"battle_us", "yardstick_us", "battle_yardsticks"}
    assert main(["bench", *GAME, DUEL]) == 2
    assert "is a level of Monolith Arena" in capsys.readouterr().err
