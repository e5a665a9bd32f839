"""`monolith-arena review`."""

import json

import tomli_w

from game.cli import main
from game.core.paths import LEVELS
from tests.support.games import level


def written(tmp_path, actions):
    path = tmp_path / "game.toml"
    path.write_text(
        tomli_w.dumps(level(["guardians pupil battle", "abyss"], "d3 2 banner", health=[9, 1], actions=actions))
    )
    return str(path)


def test_a_missed_win_has_chance_1_a_loss_and_a_turn_that_wins(tmp_path, capsys):
    assert main(["review", "--json", written(tmp_path, ["end"])]) == 0
    (turn,) = json.loads(capsys.readouterr().out)["turns"]
    assert turn.keys() == {"action", "seat", "chance", "loss", "better"}
    assert (turn["action"], turn["seat"], turn["chance"]) == (1, 1, 1) and turn["loss"] > 0
    assert main(["resolve", "--json", written(tmp_path, turn["better"])]) == 0
    assert json.loads(capsys.readouterr().out)["outcomes"][0]["result"] == 1


def test_people_get_the_reason_and_the_better_turn(tmp_path, capsys):
    assert main(["review", written(tmp_path, ["end"])]) == 0
    assert "You had a sure win" in capsys.readouterr().out


def test_each_file_gets_a_line_even_if_it_is_bad(tmp_path, capsys):
    other_game = next((LEVELS / "the-monolith" / "examples").glob("*.toml"))
    files = [written(tmp_path, ["end", "fly"]), str(other_game), str(LEVELS / "examples" / "duel.toml")]
    assert main(["review", "--json", *files]) == 2
    bad, other, unplayed = map(json.loads, capsys.readouterr().out.splitlines())
    assert bad["action"] == 2 and "only Monolith Arena has a review" in other["error"] and unplayed == {"turns": []}
