"""The bots, and how each comes to its moves. All they are given is their seat's view."""

import random
from dataclasses import dataclass, replace
from functools import partial

from game.arena.bots.brawl_bot import next_move
from game.arena.bots.evaluation.evaluator import WIN, Evaluator
from game.arena.bots.evaluation.networks import Networks, trained_networks
from game.arena.bots.search.candidates import best_against_replies, best_last_turn
from game.arena.bots.search.planner import END, Beam, Line, Planner
from game.arena.bots.search.replies import Replies
from game.arena.bots.search.turns import REDRAW, best_decision, moves_of, score_of_a_redraw, with_discards_and_end
from game.arena.bots.search.win_search import WinSearch
from game.arena.bots.setting_up import moves_in, rated_set_up_moves
from game.arena.bots.styles import liking
from game.arena.files.styles import STYLES, Style
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.core.bots.budget import Budget
from game.core.system import garbage


@dataclass(frozen=True)
class SearchSettings:
    """How widely a bot of one difficulty searches."""

    positions: int
    """The most that it rates for one plan."""
    beam: Beam
    error: float = 0
    """How far it misjudges a turn on purpose, as a standard deviation of the score."""
    candidates: int = 0
    """How many of its best turns it tries against the enemy's replies."""
    hands: int = 0
    """How many draws it imagines for those."""
    finalists: int = 0
    """For how many of them it also tries its own next turn."""
    win_search_positions: int = 0
    """Positions for trying every way to win at once."""
    endgame: int = 1
    """In the last round, which decides most games, it thinks so many times as widely."""
    style: Style | None = None


SEARCH_SETTINGS = {
    "easy": SearchSettings(positions=500, beam=Beam(1, 2, 1), error=0.9),
    "normal": SearchSettings(positions=500, beam=Beam(3, 3, 2), error=0.3),
    "hard": SearchSettings(positions=2500, beam=Beam(6, 6, 4)),
    "master": SearchSettings(
        positions=14000,
        beam=Beam(18, 14, 7),
        candidates=22,
        hands=27,
        finalists=3,
        win_search_positions=30000,
        endgame=2,
    ),
}
_HANDS_CHOSEN = 8
"""For so many of the best turns, it tries each way to keep tiles."""
_SET_UP_ERROR = 0.01
"""Even the best bot varies its set-up, so that it cannot be foreseen."""
_MOST_ACTIONS_TO_WIN = 2


def plan(view: State, bot: str, seed: str, seconds: float | None = None) -> list[Move]:
    """The next moves of the seat that must act: until its turn ends, it redraws or a decision opens.

    A style may follow the bot's difficulty, as in `easy raider`.
    """
    rng = random.Random(seed)
    bot, _, style = bot.partition(" ")
    if view.options.brawl:
        return [next_move(view, bot, rng)]
    if bot == "random":
        moves = moves_in(view)
        return [moves[int(rng.random() * len(moves))]]
    return plan_with(view, replace(SEARCH_SETTINGS[bot], style=STYLES.get(style)), trained_networks(), rng, seconds)


@garbage.paused()
def plan_with(
    view: State, search: SearchSettings, networks: Networks, rng: random.Random, seconds: float | None = None
) -> list[Move]:
    evaluator = Evaluator(view, view.turn.seat, networks)
    if view.game_phase is not GamePhase.TURNS:
        error = max(_SET_UP_ERROR, search.error / 4)
        return [max(rated_set_up_moves(view, evaluator), key=lambda rated: rated[0] + rng.gauss(0, error))[1]]
    if view.last_round:
        search = _widened(search)
    planner = Planner(view, evaluator, Budget(search.positions, seconds))
    if search.win_search_positions and team_of(view.actor or 0) == evaluator.team:
        win_search = WinSearch(planner.start, Budget(search.win_search_positions, seconds and seconds / 2))
        if winning := win_search.shortest(planner.start, _MOST_ACTIONS_TO_WIN):
            return [winning[0]] if view.decision else with_discards_and_end(view, winning, ())
    if view.decision is not None:
        return [best_decision(view, planner)]
    lines = planner.beam(search.beam)
    if search.error or search.style:
        lines = [max(lines, key=partial(_as_it_seems, view, search, rng))]
    lines = sorted(planner.with_best_hands(lines[:_HANDS_CHOSEN]) + lines[_HANDS_CHOSEN:], key=lambda line: -line.score)
    if view.turn.may_redraw and score_of_a_redraw(view, networks) > lines[0].score:
        return [REDRAW]
    if not search.candidates or lines[0].score > WIN / 2:
        return moves_of(view, lines[0])
    replies = Replies(planner, search.hands, rng.random())
    if view.last_round:
        return moves_of(view, best_last_turn(lines, replies, search.candidates, planner.budget))
    return moves_of(view, best_against_replies(lines, replies, search.candidates, search.finalists, planner.budget))


def least_harmful(view: State, seed: str) -> Move:
    """Choose the move of a timeout: the next one towards ending the turn with the board as it is."""
    if view.game_phase is not GamePhase.TURNS or view.decision is not None:
        return plan(view, "normal", seed)[0]
    if not view.turn.owes_discard:
        return END
    planner = Planner(view, Evaluator(view, view.turn.seat, trained_networks()), Budget(1))
    return moves_of(view, planner.root())[0]


def _as_it_seems(view: State, search: SearchSettings, rng: random.Random, line: Line) -> float:
    """A line's score with the bot's error and its liking. Like a beginner, it errs by playing badly, not by passing."""
    played = sum(move.verb in (Verb.PLACE, Verb.UNFOLD) for move in line.moves)
    return (
        line.score
        + search.error * (played + rng.gauss(0, 1))
        + (liking(search.style, view, line) if search.style else 0)
    )


def _widened(search: SearchSettings) -> SearchSettings:
    times = search.endgame
    beam = Beam(*(times * breadth for breadth in search.beam))
    return replace(search, positions=times * search.positions, beam=beam, candidates=times * search.candidates)
