"""The review judges by what a player could know, and finds every win that was passed up."""

import random
from dataclasses import replace

import pytest

from game.arena.bots.bot import plan
from game.arena.bots.brawl_selfplay import brawler, play_bout
from game.arena.bots.review.comparison import outcome_of, read_moves
from game.arena.bots.review.judge import CLOSE, ROUGH, judge
from game.arena.bots.review.played import Judgement, PlayedTurn, turns_in
from game.arena.bots.review.review import review, reviewed
from game.arena.bots.review.turning_points import ReviewCard, TurnVerdict, points_of
from game.arena.bots.selfplay import play_out
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.play.text.review_text import why_best, why_worse
from game.arena.rules.actions import after_moves
from game.arena.rules.goals import after_moves_if_legal
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.moves import Move, Verb
from game.arena.rules.outcomes import outcomes
from game.arena.rules.state import Mode
from game.arena.screens.learning.built_in import built_in_puzzles
from tests.arena.bots.test_bots import with_secrets_reshuffled
from tests.support.games import move_in, play, position, random_game, random_start

pytestmark = pytest.mark.slow


def turn_of(start, *texts):
    state, moves = start.copy(), []
    for text in texts:
        moves.append(move_in(state, text))
        play(state, text)
    return PlayedTurn(0, start, tuple(moves))


def review_of(start, *texts):
    return reviewed(start, turn_of(start, *texts).moves)[0][1]


def sentence(start, played, better):
    turn = turn_of(start, *played.split(", "))
    results = [outcome_of(turn, one.moves, [turn]) for one in (turn, turn_of(start, *better.split(", ")))]
    return why_worse(*results, Judgement(0, 0.6, 0.4))


def test_passing_up_a_puzzles_win_is_found():
    for level in built_in_puzzles()[::4]:
        start = level.replay().state
        idle = [Move(Verb.DISCARD, start.hands[start.turn.seat][:1])] if start.turn.owes_discard else []
        (turn, judgement), *_ = reviewed(start, [*idle, Move(Verb.END)])
        assert (judgement.chance, judgement.is_missed_win) == (1, True), level.path.name
        assert after_moves(start, read_moves(turn, judgement.whole_win)).leader == turn.seat % 2


def test_a_win_that_is_taken_has_no_loss_and_a_wrong_target_misses_it():
    start = position(["harbingers battle", "abyss"], "c3 1 assassin, d4 2 spike", health=[20, 1])
    taken, missed = (review_of(start, "play battle", f"target c3 {cell}") for cell in ("e1", "d4"))
    assert (taken.chance, taken.loss, taken.better) == (1, 0, ())
    assert (missed.chance, missed.better) == (1, ("play battle", "target c3 e1"))
    assert missed.loss > 0


def test_a_win_that_the_enemy_can_dodge_is_not_forced():
    tiles = "c1 1 banner, c3 2 banner, c2 1 golem, b1 1 crossbowman e"
    judgement = review_of(position(["guardians push battle", "abyss"], tiles, health=[20, 2]), "end")
    assert not judgement.is_forced_win and judgement.chance < 1


def test_a_win_in_the_last_turn_needs_no_fallen_banner():
    start = position(["empire | dragon-rider", "abyss | move"], "c3 2 banner", health=[5, 7], stage="draw", turn=2)
    judgement = reviewed(start, turn_of(start, "end", "end").moves)[1][1]
    assert judgement.is_missed_win and judgement.better[0].startswith("place dragon-rider")


def test_an_unfinished_turn_has_not_passed_its_win_up_yet():
    start = position(["guardians pupil battle", "abyss"], "d3 2 banner", health=[9, 1])
    assert review_of(start, "place pupil c3 se").loss == 0
    assert review_of(start, "discard battle").is_missed_win


def test_a_redraw_that_gives_a_win_away_is_found():
    seats = ["empire | battle-charge move move pikeman pikeman pikeman knight", "abyss"]
    start = position(seats, "d1 1 knight se", health=[20, 2], stage="draw")
    judgement = review_of(start, "redraw", "discard pikeman", "end")
    assert judgement.is_missed_win and play(start, *judgement.better).leader == 0


def test_the_secrets_change_no_judgement():
    start, rng = random_start(Mode.DUEL, 1), random.Random(0)
    game = play_out(start, [lambda view, seed: plan(view, "easy", seed)] * 2, "0")
    turns = [turn for turn in turns_in(start, game.moves)[:4] if turn.moves[0].verb is not Verb.REDRAW]
    for turn in turns:
        other = turn._replace(before=with_secrets_reshuffled(turn.before, turn.seat, rng))
        assert other.before.stacks != turn.before.stacks
        assert judge(other, CLOSE) == judge(turn, CLOSE)


@pytest.mark.parametrize(("mode", "seed"), [(Mode.DUEL, 1), (Mode.DUEL, 3), (Mode.TEAMS, 2), (Mode.TWO_VS_ONE, 4)])
def test_every_other_turn_is_legal_and_has_a_sentence_wherever_random_play_leads(mode, seed):
    turns = turns_in(random_start(mode, seed), [move for _, _, move in random_game(mode, seed)])
    for turn in turns:
        judgement = judge(turn, ROUGH._replace(candidates=1, hands=2) if turn.move_index % 4 == 0 else ROUGH)
        assert 0 <= judgement.loss <= judgement.chance <= 1
        other = read_moves(turn, judgement.other)
        assert after_moves(turn.before, other) is not None
        results = [outcome_of(turn, moves, turns) for moves in (turn.moves, other)]
        assert "{" not in why_worse(*results, judgement) + why_best(*results, judgement)


