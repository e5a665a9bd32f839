"""From the title to the results and on, as people would go."""

import pygame
import pytest

from game.arena.bots.bot import plan
from game.arena.files.settings import PRESETS
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode
from game.arena.screens.lobby.options import chosen_options
from game.core.buttons import Button
from tests.support.driver import ArcadeStick
from tests.support.games import as_level, position
from tests.support.move_entry import MouseEntry, PadEntry


def play_to_the_end(driver, entry_of, on_the_way=lambda: None):
    """People play as the bot would, so that a match is short."""
    while True:
        driver.until(lambda: driver.match.actor in (None, *driver.session.seating.people))
        driver.settle()
        seat, before = driver.match.actor, len(driver.match.moves)
        if seat is None:
            break
        move = plan(driver.match.view(seat), "easy", driver.match.seed)[0]
        entry_of(seat).enter(move)
        assert driver.match.moves[before] == move
        driver.frame()
        on_the_way()
    driver.until(lambda: driver.on("Results"))


def gather(driver, count, way="own"):
    pads = [driver.plug() for _ in range(count)]
    for pad in pads:
        driver.open_lobby(pad, way) if driver.on("Title") else driver.tap(pad, "a")
    return pads


def holders(driver):
    return [
        "bot" if one.bot else one.device.label if one.device else "shares" for one in driver.session.seating.players
    ]


def test_two_pads_play_from_the_title_to_a_winner_and_a_rematch(open_driver):
    driver = open_driver()
    pads = gather(driver, 2)
    driver.tap(pads[0], "dpright", "dpright")
    driver.tap(pads[1], "dpleft", *["dpdown"] * 8, "a", "dpdown", "a", "start")
    options = driver.state.options
    assert [faction.id for faction in options.factions] == ["empire", "harbingers"]
    assert (options.monoliths, options.reinforcements) == (True, True)
    play_to_the_end(driver, lambda seat: PadEntry(driver, pads[seat], seat))
    assert driver.says(f"{('Comet', 'Ember')[driver.state.leader]} wins")
    driver.tap(pads[0], "a")
    assert driver.says("Waiting for Ember")
    driver.tap(pads[1], "a")
    assert (driver.on("MatchScene"), driver.match.moves) == (True, [])
    assert sorted(player.wins for player in driver.session.seating.players) == [0, 1]


@pytest.mark.parametrize("device", ["keyboard", "stick"])
def test_one_person_plays_the_bot(open_driver, device):
    driver = open_driver()
    device = driver.keyboard if device == "keyboard" else driver.plug(ArcadeStick())
    driver.tap(device, "a", "dpleft", "dpleft", "a", *["dpdown"] * 4, "a")
    assert (driver.session.seating.people, chosen_options(driver.session)) == ([0], PRESETS["quick"])
    driver.tap(device, "start")
    assert driver.on("Pause")
    driver.choose(device, "Resume")
    play_to_the_end(driver, lambda seat: PadEntry(driver, device, seat))
    driver.choose(device, "Title")
    driver.choose(device, "Quit")
    assert driver.app.scenes == []


def test_the_mouse_alone_works_every_screen(open_driver):
    driver = open_driver()
    for text in ("Learn", "Back", "Settings", "Done", "Play", "By the book", "Bot", "More options", "Done", "Start"):
        driver.click_text(text)
    assert (holders(driver), driver.state.options.monoliths) == (["shares", "shares"], True)
    driver.click_target(Button.MENU)
    driver.click_text("Resume")
    play_to_the_end(driver, lambda seat: MouseEntry(driver, seat))
    driver.click_text("Rematch")
    assert driver.match.moves == []
    driver.click_target(Button.MENU)
    for text in ("Save and leave", "Quit"):
        driver.click_text(text)
    assert driver.app.scenes == []


