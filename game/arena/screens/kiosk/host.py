"""The kiosk's usher: it says which screen follows which, watches for idleness and the chord, and resets it all."""

import math
from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from datetime import datetime

from game.arena.files.kiosk import KioskConfig
from game.arena.files.records import GAMES, LESSONS, PUZZLE_RUNS
from game.arena.rules.tiles import Seat
from game.arena.screens.evening import Evening
from game.arena.screens.kiosk.attract import Attract
from game.arena.screens.kiosk.booth import Booth, KioskWays, Visit
from game.arena.screens.kiosk.courses import PuzzleRun, teach
from game.arena.screens.kiosk.keypad import DIGITS, Keypad
from game.arena.screens.kiosk.operating import OperatorMenu, ask_for_new_pin, ask_for_pin
from game.arena.screens.kiosk.outcome import Outcome
from game.arena.screens.kiosk.quick import JoinRequest, QuickMatch
from game.arena.screens.kiosk.register import Register
from game.arena.screens.kiosk.welcome import Welcome
from game.arena.screens.learning.exercise import Exercise
from game.shell import widgets
from game.shell.app import STEP, Scene
from game.shell.colours import GOLD, WARNING
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.intents import Intent
from game.shell.text import Face
from game.shell.unattended import Chord, PinLock, is_activity, is_any_button
from game.shell.viewport import CENTRE, Viewport, around

_ACTIVITIES = {"match": GAMES, "learn": LESSONS, "puzzles": PUZZLE_RUNS}
_RESULT_SECONDS, _SIGNING_SECONDS = 1, 8
"""For how long a result stays its players' while they do nothing, before a newcomer may start."""
_CALL_SECONDS = 20
"""Waiting is not idling, so nobody is taken to have left a match who has not had this long to act in it."""


