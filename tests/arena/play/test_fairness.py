"""What players are told at the table, and what they are spared."""

import pytest

from game.arena.play.components.board import Ghost
from game.arena.play.components.match import DisplayedState, ForecastCache, Log
from game.arena.play.components.seat import MenuCommand
from game.arena.play.entities.queries import team_score
from game.arena.play.render.panels.health import health_colour
from game.arena.rules.moves import Verb
from game.arena.rules.state import GamePhase, Mode
from game.session.turn_clock import TurnClock
from game.shell.draw.colours import WARNING
from tests.arena.rules.test_ending import ALL_BUT_C3
from tests.support.games import as_level, at, move_in, position, random_game, random_start
from tests.support.move_entry import PadEntry

HIDDEN = [
    {"seat": 1, "hidden": [{"seat": 1, "kind": "knight"}, {"seat": 1, "kind": "pikeman"}]},
    {"seat": 2, "hidden": [{}, {}]},
]


def seated(open_driver, state, *bots):
    driver = open_driver(as_level(state, *bots))
    driver.session.settings.tips = False
    pads = driver.seat_pads()
    return driver, pads, {seat: PadEntry(driver, pad, seat) for seat, pad in pads.items()}


def aim_to_unfold(open_driver, *bots):
    state = position(["empire rune-strength", "abyss"], "c1 1 banner, c5 2 nightmare w", monoliths=HIDDEN)
    driver, pads, mover = seated(open_driver, state, *bots)
    driver.tap(pads[0], "y")
    assert driver.says("After it, you can place no tile")
    driver.tap(pads[0], "a")
    mover[0].steer_to(at("c2"))
    driver.tap(pads[0], "a")
    mover[0].steer_to(at("b1"))
    return driver, pads[0], {ghost.kind.id for _entity, ghost in driver.world.get_component(Ghost) if ghost.kind}


def test_alone_ones_hidden_tiles_are_face_up_and_unfolding_can_be_undone(open_driver):
    driver, pad, ghosts = aim_to_unfold(open_driver, 1)
    assert ghosts == {"knight", "pikeman"}
    assert driver.world.get_component(ForecastCache)[0][1].cache_key[1] == move_in(driver.state, "unfold c2 b1")
    driver.tap(pad, "a")
    driver.settle()
    assert driver.match.moves
    driver.tap(pad, "b")
    assert not driver.match.moves and driver.state.monoliths[0].hidden[0].secret


def test_against_a_person_they_stay_face_down_and_a_warning_comes_first(open_driver):
    driver, pad, ghosts = aim_to_unfold(open_driver)
    driver.tap(pad, "a")
    assert ghosts == {"face-down"} and driver.says("All will see") and not driver.match.moves
    driver.tap(pad, "a")
    driver.settle()
    driver.tap(pad, "b")
    assert driver.match.moves


def test_allies_on_one_pad_hide_without_waiting_for_the_other_team(open_driver):
    driver = open_driver(as_level(random_start(Mode.TEAMS, 1)))
    pads, first = [driver.plug(), driver.plug()], driver.state.actor
    for seat in (0, 1):
        driver.session.seating.give(seat, driver.app.devices.pads[seat])
    driver.tap(pads[1 - first % 2], "a", "a")
    assert [driver.seat_state(seat).hiding.move is not None for seat in range(4)].count(True) == 2
    driver.tap(pads[first % 2], "a", "a")
    driver.until(lambda: driver.state.game_phase is GamePhase.BANNERS, seconds=2)


def test_all_hide_on_one_clock_and_see_their_opponent(open_driver):
    driver, _pads, _entry = seated(open_driver, random_start(Mode.DUEL, 1), 1)
    assert driver.says("Against Easy bot") and driver.says(driver.state.options.factions[1].name)
    driver, _pads, _entry = seated(open_driver, random_start(Mode.TEAMS, 1))
    driver.set_table(timer=20)
    driver.wait(22)
    assert driver.state.game_phase is GamePhase.BANNERS and driver.world.singleton(TurnClock).left > 17


@pytest.mark.parametrize(("stage", "words"), [("act", "Press again to end"), ("draw", "Discard a tile to end")])
def test_end_turn_pressed_again_ends_the_turn(open_driver, stage, words):
    driver, _pads, _entry = seated(open_driver, position(["empire knight", "abyss"], stage=stage), 1)
    driver.tap(driver.keyboard, "t")
    assert driver.says(words) and driver.says("End turn") and not driver.match.moves
    driver.tap(driver.keyboard, "t")
    assert driver.match.actor == 1


def test_aiming_at_the_last_empty_cell_announces_the_battle(open_driver):
    driver, _pads, mover = seated(open_driver, position(["empire rune-charge", "harbingers"], ALL_BUT_C3))
    mover[0].take_from_hand(driver.state.hands[0][0])
    mover[0].steer_to(at("c3"))
    assert driver.says("This fills the board: Battle!")


