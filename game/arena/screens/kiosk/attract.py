"""The attract loop: bots fight, and beside them stand the game in three lines and the day's best scores."""

import math
from collections.abc import Callable

from pygame import FRect

from game.arena.art.looks import TileLook
from game.arena.bots.brawl_selfplay import brawler, play_round
from game.arena.play.brawl.aiming import aims
from game.arena.play.brawl.components import RoundStage
from game.arena.play.brawl.render.frame import draw_board_of
from game.arena.play.brawl.world import BrawlWorld
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.scores import ScoreState
from game.arena.play.entities.queries import seat_states, team_score
from game.arena.play.match import ArenaMatch
from game.arena.play.match_world import MatchWorld
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels.health import draw_bar
from game.arena.play.text.names import short_name
from game.arena.rules.claims import round_moves
from game.arena.rules.state import State
from game.arena.screens.context import draw_context, match_context
from game.core.i18n import _
from game.core.kiosk.scores import BOARDS, ranked
from game.core.rules import Team
from game.screens.kiosk.branding import draw_link_sign, draw_sign, has_branding
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.high_scores import draw_best
from game.screens.kiosk.queue import names_of
from game.session.seating import Player
from game.shell.app import STEP, Scene
from game.shell.draw.colours import (
    ALERT_TINT,
    GOLD,
    HEADER_TINT,
    IVORY,
    MUTED,
    PLAYERS,
    SUCCESS_TINT,
    WARNING,
    WHITE,
    mix,
)
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets
from game.shell.world import World

_CARD_SECONDS = 8
_BEST_SHOWN = 3
_BETWEEN_BATTLES = 3
"""How much faster than in play. It is the Battles that make people stop."""
_SECONDS_AFTER_THE_END = 3
_SIDES = (240, 1680)
_CAPTION_Y = 640
_SIGN = FRect(30, 780, 400, 284)
_LINK_SIGN = FRect(1490, 780, 400, 284)
_ROUNDS_BEFORE = 2
"""A bout is shown from its middle, so that the board is never empty."""


class Attract(Scene):
    """The scene that an idle kiosk shows: two bots fight."""

    tension = 0.6

    def __init__(self, kiosk: KioskContext, deal: Callable[[], State]) -> None:
        self._kiosk = kiosk
        self._deal = deal
        self._session = kiosk.session
        self._app = kiosk.session.app
        self._over_for = 0.0
        self.world = self._new_fight()

    def _new_fight(self) -> MatchWorld:
        self._over_for = 0
        start = self._deal()
        match = ArenaMatch(start, self._session.rng.getrandbits(32))
        for _round in range(_ROUNDS_BEFORE if start.options.brawl else 0):
            claims = play_round(match.view(), [brawler("easy")] * 2, self._session.rng, [0, 0])
            for seat, moves in round_moves(match.view(), claims):
                match.submit(seat, moves)
        context = match_context(self._session, match, [Player(bot="normal"), Player(bot="normal")])
        context.forecast_hidden = True
        return BrawlWorld(context) if start.options.brawl else MatchWorld(context)

    def update(self) -> None:
        world = self.world
        if isinstance(world, BrawlWorld):
            for _step in range(1 if world.round.stage is RoundStage.BATTLE else _BETWEEN_BATTLES):
                world.step()
        else:
            world.context.speed = 1 if world.displayed.in_battle else _BETWEEN_BATTLES
            world.step()
        if self.world.singleton(ScoreState).over and not self.world.singleton(Playback).busy:
            self._over_for += STEP
        if self._over_for > _SECONDS_AFTER_THE_END:
            self.world.close()
            self.world = self._new_fight()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport, between)
        if self.is_covered:
            draw.arena()
            return
        self._draw_fight(draw)
        self._draw_name(viewport)
        if has_branding(self._kiosk):
            draw_sign(viewport, self._kiosk, _SIGN)
        if self._kiosk.config.link:
            draw_link_sign(viewport, self._kiosk, _LINK_SIGN)
        area = around(MIDDLE_X, 1014, 1040, 108)
        widgets.panel(viewport, area, GOLD, SUCCESS_TINT if self._kiosk.queue.called else ALERT_TINT, solid=False)
        # In few steps, so that its pictures stay in the cache.
        glow = mix(WHITE, "#ffb020", round(4 - 4 * math.cos(4 * draw.idle_time)) / 8)
        called = self._kiosk.queue.called
        words = _("{names}: your turn!").format(names=names_of(called)) if called else _("Press any button")
        viewport.text(words, *area.center, 72, glow, face=Face.TITLE, align=CENTRE, within=980)

    def _draw_name(self, viewport: Viewport) -> None:
        config = self._kiosk.config
        event = config.event
        area = FRect(440, 8, 1040, 136 if event else 116)
        widgets.panel(viewport, area, config.accent_colour, config.main_colour)
        viewport.text(event, MIDDLE_X, area.top + 28, 30, IVORY, align=CENTRE, within=980)
        widgets.heading(viewport, "Monolith Arena", area.bottom - (50 if event else 58), 84 if event else 96, 980)

    def _draw_fight(self, draw: DrawContext) -> None:
        if isinstance(self.world, BrawlWorld) and not self.world.displayed.merging:
            draw.arena()
            draw_board_of(draw, self.world, 0, aims(self.world))
        else:
            draw_ground(draw, self.world, seat_states(self.world))
        for team in (0, 1):
            _draw_side(draw, self.world, team)
        # Whoever watches one fight has seen the whole game explained.
        displayed = self.world.singleton(DisplayedState)
        if self.world.singleton(ScoreState).over:
            _draw_caption(draw.viewport, _SIDES[0], _why_it_ended(self.world), IVORY, ALERT_TINT)
        elif displayed.in_battle:
            words = _("Fell their Banner") if _a_banner_is_hit(self.world) else _("Then all tiles strike")
            _draw_caption(draw.viewport, _SIDES[0], words, IVORY, ALERT_TINT)
        else:
            _draw_caption(draw.viewport, _SIDES[0], _("Place your Champions"), IVORY, HEADER_TINT)
        self._draw_card(draw.viewport)

    def _draw_card(self, viewport: Viewport) -> None:
        """In turn: the invitation, and each of today's boards that has a score."""
        if self._kiosk.queue.called:
            _draw_caption(viewport, _SIDES[1], _("Press any button"), IVORY, SUCCESS_TINT)
            return
        records = self._kiosk.records
        boards = [board for board in BOARDS if ranked(records.scores, board, records.today)]
        turn = int(self._app.seconds / _CARD_SECONDS) % (len(boards) + 1)
        if turn == len(boards):
            _draw_caption(viewport, _SIDES[1], _("1 to 4 players. Learn it in a minute!"), GOLD, HEADER_TINT)
        else:
            draw_best(viewport, self._kiosk, boards[turn], around(_SIDES[1], _CAPTION_Y, 420, 220), _BEST_SHOWN)

    def close(self) -> None:
        self.world.close()


