import pytest

from game.arena.files.factions import built_in_factions, read_faction
from game.core.paths import ASSETS
from game.core.toml.errors import FileError


def test_four_factions_hold_140_tiles():
    factions = built_in_factions().values()
    assert [sum(kind.copies for kind in faction.kinds.values()) for faction in factions] == [35] * 4


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("copies = 7", "copies = 8", "add up to 36"),
        ('"cavalry"', '"cavalery"', "tiles, knight, features, entry 2: unknown Feature 'cavalery'; did you mean"),
        ("melee = [0, 0, 0]", "melee = [0, 0, 0, 0]", "edge 0 is named 4 times"),
        ("melee = [5, 1]", "melee = [6, 1]", "must be at most 5"),
        ("{ charge = 1 }", "{ chrage = 1 }", "did you mean 'charge'?"),
        ('["battle", "charge"]', '["move", "charge"]', "one effect, or 'battle' and one other"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, words):
    path = tmp_path / "empire.toml"
    path.write_text((ASSETS / "factions/empire.toml").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError) as error:
        read_faction(path)
    assert words in str(error.value)
