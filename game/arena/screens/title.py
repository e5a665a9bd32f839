"""The title screen."""

import math

from game.arena.art.sprites import TileLook
from game.arena.files.factions import built_in_factions
from game.arena.rules.hexes import CELL_NAMES
from game.arena.screens.codex.scene import Codex
from game.arena.screens.controls import Controls, offer_set_up
from game.arena.screens.evening import Evening
from game.arena.screens.keeping import seating_for
from game.arena.screens.learning import Learn
from game.arena.screens.ways import Ways
from game.arena.screens.workshop import Workshop
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import GOLD, IVORY, MUTED
from game.shell.i18n import _
from game.shell.intents import Intent, Press
from game.shell.menu import Menu, Row
from game.shell.viewport import CENTRE, Viewport, around

_BANNER_CELLS = ("b1", "b4", "d1", "d4")


class Title(Scene):
    notice_top = 20

    def __init__(self, evening: Evening, ways: Ways) -> None:
        self._evening, self._ways, self._app = evening, ways, evening.app
        self._unfinished = evening.archive.latest()
        self._is_stale = self._app.scribe.is_writing
        self.menu = Menu(self._rows, evening.app.audio)

    def _rows(self) -> list[Row]:
        save, is_new = self._unfinished, not (self._evening.progress.lessons or self._evening.progress.tips)
        return [
            *([Row(_("Continue"), self._continue, about=seating_for(save.level).line_up)] if save else []),
            Row(_("Play"), lambda: self._ways.lobby(self._app.device), about=_("New here? Try Learn first.") * is_new),
            Row(
                _("Learn"),
                lambda: self._app.show(Learn(self._evening, self._ways)),
                about=_("New here? Win your first Battle within a minute.") * is_new,
            ),
            Row(_("Workshop"), self._open_workshop),
            Row(_("Settings"), lambda: self._app.push(Controls(self._evening))),
            Row(_("Codex"), lambda: self._app.push(Codex(self._evening))),
            Row(_("Quit"), self._app.quit),
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button is Button.MENU:
            self._app.audio.play("confirm")
            self._ways.lobby(intent.device)
        else:
            self.menu.handle(intent)

    def update(self) -> None:
        if self._is_stale and not self._app.scribe.is_writing:
            self._unfinished, self._is_stale = self._evening.archive.latest(), False
        offer_set_up(self._evening)

    def _continue(self) -> None:
        # Another running copy may have played on since the title opened.
        self._unfinished = self._evening.archive.latest()
        if self._unfinished is None:
            self._app.notify(_("That match has gone on in another window."))
        else:
            self._ways.level(self._unfinished.level)

    def _open_workshop(self) -> None:
        self._is_stale = True  # a save may leave it
        self._app.push(Workshop(self._evening, self._ways))

    def draw(self, viewport: Viewport, between: float) -> None:
        easel = self._evening.easel(viewport)
        easel.arena()
        for n, (faction, name) in enumerate(zip(built_in_factions().values(), _BANNER_CELLS, strict=False)):
            x, y = easel.at(CELL_NAMES.index(name), 14 + 5 * math.sin(1.5 * easel.sway + 1.7 * n))
            easel.tile(TileLook(faction.banner, on_board=True), x, y, 96)
        widgets.shade_foot(viewport, 900)
        widgets.panel(viewport, around(960, 190, 1180, 190), GOLD, "#701820")
        widgets.heading(viewport, "Monolith Arena", 168, 116)
        viewport.text(_("Place your Champions. Call the Battle. Fell their Banner."), 960, 250, 34, IVORY, align=CENTRE)
        if self is self._app.scenes[-1]:
            self.menu.draw(viewport, 960, 366, 330)
            if about := self.menu.row.about:
                widgets.chip(
                    viewport,
                    around(960, 322, min(1100, viewport.width_of(about, 30 * viewport.lens)) + 48, 50),
                    None,
                    "#3d3750",
                )
                viewport.text(about, 960, 322, 30, GOLD, align=CENTRE, within=1100)
            credit = _("An unofficial adaptation of Michał Oracz's game, published by Portal Games")
            viewport.text(credit, 960, 985, 26, MUTED, align=CENTRE)
            widgets.hints(viewport, self._app.device, self.menu.row.hints)
