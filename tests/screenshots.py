"""Makes the pictures in docs/ from real play with virtual pads: `python -m tests.screenshots`."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.arena.art.pack import ensure_pack
from game.arena.files.levels import read_level
from game.paths import LEVELS
from game.shell.app import STEP
from tests.support.games import at, move_in
from tests.support.sofa import Sofa
from tests.support.thumbs import Thumbs

PICTURES = Path(__file__).parents[1] / "docs/pictures"
STEPS_A_FRAME = 6
GIF_SIZE = (832, 468)


class FilmedSofa(Sofa):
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


def save_gif(film, path):
    """With one palette and no dithering, what stands still costs nothing."""
    samples = film[:: len(film) // 12]
    sheet = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, GIF_SIZE[1] * number))
    palette = sheet.quantize(192, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * STEPS_A_FRAME * STEP), loop=0)


def duel(sofa):
    pad = sofa.seat_pads()[0]
    thumbs = Thumbs(sofa, pad, 0)
    sofa.evening.seating.players[0].name = "Comet"
    thumbs.enter(move_in(sofa.state, f"discard {sofa.state.hands[0][2].id}"))
    sofa.wait(3)
    sofa.film = []
    sofa.wait(0.5)
    thumbs.take_from_hand(sofa.state.hands[0][0])
    thumbs.steer_to(at("c4"))
    for button in ("rightshoulder", "rightshoulder", "leftshoulder", "leftshoulder"):
        sofa.wait(0.35)
        sofa.tap(pad, button)
    sofa.wait(0.6)
    sofa.tap(pad, "a")
    thumbs.enter(move_in(sofa.state, "play battle-charge"))
    sofa.settle()
    sofa.wait(1)
    save_gif(sofa.film, PICTURES / "duel.gif")


def teams(sofa):
    pads = sofa.seat_pads()
    for player, name in zip(sofa.evening.seating.players, ("Comet", "Ember", "Raven", "Thorn"), strict=True):
        player.name = name
    planner, ally = Thumbs(sofa, pads[1], 1), Thumbs(sofa, pads[2], 2)
    planner.enter(move_in(planner.stance.choices.state, "place demon c2 w"), discard=planner.stance.hand[1])
    sofa.tap(pads[2], "x")
    ally.enter(move_in(sofa.state, "place swordsman c3 ne"), discard=sofa.state.hands[0][1])
    Thumbs(sofa, pads[3], 3).steer_to(at("b3"))
    Thumbs(sofa, pads[0], 0).steer_to(at("d3"))
    sofa.wait(2)
    pygame.image.save(sofa.frame(), PICTURES / "teams.jpg")


def main():
    plays = {play.__name__: play for play in (duel, teams)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=plays, help="make only this picture")
    only = parser.parse_args().only
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    pack = ensure_pack(lambda _: None)
    for name in [only] if only else plays:
        with tempfile.TemporaryDirectory() as home:
            os.environ["MONOLITH_ARENA_HOME"] = home
            Path(home, "settings.toml").write_text("format = 1\ntips = false\n")
            sofa = FilmedSofa(pack, read_level(LEVELS / f"examples/{name}.toml"), size=(1920, 1080))
            plays[name](sofa)
            sofa.close()


if __name__ == "__main__":
    main()
