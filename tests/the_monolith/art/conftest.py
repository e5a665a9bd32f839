import pytest

from game.shell.pack.cache import ensure_pack
from game.the_monolith.art.pack import MONOLITH_PACK


@pytest.fixture(scope="session")
def monolith_pack(home):
    return ensure_pack(MONOLITH_PACK, lambda _: None)
