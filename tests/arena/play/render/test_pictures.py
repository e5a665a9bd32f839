"""What the table shows is true, and can be seen by whoever needs it."""

import itertools
import random

import pygame
import pytest
from pygame import FRect

from game.arena.files.factions import read_faction
from game.arena.play.components.board import TileValues
from game.arena.play.components.mouse_targets import EntryMouseTarget
from game.arena.play.render.board import ghosts, tiles
from game.arena.play.render.board.forecast import arrows_of, banner_loss_labels
from game.arena.play.render.board.pieces import heights_in, placed_at
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels.forecast import draw_forecast_panel
from game.arena.play.render.split import half_of
from game.arena.play.text.tile_text import passing_facts
from game.arena.rules.forecast import forecast
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import Mode, Options, seat_count
from game.arena.rules.turns import new_game
from game.arena.screens.context import draw_context
from tests.sofa import crowded_position
from tests.support.factions import champion, faction, install
from tests.support.games import as_level, at, move_in, position
from tests.support.move_entry import PadEntry

FOUR = ["empire", "abyss", "guardians", "harbingers"]


@pytest.fixture
def tiles_in(monkeypatch):
    """Draws a frame, and gives each tile in it as (look, x, y, radius)."""
    drawn, draw_tile = {}, DrawContext.tile

    def note(draw, look, x, y, radius, *more):
        drawn[draw.viewport.origin, round(x), look.kind] = look, x + draw.viewport.origin[0], y, radius
        draw_tile(draw, look, x, y, radius, *more)

    def note_face(draw, tile):
        note(draw, *tile[:4])

    def frame(driver):
        drawn.clear()
        driver.app.viewport.memory.clear()
        # A warm-up draws tiles too, but never paints them.
        driver.app.warm_ups.clear()
        driver.frame()
        return list(drawn.values())

    monkeypatch.setattr(DrawContext, "tile", note)
    for module in (tiles, ghosts):
        monkeypatch.setattr(module, "draw_face", note_face)
    return frame


def test_a_link_goes_live_towards_a_ghost_and_idle_as_it_leaves(open_driver, tiles_in):
    driver = open_driver(as_level(position(["empire knight", "abyss"], "c3 1 rune-strength e")))
    pad = driver.seat_pads()[0]
    driver.tap(pad, "a")
    for cell, live in (("c2", set()), ("c4", {2}), ("c5", set())):
        PadEntry(driver, pad, 0).steer_to(at(cell))
        rune = next(look for look, *_ in tiles_in(driver) if look.kind.id == "rune-strength")
        assert set(range(6)) - rune.idle_links == live


@pytest.mark.parametrize(("bots", "halves"), [((0, 2), 2), ((), 1)], ids=["bot", "person"])
def test_only_a_bots_ghost_shows_in_the_other_teams_viewport(open_driver, tiles_in, bots, halves):
    driver = open_driver(as_level(position(["empire knight", *FOUR[1:]]), *bots))
    pads = driver.seat_pads()
    driver.context.setup.split = True
    if not bots:
        driver.tap(pads[0], "a")
    driver.until(lambda: driver.seat_state(0).carried)
    driver.step()
    assert sum(bool(look.ghost) for look, *_ in tiles_in(driver)) == halves


@pytest.mark.parametrize(
    ("tiles", "losses"),
    [
        ("e2 1 knight e", {"e3": "-2"}),
        ("e2 1 knight e, d1 1 pikeman se", {"e3": "-2", "e1": "-1"}),
    ],
)
def test_each_of_two_allied_banners_bears_its_own_loss(tiles, losses):
    assert banner_loss_labels(forecast(position(FOUR, tiles)), 1) == {at(cell): text for cell, text in losses.items()}


