"""Ways to the Solo screen, the Gauntlet and the review."""

from dataclasses import replace
from functools import partial

from game.arena.rules.notation import write_move
from game.arena.screens.review.scene import Review
from game.arena.screens.solo.gauntlet import Gauntlet
from game.arena.screens.solo.new_run import NewRun
from game.arena.screens.solo.profile_menu import ProfileMenu
from game.arena.solo import runs
from game.arena.solo.runs import keep_run
from game.session.level_setup import replay_setup_for
from tests.support.games import as_level, position
from tests.support.starts.replays import push


def run_after(fights, *, rewarded=True, seed=1, faction="empire", **changes):
    """A run that has taken the first choice each time."""
    run = runs.new_run(seed, faction, key="test")
    for number, stage in enumerate(runs.stages_of(seed)[:fights], 1):
        run = replace(run, beaten=(*run.beaten, stage[0]))
        if runs.owes_a_reward(run) and (rewarded or number < fights):
            run = runs.with_reward(run, runs.offers_of(run)[0])
    return replace(run, **changes)


def open_solo(driver):
    driver.session.screens.solo.open()
    driver.step(2)


def open_run(driver, run):
    driver.session.profiles.change(partial(keep_run, run))
    driver.app.show(Gauntlet(driver.session, run, driver.session.screens.solo.open))
    driver.step(2)


def missed_win():
    """A short game in which seat 1, a person, could have won at once."""
    seats = ["guardians pupil battle | golem golem push axeman axeman", "abyss | spike spike move push chaos"]
    start = position(seats, "d3 2 banner", health=[9, 1])
    actions = ("place pupil a1 nw", "end", "discard move", "place spike e3 nw", "end")
    return replace(as_level(start, 1), actions=actions)


def recorded(start, moves, *bots):
    return replace(as_level(start, *bots), actions=tuple(map(write_move, moves)))


def open_review(driver, level):
    scene = push(driver, Review, replay_setup_for(driver.session, level))
    driver.until(lambda: not scene.reviewer.is_running)
    driver.app.writer.finish()
    driver.step(12)
    return scene


def over_solo(scene, *arguments):
    def go(driver):
        open_solo(driver)
        push(driver, scene, *arguments)

    return go


def new_run(driver):
    open_solo(driver)
    solo = driver.scene
    driver.app.show(NewRun(driver.session, partial(open_run, driver), partial(driver.app.show, solo)))


def with_a_profile(driver):
    driver.session.profiles.change(partial(keep_run, run_after(2)))
    open_solo(driver)


def at_the_stack(driver):
    open_run(driver, run_after(6, faction="guardians"))
    driver.tap(driver.keyboard, "y")


def in_a_fight(opponent):
    def go(driver):
        open_run(driver, run_after(0, fighting=opponent))
        driver.tap(driver.keyboard, "a")
        driver.wait(2)

    return go


STARTS = [
    ("Solo", with_a_profile),
    ("ProfileMenu", over_solo(ProfileMenu)),
    ("NewRun", new_run),
    ("Gauntlet", lambda driver: open_run(driver, run_after(3, rewarded=False))),
    ("Review", lambda driver: open_review(driver, missed_win())),
]
STILLS = [
    ("Gauntlet", lambda driver: open_run(driver, run_after(2))),
    ("Gauntlet", lambda driver: open_run(driver, run_after(7))),
    ("Gauntlet", at_the_stack),
    ("MatchScene", in_a_fight("corvin")),
]
WAYS_OUT = {name: lambda driver: driver.tap(driver.keyboard, "b") for name, _ in STARTS}
WAYS_OUT["ProfileMenu"] = lambda driver: driver.tap(driver.keyboard, "a" if driver.scene.name_entry else "b")
