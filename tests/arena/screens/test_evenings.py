"""From the title to the results and on, as people would go."""

import pygame
import pytest

from game.arena.bots.bot import plan
from game.arena.files.settings import PRESETS
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode
from game.shell.bindings import Button
from tests.support.games import as_level, position
from tests.support.sofa import ArcadeStick
from tests.support.thumbs import Clicks, Thumbs


def play_to_the_end(sofa, thumbs_of, on_the_way=lambda: None):
    """People play as the bot would, so that a match is short."""
    while True:
        sofa.until(lambda: sofa.match.actor in (None, *sofa.evening.seating.people))
        sofa.settle()
        seat, before = sofa.match.actor, len(sofa.match.moves)
        if seat is None:
            break
        move = plan(sofa.match.view(seat), "easy", sofa.match.seed)[0]
        thumbs_of(seat).enter(move)
        assert sofa.match.moves[before] == move
        sofa.frame()
        on_the_way()
    sofa.until(lambda: sofa.on("Results"))


def gather(sofa, count):
    pads = [sofa.plug() for _ in range(count)]
    for pad in pads:
        sofa.tap(pad, "a")
    return pads


def holders(sofa):
    return ["bot" if one.bot else one.device.label if one.device else "shares" for one in sofa.evening.seating.players]


def test_two_pads_play_from_the_title_to_a_winner_and_a_rematch(sit):
    sofa = sit()
    pads = gather(sofa, 2)
    sofa.tap(pads[0], "dpright", "dpright")
    sofa.tap(pads[1], "dpleft", *["dpdown"] * 7, "a", "dpdown", "a", "start")
    options = sofa.state.options
    assert [faction.id for faction in options.factions] == ["empire", "harbingers"]
    assert (options.monoliths, options.reinforcements) == (True, True)
    play_to_the_end(sofa, lambda seat: Thumbs(sofa, pads[seat], seat))
    assert sofa.says(f"{('Comet', 'Ember')[sofa.state.leader]} wins")
    sofa.tap(pads[0], "a")
    assert sofa.says("Waiting for Ember")
    sofa.tap(pads[1], "a")
    assert (sofa.on("MatchScene"), sofa.match.moves) == (True, [])
    assert sorted(player.wins for player in sofa.evening.seating.players) == [0, 1]


@pytest.mark.parametrize("device", ["keyboard", "stick"])
def test_one_person_plays_the_bot(sit, device):
    sofa = sit()
    device = sofa.keyboard if device == "keyboard" else sofa.plug(ArcadeStick())
    sofa.tap(device, "a", *["dpdown"] * 6, "dpleft", "dpup", "dpup", "a")
    assert (sofa.evening.seating.people, sofa.evening.options) == ([0], PRESETS["quick"])
    sofa.tap(device, "start")
    assert sofa.on("Pause")
    sofa.choose(device, "Resume")
    play_to_the_end(sofa, lambda seat: Thumbs(sofa, device, seat))
    sofa.choose(device, "Title")
    sofa.choose(device, "Quit")
    assert sofa.app.scenes == []


def test_the_mouse_alone_works_every_screen(sit):
    sofa = sit()
    for text in ("Learn", "Back", "Settings", "Done", "Play", "Bot", "Basic", "More options", "Done", "Start"):
        sofa.click_text(text)
    assert (holders(sofa), sofa.state.options.monoliths) == (["shares", "shares"], True)
    sofa.click_target(Button.MENU)
    sofa.click_text("Resume")
    play_to_the_end(sofa, lambda seat: Clicks(sofa, seat))
    sofa.click_text("Rematch")
    assert sofa.match.moves == []
    sofa.click_target(Button.MENU)
    for text in ("Save and leave", "Quit"):
        sofa.click_text(text)
    assert sofa.app.scenes == []


