"""The title screen."""

from dataclasses import replace
from functools import partial

from game.core.buttons import Button
from game.core.i18n import _
from game.screens.evening.other_game import continue_evening
from game.screens.library.workshop import Workshop
from game.screens.settings.scene import SettingsScreen, offer_set_up
from game.session.level_setup import seating_for
from game.session.navigator import GameSwitch
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row, draw_row
from game.shell.ui.widgets import button_prompt


class Title(Scene):
    """The first screen."""

    notice_top = 20

    def __init__(self, session: Session) -> None:
        self._session = session
        self._app = session.app
        self._unfinished = session.save_store.latest()
        self._is_stale = self._app.writer.is_writing
        self.menu = Menu(self._rows, session.app.audio)

    def _rows(self) -> list[Row]:
        return [*self._ways_to_play(), *self._minor_rows()]

    def _minor_rows(self) -> list[Row]:
        session = self._session
        rows = [
            Row(_("Workshop"), self._open_workshop, about=_("Saves, replays and your own levels.")),
            Row(_("Settings"), lambda: self._app.push(SettingsScreen(session))),
        ]
        # A game with more to offer has its codex under Learn.
        if session.screens.solo is None:
            rows.append(Row(_("Codex"), lambda: self._app.push(session.screens.codex())))
        return [*rows, Row(_("Quit"), self._app.quit)]

    def _ways_to_play(self) -> list[Row]:
        session = self._session
        rows = [
            Row(_("Play"), session.navigator.ways),
            Row(_("Learn"), lambda: self._app.show(session.screens.learn()), about=session.screens.learn_advice()),
        ]
        if solo := session.screens.solo:
            rows.append(Row(_("Solo"), solo.open, about=_("The Gauntlet, the daily puzzle, and your profile.")))
        rows += map(_switch_row, session.navigator.other_games)
        evening = session.evenings.current
        if evening is not None and evening.has_begun:
            names = ", ".join(person.name for person in evening.present)
            rows.insert(0, Row(_("Continue evening"), partial(continue_evening, session, evening), about=names))
        if self._unfinished is not None and not (evening and evening.is_playing(self._unfinished.level)):
            line_up = seating_for(session, self._unfinished.level).line_up
            rows.insert(0, Row(_("Continue"), self._continue, about=line_up))
        return rows

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button is Button.MENU:
            self._app.audio.play("confirm")
            self._session.navigator.lobby(intent.device)
        elif isinstance(intent, DirectionInput) and self.menu.index >= (large := len(self._ways_to_play())):
            # The small rows stand side by side, and up leaves them.
            if intent.y < 0:
                self.menu.index = large
            self.menu.handle(replace(intent, x=0, y=intent.y or intent.x))
        else:
            self.menu.handle(intent)

    def update(self) -> None:
        if self._is_stale and not self._app.writer.is_writing:
            self._unfinished = self._session.save_store.latest()
            self._is_stale = False
        offer_set_up(self._session)

    def _continue(self) -> None:
        # Another running copy may have played on since the title opened.
        self._unfinished = self._session.save_store.latest()
        if self._unfinished is None:
            self._app.notify(_("That match has gone on in another window."))
        else:
            self._session.navigator.resume(self._unfinished.level.path)

    def _open_workshop(self) -> None:
        self._is_stale = True  # a save may leave it
        self._app.push(Workshop(self._session))

    def draw(self, viewport: Viewport, between: float) -> None:
        self._session.screens.draw_title(viewport)
        if self.is_covered:
            return
        self._draw_rows(viewport)
        if about := self.menu.row.about:
            width = min(1100, viewport.width_of(about, 30 * viewport.text_scale))
            widgets.chip(viewport, around(MIDDLE_X, 322, width + 48, 50), None, EDGE)
            viewport.text(about, MIDDLE_X, 322, 30, GOLD, align=CENTRE, within=1100)
        # A newcomer's way to a first tile has as few words as it can.
        if self.menu.row.choose != self._session.navigator.ways:
            viewport.text(self._session.screens.credit(), MIDDLE_X, 985, 26, MUTED, align=CENTRE)
        widgets.draw_button_prompts(viewport, self._app.device, [button_prompt(_("Choose"), Button.UP, Button.CONFIRM)])

    def _draw_rows(self, viewport: Viewport) -> None:
        """The ways to play stand large in the middle, and the rest small in a line under them."""
        large = len(self._ways_to_play())
        small = len(self._minor_rows())
        pitch = min(108, 480 // large)
        focus = min(self.menu.index, large + small - 1)
        for index, row in enumerate(self.menu.rows()):
            if index < large:
                area, size = around(MIDDLE_X, 600 + pitch * (index - (large - 1) / 2), 350, pitch - 16), 46
            else:
                area, size = around(MIDDLE_X + 250 * (index - large - (small - 1) / 2), 912, 234, 54), 30
            draw_row(viewport, area, row, index, GOLD if index == focus else None, size)


def _switch_row(switch: GameSwitch) -> Row:
    about = _("The other game: {about}").format(about=_(switch.about))
    return Row(_("Play {game}").format(game=switch.game.title), switch.go, about=about)
