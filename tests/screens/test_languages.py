"""The catalogues are whole, every screen can be read in each language, and the right language is chosen."""

import re
from collections import defaultdict

import fontpkg
import pygame
import pygame.freetype
import pytest
from babel.messages.pofile import read_po

from game.arena.files.factions import built_in_factions
from game.arena.frontend import ARENA_FRONTEND
from game.arena.play.components.effects import Deed
from game.arena.play.render.panels import cards
from game.arena.play.text import instructions
from game.arena.play.text.log_text import deed_in_words
from game.arena.play.text.tile_text import printed_facts, tile_in_a_line
from game.arena.rules.events import Fate
from game.arena.rules.state import Mode, Weapon
from game.arena.rules.tiles import Tile
from game.arena.screens.codex.page_drawing import PAGE, pictures_of
from game.core.i18n import _
from game.core.languages import ENGLISH, LANGUAGES
from game.core.paths import data_folder
from game.screens import launch
from game.shell import catalogues
from game.shell.catalogues import FOLDER, placeholders, system_language
from tests.support.brawl import start_brawl, until_aiming
from tests.support.games import as_level, move_in, position, random_start
from tests.support.monkey import Monkey
from tests.support.screens import STARTS, STILLS
from tools.translations import template

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
KINDS = [kind for faction in built_in_factions().values() for kind in faction.kinds.values()]
PLAY = {"en": "Play", "de": "Spielen", "fr": "Jouer"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def catalogue_of(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@pytest.fixture
def english_only():
    """Here the language may change."""
    yield
    catalogues.set_language(ENGLISH)


@pytest.fixture(scope="module")
def messages():
    return [message for message in template() if message.id]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_complete(language, messages):
    catalogue = catalogue_of(language)
    assert {one.id for one in catalogue if one.id} == {one.id for one in messages}, "run tools/translations.py"
    for message in filter(lambda one: one.id, catalogue):
        texts = forms(message.string)
        assert len(texts) == (catalogue.num_plurals if message.pluralizable else 1), message
        assert all(texts) and not message.fuzzy, message
        assert all(placeholders(text) == placeholders(forms(message.id)[-1]) for text in texts), message


def test_french_has_one_apostrophe_and_no_line_that_begins_with_a_mark():
    texts = [text for message in catalogue_of("fr") if message.id for text in forms(message.string)]
    assert [text for text in texts if re.search(r"'| [:;!»]| \?$", text)] == []


@pytest.mark.parametrize(("language", "none"), [("de", "0 Siege"), ("fr", "0 victoire")])
def test_each_language_counts_in_its_own_way(language, none):
    catalogue = catalogues.read_catalogue(FOLDER / f"{language}.po")
    zero, one, two = (catalogue.ngettext("{count} win", "{count} wins", count) for count in range(3))
    assert zero.format(count=0) == none and one != two


@pytest.mark.parametrize(
    "font", [fontpkg.path("Alegreya Sans", weight=700), fontpkg.path("Cinzel")], ids=["body", "title"]
)
def test_every_character_has_a_glyph(font, messages):
    texts = [*LANGUAGES.values(), *(text for message in messages for text in forms(message.id))]
    texts += [text for code in TRANSLATED for one in catalogue_of(code) if one.id for text in forms(one.string)]
    pygame.freetype.init()
    face = pygame.freetype.Font(font, 20)
    assert face.get_metrics("\N{HIRAGANA LETTER A}") == [None]
    assert {letter for letter in set("".join(texts)) if face.get_metrics(letter) == [None]} == set()


@pytest.mark.parametrize("reader", [f"{code}-large" for code in LANGUAGES], indirect=True)
def test_every_screen_is_legible(open_driver, reader):
    for seed, (name, go) in enumerate(STARTS + STILLS):
        driver = open_driver(afresh=True)
        go(driver)
        assert driver.on(name) and _("Play") == PLAY[reader.language] and driver.frame().size == (1280, 720)
        reader.read_in_both_sizes(driver)
        if name != "MatchScene":
            # Each row has its own explanation.
            seen = [driver.words()]
            for _row in range(12):
                driver.tap(driver.keyboard, "dpdown")
                if (words := driver.words()) not in seen:
                    seen.append(words)
                    reader.read_in_both_sizes(driver)
        monkey = Monkey(driver, seed)
        for number in range(600 if name == "MatchScene" else 200 if name == "Lobby" else 0):
            monkey.mash()
            if number % 10 == 0:
                reader.read_in_both_sizes(driver)
    assert not reader.errors, "\n".join(sorted(reader.errors))


def at_the_table(open_driver, mode):
    seats = ["empire knight", "abyss", "guardians", "harbingers"][: 2 if mode is Mode.DUEL else 4]
    driver = open_driver(as_level(position(seats)))
    driver.seat_pads()
    driver.wait(4)
    return driver


@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.TEAMS], ids=["duel", "split"])
def test_every_inspect_card_is_whole(open_driver, reader, monkeypatch, mode):
    driver, factions = at_the_table(open_driver, mode), tuple(built_in_factions().values())
    for faction in factions:
        if mode is Mode.DUEL:
            monkeypatch.setattr(cards, "subject_of", lambda _world, _seat_state: None)  # a match draws as it opens
            driver.open(as_level(position([faction.id, faction.id])))
            driver.wait(4)
        for kind in faction.kinds.values():
            subject = cards.Subject(kind, 0, list(printed_facts(kind)))
            monkeypatch.setattr(
                cards, "subject_of", lambda _world, seat_state, card=subject: None if seat_state.seat else card
            )
            reader.read(driver, _(kind.name), *(fact.text for fact in subject.facts if mode is Mode.DUEL))
    assert not reader.errors, "\n".join(sorted(reader.errors))


