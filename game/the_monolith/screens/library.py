"""The Monolith's levels in the shared Workshop."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.files.level import AnyLevel
from game.core.i18n import _
from game.core.paths import LEVELS
from game.core.rules import Team
from game.session.game_screens import EntryAction
from game.session.seating import Seating
from game.session.session import Session
from game.shell.draw.viewport import Viewport
from game.shell.ui.menu import Row
from game.the_monolith.files.levels import MonolithLevel
from game.the_monolith.rules.state import State
from game.the_monolith.screens.lesson import LessonScene
from game.the_monolith.screens.preview import draw_preview


class MonolithLibrary:
    """Implements `GameLibrary`. The game has no editor."""

    examples = LEVELS / "the-monolith/examples"
    moves_a_step = 25

    def __init__(self, session: Session) -> None:
        self._session = session

    def editor_rows(self) -> list[Row]:
        return []

    def edits(self, level: AnyLevel) -> list[EntryAction]:
        return []

    def exercises(self, level: AnyLevel, view: State) -> list[EntryAction]:
        assert isinstance(level, MonolithLevel)
        return [EntryAction(_("Learn"), partial(self._learn, level))] if level.steps else []

    def faction_names(self, view: State) -> list[str]:
        return [_(faction.shaman.name) if faction.shaman else _("No shaman") for faction in view.factions]

    def result_in_words(self, winner: Team | None, seating: Seating) -> str:
        return _("A draw") if winner is None else _("{name} wins").format(name=seating.name(winner))

    def draw_preview(self, viewport: Viewport, view: State, names: Sequence[str], card: FRect, steps: int) -> None:
        draw_preview(viewport, self._session, view, names, card)

    def _learn(self, level: MonolithLevel) -> None:
        app = self._session.app
        app.push(LessonScene(self._session, level, lambda _finished: app.pop()))
