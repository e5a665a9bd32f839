"""The positions in data/rule_cases.toml, through the `resolve` command."""

import json
import tomllib
from pathlib import Path

import pytest

from game.arena.rules.hexes import DIRECTION_NAMES
from game.cli import main

CASES = tomllib.loads((Path(__file__).parents[2] / "data/rule_cases.toml").read_text("utf-8"))["case"]


def fits(expected, outcome):
    seen = outcome | {"open": [monolith["seat"] for monolith in outcome["monoliths"] if "segments" in monolith]}
    if any(seen[key] != value for key, value in ({"result": None} | expected).items() if key != "board"):
        return False
    lines = {line.split()[0]: set(line.split()[1:]) for line in expected.get("board", [])}
    for tile in outcome["tiles"] if "board" in expected else []:
        words = {tile["kind"], *(key for key in ("net", "entrenched") if tile[key])}
        words |= {f"{key[0]}{tile[key]}" for key in ("wounds", "poison") if tile[key]}
        wanted = lines.pop(tile["at"], {"banner"})
        if wanted != (words | {tile["facing"]} if wanted & set(DIRECTION_NAMES) else words):
            return False
    return not lines


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, tmp_path, capsys):
    path = tmp_path / "case.toml"
    path.write_text(case["level"], "utf-8")
    status = main(["resolve", "--json", str(path)])
    reply = json.loads(capsys.readouterr().out)
    if "illegal" in case:
        assert (status, reply["action"]) == (2, case["illegal"])
    else:
        assert len(reply["outcomes"]) == len(case["outcomes"])
        for expected in case["outcomes"]:
            assert any(fits(expected, outcome) for outcome in reply["outcomes"]), reply
