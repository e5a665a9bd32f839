"""Finding the system's language, and reading a language's .po file straight into gettext."""

import gettext
import io
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Formatter

import polib
import pygame

from game.core import i18n
from game.core.languages import ENGLISH, LANGUAGES, SYSTEM
from game.core.paths import ASSETS

FOLDER = ASSETS / "translations"


class CatalogueError(Exception):
    """A .po file that cannot be used."""


def set_language(choice: str) -> None:
    """Change the language. If its catalogue is broken, the game is in English when the error is raised."""
    language = system_language() if choice == SYSTEM else choice
    i18n.use_catalogue(gettext.NullTranslations())
    if language != ENGLISH:
        i18n.use_catalogue(read_catalogue(FOLDER / f"{language}.po"))


def read_all_catalogues() -> None:
    """Read them ahead of need, since each takes two frames. A broken one is reported when it is chosen."""
    for language in LANGUAGES.keys() - {ENGLISH}:
        with suppress(CatalogueError):
            read_catalogue(FOLDER / f"{language}.po")


def system_language() -> str:
    """The first of the user's languages that the game speaks."""
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _preferred_locales())
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def _preferred_locales() -> list[str]:
    # SDL asks macOS and Windows themselves, but on Linux it overlooks LC_ALL and LC_MESSAGES.
    # Steam sets LC_ALL to C, which names no language, and keeps the user's own in HOST_LC_ALL.
    values = (os.environ.get(name, "") for name in ("HOST_LC_ALL", "LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next((value for value in values if value.partition(".")[0] not in ("", "C", "POSIX")), "")
    names = [name for name in (*os.environ.get("LANGUAGE", "").split(":"), locale) if name]
    return names or [preferred["language"] for preferred in pygame.system.get_pref_locales()]


@cache
def read_catalogue(path: Path) -> gettext.GNUTranslations:
    try:
        entries = polib.pofile(path.read_text("utf-8-sig"), encoding="utf-8")
        if not entries.translated_entries():
            raise ValueError("it translates nothing")
        for entry in entries.translated_entries():
            _check_placeholders(entry)
        entries.metadata["Content-Type"] = "text/plain; charset=utf-8"
        return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
    except OSError as error:
        raise CatalogueError(f"{path.name}: {error.strerror or error}") from None
    except ValueError as error:
        raise CatalogueError(f"{path.name}: {error}") from None
    except IndexError:
        raise CatalogueError(f"{path.name}: its Plural-Forms header is incomplete") from None


def placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    return {(name, form, conversion) for _, name, form, conversion in Formatter().parse(text) if name is not None}


def _check_placeholders(entry: polib.POEntry) -> None:
    """A wrong one would otherwise stop the game in the middle of a match."""
    for text in entry.msgstr_plural.values() or [entry.msgstr]:
        try:
            fits = placeholders(text) <= placeholders(entry.msgid + entry.msgid_plural)
        except ValueError:
            fits = False
        if not fits:
            raise ValueError(f"wrong placeholder in line {entry.linenum}")
