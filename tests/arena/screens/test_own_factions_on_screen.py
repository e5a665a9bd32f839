"""The user's factions in the lobby, the codex and a match."""

from game.arena.art import palette
from game.arena.screens.codex.scene import Codex
from game.shell import text
from game.shell.colours import IVORY
from tests.support.factions import HARD, install, install_examples
from tests.support.starts.factions import faulty


def test_a_new_faction_is_chosen_in_the_lobby_and_played(sit):
    sofa = sit()
    install_examples()
    sofa.tap(sofa.keyboard, "a", "dpleft")
    assert sofa.says("Sea Raiders")
    assert not sofa.says("errors")
    sofa.tap(sofa.keyboard, "start")
    sofa.until(lambda: sofa.on("MatchScene"))
    assert sofa.state.options.factions[0].id == "sea-raiders"


def test_the_lobby_shows_each_bad_files_error(sit):
    sofa = sit()
    faulty(sofa)
    assert sofa.says("empire.toml")
    assert sofa.says("did you mean 'knight'?")
    sofa.tap(sofa.keyboard, "a")
    assert sofa.says("put text in quotes")
    sofa.tap(sofa.keyboard, "b")
    assert sofa.says("2 faction files have errors")


def test_names_stay_text_in_the_codex(sit):
    sofa = sit()
    install("odd", HARD["[red] {0} Ωμέγα"])
    sofa.choose(sofa.keyboard, "Codex")
    assert isinstance(sofa.scene, Codex)
    sofa.tap(sofa.keyboard, "dpleft", "dpdown", "dpdown")
    assert sofa.says("{0} [red] %s Ωμέγα Champion")


def test_five_new_factions_get_five_palettes(monkeypatch):
    monkeypatch.setattr(palette, "_lent", {})
    assert len({palette.palette(f"faction-{n}") for n in range(5)}) == 5


def test_a_title_in_another_script_is_not_blank():
    for name in ("Дракон", "龍騎士", "فارس", "\U00010000"):
        assert text.render(name, 40, text.Face.TITLE, IVORY).get_bounding_rect().height > 12
