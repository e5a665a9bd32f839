"""Nothing on the one screen tells a rival about an objective."""

import pygame
import pytest

from game.session.level_setup import setup_for
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.rules.moves import Verb
from game.the_monolith.rules.notation import read_plan
from tests.support.monolith import monolith_level
from tests.support.monolith_play import enter, match_of, start_match, until_prompted, world_of

SCORES, FAILS = "ascendant", "siege"


def before_the_rest(objective, seat=2):
    """Seat 1 has the last heart. All hold an objective, and the given one is the Monolith's controller's."""
    others = iter(["martyrs", "wrath"])
    seats = [{"objectives": [objective if number == seat else next(others)]} for number in (1, 2, 3)]
    seats[0] |= {"slay": 1}
    decks = {"objective": ["horde"], "event": ["omen"], "divination": []}
    return monolith_level(phase="action", seats=seats, units=[f"monolith {seat} w3"], decks=decks).start


def film(driver, seconds):
    """Ten frames a second."""
    frames = []
    for _ in range(round(seconds * 10)):
        driver.step(6)
        frames.append(hash(pygame.image.tobytes(driver.frame(), "RGB")))
    return frames


def relent(driver, pads):
    enter(driver, pads[0], read_plan(match_of(driver).view(0), ["relent"]))


def asked(driver):
    return [asking.seat for _entity, asking in world_of(driver).get_component(Asking)]


def test_a_holder_who_could_score_is_asked_like_one_who_could_not(open_monolith, monkeypatch):
    films = []
    for objective in (SCORES, FAILS):
        driver = open_monolith(afresh=True)
        heard = []
        monkeypatch.setattr(driver.app.audio, "play", lambda name, log=heard, now=driver: log.append((now.now, name)))
        pads = start_match(driver, before_the_rest(objective))
        relent(driver, pads)
        frames = []
        for seat in range(3):
            frames += film(driver, 3 if seat == 0 else 1)
            assert asked(driver) == [seat]
            # Each keeps its card hidden.
            driver.tap(pads[seat], "dpright", "a", "dpleft", "a")
        films.append((frames + film(driver, 3), heard))
    assert films[0] == films[1]


@pytest.mark.parametrize("bots", [[None, "easy", None], [None, None, None]])
def test_those_after_a_seat_that_could_score_are_asked_at_the_same_time(open_monolith, bots):
    times = []
    for objective in (SCORES, FAILS):
        driver = open_monolith(afresh=True)
        pads = start_match(driver, before_the_rest(objective, seat=3), bots)
        relent(driver, pads)
        for seat in pads:
            assert until_prompted(driver).seat == seat
            times.append(round(driver.now, 3))
            driver.tap(pads[seat], "a")
        driver.wait(1)
        assert match_of(driver).view().factions[2].favor == (3 if objective == SCORES else 0)
    assert times[: len(pads)] == times[len(pads) :]


def test_a_resumed_match_asks_every_holder_again(open_monolith):
    driver = open_monolith()
    pads = start_match(driver, before_the_rest(SCORES, seat=3))
    relent(driver, pads)
    assert match_of(driver).actor == 2
    driver.session.navigator.title()
    driver.flush()
    driver.session.navigator.play(setup_for(driver.session, driver.session.save_store.latest().level))
    assert until_prompted(driver).seat == 0 and asked(driver) == [0]


def test_objectives_show_only_while_their_button_is_held_and_after_a_warning(open_monolith):
    driver = open_monolith()
    pads = start_match(driver, before_the_rest(SCORES))
    assert not driver.says("Ascendant")
    pads[1].press("x")
    driver.wait(0.4)
    assert driver.says("look away") and not driver.says("Ascendant")
    driver.wait(0.6)
    assert driver.says("Ascendant") and driver.says("Would score 3 now") and not driver.says("Martyrs")
    pads[1].release("x")
    driver.step(2)
    assert not driver.says("Ascendant")


@pytest.mark.parametrize("holds_back", [False, True])
def test_an_objective_in_an_action_never_holds_the_turn_up(open_monolith, holds_back):
    driver = open_monolith()
    seats = [{"slay": 1, "objectives": ["giant-slayer"]}, {"slay": 1}, {}]
    pads = start_match(driver, monolith_level(phase="action", seats=seats, units=["a3 1 w1", "a3 2 alive"]).start)
    if holds_back:
        driver.tap(pads[0], "y", "dpup", "dpup", "a")
    driver.tap(pads[0], "a")
    pads[0].press("a")
    driver.step()
    match = match_of(driver)
    assert match.moves[0].verb is Verb.SLAY and match.actor == 1
    assert match.view().factions[0].favor == (3 if holds_back else 6)


def test_a_hint_among_rivals_does_not_know_the_objectives(open_monolith, monkeypatch):
    driver = open_monolith()
    pads = start_match(driver, monolith_level(seats=[{"available": 5, "objectives": [SCORES]}, {}, {}]).start)
    requests, ask = [], driver.session.bot_runner.ask
    monkeypatch.setattr(driver.session.bot_runner, "ask", lambda request: requests.append(request) or ask(request))
    driver.tap(pads[0], "y", "a")
    assert [request.view.factions[0].objectives for request in requests] == [()]