def test_a_bout_of_brawl_is_reviewed_with_turns_that_are_legal_in_its_file():
    start = new_bout(next(iter(arenas().values())), tuple(built_in_factions().values()), 1)
    game = play_bout(start, [brawler("easy"), brawler("hard")], "0")
    judged = reviewed(start, game.moves)
    losses = [sum(one.loss for turn, one in judged if turn.seat % 2 == team) for team in (0, 1)]
    assert losses[0] > losses[1]
    for turn, judgement in judged:
        assert after_moves_if_legal(turn.before, read_moves(turn, judgement.other)) is not None


@pytest.mark.parametrize("arena", ["moats", "ring"])
def test_a_bout_with_idle_rounds_and_a_full_board_has_a_sentence_for_every_turn(arena):
    start = new_bout(arenas()[arena], tuple(built_in_factions().values())[:2], 1)
    idle = brawler("random")._replace(seconds_for_a_tile=lambda rng: rng.choice((1, 1, 1, 20)))
    game = play_bout(start, [idle, brawler("random")], "0")
    judged = reviewed(start, game.moves)
    turns = [turn for turn, _judgement in judged]
    assert any(len(turn.moves) == 1 for turn in turns)
    for turn, judgement in judged:
        outcomes = [outcome_of(turn, moves, turns) for moves in (turn.moves, read_moves(turn, judgement.other))]
        assert why_worse(*outcomes, judgement) and why_best(*outcomes, judgement)


def test_a_round_of_brawl_with_one_free_cell_is_judged():
    pits = [name for name in CELL_NAMES if name not in ("a1", "c3", "e3")]
    start = position(["empire knight knight", "abyss spike"], "a1 1 banner, e3 2 banner", brawl=True, pits=pits)
    assert reviewed(start, turn_of(start, "place knight c3 e", "end").moves)[0][1].chance > 0


def test_the_last_turn_that_a_level_allows_has_its_final_battle_in_view():
    start = position(["guardians pupil", "abyss"], "d3 2 banner", health=[5, 5], last_turn=3)
    assert reviewed(start, turn_of(start, "end").moves)[0][1].is_missed_win


def test_the_worst_turn_is_judged_closely_first():
    start = position(["empire move", "abyss | chaos chaos push spike spike spike"], health=[8, 8])
    steps = list(review(start, turn_of(start, "end", "discard chaos", "discard chaos", "end").moves))
    assert [(step.judgement.move_index, step.judgement.is_rough) for step in steps[:3]] == [
        (0, True),
        (1, True),
        (1, False),
    ]
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    assert steps[-1].done == pytest.approx(1)


def test_the_sentence_tells_the_real_difference():
    start = position(["empire knight", "abyss"], "c3 2 mygalomorph e, c4 2 spike nw")
    start.hands[0] = (start.options.factions[0].kinds["pikeman"],)
    assert sentence(start, "place pikeman b2 se, end", "place pikeman e3 nw, end") == (
        "Your Pikeman dies at Initiative 3, before it strikes."
    )
    start = position(["guardians golem", "harbingers"], "c1 1 banner, c5 2 sorcerer w")
    assert sentence(start, "place golem a1 nw, end", "place golem c2 e, end") == (
        "Their Sorcerer hits your Banner for 2, and the better turn stops it."
    )
    start = position(["empire battle-charge", "abyss"], "d1 1 knight se")
    assert (
        sentence(start, "end", "play battle-charge") == "It was time to fight: their Banner would lose 2, and yours 0."
    )


def test_a_result_has_the_board_before_its_battle_and_the_health_after():
    start = position(["harbingers assassin battle", "abyss"], "d4 2 spike", health=[20, 5])
    turn = turn_of(start, "place assassin c3 nw", "play battle", "target c3 e1")
    result = outcome_of(turn, turn.moves, [turn])
    assert result.is_fought and result.health == [20, 4] and result.table.health == [20, 5]
    assert result.health in [state.health for state, _ in outcomes(play(start, "place assassin c3 nw", "play battle"))]


def test_the_points_are_the_peoples_worst_turns_their_best_and_a_draw_that_decided():
    start = position(["empire knight", "abyss"])
    chances = [(0.5, 0.45), (0.55, 0.35), (0.65, 0.55), (0.9, 0.9), (0.1, 0.1), (0.9, 0.6), (0.4, 0.32)]
    judged = [
        (
            PlayedTurn(n, replace(start, turn=start.turn._replace(seat=n % 2)), (Move(Verb.END),)),
            Judgement(n, chance, after, ("end",), chance if chance > after else after - 0.05),
        )
        for n, (chance, after) in enumerate(chances)
    ]
    mistakes = [ReviewCard(n, TurnVerdict.MISTAKE) for n in (2, 5, 6)]
    assert points_of(judged, people=[0]) == [
        *mistakes,
        ReviewCard(4, TurnVerdict.BEST),
        ReviewCard(3, TurnVerdict.DRAW),
    ]
