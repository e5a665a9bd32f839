"""The kiosk as its visitors meet it."""

import pygame
import pytest

from game.arena.files.levels import read_level
from game.arena.play.components.match import DisplayedState
from game.arena.rules.moves import Verb
from game.core.kiosk.scores import PUZZLES, read_scores
from game.core.paths import data_folder
from game.session.turn_clock import TurnClock
from tests.soak import SIZE, DrawingDriver, Reading, reading, risen
from tests.support.arena_driver import ArenaDriver
from tests.support.driver import ArcadeStick
from tests.support.kiosk import begin, counted, open_kiosk, spell, welcome
from tests.support.pupil import enter
from tests.support.virtual_pad import VirtualPad
from tests.support.visitors import Visitors


@pytest.fixture
def driver(open_driver, monkeypatch):
    monkeypatch.setattr(ArenaDriver, "match", DrawingDriver.match)
    return open_driver(size=SIZE)


def start_match(driver, people, **config):
    host, pads = open_kiosk(driver, **config), [driver.plug() for _ in range(people)]
    begin(driver, "match", pads)
    return host, pads


def test_the_attract_loop_always_shows_a_fight_and_only_boards_that_have_a_score(driver):
    records = open_kiosk(driver, event="Our Fair", blocked=("B?D",)).kiosk.records
    for initials in ("ANN", "BAD"):
        records.sign(records.enter(PUZZLES, 3), initials)
    assert driver.says("Our Fair") and driver.says("Press any button")
    seen = set()
    for _ in range(20):
        driver.wait(1)
        seen |= set(driver.words())
        assert (
            str(driver.world.singleton(DisplayedState).view.health[0]) in driver.words()
            or driver.world.singleton(DisplayedState).view.actor is None
        )
    assert {"ANN", "Today's best puzzle runs"} <= seen and not {"BAD", "Today's best wins"} & seen
    driver.until(lambda: driver.world.singleton(DisplayedState).in_battle)


@pytest.mark.parametrize("device", ["pad", "stick", "keyboard"])
@pytest.mark.parametrize("way", [("a",), ("dpdown", "a")], ids=["learn", "match"])
def test_without_brawl_a_first_tile_takes_six_presses(driver, device, way):
    open_kiosk(driver, modes=("learn", "match"))
    hand = driver.keyboard if device == "keyboard" else driver.plug(ArcadeStick() if device == "stick" else None)
    quiet = driver.app.audio.effects_volume
    driver.tap(hand, "y", *way)
    assert driver.app.audio.effects_volume > 4 * quiet
    driver.wait(1)
    driver.tap(hand, *["a"] * (5 - len(way)))
    assert driver.context.match.moves[0].verb is Verb.PLACE


@pytest.mark.parametrize(("pressing", "bots"), [(1, 1), (2, 0), (3, 1), (5, 0)])
def test_up_to_four_join(driver, pressing, bots):
    start_match(driver, pressing)
    seating = driver.scene.seating
    assert seating.devices == driver.app.devices.pads[:4]
    assert len(seating.players) - len(seating.people) == bots


def test_idleness_resets_everything_and_drift_does_not_prevent_it(driver):
    host, pad = open_kiosk(driver, language="en"), driver.plug()
    welcome(driver, pad)
    driver.tap(pad, "dpright", "dpup", "dpright")
    assert (host.kiosk.language, host.kiosk.bot_for("brawl")) == ("de", "easy")
    for second in range(44):
        pad.axis("leftx", 0.55 * (second % 2))
        pad.axis("righty", 0.55 * (second % 2))
        driver.wait(1)
    assert driver.on("Welcome")
    driver.wait(1.1)
    assert driver.on("Countdown")
    driver.tap(pad, "b")
    assert driver.on("Welcome")
    driver.wait(55.1)
    assert driver.on("Attract")
    assert (host.kiosk.language, host.kiosk.visit.bots, host.kiosk.party) == ("en", {}, [])
    assert not (data_folder() / "settings.toml").exists()


