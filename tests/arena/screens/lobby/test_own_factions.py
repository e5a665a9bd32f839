"""The user's factions in the lobby, the codex and a match."""

from game.arena.art import palette
from game.arena.screens.codex.scene import Codex
from game.shell.draw import text
from game.shell.draw.colours import IVORY
from tests.support.factions import HARD, install, install_examples
from tests.support.starts.factions import faulty


def test_a_new_faction_is_chosen_in_the_lobby_and_played(open_driver):
    driver = open_driver()
    install_examples()
    driver.open_lobby(driver.keyboard)
    driver.tap(driver.keyboard, "dpleft")
    assert driver.says("Sea Raiders")
    assert not driver.says("errors")
    driver.tap(driver.keyboard, "start")
    driver.until(lambda: driver.on("MatchScene"))
    assert driver.state.options.factions[0].id == "sea-raiders"


def test_the_lobby_shows_each_bad_files_error(open_driver):
    driver = open_driver()
    faulty(driver)
    assert driver.says("empire.toml")
    assert driver.says("did you mean 'knight'?")
    driver.tap(driver.keyboard, "a")
    assert driver.says("put text in quotes")
    driver.tap(driver.keyboard, "b")
    assert driver.says("2 faction files have errors")


def test_names_stay_text_in_the_codex(open_driver):
    driver = open_driver()
    install("odd", HARD["[red] {0} Ωμέγα"])
    driver.choose(driver.keyboard, "Learn")
    driver.choose(driver.keyboard, "Codex")
    assert isinstance(driver.scene, Codex)
    driver.tap(driver.keyboard, "dpleft", "dpdown", "dpdown")
    assert driver.says("{0} [red] %s Ωμέγα Champion")


def test_five_new_factions_get_five_palettes(monkeypatch):
    monkeypatch.setattr(palette, "_lent", {})
    palette.lend_palettes(f"faction-{n}" for n in range(5))
    assert len({palette.palette(f"faction-{n}") for n in range(5)}) == 5


def test_a_title_in_another_script_is_not_blank():
    for name in ("Дракон", "龍騎士", "فارس", "\U00010000"):
        assert text.render(name, 40, text.Face.TITLE, IVORY).get_bounding_rect().height > 12
