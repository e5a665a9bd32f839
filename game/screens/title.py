"""The title screen."""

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
from game.shell.input.intents import Intent, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row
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
        session = self._session
        solo = session.screens.solo
        rows = [
            Row(_("Play"), session.navigator.ways),
            Row(_("Learn"), lambda: self._app.show(session.screens.learn()), about=session.screens.learn_advice()),
            *(
                [Row(_("Solo"), solo.open, about=_("The Gauntlet, the daily puzzle, and your profile."))]
                if solo
                else []
            ),
            Row(_("Workshop"), self._open_workshop),
            Row(_("Settings"), lambda: self._app.push(SettingsScreen(session))),
            # A game with more to offer has its codex under Learn.
            *([] if solo else [Row(_("Codex"), lambda: self._app.push(session.screens.codex()))]),
            *map(_switch_row, session.navigator.other_games),
            Row(_("Quit"), self._app.quit),
        ]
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
        rows = len(self.menu.rows())
        self.menu.draw(viewport, MIDDLE_X, 366, 350, min(68, 560 // rows))
        if about := self.menu.row.about:
            width = min(1100, viewport.width_of(about, 30 * viewport.text_scale))
            widgets.chip(viewport, around(MIDDLE_X, 322, width + 48, 50), None, EDGE)
            viewport.text(about, MIDDLE_X, 322, 30, GOLD, align=CENTRE, within=1100)
        # A newcomer's way to a first tile has as few words as it can.
        if self.menu.row.choose != self._session.navigator.ways:
            viewport.text(self._session.screens.credit(), MIDDLE_X, 985, 26, MUTED, align=CENTRE)
        widgets.draw_button_prompts(viewport, self._app.device, [button_prompt(_("Choose"), Button.UP, Button.CONFIRM)])


def _switch_row(switch: GameSwitch) -> Row:
    about = _("The other game: {about}").format(about=_(switch.about))
    return Row(_("Play {game}").format(game=switch.game.title), switch.go, about=about)
