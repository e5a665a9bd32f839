"""Counts a finished match for its players' profiles: their records, ratings, medals and runs."""

from dataclasses import replace
from functools import partial

from game.arena.files.balance import balance
from game.arena.play.text.awards import MOST_AWARDS
from game.arena.rules.state import Mode, State
from game.arena.rules.tiles import team_of
from game.arena.screens.display_base import DisplayBase
from game.arena.screens.solo.medals import MEDALS, MatchFacts, medal_icon, new_medals
from game.arena.solo.rating import after_duel, bot_rating
from game.arena.solo.runs import PLAYER, after_fight, keep_run, run_with
from game.core.files.progress import Profile, Record
from game.core.i18n import _
from game.core.rules import Seat
from game.core.storage.profiles import ProfileStore
from game.session.match_setup import Award, MatchResult, MatchSetup
from game.session.profile_names import profile_names


def count_match(profiles: ProfileStore, setup: MatchSetup, display: DisplayBase, result: MatchResult) -> MatchResult:
    """Count a match, and add its new medals and rating to its result. A level or a takeover does not count."""
    if setup.is_practice or (setup.rules is None and not setup.run):
        return result
    start, end = display.match.opening, display.match.view()
    awards = []
    for seat, name in _owners(profiles, setup).items():
        points = 0.5 if result.winner is None else float(result.winner == team_of(seat))
        profile = profiles.progress.find_or_add(name)
        if profiles.progress.find(name) is None:
            continue  # there is no room for another profile
        facts = MatchFacts(seat, start, end, display.feats, has_won=points == 1)
        if setup.run:
            profiles.change(partial(_count_fight, setup.run, end), name)
        else:
            profiles.change(partial(_count_for_faction, start.options.factions[seat].id, points), name)
        if bot := _rated_bot(setup, start, seat):
            before, strength = profile.rating, bot_rating(start, seat, bot)
            profiles.change(partial(_rate, strength, points), name)
            change = f"{profile.rating.mean - before.mean:+}"
            words = _("Rating {rating} ({change})").format(rating=profile.rating.mean, change=change)
            result = replace(result, detail=f"{result.detail} · {words}")
            is_fair = start.health[seat] <= start.health[1 - seat] or strength >= balance().ratings[bot]
            facts = facts._replace(bot_beaten=bot if facts.has_won and is_fair else "")
        for key in give_medals(profiles, profile, facts):
            awards.append(
                Award(
                    _("Medal: {name}").format(name=_(MEDALS[key].name)), _(MEDALS[key].about), (seat,), medal_icon(key)
                )
            )
        if len(setup.seating.people) == 1:
            profiles.choose(name)
    return replace(result, awards=[*awards, *result.awards][:MOST_AWARDS])


def give_medals(profiles: ProfileStore, profile: Profile, facts: MatchFacts | None = None) -> list[str]:
    """Give a profile the medals that it has newly earned, and list them."""
    if medals := new_medals(profile, facts):
        profiles.change(lambda stored: stored.medals.update(medals), profile.name)
    return medals


def _owners(profiles: ProfileStore, setup: MatchSetup) -> dict[Seat, str]:
    if not setup.run:
        return profile_names(profiles, setup.seating, is_resumed=bool(setup.position and setup.position.moves))
    owner = next((profile for profile in profiles.progress.profiles if run_with(profile, setup.run)), None)
    return {PLAYER: owner.name} if owner else {}


def _rated_bot(setup: MatchSetup, start: State, seat: Seat) -> str | None:
    """Give the bot of a rated match: a duel of the board game, with no help and no whole turn to take back."""
    has_had_help = setup.is_unrated or setup.table.undo == "turns"
    if start.options.mode is not Mode.DUEL or start.options.brawl or setup.run or has_had_help:
        return None
    bot = setup.seating.players[1 - seat].bot
    return bot if bot in balance().ratings else None


def _count_for_faction(faction: str, points: float, profile: Profile) -> None:
    won, lost, drawn = profile.records.get(faction, Record())
    profile.records[faction] = Record(won + (points == 1), lost + (points == 0), drawn + (0 < points < 1))


def _rate(bot: int, points: float, profile: Profile) -> None:
    profile.rating = after_duel(profile.rating, bot, points)


def _count_fight(key: str, end: State, profile: Profile) -> None:
    if run := run_with(profile, key):
        keep_run(after_fight(run, end), profile)