def test_no_tip_covers_the_last_round(open_driver):
    driver = open_driver(as_level(position(["empire | knight", "abyss"], "c3 1 knight net", stage="draw")))
    driver.wait(5)
    assert driver.says("Last round") and not driver.says("A netted tile")


def test_a_ping_expires(open_driver):
    driver, pads, _entry = seated(open_driver, position(["empire knight", "abyss", "guardians", "harbingers"]))
    driver.act(pads[2], MenuCommand.PING, seat=2)
    assert driver.says("points at a cell")
    driver.wait(7)
    assert not driver.says("points at a cell")


def test_on_one_board_a_menu_leaves_the_allys_prompt_free(open_driver):
    driver, pads, _entry = seated(open_driver, position(["empire", "abyss", "guardians golem", "harbingers"], turn=3))
    driver.context.setup.split = False
    driver.tap(pads[0], "dpright")
    driver.tap(pads[2], "y")
    driver.frame()
    prompt = next(line for line in driver.app.viewport.written if line.text.startswith("Suggest a move"))
    entries = [spot.area for spot in driver.app.viewport.hotspots if type(spot.target).__name__ == "EntryMouseTarget"]
    assert len(entries) > 3 and min(area.top for area in entries) > prompt.area.bottom


def test_after_continue_the_whole_log_can_be_read_and_the_last_move_is_marked(open_driver):
    driver = open_driver(as_level(random_start(Mode.DUEL, 4)))
    moves = [move for _state, _legal, move in random_game(Mode.DUEL, 4)]
    last = max(number for number, move in enumerate(moves[:40]) if move.verb is Verb.PLACE)
    for move in moves[: last + 1]:
        driver.match.submit(driver.match.actor, [move])
    driver = open_driver()
    driver.choose(driver.keyboard, "Continue")
    assert (
        driver.world.singleton(DisplayedState).last_cell == moves[last].cells[0]
        and len(driver.world.singleton(Log).lines) == 12
    )
    driver.act(driver.keyboard, MenuCommand.LOG)
    driver.tap(driver.keyboard, "dpright")
    assert driver.says("Page 1 of") and driver.says("places the Banner")


@pytest.mark.parametrize(("health", "is_asked"), [(2, False), (9, True)])
def test_an_assassins_choice_makes_itself_once_the_game_is_won(open_driver, health, is_asked):
    tiles = "c1 1 sorcerer e, c2 1 rune-greater-acceleration, c3 2 banner, a1 1 assassin, e3 2 pikeman"
    driver, _pads, mover = seated(open_driver, position(["harbingers battle", "empire"], tiles, health=[20, health]))
    mover[0].enter(move_in(driver.state, "play battle"))
    driver.settle()
    assert (driver.match.decision is not None) == is_asked


def test_red_health_means_danger(open_driver):
    driver, _pads, mover = seated(
        open_driver, position(["empire battle-charge", "abyss"], "a2 2 spike e", health=[20, 4])
    )
    mover[0].enter(move_in(driver.state, "play battle-charge"))
    driver.settle()
    assert team_score(driver.world, 0).lost and [
        health_colour(team_score(driver.world, team), None) == WARNING for team in (0, 1)
    ] == [False, True]


def test_a_seat_whose_pad_is_gone_shows_no_pad(open_driver):
    driver, pads, _entry = seated(open_driver, random_start(Mode.TEAMS, 4))
    driver.tap(pads[0], "dpup")
    pads[3].detach()
    driver.step(2)
    assert driver.on("Dropout") and driver.seat_state(3).hud.holder == "No pad"


def test_a_weakened_bot_says_so(open_driver):
    driver, _pads, _entry = seated(open_driver, position(["empire", "abyss spike"], turn=2), 1)
    driver.session.bot_runner.is_weakened = True
    driver.step(5)
    assert driver.says("Weakened bot") and driver.says("plays weaker")


def test_an_idle_seat_need_not_be_drawn_anew(open_driver):
    driver, _pads, _entry = seated(open_driver, position(["empire knight", "abyss", "guardians", "harbingers"]))
    driver.wait(1)
    stamps = [driver.seat_state(seat).stamp for seat in range(4)]
    driver.step()
    assert [driver.seat_state(seat).stamp for seat in range(4)] == stamps


def test_nobody_is_asked_to_move_while_a_full_board_ends_the_game(open_driver):
    driver, _pads, mover = seated(open_driver, position(["empire rune-charge", "harbingers"], ALL_BUT_C3))
    mover[0].enter(move_in(driver.state, "place rune-charge c3 nw"))
    driver.wait(1.4)
    assert driver.says("Nothing changed on a full board") and not driver.says("our turn")
