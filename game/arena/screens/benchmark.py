"""Timing the frames of the real loop in its heaviest scene: a crowded split screen with every cursor moving."""

import random
import time
from pathlib import Path

from game.arena.bots.thinkers import Thinker
from game.arena.files.levels import Level
from game.arena.play.components import Playback, Table
from game.arena.play.world import the
from game.arena.rules.tiles import Effect
from game.arena.screens.flow import Flow
from game.arena.screens.launch import open_game
from game.arena.screens.match import MatchScene
from game.shell.app import STEP
from game.shell.bindings import PAD, Button, Family
from game.shell.device import Device, Feel
from game.shell.intents import Press, Steer
from game.shell.window import STAGE, Window

_AIMING_FRAMES = 1800
_STEPS_BETWEEN_INPUTS = 8
"""As fast as a held stick repeats."""
_WAYS = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def time_frames(pack: Path, level: Level) -> dict[str, list[float]]:
    """The seconds that each frame took to update and draw: while all aim ghosts, and in the Battle that follows."""
    window, now = Window("Benchmark", STAGE), 0.0
    evening = open_game(window, pack, None, Thinker(), seed=0, clock=lambda: now)
    evening.settings.split_teams = evening.settings.split_duels = True
    Flow(evening).level(level)
    app, lots = evening.app, random.Random(0)
    scene = app.scenes[-1]
    assert isinstance(scene, MatchScene)
    pads = [Device(Family.XBOX, "benchmark", PAD, Feel(), seat + 1) for seat in level.start.options.seats]
    for seat, pad in enumerate(pads):
        evening.seating.give(seat, pad)

    def frame() -> float:
        nonlocal now
        now, start = now + STEP, time.perf_counter()
        app.advance()
        app.draw()
        return time.perf_counter() - start

    aiming = [frame()]
    for pad in pads:
        scene.handle(Press(pad, Button.CONFIRM))
    for number in range(_AIMING_FRAMES):
        for pad in pads[number % _STEPS_BETWEEN_INPUTS :: _STEPS_BETWEEN_INPUTS]:
            scene.handle(Press(pad, Button.NEXT) if lots.random() < 0.25 else Steer(pad, *lots.choice(_WAYS)))
        aiming.append(frame())

    match = scene.context.match
    battle = next(move for move in match.legal_moves() if move.effect is Effect.BATTLE)
    match.submit(match.view().turn.seat, [battle])
    fighting = [frame()]
    while the(Playback).busy or the(Table).merged:
        fighting.append(frame())
    app.quit()
    window.close()
    return {"aiming": aiming, "battle": fighting}