@pytest.mark.parametrize("mode", [Mode.TEAMS, Mode.TWO_VS_ONE])
def test_a_party_plays_to_the_end_with_a_pad_unplugged_and_replaced(open_driver, mode):
    driver = open_driver()
    pads = gather(driver, 4 if mode is Mode.TEAMS else 3)
    if mode is Mode.TWO_VS_ONE:
        driver.tap(pads[0], *["dpdown"] * 5, "dpright")
        pads.append(driver.plug())
    driver.tap(pads[0], "start")
    assert (driver.state.options.mode, driver.context.split, driver.state.options.draw_ahead) == (
        mode,
        True,
        False,
    )

    def replace_a_pad():
        if len(driver.match.moves) == 20:
            pads[1].detach()
            driver.wait(90)
            assert (driver.says("Ember: Pad 2 dropped out"), len(driver.match.moves)) == (True, 20)
            driver.tap(pads[0], "a", "b")
            assert driver.on("Dropout")
            pads[1] = pads[3] if mode is Mode.TWO_VS_ONE else driver.plug()
            driver.tap(pads[1], "a")

    play_to_the_end(driver, lambda seat: PadEntry(driver, pads[seat], seat), replace_a_pad)
    assert driver.plugged[1].instance_id is None
    assert all(driver.says(column) for column in ("Damage", "Kills", "Best Battle", "Series wins"))


def test_four_people_choose_at_once_and_reach_the_first_move_in_few_presses(open_driver):
    driver = open_driver()
    pads = gather(driver, 4)
    for button in ("dpright", "dpdown", "dpright"):
        for pad in pads:
            pad.press(button)
        driver.step()
        for pad in pads:
            pad.release(button)
        driver.step()
    players = driver.session.seating.players
    assert (len({player.name for player in players}), all(player.faction for player in players)) == (4, True)
    driver.tap(pads[3], "start")
    assert driver.match.legal_moves()[0].verb is Verb.HIDE
    assert driver.presses == 6


def test_changing_sides_trades_places_with_a_bot_first(open_driver):
    driver = open_driver()
    pads = gather(driver, 3)
    driver.tap(pads[0], "dpdown", "dpdown", "dpright")
    assert holders(driver) == ["bot", "Pad 2", "Pad 3", "Pad 1"]


def test_a_third_who_leaves_again_leaves_a_duel(open_driver):
    driver = open_driver()
    pads = gather(driver, 3)
    driver.tap(pads[0], "b")
    assert holders(driver) == ["Pad 3", "Pad 2"]


def test_two_pads_get_the_duel_that_was_opened_at_the_keyboard(open_driver):
    driver = open_driver()
    driver.open_lobby(driver.keyboard)
    gather(driver, 2)
    assert holders(driver) == ["Pad 1", "Pad 2"]
    driver.tap(driver.keyboard, "a")
    assert holders(driver) == ["Pad 1", "Pad 2", "Keyboard", "bot"]


def test_names_are_spelled_by_pad_or_typed_and_remembered(open_driver):
    driver = open_driver()
    (pad,) = gather(driver, 1)
    driver.tap(pad, "dpdown", "a", "dpup", "x", "dpright", "b", "a")
    driver.tap(driver.keyboard, "a", "dpdown", "a")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Zoë {0}"))
    driver.tap(driver.keyboard, "w", "a")
    assert [player.name for player in driver.session.seating.players] == ["Ba", "Zoë {0}"]
    driver.tap(pad, "start")
    assert driver.says("Zoë {0}")
    assert open_driver().session.settings.names == ["Zoë {0}", "Ba"]


@pytest.mark.parametrize(
    ("owners", "workers"),
    [([0, 1, 2, 3], [0, 1, 2, 3]), ([0, 1], [0, 1, 0, 1]), ([0], [0, 0, 0, 0])],
    ids=["a pad each", "a pad for each team", "one pad passed round"],
)
def test_any_mix_of_pads_works_and_the_screen_says_whose_move_it_is(open_driver, owners, workers):
    driver = open_driver(as_level(position(["empire", "abyss", "guardians", "harbingers"])))
    pads = [driver.plug() for _ in owners]
    for seat, device in enumerate(driver.app.devices.pads):
        driver.session.seating.give(seat, device)
    for seat, worker in enumerate(workers):
        driver.step(2)
        assert (driver.match.actor, driver.says(f"Pad {worker + 1}"), driver.says(f"Player {seat + 1} to move")) == (
            seat,
            True,
            True,
        )
        seat_state = driver.seat_state(seat)
        end = next(move for move in driver.match.legal_moves() if move.verb in (Verb.DISCARD, Verb.END))
        PadEntry(driver, pads[worker], seat).enter(
            end._replace(verb=Verb.END, kinds=()), discard=(*seat_state.hand, None)[0]
        )


