"""Games of The Monolith for the shared screens: stored, finished, and as part of an evening."""

import random
from functools import cache

from game.core.evening.cup import podium
from game.core.evening.evening import Contest, Evening, Partners, Person
from game.core.evening.schedule import next_fixture
from game.core.files.match_info import SavedMatchInfo, SavedPlayer
from game.core.match import Match
from game.core.paths import data_folder
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.files.new_game import new_game
from game.the_monolith.files.saves import level_text
from game.the_monolith.rules.interface import RULES
from tests.support.starts.brawl import NAMES


def play_out(match):
    """Make random moves until the game is over."""
    rng = random.Random(1)
    while match.actor is not None:
        match.submit(match.actor, [rng.choice(match.legal_moves())])
    return match


@cache
def short_game(seats, draft):
    return play_out(Match(RULES, new_game([None] * seats, 1, days=2, draft=draft)))


def store(name, seats=4, moves=None, draft=False):
    """Write the first so many moves of a random short game into the user's folder. The last seat is a bot's."""
    match = short_game(seats, draft)
    info = SavedMatchInfo(tuple(SavedPlayer(name) for name in NAMES[:seats]))
    path = data_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(level_text(match.start, match.moves[:moves], [None] * (seats - 1) + ["hard"], info), "utf-8")
    return path


def to_the_results(driver, seats=4):
    driver.open(THE_MONOLITH.read(store("levels/over.toml", seats)))
    driver.until(lambda: driver.on("Results"))
    driver.wait(1)


def evening_of(driver, people=8, matches=1, contest=Contest.CUP, partners=Partners.FOURS):
    """Make an evening of The Monolith in which the first seat has won so many matches."""
    guests = [Person(name, pad=number % 3) for number, name in enumerate(NAMES[:people])]
    evening = Evening(contest, partners, guests, game=THE_MONOLITH.id)
    while len(evening.played) < matches and not podium(evening):
        evening.begin(fixture := next_fixture(evening), "key")
        evening.record("key", 0, 1, range(40, 40 - len(fixture.sides), -1))
    driver.session.evenings.current = evening
    return evening
