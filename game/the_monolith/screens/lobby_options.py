"""The rows that set a game's options, and the dialog that has them all."""

from collections.abc import Sequence

from game.core.i18n import _
from game.screens.lobby.rows import timer_row
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row, cycled, on_off
from game.the_monolith.files.settings import WAYS, MonolithSettings
from game.the_monolith.screens.lobby_ways import way_for


def monolith_settings(session: Session) -> MonolithSettings:
    return session.settings.section(MonolithSettings)


def way_row(session: Session) -> Row:
    settings = monolith_settings(session)
    way = way_for(settings.way)

    def change(step: int) -> None:
        settings.way = cycled(list(WAYS), settings.way, step)

    return Row(_("Rules"), value=way.name, change=change, about=way.line)


class MonolithOptions(SessionDialog):
    """The dialog with the options that change no rule."""

    def title(self) -> str:
        return _("Match options")

    def rows(self) -> Sequence[Row]:
        settings = monolith_settings(self.session)
        return [
            timer_row(
                settings.timer,
                lambda seconds: setattr(settings, "timer", seconds),
                _("When time is up, an Easy bot finishes the turn."),
            ),
            self._switch("forecast", _("Forecast"), _("Shows what the Rest Phase would score now.")),
            self._switch("hints", _("Hints"), _("The action menu can show a good move.")),
            self._switch("undo", _("Undo"), _("Moves can be taken back, until something new is seen.")),
            Row(_("Done"), self.leave),
        ]

    def _switch(self, key: str, label: str, about: str) -> Row:
        settings = monolith_settings(self.session)
        is_on = getattr(settings, key)
        return Row(label, value=on_off(is_on), change=lambda _step: setattr(settings, key, not is_on), about=about)