@pytest.mark.parametrize("mode", [Mode.TEAMS, Mode.TWO_VS_ONE])
def test_a_party_plays_to_the_end_with_a_pad_unplugged_and_replaced(sit, mode):
    sofa = sit()
    pads = gather(sofa, 4 if mode is Mode.TEAMS else 3)
    if mode is Mode.TWO_VS_ONE:
        sofa.tap(pads[0], *["dpdown"] * 5, "dpright")
        pads.append(sofa.plug())
    sofa.tap(pads[0], "start")
    assert (sofa.state.options.mode, sofa.scene.context.split, sofa.state.options.draw_ahead) == (mode, True, False)

    def replace_a_pad():
        if len(sofa.match.moves) == 20:
            pads[1].detach()
            sofa.wait(90)
            assert (sofa.says("Ember: Pad 2 dropped out"), len(sofa.match.moves)) == (True, 20)
            sofa.tap(pads[0], "a", "b")
            assert sofa.on("Dropout")
            pads[1] = pads[3] if mode is Mode.TWO_VS_ONE else sofa.plug()
            sofa.tap(pads[1], "a")

    play_to_the_end(sofa, lambda seat: Thumbs(sofa, pads[seat], seat), replace_a_pad)
    assert sofa.plugged[1].instance_id is None
    assert all(sofa.says(column) for column in ("Damage", "Kills", "Best Battle", "Series wins"))


def test_four_people_choose_at_once_and_reach_the_first_move_in_few_presses(sit):
    sofa = sit()
    pads = gather(sofa, 4)
    for button in ("dpright", "dpdown", "dpright"):
        for pad in pads:
            pad.press(button)
        sofa.step()
        for pad in pads:
            pad.release(button)
        sofa.step()
    players = sofa.evening.seating.players
    assert (len({player.name for player in players}), all(player.faction for player in players)) == (4, True)
    sofa.tap(pads[3], "start")
    assert sofa.match.legal_moves()[0].verb is Verb.HIDE
    assert sofa.presses == 5


def test_changing_sides_trades_places_with_a_bot_first(sit):
    sofa = sit()
    pads = gather(sofa, 3)
    sofa.tap(pads[0], "dpdown", "dpdown", "dpright")
    assert holders(sofa) == ["bot", "Pad 2", "Pad 3", "Pad 1"]


def test_a_third_who_leaves_again_leaves_a_duel(sit):
    sofa = sit()
    pads = gather(sofa, 3)
    sofa.tap(pads[0], "b")
    assert holders(sofa) == ["Pad 3", "Pad 2"]


def test_two_pads_get_the_duel_that_was_opened_at_the_desk(sit):
    sofa = sit()
    sofa.tap(sofa.keyboard, "a")
    gather(sofa, 2)
    assert holders(sofa) == ["Pad 1", "Pad 2"]
    sofa.tap(sofa.keyboard, "a")
    assert holders(sofa) == ["Pad 1", "Pad 2", "Keyboard", "bot"]


def test_names_are_spelled_by_pad_or_typed_and_remembered(sit):
    sofa = sit()
    (pad,) = gather(sofa, 1)
    sofa.tap(pad, "dpdown", "a", "dpup", "x", "dpright", "b", "a")
    sofa.tap(sofa.keyboard, "a", "dpdown", "a")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Zoë {0}"))
    sofa.tap(sofa.keyboard, "w", "a")
    assert [player.name for player in sofa.evening.seating.players] == ["Ba", "Zoë {0}"]
    sofa.tap(pad, "start")
    assert sofa.says("Zoë {0}")
    assert sit().evening.settings.names == ["Zoë {0}", "Ba"]


@pytest.mark.parametrize(
    ("owners", "workers"),
    [([0, 1, 2, 3], [0, 1, 2, 3]), ([0, 1], [0, 1, 0, 1]), ([0], [0, 0, 0, 0])],
    ids=["a pad each", "a pad for each team", "one pad passed round"],
)
def test_any_mix_of_pads_works_and_the_screen_says_whose_move_it_is(sit, owners, workers):
    sofa = sit(as_level(position(["empire", "abyss", "guardians", "harbingers"])))
    pads = [sofa.plug() for _ in owners]
    for seat, device in enumerate(sofa.app.devices.pads):
        sofa.evening.seating.give(seat, device)
    for seat, worker in enumerate(workers):
        sofa.step(2)
        assert (sofa.match.actor, sofa.says(f"Pad {worker + 1}"), sofa.says(f"Player {seat + 1} to move")) == (
            seat,
            True,
            True,
        )
        stance = sofa.stance(seat)
        end = next(move for move in sofa.match.legal_moves() if move.verb in (Verb.DISCARD, Verb.END))
        Thumbs(sofa, pads[worker], seat).enter(end._replace(verb=Verb.END, kinds=()), discard=(*stance.hand, None)[0])


