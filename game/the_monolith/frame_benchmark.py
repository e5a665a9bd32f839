"""Times every frame of a session in the real loop: four pads play four Days, open the codex, and watch the replay."""

from pathlib import Path

from game.core.buttons import Button
from game.core.i18n import _
from game.screens.match.scene import MatchScene
from game.screens.timed_session import BETWEEN_PRESSES, BETWEEN_REPEATS, TimedSession
from game.shell.input.intents import DirectionInput, Pointer
from game.the_monolith.bots.bot import plan
from game.the_monolith.frontend import MONOLITH_FRONTEND
from game.the_monolith.play.components.effects import OpenTower
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.match_world import MatchWorld
from game.the_monolith.play.prompts.guiding import Way, way_to
from game.the_monolith.play.prompts.prompt import Style
from game.the_monolith.play.targets import OptionMouseTarget
from game.the_monolith.screens.match_display import MonolithMatchDisplay

_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CODEX_CHAPTERS = 7
_PAGES_A_CHAPTER = 6
_REPLAY_JUMPS = 10


def time_frames(pack: Path) -> dict[str, list[float]]:
    """The seconds that each frame took to update and draw, by the part of the session."""
    session = _MonolithSession(MONOLITH_FRONTEND, pack)
    session.join_and_start()
    session.play_to_the_results()
    session.watch_the_replay()
    return session.finish()


class _MonolithSession(TimedSession):
    """Four people enter the moves of a normal bot, and two of the others inspect all the while."""

    def join_and_start(self) -> None:
        self._wait(60)
        self._choose(_("Play"), "lobby")
        self._press(Button.CONFIRM)
        for pad in self._pads[1:]:
            self._press(Button.CONFIRM, pad)
        self._part = "start"
        self._press(Button.MENU)
        self._wait(90)

    def play_to_the_results(self) -> None:
        scene = self.app.top
        assert isinstance(scene, MatchScene) and isinstance(scene.display, MonolithMatchDisplay)
        world = scene.display.world
        has_read_the_codex = False
        while self.app.top is scene:
            self._part = "tower" if world.get_component(OpenTower) else "victory" if scene.display.is_over else "match"
            if world.acting is None:
                self._frame()
            elif world.playback.view.day == 3 and not has_read_the_codex:
                has_read_the_codex = True
                self._read_the_codex()
            else:
                self._act(world, world.acting)
        self._wait(90)

    def _act(self, world: MatchWorld, acting: SeatState) -> None:
        match = world.context.match
        pad = self._pads[acting.seat]
        self._inspect(acting)
        if world.get_component(Asking):
            self._press(Button.CONFIRM, pad)
            return
        moves = plan(match.view(acting.seat), "normal", match.seed)
        before = len(match.moves)
        while acting.prompt and len(match.moves) == before and (way := way_to(acting.prompt, moves)):
            self._enter(acting, way)

    def _inspect(self, acting: SeatState) -> None:
        for other in (1, 2) * 2:
            self.app.post(DirectionInput(self._pads[(acting.seat + other) % len(self._pads)], *self._rng.choice(_WAYS)))
            self._wait(BETWEEN_REPEATS // 2)

    def _enter(self, acting: SeatState, way: Way) -> None:
        """Make one press towards an option. It points as the mouse does, and draws what a pad would."""
        pad, prompt = self._pads[acting.seat], acting.prompts[-1]
        listed = acting.pop_up or (prompt.options if prompt.style is Style.TRAY else ())
        acting.count = way.number
        if way.option in listed:
            self.app.post(Pointer(pad, OptionMouseTarget(listed.index(way.option))))
        elif listed or way.option not in prompt.options:
            self._press(Button.BACK if listed else Button.ACTIONS, pad)
            return
        else:
            self.app.post(Pointer(pad, way.option.target))
        self._wait(BETWEEN_PRESSES)
        self._press(Button.CONFIRM, pad)

    def _read_the_codex(self) -> None:
        self._part = "pause"
        self._press(Button.MENU)
        self._choose(_("Codex"), "codex")
        for _chapter in range(_CODEX_CHAPTERS):
            for _page in range(_PAGES_A_CHAPTER):
                self._steer(0, 1)
            self._press(Button.NEXT)
        self._part = "pause"
        self._press(Button.BACK)
        self._press(Button.BACK)

    def watch_the_replay(self) -> None:
        self._choose(_("Watch the replay"), "replay")
        for _jump in range(_REPLAY_JUMPS):
            self._press(Button.NEXT)
            self._wait(120)
