"""The sandbox, worked by pad, keys and mouse."""

import errno
import os
from collections import deque
from copy import copy
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.arena.files.factions import known_factions
from game.arena.files.levels import read_level
from game.arena.files.saves import write_tiles
from game.arena.play.components.board import Body
from game.arena.play.components.mouse_targets import CellMouseTarget
from game.arena.play.render.board.forecast import forecast_for
from game.arena.rules.forecast import forecast
from game.arena.screens.sandbox.battle import SandboxBattle
from game.arena.screens.sandbox.drawing import PaletteMouseTarget, SeatMouseTarget
from game.arena.screens.sandbox.edits import InHand, InMonolith
from game.arena.screens.sandbox.sandbox_file import SandboxFile
from game.arena.screens.sandbox.setups import with_faction, with_health
from game.core.paths import data_folder
from tests.arena.rules.test_ending import ALL_BUT_C3
from tests.support.driver import ArcadeStick
from tests.support.games import as_level, at, play, position, survivors
from tests.support.starts.sandbox import DUEL, open_sandbox

WAYS = {"dpleft": (-1, 0), "dpright": (1, 0), "dpup": (0, -1), "dpdown": (0, 1)}
TWELVE = (
    "a1 1 spike se, a2 1 wraith sw, b1 2 knight e, b2 1 banner, b3 1 chaos w, c2 2 pikeman ne, c3 1 mygalomorph sw, "
    "c4 2 arquebusier nw, d1 2 swordsman ne, d2 2 banner, d3 1 horror w, e2 2 dragon-rider e"
)


def way_to(editor, arrived):
    """The fewest steps of the D-pad."""
    queue = deque([(editor, [])])
    while not arrived(queue[0][0]):
        last, names = queue.popleft()
        for name, way in WAYS.items():
            trial = copy(last)
            trial.cursor, trial._entries = copy(last.cursor), copy(last._entries)
            trial.steer(*way, repeated=False)
            queue.append((trial, [*names, name]))
    return queue[0][1]


def go(driver, pad, place):
    driver.tap(pad, *way_to(driver.scene.editor, lambda editor: editor.place == place))


def test_a_pad_copies_twelve_tiles_in_few_presses(open_driver):
    driver, goal = open_driver(), position(["abyss", "empire"], TWELVE)
    pad, editor, pressed = driver.plug(), open_sandbox(driver).editor, []

    def press(*names):
        pressed.extend(names)
        driver.tap(pad, *names)

    tiles = [(cell, tile) for cell, tile in enumerate(goal.board) if tile]
    for cell, tile in sorted(tiles, key=lambda one: not one[1].kind.is_banner):
        if tile.kind.is_banner:
            press(*way_to(editor, lambda one, seat=tile.seat: one.place == one.state.banner_cell(seat)), "a")
        press(*way_to(editor, lambda one, cell=cell: one.place == cell))
        if not tile.kind.is_banner:
            press("a", *["rightshoulder"] * (editor.seat != tile.seat))
            press(*way_to(editor, lambda one, kind=tile.kind: one.palette[one.entry].id == kind.id))
        press("a", *(["rightshoulder"] * tile.facing if tile.facing < 4 else ["leftshoulder"] * (6 - tile.facing)))
    assert write_tiles(editor.state) == write_tiles(goal)
    assert len(pressed) <= 100


def test_the_mouse_places_turns_moves_and_fills_a_hand(open_driver):
    driver = open_driver()
    editor = open_sandbox(driver).editor
    for target in (CellMouseTarget(at("b2")), SeatMouseTarget(1), PaletteMouseTarget(0)):
        driver.click_target(target)
    driver.click_text("Turn")
    driver.click_target(CellMouseTarget(at("b2")))
    driver.click_target(CellMouseTarget(at("d3")))
    driver.click_target(PaletteMouseTarget(len(editor.palette) - 1))
    driver.click_target(InHand(1, 0))
    tile = editor.state.board[at("d3")]
    assert (tile.seat, tile.kind, tile.facing, editor.state.board[at("b2")]) == (1, editor.palette[0], 1, None)
    assert editor.state.hands[1] == (editor.palette[-1],)


def test_four_buttons_mark_remove_and_undo(open_driver):
    driver = open_driver()
    stick, editor = driver.plug(ArcadeStick()), open_sandbox(driver, position(*DUEL)).editor
    driver.tap(stick, "x", "y", "dpright")
    assert driver.says("more Wounds than Toughness")
    driver.choose(stick, "Poison")
    driver.choose(stick, "Remove")
    assert editor.state.board[at("c3")] is None
    driver.tap(stick, "start")
    driver.choose(stick, "Undo")
    tile = editor.state.board[at("c3")]
    assert (tile.facing, tile.wounds, tile.poison) == (3, 1, 1)


