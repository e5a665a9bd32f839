"""The attract loop: bots fight, and between their Battles come the rules on one card and the day's best scores."""

import math

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.art.sprites import TileLook
from game.arena.files.quick_matches import dealt, starts_for
from game.arena.files.records import BOARDS
from game.arena.play.components import Ledger, Playback, Table
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.render.easel import Easel
from game.arena.play.render.ground import draw_ground
from game.arena.play.render.health import draw_bar
from game.arena.play.seating import Player, Seating
from game.arena.play.stage import Stage
from game.arena.play.stance import stances
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.tiles import Team
from game.arena.screens.how_to_play import draw_rules
from game.arena.screens.kiosk.boards import BOARD_SIZE, draw_scores
from game.arena.screens.kiosk.booth import Booth
from game.shell import widgets
from game.shell.app import STEP, Scene
from game.shell.colours import GOLD, IVORY, MUTED, WARNING, mix
from game.shell.i18n import _
from game.shell.intents import Intent
from game.shell.text import Face
from game.shell.unattended import is_any_button
from game.shell.viewport import CENTRE, Viewport, around

FIGHT, RULES, SCORES = "fight", "rules", "scores"
_PAGES = ((FIGHT, 24), (RULES, 12), (FIGHT, 24), (SCORES, 8))
"""With their seconds."""
_BETWEEN_BATTLES = 3.0
"""How much faster than in play. It is the Battles that make people stop."""
_LAST_LOOK = 4
_SIDES = (240, 1680)


class Attract(Scene):
    tension = 0.6

    def __init__(self, booth: Booth) -> None:
        self._booth, self._evening, self._app = booth, booth.evening, booth.evening.app
        self._number, self._shown_for, self._over_for = 0, 0.0, 0.0
        self.stage = self._new_fight()

    @property
    def page(self) -> str:
        return _PAGES[self._number][0]

    def _new_fight(self) -> Stage:
        lots, self._over_for = self._evening.lots, 0
        seed = lots.getrandbits(32)
        match = Match(dealt(lots.choice(starts_for(2) + starts_for(1)), seed), seed)
        seating = Seating([Player(bot="easy"), Player(bot="easy")])
        return Stage(Context(self._app, match, seating, self._evening.thinker, forecasts=(False, False)))

    def handle(self, intent: Intent) -> None:
        if is_any_button(intent):
            self._booth.party[:] = [intent.device]
            self._booth.ways.welcome()
            self._app.audio.play("begin")

    def update(self) -> None:
        self.stage.enter()
        self._shown_for += STEP
        if self.page == FIGHT:
            self._fight()
        if self._shown_for >= _PAGES[self._number][1] and not (the(Table).in_battle or self._over_for):
            self._number, self._shown_for = (self._number + 1) % len(_PAGES), 0

    def _fight(self) -> None:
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
        if self.page == FIGHT:
            self._draw_fight(easel)
        elif self.page == RULES:
            easel.arena(lit=False)
            draw_rules(easel)
        else:
            easel.arena()
            viewport.dim(0.55)
            for x, board in zip((570, 1350), BOARDS, strict=True):
                draw_scores(viewport, self._booth, board, around(x, 560, *BOARD_SIZE))
        if self.page != RULES:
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
        _draw_caption(easel.viewport, _SIDES[0], steps[now], IVORY, "#c02030" if now else "#701820")
        _draw_caption(easel.viewport, _SIDES[1], _("1 to 4 players. Learn it in a minute!"), GOLD, "#701820")

    def close(self) -> None:
        self.stage.close()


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
    viewport.text(_(faction.short_name), x, 480, 46, colours.text, face=Face.TITLE, align=CENTRE, within=380)
    if won:
        viewport.text(_("Victory"), x, 556, 64, GOLD, face=Face.TITLE, align=CENTRE, within=380)
    else:
        viewport.text(str(score.health), x, 556, 96, IVORY if score.health else MUTED, face=Face.TITLE, align=CENTRE)
        if score.lost:
            viewport.text(f"-{score.lost}", x + 80, 560, 56, WARNING, face=Face.TITLE)
    draw_bar(easel, score, FRect(x - 185, 616, 370, 30), colours.text, None)
