"""The kiosk as its visitors meet it."""

import pygame
import pytest

from game.arena.files.levels import read_level
from game.arena.files.records import PUZZLES, read_scores
from game.arena.play.components import Clock, Table
from game.arena.play.world import the
from game.arena.rules.moves import Verb
from game.paths import data_folder
from tests.soak import SIZE, DrawnSofa, Reading, reading, risen
from tests.support.kiosk import open_kiosk, spell
from tests.support.pupil import enter
from tests.support.sofa import ArcadeStick, Sofa
from tests.support.virtual_pad import VirtualPad
from tests.support.visitors import Visitors


@pytest.fixture
def sofa(sit, monkeypatch):
    monkeypatch.setattr(Sofa, "match", DrawnSofa.match)
    return sit(size=SIZE)


def start_match(sofa, people, **config):
    host, pads = open_kiosk(sofa, **config), [sofa.plug() for _ in range(people)]
    for pad in pads:
        sofa.tap(pad, "a")
    sofa.tap(pads[0], "dpdown", "a")
    return host, pads


def test_the_attract_loop_always_shows_a_fight_and_only_boards_that_have_a_score(sofa):
    register = open_kiosk(sofa, event="Our Fair", blocked=("B?D",)).booth.register
    for initials in ("ANN", "BAD"):
        register.sign(register.enter(PUZZLES, 3), initials)
    assert sofa.says("Our Fair") and sofa.says("Press any button")
    seen = set()
    for _ in range(20):
        sofa.wait(1)
        seen |= set(sofa.words())
        assert str(the(Table).view.health[0]) in sofa.words() or the(Table).view.actor is None
    assert {"ANN", "Today's best puzzle runs"} <= seen and not {"BAD", "Today's best wins"} & seen
    sofa.until(lambda: the(Table).in_battle)


@pytest.mark.parametrize("device", ["pad", "stick", "keyboard"])
@pytest.mark.parametrize("way", [("a",), ("dpdown", "a")], ids=["learn", "match"])
def test_a_first_tile_within_six_presses(sofa, device, way):
    open_kiosk(sofa)
    hand = sofa.keyboard if device == "keyboard" else sofa.plug(ArcadeStick() if device == "stick" else None)
    quiet = sofa.app.audio.effects_volume
    sofa.tap(hand, "y", *way)
    assert sofa.app.audio.effects_volume > 4 * quiet
    sofa.wait(1)
    sofa.tap(hand, *["a"] * (5 - len(way)))
    assert sofa.scene.context.match.moves[0].verb is Verb.PLACE


@pytest.mark.parametrize(("pressing", "bots"), [(1, 1), (2, 0), (3, 1), (5, 0)])
def test_up_to_four_join(sofa, pressing, bots):
    start_match(sofa, pressing)
    seating = sofa.scene.seating
    assert seating.devices == sofa.app.devices.pads[:4]
    assert len(seating.players) - len(seating.people) == bots


def test_idleness_resets_everything_and_drift_does_not_prevent_it(sofa):
    host, pad = open_kiosk(sofa, language="en"), sofa.plug()
    sofa.tap(pad, "a", "dpdown", "dpright", "dpup", "dpup", "dpright")
    assert (host.booth.evening.language, host.booth.evening.settings.bot) == ("de", "normal")
    for second in range(44):
        pad.axis("leftx", 0.55 * (second % 2))
        pad.axis("righty", 0.55 * (second % 2))
        sofa.wait(1)
    assert sofa.on("Welcome")
    sofa.wait(1.1)
    assert sofa.on("Countdown")
    sofa.tap(pad, "b")
    assert sofa.on("Welcome")
    sofa.wait(55.1)
    assert sofa.on("Attract")
    assert (host.booth.evening.language, host.booth.evening.settings.bot, host.booth.party) == ("en", "easy", [])
    assert not (data_folder() / "settings.toml").exists()