def test_a_monolith_is_filled_and_unfolded(open_driver):
    driver = open_driver()
    pad, editor = driver.plug(), open_sandbox(driver, position(["empire", "abyss"], use_monoliths=True)).editor
    driver.tap(pad, *["dpright"] * 6)
    assert editor.place == InMonolith(0, 0)
    driver.tap(pad, "a", "a", *["dpleft"] * 4)
    go(driver, pad, at("a3"))
    driver.tap(pad, "y")
    driver.choose(pad, "Unfold")
    driver.tap(pad, "dpleft", "a", "dpleft", "a")
    assert editor.state.monoliths[0].segments == (at("a2"), at("a1"))
    assert survivors(editor.state) == [f"a2 {editor.palette[0].id}"]


def test_the_forecast_follows_a_carried_tile_and_can_be_stepped_through(open_driver):
    driver = open_driver()
    open_sandbox(driver, position(["empire", "abyss"], "c3 1 knight e, c5 2 banner"))
    assert forecast_for(driver.world, None).most == (0, 0)
    driver.tap(driver.keyboard, "a", "dpright")
    assert forecast_for(driver.world, None).most[1] > 0
    driver.tap(driver.keyboard, "a", "dpleft", "y")
    assert driver.says("Knight hits Abyss Banner")


def test_a_battle_is_fought_with_its_decision_and_can_be_undone(open_driver):
    driver, state = open_driver(), position(["harbingers hunter", "abyss"], "c3 1 assassin, b1 2 spike, d4 2 wraith")
    pad, editor = driver.plug(), open_sandbox(driver, state).editor
    before = editor.state
    driver.tap(pad, "start")
    driver.choose(pad, "Fight")
    driver.wait(6)
    assert driver.context.match.view().decision is not None
    driver.tap(pad, "a")
    driver.until(lambda: driver.on("Sandbox"))
    assert len(survivors(editor.state)) == 2 or editor.state.health == [20, 19]
    assert (editor.state.hands, editor.state.turn.seat) == (before.hands, 1)
    driver.scene.attempt(editor.undo)
    assert editor.state is before


@pytest.mark.parametrize("health", [20, 1])
def test_a_battle_gives_what_was_forecast(open_driver, health):
    driver, state = open_driver(), position(["empire", "abyss"], "d1 1 knight se", health=[20, health])
    editor = open_sandbox(driver, state).editor
    driver.tap(driver.keyboard, "start")
    driver.choose(driver.keyboard, "Fight")
    driver.until(lambda: driver.on("Sandbox"))
    if health == 1:
        assert driver.says("Player 1 wins")
    else:
        assert editor.state.health == [20, 20 - forecast(state).most[1]] != [20, 20]


def test_playing_on_seats_the_chosen_bot(open_driver):
    driver, state = open_driver(), position(*DUEL)
    open_sandbox(driver, state)
    driver.session.settings.bot = "normal"
    driver.tap(driver.keyboard, "start")
    driver.choose(driver.keyboard, "Play on")
    driver.tap(driver.keyboard, "dpup", "dpright", "dpdown", "a")
    assert [player.bot for player in driver.session.seating.players] == [None, "hard"]
    assert write_tiles(driver.state) == write_tiles(state)


def edited(driver, state=None):
    """Opens the sandbox, adds a tile and leaves. Returns the tiles."""
    editor = open_sandbox(driver, state).editor
    editor.point_at(editor.state.board.index(None))
    driver.tap(driver.keyboard, "a", "dpright", "a")
    driver.app.pop()
    driver.flush()
    return write_tiles(editor.state)


def own_levels():
    return [write_tiles(read_level(path).start) for path in data_folder().glob("levels/*.toml")]


def test_editing_a_level_keeps_the_earlier_position(open_driver):
    driver = open_driver()
    earlier = edited(driver)
    open_sandbox(driver, position(*DUEL))
    driver = open_driver()
    assert write_tiles(open_sandbox(driver).editor.state) == earlier
    driver.app.pop()
    later = edited(driver, position(*DUEL))
    assert own_levels() == [earlier]
    assert write_tiles(open_sandbox(open_driver()).editor.state) == later


def test_a_position_that_another_copy_wrote_becomes_a_level(open_driver):
    driver = open_driver()
    open_sandbox(driver)
    SandboxFile(driver.session.store).save(theirs := position(*DUEL))
    driver.flush()
    driver.tap(driver.keyboard, "a", "dpright", "a")
    driver.app.pop()
    driver.flush()
    assert own_levels() == [write_tiles(theirs)]


def test_the_position_outlasts_a_change_to_its_factions_copies(open_driver):
    driver = open_driver()
    text = (Path(__file__).parents[4] / "docs/examples/factions/sea-raiders.toml").read_text("utf-8")
    file = data_folder() / "factions/sea-raiders.toml"
    file.parent.mkdir(parents=True)
    file.write_text(text, "utf-8")
    tiles = edited(driver, with_faction(position(*DUEL), 0, known_factions()["sea-raiders"]))
    file.write_text(text.replace("copies = 6", "copies = 5", 1).replace("copies = 7", "copies = 8", 1) + "\n", "utf-8")
    state = open_sandbox(open_driver()).editor.state
    assert (write_tiles(state), state.options.factions[0].kinds["battle"].copies) == (tiles, 8)


