"""A player's rating against the bots. A difference of 400 points is odds of about ten to one."""

from openskill.models import BradleyTerryFull

from game.arena.files.balance import balance
from game.arena.files.factions import built_in_factions
from game.arena.rules.state import State
from game.core.files.progress import Profile, Rating, Record
from game.core.rules import Seat

_MODEL = BradleyTerryFull(beta=123, tau=12)
"""`beta` sets the scale, and `tau` lets a rating follow a player who improves."""
_SURE = 1
"""The deviation of a bot's rating."""


def bot_rating(start: State, seat: Seat, bot: str) -> int:
    """The rating of the bot that a seat meets in a duel, with what its faction and its health add."""
    own, other = ([start.options.factions[one].id] for one in (seat, 1 - seat))
    lead = start.health[1 - seat] - start.health[seat] - balance().lead(own, other)
    return balance().ratings[bot] + lead * balance().rating_a_point


def after_duel(rating: Rating, bot: int, points: float) -> Rating:
    """Update a rating by a duel against a bot of some rating. A win is 1 point, and a draw a half."""
    teams = [[_MODEL.rating(rating.mean, rating.deviation)], [_MODEL.rating(bot, _SURE)]]
    (new,), _bot = _MODEL.rate(teams, scores=[points, 1 - points])
    return Rating(round(new.mu), max(1, round(new.sigma)), rating.matches + 1)


def next_opponent(profile: Profile) -> tuple[str, str]:
    """Suggest a bot and a faction: the bot that is nearest to the player's rating, and the faction played least."""
    ratings = balance().ratings
    bot = min(
        ratings, key=lambda one: abs(ratings[one] - profile.rating.mean) if profile.rating.matches else ratings[one]
    )
    return bot, min(built_in_factions(), key=lambda faction: sum(profile.records.get(faction, Record())))