def test_every_tiles_line_in_brawl_is_whole(open_driver, reader):
    driver = open_driver()
    start_brawl(driver, 4)
    until_aiming(driver)
    for line in sorted({tile_in_a_line(kind) for kind in KINDS if not kind.is_order}):
        driver.seat_state(0).hud.instruction = line
        reader.read(driver, line)
    assert not reader.errors, "\n".join(sorted(reader.errors))


def test_every_offered_tile_is_told_whole(open_driver, reader):
    driver = open_driver(as_level(random_start(Mode.TEAMS, 1)))
    driver.seat_pads()
    driver.wait(4)
    hiding = driver.seat_state(0).hiding
    hiding.shows_offer = True
    for kind in (kind for kind in KINDS if not kind.is_order and not kind.is_banner):
        hiding.offer = hiding.offer._replace(kinds=(kind, kind))
        reader.read(driver, " · ".join(fact.brief for fact in printed_facts(kind)))
    assert not reader.errors, "\n".join(sorted(reader.errors))


@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.TEAMS], ids=["duel", "split"])
def test_the_longest_prompts_and_menu_entries_fit(open_driver, reader, messages, mode):
    """Mashing meets few of them."""
    driver = at_the_table(open_driver, mode)
    driver.frame()

    def widest(texts, count):
        return sorted(texts, key=lambda text: driver.app.viewport.width_of(text, 26))[-count:]

    files = (
        "instructions.py",
        "buttons.py",
        "button_prompts.py",
        "reasons.py",
        "refusals.py",
        "warnings.py",
        "placement.py",
    )
    texts = [
        _(one.id)
        for one in messages
        if any(file.endswith(files) and not file.startswith("game/the_monolith/") for file, _line in one.locations)
    ]
    fillings = defaultdict(lambda: _("Player {number}").format(number=4), page=8, pages=8, count=3)
    fillings["tile"] = widest((_(kind.name) for kind in KINDS if not kind.is_order), 1)[0]
    hud = driver.seat_state(0).hud
    for hud.instruction in widest((text.format_map(fillings) for text in texts), 12):
        reader.read(driver, hud.instruction)
    driver.tap(driver.plugged[0], "y")
    for entry in widest(map(_, instructions._ENTRIES.values()), 3):
        driver.seat_state(0).hud.entries = [entry]
        reader.read(driver, entry)
    assert not reader.errors, "\n".join(sorted(reader.errors))


def test_every_line_of_a_battles_report_is_whole(open_driver, reader):
    driver = open_driver(as_level(position(["empire battle-charge", "abyss"], "c1 1 arquebusier e, c4 2 spike")))
    driver.match.submit(0, [move_in(driver.state, "play battle-charge")])
    driver.step(2)
    tiles = [Tile(0, 1, 1, kind) for kind in KINDS if not kind.is_order]
    deeds = [Deed(tile, tile, fate=Fate.WOUNDS) for tile in tiles] + [
        Deed(None, tile, fate=Fate.SPENT) for tile in tiles
    ]
    deeds += [Deed(None, tiles[1], fate=fate) for fate in Fate]
    deeds += [Deed(weapon, tiles[0], 12) for weapon in (Weapon.POISON, Weapon.FIRE, Weapon.PRECISE_SHOT)]
    for first in range(0, len(deeds), 5):
        driver.world.delete_all(Deed)
        for deed in deeds[first : first + 5]:
            driver.world.create_entity(deed)
        reader.read(driver)
        assert set(deed_in_words(deed)[1]) & set(driver.words())
    assert not reader.errors, "\n".join(sorted(reader.errors))


