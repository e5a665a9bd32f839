"""The kiosk's controller: it says which screen follows which, watches for idleness and the operator, and resets."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import datetime

from game.core.files.kiosk_config import KioskConfig
from game.core.files.kiosk_records import GAMES, LESSONS, PUZZLE_RUNS
from game.core.rules import Seat
from game.core.storage.profiles import ProfileStore
from game.screens.kiosk.context import GameKiosk, KioskContext, KioskNavigator, TimedRun
from game.screens.kiosk.countdown import Countdown
from game.screens.kiosk.guest import Guest
from game.screens.kiosk.join_request import JoinRequest
from game.screens.kiosk.lockdown import OperatorCombo, PinLock, is_activity, is_any_button
from game.screens.kiosk.operator_menu import PIN_KEYS, OperatorMenu, ask_for_new_pin, ask_for_pin
from game.screens.kiosk.quick_match import QuickMatch
from game.screens.kiosk.records import KioskRecords
from game.screens.kiosk.results import KioskResults
from game.screens.kiosk.welcome import Welcome
from game.session.game_screens import GameScreens
from game.session.seating import Seating
from game.session.session import Session
from game.session.settings_store import SettingsStore
from game.shell.app import STEP, Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.device import Device
from game.shell.input.intents import Intent
from game.shell.scenes.keypad import Keypad

_ACTIVITIES = {"learn": LESSONS, "puzzles": PUZZLE_RUNS}
_RESULT_SECONDS = 1
_SIGNING_SECONDS = 8
"""For how long a result stays its players' while they do nothing, before a newcomer may start."""
_CALL_SECONDS = 20
"""Waiting is not idling, so nobody is taken to have left a match who has not had this long to act in it."""


