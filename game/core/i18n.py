"""All text that players read goes through here, so that a language can be changed in play."""

import gettext

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue_in_use() -> gettext.NullTranslations:
    return _catalogue


def _(message: str) -> str:
    # gettext answers the empty message with the catalogue's header.
    return _catalogue.gettext(message) if message else ""


def pgettext(context: str, message: str) -> str:
    """Translate a word that has another translation elsewhere."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802
    """Marks text in a table for the translators; whoever shows it translates it."""
    return message
