import random
from pathlib import Path

import pytest

from game.arena.files.levels import read_level
from game.arena.rules.notation import read_move, write_move
from game.core.paths import LEVELS
from game.core.rules import NotationError
from game.core.toml.errors import FileError
from tests.support.games import position

CLEAN = (LEVELS / "examples/assassin.toml").read_text("utf-8").replace("choice", "choïce")
DUEL = ["empire", "abyss"]
FOLDED = {"seat": 2, "hidden": [{}, {}]}


def read(tmp_path, data):
    path = tmp_path / "my level é.toml"
    path.write_bytes(data)
    level = read_level(path)
    state = level.replay().state
    return level.title, state.board, state.hands, state.stacks


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("dragon-rider", " Dragon Rider").replace("kind", "Kind").replace('"c1"', '"C1"').encode(),
        CLEAN.replace("dragon-rider", "dragon_rider").replace("place hunter c2 e", " Place  Hunter C2 E ").encode(),
    ],
    ids=range(7),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    assert read(tmp_path, data) == read(tmp_path, CLEAN.encode())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format = 1", "format = 99", "format: format 99 needs a newer"),
        ("format = 1", "helth = [1, 1]", "unknown key 'helth'; did you mean 'health'?"),
        ("format = 1", "health = [0, 5]", "health, entry 1: must be at least 1"),
        ("format = 1", "health = [5]", "health: give one number for each"),
        ("format = 1", 'turn = "1"', "turn: must be a whole number"),
        ("format = 1", "turn = 3", "turn: must be at most 2"),
        ("format = 1", 'mode = "teams"', "seats: mode 'teams' has 4 seats, not 2"),
        ("format = 1", 'stage = "setup"', "tiles: must be empty at stage 'setup'"),
        ("format = 1", "format = ", "not valid TOML: Invalid value (at line 2"),
        ("format = 1", "x = " + "[" * 5000, "nested too deeply"),
        ('"c4"', '"c6"', "tiles, entry 3, at: unknown cell 'c6'"),
        ('"c4"', '"c1"', "tiles, entry 3, at: c1 already has a tile"),
        ("facing", "facng", "tiles, entry 3: unknown key 'facng'; did you mean 'facing'?"),
        ('"assassin"', '"battle"', "Orders are never on the board"),
        ('"empire"', '"empyre"', "seats, entry 2, faction: unknown faction 'empyre'; did you mean 'empire'?"),
        ('"knight", "move"', '"dragon-rider"', "seat 2 has 2 of 'dragon-rider', but its faction holds 1"),
        ('"knight", "move", "pikeman", "dragon-rider"', "", "stack: is never empty"),
        ('"hunter", "battle"]', '"hunter", "battle", "move", "move"]', "holds 4 tiles, but the limit is 3"),
        ('seat = 2, kind = "banner"', 'seat = 2, kind = "knight"', "seat 2 has no Banner"),
        ('facing = "w"', "wounds = 1", "the arquebusier on c4 has more Wounds than Toughness"),
        ("hunter c2 e", "hunter c2", "write it as 'place hunter CELL FACING'"),
        (
            '"play battle"',
            '"play battle", "end"',
            "action 3, 'end': A decision is open; seat 1 may choose target c1 c4",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_file_place_and_cause(tmp_path, old, new, words):
    with pytest.raises(FileError) as error:
        read(tmp_path, CLEAN.replace(old, new).encode())
    assert str(error.value).startswith(str(tmp_path / "my level é.toml"))
    assert words in str(error.value)


@pytest.mark.parametrize(
    ("tiles", "monoliths", "words"),
    [
        ("c3 1 knight p3, c2 1 knight p3", [], "6 Poison markers"),
        ("", [FOLDED], "one for each seat"),
        ("", [{"seat": 1, "segments": ["a2", "c3"]}, FOLDED], "one connected group"),
        ("b3 2 banner", [{"seat": 1, "segments": ["a2", "b3"]}, FOLDED], "b3 already has a segment"),
        ("", [{"seat": 1}, FOLDED], "either `hidden`"),
        ("", [{"seat": 1, "hidden": [{}]}, FOLDED], "two entries"),
    ],
)
def test_a_position_that_play_cannot_reach_is_refused(tiles, monoliths, words):
    with pytest.raises(FileError, match=words):
        position(DUEL, tiles, monoliths=monoliths)


def test_a_folder_is_no_level(tmp_path):
    with pytest.raises(FileError, match="cannot be read"):
        read_level(tmp_path)


def test_mangled_files_are_read_or_refused_and_never_crash(tmp_path):
    rng, refused = random.Random(1), 0
    texts = [path.read_text("utf-8") for path in sorted(Path(LEVELS).rglob("*.toml"))]
    scraps = ["-1", "0", "true", "[]", "{}", '""', '"c3"', "[{}]", '"banner"', "1.5", "1979-05-27", '"setup"', "9" * 30]
    for _ in range(600):
        words = rng.choice(texts).split(" ")
        index = rng.choice([n + 1 for n, word in enumerate(words[:-1]) if word == "="])
        tail = words[index][len(words[index].split("\n")[0].rstrip(",")) :]
        words[index] = rng.choice(scraps) + tail
        try:
            read(tmp_path, " ".join(words).encode())
        except FileError:
            refused += 1
    assert 300 < refused < 600


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("hide Dragon Rider rune of strength", "hide dragon-rider rune-strength"),
        ("play Battle / Charge c2 c3 E", "play battle-charge c2 c3 e"),
        ("maneuver c2 c3 e via c1", "maneuver c2 c3 e via c1"),
        ("regenerate c2 c3 poison", "regenerate c2 c3 poison"),
    ],
)
def test_moves_are_read_as_people_write_them(text, written):
    assert write_move(read_move(text, position(DUEL).options.factions[0])) == written


@pytest.mark.parametrize("text", ["", "jump", "place", "end now", "retreat poison", "rotate c3 e via c2", "play net"])
def test_text_that_is_no_move_is_refused(text):
    with pytest.raises(NotationError):
        read_move(text, position(DUEL).options.factions[0])


def test_listing_monoliths_turns_them_on():
    assert position(DUEL, monoliths=[FOLDED | {"seat": 1}, FOLDED], use_monoliths=False).options.monoliths
    assert position(DUEL, monoliths=[FOLDED | {"seat": 1}, FOLDED], stage="setup").options.monoliths


def test_the_level_in_the_docs_resolves(tmp_path):
    docs = (LEVELS.parent / "docs/authors/levels.md").read_text("utf-8")
    title, board, *_ = read(tmp_path, docs.split("```toml")[1].split("```")[0].encode())
    assert (title, sum(map(bool, board))) == ("A Knight waits", 3)
