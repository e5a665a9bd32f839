"""Brings assets/translations/*.po into line with the source, and lists what is left to translate."""

import argparse
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.arena.files.factions import built_in_factions
from game.arena.files.gauntlet import gauntlet_rules
from game.core.languages import ENGLISH, LANGUAGES
from game.the_monolith.files.cards import built_in_cards

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
_SPOKEN = ("title", "clue", "say", "wrong", "right", "line", "about")


def template() -> Catalog:
    """Every message of the game, untranslated."""
    catalogue = Catalog()
    for file, _line, message, comments, context in extract_from_dir(ROOT / "game", comment_tags=["Translators:"]):
        # No line numbers, or every edit of the source would change the catalogues.
        catalogue.add(message, locations=[(f"game/{file}", 0)], auto_comments=comments, context=context)
    for key, faction in built_in_factions().items():
        for name in (faction.name, faction.short_name, *(kind.name for kind in faction.kinds.values())):
            catalogue.add(name, locations=[(f"assets/factions/{key}.toml", 0)])
    rules = gauntlet_rules()
    rewards = (text for reward in rules.rewards.values() for text in (reward.name, reward.about))
    for text in (*(rank.name for rank in rules.ranks), *rewards):
        catalogue.add(text, locations=[("assets/gauntlet.toml", 0)])
    cards = built_in_cards()
    for card in (card for deck in (*cards.decks.values(), cards.shamans) for card in deck.values()):
        catalogue.add(card.name, locations=[("assets/the-monolith/cards.toml", 0)])
    for path in sorted(
        path
        for folder in ("lessons", "puzzles", "examples", "arenas", "gauntlet", "the-monolith", "the-monolith/examples")
        for path in (ROOT / "levels" / folder).glob("*.toml")
    ):
        for text in texts_of(path):
            catalogue.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return catalogue


def texts_of(level: Path) -> list[str]:
    """What a lesson, a puzzle or an opponent says to the player."""
    table = tomllib.loads(level.read_text(encoding="utf-8"))
    return [
        part[key]
        for part in (table, *table.get("steps", ()), table.get("opponent", {}))
        for key in _SPOKEN
        if part.get(key)
    ]


def update(path: Path, source: Catalog) -> Catalog:
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
    else:
        catalogue = Catalog(path.stem, project="monolith-arena", fuzzy=False)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return catalogue


def untranslated(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        forms = message.string if isinstance(message.string, tuple | list) else [message.string]
        if message.id and (message.fuzzy or not all(forms)):
            yield repr(message.id)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    source = template()
    left = [
        f"{code}: {message}"
        for code in LANGUAGES
        if code != ENGLISH
        for message in untranslated(update(FOLDER / f"{code}.po", source))
    ]
    print(*left, f"{len(source)} messages; translations missing: {len(left)}", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
