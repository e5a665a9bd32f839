"""What simulation has found out about the factions and the bots, from `assets/balance.toml`."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from statistics import fmean

from game.arena.files.factions import built_in_factions
from game.arena.files.positions import MOST_HEALTH
from game.arena.files.settings import RuleOptions
from game.core.difficulty import DIFFICULTIES
from game.core.paths import ASSETS
from game.core.toml.table import open_table

BALANCE_FILE = ASSETS / "balance.toml"


@dataclass(frozen=True)
class Balance:
    """What factions, health and bots are worth."""

    rating_a_point: int
    """What a point of starting health is worth, in points of rating."""
    ratings: dict[str, int]
    """By a bot's difficulty."""
    leads: dict[tuple[str, str], int]
    """By a pair of factions, how much more health the second needs for an even duel."""

    def lead(self, first: list[str], second: list[str]) -> int:
        """How much more health the second team needs. A faction that was not measured counts as even."""
        return round(fmean(self.leads.get(pair, 0) for pair in product(first, second)))


@cache
def balance() -> Balance:
    with open_table(BALANCE_FILE) as table:
        table.allow("format", "rating_a_point", "ratings", "leads")
        ratings, leads = table.table("ratings"), table.table("leads")
        leads.allow(*built_in_factions())
        given = {
            (first, second): leads.table(first).number(second, low=-30, high=30)
            for first in leads.names
            for second in leads.table(first).names
        }
        return Balance(
            rating_a_point=table.number("rating_a_point"),
            ratings={bot: ratings.number(bot) for bot in DIFFICULTIES},
            leads=given | {(second, first): -lead for (first, second), lead in given.items()},
        )


def shared_out(lead: int) -> tuple[int, int]:
    """Split the second team's lead into what each team gets. The weaker side gets the odd point."""
    taken = abs(lead) // 2
    return (-taken, lead - taken) if lead > 0 else (-lead - taken, -taken)


def starting_health(rules: RuleOptions, factions: list[str]) -> list[int]:
    """Each team's health, given the factions by seat. The lead that evens them is shared out between both."""
    lead = balance().lead(factions[::2], factions[1::2]) if rules.even_health else 0
    changes = shared_out(lead)
    return [min(MOST_HEALTH, max(1, one)) for one in (rules.sun_health + changes[0], rules.moon_health + changes[1])]
