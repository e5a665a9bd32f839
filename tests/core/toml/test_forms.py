"""Every sort of file, as people write it, past its limits, and mangled."""

import random
import re
import tomllib

import pytest
import tomli_w

from game.arena.files.factions import built_in_factions, read_users_faction
from game.arena.files.levels import level_errors, read_level
from game.arena.files.saves import level_text, level_values
from game.arena.files.settings import ArenaSettings
from game.arena.rules.notation import read_move, write_move
from game.arena.rules.state import Mode
from game.core.files.settings import read_settings
from game.core.paths import LEVELS
from game.core.rules import NotationError
from game.core.toml.errors import FileError, errors_in
from tests.support.factions import EXAMPLES
from tests.support.games import random_game, random_start

pytestmark = [pytest.mark.usefixtures("own_home"), pytest.mark.slow]
SETTINGS = """format = 1
names = ["Zoë", "René"]
dead_zone = 30
rumble = false
language = "de"

[duel]
draw_ahead = true
timer = 30

[[bindings]]
model = "Pad"
confirm = ["a"]
back = ["b"]
up = ["dpup"]
down = ["dpdown"]
left = ["dpleft"]
right = ["dpright"]
switch = ["x"]
actions = ["y"]
menu = ["start"]
"""


def level(path):
    read = read_level(path)
    return read.title, level_values(read.start, read.replay().moves, read.bots)


SORTS = {
    "level": (level, (LEVELS.parent / "docs/authors/levels.md").read_text("utf-8").split("```toml")[1].split("```")[0]),
    "faction": (read_users_faction, (EXAMPLES / "sea-raiders.toml").read_text("utf-8").replace("Gunner", "Günner")),
    "settings": (lambda path: read_settings(path, [ArenaSettings]), SETTINGS),
}


def keys_as(spell):
    return lambda text: re.sub(r"[\w-]+(?= = )|(?<=\[tiles\.)[\w-]+", lambda key: spell(key[0]), text).encode()


