"""What the screens share that explain a game on one card."""

from game.core.buttons import Button
from game.core.i18n import _
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.intents import Intent, Press
from game.shell.ui import widgets


class RulesCard(Scene):
    """A card over another scene, which a press closes. A subclass draws it."""

    opaque = False

    def __init__(self, session: Session) -> None:
        self._session = session

    def draw_card(self, viewport: Viewport) -> None:
        raise NotImplementedError

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button in (Button.BACK, Button.CONFIRM, Button.MENU):
            self._session.app.audio.play("back")
            self._session.app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        self.draw_card(viewport)
        widgets.draw_button_prompts(viewport, self._session.app.device, [widgets.button_prompt(_("Back"), Button.BACK)])
