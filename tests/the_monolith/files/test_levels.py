"""Levels that are refused, and what the commands say."""

import random
from copy import deepcopy

import pytest
import tomli_w

from game.cli import main
from tests.support.monolith import BOOKS, DEFAULTS, monolith_values

SPACES = DEFAULTS["map"]["spaces"]


def write(tmp_path, **keys):
    path = tmp_path / "level.toml"
    path.write_text(tomli_w.dumps({key: value for key, value in monolith_values(**keys).items() if value is not None}))
    return str(path)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"game": "the monolit"}, "game: unknown game 'the monolit'; did you mean 'the-monolith'?"),
        ({"seats": [{}, {}]}, "seats: the game has 3 or 4 seats, not 2"),
        ({"seats": [{}] * 4}, "seat 4 must have one Stronghold, not 0"),
        ({"seats": [{"available": 15, "spent": 5}, {}, {}]}, "seats, entry 1: seat 1 has 20 hearts, but only 19 exist"),
        ({"units": ["cave 2 w10 d7"]}, "seats, entry 2: seat 2 has 17 warriors, but only 16 exist"),
        ({"units": ["cave 2 alive", "pit 2 dead"]}, "units, entry 2, shaman: seat 2 has only one shaman"),
        ({"units": ["caev 2 w1"]}, "units, entry 1, at: unknown space 'caev'; did you mean 'cave'?"),
        ({"units": ["crypt 1 d1 b1"]}, "seat 1 boasts on crypt, where it has no living unit"),
        (
            {"units": ["crypt 1 w1 b1"], "blood": {"crypt": 1}},
            "crypt has 2 boasts and blood markers, but its `slots` is 1",
        ),
        ({"row": [{"card": "haste"}], "decks": {"divination": ["haste"]}}, "'haste' is in the level twice"),
        ({"row": [{"card": "haste", "bids": [1]}]}, "row, entry 1, bids: give one number for each of the 3 seats"),
        ({"row": [{"card": "martyrs"}]}, "unknown divination card 'martyrs'"),
        ({"events": [{"card": "mandate", "by": 1}]}, "'mandate' never stays in play"),
        ({"events": [{"card": "hit-list", "by": 1}]}, "events, entry 1: the key 'on' is missing"),
        ({"draft": ["maub", "orsa", "vesk"]}, 'draft: a draft needs phase = "setup"'),
        ({"phase": "setup", "draft": ["maub"]}, "draft: name one shaman for each of the 3 seats"),
        ({"seats": [{"shaman": "maub"}, {"shaman": "Maub"}, {}]}, "'maub' is in the level twice"),
        ({"seats": [{"bot": "master"}, {}, {}]}, "unknown bot 'master'"),
        ({"days": 2, "day": 3}, "day: must be at most 2, not 3"),
        ({"map": {"spaces": [*SPACES, {"id": "x", "place": [1, 2]}]}}, "both even, or both odd"),
        ({"steps": [{"say": "Go.", "moves": ["relent"]}]}, "steps, entry 1, moves: 'relent': that is not legal"),
        ({"map": {"spaces": [*SPACES, {"id": "Cave"}]}}, "two spaces are called 'cave'"),
        ({"map": {"spaces": [*SPACES, {"id": "x", "next": ["y"]}]}}, "entry 11, next, entry 1: unknown space 'y'"),
        ({"actions": ["commit", "dance"]}, "action 2, 'dance': that is not legal now; seat 2 may choose shaman"),
        ({"day": 4, "phase": "rest", "actions": ["commit"]}, "action 1, 'commit': the game is over"),
    ],
)
def test_a_bad_level_is_refused_with_its_one_cause(keys, message, tmp_path, capsys):
    path = write(tmp_path, **keys)
    for command in ("check", "resolve"):
        assert main([command, path]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert line.startswith(path) and message in line


def test_moves_and_names_are_read_as_people_type_them(tmp_path, capsys):
    seats = [{"available": 5, "divinations": ["Out of Nowhere"]}, {}, {}]
    path = write(tmp_path, game="The Monolith", seats=seats, actions=["Recruit  2", "use Out of Nowhere Home 1"])
    assert main(["resolve", path]) == 0
    assert "home-1: seat 1 has 5 living, its shaman" in capsys.readouterr().out


def test_a_damaged_level_never_ends_in_a_traceback(tmp_path, capsys):
    rng, path = random.Random(0), tmp_path / "level.toml"
    cases = [
        {key: value for key, value in case.items() if key not in ("name", "expect", "legal", "illegal")}
        for book in BOOKS
        for case in book["case"]
    ]
    for _ in range(250):
        values = deepcopy(monolith_values(**rng.choice(cases)))
        owner, key = None, None
        inner = values
        while isinstance(inner, dict | list) and inner and (owner is None or rng.random() < 0.8):
            owner, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
            inner = owner[key]
        owner[key] = rng.choice([0, 4, -1, 99, "", "cave", "haste", True, [], {}, [{}], ["x"], [1, 2]])
        path.write_text(tomli_w.dumps(values))
        assert main([rng.choice(["check", "resolve"]), str(path)]) in (0, 2), capsys.readouterr().err
