"""Timing the frames of the real loop in its heaviest scene: a crowded split screen with every cursor moving."""

import random
import time
from pathlib import Path

from game.arena.files.levels import ArenaLevel
from game.arena.frontend import ARENA_FRONTEND
from game.arena.rules.tiles import OrderEffect
from game.arena.screens.context import arena_settings
from game.arena.screens.match_display import ArenaMatchDisplay
from game.core.buttons import Button
from game.screens.launch import open_game
from game.screens.match.scene import MatchScene
from game.shell.app import STEP
from game.shell.draw.layout import DESIGN_SIZE
from game.shell.input.bindings import PAD, Family
from game.shell.input.device import Device, InputSettings
from game.shell.input.intents import DirectionInput, Press
from game.shell.window import Window

_AIMING_FRAMES = 1800
_STEPS_BETWEEN_INPUTS = 8
"""As fast as a held stick repeats."""
_WAYS = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def time_frames(pack: Path, level: ArenaLevel) -> dict[str, list[float]]:
    """The seconds that each frame took to update and draw: while all aim ghosts, and in the Battle that follows."""
    window = Window("Benchmark", DESIGN_SIZE)
    now = 0.0
    session = open_game(ARENA_FRONTEND, window, pack, None, seed=0, clock=lambda: now)
    settings = arena_settings(session)
    settings.split_teams = settings.split_duels = True
    session.navigator.play_level(level)
    app = session.app
    rng = random.Random(0)
    scene = app.top
    assert isinstance(scene, MatchScene) and isinstance(scene.display, ArenaMatchDisplay)
    world = scene.display.world
    pads = [
        Device(family=Family.XBOX, model="benchmark", bindings=PAD, settings=InputSettings(), number=seat + 1)
        for seat in level.start.options.seats
    ]
    for seat, pad in enumerate(pads):
        session.seating.give(seat, pad)

    def frame() -> float:
        nonlocal now
        now = now + STEP
        start = time.perf_counter()
        app.advance()
        app.draw()
        return time.perf_counter() - start

    aiming = [frame()]
    for pad in pads:
        scene.handle(Press(pad, Button.CONFIRM))
    for number in range(_AIMING_FRAMES):
        for pad in pads[number % _STEPS_BETWEEN_INPUTS :: _STEPS_BETWEEN_INPUTS]:
            scene.handle(Press(pad, Button.NEXT) if rng.random() < 0.25 else DirectionInput(pad, *rng.choice(_WAYS)))
        aiming.append(frame())

    match = scene.display.match
    battle = next(move for move in match.legal_moves() if move.effect is OrderEffect.BATTLE)
    match.submit(match.view().turn.seat, [battle])
    fighting = [frame()]
    while world.is_animating or world.displayed.merged:
        fighting.append(frame())
    app.quit()
    window.close()
    return {"aiming": aiming, "battle": fighting}
