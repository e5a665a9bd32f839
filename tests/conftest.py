import os
import shutil
import signal

from game.arena.art.pack import ARENA_PACK
from game.core.paths import ASSETS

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


@pytest.fixture(scope="session")
def pack(home):
    from game.shell.pack.cache import ensure_pack

    return ensure_pack(ARENA_PACK, lambda _: None)


@pytest.fixture
def open_driver(pack, english_only, tmp_path, monkeypatch):
    """Opens the game, with settings of its own. Opening it again first closes it, and `afresh` forgets its files."""
    from tests.support.arena_driver import ArenaDriver

    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "home"))
    drivers = []

    def open_one(level=None, afresh=False, **options):
        while drivers:
            drivers.pop().close()
        if afresh:
            shutil.rmtree(tmp_path / "home", ignore_errors=True)
        drivers.append(ArenaDriver(pack, level, **options))
        return drivers[-1]

    yield open_one
    while drivers:
        drivers.pop().close()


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
        if "pack" in item.fixturenames:
            item.add_marker("slow")
