import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest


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
