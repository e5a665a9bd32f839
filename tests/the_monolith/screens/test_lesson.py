"""The lesson, and the codex."""

import pytest

from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.play.targets import CardTarget
from game.the_monolith.rules.events import FavorSource, Scored
from game.the_monolith.rules.moves import ORDERS, Verb
from tests.support.monolith import monolith_level
from tests.support.monolith_play import MOUSE, follow_the_lesson, seat_state_of, start_match


@pytest.mark.parametrize("kind", ["pad", "keyboard", "mouse"])
def test_the_lesson_is_one_day_of_the_learners_own_moves(open_monolith, kind):
    driver = open_monolith()
    device = driver.plug() if kind == "pad" else driver.keyboard
    driver.choose(device, "Learn")
    match = driver.scene.match
    follow_the_lesson(driver, MOUSE if kind == "mouse" else device)
    assert driver.on("Lobby") and driver.says("Short game")
    made = {entry.move.verb for entry in match.history if entry.before.actor == 0}
    assert made >= {*ORDERS, Verb.SLAY, Verb.BOAST, Verb.MANEUVER, Verb.FATE, Verb.USE, Verb.SCORE}
    scored = [(event.source, event.favor) for event in match.events if isinstance(event, Scored) and event.seat == 0]
    assert scored[-3:] == [(FavorSource.OBJECTIVE, 3), (FavorSource.TEMPLES, 2), (FavorSource.BOASTS, 8)]
    assert match.view().winner == 0


def test_the_lesson_refuses_another_move_and_says_why(open_monolith):
    driver = open_monolith()
    pad = driver.plug()
    driver.choose(pad, "Learn")
    for _step in range(2):
        driver.wait(1)
        driver.tap(pad, "a")
    driver.wait(1)
    driver.tap(pad, "a", "dpdown", "a")
    assert driver.says("Follow the arrow")
    driver.tap(pad, "dpup", "a", "leftshoulder", "dpright", "a")
    assert driver.says("First change the number to 4.") and not driver.scene.match.moves


def test_the_codex_has_every_card_and_opens_at_the_one_under_the_cursor(open_monolith):
    driver = open_monolith()
    level = monolith_level(row=[{"card": "warpath"}])
    pads = start_match(driver, level.start)
    seat_state_of(driver, 0).point_at(CardTarget(level.start.row[0].card))
    driver.tap(pads[0], "start")
    driver.choose(pads[0], "Codex")
    assert driver.says("Shaman order, 2 anger") and driver.says("The rulebook names this card.")
    cards = built_in_cards()
    shown = [page.card for chapter in driver.scene.chapters for page in chapter.pages if page.card]
    assert set(shown) == {card for deck in (*cards.decks.values(), cards.shamans) for card in deck.values()}


def test_a_button_that_is_still_held_from_the_lesson_opens_no_set_up(open_monolith):
    driver = open_monolith()
    pad = driver.plug()
    driver.choose(pad, "Learn")
    pad.press("x")
    driver.step(2)
    driver.session.navigator.title()
    driver.wait(3)
    assert driver.on("Title")