def test_two_timeouts_give_the_seat_to_a_bot_until_its_pad_is_pressed(sofa):
    _host, (first, second) = start_match(sofa, 2, turn_seconds=20)
    scene, players = sofa.scene, sofa.scene.seating.players
    for bot in (None, "easy"):
        sofa.until(lambda: scene.ran_out)
        assert players[0].bot == bot
        sofa.until(lambda: the(Table).view.turn.seat == 1 and not scene.keeps_people_waiting)
        sofa.tap(second, "dpup")
        while scene.context.match.actor == 1:
            scene.context.match.submit(1, [next(m for m in scene.context.match.legal_moves() if not m.cells)])
    assert players[1].bot is None
    sofa.tap(first, "a")
    assert players[0].bot is None and players[0].device is sofa.app.devices.pads[0]


@pytest.mark.parametrize("people", [2, 4])
def test_no_countdown_comes_before_everybody_has_had_time_for_a_turn(sofa, people):
    start_match(sofa, people, idle_seconds=25, turn_seconds=25)
    scene = sofa.scene
    sofa.until(lambda: sofa.on("Countdown"))
    assert scene.context.match.actor == people - 1 and the(Clock).left < 6
    sofa.until(lambda: sofa.on("Attract"), 11)


def test_nothing_invites_a_press_while_the_first_pin_is_asked_for(sofa):
    open_kiosk(sofa, pin="")
    assert sofa.says("Choose a PIN") and not sofa.says("Press any button")


def test_a_lesson_that_is_left_by_mistake_goes_on(sofa):
    open_kiosk(sofa)
    sofa.tap(sofa.keyboard, "a", "a", "start")
    assert sofa.says("Next lesson: Aim and turn")
    sofa.tap(sofa.keyboard, "a")
    assert sofa.on("LessonScene") and sofa.says("Your first Battle")


def test_a_lost_pad_is_replaced_and_a_latecomer_relieves_the_bot(sofa):
    _host, (pad,) = start_match(sofa, 1)
    pad.detach()
    spare, late = sofa.plug(), sofa.plug()
    sofa.tap(spare, "a")
    sofa.tap(late, "a")
    assert sofa.says("Pad 2 wants to join")
    sofa.tap(late, "dpdown", "a")
    assert sofa.on("JoinRequest")
    sofa.choose(spare, "Yes")
    assert sofa.scene.seating.devices == sofa.app.devices.pads


def test_no_key_or_window_event_leads_out(sofa):
    _host, (pad, _other) = start_match(sofa, 2)
    keys = [(pygame.K_F4, pygame.KMOD_ALT), (pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_ALT)]
    for key, mod in [*keys, *((key, 0) for key in sofa.app.hotkeys)]:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST):
        pygame.event.post(pygame.Event(kind))
    pad.press("leftstick")
    sofa.wait(5)
    sofa.app.scribe.finish()
    assert sofa.on("QuickMatch") and not sofa.window.full_screen
    assert not (data_folder() / "screenshots").exists()
    assert not pygame.display.get_allow_screensaver()


def test_a_win_against_the_bot_is_scored_before_and_after_its_initials(sofa):
    host, (pad,) = start_match(sofa, 1, bot="normal", blocked=("BAD",))
    match = sofa.scene.context.match
    match._state.health[:] = [9, 0]
    match.submit(0, [next(move for move in match.legal_moves() if move.verb is Verb.END)])
    sofa.until(lambda: sofa.on("Outcome"))

    def stored():
        sofa.app.scribe.finish()
        return [score[2:] for score in read_scores(data_folder() / "kiosk/scores.toml")]

    assert stored() == [(9, "normal", "---")]
    sofa.wait(1)
    sofa.tap(pad, "a")
    spell(sofa, pad, "BAD")
    assert sofa.says("other initials")
    sofa.tap(sofa.keyboard, "w", "e", "d", "return")
    assert stored() == [(9, "normal", "WED")] and sofa.on("Outcome")
    assert host.booth.register.hours == {("2030-05-17", 10, "games"): 1}


def test_a_run_counts_solved_puzzles_and_not_skipped_ones(sofa):
    visitors = Visitors(sofa, open_kiosk(sofa, puzzle_seconds=30), 1, thought=1)
    visitors.begin("puzzles")
    assert sofa.says("Skip or stop")
    pad = sofa.plugged[0]
    sofa.tap(pad, "start", "a")
    enter(sofa, pad, *sofa.scene.line())
    assert sofa.says("Solved: 1")
    sofa.tap(pad, "a", "start")
    sofa.until(lambda: sofa.on("Outcome"), 30)
    assert sofa.scene.result.score.points == 1 and sofa.says("Time is up")


