"""The visitors' one menu: they join, and choose what to play."""

from functools import partial

from pygame import FRect

from game.core.buttons import Button
from game.core.difficulty import difficulty_name
from game.core.i18n import _
from game.core.kiosk.modes import mode_name
from game.core.languages import LANGUAGES
from game.screens.kiosk.context import KioskContext
from game.screens.lobby.lineup import MOST_SEATS
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Press, is_any_button
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row, cycled, draw_row
from game.shell.ui.widgets import button_prompt


class Welcome(Scene):
    """The screen on which visitors join, and choose what to play."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._session = kiosk.session
        self._app = kiosk.session.app
        self.menu = Menu(self._rows, self._app.audio)

    def admits(self, device: Device) -> bool:
        """Whether a device may join. One that is waiting for its own turn does not, nor a fifth."""
        is_pointer = device.family is Family.MOUSE
        return is_pointer or (self._kiosk.has_room and device not in self._kiosk.queue.waiting)

    def _rows(self) -> list[Row]:
        return [*map(self._mode_row, self._kiosk.modes), self._kiosk.language_row()]

    def _mode_row(self, mode: str) -> Row:
        kiosk = self._kiosk
        begin = partial(kiosk.navigator.begin, mode)
        if not (bot := kiosk.bot_for(mode)):
            return Row(mode_name(mode), begin)

        def change(step: int) -> None:
            kiosk.visit.bots[mode] = cycled(kiosk.offer(mode).difficulties(mode, len(kiosk.party)), bot, step)

        return Row(
            "", begin, " · ".join((mode_name(mode), _("{level} bot").format(level=difficulty_name(bot)))), change
        )

    def handle(self, intent: Intent) -> None:
        party = self._kiosk.party
        device = intent.device
        leaves = isinstance(intent, Press) and intent.button is Button.BACK
        # The mouse is anybody's pointer, and no further player.
        if device not in party and device.family is not Family.MOUSE:
            if is_any_button(intent):
                self._kiosk.join(device)
                self._app.audio.play("your-turn")
                self._app.forget_intents_of(device)
            elif isinstance(intent, DirectionInput) and not intent.repeated:
                self.menu.handle(intent)
        elif leaves and device in party:
            party.remove(device)
            self._app.audio.play("back")
        else:
            self.menu.handle(intent)

    def update(self) -> None:
        party = self._kiosk.party
        party[:] = [device for device in party if device.connected]
        if not party:
            self._kiosk.navigator.reset()

    def draw(self, viewport: Viewport, between: float) -> None:
        modes = self._kiosk.modes
        self._session.screens.draw_backdrop(viewport)
        viewport.dim(0.55)
        widgets.shade_foot(viewport)
        widgets.panel(viewport, around(MIDDLE_X, 120, 1040, 130), GOLD, HEADER_TINT)
        widgets.heading(viewport, self._session.game.title, 120, 96, 980)
        widgets.panel(viewport, FRect(200, 230, 1520, 540))
        rows = self._rows()
        pitch = min(116, 510 // len(rows))
        for n, row in enumerate(rows):
            area = around(650, 500 + pitch * (n - (len(rows) - 1) / 2), 800, pitch - 16)
            draw_row(viewport, area, row, n, GOLD if n == self.menu.index else None, 48)
        if self.menu.index < len(modes):
            mode = modes[self.menu.index]
            offer = self._kiosk.offer(mode)
            offer.draw_mode(viewport, mode, 1390, 424)
            lines = viewport.wrap(offer.about(mode), 38, 560)
            draw_lines(viewport, lines, 1390, 628, 38, pitch=46)
        else:
            for n, name in enumerate(LANGUAGES.values()):
                colour = GOLD if name == self.menu.row.value else MUTED
                viewport.text(name, 1390, 500 + 90 * (n - (len(LANGUAGES) - 1) / 2), 60, colour, align=CENTRE)
        for seat in range(MOST_SEATS):
            self._draw_seat(viewport, seat, FRect(200 + 385 * seat, 810, 365, 130))
        widgets.draw_button_prompts(
            viewport, self._app.device, [*self.menu.row.button_prompts, button_prompt(_("Leave"), Button.BACK)]
        )

    def _draw_seat(self, viewport: Viewport, seat: int, area: FRect) -> None:
        party = self._kiosk.party
        if seat < len(party):
            widgets.panel(viewport, area, PLAYERS[seat], PLAYERS[seat])
            widgets.shield(viewport, seat, area.left + 64, area.centery, 1.5)
            viewport.text(party[seat].label, area.left + 124, area.centery, 40, IVORY, within=220)
            return
        widgets.chip(viewport, area, None, EDGE)
        lines = viewport.wrap(_("Press a button to join"), 32, area.width - 60)
        for n, line in enumerate(lines):
            viewport.text(line, area.centerx, area.centery + 40 * (n - (len(lines) - 1) / 2), 32, MUTED, align=CENTRE)
