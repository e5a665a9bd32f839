"""Playing alone by pad: a run from its start to its end, the dailies, and what a profile gains."""

from dataclasses import replace
from datetime import date

import pytest

from game.arena.bots.bot import plan
from game.arena.files.settings import PRESETS
from game.arena.play.components.effects import Announcement
from game.arena.rules.tiles import team_of
from game.arena.screens.solo.cards import CardMouseTarget
from game.arena.screens.solo.medals import MEDALS, medal_icon
from game.arena.solo import daily, runs
from game.core.files.progress import Record
from game.core.paths import ASSETS
from game.screens.library.lists import SaveList
from game.session.match_setup import MatchSetup, Position
from game.session.seating import Player, Seating
from tests.arena.screens.review.test_review_scene import submit
from tests.support.games import as_level, position
from tests.support.starts.learning import open_scene, small_puzzle
from tests.support.starts.solo import in_a_fight, open_run, open_solo, run_after


def finish(driver, health):
    """Let bots' moves end the match at once, from this health."""
    match = driver.match
    match._state.health = health
    while match.actor is not None:
        match.submit(match.actor, plan(match.view(match.actor), "easy", match.seed))
    driver.step()


def to_results(driver):
    driver.context.speed = 40
    driver.until(lambda: driver.on("Results"), 600)
    driver.wait(1)


def win_a_duel(driver, *players, **changes):
    start = position(["guardians pupil battle", "abyss"], "d3 2 banner", health=[1, 1])
    setup = MatchSetup(Seating(list(players), team_of), rules=PRESETS["basic"].rules, position=Position(start))
    driver.session.navigator.play(replace(setup, **changes))
    submit(driver, "place pupil c3 se", "play battle")
    driver.step()


def test_every_medal_has_its_drawing():
    assert {path.stem for path in (ASSETS / "art" / "medals").iterdir()} == set(MEDALS)
    assert all((ASSETS / "art" / f"{medal_icon(key)}.svg").exists() for key in MEDALS)


def test_a_run_goes_from_the_title_through_a_fight_to_a_reward_and_outlasts_a_restart(open_driver):
    driver = open_driver()
    pad = driver.plug()
    driver.choose(pad, "Solo")
    driver.choose(pad, "The Gauntlet")
    driver.tap(pad, "dpright", "a")
    assert driver.on("HowToPlay")
    driver.tap(pad, "b", "dpright", "a")
    run = driver.session.profiles.current.run
    assert driver.on("MatchScene") and (run.faction, run.fighting) == ("empire", runs.stages_of(run.seed)[0][1])
    driver.match.submit(0, plan(driver.match.view(0), "easy", ""))
    driver.step()
    moves = len(driver.match.moves)

    driver = open_driver()
    pad = driver.plug()
    driver.choose(pad, "Solo")
    driver.choose(pad, "Continue the Gauntlet")
    driver.tap(pad, "a")
    assert len(driver.match.moves) >= moves > 0 and driver.session.seating.players[1].opponent == run.fighting
    finish(driver, [90, 1])
    assert driver.session.profiles.current.run.beaten == (run.fighting,)
    to_results(driver)
    assert not driver.says("Series wins")
    driver.choose(pad, "Go on")
    assert driver.says("Choose a change")
    driver.click_target(CardMouseTarget(2))
    taken = driver.session.profiles.current.run.rewards
    assert len(taken) == 1 and open_driver().session.profiles.current.run.rewards == taken


def test_beating_the_boss_opens_the_next_difficulty_and_gives_a_medal(open_driver):
    driver = open_driver()
    open_run(driver, run_after(6))
    driver.tap(driver.keyboard, "a")
    finish(driver, [90, 1])
    profile = driver.session.profiles.current
    assert profile.ranks_won == 1 and "gauntlet" in profile.medals and not profile.records
    open_solo(driver)
    driver.choose(driver.keyboard, "The Gauntlet")
    assert driver.scene.rank == 1