def test_pads_take_the_seats_of_a_level_as_they_are_pressed(sit):
    sofa = sit(as_level(position(["empire", "abyss"], turn=2)))
    for pad in (sofa.plug(), sofa.plug()):
        sofa.tap(pad, "dpup")
    assert holders(sofa) == ["Pad 2", "Pad 1"]


def test_the_press_that_takes_a_seat_does_not_end_its_turn(sit):
    sofa = sit(as_level(position(["empire", "abyss"])))
    sofa.step(2)
    sofa.tap(pad := sofa.plug(), "a")
    assert (holders(sofa)[0], sofa.match.moves) == ("Pad 1", [])
    sofa.tap(pad, "a")
    assert sofa.match.actor == 1


def test_a_bot_can_take_a_dropped_seat_and_a_latecomer_can_take_it_back(sit):
    sofa = sit()
    pads = gather(sofa, 2)
    sofa.tap(pads[0], "start")
    pads[1].detach()
    sofa.step(2)
    sofa.choose(pads[0], "Let a bot play")
    assert holders(sofa) == ["Pad 1", "bot"]
    late = sofa.plug()
    sofa.tap(late, "start")
    sofa.choose(late, "Take over from bot 2")
    assert (holders(sofa), sofa.on("MatchScene")) == (["Pad 1", "Pad 2"], True)


@pytest.mark.parametrize("row", ["Rematch", "Rematch, teams swapped", "Rematch, teams shuffled"])
def test_a_rematch_takes_one_press_each_and_the_series_follows_the_players(sit, row):
    seats = ["empire battle-charge", "abyss", "guardians", "harbingers"]
    sofa = sit(as_level(position(seats, "d1 1 knight se", health=[20, 1])))
    pads = sofa.seat_pads()
    sofa.tap(pads[0], "a", "a")
    sofa.until(lambda: sofa.on("Results"))
    sofa.presses = 0
    sofa.choose(pads[0], row)
    for seat in (1, 2, 3):
        assert sofa.on("Results")
        sofa.tap(pads[seat], "dpup", "a")
    assert (sofa.on("MatchScene"), sofa.presses) == (True, 4)
    assert (holders(sofa) == ["Pad 1", "Pad 2", "Pad 3", "Pad 4"]) is (row == "Rematch")
    assert {one.device.number: one.wins for one in sofa.evening.seating.players} == {1: 1, 2: 0, 3: 1, 4: 0}


def test_escape_cancels_first_and_then_pauses(sit):
    sofa = sit(as_level(position(["empire knight", "abyss"])))
    sofa.tap(sofa.keyboard, "a", "b")
    assert sofa.on("MatchScene")
    sofa.tap(sofa.keyboard, "b")
    assert sofa.on("Pause")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_desk_plays_a_split_duel_beside_a_pad(sit, by_mouse):
    sofa = sit()
    sofa.evening.settings.split_duels, sofa.evening.settings.duel = True, PRESETS["quick"]
    (pad,) = gather(sofa, 1)
    if by_mouse:
        sofa.click_text("Bot")
        sofa.click_text("Shares Pad 1")
    else:
        sofa.tap(sofa.keyboard, "a")
    sofa.tap(pad, "start")
    assert (holders(sofa), sofa.scene.context.split) == (["Pad 1", "Mouse" if by_mouse else "Keyboard"], True)
    desk = Clicks(sofa, 1) if by_mouse else Thumbs(sofa, sofa.keyboard, 1)
    play_to_the_end(sofa, lambda seat: desk if seat else Thumbs(sofa, pad, 0))


def test_a_match_goes_from_the_title_to_its_replay_on_the_shelf(sit):
    sofa = sit()
    (pad,) = gather(sofa, 1)
    sofa.tap(pad, "start")
    play_to_the_end(sofa, lambda seat: Thumbs(sofa, pad, seat))
    moves = len(sofa.match.moves)
    sofa.wait(2)
    sofa.choose(pad, "Watch the replay")
    assert sofa.on("ReplayViewer") and sofa.says(f"of {moves}")
    sofa = sit()
    for row in ("Workshop", "Replays"):
        sofa.choose(sofa.keyboard, row)
    sofa.tap(sofa.keyboard, "a")
    assert sofa.on("ReplayViewer") and sofa.says(f"of {moves}")