class Host:
    def __init__(self, owner: Evening, config: KioskConfig, now: Callable[[], datetime] = datetime.now) -> None:
        self._owner, self._app = owner, owner.app
        ways = KioskWays(self.reset, self.welcome, self.begin)
        self.booth = Booth(self._new_visit(config), config, Register(self._app.scribe, now), ways)
        self.run: PuzzleRun | None = None
        self._uncounted: str | None = None
        """What the visitors have begun. It counts once a move is made."""
        self._idle = 0.0
        self._called = defaultdict[Seat | None, float](float)
        """For how many of the idle seconds each seat had to act."""
        self._chord, self._lock = Chord(), PinLock()
        self._app.usher = self
        self._app.window.hold()
        self.booth.register.change_config()
        self.reset()

    def _new_visit(self, config: KioskConfig) -> Visit:
        owner = self._owner
        settings = replace(deepcopy(owner.settings), bot=config.bot, tips=True)
        return Visit(owner.app, owner.sprites, owner.lots, owner.thinker, settings)

    def reset(self) -> None:
        """Nothing of the last visitors stays."""
        booth, self.run, self._idle = self.booth, None, 0
        self._app.quit()
        booth.evening = self._new_visit(booth.config)
        booth.party.clear()
        booth.learners.clear()
        booth.register.refresh()
        booth.speak(self._owner.forced_language or booth.config.language)
        booth.set_volume(booth.config.attract_volume)
        self._app.show(Attract(booth))
        if not booth.config.pin:
            ask_for_new_pin(booth)

    def welcome(self) -> None:
        self.booth.learners.clear()
        self.booth.set_volume()
        self._app.notify("")
        self._app.show(Welcome(self.booth))

    def begin(self, mode: str) -> None:
        booth = self.booth
        booth.party[:] = [device for device in booth.party if device.connected]
        self._uncounted = _ACTIVITIES[mode]
        # The mouse is anybody's pointer, so it may have chosen for the first to join.
        chooser = self._app.device
        booth.learners[:] = (
            [] if mode == "match" else [chooser] if chooser in booth.party else [chooser, *booth.party[:1]]
        )
        if mode == "learn":
            teach(booth)
        elif mode == "puzzles":
            self.run = PuzzleRun(booth)
        else:
            self._app.show(QuickMatch(booth))

    def quit(self) -> None:
        self._app.usher = None
        self._app.quit()

    def intercept(self, intent: Intent) -> bool:
        """Keep strangers out of a visit. The press that ends a countdown does nothing else."""
        if self._is_stranger(intent.device):
            return self._meet_stranger(intent)
        if not is_activity(intent):
            return False
        self._idle = 0
        self._called.clear()
        if was_counting := isinstance(self._app.scenes[-1], Countdown):
            self._app.pop()
        return was_counting

    def _is_stranger(self, device: Device) -> bool:
        scenes, players = self._app.scenes, self.booth.players
        is_operating = any(isinstance(scene, OperatorMenu) or _asks_for_pin(scene) for scene in scenes)
        may_type = isinstance(scenes[-1], Keypad) and not device.is_pad
        is_open = is_operating or may_type or isinstance(scenes[0], Attract | Welcome)
        return bool(players) and device not in players and not is_open

    def _meet_stranger(self, intent: Intent) -> bool:
        """True keeps the intent from the scene. A stranger never keeps a visit from running idle."""
        top = self._app.scenes[-1]
        if isinstance(top, QuickMatch):
            return False
        if not is_any_button(intent):
            return True
        if isinstance(top, Countdown) and isinstance(self._app.scenes[0], Outcome):
            top = self._app.scenes[0]
        if isinstance(top, Outcome) and self._idle >= (_SIGNING_SECONDS if top.awaits_initials else _RESULT_SECONDS):
            self.reset()
            self.booth.party[:] = [intent.device]
            self.welcome()
        elif not isinstance(top, JoinRequest):
            self.booth.ask_to_wait()
        return True

    def update(self) -> None:
        self._count()
        devices, top = self._app.devices, self._app.scenes[-1]
        self._lock.step(STEP)
        if self._chord.struck((devices.desk, *devices.pads)) and not _asks_for_pin(top):
            ask_for_pin(self.booth, self._lock, self.quit)
        elif self.booth.config.pin and not isinstance(top, Attract | Countdown):
            self._watch(top)
        if self.run is not None and self.run.is_on:
            self.run.update()

    def _count(self) -> None:
        scene = self._app.scenes[0]
        if self._uncounted and isinstance(scene, QuickMatch | Exercise) and scene.context.match.moves:
            self.booth.register.count(self._uncounted)
            self._uncounted = None

    def _watch(self, top: Scene) -> None:
        if isinstance(top, QuickMatch) and top.keeps_people_waiting:
            return
        self._idle += STEP
        limit, people = self.booth.config.idle_seconds, []
        if isinstance(top, QuickMatch):
            self._called[top.context.match.actor] += STEP
            people = top.seating.people
        if self._idle >= limit and all(self._called[seat] >= min(limit, _CALL_SECONDS) for seat in people):
            self._app.push(Countdown(self.booth))

    def draw(self, viewport: Viewport) -> None:
        if self.run is not None and self.run.is_on:
            self.run.draw(viewport)


def _asks_for_pin(scene: Scene) -> bool:
    return isinstance(scene, Keypad) and scene.keys is DIGITS


class Countdown(Scene):
    opaque = False

    def __init__(self, booth: Booth) -> None:
        self._booth, self.left = booth, float(booth.config.countdown_seconds)

    def update(self) -> None:
        before, self.left = self.left, self.left - STEP
        if self.left <= 0:
            self._booth.ways.reset()
        elif math.ceil(self.left) != math.ceil(before):
            self._booth.evening.app.audio.play("tick")

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(0.4)
        widgets.panel(viewport, around(960, 520, 1100, 520), WARNING, "#c02030")
        widgets.heading(viewport, _("Still there?"), 350, 84, 1020)
        viewport.text(str(math.ceil(self.left)), 960, 530, 220, face=Face.TITLE, align=CENTRE)
        viewport.text(_("Press any button to play on"), 960, 700, 48, GOLD, align=CENTRE, within=1020)
