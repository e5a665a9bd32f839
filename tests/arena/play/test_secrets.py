"""What is in a Monolith stays off the screen."""

import pygame

from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode, Stage
from tests.support.games import as_level, position, random_start
from tests.support.thumbs import DPAD


def frames_while_hiding(sit, codes):
    sofa = sit(as_level(random_start(Mode.DUEL, 1)))
    pads, frames = sofa.seat_pads(), []
    hider = sofa.match.actor
    for button in (*(DPAD[way] for way in codes), "a"):
        sofa.tap(pads[hider], button)
        frames.append(pygame.image.tobytes(sofa.frame(), "RGB"))
    hidden = sofa.match.view(hider).monoliths[hider].hidden
    return frames, [tile.kind for tile in hidden]


def test_the_frames_are_the_same_whatever_is_hidden(sit):
    up, right, down, left = (0, -1), (1, 0), (0, 1), (-1, 0)
    frames, hidden = frames_while_hiding(sit, [up, up, up, right])
    other_frames, other_hidden = frames_while_hiding(sit, [right, left, down, up])
    assert set(hidden).isdisjoint(other_hidden)
    assert frames == other_frames
    assert len(set(frames)) == len(frames), "each press shows progress"


def secret_frames(sit, first, second):
    hidden = [{"seat": 1, "kind": first}, {"seat": 1, "kind": second}]
    monoliths = [{"seat": 1, "hidden": hidden}, {"seat": 2, "hidden": [{}, {}]}]
    sofa = sit(as_level(position(["empire move | knight", "abyss"], monoliths=monoliths)))
    pads = sofa.seat_pads()

    def after(*buttons):
        sofa.tap(pads[0], *buttons)
        return pygame.image.tobytes(sofa.frame(), "RGB")

    frames = [after(), after("y", "a"), after("a"), after("b", "b"), after("dpup", "a")]
    pads[0].press("a")
    sofa.step(2)
    peeked = after()
    pads[0].release("a")
    sofa.step(2)
    return [*frames, after()], peeked


def test_hidden_tiles_show_only_while_their_owner_holds_the_button(sit):
    frames, peeked = secret_frames(sit, "pikeman", "swordsman")
    other_frames, other_peeked = secret_frames(sit, "rune-agility", "dragon-rider")
    assert frames == other_frames
    assert peeked != other_peeked


def test_all_hide_at_once_in_any_order(sit):
    sofa = sit(as_level(random_start(Mode.TEAMS, 1)))
    pads, first = sofa.seat_pads(), sofa.match.actor
    for seat, pad in pads.items():
        sofa.tap(pad, *["y"] * (seat != first))
    assert (sofa.match.moves, sofa.words().count("Ready")) == ([], 3)
    sofa.tap(pads[first], "dpup", "dpup", "dpup", "dpright", "a")
    sofa.step(4)
    assert ([move.verb for move in sofa.match.moves], sofa.state.stage) == ([Verb.HIDE] * 4, Stage.BANNERS)


def test_a_wrong_code_and_a_missing_copy_look_alike(sit):
    frames = []
    for codes in (["dpup", "dpdown"] * 2, ["dpleft"] * 4):
        sofa = sit(as_level(position(["empire", "abyss"], stage="setup", use_monoliths=True)))
        sofa.tap(sofa.seat_pads()[0], *codes, "a")
        assert (sofa.match.moves, sofa.says("try again")) == ([], True)
        frames.append(pygame.image.tobytes(sofa.frame(), "RGB"))
    assert frames[0] == frames[1]
