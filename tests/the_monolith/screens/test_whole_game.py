"""From Arena's title to the end of a replay, and levels at the limits of the format."""

import pytest

from game.the_monolith.bots.bot import plan
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.rules.cards import Deck
from tests.support.monkey import Monkey
from tests.support.monolith import monolith_level
from tests.support.monolith_play import answer_if_asked, enter, match_of, until_prompted


def play(driver, pads, until):
    match = match_of(driver)
    while (seat_state := until_prompted(driver)) and not until(match):
        if not answer_if_asked(driver, pads):
            assert enter(driver, pads[seat_state.seat], plan(match.view(match.actor), "easy", match.seed))


def test_three_people_and_a_bot_play_save_resume_and_watch(open_driver, monolith_pack):
    driver = open_driver()
    pads = [driver.plug() for _ in range(3)]
    driver.choose(pads[0], "Play The Monolith")
    driver.tap(pads[0], "a", "a")
    for pad in pads[1:]:
        driver.tap(pad, "a")
    driver.tap(pads[0], *["dpdown"] * 4, "dpright", "start")
    assert [player.bot for player in driver.session.seating.players] == [None, None, None, "easy"]
    play(driver, pads, lambda match: match.view().day == 3)
    left = match_of(driver).history[-1].after
    driver.tap(pads[1], "start")
    driver.choose(pads[1], "Save and leave")

    driver = open_driver()
    pads = [driver.plug() for _ in range(3)]
    driver.choose(pads[0], "Play The Monolith")
    driver.choose(pads[0], "Continue")
    assert match_of(driver).history[-1].after == left
    play(driver, pads, lambda _match: False)
    driver.until(lambda: driver.on("Results"))
    end = match_of(driver).view()
    driver.wait(1)
    driver.choose(pads[2], "Watch the replay")
    assert not match_of(driver).moves
    driver.tap(pads[2], *["rightshoulder"] * 13)
    assert match_of(driver).view() == end and (end.day, end.actor) == (4, None)


def many_spaces():
    spaces = [{"id": f"s{n}", "slots": 99, "tunnel": n % 9 == 0, "next": [f"s{(n * 7 + 1) % 96}"]} for n in range(96)]
    homes = [{"id": f"h{n}", "kind": "stronghold", "seat": n, "next": ["s1"]} for n in (1, 2, 3, 4)]
    return {"map": {"spaces": spaces + homes}, "units": ["s1 1 w6 d10 b7", "s1 2 w16"]}


def ids(deck):
    return list(built_in_cards().decks[deck])


@pytest.mark.parametrize(
    "values",
    [
        many_spaces(),
        {"row": [{"card": card, "bids": [0, 1, 1, 0]} for card in ids(Deck.DIVINATION)], "seats": [{}] * 4},
        {"seats": [{"divinations": ids(Deck.DIVINATION), "objectives": ids(Deck.OBJECTIVE), "favor": 999}, {}, {}]},
        {"phase": "rest", "seats": [{"objectives": ids(Deck.OBJECTIVE)}, {}, {}], "units": ["monolith 1 w9"]},
        {"phase": "setup", "seats": [{}] * 3},
        {"phase": "rest", "day": 4},
    ],
    ids=["spaces", "row", "hand", "objectives", "no shamans", "over"],
)
def test_a_level_at_the_limits_can_be_played(open_monolith, values):
    driver = open_monolith(monolith_level(**values))
    match, monkey = match_of(driver), Monkey(driver, 0)
    for number in range(500):
        monkey.mash()
        if number % 10 == 0:
            driver.frame()
    assert match.moves or match.actor is None
