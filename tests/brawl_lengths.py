"""Times whole matches of Brawl between bots, in the real loop: `python -m tests.brawl_lengths`."""

import os
import statistics
import tempfile

from game.arena.art.pack import ARENA_PACK
from game.arena.rules.tiles import team_of
from game.session.seating import Player, Seating
from game.shell.pack.cache import ensure_pack
from tests.support.arena_driver import ArenaDriver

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
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pack = ensure_pack(ARENA_PACK, lambda _: None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONOLITH_ARENA_HOME"] = home
        driver = ArenaDriver(pack, size=(640, 360))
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
        driver.close()


if __name__ == "__main__":
    main()
