"""The codex is complete, its examples hold, every page can be read, and every device can work it."""

import gettext
import itertools
from dataclasses import replace

import pygame
import pytest

from game.arena.files.factions import built_in_factions
from game.arena.rules.state import Mode
from game.arena.rules.tiles import GIFT_PARTS, Faction, Feature, Gift, OrderEffect
from game.arena.screens.codex import diagrams, scene
from game.arena.screens.codex.book import chapters
from game.arena.screens.codex.diagrams import diagram_of
from game.arena.screens.codex.index_drawing import ChapterMouseTarget, PageMouseTarget, ScrollArrowMouseTarget
from game.arena.screens.codex.page_drawing import PAGE, KindMouseTarget, Picture, pictures_of
from game.arena.screens.codex.text import features, gifts, orders, symbols
from game.core import i18n
from game.shell.draw.viewport import SMALLEST_TEXT
from tests.support.driver import ArcadeStick
from tests.support.games import as_level, at, random_start

FACTIONS = list(built_in_factions().values())
PAGES = [page for chapter in chapters(FACTIONS) for page in chapter.pages]


def open_codex(driver, device=None):
    for label in ("Learn", "Codex") if driver.on("Title") else ("Codex",):
        driver.choose(device or driver.keyboard, label)
    assert driver.on("Codex")
    return driver.scene


def page_count(codex):
    return sum(len(chapter.pages) for chapter in codex.chapters)


def test_everything_has_a_page():
    assert set(features.FEATURES) == set(Feature)
    assert set(orders.EFFECTS) == set(OrderEffect)
    assert set(gifts.GIFTS) == set(GIFT_PARTS)
    assert set(symbols.MARKERS) == {"wound", "poison", "net", "entrenched", "disarmed"}
    tables = (features.FEATURES, orders.EFFECTS, gifts.GIFTS, symbols.MARKERS, symbols.EDGES)
    wanted = [*(topic for table in tables for topic in table.values()), features.TOUGHNESS, features.ASSASSINATION]
    wanted += [kind for faction in FACTIONS for kind in faction.kinds.values()]
    explained = [page.subject for page in PAGES if page.blocks]
    assert [subject for subject in wanted if subject not in explained] == []


def test_every_example_plays_out_as_its_caption_says():
    assert [page.title for page in PAGES if page.example and not diagram_of(page.example)] == []


def test_arrows_wounds_and_skulls_come_from_the_rules():
    twice = diagram_of(gifts.GIFTS["double_attack"].example)
    assert twice.arrows[at("c2"), at("c4")].phases == [3, 2, 0]
    assert twice.wounds == {at("c4"): 3}
    assert diagram_of(symbols.EDGES["armor"].example).arrows[at("c1"), at("c3")].blocked
    assert diagram_of(symbols.EDGES["bolts"].example).fallen == {at("c2"), at("c3")}


def test_an_example_that_a_corrected_tile_spoils_is_not_shown(monkeypatch):
    example, empire = symbols.MARKERS["wound"].example, built_in_factions()["empire"]
    tougher = empire.kinds | {"knight": replace(empire.kinds["knight"], toughness=2)}
    for kinds in (tougher, {}):
        factions = built_in_factions() | {"empire": replace(empire, kinds=kinds)}
        monkeypatch.setattr(diagrams, "built_in_factions", factions.copy)
        assert diagram_of.__wrapped__(example) is None


def test_a_new_faction_appears_by_itself(open_driver, monkeypatch):
    banner, knight = (built_in_factions()["empire"].kinds[name] for name in ("banner", "knight"))
    kinds = {
        "banner": replace(banner, faction="tide", gift=Gift(ranged=1)),
        "crab": replace(knight, faction="tide", id="crab", name="Crab", copies=34, features=tuple(Feature)),
    }
    factions = built_in_factions() | {"tide": Faction("tide", "The Tide", "Tide", kinds)}
    monkeypatch.setattr(scene, "known_factions", factions.copy)
    driver = open_driver()
    open_codex(driver)
    driver.tap(driver.keyboard, "dpleft")
    driver.click_target(KindMouseTarget(kinds["crab"]))
    assert driver.says("Tide Champion · 34 copies")
    assert_laid_out(driver)


