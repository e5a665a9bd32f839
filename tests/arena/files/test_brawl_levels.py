"""Bouts as level files, the arenas and the decks."""

import json
import tomllib

import pytest
import tomli_w

from game.arena.files.arenas import arenas
from game.arena.files.brawl_balance import deck_of
from game.arena.files.factions import built_in_factions, known_factions
from game.arena.files.levels import level_errors, read_level
from game.arena.rules.hexes import COORDINATES
from game.arena.rules.state import Mode
from game.cli import main
from game.core.paths import ASSETS
from tests.support.factions import install_examples
from tests.support.games import level


def test_there_are_six_different_arenas_and_each_is_the_same_for_both_teams():
    def layout(state, flip=(1, 1), swap=0):
        things = dict.fromkeys(state.options.pits, "pit")
        things |= {cell: tile.seat ^ swap for cell, tile in enumerate(state.board) if tile}
        return frozenset(
            ((COORDINATES[c][0] * flip[0], COORDINATES[c][1] * flip[1]), what) for c, what in things.items()
        )

    starts = [arena.start for arena in arenas().values()]
    assert len(set(map(layout, starts))) >= 6
    for start in starts:
        assert layout(start) in (layout(start, (-1, -1), 1), layout(start, (-1, 1), 1))


def test_the_decks_name_only_tiles_that_exist():
    decks = tomllib.loads((ASSETS / "brawl.toml").read_text("utf-8"))["decks"]
    for faction in built_in_factions().values():
        assert len(deck_of(faction, Mode.TEAMS)) == sum(decks[faction.id].values()) == 18


def test_a_faction_of_ones_own_is_dealt_its_champions(own_home):
    install_examples()
    assert {kind.category.value for kind in deck_of(known_factions()["sea-raiders"], Mode.DUEL)} == {"champion"}


@pytest.mark.parametrize("mode", ["duel", "teams", "two-vs-one"])
def test_simulated_bouts_are_levels_that_resolve_to_the_same_result(mode, tmp_path, capsys):
    command = ["simulate", "--brawl", "--bots", "easy,normal", "--games", "4", "--jobs", "1", "--mode", mode]
    assert main([*command, "--json", "--record", str(tmp_path)]) == 0
    figures = json.loads(capsys.readouterr().out)
    paths = sorted(tmp_path.glob("*.toml"))
    assert main(["resolve", "--json", *map(str, paths)]) == 0
    results = [json.loads(line)["outcomes"][0]["result"] for line in capsys.readouterr().out.splitlines()]
    assert figures["wins"] == [sum(result == 1 + (n + bot) % 2 for n, result in enumerate(results)) for bot in (0, 1)]
    rounds = sorted(read_level(path).replay().state.turn.number for path in paths)
    assert figures["rounds"] == (rounds[1] + rounds[2]) / 2
    assert all(tomllib.loads(path.read_text("utf-8"))["brawl"] is True for path in paths)
    assert main(["resolve", str(paths[0])]) == 0 and "Round 2 begins." in capsys.readouterr().out


def test_a_hint_is_a_seats_whole_round(capsys):
    assert main(["hint", "--json", "levels/arenas/ring.toml"]) == 0
    assert [move.split()[0] for move in json.loads(capsys.readouterr().out)["moves"]] == ["place", "end"]


@pytest.mark.parametrize(
    ("seats", "keys", "words"),
    [
        (["empire", "abyss"], {"pits": ["c3"]}, "pits: needs `brawl = true`"),
        (["empire", "abyss"], {"brawl": True, "pits": ["a3"]}, "a3 has a tile"),
        (["empire", "abyss"], {"brawl": True, "pits": ["z9"]}, "z9"),
        (["empire", "abyss"], {"brawl": True, "use_monoliths": True}, "does not go with"),
        (["empire", "abyss"], {"brawl": True, "stage": "setup"}, "no set-up"),
        (["empire", "abyss"], {"brawl": True, "round": 99}, "round: must be at most"),
        (["empire move", "abyss"], {"brawl": True}, "'move' is an Order"),
    ],
)
def test_a_bad_bout_is_refused_with_its_cause(seats, keys, words, tmp_path):
    path = tmp_path / "bout.toml"
    path.write_text(tomli_w.dumps(level(seats, **keys)), encoding="utf-8")
    (error,) = level_errors(path)
    assert words in str(error)
