"""The written cases, through `resolve --json`."""

import json

import pytest
import tomli_w

from game.cli import main
from tests.support.monolith import BOOKS, monolith_values, unit

CASES = [case for book in BOOKS for case in book["case"]]
NO_UNIT = {"warriors": 0, "dead": 0, "boasts": 0, "shaman": None}


def cut_to(expected, got):
    """Keep of a value only the keys that are expected. Lists of words are in no order."""
    if isinstance(expected, dict):
        return {key: cut_to(value, got[key]) for key, value in expected.items()}
    if isinstance(expected, list) and len(expected) == len(got):
        if all(isinstance(item, str) for item in got):
            return expected if sorted(expected) == sorted(got) else got
        return list(map(cut_to, expected, got))
    return got


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case, tmp_path, capsys):
    keys = {key: value for key, value in case.items() if key not in ("name", "expect", "legal", "illegal")}
    path = tmp_path / "case.toml"
    path.write_text(tomli_w.dumps(monolith_values(**keys)), "utf-8")
    status = main(["resolve", "--json", *(["--legal"] if "legal" in case else []), str(path)])
    reply = json.loads(capsys.readouterr().out)
    if "illegal" in case:
        assert (status, reply.get("action")) == (2, case["illegal"])
    elif "legal" in case:
        assert sorted(reply["legal"]) == sorted(case["legal"])
    else:
        expected, position = dict(case["expect"]), reply["position"]
        found = {(one["at"], one["seat"]): one for one in position["units"]}
        for wanted in (NO_UNIT | unit(line) for line in expected.pop("units", [])):
            assert found.get((wanted["at"], wanted["seat"]), wanted | NO_UNIT) == wanted
        assert position["blood"] == expected.pop("blood", position["blood"])
        assert cut_to(expected, position) == expected
