"""`monolith-arena report`."""

import csv
import io
import shutil
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from game.core.kiosk.config import KioskConfig, kiosk_path, kiosk_text
from game.core.kiosk.days import Slot, Tally, day_text, days_folder, read_day
from game.core.paths import data_folder
from game.shell.catalogues import set_language

RELEASED = Path(__file__).parents[1] / "data/released/55b65cc"
DAY = "2030-05-17"
TALLIES = {
    Slot(DAY, 10, "brawl"): Tally(
        games=5, finished=4, visitors=3, seconds=(100, 200), languages=Counter(de=3), exits=Counter(game=1, result=2)
    ),
    Slot(DAY, 11, "match"): Tally(
        games=1, visitors=1, dropouts=2, seconds=(400,), languages=Counter(fr=1), exits=Counter(limit=1)
    ),
}
LOG = f"""{DAY} 09:00:00,000 starting the game
{DAY} 11:30:00,000 the game hung; starting it again in 0 s
{DAY} 11:30:00,100 starting the game
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.addresses = set(), [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)

    def after(self, label, count=1):
        return self.texts[self.texts.index(label) + 1 :][:count]


@pytest.fixture
def stand(own_home):
    shutil.copytree(RELEASED, data_folder())
    days_folder().mkdir()
    (days_folder() / f"{DAY}.toml").write_text(day_text(DAY, TALLIES))
    (data_folder() / "logs").mkdir()
    (data_folder() / "logs/kiosk.log").write_text(LOG)
    yield
    set_language("en")


def written(capsys, *flags, status=0):
    assert main(["report", *flags]) == status
    return Page(Path(capsys.readouterr().out.strip()))


def test_a_days_file_reads_back(stand):
    assert read_day(days_folder() / f"{DAY}.toml") == TALLIES
    assert main(["check", f"kiosk/days/{DAY}.toml"]) == 0


def test_the_csv_has_a_row_for_each_hour_and_mode_and_the_first_formats_games(stand, capsys):
    assert main(["report", "--csv"]) == 0
    assert list(csv.reader(io.StringIO(capsys.readouterr().out))) == [
        ["day", "hour", "mode", "games", "finished", "abandoned", "visitors", "dropouts", "restarts"],
        [DAY, "10", "brawl", "5", "4", "1", "3", "0", "0"],
        [DAY, "10", "unknown", "7", "0", "0", "0", "0", "0"],
        [DAY, "11", "match", "1", "0", "1", "1", "2", "0"],
        [DAY, "11", "none", "0", "0", "0", "0", "0", "1"],
    ]


def test_the_page_has_every_figure(stand, capsys):
    page = written(capsys)
    names = ("Visitors", "Games", "Finished", "Abandoned", "Median visit", "Pad drop-outs", "Restarts")
    assert [page.after(name)[0] for name in names] == ["4", "13", "4", "2", "3:20", "2", "1"]
    assert page.after("Brawl", 4) == ["4", "1", "5", "38%"]
    assert page.after("After a result", 2) == ["2", "50%"] and page.after("Deutsch", 2) == ["3", "75%"]
    assert written(capsys, "--lang", "de").after("Besucher") == ["4"]


def test_the_page_needs_no_other_file_and_the_operators_text_stays_text(stand, capsys, tmp_path):
    name = "</title><script>x</script><a href=//x>"
    Image.new("RGB", (9, 9)).save(data_folder() / "logo.png")
    kiosk_path().write_text(kiosk_text(KioskConfig(pin="4711", operator=name, logo="logo.png")), "utf-8")
    page = written(capsys, "--out", str(tmp_path / "out.html"))
    assert name in page.texts and not {"script", "a", "link"} & page.tags
    assert [address[:5] for address in page.addresses] == ["data:"]
    assert not any(secret in text for text in page.texts for secret in ("4711", "BOB"))


def test_a_damaged_day_is_named_and_the_others_are_reported(stand, capsys):
    (days_folder() / "2030-05-18.toml").write_text("day = [")
    page = written(capsys, status=2)
    assert "Left out: 2030-05-18.toml" in page.texts and page.after("Games") == ["13"]


def test_a_kiosk_that_has_never_run(own_home, capsys):
    assert "Nobody has played yet." in written(capsys).texts
    assert main(["report", "--csv"]) == 0 and len(capsys.readouterr().out.splitlines()) == 1


def test_a_place_that_cannot_be_written_is_named(stand, capsys, tmp_path):
    assert main(["report", "--out", str(tmp_path)]) == 2
    assert f"{tmp_path}: cannot be written" in capsys.readouterr().err
