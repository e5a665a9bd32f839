"""The README and docs/ lead nowhere that does not exist, and name the whole public surface."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from game.arena.files.levels import LEVEL_KEYS
from game.arena.files.settings import ArenaSettings
from game.cli import main
from game.core.files.settings import default_settings
from game.core.kiosk.config import KIOSK_KEYS
from game.games import SETTINGS_SECTIONS
from game.the_monolith.files import levels as monolith_levels

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def tokens_of(page):
    return MarkdownIt().enable("table").parse(text_of(page))


def anchors_of(page):
    tokens = tokens_of(page)
    headings = (tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """Those within the project, each as a file and an anchor."""
    parts = (part for token in tokens_of(page) for part in token.children or ())
    urls = (urlsplit(url) for part in parts if (url := part.attrGet("href") or part.attrGet("src")))
    return [((page.parent / unquote(u.path)).resolve() if u.path else page, u.fragment) for u in urls if not u.scheme]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [(to, at) for to, at in links_of(page) if not to.exists() or (at and at not in anchors_of(to))] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) - {to for to, _ in links_of(README)} == set()
    assert set(ROOT.glob("docs/pictures/*")) - {to for page in PAGES for to, _ in links_of(page)} == set()


def test_every_flag_is_named(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        return re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)

    commands = re.findall(r"^    (\w+)  ", help_of(), re.MULTILINE)
    flags = set(re.findall(r"--[a-z-]+", help_of() + "".join(map(help_of, commands))))
    assert {"--kiosk", "--jobs"} <= flags
    assert flags - set(re.findall(r"--[a-z-]+", text_of(DOCS / "authors/commands.md"))) == {"--help"}


@pytest.mark.parametrize(
    ("page", "keys"),
    [
        (DOCS / "authors/levels.md", LEVEL_KEYS),
        (DOCS / "authors/the-monolith.md", monolith_levels.LEVEL_KEYS),
        (
            DOCS / "operators/files.md",
            [*default_settings(SETTINGS_SECTIONS).values(), *ArenaSettings().values()["duel"]],
        ),
        (DOCS / "operators/kiosk.md", KIOSK_KEYS),
    ],
    ids=["levels", "the-monolith", "settings", "kiosk"],
)
def test_every_key_is_named(page, keys):
    assert set(keys) - set(re.findall(r"`\[*(\w+)\]*`", text_of(page))) <= {"format"}


def test_the_programmers_pages_name_only_code_that_exists():
    sources = [path for folder in ("game", "tests", "tools") for path in (ROOT / folder).rglob("*.py")]
    words = set(re.findall(r"\w+", "".join(map(text_of, sources))))
    for page in DOCS.glob("programmers/*.md"):
        for name in re.findall(r"`([\w./]+)`", text_of(page)):
            if name.endswith(".py"):
                assert "NAME" in name or any(path.as_posix().endswith(f"/{name}") for path in sources), name
            elif re.fullmatch(r"[A-Z][a-z]{2}[\w.]+", name):
                assert set(name.split(".")) <= words, name