FORMS = {
    **{name: lambda text, name=name: text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "crlf": lambda text: text.replace("\n", " \t\r\n").encode(),
    "decomposed": lambda text: text.replace("ë", "e\u0308").replace("ü", "u\u0308").encode(),
    "padded": lambda text: re.sub(r'"(.*?)"', r'" \1 "', text).encode(),
    "flags": lambda text: text.replace("true", "True").replace("false", "FALSE").encode(),
    "capitals": keys_as(str.upper),
    "spaces": keys_as(lambda key: re.sub("[_-]", " ", key).title()),
    "underscores": keys_as(lambda key: key.replace("-", "_")),
}


@pytest.fixture
def file(tmp_path):
    def write(data):
        path = tmp_path / "Mes jeux Ωμέγα" / "Zoë 龍.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return write


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("sort", SORTS)
def test_a_file_as_people_write_it_reads_like_a_clean_one(file, sort, form):
    read, clean = SORTS[sort]
    assert read(file(FORMS[form](clean))) == read(file(clean))


@pytest.mark.parametrize("title", ["x = True", "a, b c = d", "{a b=1} # [c d]", "{0} %s [red] ../x", "'''"])
def test_a_title_stays_as_it_is(file, title):
    text = SORTS["level"][1].replace("A Knight waits", title)
    assert read_level(file(text)).title == title


def test_nothing_from_a_file_steers_the_terminal(file):
    text = SORTS["level"][1].replace("A Knight waits", r"a\u001b[2J\u009b\u202e\nb")
    assert read_level(file(text)).title == "a[2J b"
    for text in (r'"\u001b[2J" = 1', r'[factions."\u001b[2J"]', r'mode = "\u202e"'):
        errors = level_errors(file(text))
        assert errors
        assert all(str(error).isprintable() for error in errors)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * 500_001, "larger than 500,000 bytes"),
        ("a" + ".a" * 100_000 + " = 1", "the most is 16 levels"),
        ("a = " + "[" * 20 + "]" * 20, "the most is 16 levels"),
        ("a = " + "{a = " * 9000, "the most is 16 levels"),
        ("actions = [" + '"end",' * 10_001 + "]", "actions: has 10,001 entries; the most is 10,000"),
        ("".join(f"a{n} = [{'1,' * 9000}]\n" for n in range(3)), "holds more than 20,000 values"),
        ("turn = 0x" + "f" * 9000, "turn: has a number of more than 40 digits"),
        ("turn = " + "9" * 9000, "more than 40 digits"),
        (f"title = '{'x' * 201}'", "title: has 201 characters; the most is 200"),
        ("".join(f"[factions.f{n}]\n" for n in range(9)), "has 9 factions; the most is 8"),
        ("title = \u201cDuel\u201d", "line 1, column 9); use straight quotes"),
        (b"\x81\x8d", "save it as UTF-8"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_past_a_limit_a_file_is_refused(file, text, words):
    with pytest.raises(FileError, match=re.escape(words)):
        read_level(file(text))


def mangle(values, rng):
    spots, pending = [], [values]
    for owner in pending:
        for key in list(owner) if isinstance(owner, dict) else range(len(owner)):
            spots.append((owner, key))
            pending += [owner[key]] if isinstance(owner[key], dict | list) else []
    (owner, key), (other, other_key) = rng.choices(spots, k=2)
    scraps = [-1, 0, 1, 2, 3, 10**30, 1.5, True, "", "c3", "banner", "setup", "teams", "\x1b", [], [[]], [{}], {}]
    match rng.randrange(5):
        case 0:
            del owner[key]
        case 1 if isinstance(owner, dict):
            owner[key[1:]] = owner.pop(key)
        case 1 | 2:
            owner[key] = tomllib.loads(tomli_w.dumps({"copy": other[other_key]}))["copy"]
        case _:
            owner[key] = rng.choice(scraps)


def fuzz(write, sort, seeds):
    """Returns how many were refused. Reading on past a fault must find one exactly where plain reading does."""
    (read, clean), refused = SORTS[sort], 0
    for seed in seeds:
        rng, values = random.Random(seed), tomllib.loads(clean)
        for _ in range(rng.randint(1, 3)):
            mangle(values, rng)
        data = bytearray(tomli_w.dumps(values).encode())
        if seed % 5 == 0 and data:
            data[rng.randrange(len(data))] = rng.choice(b"\"'[]{}=,.#\\\n\0\xff ")
        path = write(data)
        errors = level_errors(path) if sort == "level" else errors_in(path, read)
        try:
            read(path)
        except FileError:
            refused += 1
            assert errors, seed
        else:
            assert not errors, seed
    return refused


@pytest.mark.parametrize("sort", SORTS)
def test_a_mangled_file_is_read_or_refused(file, sort):
    assert 75 < fuzz(file, sort, range(150)) < 150


def test_a_mangled_move_is_refused_or_reads_back_as_itself():
    rng, empire, read = random.Random(1), built_in_factions()["empire"], 0
    verbs = ["hide", "place", "play", "Maneuver", "regenerate", "end", "unfold", "face", ""]
    words = [*empire.kinds, "Dragon Rider", "via", "poison", ",", "-", "\0", "İ", *["c3", "A1", "e", "nw"] * 6]
    for _ in range(3000):
        try:
            move = read_move(" ".join([rng.choice(verbs), *rng.choices(words, k=rng.randrange(5))]), empire)
        except NotationError:
            continue
        read += 1
        assert read_move(write_move(move), empire) == move
    assert 100 < read < 1000


def test_a_written_level_is_the_same_values_in_short_lines():
    moves = [move for _, _, move in random_game(Mode.TEAMS, 1)]
    values = level_values(random_start(Mode.TEAMS, 1), moves, [None] * 4) | {"title": 'a = [\n  1,\n]"'}
    text = level_text(values)
    assert tomllib.loads(text) == values
    assert "health = [20, 20]" in text
    assert max(map(len, text.splitlines())) <= 120
