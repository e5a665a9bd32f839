"""The kiosk's controller: it says which screen follows which, and when all is reset."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import datetime

import pygame

from game.core.kiosk.config import KioskConfig, kiosk_path
from game.core.kiosk.days import AT_THE_LIMIT, Tally
from game.core.kiosk.logo import read_logo
from game.core.kiosk.modes import BRAWL
from game.core.storage.profiles import ProfileStore
from game.core.toml.errors import FileError
from game.screens.kiosk.admission import Admission
from game.screens.kiosk.context import KioskContext, KioskNavigator
from game.screens.kiosk.countdown import Countdown
from game.screens.kiosk.guest import Guest
from game.screens.kiosk.idle_watch import IdleWatch
from game.screens.kiosk.match import KioskMatch
from game.screens.kiosk.offers import Activity, GameKiosk
from game.screens.kiosk.operator.menu import OperatorMenu
from game.screens.kiosk.operator.pin import OperatorCombo, PinLock, ask_for_new_pin, ask_for_pin, asks_for_pin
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
        self._admission = Admission(self.kiosk, self._start_visit)
        self._operator = self._app.devices.keyboard
        """The device that last asked for the PIN."""
        self._pads: set[Device] = set()
        self._combo = OperatorCombo()
        self._lock = PinLock()
        self._app.overlay = self
        self._app.window.hold()
        records.store_config(config)
        self.reset()
        self._load_logo()

    def _load_logo(self) -> None:
        """Load the operator's logo. A bad one is named, and the kiosk runs without it."""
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
        self.end_visit()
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

    def end_visit(self) -> None:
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

    def _start_visit(self, device: Device) -> None:
        """Begin a visit. If the first choice is Brawl, the visitor takes over the attract loop's fight."""
        kiosk = self.kiosk
        kiosk.join(device)
        kiosk.set_volume()
        if kiosk.config.modes[0] == BRAWL:
            kiosk.visit.choose(BRAWL)
            self._app.show(KioskMatch(kiosk, BRAWL, is_open=True))
        else:
            self.welcome()
            self._app.audio.play("begin")

    def welcome(self) -> None:
        """Open the visitors' menu. Those who have played and must hand over get the closing card."""
        if self.kiosk.must_hand_over and self.kiosk.visit.has_played:
            show_closing_card(self.kiosk)
            return
        self._leave_scenes()
        self._admit_guests()
        self.kiosk.learners.clear()
        self.kiosk.set_volume()
        self._app.notify("")
        self._app.show(Welcome(self.kiosk))

    def begin(self, mode: str) -> None:
        kiosk = self.kiosk
        if mode not in kiosk.modes:
            show_closing_card(kiosk)
            return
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
        self._app.show(KioskMatch(kiosk, mode))

    def quit(self) -> None:
        self.end_visit()
        self._app.overlay = None
        self._leave_scenes()

    @property
    def _is_operating(self) -> bool:
        return any(isinstance(scene, OperatorMenu) for scene in self._app.scenes)

    @property
    def _has_an_operator(self) -> bool:
        """Whether the PIN is being asked for, or has been given."""
        return bool(self.kiosk.config.pin) and (self._is_operating or any(map(asks_for_pin, self._app.scenes)))

    def intercept(self, intent: Intent) -> bool:
        return self._admission.intercept(intent, self._operator if self._has_an_operator else None)

    def update(self) -> None:
        kiosk = self.kiosk
        self._count_dropouts()
        kiosk.queue.step(STEP, kiosk.party)
        if not kiosk.config.pin:
            return
        self._watch_for_the_operator()
        if self._app.top is self._attract:
            self._call_the_queue()
            return
        self._idle_watch.step()
        if not self._is_operating:
            kiosk.visit.step(STEP, len(kiosk.party))
            self._keep_to_the_limit()
            if self.activity is not None and self.activity.is_on:
                self.activity.update()

    def _watch_for_the_operator(self) -> None:
        """Ask for the PIN once the combination is held. A free pad cannot interrupt a game with that."""
        devices = self._app.devices
        self._lock.step(STEP)
        device = self._combo.entered_by((devices.keyboard, *(self.kiosk.players or devices.pads)))
        if device is not None and not self._has_an_operator:
            self._operator = device
            ask_for_pin(self.kiosk, self._lock, self._open_operators_menu)

    def _count_dropouts(self) -> None:
        pads = set(self._app.devices.pads)
        if lost := len(self._pads - pads):
            self.kiosk.records.count(self.kiosk.records.slot(self.kiosk.visit.mode), Tally(dropouts=lost))
        self._pads = pads

    def _keep_to_the_limit(self) -> None:
        """Close the menus that would hold a visit up. Matches and activities end by themselves."""
        kiosk = self.kiosk
        scene = self._app.scenes[0]
        if isinstance(scene, KioskResults):
            if kiosk.is_out_of_time and kiosk.visit.has_played:
                kiosk.visit.exit = AT_THE_LIMIT
            if scene.should_close():
                self.reset()
        elif isinstance(self._app.top, Countdown):
            return
        elif isinstance(scene, Welcome) and not kiosk.modes:
            show_closing_card(kiosk)
        elif isinstance(scene, KioskMatch) and scene is not self._app.top and kiosk.seconds_left <= 0:
            self._app.pop()

    def _open_operators_menu(self) -> None:
        """Open the menu. The visit that the operator's own presses began is dropped."""
        kiosk = self.kiosk
        kiosk.queue.remove(self._operator)
        has_played = kiosk.visit.has_played
        if not has_played:
            kiosk.visit = Visit(kiosk.records)
            self.reset()
            kiosk.set_volume()
        self._app.push(OperatorMenu(kiosk, self._resume_visit if has_played else self.reset, self.quit))

    def _resume_visit(self) -> None:
        self._app.pop()
        self._admit_guests()

    def draw(self, viewport: Viewport) -> None:
        if self._has_an_operator:
            return
        if self.activity is not None and self.activity.is_on:
            self.activity.draw(viewport)
        draw_tags(viewport, self.kiosk)
