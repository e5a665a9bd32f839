"""The kiosk's controller: it says which screen follows which, who may play, and when all is reset."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import datetime

import pygame

from game.core.kiosk.config import KioskConfig, kiosk_path
from game.core.kiosk.days import AT_THE_LIMIT, AT_THE_START, Tally
from game.core.kiosk.logo import read_logo
from game.core.kiosk.modes import BRAWL
from game.core.storage.profiles import ProfileStore
from game.core.toml.errors import FileError
from game.screens.kiosk.context import Activity, GameKiosk, KioskContext, KioskNavigator
from game.screens.kiosk.countdown import Countdown, IdleWatch
from game.screens.kiosk.guest import Guest
from game.screens.kiosk.lockdown import OperatorCombo, PinLock, is_activity, is_any_button
from game.screens.kiosk.operator.menu import OperatorMenu
from game.screens.kiosk.operator.pin import ask_for_new_pin, ask_for_pin, asks_for_pin
from game.screens.kiosk.quick_match import QuickMatch
from game.screens.kiosk.records import KioskRecords
from game.screens.kiosk.results import KioskResults, show_closing_card
from game.screens.kiosk.tags import draw_tags
from game.screens.kiosk.visit import Visit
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

_GONE_SECONDS = 10
"""Whoever has taken over and done nothing for so long has walked on."""


class KioskController:
    """The app's overlay in a kiosk."""

    def __init__(
        self,
        owner: Session,
        config: KioskConfig,
        game_screens: Callable[[Session], GameScreens],
        game_kiosk: Callable[[KioskContext], GameKiosk],
        guests_for: Callable[[Sequence[str]], Sequence[Guest]],
        now: Callable[[], datetime] = datetime.now,
    ) -> None:
        """`owner` is the session that the program began with. `guests_for` makes ready the games of some modes."""
        self._owner = owner
        self._app = owner.app
        self._game_screens = game_screens
        self._guests_for = guests_for
        records = KioskRecords(self._app.writer, now)
        navigator = KioskNavigator(self.reset, self.welcome, self.begin)
        self.kiosk = KioskContext(self._new_session(config), config, records, navigator, Visit(records))
        self.kiosk.game = game_kiosk(self.kiosk)
        self._guests: dict[str, Guest] = {}
        self._hosts_session: Session | None = None
        """The visit's own, while it plays a guest."""
        self._attract: Scene | None = None
        self.activity: Activity | None = None
        self._idle_watch = IdleWatch(self.kiosk)
        self._pads: set[Device] = set()
        self._combo = OperatorCombo()
        self._lock = PinLock()
        self._app.overlay = self
        self._app.window.hold()
        records.change_config()
        self.reset()
        self._load_logo()

    def _load_logo(self) -> None:
        """A stand must not stay dark for want of a logo, so the kiosk says what is wrong and goes on."""
        try:
            if logo := read_logo(self.kiosk.config, kiosk_path()):
                self.kiosk.logo = pygame.image.frombytes(logo.tobytes(), logo.size, "RGBA")
        except FileError as error:
            self.kiosk.records.note_error(f"{error.path.name}: {error.message}")
            self._app.notify(self.kiosk.records.last_error)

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

    def _admit_guests(self) -> None:
        if new := self._guests_for([mode for mode in self.kiosk.config.modes if mode not in self._guests]):
            self._guests |= {guest.game.id: guest for guest in new}
            self.kiosk.guests |= {guest.game.id: guest.offer(self.kiosk, guest.pack) for guest in new}
            self._app.resume()

    def reset(self) -> None:
        """End the visit, and call those who are next. Nothing of the last visitors stays."""
        kiosk = self.kiosk
        self._end_visit()
        self._leave_scenes()
        self._admit_guests()
        kiosk.session = self._new_session(kiosk.config)
        kiosk.party.clear()
        kiosk.learners.clear()
        kiosk.records.refresh()
        kiosk.set_language(self._owner.settings_store.forced_language or kiosk.config.language)
        kiosk.set_volume(kiosk.config.attract_volume)
        self._attract = kiosk.game.attract()
        self._app.show(self._attract)
        if not kiosk.config.pin:
            ask_for_new_pin(kiosk, kiosk.navigator.reset)
        self._call_the_queue()

    def _end_visit(self) -> None:
        kiosk = self.kiosk
        kiosk.visit.end(kiosk.language)
        kiosk.visit = Visit(kiosk.records)

    def _call_the_queue(self) -> None:
        if self.kiosk.queue.waiting and not self.kiosk.queue.called:
            self.kiosk.queue.call()
            self._app.audio.play("your-turn")

    def _leave_scenes(self) -> None:
        """Close all scenes, and go back from a guest to the kiosk's own game."""
        self._app.quit()
        self.activity = None
        if self._hosts_session is not None:
            self.kiosk.session.bot_runner.close()
            self.kiosk.session = self._hosts_session
            self._hosts_session = None
            self._app.audio.load(self.kiosk.session.pack)

    def _arrive(self, device: Device) -> None:
        """Begin a visit. If the first choice is Brawl, the visitor takes over the attract loop's fight."""
        kiosk = self.kiosk
        kiosk.party[:] = [device]
        kiosk.set_volume()
        device.rumble(0.4, 0.25)
        if kiosk.config.modes[0] == BRAWL:
            kiosk.visit.choose(BRAWL)
            self._app.show(QuickMatch(kiosk, BRAWL, is_open=True))
        else:
            self.welcome()
            self._app.audio.play("begin")

    def welcome(self) -> None:
        self._leave_scenes()
        self._admit_guests()
        self.kiosk.learners.clear()
        self.kiosk.set_volume()
        self._app.notify("")
        self._app.show(Welcome(self.kiosk))

    def begin(self, mode: str) -> None:
        kiosk = self.kiosk
        kiosk.party[:] = [device for device in kiosk.party if device.connected]
        kiosk.visit.choose(mode)
        # The mouse is anybody's pointer, so it may have chosen for the first to join.
        chooser = self._app.device
        kiosk.learners.clear()
        self.activity = None
        if not kiosk.is_a_match(mode):
            kiosk.learners.append(chooser)
            if chooser not in kiosk.party:
                kiosk.learners += kiosk.party[:1]
            self.activity = kiosk.game.start_activity(mode)
            return
        if mode in self._guests and self._hosts_session is None:
            self._hosts_session = kiosk.session
            kiosk.session = self._guests[mode].enter(kiosk.session)
        self._app.show(QuickMatch(kiosk, mode))

    def quit(self) -> None:
        self._end_visit()
        self._app.overlay = None
        self._leave_scenes()

    def intercept(self, intent: Intent) -> bool:
        """Keep strangers out of a visit. The press that ends a countdown does nothing else."""
        if self._app.top is self._attract:
            if is_any_button(intent):
                self._meet_newcomer(intent)
            return True
        if self._is_outsider(intent.device):
            return self._meet_outsider(intent)
        if not is_activity(intent):
            return False
        self.kiosk.visit.note_activity()
        if was_counting := isinstance(self._app.top, Countdown):
            self._app.pop()
        return was_counting

    def _meet_newcomer(self, intent: Intent) -> None:
        called = self.kiosk.queue.called
        if called and intent.device not in called:
            self.kiosk.take_free_press(intent)
        else:
            self._arrive(intent.device)

    @property
    def _is_operating(self) -> bool:
        return any(isinstance(scene, OperatorMenu) or asks_for_pin(scene) for scene in self._app.scenes)

    def _is_outsider(self, device: Device) -> bool:
        scenes = self._app.scenes
        players = self.kiosk.players
        may_type = isinstance(scenes[-1], Keypad) and not device.is_pad
        is_open = self._is_operating or may_type or (isinstance(scenes[-1], Welcome) and scenes[-1].admits(device))
        return bool(players) and device not in players and not is_open

    def _meet_outsider(self, intent: Intent) -> bool:
        """Answer a device that is not playing. True keeps its intent from the scene.

        An outsider never keeps a visit from running idle.
        """
        scene = self._app.scenes[0]
        if not is_any_button(intent):
            return True
        is_unused = isinstance(scene, QuickMatch) and scene.is_open and self.kiosk.visit.idle >= _GONE_SECONDS
        is_left = isinstance(scene, KioskResults) and scene.may_be_taken_over and not self.kiosk.queue.waiting
        if is_unused or is_left:
            self.reset()
            self._meet_newcomer(intent)
        elif not (isinstance(scene, QuickMatch) and scene is self._app.top and scene.gives_a_seat(intent.device)):
            self.kiosk.take_free_press(intent)
        return True

    def update(self) -> None:
        kiosk = self.kiosk
        devices = self._app.devices
        self._lock.step(STEP)
        self._count_dropouts()
        kiosk.queue.step(STEP, kiosk.party)
        if self._combo.was_entered((devices.keyboard, *devices.pads)) and not self._is_operating:
            ask_for_pin(kiosk, self._lock, self._open_operators_menu)
        elif self._app.top is self._attract:
            self._call_the_queue()
        elif kiosk.config.pin:
            self._idle_watch.step()
            if not self._is_operating:
                kiosk.visit.step(STEP, len(kiosk.party))
                self._keep_to_the_limit()
        if self.activity is not None and self.activity.is_on:
            self.activity.update()

    def _count_dropouts(self) -> None:
        pads = set(self._app.devices.pads)
        if lost := len(self._pads - pads):
            self.kiosk.records.count(self.kiosk.records.slot(self.kiosk.visit.mode), Tally(dropouts=lost))
        self._pads = pads

    def _keep_to_the_limit(self) -> None:
        """Matches and activities end by themselves. Here, no menu holds the visit up."""
        kiosk = self.kiosk
        scene = self._app.scenes[0]
        if isinstance(scene, KioskResults):
            if kiosk.is_out_of_time and kiosk.visit.exit != AT_THE_START:
                kiosk.visit.exit = AT_THE_LIMIT
            if scene.is_used_up():
                self.reset()
        elif kiosk.seconds_left > 0 or isinstance(self._app.top, Countdown):
            return
        elif isinstance(scene, Welcome):
            show_closing_card(kiosk)
        elif isinstance(scene, QuickMatch) and scene is not self._app.top:
            self._app.pop()

    def _open_operators_menu(self) -> None:
        """The operator's own presses are no visit."""
        kiosk = self.kiosk
        kiosk.queue.waiting = [device for device in kiosk.queue.waiting if device is not self._app.device]
        is_unplayed = kiosk.visit.exit == AT_THE_START
        if is_unplayed:
            kiosk.visit = Visit(kiosk.records)
            self.reset()
            kiosk.set_volume()
        self._app.push(OperatorMenu(kiosk, self.reset if is_unplayed else self._resume_visit, self.quit))

    def _resume_visit(self) -> None:
        self._app.pop()
        self._admit_guests()

    def draw(self, viewport: Viewport) -> None:
        if self.activity is not None and self.activity.is_on:
            self.activity.draw(viewport)
        if not self._is_operating:
            draw_tags(viewport, self.kiosk)