def test_giving_a_fight_up_ends_the_run_and_its_opponent_stays_out_of_the_lobby(open_driver):
    driver = open_driver()
    open_run(driver, run_after(1))
    driver.tap(driver.keyboard, "a", "start")
    assert not driver.says("Seats")
    driver.choose(driver.keyboard, "Give the run up")
    driver.choose(driver.keyboard, "Yes")
    assert driver.says("The run is over") and driver.session.profiles.current.run.is_lost
    driver.session.navigator.lobby(None)
    assert [(one.opponent, one.faction) for one in driver.session.seating.players][1] == ("", None)


def test_it_is_nobodys_turn_while_a_boss_changes_the_board(open_driver):
    driver = open_driver()
    start = position(["guardians pupil battle", "abyss | spike"], "a1 1 banner, e3 2 banner", twist={"wheel": True})
    driver.open(as_level(start, 1))
    driver.wait(2)
    assert driver.says("Your turn") and driver.says("End turn")
    submit(driver, "play battle")
    driver.until(lambda: driver.world.get_component(Announcement) and driver.world.displayed.is_between_turns)
    assert driver.says("The rim turns") and not driver.says("Your turn") and not driver.says("End turn")
    assert not driver.says("Play a tile")


def test_a_seed_can_be_typed(open_driver):
    driver = open_driver()
    open_solo(driver)
    driver.choose(driver.keyboard, "The Gauntlet")
    driver.tap(driver.plug(), "y", "a", "dpright", "a", "start", "a")
    assert driver.session.profiles.current.run.seed == 12


def test_there_is_one_daily_run_a_day_and_midnight_ends_none(open_driver, monkeypatch):
    def daily_run_on(day):
        monkeypatch.setattr(daily, "today", lambda: date(2030, 1, day))
        open_solo(driver)
        driver.choose(driver.keyboard, "Daily run")
        return driver.app.scenes[0].run

    driver = open_driver()
    first = daily_run_on(1)
    open_run(driver, replace(first, fighting="pip"))
    assert daily_run_on(2).seed == first.seed
    open_run(driver, replace(first, is_lost=True))
    assert daily_run_on(1).is_lost
    assert daily_run_on(2).seed != first.seed and driver.session.profiles.current.run is None


def test_the_daily_puzzle_gives_stars_and_a_streak(open_driver, monkeypatch):
    monkeypatch.setattr(daily, "daily_puzzle", lambda _day, puzzles: puzzles[0])
    driver = open_driver()
    open_solo(driver)
    driver.choose(driver.keyboard, "Daily puzzle")
    level = driver.scene.level
    submit(driver, *level.solution)
    driver.until(lambda: driver.scene.is_done)
    profile = driver.session.profiles.current
    assert (profile.stars_for(level.path.stem), profile.streak.days) == (3, 1)


@pytest.mark.parametrize(("failures", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (1, 1, 2), (3, 0, 1), (1, 2, 1)])
def test_hints_and_failed_tries_cost_stars(open_driver, failures, hints, stars):
    from game.arena.screens.learning.puzzle import PuzzleScene

    driver = open_driver()
    open_scene(driver, PuzzleScene, small_puzzle())
    scene = driver.scene
    for _ in range(failures):
        submit(driver, "end")
        driver.until(lambda: scene.verdict)
        scene.retry()
    for _ in range(hints):
        scene.ask_for_help()
    assert scene.stars == stars


def test_a_duel_against_a_bot_counts_for_the_name_that_played(open_driver):
    driver = open_driver()
    driver.session.profiles.rename("", "Anna")
    win_a_duel(driver, Player("Ben"), Player(bot="hard"))
    anna, ben = driver.session.profiles.progress.profiles
    assert not anna.records and ben is driver.session.profiles.current
    assert ben.records == {"guardians": Record(won=1)} and ben.rating.mean > 1100
    assert ben.medals == {"knockout", "flawless", "close-call", "giant-killer"}
    to_results(driver)
    assert driver.says("Medal: Knockout") and driver.says(f"Rating {ben.rating.mean} (+")
    assert open_driver().session.profiles.current == ben


