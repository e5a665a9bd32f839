"""Times the review of bots' duels on its screen, by the clock on the wall: `python -m tests.review_times`."""

import random
import statistics
import time
from contextlib import closing

from game.arena.bots.bot import plan
from game.arena.bots.selfplay import planner, play_out
from game.arena.files.factions import built_in_factions
from game.arena.rules.interface import RULES
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from game.arena.screens.review.scene import Review
from game.core.bots.runner import ProcessBotRunner
from game.session.level_setup import replay_setup_for
from game.shell.app import STEP
from tests.support.headless import headless_driver
from tests.support.starts.replays import push
from tests.support.starts.solo import recorded

GAMES = 12


def duel(seed):
    """A whole duel with Monoliths, in which a bot stands in for the person."""
    rng = random.Random(f"review times {seed}")
    start = new_game(Options(Mode.DUEL, tuple(rng.sample(list(built_in_factions().values()), 2)), monoliths=True), seed)
    game = play_out(start, [planner(rng.choice(("easy", "normal"))), planner("normal")], str(seed))
    return recorded(start, game.moves, 1)


def review_times(driver, level):
    """The seconds until the first turning point is shown, and until the review is done."""
    began = time.perf_counter()
    scene = push(driver, Review, replay_setup_for(driver.session, level))
    first = None
    while scene.reviewer.is_running:
        time.sleep(STEP)
        driver.step()
        driver.frame()
        if scene.shown and first is None:
            first = time.perf_counter() - began
    whole = time.perf_counter() - began
    driver.app.pop()
    return first or whole, whole


def main():
    with closing(ProcessBotRunner(RULES, plan)) as runner, headless_driver(bot_runner=runner) as driver:
        times = [review_times(driver, duel(seed)) for seed in range(GAMES)]
    for name, seconds in zip(("the first turning point", "the whole duel"), zip(*times, strict=True), strict=True):
        print(f"{name}: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