def test_a_short_soak(sofa):
    sofa.__class__ = DrawnSofa
    visitors, readings = Visitors(sofa, host := open_kiosk(sofa, idle_seconds=10, countdown_seconds=3), 2, 1), []
    for kind in (lambda: visitors.finish_a_match(4), visitors.learn, visitors.mash, visitors.abandon_a_match):
        visitors.visit(kind)
        readings.append(reading(sofa))
    assert not {"entities", "worlds", "files"} & set(risen(readings))
    (replay,) = data_folder().glob("kiosk/replays/*")
    assert read_level(replay).replay().state.actor is None
    assert {path.name for path in data_folder().iterdir()} <= {"kiosk", "kiosk.toml", "kiosk.spare", ".lock"}
    assert sofa.app.usher is host


def test_the_soak_notices_a_leak():
    level = Reading(200, 50_000, 10, 2, 8, 40)
    assert risen([level, level._replace(megabytes=205)]) == []
    assert risen([level, level._replace(megabytes=250, worlds=3, files=9), level]) == ["megabytes", "worlds", "files"]


def test_only_those_who_play_can_end_a_match(sofa):
    start_match(sofa, 2)
    match, stranger = sofa.scene, sofa.plug()
    for device in (stranger, sofa.keyboard):
        sofa.tap(device, "start", "dpup", "a", "dpdown", "a")
    assert sofa.app.scenes == [match] and not match.context.match.moves and sofa.says("You are next")


def test_a_refused_stranger_cannot_ask_again_at_once(sofa):
    _host, (pad,) = start_match(sofa, 1)
    sofa.tap(stranger := sofa.plug(), "a")
    sofa.tap(pad, "a")
    sofa.tap(stranger, "a", "start", "a")
    assert sofa.on("QuickMatch") and sofa.scene.seating.people == [0]


def test_a_friend_waits_while_someone_takes_a_lesson(sofa):
    host, learner, friend = open_kiosk(sofa), sofa.plug(), sofa.plug()
    sofa.tap(learner, "a")
    sofa.tap(friend, "a")
    sofa.tap(learner, "a")
    sofa.wait(1)
    sofa.tap(friend, "a", "a", "a", "start")
    assert sofa.on("LessonScene") and not sofa.scene.context.match.moves and sofa.says("Pad 1 is playing")
    assert not host.booth.register.hours
    sofa.tap(learner, "a", "a", "a")
    assert [hour.activity for hour in host.booth.register.hours] == ["lessons"]


def test_a_newcomer_at_a_result_gets_a_visit_of_their_own(sofa):
    host, _pads = start_match(sofa, 2)
    match = sofa.scene.context.match
    match._state.health[:] = [9, 0]
    match.submit(match.actor, [next(move for move in match.legal_moves() if move.verb is Verb.END)])
    sofa.until(lambda: sofa.on("Outcome"))
    sofa.wait(2)
    sofa.tap(sofa.plug(), "a")
    assert sofa.on("Welcome") and host.booth.party == sofa.app.devices.pads[-1:]


def test_pads_that_wake_in_the_other_order_keep_their_seats(sofa):
    open_kiosk(sofa)
    pads = [sofa.plug(VirtualPad(name)) for name in ("One", "Other")]
    for pad in pads:
        sofa.tap(pad, "a")
    sofa.tap(pads[0], "dpdown", "a")
    before = sofa.scene.seating.devices
    for pad in pads:
        pad.detach()
    sofa.wait(1)
    for pad in reversed(pads):
        pad.attach()
        sofa.wait(0.2)
        sofa.tap(pad, "a")
    assert len(before) == 2 and sofa.scene.seating.devices == before


def test_the_pointer_is_hidden_in_the_attract_loop(sofa):
    pygame.mouse.set_visible(True)
    open_kiosk(sofa)
    assert not pygame.mouse.get_visible()