def test_two_timeouts_give_the_seat_to_a_bot_until_its_pad_is_pressed(driver):
    _host, (first, second) = start_match(driver, 2, turn_seconds=20)
    scene, players = driver.scene, driver.scene.seating.players
    for bot in (None, "easy"):
        driver.until(lambda: scene.ran_out)
        assert players[0].bot == bot
        driver.until(
            lambda: driver.world.singleton(DisplayedState).view.turn.seat == 1 and not scene.keeps_people_waiting
        )
        driver.tap(second, "dpup")
        while scene.display.match.actor == 1:
            scene.display.match.submit(1, [next(m for m in scene.display.match.legal_moves() if not m.cells)])
    assert players[1].bot is None
    driver.tap(first, "a")
    assert players[0].bot is None and players[0].device is driver.app.devices.pads[0]


@pytest.mark.parametrize("people", [2, 4])
def test_no_countdown_comes_before_everybody_has_had_time_for_a_turn(driver, people):
    start_match(driver, people, idle_seconds=25, turn_seconds=25)
    scene = driver.scene
    driver.until(lambda: driver.on("Countdown"))
    assert scene.display.match.actor == people - 1 and driver.world.singleton(TurnClock).left < 6
    driver.until(lambda: driver.on("Attract"), 11)


def test_nothing_invites_a_press_while_the_first_pin_is_asked_for(driver):
    open_kiosk(driver, pin="")
    assert driver.says("Choose a PIN") and not driver.says("Press any button")


def test_a_lesson_that_is_left_by_mistake_goes_on(driver):
    open_kiosk(driver)
    begin(driver, "learn", [driver.keyboard])
    driver.tap(driver.keyboard, "start")
    assert driver.says("Next lesson: Aim and turn")
    driver.tap(driver.keyboard, "a")
    assert driver.on("LessonScene") and driver.says("Your first Battle")


def test_a_lost_pad_is_replaced_and_a_latecomer_relieves_the_bot(driver):
    _host, (pad,) = start_match(driver, 1)
    pad.detach()
    spare, late = driver.plug(), driver.plug()
    driver.tap(spare, "a")
    driver.tap(late, "a")
    assert driver.says("Up next Pad 2") and driver.scene.seating.people == [0]
    driver.tap(spare, "start")
    driver.choose(spare, "Let Pad 2 play")
    assert driver.scene.seating.devices == driver.app.devices.pads


def test_no_key_or_window_event_leads_out(driver):
    _host, (pad, _other) = start_match(driver, 2)
    keys = [(pygame.K_F4, pygame.KMOD_ALT), (pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_ALT)]
    for key, mod in [*keys, *((key, 0) for key in driver.app.hotkeys)]:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST):
        pygame.event.post(pygame.Event(kind))
    pad.press("leftstick")
    driver.wait(5)
    driver.app.writer.finish()
    assert driver.on("KioskMatch") and not driver.window.full_screen
    assert not (data_folder() / "screenshots").exists()
    assert not pygame.display.get_allow_screensaver()


def test_a_win_against_the_bot_is_scored_before_and_after_its_initials(driver):
    _host, (pad,) = start_match(driver, 1, bot="normal", blocked=("BAD",))
    match = driver.context.match
    match._state.health[:] = [9, 0]
    match.submit(0, [next(move for move in match.legal_moves() if move.verb is Verb.END)])
    driver.until(lambda: driver.on("KioskResults"))

    def stored():
        driver.app.writer.finish()
        return [score[2:] for score in read_scores(data_folder() / "kiosk/scores.toml")]

    assert stored() == [(9, "normal", "---")]
    driver.wait(1)
    driver.tap(pad, "a")
    spell(driver, pad, "BAD")
    assert driver.says("other initials")
    driver.tap(driver.keyboard, "w", "e", "d", "return")
    assert stored() == [(9, "normal", "WED")] and driver.on("KioskResults")
    assert (counted(driver).games, counted(driver).finished) == (1, 1)


def test_a_run_counts_solved_puzzles_and_not_skipped_ones(driver):
    visitors = Visitors(driver, open_kiosk(driver, puzzle_seconds=30), 1, thought=1)
    visitors.begin("puzzles")
    pad = driver.plugged[0]
    driver.tap(pad, "start", "a")
    enter(driver, pad, *driver.scene.line())
    assert driver.says("Solved: 1")
    driver.tap(pad, "a", "start")
    driver.until(lambda: driver.on("KioskResults"), 30)
    assert driver.scene.result.score.points == 1 and driver.says("Time is up")


