"""The review's scene."""

from functools import partial
from pathlib import Path

from game.arena.bots.review.comparison import read_moves
from game.arena.bots.review.played import Judgement
from game.arena.bots.review.review import round_of
from game.arena.bots.review.turning_points import ReviewCard, TurnVerdict, verdict_of
from game.arena.rules.hexes import CELLS
from game.arena.screens.context import draw_context
from game.arena.screens.learning.missed_wins import keep_missed_win, read_missed_win
from game.arena.screens.learning.puzzle import PuzzleScene
from game.arena.screens.review.drawing import CardMouseTarget, draw_review
from game.arena.screens.review.graph import TurnMouseTarget
from game.arena.screens.review.reviewer import Reviewer
from game.core.buttons import Button
from game.core.i18n import _
from game.session.level_setup import take_over
from game.session.match_setup import MatchSetup
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import cycled
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_ERRORS = (TurnVerdict.MISSED_WIN, TurnVerdict.MISTAKE)


class Review(Scene):
    """Shows a game's turning points while the review goes on. It is pushed over the scene to come back to."""

    notice_top = 740

    def __init__(self, session: Session, replay: MatchSetup) -> None:
        assert replay.position is not None, "a replay has a position"
        self._session = session
        self._app = session.app
        self._replay = replay
        self._game = replay.position
        self.reviewer = Reviewer(self._game, replay.seating.people, session.bot_runner)
        self.shown: ReviewCard | None = None
        self._is_chosen = False
        """A chosen turn stays, even if later judgements push it off the list."""
        self._cells = 0
        self._puzzles: dict[int, Path] = {}
        """By a turn's first move."""

    def handle(self, intent: Intent) -> None:
        match intent:
            case DirectionInput(x=0, y=step) if self.reviewer.points:
                points = self.reviewer.points
                self._show(cycled(points, self.shown or points[0], step))
            case DirectionInput(x=step, y=0):
                self._step_through_turns(step)
            case Press(button=Button.PREVIOUS | Button.NEXT as button):
                self._step_through_turns(1 if button is Button.NEXT else -1)
            case Pointer(target=CardMouseTarget(point), click=True):
                self._show(point)
            case Pointer(target=TurnMouseTarget(first), click=True):
                self._show_turn(first)
            case Press(button=Button.CONFIRM) if self.shown:
                self._try_again(self.shown)
            case Press(button=Button.ACTIONS) if self.shown and self.shown.move_index in self._puzzles:
                self._solve(self._puzzles[self.shown.move_index])
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._app.pop()

    def update(self) -> None:
        reviewer = self.reviewer
        was_running = reviewer.is_running
        for judgement in reviewer.update():
            self._keep_if_missed(judgement)
            if (
                self.shown
                and self.shown.move_index == judgement.move_index
                and self.shown.verdict is not TurnVerdict.DRAW
            ):
                self.shown = ReviewCard(judgement.move_index, verdict_of(judgement))
        if not self._is_chosen and reviewer.points and self.shown not in reviewer.points:
            top = reviewer.points[0]
            if top.verdict in _ERRORS or not reviewer.is_running:
                self.shown = top
        if self.shown is not None:
            self._cells = min(len(CELLS), self._cells + 2)
        if was_running and reviewer.has_failed:
            self._app.notify(_("The review stopped before its end."))

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport)
        draw.arena(lit=False)
        widgets.shade_foot(viewport)
        draw_review(draw, self.reviewer, self._replay.seating, self.shown, self._cells)
        widgets.draw_button_prompts(viewport, self._app.device, self._button_prompts())

    def close(self) -> None:
        self.reviewer.close()

    def _button_prompts(self) -> list[ButtonPrompt]:
        prompts: list[ButtonPrompt] = []
        if self.shown is not None:
            prompts += button_prompt(_("Up, down: turning points"), Button.DOWN), button_prompt(_("Turns"), Button.LEFT)
            prompts.append(button_prompt(_("Try again"), Button.CONFIRM))
        if self.shown is not None and self.shown.move_index in self._puzzles:
            prompts.append(button_prompt(_("Solve as a puzzle"), Button.ACTIONS))
        return [*prompts, button_prompt(_("Back"), Button.BACK)]

    def _show(self, point: ReviewCard) -> None:
        self._is_chosen = True
        if point != self.shown:
            self.shown = point
            self._app.audio.play("cursor")

    def _show_turn(self, first: int) -> None:
        self._show(ReviewCard(first, verdict_of(self.reviewer.judgements[first])))

    def _step_through_turns(self, step: int) -> None:
        if firsts := [turn.move_index for turn, _judgement in self.reviewer.judged]:
            self._show_turn(cycled(firsts, self.shown.move_index if self.shown else -1, step))

    def _try_again(self, point: ReviewCard) -> None:
        """Play on from before a turn. Its seat becomes a person's, and in Brawl its whole round begins again."""
        turn = self.reviewer.turn_at(point.move_index)
        first = round_of(turn, self.reviewer.turns)[0].move_index if turn.before.options.brawl else turn.move_index
        bots = [None if seat == turn.seat else player.bot for seat, player in enumerate(self._replay.seating.players)]
        self._app.audio.play("confirm")
        self._session.navigator.play(take_over(self._session, self._replay, first, bots))

    def _keep_if_missed(self, judgement: Judgement) -> None:
        turn = self.reviewer.turn_at(judgement.move_index)
        seating = self._replay.seating
        if judgement.is_missed_win and turn.seat in seating.people:
            opponent = seating.name((turn.seat + 1) % len(seating.players))
            win = read_moves(turn, judgement.whole_win)
            keep_missed_win(
                self._session.store,
                self._game,
                turn,
                win,
                opponent,
                partial(self._puzzles.__setitem__, turn.move_index),
            )

    def _solve(self, path: Path) -> None:
        if level := read_missed_win(path, self._app.notify):
            self._app.audio.play("confirm")
            scene = PuzzleScene(self._session, level, lambda _done: self._app.pop())
            scene.when_done = scene.give_stars
            self._app.push(scene)
