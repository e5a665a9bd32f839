"""Times the Battles of bots' games as they are shown: `python -m tests.battle_lengths`."""

import statistics

from game.arena.bots.bot import plan
from game.arena.rules.state import Mode
from game.shell.app import STEP
from tests.support.games import as_level, random_start
from tests.support.headless import headless_driver

GAMES = 12


def battle_lengths(driver):
    """The seconds of each Battle of the match that is on. Decisions are made at once."""
    lengths = []
    was_in_battle = False
    match = driver.match
    while not driver.world.is_over:
        if driver.world.has_caught_up:
            match.submit(match.actor, plan(match.view(match.actor), "normal", match.seed)[:1])
        driver.step()
        is_in_battle = driver.world.displayed.in_battle
        if is_in_battle:
            lengths += [] if was_in_battle else [0]
            lengths[-1] += STEP
        was_in_battle = is_in_battle
    return lengths


def main():
    with headless_driver() as driver:
        for mode in (Mode.DUEL, Mode.TEAMS):
            lengths = []
            for seed in range(GAMES):
                driver.open(as_level(random_start(mode, seed)))
                lengths += battle_lengths(driver)
            short = sum(length < 8 for length in lengths)
            print(
                f"{mode.value}: {len(lengths)} Battles, median {statistics.median(lengths):.1f} s,"
                f" longest {max(lengths):.1f} s, {short} under 8 s"
            )


if __name__ == "__main__":
    main()
