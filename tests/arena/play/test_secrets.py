"""What is in a Monolith stays off the screen."""

import pygame

from game.arena.play.text.names import tile_name
from game.arena.rules.moves import Verb
from game.arena.rules.state import GamePhase, Mode
from tests.support.games import as_level, position, random_start
from tests.support.move_entry import DPAD


def frames_while_hiding(open_driver, codes):
    driver = open_driver(as_level(random_start(Mode.DUEL, 1)))
    pads, frames = driver.seat_pads(), []
    hider = driver.match.actor
    for button in ("x", *(DPAD[way] for way in codes), "a"):
        driver.tap(pads[hider], button)
        frames.append(pygame.image.tobytes(driver.frame(), "RGB"))
    hidden = driver.match.view(hider).monoliths[hider].hidden
    return frames, [tile.kind for tile in hidden]


def test_the_frames_are_the_same_whatever_is_hidden(open_driver):
    up, right, down, left = (0, -1), (1, 0), (0, 1), (-1, 0)
    frames, hidden = frames_while_hiding(open_driver, [up, up, up, right])
    other_frames, other_hidden = frames_while_hiding(open_driver, [right, left, down, up])
    assert set(hidden).isdisjoint(other_hidden)
    assert frames == other_frames
    assert len(set(frames)) == len(frames), "each press shows progress"


def test_among_rivals_the_offer_shows_only_while_its_owner_holds_the_button(open_driver):
    frames, offers = set(), set()
    for seed in range(4):
        driver = open_driver(as_level(random_start(Mode.DUEL, 1)), seed=seed)
        pad = driver.seat_pads()[0]
        offer = driver.seat_state(0).hiding.offer
        offers.add(offer)
        frames.add(pygame.image.tobytes(driver.frame(), "RGB"))
        pad.press("y")
        driver.step(3)
        assert all(driver.says(tile_name(kind)) for kind in offer.kinds)
        pad.release("y")
        driver.step(3)
        assert not driver.says(tile_name(offer.kinds[0]))
    assert len(frames) == 1 < len(offers)


def secret_frames(open_driver, first, second):
    hidden = [{"seat": 1, "kind": first}, {"seat": 1, "kind": second}]
    monoliths = [{"seat": 1, "hidden": hidden}, {"seat": 2, "hidden": [{}, {}]}]
    driver = open_driver(as_level(position(["empire move | knight", "abyss"], monoliths=monoliths)))
    pads = driver.seat_pads()

    def after(*buttons):
        driver.tap(pads[0], *buttons)
        return pygame.image.tobytes(driver.frame(), "RGB")

    frames = [after(), after("y", "a"), after("a"), after("b", "b"), after("dpup", "a")]
    pads[0].press("a")
    driver.step(2)
    peeked = after()
    pads[0].release("a")
    driver.step(2)
    return [*frames, after()], peeked


def test_hidden_tiles_show_only_while_their_owner_holds_the_button(open_driver):
    frames, peeked = secret_frames(open_driver, "pikeman", "swordsman")
    other_frames, other_peeked = secret_frames(open_driver, "rune-agility", "dragon-rider")
    assert frames == other_frames
    assert peeked != other_peeked


def test_all_hide_at_once_in_any_order(open_driver):
    driver = open_driver(as_level(random_start(Mode.TEAMS, 1)))
    pads, first = driver.seat_pads(), driver.match.actor
    for seat, pad in pads.items():
        driver.tap(pad, *["a"] * (seat != first))
    assert (driver.match.moves, driver.words().count("Ready")) == ([], 3)
    driver.tap(pads[first], "x", "dpup", "dpup", "dpup", "dpright", "a")
    driver.step(4)
    assert ([move.verb for move in driver.match.moves], driver.state.game_phase) == ([Verb.HIDE] * 4, GamePhase.BANNERS)


def test_a_wrong_code_and_a_missing_copy_look_alike(open_driver):
    frames = []
    for codes in (["dpup", "dpdown"] * 2, ["dpleft"] * 4):
        driver = open_driver(as_level(position(["empire", "abyss"], stage="setup", use_monoliths=True)))
        driver.tap(driver.seat_pads()[0], "x", *codes, "a")
        assert (driver.match.moves, driver.says("try again")) == ([], True)
        frames.append(pygame.image.tobytes(driver.frame(), "RGB"))
    assert frames[0] == frames[1]
