"""The medals, and what earns each."""

from collections.abc import Callable
from typing import NamedTuple

from game.arena.files.factions import built_in_factions
from game.arena.files.gauntlet import gauntlet_rules
from game.arena.play import feats
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.core.files.progress import Profile, Record
from game.core.i18n import N_
from game.core.rules import Seat


class MatchFacts(NamedTuple):
    """How a match went for one seat."""

    seat: Seat
    start: State
    end: State
    figures: feats.Feats
    has_won: bool
    bot_beaten: str = ""
    """The difficulty of the bot that it has beaten in a duel, if it had no advantage."""

    def figure(self, name: str) -> int:
        return self.figures[name][self.seat]

    @property
    def health(self) -> int:
        return self.end.health[team_of(self.seat)]

    @property
    def is_unharmed(self) -> bool:
        """Whether it has lost no health. In Brawl only the last bout is known, so that never counts."""
        return not self.start.options.brawl and self.health == self.start.health[team_of(self.seat)]


class Medal(NamedTuple):
    """A medal is earned either in one match, or by a whole profile."""

    name: str
    about: str
    in_a_match: Callable[[MatchFacts], bool] = lambda _facts: False
    by_a_profile: Callable[[Profile], bool] = lambda _profile: False


def _has_won_with_all(profile: Profile) -> bool:
    return all(profile.records.get(faction, Record()).won for faction in built_in_factions())


MEDALS = {
    "knockout": Medal(
        N_("Knockout"), N_("Bring an enemy Banner down to 0."), lambda facts: facts.has_won and 0 in facts.end.health
    ),
    "flawless": Medal(
        N_("Flawless"),
        N_("Win without losing any health."),
        lambda facts: facts.has_won and facts.is_unharmed,
    ),
    "comeback": Medal(
        N_("Comeback"),
        N_("Win from 8 health behind."),
        lambda facts: facts.has_won and facts.figure(feats.COMEBACK) >= 8,
    ),
    "close-call": Medal(
        N_("Close call"), N_("Win with 1 health left."), lambda facts: facts.has_won and facts.health == 1
    ),
    "heavy-blow": Medal(
        N_("Heavy blow"),
        N_("Deal a Banner 4 Wounds with one attack."),
        lambda facts: facts.figure(feats.BIGGEST_BLOW) >= 4,
    ),
    "great-battle": Medal(
        N_("Great Battle"), N_("Take 10 health in one Battle."), lambda facts: facts.figure(feats.BEST_BATTLE) >= 10
    ),
    "saving-net": Medal(
        N_("Saving net"), N_("Spare your Banner 3 health with one net."), lambda facts: facts.figure(feats.NET) >= 3
    ),
    "reaper": Medal(N_("Reaper"), N_("Kill 16 tiles in one match."), lambda facts: facts.figure(feats.KILLS) >= 16),
    "giant-killer": Medal(
        N_("Giant killer"),
        N_("Beat the hard bot in a duel, without an advantage."),
        lambda facts: facts.bot_beaten in ("hard", "master"),
    ),
    "master": Medal(
        N_("Grandmaster"),
        N_("Beat the master bot in a duel, without an advantage."),
        lambda facts: facts.bot_beaten == "master",
    ),
    "all-factions": Medal(
        N_("Four Banners"), N_("Win with each of the four factions."), by_a_profile=_has_won_with_all
    ),
    "gauntlet": Medal(
        N_("Iron fist"), N_("Win a run of the Gauntlet."), by_a_profile=lambda profile: profile.ranks_won > 0
    ),
    "gauntlet-top": Medal(
        N_("Golden fist"),
        N_("Win the Gauntlet at its hardest."),
        by_a_profile=lambda profile: profile.ranks_won >= len(gauntlet_rules().ranks),
    ),
    "week": Medal(
        N_("Seven suns"),
        N_("Solve the daily puzzle seven days in a row."),
        by_a_profile=lambda profile: profile.streak.days >= 7,
    ),
}


def new_medals(profile: Profile, facts: MatchFacts | None = None) -> list[str]:
    """List the medals that a profile has earned and does not hold yet."""
    earned = (
        key for key, medal in MEDALS.items() if medal.by_a_profile(profile) or (facts and medal.in_a_match(facts))
    )
    return [key for key in earned if key not in profile.medals]


def medal_icon(key: str) -> str:
    return f"medals/{key}"
