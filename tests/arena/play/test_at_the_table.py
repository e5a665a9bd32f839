"""What players are told at the table, and what they are spared."""

import esper
import pytest

from game.arena.play.components import Clock, Foresight, Log, Table
from game.arena.play.cursors import Extra, Ghost
from game.arena.play.render.health import health_colour
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode, Stage
from game.shell.colours import WARNING
from tests.arena.rules.test_ending import ALL_BUT_C3
from tests.support.games import as_level, at, move_in, position, random_game, random_start
from tests.support.thumbs import Thumbs

HIDDEN = [
    {"seat": 1, "hidden": [{"seat": 1, "kind": "knight"}, {"seat": 1, "kind": "pikeman"}]},
    {"seat": 2, "hidden": [{}, {}]},
]


def seated(sit, state, *bots):
    sofa = sit(as_level(state, *bots))
    sofa.evening.settings.tips = False
    pads = sofa.seat_pads()
    return sofa, pads, {seat: Thumbs(sofa, pad, seat) for seat, pad in pads.items()}


def aim_to_unfold(sit, *bots):
    state = position(["empire rune-strength", "abyss"], "c1 1 banner, c5 2 nightmare w", monoliths=HIDDEN)
    sofa, pads, thumbs = seated(sit, state, *bots)
    sofa.tap(pads[0], "y")
    assert sofa.says("After it, you can place no tile")
    sofa.tap(pads[0], "a")
    thumbs[0].steer_to(at("c2"))
    sofa.tap(pads[0], "a")
    thumbs[0].steer_to(at("b1"))
    return sofa, pads[0], {ghost.kind.id for _entity, ghost in esper.get_component(Ghost) if ghost.kind}


def test_alone_ones_hidden_tiles_are_face_up_and_unfolding_can_be_undone(sit):
    sofa, pad, ghosts = aim_to_unfold(sit, 1)
    assert ghosts == {"knight", "pikeman"}
    assert esper.get_component(Foresight)[0][1].made_for[1] == move_in(sofa.state, "unfold c2 b1")
    sofa.tap(pad, "a")
    sofa.settle()
    assert sofa.match.moves
    sofa.tap(pad, "b")
    assert not sofa.match.moves and sofa.state.monoliths[0].hidden[0].secret


def test_against_a_person_they_stay_face_down_and_a_warning_comes_first(sit):
    sofa, pad, ghosts = aim_to_unfold(sit)
    sofa.tap(pad, "a")
    assert ghosts == {"face-down"} and sofa.says("All will see") and not sofa.match.moves
    sofa.tap(pad, "a")
    sofa.settle()
    sofa.tap(pad, "b")
    assert sofa.match.moves


def test_allies_on_one_pad_hide_without_waiting_for_the_other_team(sit):
    sofa = sit(as_level(random_start(Mode.TEAMS, 1)))
    pads, first = [sofa.plug(), sofa.plug()], sofa.state.actor
    for seat in (0, 1):
        sofa.evening.seating.give(seat, sofa.app.devices.pads[seat])
    sofa.tap(pads[1 - first % 2], "y", "y")
    assert [sofa.stance(seat).hiding.move is not None for seat in range(4)].count(True) == 2
    sofa.tap(pads[first % 2], "y", "y")
    sofa.until(lambda: sofa.state.stage is Stage.BANNERS, seconds=2)


def test_all_hide_on_one_clock_and_see_their_opponent(sit):
    sofa, _pads, _thumbs = seated(sit, random_start(Mode.DUEL, 1), 1)
    assert sofa.says("Against Easy bot") and sofa.says(sofa.state.options.factions[1].name)
    sofa, _pads, _thumbs = seated(sit, random_start(Mode.TEAMS, 1))
    sofa.scene.context.timer = 20
    sofa.wait(22)
    assert sofa.state.stage is Stage.BANNERS and the(Clock).left > 17


@pytest.mark.parametrize(("stage", "words"), [("act", "Press again to end"), ("draw", "Discard a tile to end")])
def test_end_turn_pressed_again_ends_the_turn(sit, stage, words):
    sofa, _pads, _thumbs = seated(sit, position(["empire knight", "abyss"], stage=stage), 1)
    sofa.tap(sofa.keyboard, "t")
    assert sofa.says(words) and sofa.says("End turn") and not sofa.match.moves
    sofa.tap(sofa.keyboard, "t")
    assert sofa.match.actor == 1


def test_aiming_at_the_last_empty_cell_announces_the_battle(sit):
    sofa, _pads, thumbs = seated(sit, position(["empire rune-charge", "harbingers"], ALL_BUT_C3))
    thumbs[0].take_from_hand(sofa.state.hands[0][0])
    thumbs[0].steer_to(at("c3"))
    assert sofa.says("This fills the board: Battle!")


