"""The warm-up: within a minute, all place, turn, and see a hit and an Initiative."""

from collections.abc import Callable

from pygame import FRect

from game.arena.play.brawl import aiming
from game.arena.play.brawl.render.frame import COLUMN_LEFTS, COLUMN_WIDTH, draw_board_of
from game.arena.play.brawl.render.headings import draw_sights
from game.arena.play.brawl.render.seats import SEAT_HEIGHT, draw_seat
from game.arena.play.brawl.world import BrawlWorld
from game.arena.play.components.effects import Blow
from game.arena.play.components.match import Playback
from game.arena.play.context import MatchContext
from game.arena.play.match import ArenaMatch
from game.arena.play.render.panels.health import CLOCK_Y, draw_dial
from game.arena.play.render.panels.initiative import draw_track
from game.arena.rules.events import BattleEnded, ViewChanged
from game.arena.rules.tiles import team_of
from game.arena.screens.brawl.drills import CORNERS, drills, has_hit, start_of
from game.arena.screens.context import draw_context
from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Seat
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.session.session import Session
from game.shell.app import STEP, Scene
from game.shell.draw.colours import GOLD, HEADER_TINT, PLAYERS, SUCCESS, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, opens_menu
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

SECONDS = 60
_FOR_A_DRILL = 18
_FOR_ITS_BATTLE = 7
"""With getting ready, and with the verdict."""
_SHORTEST_DRILL = 6
_VERDICT_SECONDS = 1.6
_SEAT_TOPS = (190, 600)


class WarmUp(Scene):
    """Two drills on Brawl's own world. One that somebody has missed comes again, if there is time."""

    def __init__(self, session: Session, seating: Seating, then: Callable[[], None]) -> None:
        self._session = session
        self._app = session.app
        self._seating = seating
        self._then = then
        self.seconds_left = float(SECONDS)
        self.drill = 0
        self._verdict_for = 0.0
        self.world = self._new_world()

    def _new_world(self) -> BrawlWorld:
        seating = self._seating
        match = ArenaMatch(start_of(drills()[self.drill], len(seating.players), seating.people))
        context = MatchContext(self._app, match, MatchSetup(seating), self._session.bot_runner)
        seconds = min(_FOR_A_DRILL, self._seconds_to_spare(self.drill)) / seating.most_on_one_device
        world = BrawlWorld(context, seconds, dict(enumerate(corner.cells for corner in CORNERS)))
        for aim in aiming.aims(world):
            aim.seat_state.draft.facing = CORNERS[aim.seat].turned_away
        return world

    def _seconds_to_spare(self, drill: int) -> float:
        """How long a drill may take if it begins now, so that the later ones still fit."""
        later = len(drills()) - 1 - drill
        return self.seconds_left - _FOR_ITS_BATTLE - later * (_FOR_ITS_BATTLE + 2 * _SHORTEST_DRILL)

    @property
    def is_judged(self) -> bool:
        """Whether the drill's Battle is over, and each seat is told how it did."""
        return self.world.singleton(Playback).halted

    def has_passed(self, seat: Seat) -> bool:
        return has_hit(seat, self.world.context.match.events)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and opens_menu(intent, self.world.can_cancel):
            self._then()
        elif isinstance(intent, Press | DirectionInput | Pointer):
            self.world.post(intent)

    def update(self) -> None:
        self.seconds_left -= STEP
        self.world.step()
        playback = self.world.singleton(Playback)
        events = self.world.context.match.events[playback.events_played :]
        coming = next((event for event in events if not isinstance(event, ViewChanged)), None)
        if playback.halted:
            self._verdict_for -= STEP
        elif isinstance(coming, BattleEnded) and not self.world.get_component(Blow):
            # The board stays as the Battle has left it, with the fallen in view.
            playback.halted = True
            self._verdict_for = _VERDICT_SECONDS
            self._app.audio.play("your-turn")
        is_past = self.world.displayed.view.turn.number > 1
        if self.seconds_left <= 0:
            self._then()
        elif is_past or (playback.halted and self._verdict_for <= 0):
            self._go_on()

    def _go_on(self) -> None:
        if all(map(self.has_passed, self._seating.people)) or self._seconds_to_spare(self.drill) < _SHORTEST_DRILL:
            if self.drill + 1 == len(drills()):
                self._then()
                return
            self.drill += 1
        self.world.close()
        self.world = self._new_world()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport, between)
        world = self.world
        people = [aim for aim in aiming.aims(world) if aim.seat in self._seating.people]
        draw.arena()
        draw_board_of(draw, world, 0, people)
        for aim in people if self.drill == 0 and not world.displayed.in_battle else ():
            draw_sights(draw, CORNERS[aim.seat].target)
        widgets.shade_foot(viewport)
        for aim in people:
            area = FRect(COLUMN_LEFTS[team_of(aim.seat)], _SEAT_TOPS[aim.seat // 2], COLUMN_WIDTH, SEAT_HEIGHT)
            if world.displayed.in_battle:
                self._draw_verdict(viewport, aim.seat, area)
            else:
                draw_seat(draw, world, aim, area)
        if world.displayed.in_battle and not self.is_judged:
            draw_track(draw, world.displayed, MIDDLE_X, CLOCK_Y)
        else:
            widgets.panel(viewport, around(MIDDLE_X, CLOCK_Y, 1240, 96), GOLD, HEADER_TINT)
            widgets.heading(viewport, _(drills()[self.drill].heading), CLOCK_Y, 58, within=1180)
        draw_dial(draw, max(0, self.seconds_left), SECONDS, (1790, CLOCK_Y + 6), GOLD, is_urgent=False)
        widgets.draw_button_prompts(viewport, self._app.device, [button_prompt(_("Skip"), Button.MENU)])

    def _draw_verdict(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        widgets.seat_panel(viewport, area, seat)
        widgets.shield(viewport, seat, area.left + 36, area.top + 32)
        viewport.text(
            self._seating.name(seat), area.left + 70, area.top + 30, 36, PLAYERS[seat], within=area.width - 90
        )
        if self.is_judged:
            words, ink = (_("Hit!"), SUCCESS) if self.has_passed(seat) else (self._mistake(seat), WARNING)
            viewport.text(
                words, area.centerx, area.top + 124, 64, ink, face=Face.TITLE, align=CENTRE, within=area.width - 30
            )

    def _mistake(self, seat: Seat) -> str:
        placed = [
            move for move in self.world.context.match.moves if move.cells and move.cells[0] in CORNERS[seat].cells
        ]
        if not placed:
            return _("No tile")
        is_slower = placed[0].kinds[0].initiatives < drills()[self.drill].target.initiatives
        return _("Number too low") if is_slower else _("Turned away")

    def close(self) -> None:
        self.world.close()
