"""The Monolith, as the shared screens see it."""

from game.core.buttons import Button
from game.core.files.level import AnyLevel
from game.core.files.table_options import TableOptions
from game.core.i18n import _
from game.core.rules import Team
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, HEADER_TINT, INK
from game.shell.draw.layout import DESIGN_SIZE, MIDDLE_X
from game.shell.draw.viewport import Viewport, around
from game.shell.ui import widgets
from game.the_monolith.art.sprites import sprites_of
from game.the_monolith.files.levels import GAME_ID
from game.the_monolith.files.saves import level_text
from game.the_monolith.files.settings import SHORT, WAYS
from game.the_monolith.play.context import MonolithMatch
from game.the_monolith.rules.state import State
from game.the_monolith.screens.codex import Codex
from game.the_monolith.screens.dealer import match_for, rules_of
from game.the_monolith.screens.how_to_play import HowToPlay
from game.the_monolith.screens.lesson import LessonScene, built_in_lesson
from game.the_monolith.screens.library import MonolithLibrary
from game.the_monolith.screens.lobby import MonolithLobby
from game.the_monolith.screens.lobby_options import monolith_settings
from game.the_monolith.screens.lobby_ways import draw_picture
from game.the_monolith.screens.match_display import MonolithMatchDisplay
from game.the_monolith.screens.replay_display import MonolithReplayDisplay
from game.the_monolith.screens.warm_up import warm_up_game

_LESSON = f"{GAME_ID}-lesson"
"""Its name in the progress file, which both games share."""


class MonolithScreens:
    """Implements `GameScreens`."""

    open_warm_up = None
    rules_of = staticmethod(rules_of)
    level_text = staticmethod(level_text)

    solo = None

    def __init__(self, session: Session) -> None:
        self._session = session
        self._last_match: MonolithMatch | None = None
        self.lobby = MonolithLobby(session)
        self.library = MonolithLibrary(session)

    @property
    def button_names(self) -> dict[Button, str]:
        return {
            Button.SWITCH: _("Your objectives"),
            Button.PREVIOUS: _("Fewer"),
            Button.NEXT: _("More"),
            Button.FINISH: _("End the order"),
        }

    def learn(self) -> Scene:
        return LessonScene(self._session, built_in_lesson(), self._after_the_lesson)

    def _after_the_lesson(self, finished: bool) -> None:
        session = self._session
        if finished:
            session.profiles.note_lesson(_LESSON)
            self.lobby.choose_way(SHORT)
            session.navigator.lobby(session.app.device)
        else:
            session.navigator.title()

    def learn_advice(self) -> str:
        return "" if _LESSON in self._session.profiles.current.lessons else _("New here? Play one Day with a guide.")

    def codex(self) -> Scene:
        self._session.app.notify("")
        return Codex(self._session)

    def how_to_play(self) -> Scene:
        return HowToPlay(self._session)

    def usual_setup(self, seating: Seating) -> MatchSetup:
        settings = monolith_settings(self._session)
        table = TableOptions(
            timer=settings.timer,
            teams_without_forecast=frozenset(() if settings.forecast else range(len(seating.players))),
            hints=settings.hints,
            undo="moves" if settings.undo else "off",
        )
        return MatchSetup(seating, table, rules=WAYS[settings.way])

    def factions_of(self, start: State) -> list[str]:
        return [faction.shaman.id if faction.shaman else "" for faction in start.factions]

    def points_of(self, view: State) -> list[int]:
        return [faction.favor for faction in view.factions]

    def keeps_its_seed(self, level: AnyLevel) -> bool:
        return True

    def open_match(self, setup: MatchSetup) -> MonolithMatchDisplay:
        self._last_match = match_for(setup, self._session.rng)
        return MonolithMatchDisplay(self._session, setup, self._last_match)

    def open_replay(self, setup: MatchSetup) -> MonolithReplayDisplay:
        last, position = self._last_match, setup.position
        # Making all moves again would stall the picture.
        just_played = last and position and position.start is last.start and list(position.moves) == last.moves
        match = last.copy() if last and just_played else match_for(setup, self._session.rng)
        return MonolithReplayDisplay(self._session, setup.seating, match)

    def warm_up(self, viewport: Viewport) -> None:
        self.draw_title(viewport)
        self._session.app.warm_ups.append(warm_up_game(self._session, viewport))

    def close(self) -> None:
        sprites_of.cache_clear()

    def draw_backdrop(self, viewport: Viewport, *, lit: bool = True) -> None:
        backdrop = sprites_of(self._session.pack).backdrop(viewport.scale)
        if backdrop.width < viewport.surface.width or backdrop.height < viewport.surface.height:
            viewport.fill(viewport.bounds, INK)
        viewport.picture(backdrop, MIDDLE_X, DESIGN_SIZE[1] / 2)

    def draw_title(self, viewport: Viewport) -> None:
        self.draw_backdrop(viewport)
        widgets.shade_foot(viewport, 900)
        widgets.panel(viewport, around(MIDDLE_X, 190, 920, 170), GOLD, HEADER_TINT)
        widgets.heading(viewport, self._session.game.title, 190, 104, within=850)

    def credit(self) -> str:
        return _("An unofficial adaptation of Phil Gross's game, published by Plaid Hat Games")

    def draw_icon(self, viewport: Viewport, name: str, x: float, y: float, size: float) -> None:
        draw_picture(viewport, self._session.pack, name, x, y, size)

    def draw_team_icon(self, viewport: Viewport, team: Team, x: float, y: float, size: float) -> None:
        """Each seat is a team of its own."""
        widgets.shield(viewport, team, x, y, size / 48)
