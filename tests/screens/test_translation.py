"""All that players read goes through gettext, and a translator's tools can find it."""

import gettext
import re

import pytest

from game.core import i18n
from game.core.languages import LANGUAGES
from game.games import GAMES
from tests.support.monkey import Monkey
from tests.support.screens import STARTS, STILLS
from tests.support.starts.brawl import NAMES
from tools.translations import template

# A kiosk's event, what is printed on buttons and keys, and each language's own name.
UNTRANSLATED = {"The Long Weekend of Board Games 2030", "View", "Share", *LANGUAGES.values()}
# The title of a person's own puzzle.
UNTRANSLATED.add("Initiative")
# The other languages, as a kiosk offers them.
UNTRANSLATED.add("Deutsch · Français")
# An operator's name, link and colours.
UNTRANSLATED |= {"Meeple & Co", "example.org/x", "https://example.org/x", "#e9bd62"}


class Shouting(gettext.NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return re.sub(r"\{\w+\}|[a-z]", lambda found: found[0] if len(found[0]) > 1 else found[0].upper(), message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture
def catalogue():
    i18n.use_catalogue(shouting := Shouting())
    yield shouting
    i18n.use_catalogue(gettext.NullTranslations())


def test_every_screen_is_translated(open_driver, catalogue):
    for seed, (name, go) in enumerate(STARTS + STILLS):
        driver = open_driver(afresh=True)
        go(driver)
        words = set(driver.words())
        monkey = Monkey(driver, seed)
        for _ in range(12 * driver.on("MatchScene")):
            for _ in range(40):
                monkey.mash()
            words.update(driver.words())
        # A spelled name is the player's own text, and a game's name is the same in every language.
        people = [*NAMES, *(player.name for player in driver.session.seating.players if player.name)]
        names = "|".join(map(re.escape, [*people, *(game.title for game in GAMES)]))
        # So are paths, and what is wrong with a file is told in English.
        words = {text for text in words if not re.search(r"/|\.toml", text)}
        if name in ("FactionErrors", "ReplayList", "LevelList", "EntryMenu", "TextKeyboard"):
            continue
        assert {text for text in words - UNTRANSLATED if re.search("[a-z]", re.sub(names, "", text))} == set(), name

    known = {text for message in template() for text in (message.id if message.pluralizable else [message.id])}
    assert len(catalogue.asked) > 100
    assert catalogue.asked - known == set()
