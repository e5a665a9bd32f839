import pytest


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path / "Zoë's папка 家"))
