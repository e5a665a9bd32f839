"""What every screen shares on which people play a whole match."""

from game.core.i18n import _
from game.core.rules import Seat
from game.core.system import garbage
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.session.session import Session
from game.shell.app import App, Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, opens_menu

_UNDER_THE_TIMER = 200
"""A split screen has its timer where notices usually are."""


def announce_seat_taken(app: App, seating: Seating, device: Device, seat: Seat) -> None:
    """Tell everybody that a device has taken a seat."""
    app.audio.play("your-turn")
    app.notify(_("{device} plays for {name}").format(device=device.label, name=seating.name(seat)))


class LiveMatch(Scene):
    """Hands intents to a game's `MatchDisplay`, and shows it. A subclass says who may sit down, and what pauses."""

    def __init__(self, session: Session, setup: MatchSetup) -> None:
        self._session = session
        self._app = session.app
        self.setup = setup
        self.seating = setup.seating
        self.display = session.screens.open_match(setup)
        self._app.warm_ups.append(garbage.collect_later())
        self._app.audio.play("begin")

    def admit(self, intent: Press | DirectionInput | Pointer) -> bool:
        """Seat the intent's device, if a seat waits for it. True uses the intent up."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    @property
    def offers_a_seat(self) -> bool:
        """Whether its menu has a seat for a device that has none."""
        raise NotImplementedError

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Press | DirectionInput | Pointer) or self.admit(intent):
            return
        if isinstance(intent, Press) and opens_menu(intent, self.display.can_cancel):
            self._app.audio.play("pause")
            self.pause()
        elif not self.display.post(intent) and isinstance(intent, Press) and self.offers_a_seat:
            self._app.audio.play("refuse")
            self._app.notify(_("{device} has no seat. Open the menu to take one.").format(device=intent.device.label))

    def update(self) -> None:
        self.display.step()
        self.tension = self.display.tension
        self.notice_top = _UNDER_THE_TIMER if self.setup.split else Scene.notice_top

    def draw(self, viewport: Viewport, between: float) -> None:
        self.display.draw(viewport, between)

    def close(self) -> None:
        self.display.close()
