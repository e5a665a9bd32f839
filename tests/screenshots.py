"""Makes the pictures in docs/ from real play with virtual pads: `python -m tests.screenshots`."""

import argparse
import os
import tempfile
from itertools import zip_longest
from pathlib import Path

import pygame
from PIL import Image

from game.arena.art.pack import ARENA_PACK
from game.arena.files.levels import read_level
from game.arena.play.brawl.components import RoundStage
from game.cli.desktop_entry import ICON
from game.core.paths import LEVELS
from game.shell.app import STEP
from game.shell.pack.cache import ensure_pack
from game.the_monolith.files.new_game import new_game
from tests.monolith_sofa import late_on_day_3
from tests.support.arena_driver import ArenaDriver
from tests.support.brawl import route_to, until_aiming
from tests.support.games import at, move_in
from tests.support.kiosk import open_kiosk
from tests.support.monolith import bots_moves
from tests.support.monolith_play import start_match, until_prompted
from tests.support.move_entry import PadEntry
from tests.support.visitors import Visitors

PICTURES = Path(__file__).parents[1] / "docs/pictures"
STEPS_A_FRAME = 6
GIF_SIZE = (832, 468)


class FilmingDriver(ArenaDriver):
    """Keeps frames while it has a film, and then presses no faster than a person."""

    film, steps = None, 0

    def step(self, steps=1):
        for _ in range(steps):
            super().step()
            self.steps += 1
            if self.film is not None and self.steps % STEPS_A_FRAME == 0:
                small = pygame.transform.smoothscale(self.frame(), GIF_SIZE)
                self.film.append(Image.frombytes("RGB", GIF_SIZE, pygame.image.tobytes(small, "RGB")))

    def tap(self, device, *names):
        for name in names:
            super().tap(device, name)
            if self.film is not None:
                self.wait(0.35)

    def tap_together(self, pads, routes):
        """Each seat presses its own buttons, and all at the same pace. An empty name waits."""
        for names in zip_longest(*routes):
            for seat, name in enumerate(names):
                if name:
                    super().tap(pads[seat], name)
                self.wait(0.1)


def save_gif(film, path):
    """With one palette and no dithering, what stands still costs nothing."""
    samples = film[:: len(film) // 12]
    sheet = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, GIF_SIZE[1] * number))
    palette = sheet.quantize(192, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * STEPS_A_FRAME * STEP), loop=0)


def duel(driver):
    pad = driver.seat_pads()[0]
    mover = PadEntry(driver, pad, 0)
    driver.session.seating.players[0].name = "Comet"
    mover.enter(move_in(driver.state, f"discard {driver.state.hands[0][2].id}"))
    driver.wait(3)
    driver.film = []
    driver.wait(0.5)
    mover.take_from_hand(driver.state.hands[0][0])
    mover.steer_to(at("c4"))
    for button in ("rightshoulder", "rightshoulder", "leftshoulder", "leftshoulder"):
        driver.wait(0.35)
        driver.tap(pad, button)
    driver.wait(0.6)
    driver.tap(pad, "a")
    mover.enter(move_in(driver.state, "play battle-charge"))
    driver.settle()
    driver.wait(1)
    save_gif(driver.film, PICTURES / "duel.gif")


def teams(driver):
    pads = driver.seat_pads()
    for player, name in zip(driver.session.seating.players, ("Comet", "Ember", "Raven", "Thorn"), strict=True):
        player.name = name
    planner, ally = PadEntry(driver, pads[1], 1), PadEntry(driver, pads[2], 2)
    planner.enter(move_in(planner.seat_state.choices.state, "place demon c2 w"), discard=planner.seat_state.hand[1])
    driver.tap(pads[2], "x")
    ally.enter(move_in(driver.state, "place swordsman c3 ne"), discard=driver.state.hands[0][1])
    PadEntry(driver, pads[3], 3).steer_to(at("b3"))
    PadEntry(driver, pads[0], 0).steer_to(at("d3"))
    driver.wait(2)
    pygame.image.save(driver.frame(), PICTURES / "teams.jpg")


def brawl(driver):
    pads = driver.seat_pads()
    for player, name in zip(driver.session.seating.players, ("Comet", "Ember", "Raven", "Thorn"), strict=True):
        player.name = name
    for number, cells in enumerate((("c4", "c2", "a2", "e2"), ("d3", "b2", "c5", "c1"))):
        until_aiming(driver)
        driver.film = [] if number else None
        driver.tap_together(pads, [["", "a"]] * len(cells))
        routes = [[*route_to(driver, seat, cell), "", "a"] for seat, cell in enumerate(cells)]
        driver.tap_together(pads, routes)
        driver.until(lambda: driver.world.round.stage is RoundStage.BATTLE)
        driver.settle()
    save_gif(driver.film, PICTURES / "brawl.gif")


def kiosk(driver):
    logo = Path(os.environ["MONOLITH_ARENA_HOME"], "logo.png")
    pygame.image.save(pygame.image.load_sized_svg(ICON, (256, 256)), logo)
    colours = {"main_colour": "#10444c", "accent_colour": "#40e0d0"}
    host = open_kiosk(driver, operator="Your name", logo=str(logo), link="https://example.org", **colours)
    visitors = Visitors(driver, host, 2)
    driver.tap(visitors.monkey.pads[0], "a")
    visitors.play_a_bout(30)
    driver.tap(visitors.monkey.pads[1], "a")
    visitors.play_a_bout()
    driver.until(lambda: driver.on("KioskResults"))
    pygame.image.save(pygame.transform.smoothscale(driver.frame(), (1280, 720)), PICTURES / "kiosk.jpg")


def monolith(driver):
    driver.switch_game()
    start = new_game([None] * 4, 11)
    pads = start_match(driver, start, moves=bots_moves(start, late_on_day_3))
    acting = until_prompted(driver)
    driver.wait(2)
    driver.tap(pads[acting.seat], "a")
    pygame.image.save(driver.frame(), PICTURES / "the-monolith.jpg")


def main():
    plays = {play.__name__: play for play in (duel, teams, brawl, kiosk, monolith)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=plays, help="make only this picture")
    only = parser.parse_args().only
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    pack = ensure_pack(ARENA_PACK, lambda _: None)
    for name in [only] if only else plays:
        with tempfile.TemporaryDirectory() as home:
            os.environ["MONOLITH_ARENA_HOME"] = home
            Path(home, "settings.toml").write_text("format = 1\ntips = false\n")
            level = {"brawl": "arenas/ring", "monolith": "examples/duel", "kiosk": "examples/duel"}.get(
                name, f"examples/{name}"
            )
            driver = FilmingDriver(pack, read_level(LEVELS / f"{level}.toml"), size=(1920, 1080))
            plays[name](driver)
            driver.close()


if __name__ == "__main__":
    main()
