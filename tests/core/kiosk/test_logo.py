"""The operator's logo, as `check` judges it."""

import random

import pytest
from PIL import Image

from game.cli import main
from game.core.kiosk.config import KioskConfig
from game.core.kiosk.logo import LARGEST_FILE, LONGEST_SIDE, read_logo


def noise(path):
    Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(3 * 64 * 64)).save(path)


def cut_short(path):
    noise(path)
    path.write_bytes(path.read_bytes()[:4000])


def too_many_bytes(path):
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.mkdir(), "cannot be read"),
        (lambda path: path.write_text("<svg/>"), "is no PNG"),
        (lambda path: path.write_text(""), "is no PNG"),
        (cut_short, "is a broken picture"),
        (too_many_bytes, "has 20,000,001 bytes"),
        (lambda path: Image.new("1", (LONGEST_SIDE + 1, 9)).save(path), "has 6001x9 pixels"),
        (lambda path: Image.new("1", (14000, 14000)).save(path), "is too large"),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "is wholly transparent"),
    ],
)
def test_check_names_the_file_and_the_cause(tmp_path, capsys, make, cause):
    (config := tmp_path / "kiosk.toml").write_text('logo = "logo.png"')
    make(tmp_path / "logo.png")
    assert main(["check", str(config)]) == 2
    assert f"kiosk.toml: logo: {tmp_path / 'logo.png'} {cause}" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "mode"), [("a.png", "P"), ("a.jpg", "CMYK"), ("a.webp", "RGB"), ("a.gif", "L")])
def test_pictures_open_as_people_save_them(tmp_path, name, mode):
    Image.new("RGB", (1920, 400), "white").convert(mode).save(tmp_path / name)
    logo = read_logo(KioskConfig(logo=name), tmp_path / "kiosk.toml")
    assert (logo.size, logo.getpixel((5, 5))) == ((960, 200), (255, 255, 255, 255))


def test_a_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 20)).save(tmp_path / "a.jpg", exif=exif)
    assert read_logo(KioskConfig(logo="a.jpg"), tmp_path / "kiosk.toml").size == (20, 40)