def test_a_short_soak(driver, monkeypatch):
    monkeypatch.setattr("gc.unfreeze", lambda: None)  # it would slow every later test
    driver.__class__ = DrawingDriver
    visitors, readings = Visitors(driver, host := open_kiosk(driver, idle_seconds=10, countdown_seconds=3), 2, 1), []
    for kind in (lambda: visitors.finish_a_match(4), visitors.learn, visitors.mash, visitors.abandon_a_bout):
        visitors.visit(kind)
        readings.append(reading(driver))
    assert not {"entities", "worlds", "files"} & set(risen(readings))
    (replay,) = data_folder().glob("kiosk/replays/*")
    assert read_level(replay).replay().state.actor is None
    assert {path.name for path in data_folder().iterdir()} <= {"kiosk", "kiosk.toml", "kiosk.spare", ".lock"}
    assert driver.app.overlay is host


def test_the_soak_notices_a_leak():
    level = Reading(200, 50_000, 10, 2, 8, 40)
    assert risen([level, level._replace(megabytes=205)]) == []
    assert risen([level, level._replace(megabytes=250, worlds=3, files=9), level]) == ["megabytes", "worlds", "files"]


def test_only_those_who_play_can_end_a_match(driver):
    start_match(driver, 2)
    match, stranger = driver.scene, driver.plug()
    for device in (stranger, driver.keyboard):
        driver.tap(device, "start", "dpup", "a", "dpdown", "a")
    assert driver.app.scenes == [match] and not match.display.match.moves and driver.says("Up next Pad 3, Keyboard")


def test_a_newcomer_who_presses_as_the_only_pad_is_pulled_gets_its_seat(driver):
    _host, (pad,) = start_match(driver, 1)
    newcomer = driver.plug()
    driver.tap(newcomer, "a")
    pad.detach()
    driver.tap(newcomer, "a")
    assert driver.on("KioskMatch")
    assert [device.number for device in driver.scene.seating.devices] == [2]


def test_whoever_starts_a_match_after_the_party_has_left_is_the_new_party(driver):
    host, (pad,) = start_match(driver, 1)
    newcomer = driver.plug()
    driver.tap(pad, "start")
    pad.detach()
    driver.step(2)
    driver.tap(newcomer, "x")
    assert driver.on("KioskMenu")
    host.begin("match")
    assert [device.number for device in host.kiosk.party] == [2]
    driver.click((10, 10))
    assert host.kiosk.queue.waiting == [driver.app.devices.keyboard]


def test_a_friend_waits_while_someone_takes_a_lesson(driver):
    open_kiosk(driver)
    learner, friend = driver.plug(), driver.plug()
    begin(driver, "learn", [learner, friend])
    driver.wait(1)
    driver.tap(friend, "a", "a", "a", "start")
    assert driver.on("LessonScene") and not driver.context.match.moves and driver.says("Pad 1 is playing")
    assert not counted(driver).games
    driver.tap(learner, "a", "a", "a")
    assert counted(driver).games == 1


def test_a_newcomer_at_a_result_gets_a_visit_of_their_own(driver):
    host, _pads = start_match(driver, 2)
    match = driver.context.match
    match._state.health[:] = [9, 0]
    match.submit(match.actor, [next(move for move in match.legal_moves() if move.verb is Verb.END)])
    driver.until(lambda: driver.on("KioskResults"))
    driver.wait(2.1)
    driver.tap(driver.plug(), "a")
    assert driver.scene.is_open and host.kiosk.party == driver.app.devices.pads[-1:]


def test_pads_that_wake_in_the_other_order_keep_their_seats(driver):
    open_kiosk(driver)
    pads = [driver.plug(VirtualPad(name)) for name in ("One", "Other")]
    begin(driver, "match", pads)
    before = driver.scene.seating.devices
    for pad in pads:
        pad.detach()
    driver.wait(1)
    for pad in reversed(pads):
        pad.attach()
        driver.wait(0.2)
        driver.tap(pad, "a")
    assert len(before) == 2 and driver.scene.seating.devices == before


def test_the_pointer_is_hidden_in_the_attract_loop(driver):
    pygame.mouse.set_visible(True)
    open_kiosk(driver)
    assert not pygame.mouse.get_visible()