def test_the_forecast_panel_lists_a_loss_under_the_team_that_shares_it(open_driver):
    state = position(FOUR[:3], "e2 1 knight w, a2 2 spike w")
    driver = open_driver()
    driver.frame()
    viewport = driver.app.viewport
    draw_forecast_panel(draw_context(driver.session, viewport), forecast(state), FRect(0, 0, 400, 900))
    words = [line.text for line in viewport.written]
    assert (words[words.index("-1") + 1], words[words.index("-2") + 1]) == ("Team Sun", "Banner")


def test_arrows_show_for_the_tile_under_the_cursor_and_for_what_a_ghost_changes():
    state = position(["empire pikeman", "abyss"], "c1 1 arquebusier e, c5 2 spike e, d1 2 wraith e, d2 1 rune-strength")

    def arrows(move, *cells):
        tried = forecast(state, move and move_in(state, move))
        shown, prevented = arrows_of(tried, move and forecast(state), {*map(at, cells)})
        return [{strike[:2] for strike in strikes} for strikes in (shown, prevented)]

    shot = at("c1"), at("c5")
    assert arrows(None) == [set(), set()]
    assert arrows(None, "c1") == arrows(None, "c5") == [{shot}, set()]
    shown, _prevented = arrows("place pikeman c4 e")
    assert (at("c4"), at("c5")) in shown and (at("d1"), at("d2")) not in shown


@pytest.mark.parametrize("seed", range(3))
def test_nothing_on_the_board_is_drawn_over_an_attack(open_driver, seed):
    state = crowded_position(random.Random(seed))
    driver = open_driver(as_level(state), size=(1920, 1080))
    pad = driver.seat_pads()[state.actor]
    driver.wait(2)
    driver.tap(pad, "b", "dpup", "dpup", "dpup", "dpup")
    frame = driver.frame()
    viewport = driver.app.viewport
    draw = half_of(draw_context(driver.session, viewport), state.actor % 2)
    heights = heights_in(state, CELLS)
    checked = 0
    for tile in (placed_at(draw, state, cell, heights) for cell in CELLS if state.board[cell]):
        for picture, dx, dy in draw.sprites.attacks(tile.look, viewport.px(tile.radius)):
            x, y = draw.viewport.point(tile.x + dx, tile.y + dy)
            shown = frame.subsurface(
                picture.get_rect(topleft=(round(x - picture.width / 2), round(y - picture.height / 2)))
            )
            drawn = pygame.surfarray.array3d(picture).astype(int)
            lit = (pygame.surfarray.array_alpha(picture) == 255) & (drawn.max(axis=2) > 120)
            assert (abs(pygame.surfarray.array3d(shown) - drawn).max(axis=2) < 8)[lit].mean() > 0.9
            checked += 1
    assert checked > 24


def test_a_banner_is_promised_no_toughness():
    state = position(FOUR, "c2 3 banner, c3 1 banner, b2 1 pikeman")
    assert [TileValues.at(state, at(cell)).gift.toughness for cell in ("c3", "b2")] == [0, 1]
    assert not list(passing_facts(state, at("c3")))


@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.TEAMS])
@pytest.mark.parametrize("kinds", [15, 22, 34])
def test_the_tiles_to_hide_stay_large_enough_however_many_kinds_there_are(open_driver, tiles_in, mode, kinds):
    driver = open_driver()
    tiles = {f"guard-{n}": champion(f"Guard {n}", 1 if n else 35 - kinds) for n in range(kinds)}
    crowd = read_faction(install("crowd", faction("Crowd", **tiles)))
    driver.open(as_level(new_game(Options(mode, (crowd,) * seat_count(mode), monoliths=True), 1)))
    for pad in driver.seat_pads().values():
        driver.tap(pad, "x")
    assert min(radius for *_, radius in tiles_in(driver)) >= 26
    spots = [spot.area for spot in driver.app.viewport.hotspots if isinstance(spot.target, EntryMouseTarget)]
    assert len(spots) == kinds * seat_count(mode)
    assert not any(a.inflate(-2, -2).colliderect(b) for a, b in itertools.combinations(spots, 2))
