"""The bots play every game legally, honestly and repeatably, and see what they should."""

import random
from dataclasses import replace

import pytest

from game.arena.bots import bot
from game.arena.bots.bot import least_harmful, plan
from game.arena.bots.search.planner import Beam
from game.arena.bots.selfplay import bot_turn, planner, play_and_yield_plans, play_out
from game.arena.rules.actions import apply
from game.arena.rules.moves import Verb
from game.arena.rules.notation import write_move
from game.arena.rules.state import GamePhase, Mode
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of
from game.core.difficulty import BOT_NAMES
from tests.support.games import play, position, random_game, random_start

pytestmark = pytest.mark.slow

THINKERS = BOT_NAMES[1:]


@pytest.fixture
def hasty(monkeypatch):
    """The upper levels, with little thought."""
    for name in ("hard", "master"):
        search = bot.SEARCH_SETTINGS[name]
        small = replace(
            search,
            beam=Beam(2, 2, 2),
            candidates=2,
            hands=3,
            finalists=0,
            win_search_positions=min(100, search.win_search_positions),
        )
        monkeypatch.setitem(bot.SEARCH_SETTINGS, name, small)


def turn(state, name, seed=0):
    return [write_move(move) for move in bot_turn(state, name, str(seed))]


@pytest.mark.parametrize("name", ["random", "easy", "master"])
def test_every_plan_is_legal_wherever_random_play_leads(name, hasty):
    seen = set()
    for number, mode in enumerate([*Mode] * 3):
        for count, (state, _, _) in enumerate(random_game(mode, number)):
            if (
                state.decision
                or state.game_phase is not GamePhase.TURNS
                or state.turn.may_redraw
                or count % (9 if name != "master" else 25) == 0
            ):
                tried, moves = state.copy(), plan(view_of(state, state.actor), name, "0")
                assert moves
                for move in moves:
                    assert tried.actor == state.actor
                    apply(tried, move)
                    seen.add(move.verb)
    wanted = {Verb.HIDE, Verb.BANNER, Verb.PLACE, Verb.PLAY, Verb.FACE, Verb.RETREAT, Verb.TARGET}
    assert seen >= wanted | ({Verb.UNFOLD, Verb.REDRAW, Verb.MANEUVER, Verb.END} if name != "random" else set())


@pytest.mark.parametrize("mode", Mode)
def test_easy_beats_random_play(mode):
    for seed in range(4):
        planners = [planner("easy"), planner("random")][:: 1 - 2 * (seed % 2)]
        assert play_out(random_start(mode, seed), planners, str(seed)).end.leader == seed % 2


def with_secrets_reshuffled(state, viewer, rng):
    """Other seats' secret tiles go back into their stacks, and others come out."""
    other = state.copy()
    for seat, stack in enumerate(state.stacks):
        stack = rng.sample(stack, len(stack))
        hidden = list(state.monoliths[seat].hidden)
        for level, tile in enumerate(hidden):
            spare = [n for n, kind in enumerate(stack) if not kind.is_order]
            if tile and tile.secret and seat != viewer and spare:
                hidden[level], stack[spare[0]] = replace(tile, kind=stack[spare[0]]), tile.kind
        other.stacks[seat], other.monoliths[seat] = tuple(stack), state.monoliths[seat]._replace(hidden=tuple(hidden))
    return other


@pytest.mark.parametrize(("name", "mode"), [*((name, Mode.DUEL) for name in BOT_NAMES), ("hard", Mode.TEAMS)])
def test_reshuffling_the_secrets_changes_no_move(name, mode, hasty):
    state, rng, differed = random_start(mode, 1), random.Random(0), 0
    for _, _moves in zip(range(12), play_and_yield_plans(state, [planner("easy")] * 2, "0"), strict=False):
        other = with_secrets_reshuffled(state, state.actor, rng)
        differed += other.monoliths != state.monoliths
        assert turn(other, name) == turn(state, name)
    assert differed