def test_back_undoes_and_end_turn_does_nothing(open_driver):
    driver = open_driver()
    editor = open_sandbox(driver).editor
    before = editor.state
    driver.tap(driver.keyboard, "a", "dpright", "a", "t")
    assert editor.state is not before
    driver.tap(driver.keyboard, "b")
    assert editor.state is before


def save_as(driver, title):
    driver.tap(driver.keyboard, "start")
    driver.choose(driver.keyboard, "Save as")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=title))
    driver.tap(driver.keyboard, "a")


def test_a_title_forms_no_path_and_overwrites_nothing(open_driver):
    driver, title = open_driver(), '../Schön {0} "x"'
    open_sandbox(driver, position(*DUEL))
    for name in ("schön-0-x.toml", "schön-0-x-2.toml"):
        driver.scene.editor.commit(with_health(driver.scene.editor.state, 0, len(name)))
        save_as(driver, title)
        driver.flush()
        assert name in "".join(driver.words())
        assert read_level(data_folder() / "levels" / name).title == title
        driver.tap(driver.keyboard, "a")
    assert driver.on("Sandbox")


def test_a_pad_spells_a_title_of_two_words(open_driver):
    driver = open_driver()
    pad = driver.plug()
    open_sandbox(driver)
    driver.tap(pad, "start")
    driver.choose(pad, "Save as")
    driver.tap(pad, "x", "x", "dpup", "y", "dpup", "dpup", "a")
    driver.flush()
    assert read_level(data_folder() / "levels" / "ab-c.toml").title == "Ab C"


def test_a_full_disk_is_told_and_the_position_lasts_the_session(open_driver, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver = open_driver()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        tiles = edited(driver)
        assert driver.says("cannot be saved: No space")
        assert write_tiles(open_sandbox(driver).editor.state) == tiles
    assert write_tiles(open_sandbox(open_driver()).editor.state) == tiles


@pytest.mark.parametrize(("text", "name"), [("tiles = [", "damaged/sandbox.toml"), ("format = 99", "sandbox.toml")])
def test_a_position_that_cannot_be_read_is_never_overwritten(open_driver, text, name):
    driver = open_driver()
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "sandbox.toml").write_text(text)
    open_sandbox(driver)
    assert driver.says("sandbox.toml")
    driver.tap(driver.keyboard, "a", "a")
    driver.app.pop()
    driver.flush()
    assert (data_folder() / name).read_text() == text


def test_the_level_of_the_docs_is_won_in_one_move(open_driver):
    driver = open_driver()
    pad, editor = driver.plug(), open_sandbox(driver).editor
    driver.tap(pad, "start")
    driver.choose(pad, "Set up")
    driver.tap(pad, "dpdown", "dpright", "dpdown", "dpleft", "dpdown", "dpdown", *["dpleft"] * 18, "b")
    driver.tap(pad, "dpright", "a", "dpright", "a", "x", "x", "dpright", "dpright", "a")
    driver.tap(pad, *way_to(editor, lambda one: one.palette[one.entry].id == "battle-charge"), "a")
    save_as(driver, "First blood")
    driver.flush()
    won = play(read_level(data_folder() / "levels" / "first-blood.toml").start, "play battle-charge")
    assert (won.actor, won.health) == (None, [20, 0])


def test_a_faction_without_a_battle_order_can_fight(open_driver):
    driver, state = open_driver(), position(["empire", "abyss"], "d1 1 knight se")
    empire, abyss = state.options.factions
    peaceful = replace(empire, kinds={key: kind for key, kind in empire.kinds.items() if key != "battle-charge"})
    state.options, results = replace(state.options, factions=(peaceful, abyss)), []
    driver.app.push(SandboxBattle(driver.session, state, results.append))
    driver.step()
    driver.frame()
    driver.until(lambda: results)
    assert results[0].health == [20, 18]


def test_a_position_with_no_room_for_a_fallen_banner_is_refused_in_words(open_driver):
    state = position(["empire", "harbingers"], ALL_BUT_C3 + ", c3 1 rune-charge")
    state.board[state.banner_cell(1)] = state.new_tile(0, state.options.factions[0].kinds["knight"])
    driver = open_driver()
    driver.choose(driver.keyboard, "Workshop")
    driver.session.screens.library.edit(as_level(state))
    assert driver.on("Workshop") and driver.says("No cell is free")


def test_the_board_comes_to_rest_under_an_open_menu(open_driver):
    driver = open_driver()
    sandbox = open_sandbox(driver, position(["abyss", "empire"], TWELVE))
    driver.tap(driver.keyboard, "start")
    for _entity, body in sandbox.display.world.get_component(Body):
        body.at = body.at + pygame.Vector3(40, 0, 0)
    on_the_way = pygame.image.tobytes(driver.frame(), "RGB")
    driver.wait(2)
    has_moved = pygame.image.tobytes(driver.frame(), "RGB") != on_the_way
    assert sandbox.is_covered and has_moved
