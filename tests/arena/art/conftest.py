import shutil

import pytest

from game.paths import ASSETS


@pytest.fixture
def assets(tmp_path):
    """A copy of assets/ that a test may spoil."""
    return shutil.copytree(ASSETS, tmp_path / "assets")