@pytest.mark.parametrize("name", THINKERS)
def test_it_starts_the_battle_that_wins_and_none_that_loses(name):
    winning = position(["empire battle-charge", "abyss"], "d1 1 knight se", health=[20, 2])
    assert play(winning, *turn(winning, name)).leader == 0
    losing = position(["empire battle-charge", "abyss"], "a2 2 mygalomorph e", health=[1, 20])
    assert play(losing, *turn(losing, name)).health == [1, 20]


@pytest.mark.parametrize("name", THINKERS[1:])
def test_it_plans_the_discard_the_placement_and_the_battle_together(name):
    state = position(["empire | move arquebusier battle-charge knight", "abyss"], stage="draw", health=[20, 1])
    moves = turn(state, name)
    assert (moves[0], moves[-1]) == ("discard move", "play battle-charge")
    assert (play(state, *moves).actor, state.leader) == (None, 0)


@pytest.mark.parametrize("name", THINKERS[1:])
def test_it_uses_an_allys_tile(name):
    state = position(["empire move battle-charge", "abyss", "guardians", "abyss"], "c3 3 crossbowman e", health=[20, 2])
    assert (play(state, *turn(state, name)).actor, state.leader) == (None, 0)


@pytest.mark.parametrize("name", ["hard", "master"])
def test_the_upper_levels_guard_against_what_the_enemy_is_sure_to_draw(name):
    """Nothing threatens the Banner yet, but one open line would let a Crossbowman win."""
    seats = ["empire swordsman", "guardians | crossbowman battle battle"]
    tiles = "a1 1 banner, a2 1 rune-strength e, b1 1 rune-strength w, c5 2 banner"
    state = position(seats, tiles, health=[2, 20])
    play(state, *turn(state, name))
    assert play(state, *turn(state, "master")).health[0] > 0


@pytest.mark.parametrize("name", THINKERS)
def test_it_regenerates_the_hit_that_would_lose_the_game(name):
    tiles = "c3 2 banner, c2 2 rune-regeneration e, d2 2 knight, c4 1 wraith w, e1 1 wraith ne, a1 1 banner"
    state = play(position(["abyss battle", "empire"], tiles, health=[20, 1]), "play battle")
    assert turn(state, name) == ["regenerate c2 c3 c4"]


@pytest.mark.parametrize("name", THINKERS[1:])
def test_it_charges_where_a_battle_would_come_too_late(name):
    tiles = "c5 2 banner, c3 1 knight e, a1 1 banner, a2 2 mygalomorph w"
    state = position(["empire battle-charge", "abyss"], tiles, health=[1, 2])
    assert play(state, *turn(state, name)).leader == 0
    assert state.actor is None


def test_the_clock_cuts_a_plan_short_but_leaves_it_legal():
    state = position(["empire | move knight pikeman knight", "abyss"], stage="draw")
    moves = plan(view_of(state, 0), "master", "0", seconds=-1)
    assert {move.verb for move in moves[:-1]} == {Verb.DISCARD} and moves[-1].verb is Verb.END


def test_a_timeout_leaves_the_board_as_it_is():
    state = position(["empire | move knight pikeman knight", "abyss"], stage="draw")
    board = state.board[:]
    while team_of(state.actor) == 0:
        apply(state, least_harmful(view_of(state, 0), "0"))
    assert (state.board, len(state.hands[0])) == (board, 2)


def test_in_the_last_round_the_master_wins_a_close_game():
    tiles = (
        "a1 1 banner nw, a2 1 rune-penetration e, a3 1 golem nw, b1 2 hunter se, b2 1 axeman se, b3 2 assassin nw, "
        "b4 2 herne nw, c1 1 axeman e, c2 1 rune-regeneration e, c3 2 wyrm nw, c4 1 rune-reinforcement se, "
        "c5 2 assassin nw, d1 2 rune-accuracy nw, d2 1 pupil e, d4 1 crossbowman sw, e1 2 spark nw, e2 1 axeman ne, "
        "e3 2 banner nw"
    )
    seats = ["guardians | wyvern push", "harbingers | battle sorcerer rune-regeneration"]
    state = position(seats, tiles, health=[19, 19], stage="draw")
    assert play_out(state, [planner("master"), planner("hard")], "1").end.leader == 0
