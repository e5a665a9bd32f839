"""The visitors' one menu: they join, and choose what to play."""

import math
from functools import partial

from pygame import FRect

from game.arena.art.sprites import TileLook
from game.arena.files.factions import built_in_factions
from game.arena.files.quick_matches import MOST_PEOPLE
from game.arena.files.settings import BOT_LEVELS
from game.arena.play.seating import level_name
from game.arena.screens.kiosk.booth import Booth
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.colours import GOLD, IVORY, MUTED, PLAYERS
from game.shell.i18n import N_, _
from game.shell.intents import Intent, Press, Steer
from game.shell.languages import LANGUAGES
from game.shell.menu import Menu, Row, cycled, draw_row
from game.shell.unattended import is_any_button
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint

MODE_NAMES = {"learn": N_("Learn to play"), "match": N_("Quick match"), "puzzles": N_("Puzzle run")}
_ABOUT = {
    "learn": N_("New here? Win your first Battle within a minute."),
    "match": N_("Five to eight minutes, against a bot or each other."),
    "puzzles": N_("Win in one turn. How many can you solve against the clock?"),
}
_PICTURES = {"learn": ("empire", "knight"), "match": ("abyss", "banner"), "puzzles": ("harbingers", "battle")}


class Welcome(Scene):
    def __init__(self, booth: Booth) -> None:
        self._booth, self._evening, self._app = booth, booth.evening, booth.evening.app
        self.menu = Menu(self._rows, self._app.audio)

    def _rows(self) -> list[Row]:
        return [*map(self._mode_row, self._booth.config.modes), self._booth.language_row()]

    def _mode_row(self, mode: str) -> Row:
        label, begin, bot = _(MODE_NAMES[mode]), partial(self._booth.ways.begin, mode), self._evening.settings.bot
        if mode != "match" or len(self._booth.party) % 2 == 0:
            return Row(label, begin)

        def change(step: int) -> None:
            self._evening.settings.bot = cycled(BOT_LEVELS, bot, step)

        return Row("", begin, " · ".join((label, _("{level} bot").format(level=level_name(bot)))), change)

    def handle(self, intent: Intent) -> None:
        party, device = self._booth.party, intent.device
        leaves = isinstance(intent, Press) and intent.button is Button.BACK
        # The mouse is anybody's pointer, and no further player.
        if device not in party and device.family is not Family.MOUSE:
            if is_any_button(intent) and len(party) < MOST_PEOPLE:
                party.append(device)
                device.rumble(0.4, 0.25)
                self._app.audio.play("your-turn")
                self._app.forget_intents_of(device)
            elif isinstance(intent, Steer) and not intent.repeated:
                self.menu.handle(intent)
        elif leaves and device in party:
            party.remove(device)
            self._app.audio.play("back")
        else:
            self.menu.handle(intent)

    def update(self) -> None:
        party = self._booth.party
        party[:] = [device for device in party if device.connected]
        if not party:
            self._booth.ways.reset()

    def draw(self, viewport: Viewport, between: float) -> None:
        easel, modes = self._evening.easel(viewport), self._booth.config.modes
        easel.arena()
        viewport.dim(0.55)
        widgets.shade_foot(viewport, 975)
        widgets.panel(viewport, around(960, 120, 1040, 130), GOLD, "#701820")
        widgets.heading(viewport, "Monolith Arena", 120, 96, 980)
        widgets.panel(viewport, FRect(200, 230, 1520, 540))
        rows = self._rows()
        for n, row in enumerate(rows):
            area = around(650, 500 + 116 * (n - (len(rows) - 1) / 2), 800, 100)
            draw_row(viewport, area, row, n, GOLD if n == self.menu.index else None, 48)
        if self.menu.index < len(modes):
            faction, kind = _PICTURES[modes[self.menu.index]]
            look = TileLook(built_in_factions()[faction].kinds[kind])
            easel.tile(look, 1390, 424 + 6 * math.sin(1.5 * easel.sway), 130)
            for n, line in enumerate(viewport.wrap(_(_ABOUT[modes[self.menu.index]]), 38, 560)):
                viewport.text(line, 1390, 628 + 46 * n, 38, align=CENTRE)
        else:
            for n, name in enumerate(LANGUAGES.values()):
                colour = GOLD if name == self.menu.row.value else MUTED
                viewport.text(name, 1390, 500 + 90 * (n - (len(LANGUAGES) - 1) / 2), 60, colour, align=CENTRE)
        for seat in range(MOST_PEOPLE):
            self._draw_seat(viewport, seat, FRect(200 + 385 * seat, 810, 365, 130))
        widgets.hints(viewport, self._app.device, [*self.menu.row.hints, hint(_("Leave"), Button.BACK)])

    def _draw_seat(self, viewport: Viewport, seat: int, area: FRect) -> None:
        party = self._booth.party
        if seat < len(party):
            widgets.panel(viewport, area, PLAYERS[seat], PLAYERS[seat])
            widgets.shield(viewport, seat, area.left + 64, area.centery, 1.5)
            viewport.text(party[seat].label, area.left + 124, area.centery, 40, IVORY, within=220)
            return
        widgets.chip(viewport, area, None, "#3d3750")
        lines = viewport.wrap(_("Press a button to join"), 32, area.width - 60)
        for n, line in enumerate(lines):
            viewport.text(line, area.centerx, area.centery + 40 * (n - (len(lines) - 1) / 2), 32, MUTED, align=CENTRE)