class KioskController:
    """The app's overlay in a kiosk."""

    def __init__(
        self,
        owner: Session,
        config: KioskConfig,
        game_screens: Callable[[Session], GameScreens],
        game_kiosk: Callable[[KioskContext], GameKiosk],
        now: Callable[[], datetime] = datetime.now,
        guests: Sequence[Guest] = (),
    ) -> None:
        """`owner` is the session that the program began with."""
        self._owner = owner
        self._app = owner.app
        self._game_screens = game_screens
        navigator = KioskNavigator(self.reset, self.welcome, self.begin)
        self.kiosk = KioskContext(self._new_session(config), config, KioskRecords(self._app.writer, now), navigator)
        self.kiosk.game = game_kiosk(self.kiosk)
        self.kiosk.guests = {guest.game.id: guest.offer(self.kiosk, guest.pack) for guest in guests}
        self._guests = {guest.game.id: guest for guest in guests}
        self._hosts_session: Session | None = None
        """The visit's own, while it plays a guest."""
        self._attract: Scene | None = None
        self.run: TimedRun | None = None
        self._uncounted: str | None = None
        """What the visitors have begun. It counts once a move is made."""
        self._idle = 0.0
        self._called = defaultdict[Seat | None, float](float)
        """For how many of the idle seconds each seat had to act."""
        self._combo = OperatorCombo()
        self._lock = PinLock()
        self._app.overlay = self
        self._app.window.hold()
        self.kiosk.records.change_config()
        self.reset()

    def _new_session(self, config: KioskConfig) -> Session:
        owner = self._owner
        settings = replace(deepcopy(owner.settings), bot=config.bot, tips=True)
        session = replace(
            owner,
            settings_store=SettingsStore(self._app, settings, file=None),
            profiles=ProfileStore(None),
            seating=Seating([], owner.seating.team_of),
        )
        session.screens = self._game_screens(session)
        return session

    def reset(self) -> None:
        """Nothing of the last visitors stays."""
        kiosk = self.kiosk
        self.run = None
        self._idle = 0
        self._leave_scenes()
        kiosk.session = self._new_session(kiosk.config)
        kiosk.party.clear()
        kiosk.learners.clear()
        kiosk.records.refresh()
        kiosk.set_language(self._owner.settings_store.forced_language or kiosk.config.language)
        kiosk.set_volume(kiosk.config.attract_volume)
        self._attract = kiosk.game.attract()
        self._app.show(self._attract)
        if not kiosk.config.pin:
            ask_for_new_pin(kiosk)

    def _leave_scenes(self) -> None:
        """Close all scenes, and go back from a guest to the kiosk's own game."""
        self._app.quit()
        if self._hosts_session is not None:
            self.kiosk.session.bot_runner.close()
            self.kiosk.session = self._hosts_session
            self._hosts_session = None
            self._app.audio.load(self.kiosk.session.pack)

    def welcome(self) -> None:
        self._leave_scenes()
        self.kiosk.learners.clear()
        self.kiosk.set_volume()
        self._app.notify("")
        self._app.show(Welcome(self.kiosk))

    def begin(self, mode: str) -> None:
        kiosk = self.kiosk
        kiosk.party[:] = [device for device in kiosk.party if device.connected]
        self._uncounted = _ACTIVITIES.get(mode, GAMES)
        # The mouse is anybody's pointer, so it may have chosen for the first to join.
        chooser = self._app.device
        kiosk.learners.clear()
        if not kiosk.is_a_match(mode):
            kiosk.learners.append(chooser)
            if chooser not in kiosk.party:
                kiosk.learners += kiosk.party[:1]
        if mode == "learn":
            kiosk.game.start_lessons()
        elif mode == "puzzles":
            self.run = kiosk.game.start_puzzles()
        else:
            if mode in self._guests and self._hosts_session is None:
                self._hosts_session = kiosk.session
                kiosk.session = self._guests[mode].enter(kiosk.session)
            self._app.show(QuickMatch(kiosk, mode))

    def quit(self) -> None:
        self._app.overlay = None
        self._leave_scenes()

    def intercept(self, intent: Intent) -> bool:
        """Keep strangers out of a visit. The press that ends a countdown does nothing else."""
        if self._is_outsider(intent.device):
            return self._meet_outsider(intent)
        if not is_activity(intent):
            return False
        self._idle = 0
        self._called.clear()
        if was_counting := isinstance(self._app.top, Countdown):
            self._app.pop()
        return was_counting

    def _is_outsider(self, device: Device) -> bool:
        scenes = self._app.scenes
        players = self.kiosk.players
        is_operating = any(isinstance(scene, OperatorMenu) or _asks_for_pin(scene) for scene in scenes)
        may_type = isinstance(scenes[-1], Keypad) and not device.is_pad
        is_open = is_operating or may_type or scenes[0] is self._attract or isinstance(scenes[0], Welcome)
        return bool(players) and device not in players and not is_open

    def _meet_outsider(self, intent: Intent) -> bool:
        """Answer a device that is not playing. True keeps its intent from the scene.

        An outsider never keeps a visit from running idle.
        """
        top = self._app.top
        if isinstance(top, QuickMatch):
            return False
        if not is_any_button(intent):
            return True
        if isinstance(top, Countdown) and isinstance(self._app.scenes[0], KioskResults):
            top = self._app.scenes[0]
        if isinstance(top, KioskResults) and self._idle >= (
            _SIGNING_SECONDS if top.awaits_initials else _RESULT_SECONDS
        ):
            self.reset()
            self.kiosk.party[:] = [intent.device]
            self.welcome()
        elif not isinstance(top, JoinRequest):
            self.kiosk.ask_to_wait(self.kiosk.players[0])
        return True

    def update(self) -> None:
        self._count()
        devices = self._app.devices
        top = self._app.top
        self._lock.step(STEP)
        if self._combo.was_entered((devices.keyboard, *devices.pads)) and not _asks_for_pin(top):
            ask_for_pin(self.kiosk, self._lock, self.quit)
        elif self.kiosk.config.pin and top is not self._attract and not isinstance(top, Countdown):
            self._watch(top)
        if self.run is not None and self.run.is_on:
            self.run.update()

    def _count(self) -> None:
        scene = self._app.scenes[0]
        has_move = bool(scene.display.match.moves) if isinstance(scene, QuickMatch) else self.kiosk.game.has_move(scene)
        if self._uncounted and has_move:
            self.kiosk.records.count(self._uncounted)
            self._uncounted = None

    def _watch(self, top: Scene) -> None:
        if isinstance(top, QuickMatch) and top.keeps_people_waiting:
            return
        self._idle += STEP
        limit = self.kiosk.config.idle_seconds
        people = []
        if isinstance(top, QuickMatch):
            self._called[top.display.match.actor] += STEP
            people = top.seating.people
        if self._idle >= limit and all(self._called[seat] >= min(limit, _CALL_SECONDS) for seat in people):
            self._app.push(Countdown(self.kiosk))

    def draw(self, viewport: Viewport) -> None:
        if self.run is not None and self.run.is_on:
            self.run.draw(viewport)


def _asks_for_pin(scene: Scene) -> bool:
    return isinstance(scene, Keypad) and scene.keys is PIN_KEYS
