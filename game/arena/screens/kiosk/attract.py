"""The attract loop: bots fight, and beside them stand the game in three lines and the day's best scores."""

import math

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.art.sprites import TileLook
from game.arena.files.quick_matches import dealt, starts_for
from game.arena.files.records import BOARDS, ranked
from game.arena.play.components import Ledger, Playback, Table
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.names import short_name
from game.arena.play.render.easel import Easel
from game.arena.play.render.ground import draw_ground
from game.arena.play.render.health import draw_bar
from game.arena.play.seating import Player, Seating
from game.arena.play.stage import Stage
from game.arena.play.stance import stances
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.tiles import Team
from game.arena.screens.kiosk.boards import draw_best
from game.arena.screens.kiosk.booth import Booth
from game.shell import widgets
from game.shell.app import STEP, Scene
from game.shell.colours import GOLD, IVORY, MUTED, WARNING, mix
from game.shell.i18n import _
from game.shell.intents import Intent
from game.shell.text import Face
from game.shell.unattended import is_any_button
from game.shell.viewport import CENTRE, Viewport, around

_CARD_SECONDS = 8
_BEST_SHOWN = 3
_BETWEEN_BATTLES = 3.0
"""How much faster than in play. It is the Battles that make people stop."""
_LAST_LOOK = 4
_SIDES = (240, 1680)


class Attract(Scene):
    tension = 0.6

    def __init__(self, booth: Booth) -> None:
        self._booth, self._evening, self._app = booth, booth.evening, booth.evening.app
        self._over_for = 0.0
        self.stage = self._new_fight()

    def _new_fight(self) -> Stage:
        lots, self._over_for = self._evening.lots, 0
        start = dealt(lots.choice(starts_for(2) + starts_for(1)), lots.getrandbits(128))
        match = Match(start, lots.getrandbits(32))
        seating = Seating([Player(bot="easy"), Player(bot="easy")])
        return Stage(Context(self._app, match, seating, self._evening.thinker, forecasts=(False, False)))

    def handle(self, intent: Intent) -> None:
        if is_any_button(intent):
            self._booth.party[:] = [intent.device]
            self._booth.ways.welcome()
            self._app.audio.play("begin")

    def update(self) -> None:
        self.stage.enter()
        usual = self._app.comfort
        self._app.comfort = usual._replace(speed=1 if the(Table).in_battle else _BETWEEN_BATTLES)
        self.stage.step()
        self._app.comfort = usual
        if the(Ledger).over and not the(Playback).busy:
            self._over_for += STEP
        if self._over_for > _LAST_LOOK:
            self.stage.close()
            self.stage = self._new_fight()

    def draw(self, viewport: Viewport, between: float) -> None:
        self.stage.enter()
        easel = self._evening.easel(viewport, between)
        if self is not self._app.scenes[-1]:
            easel.arena()
            return
        self._draw_fight(easel)
        self._draw_name(viewport)
        area = around(960, 1014, 1040, 108)
        widgets.panel(viewport, area, GOLD, "#c02030", solid=False)
        # In few steps, so that its pictures stay in the cache.
        glow = mix("#ffffff", "#ffb020", round(4 - 4 * math.cos(4 * easel.sway)) / 8)
        viewport.text(_("Press any button"), *area.center, 72, glow, face=Face.TITLE, align=CENTRE, within=980)

    def _draw_name(self, viewport: Viewport) -> None:
        event = self._booth.config.event
        area = FRect(440, 8, 1040, 136 if event else 116)
        widgets.panel(viewport, area, GOLD, "#701820")
        viewport.text(event, 960, area.top + 28, 30, IVORY, align=CENTRE, within=980)
        widgets.heading(viewport, "Monolith Arena", area.bottom - (50 if event else 58), 84 if event else 96, 980)

    def _draw_fight(self, easel: Easel) -> None:
        draw_ground(easel, stances())
        for team in (0, 1):
            _draw_side(easel, team)
        # Whoever watches one fight has seen the whole game explained.
        steps = (_("Place your Champions"), _("Call the Battle"), _("Fell their Banner"))
        now = 2 if the(Ledger).over or (the(Table).in_battle and _a_banner_is_hit()) else int(the(Table).in_battle)
        words = _why_it_ended() if the(Ledger).over else steps[now]
        _draw_caption(easel.viewport, _SIDES[0], words, IVORY, "#c02030" if now else "#701820")
        self._draw_card(easel.viewport)

    def _draw_card(self, viewport: Viewport) -> None:
        """In turn: the invitation, and each of today's boards that has a score."""
        register = self._booth.register
        boards = [board for board in BOARDS if ranked(register.scores, board, register.today)]
        turn = int(self._app.seconds / _CARD_SECONDS) % (len(boards) + 1)
        if turn == len(boards):
            _draw_caption(viewport, _SIDES[1], _("1 to 4 players. Learn it in a minute!"), GOLD, "#701820")
        else:
            draw_best(viewport, self._booth, boards[turn], around(_SIDES[1], 800, 420, 220), _BEST_SHOWN)

    def close(self) -> None:
        self.stage.close()


def _why_it_ended() -> str:
    if the(Ledger).winner is None:
        return _("A draw")
    return _("Their Banner has fallen") if 0 in the(Table).view.health else _("At the end, more health wins")


def _a_banner_is_hit() -> bool:
    view = the(Table).view
    targets = (view.board[strike.target] for strike in the(Ledger).strikes)
    return any(tile is not None and tile.kind.is_banner for tile in targets)


def _draw_caption(viewport: Viewport, x: float, words: str, ink: str, tint: str) -> None:
    area = around(x, 800, 420, 220)
    widgets.panel(viewport, area, GOLD, tint)
    lines = viewport.wrap(words, 44, 380, Face.TITLE)
    for n, line in enumerate(lines):
        viewport.text(line, x, area.centery + 52 * (n - (len(lines) - 1) / 2), 44, ink, face=Face.TITLE, align=CENTRE)


def _draw_side(easel: Easel, team: Team) -> None:
    viewport, x, score, ledger = easel.viewport, _SIDES[team], score_of(team), the(Ledger)
    faction = the(Table).view.options.factions[team]
    colours, won = palette(faction.id), ledger.over and ledger.winner == team
    widgets.panel(viewport, FRect(x - 210, 170, 420, 500), GOLD if won else colours.text, colours.face)
    y = 324 + 6 * math.sin(1.5 * easel.sway + 2 * team)
    easel.tile(TileLook(faction.banner, dim=ledger.over and not won), x, y, 112)
    words, ink = (_("Victory"), GOLD) if won else (short_name(faction), colours.text)
    viewport.text(words, x, 480, 46, ink, face=Face.TITLE, align=CENTRE, within=380)
    viewport.text(str(score.health), x, 556, 96, IVORY if score.health else MUTED, face=Face.TITLE, align=CENTRE)
    if score.lost:
        viewport.text(f"-{score.lost}", x + 80, 560, 56, WARNING, face=Face.TITLE)
    draw_bar(easel, score, FRect(x - 185, 616, 370, 30), colours.text, None)
