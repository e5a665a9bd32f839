"""Times every frame of a session in the real loop: four pads play a 2v2, open its menus, and play Brawl."""

import itertools
from functools import partial
from pathlib import Path

from game.arena.bots.bot import plan
from game.arena.files.levels import ArenaLevel
from game.arena.files.settings import BRAWL
from game.arena.frontend import ARENA_FRONTEND
from game.arena.play.brawl.components import Round, RoundStage
from game.arena.play.components.seat import Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.match_world import MatchWorld
from game.arena.rules.state import GamePhase
from game.arena.rules.tiles import OrderEffect
from game.arena.screens.context import arena_settings
from game.arena.screens.display_base import DisplayBase
from game.core.buttons import Button
from game.core.i18n import _
from game.screens.match.scene import MatchScene
from game.screens.timed_session import BETWEEN_REPEATS, TimedSession
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Press

_AIMING_FRAMES = 1800
_FRAMES_A_MOVE = 64
_CODEX_PAGES = 40
_BRAWL_ROUNDS = 12
_FRAMES_BEFORE_PLACING = (240, 600)
_WAYS = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def time_frames(pack: Path, crowd: ArenaLevel) -> dict[str, list[float]]:
    """The seconds that each frame took to update and draw, by the part of the session."""
    session = _ArenaSession(ARENA_FRONTEND, pack)
    session.join_and_start()
    session.play_to_the_results()
    session.aim_in(crowd)
    session.open_menus()
    session.fight()
    session.brawl()
    return session.finish()


def _points_at_a_tile_to_place(seat_state: SeatState) -> bool:
    is_in_hand = seat_state.question is None and seat_state.zone is Zone.HAND and not seat_state.is_on_end_turn
    return is_in_hand and not seat_state.hand[seat_state.cursor.slot].is_order


class _ArenaSession(TimedSession):
    """Four people play on a split screen."""

    def join_and_start(self) -> None:
        arena_settings(self._session).split_teams = True
        self._wait(60)
        self._choose(_("Settings"))
        self._press(Button.BACK)
        self._choose(_("Play"), "lobby")
        self._steer(1, 0)
        self._press(Button.CONFIRM)
        for pad in self._pads[1:]:
            self._press(Button.CONFIRM, pad)
        for number, pad in enumerate(self._pads):
            for _change in range(number + 1):
                self._steer(1, 0, pad)
        self._part = "start"
        self._press(Button.MENU)
        self._wait(90)
        self._press(Button.SWITCH)
        self._press(Button.BACK)
        for pad in self._pads:
            self._press(Button.CONFIRM, pad)

    def play_to_the_results(self) -> None:
        """The moves are an easy bot's, whose thinking is not timed. Meanwhile all four aim ghosts."""
        world = self._world
        match = world.context.match
        assert match.view().game_phase is not GamePhase.HIDING
        while isinstance(self.app.top, MatchScene):
            self._part = "results" if world.is_over else "match"
            if not world.has_caught_up or match.actor is None:
                self._frame()
                continue
            self._aim(_FRAMES_A_MOVE)
            self._frame(partial(match.submit, match.actor, plan(match.view(match.actor), "easy", match.seed)[:1]))
        self._wait(60)
        self._steer(0, 1)

    def aim_in(self, crowd: ArenaLevel) -> None:
        self._part = "start"
        self._frame(partial(self._session.navigator.play_level, crowd))
        for seat, pad in enumerate(self._pads):
            self._session.seating.give(seat, pad)
        self._wait(30)
        self._part = "aiming"
        self._aim(_AIMING_FRAMES)

    def open_menus(self) -> None:
        self._part = "pause"
        self._press(Button.MENU)
        self._choose(_("Settings"), "settings")
        for label in (_("Dead zone"), _("Music volume"), _("Language")):
            self._go_to(label)
            for step in (1, 1, 1, -1, -1, -1):
                self._steer(step, 0)
        self._press(Button.BACK)
        self._part = "pause"
        self._choose(_("Codex"), "codex")
        for page in range(_CODEX_PAGES):
            self._steer(*((1, 0) if page % 5 == 4 else (0, 1)))
            self._press(Button.CONFIRM)
        self._part = "pause"
        self._press(Button.BACK)
        self._press(Button.BACK)

    def fight(self) -> None:
        world = self._world
        match = world.context.match
        battle = next(move for move in match.legal_moves() if move.effect is OrderEffect.BATTLE)
        self._part = "battle"
        self._frame(partial(match.submit, match.view().turn.seat, [battle]))
        while world.is_animating or world.displayed.merged:
            self._frame()

    def brawl(self) -> None:
        """Play rounds of Brawl. All four take a tile at once, and move and turn it until each places it."""
        self._part = "lobby"
        arena_settings(self._session).way = BRAWL
        self._frame(self._session.navigator.ways)
        self._press(Button.CONFIRM)
        self._part = "start"
        self._press(Button.MENU)
        for _round in range(_BRAWL_ROUNDS):
            self._part = "brawl_battle"
            while isinstance(self.app.top, MatchScene) and not self._is_aiming:
                self._frame()
            self._part = "brawl_aiming"
            if not isinstance(self.app.top, MatchScene):
                return
            self._aim_at_once()
        self._part = "brawl_battle"
        while self._world.is_animating or self._world.singleton(Round).stage is RoundStage.CLOSING:
            self._frame()

    @property
    def _is_aiming(self) -> bool:
        return self._world.singleton(Round).stage is RoundStage.AIMING

    def _aim_at_once(self) -> None:
        placing_from = {pad: self._rng.randrange(*_FRAMES_BEFORE_PLACING) for pad in self._pads}
        for number in itertools.takewhile(lambda _number: self._is_aiming, itertools.count()):
            for pad in self._pads[number % BETWEEN_REPEATS :: BETWEEN_REPEATS]:
                if number < BETWEEN_REPEATS or (number > placing_from[pad] and self._rng.random() < 0.5):
                    self.app.post(Press(pad, Button.CONFIRM))
                else:
                    self._move_or_turn(pad)
            self._frame()

    def _move_or_turn(self, pad: Device) -> None:
        turns = self._rng.random() < 0.25
        self.app.post(Press(pad, Button.NEXT) if turns else DirectionInput(pad, *self._rng.choice(_WAYS)))

    @property
    def _world(self) -> MatchWorld:
        scene = self.app.top
        assert isinstance(scene, MatchScene) and isinstance(scene.display, DisplayBase)
        return scene.display.world

    def _aim(self, frames: int) -> None:
        """Let each pad take a tile, if it has one, and then move and turn it."""
        world = self._world
        for number in range(frames):
            for pad in self._pads[number % BETWEEN_REPEATS :: BETWEEN_REPEATS]:
                if (seat_state := world.seat_state_of(pad)) and _points_at_a_tile_to_place(seat_state):
                    self.app.post(Press(pad, Button.CONFIRM))
                else:
                    self._move_or_turn(pad)
            self._frame()