def _why_it_ended(world: World) -> str:
    if world.singleton(ScoreState).winner is None:
        return _("A draw")
    return (
        _("Their Banner has fallen")
        if 0 in world.singleton(DisplayedState).view.health
        else _("At the end, more health wins")
    )


def _a_banner_is_hit(world: World) -> bool:
    view = world.singleton(DisplayedState).view
    targets = (view.board[strike.target] for strike in world.singleton(ScoreState).strikes)
    return any(tile is not None and tile.kind.is_banner for tile in targets)


def _draw_caption(viewport: Viewport, x: float, words: str, ink: str, tint: str) -> None:
    area = around(x, _CAPTION_Y, 420, 220)
    widgets.panel(viewport, area, GOLD, tint)
    lines = viewport.wrap(words, 44, 380, Face.TITLE)
    for n, line in enumerate(lines):
        viewport.text(line, x, area.centery + 52 * (n - (len(lines) - 1) / 2), 44, ink, face=Face.TITLE, align=CENTRE)


def _draw_side(draw: DrawContext, world: World, team: Team) -> None:
    viewport = draw.viewport
    x = _SIDES[team]
    score = team_score(world, team)
    score_state = world.singleton(ScoreState)
    faction = world.singleton(DisplayedState).view.options.factions[team]
    won = score_state.over and score_state.winner == team
    widgets.seat_panel(viewport, FRect(x - 210, 160, 420, 350), team, active=won or not score_state.over)
    y = 270 + 6 * math.sin(1.5 * draw.idle_time + 2 * team)
    draw.tile(TileLook(faction.banner, seat=team, dim=score_state.over and not won), x - 90, y, 84)
    words, ink = (_("Victory"), GOLD) if won else (short_name(faction), PLAYERS[team])
    viewport.text(words, x, 406, 46, ink, face=Face.TITLE, align=CENTRE, within=380)
    viewport.text(str(score.health), x + 90, 266, 110, IVORY if score.health else MUTED, face=Face.TITLE, align=CENTRE)
    if score.lost:
        viewport.text(f"-{score.lost}", x + 90, 340, 50, WARNING, face=Face.TITLE, align=CENTRE)
    draw_bar(draw, score, FRect(x - 185, 454, 370, 30), (team,), None)
