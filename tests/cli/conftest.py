import json

import pytest
import tomli_w

from tests.support.games import level


@pytest.fixture
def write(tmp_path):
    def write_level(seats, tiles="", **keys):
        path = tmp_path / f"level {len(list(tmp_path.iterdir()))}.toml"
        path.write_text(tomli_w.dumps(level(seats, tiles, **keys)), "utf-8")
        return str(path)

    return write_level


def replies(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]
