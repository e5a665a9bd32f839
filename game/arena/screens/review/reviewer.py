"""Gathers a review's judgements as they come, and tells what there is to show of a turn."""

from functools import partial
from typing import NamedTuple

from game.arena.bots.review.comparison import TurnOutcome, outcome_of, read_moves
from game.arena.bots.review.played import Judgement, PlayedTurn, turns_in
from game.arena.bots.review.review import review
from game.arena.bots.review.turning_points import ReviewCard, TurnVerdict, luck_by_turn, points_of
from game.arena.bots.search.turns import REDRAW
from game.arena.play.text.review_text import what_the_draw_did, why_best, why_worse
from game.arena.rules.actions import after_moves
from game.arena.rules.tiles import TileKind
from game.core.bots.runner import BotRunner
from game.core.i18n import _
from game.core.rules import Seat
from game.session.match_setup import Position


class Page(NamedTuple):
    """All that is shown of one turn."""

    turn: PlayedTurn
    judgement: Judgement
    verdict: TurnVerdict
    played: TurnOutcome
    other: TurnOutcome | None
    sentence: str

    @property
    def drawn(self) -> list[TileKind]:
        return _drawn(self.turn)


class Reviewer:
    """Runs the review of one game in the background."""

    def __init__(self, game: Position, people: list[Seat], bot_runner: BotRunner) -> None:
        self.turns = turns_in(game.start, game.moves)
        self.judgements: dict[int, Judgement] = {}
        """By a turn's first move."""
        self.points: list[ReviewCard] = []
        self.done = 0.0
        self._people = people
        self._job = bot_runner.begin(partial(review, game.start, game.moves))
        self._page: tuple[object, Page] | None = None

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    @property
    def has_failed(self) -> bool:
        return not self.is_running and bool(self.turns) and round(self.done, 3) < 1

    @property
    def judged(self) -> list[tuple[PlayedTurn, Judgement]]:
        return [(turn, self.judgements[turn.move_index]) for turn in self.turns if turn.move_index in self.judgements]

    def update(self) -> list[Judgement]:
        """Take in what has been judged since. Gives the judgements that have changed."""
        changed = []
        for judgement, done in self._job.poll():
            self.done = done
            if self.judgements.get(judgement.move_index) != judgement:
                self.judgements[judgement.move_index] = judgement
                changed.append(judgement)
        if changed:
            self.points = points_of(self.judged, self._people)
        return changed

    def turn_at(self, first: int) -> PlayedTurn:
        return next(turn for turn in self.turns if turn.move_index == first)

    def page(self, point: ReviewCard) -> Page:
        """Work out the boards and the sentence for a turn that has been judged."""
        judgement = self.judgements[point.move_index]
        luck = luck_by_turn(self.judged).get(point.move_index, 0) if point.verdict is TurnVerdict.DRAW else 0
        key = point, judgement, luck, _("Review")
        if self._page is None or self._page[0] != key:
            self._page = key, self._new_page(point, judgement, luck)
        return self._page[1]

    def close(self) -> None:
        self._job.close()

    def _new_page(self, point: ReviewCard, judgement: Judgement, luck: float) -> Page:
        turn = self.turn_at(point.move_index)
        played = outcome_of(turn, turn.moves, self.turns)
        moves = read_moves(turn, judgement.whole_win or judgement.other)
        other = outcome_of(turn, moves, self.turns) if moves else None
        if point.verdict is TurnVerdict.DRAW:
            sentence = what_the_draw_did(_drawn(turn), judgement.chance, luck)
        elif other is None or point.verdict is TurnVerdict.GOOD:
            sentence = _("No other turn was clearly better.")
        else:
            sentence = (why_best if point.verdict is TurnVerdict.BEST else why_worse)(played, other, judgement)
        return Page(turn, judgement, point.verdict, played, other, sentence)


def _drawn(turn: PlayedTurn) -> list[TileKind]:
    """The tiles that a turn was played with, after any redraw."""
    state = after_moves(turn.before, [REDRAW] * turn.moves.count(REDRAW))
    hand = state.hands[turn.seat]
    return list(hand[len(hand) - state.turn.drawn :])