def test_pads_take_the_seats_of_a_level_as_they_are_pressed(open_driver):
    driver = open_driver(as_level(position(["empire", "abyss"], turn=2)))
    for pad in (driver.plug(), driver.plug()):
        driver.tap(pad, "dpup")
    assert holders(driver) == ["Pad 2", "Pad 1"]


def test_the_press_that_takes_a_seat_does_not_end_its_turn(open_driver):
    driver = open_driver(as_level(position(["empire", "abyss"])))
    driver.step(2)
    driver.tap(pad := driver.plug(), "a")
    assert (holders(driver)[0], driver.match.moves) == ("Pad 1", [])
    driver.tap(pad, "a")
    assert driver.match.actor == 1


def test_a_bot_can_take_a_dropped_seat_and_a_latecomer_can_take_it_back(open_driver):
    driver = open_driver()
    pads = gather(driver, 2)
    driver.tap(pads[0], "start")
    pads[1].detach()
    driver.step(2)
    driver.choose(pads[0], "Let a bot play")
    assert holders(driver) == ["Pad 1", "bot"]
    late = driver.plug()
    driver.tap(late, "start")
    driver.choose(late, "Take over from bot 2")
    assert (holders(driver), driver.on("MatchScene")) == (["Pad 1", "Pad 2"], True)


@pytest.mark.parametrize("row", ["Rematch", "Rematch, teams swapped", "Rematch, teams shuffled"])
def test_a_rematch_takes_one_press_each_and_the_series_follows_the_players(open_driver, row):
    seats = ["empire battle-charge", "abyss", "guardians", "harbingers"]
    driver = open_driver(as_level(position(seats, "d1 1 knight se", health=[20, 1])))
    pads = driver.seat_pads()
    driver.tap(pads[0], "a", "a")
    driver.until(lambda: driver.on("Results"))
    driver.presses = 0
    driver.choose(pads[0], row)
    for seat in (1, 2, 3):
        assert driver.on("Results")
        driver.tap(pads[seat], "dpup", "a")
    assert (driver.on("MatchScene"), driver.presses) == (True, 4)
    assert (holders(driver) == ["Pad 1", "Pad 2", "Pad 3", "Pad 4"]) is (row == "Rematch")
    assert {one.device.number: one.wins for one in driver.session.seating.players} == {1: 1, 2: 0, 3: 1, 4: 0}


def test_escape_cancels_first_and_then_pauses(open_driver):
    driver = open_driver(as_level(position(["empire knight", "abyss"])))
    driver.tap(driver.keyboard, "a", "b")
    assert driver.on("MatchScene")
    driver.tap(driver.keyboard, "b")
    assert driver.on("Pause")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_keyboard_plays_a_split_duel_beside_a_pad(open_driver, by_mouse):
    driver = open_driver()
    driver.arena_settings.split_duels, driver.arena_settings.duel = True, PRESETS["quick"]
    (pad,) = gather(driver, 1)
    if by_mouse:
        driver.click_text("Bot")
        driver.click_text("Shares Pad 1")
    else:
        driver.tap(driver.keyboard, "a")
    driver.tap(pad, "start")
    assert (holders(driver), driver.context.split) == (["Pad 1", "Mouse" if by_mouse else "Keyboard"], True)
    keyboard = MouseEntry(driver, 1) if by_mouse else PadEntry(driver, driver.keyboard, 1)
    play_to_the_end(driver, lambda seat: keyboard if seat else PadEntry(driver, pad, 0))


def test_a_match_goes_from_the_title_to_its_replay_in_the_library(open_driver):
    driver = open_driver()
    (pad,) = gather(driver, 1)
    driver.tap(pad, "start")
    play_to_the_end(driver, lambda seat: PadEntry(driver, pad, seat))
    moves = len(driver.match.moves)
    driver.wait(2)
    driver.choose(pad, "Watch the replay")
    assert driver.on("ReplayViewer") and driver.says(f"of {moves}")
    driver = open_driver()
    for row in ("Workshop", "Replays"):
        driver.choose(driver.keyboard, row)
    driver.tap(driver.keyboard, "a")
    assert driver.on("ReplayViewer") and driver.says(f"of {moves}")


def test_a_click_does_not_meet_the_targets_of_the_screen_before(open_driver):
    driver = open_driver()
    driver.frame()
    quit_row = next(line for line in driver.app.viewport.written if line.text == "Quit").area.center
    driver.tap(driver.keyboard, "a")
    driver.click(quit_row)
    assert driver.on("Ways")