def assert_laid_out(driver):
    bounds, viewport = driver.frame().get_rect(), driver.app.viewport
    panel = viewport.pixels(PAGE)
    for line in viewport.written:
        assert bounds.contains(line.area) and not line.text.endswith("…"), line
        assert panel.contains(line.area) or not panel.colliderect(line.area), line
        assert line.area.height >= int(0.7 * viewport.px(SMALLEST_TEXT)), line
    for line, other in itertools.combinations(viewport.written, 2):
        assert not line.area.colliderect(other.area), (line, other)
    return " ".join(line.text for line in viewport.written)


class Wordy(gettext.NullTranslations):
    """As long as German."""

    def gettext(self, message):
        padding = "".join(letter for letter in message if letter not in "{}")
        return f"{message} {padding[: round(0.3 * len(message)) - 1]}".strip() if len(message) > 5 else message


@pytest.mark.parametrize("catalogue", [gettext.NullTranslations(), Wordy()], ids=["english", "a third longer"])
def test_every_page_is_drawn_whole(open_driver, monkeypatch, catalogue):
    driver = open_driver()
    codex = open_codex(driver)
    monkeypatch.setattr(i18n, "_catalogue", catalogue)
    codex.chapters, drawn = chapters(FACTIONS), set()
    for number, chapter in enumerate(codex.chapters):
        for index, page in enumerate(chapter.pages):
            codex.open(number, index)
            # A tile's page borrows an example, which has been drawn already.
            for picture in pictures_of(page)[: 1 if page.example in drawn or isinstance(catalogue, Wordy) else None]:
                assert codex.picture() is picture
                words = assert_laid_out(driver)
                assert [block.text for block in page.blocks if " ".join(block.text.split()) not in words] == []
                driver.tap(driver.keyboard, "a")
            drawn.add(page.example)


@pytest.mark.parametrize("stick", [False, True], ids=["keyboard", "stick"])
def test_keys_and_a_four_button_stick_reach_every_page(open_driver, stick):
    driver = open_driver()
    codex, seen = open_codex(driver), set()
    device = driver.plug(ArcadeStick()) if stick else driver.keyboard
    for _ in codex.chapters:
        for _ in codex.chapter.pages:
            seen.add(id(codex.page))
            driver.tap(device, "dpdown")
        driver.tap(device, "dpright")
    assert len(seen) == page_count(codex)
    assert driver.says("Show the outcome")
    driver.tap(device, "a")
    assert codex.picture() is Picture.OUTCOME
    driver.tap(device, "b")
    assert codex not in driver.app.scenes


def test_the_mouse_reaches_every_page(open_driver):
    driver = open_driver()
    driver.click_text("Learn")
    driver.click_text("Codex")
    codex, seen = driver.scene, set()
    for number in range(len(codex.chapters)):
        driver.click_target(ChapterMouseTarget(number))
        more = True
        while more:
            driver.frame()
            spots = driver.app.viewport.hotspots
            for spot in (spot for spot in spots if isinstance(spot.target, PageMouseTarget)):
                driver.click(spot.area.center)
                seen.add(id(codex.page))
            if more := any(isinstance(spot.target, ScrollArrowMouseTarget) and spot.target.step > 0 for spot in spots):
                driver.click_target(ScrollArrowMouseTarget(1))
    assert len(seen) == page_count(codex)
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    driver.step()
    assert codex.page is codex.chapter.pages[0]
    driver.click_text("Back")
    assert driver.on("Learn")


def test_it_opens_from_pause_and_leaves_the_match_alone(open_driver):
    driver = open_driver()
    driver.open(as_level(random_start(Mode.DUEL, 4)))
    pad = driver.seat_pads()[0]
    driver.tap(pad, "start")
    before = driver.state
    codex = open_codex(driver, pad)
    assert codex.page.subject is before.options.factions[before.actor].banner
    driver.tap(pad, "rightshoulder", "dpdown", "a")
    driver.tap(pad, "b")
    assert driver.on("Pause") and driver.state == before
