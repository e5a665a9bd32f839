import pytest

from game.arena.art.builder.sources import ArenaSources
from game.core.toml.errors import FileError
from game.shell.pack.cache import is_intact
from game.shell.pack.drawings import render
from game.shell.pack.svg_file import read_drawing
from tools import asset_pack

pytestmark = pytest.mark.slow

DOT = '<circle cx="5" cy="5" r="2"/>'


def drawing(tmp_path, body, name="test"):
    path = tmp_path / "test.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{body}\n</svg>')
    return read_drawing(path, name, {"face": "#000000"})


def refusal(capsys, *arguments):
    assert asset_pack.main([str(argument) for argument in arguments]) == 2
    return capsys.readouterr().err.replace("\\", "/")


def test_the_games_own_assets_pass(capsys):
    assert (asset_pack.main(["--check"]), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *((f"<{tag}/>", f"does not draw <{tag}>") for tag in ("text", "use", "filter", "mask", "pattern", "image")),
        ('<g clip-path="url(#a)"/>', "ignores the attribute 'clip-path'"),
        ('<g style="fill:#fff; filter: blur(2px)"/>', "ignores the attribute 'filter'"),
        ('<g paint-order="stroke"/>', "ignores the attribute 'paint-order'"),
        ('<g fill="currentColor"/>', "colour 'currentColor'"),
        ('<g fill="var(--fase)"/>', "did you mean 'face'"),
        ('<g opacity="var(--face)"/>', "not 'opacity'"),
        ('<g fill="url(#sky)"/>', "no gradient 'sky'"),
        ('<linearGradient id="a" x2="1"/>', "in percent"),
        ('<linearGradient id="a" href="#b"/>', "its own stops"),
        ('<path d="L1,1"/>', "not path data"),
        ('<g transform="turn(3)"/>', "not a transform"),
        ("<g></path>", "not valid XML"),
    ],
)
def test_what_sdl_would_get_wrong_is_refused_with_its_line(tmp_path, body, cause):
    with pytest.raises(FileError, match=f"line 2: .*{cause}"):
        drawing(tmp_path, body)


def test_an_editors_file_is_centred_and_its_notes_are_ignored(tmp_path):
    dot = drawing(tmp_path, f'<metadata><rdf/></metadata><editor:view/><g style="fill: var(--face);">{DOT}</g>')
    picture = render(dot.painted(face="#102030"), dot.reach, 10)
    assert picture.get_bounding_rect(128) == (30, 30, 40, 40)
    assert picture.get_at((50, 50)) == (16, 32, 48, 255)


def test_two_drawings_may_give_a_gradient_the_same_name(tmp_path):
    body = '<linearGradient id="a"><stop offset="0" stop-color="{}"/></linearGradient><g fill="url(#a)">' + DOT + "</g>"
    red, blue = (drawing(tmp_path, body.format(colour), colour).painted() for colour in ("#f00", "#00f"))
    picture = render(f'{red}<g transform="translate(5,0)">{blue}</g>', 10, 5)
    assert (picture.get_at((50, 50)), picture.get_at((75, 50))) == ((255, 0, 0, 255), (0, 0, 255, 255))


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("factions/abyss.toml", "tiles.demon", "tiles.imp", "tiles, imp: has no emblem; draw art/emblems/abyss/imp"),
        ("factions/abyss.toml", "copies = 6", "copies = 7", "tiles: the copies add up to 36"),
        ("art/palettes.toml", "#480a19", "red", "abyss, face: must be a colour"),
        ("art/palettes.toml", "fangs", "fang", "abyss, pattern: unknown rim pattern 'fang'"),
        ("art/palettes.toml", "[abyss]", "[pit]", "the table 'abyss' is missing"),
        ("art/palettes.toml", "[fallback]", "[pit]", "the table 'fallback' is missing"),
        ("art/icons/sun.svg", "viewBox", "box", "line 1: <svg> needs a view box"),
        ("art/icons/sun.svg", 'viewBox="-21', 'viewBox="210', "draws nothing"),
        ("art/edges/bolt.svg", "--bolt", "--face", "line 3: unknown colour variable 'face'"),
        ("sounds.toml", '"wood", hz = 880', '"wod", hz = 880', "cursor, layers, entry 1, wave: unknown wave 'wod'"),
        ("sounds.toml", "ms = 45 ", "ms = 45, attack = 45 ", "cursor, layers, entry 1, attack: must be at most 40"),
        ("sounds.toml", "[cursor]", "[hush]\n[cursor]", "hush, layers: a sound needs at least one layer"),
    ],
)
def test_the_check_names_file_place_and_cause(assets, capsys, name, old, new, message):
    (assets / name).write_text((assets / name).read_text().replace(old, new))
    assert f"{name}: {message}" in refusal(capsys, "--check", "--assets", assets)


def test_the_check_lists_every_problem_but_a_missing_emblem_does_not_stop_the_game(assets, capsys):
    (assets / "art/emblems/abyss/demon.svg").unlink()
    (assets / "art/emblems/net.svg").unlink()
    assert len(refusal(capsys, "--check", "--assets", assets).splitlines()) == 2
    assert ArenaSources(assets).errors == []


def test_out_writes_a_pack_but_not_among_other_files(tmp_path, capsys, monkeypatch):
    for folder, spec in asset_pack.PACKS.items():
        monkeypatch.setitem(asset_pack.PACKS, folder, spec._replace(build=lambda *_: {"a.png": b"picture"}))
    assert asset_pack.main(["--out", str(tmp_path / "pack")]) == 0
    assert is_intact(tmp_path / "pack")
    assert is_intact(tmp_path / "pack/the-monolith")
    assert "holds other files" in refusal(capsys, "--out", tmp_path)
    assert "cannot be written" in refusal(capsys, "--out", tmp_path / "pack/a.png")
