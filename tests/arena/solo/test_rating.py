"""The rating against the bots, and the health that evens a pairing."""

import random

from game.arena.files.balance import balance, starting_health
from game.arena.files.settings import RuleOptions
from game.arena.solo.rating import after_duel, bot_rating, next_opponent
from game.core.files.progress import Profile, Rating, Record
from tests.support.games import position


def test_a_rating_finds_a_players_strength():
    rng, rating, means = random.Random(0), Rating(), []
    for _ in range(400):
        bot = rng.choice([1100, 1400])
        rating = after_duel(rating, bot, float(rng.random() < 1 / (1 + 10 ** ((bot - 1300) / 400))))
        means.append(rating.mean)
    assert abs(sum(means[100:]) / 300 - 1300) < 40
    assert rating.matches == 400 and rating.deviation < Rating().deviation / 3


def test_even_health_goes_to_the_weaker_faction_whichever_side_it_has():
    (strong, weak), lead = max(balance().leads.items(), key=lambda item: item[1])
    health = starting_health(RuleOptions(even_health=True), [strong, weak])
    assert health[1] - health[0] == lead > 0 and sum(health) in (40, 41)
    assert starting_health(RuleOptions(even_health=True), [weak, strong]) == health[::-1]
    assert starting_health(RuleOptions(), [strong, weak]) == starting_health(RuleOptions(even_health=True), ["a", "b"])
    assert bot_rating(position([strong, weak], health=health), 0, "hard") == balance().ratings["hard"]
    assert bot_rating(position([strong, weak]), 1, "hard") > balance().ratings["hard"]


def test_the_next_opponent_is_the_nearest_bot_and_the_faction_played_least():
    assert next_opponent(Profile())[0] == "easy"
    records = {"abyss": Record(won=1), "empire": Record(lost=2), "harbingers": Record(drawn=1)}
    profile = Profile(records=records, rating=Rating(balance().ratings["hard"] + 30, 80, 4))
    assert next_opponent(profile) == ("hard", "guardians")
