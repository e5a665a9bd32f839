"""The puzzle screen."""

import pytest

from game.arena.files.notation import write_move
from game.arena.play.cursors import Extra, Zone
from game.arena.screens.learning import PuzzleScene, built_in_puzzles
from tests.support.games import at
from tests.support.pupil import enter, obey, rest
from tests.support.starts.learning import open_scene, puzzle, small_puzzle


def begin(sit, level, **options):
    sofa = sit()
    pad = sofa.plug()
    return sofa, pad, open_scene(sofa, PuzzleScene, level, **options)


def made(sofa):
    return [write_move(move) for move in sofa.scene.context.match.moves]


def test_any_winning_line_counts_and_one_press_goes_on(sit):
    sofa, pad, told = begin(sit, small_puzzle())
    enter(sofa, pad, "place pupil d2 e", "play battle")
    assert sofa.says("Solved!") and not sofa.says("wins") and not told
    sofa.tap(pad, "a")
    assert told == [True]


def test_a_miss_says_how_near_it_was_and_is_retried_or_undone_with_one_press(sit):
    sofa, pad, told = begin(sit, small_puzzle())
    enter(sofa, pad, "place pupil c1 e", "play battle")
    assert sofa.says("Their Banner still has 1 health.")
    sofa.tap(pad, "b")
    assert made(sofa) == ["place pupil c1 e"]
    enter(sofa, pad, "end")
    sofa.wait(10)
    assert made(sofa) == ["place pupil c1 e", "end"], "the enemy takes no turn"
    sofa.tap(pad, "a")
    assert not made(sofa) and not told and sofa.scene.awaits_move
    enter(sofa, sofa.keyboard, "place pupil c1 e")
    sofa.act(sofa.keyboard, Extra.RESTART)
    assert not made(sofa)


def test_hints_come_in_steps_and_start_again_from_a_dead_end(sit):
    sofa, pad, _told = begin(sit, level := small_puzzle())
    enter(sofa, pad, "place pupil a1 e")
    assert not sofa.says(level.clue)
    sofa.act(pad, Extra.CLUE)
    assert sofa.says(level.clue) and made(sofa)
    sofa.act(pad, Extra.CLUE)
    rest(sofa)
    pointer = sofa.scene.notes().pointer
    assert not made(sofa) and pointer.slot == 0 and not pointer.ghosts
    sofa.act(pad, Extra.CLUE)
    assert [ghost.cell for ghost in sofa.scene.notes().pointer.ghosts] == [at("c3")]
    obey(sofa, pad)
    assert sofa.scene.is_done


def test_hints_can_be_withheld(sit):
    sofa, pad, _told = begin(sit, level := small_puzzle(), hints=False)
    sofa.tap(pad, "x", "x", "x")
    assert not sofa.says(level.clue) and not sofa.says("Hint") and sofa.scene.notes().pointer.slot is None


@pytest.mark.parametrize(("pusher", "row"), [("b2", "c4"), ("b3", "c2"), ("d2", "c4"), ("d3", "c2")])
def test_a_pushed_enemy_takes_the_one_cell_that_saves_it(sit, pusher, row):
    tiles = f"c1 1 crossbowman e, {pusher} 1 golem, c3 2 rune-strength, c5 2 banner"
    sofa, pad, _told = begin(sit, puzzle(["guardians push battle", "abyss"], tiles, "play battle", health=[9, 2]))
    enter(sofa, pad, f"play push {pusher} c3")
    assert made(sofa)[1] == f"retreat {row}"


def test_the_enemy_cancels_the_hit_that_matters(sit):
    tiles = "c4 1 crossbowman e, b4 1 axeman se, c5 2 banner, d4 2 rune-regeneration ne"
    sofa, pad, _told = begin(sit, puzzle(["guardians battle", "abyss"], tiles, "end", health=[9, 3]))
    enter(sofa, pad, "play battle")
    assert made(sofa)[1] == "regenerate d4 c5 c4" and not sofa.scene.verdict.good


def test_the_hints_solve_the_built_in_puzzles(sit):
    sofa = sit()
    pad = sofa.plug()
    levels = built_in_puzzles()[::8]
    assert levels
    for level in levels:
        open_scene(sofa, PuzzleScene, level)
        for _ in range(3):
            sofa.act(pad, Extra.CLUE)
        obey(sofa, pad)
        assert sofa.scene.is_done, level.path


def test_switch_and_end_turn_mean_what_they_do_in_a_match(sit):
    sofa, pad, _told = begin(sit, level := small_puzzle())
    enter(sofa, pad, "place pupil a1 e")
    sofa.tap(pad, "x")
    assert sofa.scene.stance.zone is Zone.BOARD and not sofa.says(level.clue)
    sofa.tap(sofa.keyboard, "t")
    assert made(sofa) == ["place pupil a1 e", "end"]


def test_a_hand_of_three_is_said_to_have_made_its_discard(sit):
    level = next(level for level in built_in_puzzles() if len(level.start.hands[level.start.turn.seat]) == 3)
    assert begin(sit, level)[0].says("Your discard is already made.")
