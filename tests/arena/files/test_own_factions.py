"""The factions in the user's folder."""

import pickle
import random

import pytest

from game.arena.files.factions import built_in_factions, faction_errors, known_factions, write_faction
from game.arena.files.levels import read_level
from game.arena.files.saves import level_text, level_values
from game.arena.rules.actions import apply
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import read_move, write_move
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from game.core.paths import LEVELS
from game.core.toml.errors import FileError
from tests.support.factions import BATTLE, EXAMPLES, HARD, champion, faction, install, install_examples

pytestmark = pytest.mark.usefixtures("own_home")
EMPIRE = built_in_factions()["empire"]


def saved_game(path, factions, length):
    start = new_game(Options(Mode.DUEL, factions, monoliths=True), 1)
    state, moves, rng = start.copy(), [], random.Random(1)
    while state.actor is not None and len(moves) < length:
        moves.append(rng.choice(list(legal_moves(state))))
        apply(state, moves[-1])
    path.write_text(level_text(level_values(start, moves, [None, None])), "utf-8")
    return moves


def test_the_examples_are_those_in_the_docs_and_add_a_faction_and_correct_one_tile():
    docs = (LEVELS.parent / "docs/authors/factions.md").read_text("utf-8")
    for block in docs.split("```toml\n")[1:]:
        assert any(block.split("```")[0] in path.read_text("utf-8") for path in EXAMPLES.iterdir())
    install_examples()
    known = known_factions()
    assert (list(known), faction_errors()) == ([*built_in_factions(), "sea-raiders"], [])
    assert [kind.id for kind in known["empire"].kinds.values() if kind is not EMPIRE.kinds[kind.id]] == ["knight"]
    expected = write_faction(EMPIRE)
    expected["tiles"]["knight"]["initiative"] = [2]
    assert write_faction(known["empire"]) == expected


@pytest.mark.parametrize("built_in", built_in_factions().values(), ids=built_in_factions())
def test_equal_data_gives_the_same_objects(built_in):
    install(built_in.id, write_faction(built_in))
    assert known_factions()[built_in.id] is built_in is pickle.loads(pickle.dumps(built_in))


@pytest.mark.parametrize("whole", [False, True])
def test_a_correction_can_swap_a_tile(whole):
    tiles = write_faction(EMPIRE)["tiles"] if whole else {"net": {"copies": 0}}
    if whole:
        del tiles["net"]
    install("Empire", {"tiles": tiles | {"Squire": champion("Squire")}})
    assert set(known_factions()["empire"].kinds) == set(EMPIRE.kinds) - {"net"} | {"squire"}


@pytest.mark.parametrize(
    ("name", "values", "words"),
    [
        ("empire", "[tiles.knigt]\ncopies = 4", "unknown empire tile 'knigt'; did you mean 'knight'?"),
        ("empire", "[tiles.knight]\ninitative = [2]", "did you mean 'initiative'?"),
        ("empire", "[tiles.knight]\ncopies = 5", "add up to 36"),
        ("empire", "[tiles.knight]\nlinks = [0]", "the category 'champion' has only"),
        ("empire", "[tiles.knight]\nname = 'pikeman'", "'pikeman' is named 'pikeman' too"),
        ("empire", "[tiles.knight]\ntoughness = 10", "must be at most 9"),
        ("empire", "format = 99", "needs a newer"),
        ("odd", faction("Odd", battle=BATTLE | {"copies": 34}), "needs two Champions or Runes"),
        ("odd", faction("Odd", **{"a, b": champion("A", 34)}), "without commas"),
        ("odd", faction("O" * 41, a=champion("A", 34)), "the most is 40"),
        ("sea_raiders", HARD["orders"], "'sea-raiders.toml' already gives"),
    ],
)
def test_a_bad_file_is_named_and_harms_no_other(name, values, words):
    install_examples()
    path = install(name, values)
    [error] = faction_errors()
    assert (error.path, words in str(error)) == (path, True)
    assert list(known_factions()) == [*built_in_factions(), "sea-raiders"]
    assert known_factions()["sea-raiders"].name == "Sea Raiders"


def test_a_level_says_why_its_faction_is_missing(tmp_path):
    install("pirates", "name = 3")
    (path := tmp_path / "a.toml").write_text('seats = [{faction = "pirates"}, {faction = "abyss"}]', "utf-8")
    with pytest.raises(FileError, match=r"its file cannot be used: .*pirates.toml: name: must be text"):
        read_level(path)


@pytest.mark.parametrize("name", HARD)
def test_a_save_opens_after_its_faction_is_deleted_and_a_tile_corrected(tmp_path, name):
    file = install(name, HARD[name])
    factions = (list(known_factions().values())[-1], EMPIRE)
    moves = saved_game(tmp_path / "save.toml", factions, 30)
    file.unlink()
    install_examples()
    level = read_level(tmp_path / "save.toml")
    assert (level.start.options.factions, level.replay().moves) == (factions, moves)


def test_only_the_users_own_levels_follow_corrections(tmp_path):
    install_examples()
    own = LEVELS / "examples/assassin.toml"
    (copied := tmp_path / "copy.toml").write_bytes(own.read_bytes())
    assert read_level(own).start.options.factions[1] is EMPIRE
    assert read_level(copied).start.options.factions[1] is known_factions()["empire"] is not EMPIRE


def test_every_written_move_reads_back_although_names_overlap():
    names = {"sea": "Wolf", "wolf": "Sea", "sea-wolf": "C3", "sea-c3": "Via"}
    install("odd", faction("Odd", battle=BATTLE | {"copies": 26}, **{k: champion(v, 2) for k, v in names.items()}))
    odd = known_factions()["odd"]
    kinds = [odd.kinds[name] for name in names]
    moves = [Move(Verb.HIDE, (a, b)) for a in kinds for b in kinds] + [Move(Verb.PLACE, (a,), (9,), 2) for a in kinds]
    assert [read_move(write_move(move), odd) for move in moves] == moves
