"""The screen that Play opens: the named ways of playing."""

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.session.game_screens import Way
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, IVORY, MUTED, PANEL
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import RowMouseTarget
from game.shell.ui.widgets import button_prompt

_CARDS_Y = 400
_CARD_HEIGHT = 470
_ALL_CARDS = 1840
_WIDEST_PITCH = 360
_RAISED = 26


class Ways(Scene):
    """A card for each way of playing. The one that was last chosen has the focus."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._app = session.app
        self._lobby = session.screens.lobby
        self.index = [way.key for way in self._lobby.ways()].index(self._lobby.way)

    def handle(self, intent: Intent) -> None:
        navigator = self._session.navigator
        match intent:
            case DirectionInput(x=x, y=y):
                self._focus((self.index + (x or y)) % len(self._lobby.ways()))
            case Pointer(target=RowMouseTarget(int(index)), click=click):
                self._focus(index)
                if click:
                    self._choose()
                    navigator.lobby(intent.device)
            case Press(button=Button.CONFIRM | Button.MENU):
                self._choose()
                navigator.lobby(intent.device)
            case Press(button=Button.ACTIONS):
                self._choose()
                navigator.evening()
            case Press(button=Button.BACK):
                self._app.audio.play("back")
                navigator.title()

    def _focus(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._app.audio.play("cursor")

    def _choose(self) -> None:
        self._app.audio.play("confirm")
        self._lobby.choose_way(self._lobby.ways()[self.index].key)

    def draw(self, viewport: Viewport, between: float) -> None:
        self._session.screens.draw_backdrop(viewport, lit=False)
        viewport.dim(0.6)
        ways = self._lobby.ways()
        pitch = min(_WIDEST_PITCH, _ALL_CARDS / len(ways))
        for index, way in enumerate(ways):
            x = MIDDLE_X + pitch * (index - (len(ways) - 1) / 2)
            area = around(x, _CARDS_Y - (_RAISED if index == self.index else 0), pitch - 34, _CARD_HEIGHT)
            self._draw_card(viewport, way, area, has_focus=index == self.index)
            viewport.hotspot(around(x, _CARDS_Y, pitch, _CARD_HEIGHT + 2 * _RAISED), RowMouseTarget(index))
        _draw_details(viewport, ways[self.index])
        widgets.shade_foot(viewport)
        prompts = [
            button_prompt(_("Choose"), Button.LEFT, Button.CONFIRM),
            button_prompt(_("5-8 players"), Button.ACTIONS),
            button_prompt(_("Back"), Button.BACK),
        ]
        widgets.draw_button_prompts(viewport, self._app.device, prompts, size=34)

    def _draw_card(self, viewport: Viewport, way: Way, area: FRect, *, has_focus: bool) -> None:
        if has_focus:
            viewport.fill(area.inflate(22, 22), GOLD)
        widgets.panel(viewport, area, GOLD if has_focus else EDGE, HEADER_TINT if has_focus else PANEL)
        self._lobby.draw_way(viewport, way.key, area.centerx, area.top + 160)
        ink = GOLD if has_focus else IVORY
        room = area.width - 30
        lines = viewport.wrap(way.name, 36, room, Face.TITLE)
        for row, line in enumerate(lines):
            y = area.top + 344 + 42 * (row - (len(lines) - 1) / 2)
            size = 48 if len(lines) == 1 else 36
            viewport.text(line, area.centerx, y, size, ink, face=Face.TITLE, align=CENTRE, within=room)
        if way.minutes is not None:
            minutes = _("{count} min").format(count=way.minutes)
            viewport.text(minutes, area.centerx, area.bottom - 44, 38, IVORY if has_focus else MUTED, align=CENTRE)


def _draw_details(viewport: Viewport, way: Way) -> None:
    area = around(MIDDLE_X, 800, 1400, 190)
    widgets.panel(viewport, area)
    viewport.text(way.line, MIDDLE_X, area.top + 62, 54, align=CENTRE, within=area.width - 60)
    rules = (
        _("House rules: {names}").format(names=", ".join(way.house_rules)) if way.house_rules else _("No House rules")
    )
    viewport.text(rules, MIDDLE_X, area.top + 136, 36, GOLD, align=CENTRE, within=area.width - 60)