def test_two_people_get_records_but_no_rating_and_practice_gets_nothing(open_driver):
    driver = open_driver()
    win_a_duel(driver, Player("Comet"), Player("Ben"), is_practice=True)
    assert not driver.session.profiles.current.records
    win_a_duel(driver, Player("Comet"), Player("Ben"))
    profiles = driver.session.profiles.progress.profiles
    assert [one.records for one in profiles] == [{"guardians": Record(won=1)}, {"abyss": Record(lost=1)}]
    assert not any(one.rating.matches for one in profiles)


@pytest.mark.parametrize("played_as", ["Comet", "Ben"])
def test_a_match_that_was_saved_before_a_renaming_counts_for_the_renamed_profile(open_driver, played_as):
    driver = open_driver()
    profiles = driver.session.profiles
    profiles.choose("" if played_as == "Comet" else played_as)
    seating = Seating([Player(played_as), Player(bot="easy")], team_of)
    driver.session.navigator.play(MatchSetup(seating, rules=PRESETS["basic"].rules))
    driver.match.submit(driver.match.actor, driver.match.legal_moves()[:1])
    driver.step()
    profiles.rename(profiles.current.name, "Anna")
    driver.flush()

    driver = open_driver()
    driver.choose(driver.keyboard, "Continue")
    driver.until(lambda: driver.on("MatchScene"))
    finish(driver, [90, 1])
    assert [one.name for one in driver.session.profiles.progress.profiles if one.records] == ["Anna"]


def test_the_suggested_match_is_evened_and_the_lobby_names_the_current_profile(open_driver):
    driver = open_driver()
    driver.session.profiles.choose("Ben")
    open_solo(driver)
    driver.choose(driver.keyboard, "Next opponent")
    assert driver.scene.setup.rules.even_health and driver.session.seating.name(1) == "Easy bot"
    driver = open_driver()
    driver.open_lobby(driver.plug())
    driver.step()
    assert driver.session.seating.name(0) == "Ben"


def test_a_profile_is_added_and_deleted_by_pad(open_driver):
    driver = open_driver()
    pad = driver.plug()
    open_solo(driver)
    driver.choose(pad, "Profile")
    driver.choose(pad, "New profile")
    driver.tap(pad, "x", "a")
    assert driver.session.profiles.current.name == "Aa" and driver.on("Solo")
    driver.tap(pad, "a")
    driver.choose(pad, "Delete")
    driver.choose(pad, "Yes")
    assert [one.name for one in driver.session.profiles.progress.profiles] == [""]


def test_a_duel_is_not_rated_once_a_seat_has_changed_hands(open_driver):
    driver = open_driver()
    start = position(["guardians pupil battle", "abyss"], "d3 2 banner", health=[1, 1])
    seating = Seating([Player("Ben"), Player(bot="master")], team_of)
    driver.session.navigator.play(MatchSetup(seating, rules=PRESETS["basic"].rules, position=Position(start)))
    for bot in (None, "master"):
        seating.give(1, None, bot=bot)
        driver.step()
    submit(driver, "place pupil c3 se", "play battle")
    driver.step()
    ben = driver.session.profiles.current
    assert ben.records and not ben.rating.matches and "master" not in ben.medals


def test_a_fight_that_is_moved_to_the_replays_gives_its_run_up(open_driver):
    driver = open_driver()
    in_a_fight("corvin")(driver)
    driver.match.submit(0, driver.match.legal_moves()[:1])
    driver.step()
    driver.session.navigator.title()
    driver.flush()
    driver.app.push(saves := SaveList(driver.session))
    driver.step(5)
    saves.actions(saves.entries[0])[-1].do()
    driver.choose(driver.keyboard, "Yes")
    assert driver.session.profiles.current.run.is_lost
