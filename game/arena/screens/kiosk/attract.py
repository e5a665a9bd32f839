"""The attract loop: bots fight, and beside them stand the game in three lines and the day's best scores."""

import math

from pygame import FRect

from game.arena.art.looks import TileLook
from game.arena.files.quick_matches import shuffled_start, starts_for
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.scores import ScoreState
from game.arena.play.entities.queries import seat_states, team_score
from game.arena.play.match import ArenaMatch
from game.arena.play.match_world import MatchWorld
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels.health import draw_bar
from game.arena.play.text.names import short_name
from game.arena.screens.context import draw_context, match_context
from game.core.files.kiosk_records import BOARDS, ranked
from game.core.i18n import _
from game.core.rules import Team
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.high_scores import draw_best
from game.screens.kiosk.lockdown import is_any_button
from game.session.seating import Player
from game.shell.app import STEP, Scene
from game.shell.draw.colours import ALERT_TINT, GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS, WARNING, WHITE, mix
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import Intent
from game.shell.ui import widgets
from game.shell.world import World

_CARD_SECONDS = 8
_BEST_SHOWN = 3
_BETWEEN_BATTLES = 3.0
"""How much faster than in play. It is the Battles that make people stop."""
_SECONDS_AFTER_THE_END = 4
_SIDES = (240, 1680)


class Attract(Scene):
    """The scene that an idle kiosk shows: two bots fight."""

    tension = 0.6

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._session = kiosk.session
        self._app = kiosk.session.app
        self._over_for = 0.0
        self.world = self._new_fight()

    def _new_fight(self) -> MatchWorld:
        rng = self._session.rng
        self._over_for = 0
        start = shuffled_start(rng.choice(starts_for(2) + starts_for(1)), rng.getrandbits(128))
        match = ArenaMatch(start, rng.getrandbits(32))
        context = match_context(self._session, match, [Player(bot="easy"), Player(bot="easy")])
        context.forecast_hidden = True
        return MatchWorld(context)

    def handle(self, intent: Intent) -> None:
        if is_any_button(intent):
            self._kiosk.party[:] = [intent.device]
            self._kiosk.navigator.welcome()
            self._app.audio.play("begin")

    def update(self) -> None:
        self.world.context.speed = 1 if self.world.displayed.in_battle else _BETWEEN_BATTLES
        self.world.step()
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
        area = around(MIDDLE_X, 1014, 1040, 108)
        widgets.panel(viewport, area, GOLD, ALERT_TINT, solid=False)
        # In few steps, so that its pictures stay in the cache.
        glow = mix(WHITE, "#ffb020", round(4 - 4 * math.cos(4 * draw.idle_time)) / 8)
        viewport.text(_("Press any button"), *area.center, 72, glow, face=Face.TITLE, align=CENTRE, within=980)

    def _draw_name(self, viewport: Viewport) -> None:
        event = self._kiosk.config.event
        area = FRect(440, 8, 1040, 136 if event else 116)
        widgets.panel(viewport, area, GOLD, HEADER_TINT)
        viewport.text(event, MIDDLE_X, area.top + 28, 30, IVORY, align=CENTRE, within=980)
        widgets.heading(viewport, "Monolith Arena", area.bottom - (50 if event else 58), 84 if event else 96, 980)

    def _draw_fight(self, draw: DrawContext) -> None:
        draw_ground(draw, self.world, seat_states(self.world))
        for team in (0, 1):
            _draw_side(draw, self.world, team)
        # Whoever watches one fight has seen the whole game explained.
        displayed = self.world.singleton(DisplayedState)
        if self.world.singleton(ScoreState).over:
            _draw_caption(draw.viewport, _SIDES[0], _why_it_ended(self.world), IVORY, ALERT_TINT)
        elif displayed.in_battle:
            words = _("Fell their Banner") if _a_banner_is_hit(self.world) else _("Call the Battle")
            _draw_caption(draw.viewport, _SIDES[0], words, IVORY, ALERT_TINT)
        else:
            _draw_caption(draw.viewport, _SIDES[0], _("Place your Champions"), IVORY, HEADER_TINT)
        self._draw_card(draw.viewport)

    def _draw_card(self, viewport: Viewport) -> None:
        """In turn: the invitation, and each of today's boards that has a score."""
        records = self._kiosk.records
        boards = [board for board in BOARDS if ranked(records.scores, board, records.today)]
        turn = int(self._app.seconds / _CARD_SECONDS) % (len(boards) + 1)
        if turn == len(boards):
            _draw_caption(viewport, _SIDES[1], _("1 to 4 players. Learn it in a minute!"), GOLD, HEADER_TINT)
        else:
            draw_best(viewport, self._kiosk, boards[turn], around(_SIDES[1], 800, 420, 220), _BEST_SHOWN)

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
    area = around(x, 800, 420, 220)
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
    widgets.seat_panel(viewport, FRect(x - 210, 170, 420, 500), team, active=won or not score_state.over)
    y = 324 + 6 * math.sin(1.5 * draw.idle_time + 2 * team)
    draw.tile(TileLook(faction.banner, seat=team, dim=score_state.over and not won), x, y, 112)
    words, ink = (_("Victory"), GOLD) if won else (short_name(faction), PLAYERS[team])
    viewport.text(words, x, 480, 46, ink, face=Face.TITLE, align=CENTRE, within=380)
    viewport.text(str(score.health), x, 556, 96, IVORY if score.health else MUTED, face=Face.TITLE, align=CENTRE)
    if score.lost:
        viewport.text(f"-{score.lost}", x + 80, 560, 56, WARNING, face=Face.TITLE)
    draw_bar(draw, score, FRect(x - 185, 616, 370, 30), (team,), None)
