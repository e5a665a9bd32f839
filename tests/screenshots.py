"""Makes the pictures in docs/ from real play with virtual pads: `python -m tests.screenshots`."""

import os
import tempfile
from pathlib import Path

import pygame

from game.arena.art.pack import ensure_pack
from game.arena.files.levels import read_level
from tests.support.games import at, move_in
from tests.support.sofa import Sofa
from tests.support.thumbs import Thumbs

PICTURES = Path(__file__).parents[1] / "docs/pictures"


def duel(sofa):
    pad = sofa.seat_pads()[0]
    Thumbs(sofa, pad, 0).enter(move_in(sofa.state, f"discard {sofa.state.hands[0][2].id}"))
    sofa.tap(pad, "a")
    Thumbs(sofa, pad, 0).steer_to(at("c4"))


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


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONOLITH_ARENA_HOME"] = home
        os.environ.update(LANGUAGE="en")
        pack = ensure_pack(lambda _: None)
        for play in (duel, teams):
            sofa = Sofa(pack, read_level(Path(f"levels/examples/{play.__name__}.toml")), size=(1920, 1080))
            play(sofa)
            sofa.wait(2)
            pygame.image.save(sofa.frame(), PICTURES / f"{play.__name__}.jpg")
            sofa.close()


if __name__ == "__main__":
    main()
