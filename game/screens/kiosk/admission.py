"""Decides whose presses count at a kiosk: the players', the operator's, or nobody's."""

from collections.abc import Callable

from game.core.buttons import Button
from game.core.i18n import _
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.countdown import Countdown
from game.screens.kiosk.match import KioskMatch
from game.screens.kiosk.operator.pad_test import PadTest
from game.screens.kiosk.results import KioskResults
from game.screens.kiosk.welcome import Welcome
from game.shell.input.device import Device
from game.shell.input.intents import Intent, Press, RawInput, is_activity, is_any_button
from game.shell.scenes.keypad import Keypad

_UNUSED_SECONDS = 15
"""Whoever has taken the fight over and done nothing for so long has walked on. If not, a press joins them again."""


class Admission:
    """Sees every intent before the scene does."""

    def __init__(self, kiosk: KioskContext, start_visit: Callable[[Device], None]) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self._start_visit = start_visit

    def intercept(self, intent: Intent, operator: Device | None) -> bool:
        """Say whether an intent is kept from the scene. `operator` is the device that has asked for the PIN."""
        kiosk = self._kiosk
        device = intent.device
        if operator is not None:
            is_admitted = device is operator or not device.is_pad or isinstance(self._app.top, PadTest)
            return not is_admitted or self._ends_a_countdown(intent)
        if not kiosk.config.pin:
            return False
        if kiosk.party and self._may_play(device):
            return self._ends_a_countdown(intent)
        if is_any_button(intent):
            self._meet_free_pad(intent)
        return True

    def _may_play(self, device: Device) -> bool:
        top = self._app.top
        players = self._kiosk.players
        may_type = isinstance(top, Keypad) and not device.is_pad
        return device in players or may_type or (isinstance(top, Welcome) and top.admits(device))

    def _ends_a_countdown(self, intent: Intent) -> bool:
        """Note a player's activity. The press that ends a countdown does nothing else."""
        if not is_activity(intent):
            return False
        self._kiosk.visit.note_activity()
        if was_counting := isinstance(self._app.top, Countdown):
            self._app.pop()
        return was_counting

    def _meet_free_pad(self, intent: Intent) -> None:
        """Give a pad that is not playing a visit, a seat or a place in the queue. It never keeps a visit awake."""
        kiosk = self._kiosk
        queue = kiosk.queue
        device = intent.device
        scene = self._app.scenes[0]
        is_unused = isinstance(scene, KioskMatch) and scene.is_open and kiosk.visit.idle >= _UNUSED_SECONDS
        is_left = isinstance(scene, KioskResults) and scene.may_be_taken_over
        if _is_back(intent) and device in queue.waiting:
            queue.remove(device)
        elif not kiosk.party and (device in queue.called or not queue.called):
            self._start_visit(device)
        elif (is_unused or is_left) and (device in queue.waiting or not queue.waiting):
            kiosk.navigator.reset()
            self._start_visit(device)
        elif isinstance(scene, KioskMatch) and scene.try_to_seat(device):
            kiosk.visit.note_activity()
        elif kiosk.party and not kiosk.players:
            self._replace_lost_pads(device)
        elif device in kiosk.party:
            self._app.notify(_("{device} is playing.").format(device=kiosk.players[0].label))
        elif device not in queue.waiting and not _is_back(intent):
            queue.add(device)
            self._app.audio.play("confirm")

    def _replace_lost_pads(self, device: Device) -> None:
        kiosk = self._kiosk
        kiosk.party[:] = [one for one in kiosk.party if one.connected and one is not device]
        kiosk.join(device)
        if kiosk.learners:
            kiosk.learners[:] = [device]


def _is_back(intent: Intent) -> bool:
    if isinstance(intent, RawInput):
        return intent.device.bindings.get(intent.control) is Button.BACK
    return isinstance(intent, Press) and intent.button is Button.BACK
