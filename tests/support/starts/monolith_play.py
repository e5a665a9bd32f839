"""Ways to The Monolith's match, lesson and codex. Each begins on Arena's title."""

import random

from game.core.files.table_options import TableOptions
from game.core.i18n import _
from game.session.match_setup import MatchSetup, Position
from game.session.seating import Player, Seating
from game.the_monolith.rules.interface import RULES
from game.the_monolith.rules.play import apply_legal
from game.the_monolith.rules.state import Phase
from tests.support.monolith import armed_start, random_move


def in_a_match(seed, day, phase, *presses):
    def go(driver):
        driver.switch_game()
        rng, moves = random.Random(seed), []
        start = armed_start(4 - seed % 2, rng)
        state = start.copy()
        while (state.day, state.phase) != (day, phase):
            moves.append(random_move(state, rng))
            apply_legal(state, moves[-1])
        seating = Seating([Player(bot="easy" if seat == 1 else None) for seat in start.seats], RULES.team_of)
        driver.session.navigator.play(
            MatchSetup(seating, TableOptions(timer=40), position=Position(start, tuple(moves)))
        )
        driver.tap(driver.keyboard, *presses)

    return go


def by_row(label, *presses):
    def go(driver):
        driver.switch_game()
        driver.choose(driver.keyboard, _(label))
        driver.tap(driver.keyboard, *presses)

    return go


STARTS = [
    ("MatchScene", in_a_match(0, 1, Phase.SET_UP)),
    ("MatchScene", in_a_match(1, 2, Phase.ORDER)),
    ("MatchScene", in_a_match(2, 3, Phase.ACTION)),
    ("Codex", by_row("Codex")),
    ("LessonScene", by_row("Learn")),
    ("LessonMenu", by_row("Learn", "start")),
]
STILLS = [("HowToPlay", in_a_match(0, 1, Phase.SET_UP, "start", "dpdown", "a"))]
WAYS_OUT = {"LessonMenu": lambda driver: driver.choose(driver.keyboard, "Leave")}
