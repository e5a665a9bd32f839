"""Monolith Arena, as the shared screens see it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arena.art.looks import TileLook
from game.arena.art.palette import TEAM_ICONS
from game.arena.files.arenas import arenas
from game.arena.files.factions import built_in_factions
from game.arena.files.levels import TEAM_KEYS
from game.arena.files.saves import level_text, level_values
from game.arena.files.settings import BRAWL, BrawlChoice, RuleOptions
from game.arena.play.render.split_transition import blank_still
from game.arena.play.render.warm_up import warm_up_game
from game.arena.play.text.tips import TIPS
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.arena.screens.brawl.display import BrawlDisplay
from game.arena.screens.brawl.warm_up import WarmUp
from game.arena.screens.codex.scene import Codex
from game.arena.screens.context import arena_settings, draw_context, mode_of, sprites_of
from game.arena.screens.dealer import Dealer, rules_of
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.learning.built_in import paths_in
from game.arena.screens.learning.menu import Learn
from game.arena.screens.library.arena_library import ArenaLibrary
from game.arena.screens.lobby.arena_lobby import ArenaLobby
from game.arena.screens.match_display import ArenaMatchDisplay
from game.arena.screens.replay.replay_display import ArenaReplayDisplay
from game.arena.screens.solo.arena_solo import ArenaSolo
from game.core.buttons import Button
from game.core.files.level import AnyLevel
from game.core.files.match_info import Bouts, SavedMatchInfo, write_match_info
from game.core.i18n import _
from game.core.rules import Team
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, HEADER_TINT
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import Viewport, around
from game.shell.ui import widgets

_TITLE_BANNER_CELLS = ("b1", "b4", "d1", "d4")


class ArenaScreens:
    """Implements `GameScreens`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dealer = Dealer(session.rng)
        self.lobby = ArenaLobby(session, self._dealer)
        self.library = ArenaLibrary(session)
        self.solo = ArenaSolo(session)

    @property
    def button_names(self) -> dict[Button, str]:
        return {
            Button.SWITCH: _("Switch, turn or accept"),
            Button.PREVIOUS: _("Turn left"),
            Button.NEXT: _("Turn right"),
            Button.FINISH: _("End turn"),
        }

    def learn(self) -> Scene:
        return Learn(self._session)

    def learn_advice(self) -> str:
        progress = self._session.profiles.current
        has_begun = progress.tips & TIPS.keys() or any(path.stem in progress.lessons for path in paths_in("lessons"))
        return "" if has_begun else _("New here? Win your first Battle within a minute.")

    def codex(self) -> Scene:
        self._session.app.notify("")
        return Codex(self._session)

    def how_to_play(self) -> Scene:
        return HowToPlay(self._session)

    def usual_setup(self, seating: Seating) -> MatchSetup:
        settings = arena_settings(self._session)
        mode = mode_of(seating)
        options = settings.options_for(mode)
        if settings.way == BRAWL:
            table = replace(options.table, timer=0)
            return MatchSetup(
                seating, table, settings.is_split(mode), settings.brawl, bouts=Bouts(settings.brawl.bouts_to_win)
            )
        return MatchSetup(seating, options.table, settings.is_split(mode), options.rules)

    def rules_of(self, start: State) -> RuleOptions | BrawlChoice | None:
        return arena_settings(self._session).brawl if start.options.brawl else rules_of(start)

    def factions_of(self, start: State) -> list[str]:
        return [faction.id for faction in start.options.factions]

    def points_of(self, view: State) -> tuple[()]:
        return ()

    def keeps_its_seed(self, level: AnyLevel) -> bool:
        # In format 1, the only seed is the one that shuffled the stacks.
        return not level.start.format_1_moves_left

    def level_text(
        self, start: State, moves: Sequence[Move], bots: Sequence[str | None], info: SavedMatchInfo | None
    ) -> str:
        values = level_values(start, moves, bots)
        if info is not None:
            values["match"] = write_match_info(info, TEAM_KEYS)
        return level_text(values)

    def open_match(self, setup: MatchSetup) -> ArenaMatchDisplay | BrawlDisplay:
        match = self._dealer.match_for(setup)
        if match.opening.options.brawl:
            return BrawlDisplay(self._session, setup, match, self._dealer)
        return ArenaMatchDisplay(self._session, setup, match)

    def open_warm_up(self, seating: Seating, then: Callable[[], None]) -> Scene:
        return WarmUp(self._session, seating, then)

    def open_replay(self, setup: MatchSetup) -> ArenaReplayDisplay:
        return ArenaReplayDisplay(self._session, setup.seating, self._dealer.match_for(setup))

    def warm_up(self, viewport: Viewport) -> None:
        self.draw_title(viewport)
        arenas()
        blank_still(viewport.surface.size)
        self._session.app.warm_ups.append(warm_up_game(draw_context(self._session, viewport)))
        self._session.app.warm_ups.append(Codex(self._session).warm_up(viewport))

    def close(self) -> None:
        sprites_of.cache_clear()
        blank_still.cache_clear()

    def draw_backdrop(self, viewport: Viewport, *, lit: bool = True) -> None:
        draw_context(self._session, viewport).arena(lit=lit)

    def draw_title(self, viewport: Viewport) -> None:
        draw = draw_context(self._session, viewport)
        draw.arena()
        for n, (faction, name) in enumerate(zip(built_in_factions().values(), _TITLE_BANNER_CELLS, strict=False)):
            x, y = draw.at(CELL_NAMES.index(name), 14 + 5 * math.sin(1.5 * draw.idle_time + 1.7 * n))
            draw.tile(TileLook(faction.banner, on_board=True), x, y, 96)
        widgets.shade_foot(viewport, 900)
        widgets.panel(viewport, around(MIDDLE_X, 190, 1180, 170), GOLD, HEADER_TINT)
        widgets.heading(viewport, self._session.game.title, 190, 112)

    def credit(self) -> str:
        return _("An unofficial adaptation of Michał Oracz's game, published by Portal Games")

    def draw_icon(self, viewport: Viewport, name: str, x: float, y: float, size: float) -> None:
        draw_context(self._session, viewport).icon(name, x, y, size)

    def draw_team_icon(self, viewport: Viewport, team: Team, x: float, y: float, size: float) -> None:
        draw_context(self._session, viewport).icon(TEAM_ICONS[team], x, y, size)
