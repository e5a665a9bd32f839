"""Times whole matches of Brawl between bots, in the real loop: `python -m tests.brawl_lengths`."""

import statistics

from game.arena.rules.tiles import team_of
from game.session.seating import Player, Seating
from tests.support.headless import headless_driver

MATCHES = 12


def bout_lengths(driver, seats, bot):
    """The minutes of each bout of one match, from its first frame to the next bout's or to the results."""
    driver.session.navigator.play(
        driver.session.screens.usual_setup(Seating([Player(bot=bot) for _ in range(seats)], team_of))
    )
    lengths = []
    while not driver.on("Results"):
        scene, began = driver.scene, driver.now
        driver.until(lambda scene=scene: driver.scene is not scene, seconds=600)
        lengths.append((driver.now - began) / 60)
    return lengths


def main():
    with headless_driver(size=(640, 360)) as driver:
        for seats in (2, 3, 4):
            for bot in ("easy", "normal"):
                matches = [bout_lengths(driver, seats, bot) for _ in range(MATCHES)]
                bouts = [length for match in matches for length in match]
                low, *_, high = statistics.quantiles(bouts, n=10)
                print(
                    f"{seats} seats, {bot}: {len(bouts)} bouts, median {statistics.median(bouts):.1f} minutes, eight in"
                    f" ten {low:.1f} to {high:.1f}; a match {statistics.median(map(sum, matches)):.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
