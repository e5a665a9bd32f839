"""Each style shows in the turns that a bot plays."""

import random
from dataclasses import replace

import pytest

from game.arena.bots.bot import SEARCH_SETTINGS, plan, plan_with
from game.arena.bots.evaluation.networks import trained_networks
from game.arena.bots.review.played import turns_in
from game.arena.bots.search.planner import Line
from game.arena.bots.selfplay import play_out
from game.arena.bots.styles import liking
from game.arena.files.styles import Style
from game.arena.rules.actions import after_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode
from game.arena.rules.view import view_of
from tests.support.games import position, random_start

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def views():
    games = [
        (start, play_out(start, [lambda v, s: plan(v, "easy", s)] * 2, "0"))
        for start in (random_start(Mode.DUEL, n) for n in (1, 2))
    ]
    return [view_of(turn.before, turn.seat) for start, game in games for turn in turns_in(start, game.moves)]


@pytest.mark.parametrize("style", Style)
def test_a_style_gets_more_of_what_it_likes(style, views):
    def liked(by):
        total = 0
        for view in views:
            moves = plan_with(view, replace(SEARCH_SETTINGS["normal"], style=by), trained_networks(), random.Random(0))
            moves = tuple(move for move in moves if move.verb is not Verb.END)
            state = after_moves(view, moves)
            if state.decision is None:
                total += liking(style, view, Line(0, 0, state, moves, is_open=state.turn.number == view.turn.number))
        return total

    assert liked(style) > liked(None) + 1


def test_a_style_follows_the_difficulty_in_a_bots_name():
    view = view_of(position(["empire battle-charge", "abyss"]), 0)
    fights = {
        style: sum(plan(view, f"normal {style}", str(n))[0].verb is Verb.PLAY for n in range(9))
        for style in ("hothead", "patient")
    }
    assert fights["hothead"] > fights["patient"] + 4