def test_every_codex_page_is_whole(open_driver, reader):
    driver = open_driver()
    driver.choose(driver.keyboard, _("Learn"))
    driver.choose(driver.keyboard, _("Codex"))
    codex, examples = driver.scene, set()
    for number, chapter in enumerate(codex.chapters):
        for index, page in enumerate(chapter.pages):
            codex.open(number, index)
            # A tile's page borrows an example, which has been read already.
            for _picture in pictures_of(page)[: 1 if page.example in examples else None]:
                reader.read(driver, *(block.text for block in page.blocks))
                panel = driver.app.viewport.pixels(PAGE)
                lines = (line for line in driver.app.viewport.written if panel.colliderect(line.area))
                reader.errors |= {f"off the page: {line.text}" for line in lines if not panel.contains(line.area)}
                driver.tap(driver.keyboard, "a")
            examples.add(page.example)
    assert not reader.errors, "\n".join(sorted(reader.errors))


@pytest.mark.parametrize(
    ("environment", "from_sdl", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, [], "fr"),
        ({"LC_MESSAGES": "fr_CA", "LC_ALL": "C"}, ["de"], "fr"),
        ({"LC_MESSAGES": "fr_CA", "LC_ALL": "it_IT"}, ["fr"], "en"),
        ({"LANG": "pl_PL", "LANGUAGE": "pl:fr:de"}, [], "fr"),
        ({"LANG": "ja_JP.UTF-8"}, [], "en"),
        ({}, ["it", "de", "en"], "de"),
        ({"LANG": ""}, [], "en"),
    ],
)
def test_the_systems_language_is_its_first_that_the_game_speaks(environment, from_sdl, expected, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": code} for code in from_sdl])
    assert system_language() == expected


def save(text):
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "settings.toml").write_text(text, "utf-8")


@pytest.mark.usefixtures("open_driver")
@pytest.mark.parametrize(
    ("saved", "option", "expected"),
    [("", None, "de"), ("system", None, "de"), ("fr", None, "fr"), ("fr", "en", "en"), ("klingon", None, "de")],
)
def test_the_option_beats_the_setting_and_that_the_system(saved, option, expected, pack, monkeypatch):
    """From the progress screen on."""
    monkeypatch.setenv("LANGUAGE", "de")
    save(f'language = "{saved}"' if saved else "")
    heard = []
    monkeypatch.setattr(launch, "ensure_pack", lambda _spec, _progress: heard.append(_("Play")) or pack)
    monkeypatch.setattr("game.shell.app.App.run", lambda app, _heartbeat: heard.append(_("Play")) or app.quit())
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests' fonts would go with it
    launch.launch(ARENA_FRONTEND, None, (1280, 720), full_screen=False, language=option)
    assert heard == [PLAY[expected]] * 2


def test_the_language_is_changed_in_a_match_and_kept(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    driver.tap(driver.keyboard, "start")
    driver.choose(driver.keyboard, "Settings")
    for words in ("Language English", "Sprache Deutsch", "Langue Français"):
        driver.choose(driver.keyboard, _("Language"))
        assert driver.says(words)
    driver.tap(driver.keyboard, "b", "b")
    assert driver.on("MatchScene") and driver.says("Fin du tour") and driver.says("Chevalier")
    assert open_driver().says("Jouer")


def test_the_option_is_not_saved_and_yields_to_a_player(open_driver):
    session = open_driver().session
    session.settings_store.forced_language = "de"
    session.settings_store.save()
    assert open_driver().says("Play")
    session.settings_store.choose_language("fr")
    assert session.settings_store.language == "fr"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace(b'msgstr "Spielen"', b"Spielen"), "line"),
        (lambda text: text.replace(b"{name} gewinnt", b"{Name} gewinnt"), "wrong placeholder in line"),
        (lambda text: text.replace(b"{name} gewinnt", b"{name gewinnt"), "wrong placeholder in line"),
        (lambda text: text.replace(b"plural=(n != 1)", b"plural=(n !="), "plural"),
        (lambda text: text.replace(b"; plural=(n != 1);", b""), "Plural-Forms"),
        (lambda text: b"\xff" + text, "utf-8"),
        (lambda text: b"", "translates nothing"),
        (None, "de.po"),
    ],
)
def test_a_broken_catalogue_is_reported_and_english_is_used(open_driver, damage, cause, tmp_path, monkeypatch, capsys):
    if damage is not None:
        (tmp_path / "de.po").write_bytes(damage((FOLDER / "de.po").read_bytes()))
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setenv("LANGUAGE", "de")
    driver = open_driver()
    assert driver.says("Play") and driver.says("a translation is broken. de.po")
    assert cause in capsys.readouterr().err
