import os
import shutil
import signal

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"  # the first place in which the game looks for the system's language

import pytest

# A shell's background job ignores Ctrl-C, and so would the programs to which tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def speech(monkeypatch):
    """Tests find rows by their English words, so a monkey that finds the Language row must not change them."""
    monkeypatch.setattr("game.arena.screens.evening.speak", lambda _choice: None)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keeps the tests out of the user's own folders. Parallel workers share it, and so share one asset pack."""
    folder = tmp_path_factory.getbasetemp()
    folder = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "home"
    os.environ["MONOLITH_ARENA_HOME"] = str(folder)
    return folder


@pytest.fixture(scope="session")
def pack(home):
    from game.arena.art.pack import ensure_pack

    return ensure_pack(lambda _: None)


@pytest.fixture
def sit(pack, speech, tmp_path, monkeypatch):
    """Opens the game, with settings of its own. Opening it again first closes it, and `afresh` forgets its files."""
    from tests.support.sofa import Sofa

    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "home"))
    sofas = []

    def open_sofa(level=None, afresh=False, **options):
        while sofas:
            sofas.pop().close()
        if afresh:
            shutil.rmtree(tmp_path / "home", ignore_errors=True)
        sofas.append(Sofa(pack, level, **options))
        return sofas[-1]

    yield open_sofa
    while sofas:
        sofas.pop().close()