def test_no_tip_covers_the_last_round(sit):
    sofa = sit(as_level(position(["empire | knight", "abyss"], "c3 1 knight net", stage="draw")))
    sofa.wait(5)
    assert sofa.says("Last round") and not sofa.says("A netted tile")


def test_a_ping_expires(sit):
    sofa, pads, _thumbs = seated(sit, position(["empire knight", "abyss", "guardians", "harbingers"]))
    sofa.act(pads[2], Extra.PING, seat=2)
    assert sofa.says("points at a cell")
    sofa.wait(7)
    assert not sofa.says("points at a cell")


def test_on_one_board_a_menu_leaves_the_allys_prompt_free(sit):
    sofa, pads, _thumbs = seated(sit, position(["empire", "abyss", "guardians golem", "harbingers"], turn=3))
    sofa.scene.context.split = False
    sofa.tap(pads[2], "y")
    sofa.frame()
    prompt = next(line for line in sofa.app.viewport.written if line.text.startswith("Suggest a move"))
    entries = [spot.area for spot in sofa.app.viewport.hotspots if type(spot.target).__name__ == "EntryTarget"]
    assert len(entries) > 3 and min(area.top for area in entries) > prompt.area.bottom


def test_after_continue_the_whole_log_can_be_read_and_the_last_move_is_marked(sit):
    sofa = sit(as_level(random_start(Mode.DUEL, 4)))
    moves = [move for _state, _legal, move in random_game(Mode.DUEL, 4)]
    last = max(number for number, move in enumerate(moves[:40]) if move.verb is Verb.PLACE)
    for move in moves[: last + 1]:
        sofa.match.submit(sofa.match.actor, [move])
    sofa = sit()
    sofa.choose(sofa.keyboard, "Continue")
    assert the(Table).last_cell == moves[last].cells[0] and len(the(Log).lines) == 12
    sofa.act(sofa.keyboard, Extra.LOG)
    sofa.tap(sofa.keyboard, "dpright")
    assert sofa.says("Page 1 of") and sofa.says("places the Banner")


@pytest.mark.parametrize(("health", "is_asked"), [(2, False), (9, True)])
def test_an_assassins_choice_makes_itself_once_the_game_is_won(sit, health, is_asked):
    tiles = "c1 1 sorcerer e, c2 1 rune-greater-acceleration, c3 2 banner, a1 1 assassin, e3 2 pikeman"
    sofa, _pads, thumbs = seated(sit, position(["harbingers battle", "empire"], tiles, health=[20, health]))
    thumbs[0].enter(move_in(sofa.state, "play battle"))
    sofa.settle()
    assert (sofa.match.decision is not None) == is_asked


def test_red_health_means_danger(sit):
    sofa, _pads, thumbs = seated(sit, position(["empire battle-charge", "abyss"], "a2 2 spike e", health=[20, 4]))
    thumbs[0].enter(move_in(sofa.state, "play battle-charge"))
    sofa.settle()
    assert score_of(0).lost and [health_colour(score_of(team), None) == WARNING for team in (0, 1)] == [False, True]


def test_a_seat_whose_pad_is_gone_shows_no_pad(sit):
    sofa, pads, _thumbs = seated(sit, random_start(Mode.TEAMS, 4))
    sofa.tap(pads[0], "dpup")
    pads[3].detach()
    sofa.step(2)
    assert sofa.on("Dropout") and sofa.stance(3).guide.holder == "No pad"


def test_a_weakened_bot_says_so(sit):
    sofa, _pads, _thumbs = seated(sit, position(["empire", "abyss spike"], turn=2), 1)
    sofa.evening.thinker.is_weakened = True
    sofa.step(5)
    assert sofa.says("Weakened bot") and sofa.says("plays weaker")


def test_an_idle_seat_need_not_be_drawn_anew(sit):
    sofa, _pads, _thumbs = seated(sit, position(["empire knight", "abyss", "guardians", "harbingers"]))
    sofa.wait(1)
    stamps = [sofa.stance(seat).stamp for seat in range(4)]
    sofa.step()
    assert [sofa.stance(seat).stamp for seat in range(4)] == stamps


def test_nobody_is_asked_to_move_while_a_full_board_ends_the_game(sit):
    sofa, _pads, thumbs = seated(sit, position(["empire rune-charge", "harbingers"], ALL_BUT_C3))
    thumbs[0].enter(move_in(sofa.state, "place rune-charge c3 nw"))
    sofa.wait(1.4)
    assert sofa.says("Nothing changed on a full board") and not sofa.says("our turn")
