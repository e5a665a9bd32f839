import gc
import os
import shutil
import signal
from functools import partial

from game.arena.art.pack import ARENA_PACK
from game.core.languages import ENGLISH, LANGUAGES
from game.core.paths import ASSETS
from game.the_monolith.art.pack import MONOLITH_PACK

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"  # the first place in which the game looks for the system's language

import pytest

# A shell's background job ignores Ctrl-C, and so would the programs to which tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def english_only(monkeypatch):
    """Tests find rows by their English words, so a monkey that finds the Language row must not change them."""
    monkeypatch.setattr("game.session.settings_store.set_language", lambda _choice: None)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keeps the tests out of the user's own folders. Parallel workers share it, and so share one asset pack."""
    folder = tmp_path_factory.getbasetemp()
    folder = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "home"
    os.environ["MONOLITH_ARENA_HOME"] = str(folder)
    return folder


def shared_pack(spec, home):
    """A switch of games may be the first to ask for it, in a test that has a home of its own."""
    from game.shell.pack.cache import ensure_pack

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MONOLITH_ARENA_HOME", str(home))
        return ensure_pack(spec, lambda _: None)


@pytest.fixture(scope="session")
def pack(home):
    return shared_pack(ARENA_PACK, home)


@pytest.fixture(scope="session")
def monolith_pack(home):
    return shared_pack(MONOLITH_PACK, home)


@pytest.fixture
def open_window(english_only, tmp_path, monkeypatch, request):
    """Opens a driver, with settings of its own. Opening another first closes it, and `afresh` forgets its files."""
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "home"))
    # A switch of games must not build a pack for each test.
    fixtures = {ARENA_PACK: "pack", MONOLITH_PACK: "monolith_pack"}
    monkeypatch.setattr(
        "game.screens.switching.ensure_pack", lambda spec, _progress: request.getfixturevalue(fixtures[spec])
    )
    # It would go through all of pytest's objects for each window. Every match still collects as it opens.
    monkeypatch.setattr("game.core.system.garbage.freeze", lambda: None)
    drivers = []

    def open_one(kind, pack, level=None, afresh=False, **options):
        while drivers:
            drivers.pop().close()
        if afresh:
            shutil.rmtree(tmp_path / "home", ignore_errors=True)
        drivers.append(kind(pack, level, **options))
        return drivers[-1]

    yield open_one
    while drivers:
        drivers.pop().close()


@pytest.fixture
def open_driver(pack, open_window):
    """Opens Monolith Arena: `open_driver(level=None, afresh=False, size=..., seed=..., bot_runner=...)`."""
    from tests.support.arena_driver import ArenaDriver

    return partial(open_window, ArenaDriver, pack)


@pytest.fixture
def open_monolith(monolith_pack, open_window):
    """Opens The Monolith, with the arguments of `open_driver`. In one test, both have the same data folder."""
    from tests.support.driver import MonolithDriver

    return partial(open_window, MonolithDriver, monolith_pack)


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "Zoë's папка 家"))


@pytest.fixture
def assets(tmp_path):
    """A copy of assets/ that a test may spoil."""
    return shutil.copytree(ASSETS, tmp_path / "assets")


def pytest_collection_modifyitems(items):
    """A test that needs the asset pack opens the game, or at least waits for the pack's build."""
    for item in items:
        if {"pack", "monolith_pack"} & set(item.fixturenames):
            item.add_marker("slow")


def pytest_collection_finish():
    """The game collects garbage as each match opens. This lets it pass over the tests and all that they import."""
    gc.collect()
    gc.freeze()


@pytest.fixture(params=[*(code for code in LANGUAGES if code != ENGLISH), *(f"{code}-large" for code in LANGUAGES)])
def reader(request, monkeypatch, english_only):
    """A proofreader. The language and the size of text are held, since a monkey may find their rows."""
    from game.shell import catalogues
    from game.shell.app import Accessibility
    from game.shell.draw.viewport import LARGE_TEXT
    from tests.support.proofreader import Proofreader

    language, _dash, is_large = request.param.partition("-")
    monkeypatch.setattr("game.session.settings_store.set_language", lambda _choice: catalogues.set_language(language))
    monkeypatch.setattr(
        "game.session.settings_store.Accessibility", lambda _large, *rest: Accessibility(bool(is_large), *rest)
    )
    yield Proofreader(monkeypatch, language, LARGE_TEXT if is_large else 1)
    catalogues.set_language(ENGLISH)
