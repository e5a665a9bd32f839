"""What must hold at every moment of every game."""

import random
from functools import cache

import pytest

from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.levels import read_level
from game.the_monolith.files.saves import level_text
from game.the_monolith.rules.cards import FACE_DOWN, Deck
from game.the_monolith.rules.events import Acted, CardTaken, Scored
from game.the_monolith.rules.moves import Verb
from game.the_monolith.rules.play import apply, legal_moves
from game.the_monolith.rules.state import HEARTS, WARRIORS, Phase
from game.the_monolith.rules.units import free_slots
from game.the_monolith.rules.view import view_of
from tests.support.monolith import monolith_level, monolith_start, reshuffled

pytestmark = pytest.mark.slow

GAMES = [(seats, seed) for seats in (3, 4) for seed in range(30)]


def well_armed(seats, rng):
    """A set-up in which each seat has three divinations, and anger to use them."""
    cards = rng.sample(list(built_in_cards().decks[Deck.DIVINATION]), 3 * seats)
    hands = [{"divinations": cards[seat::seats], "anger": 5} for seat in range(seats)]
    units = [f"monolith {seat + 1} alive" for seat in range(seats)]
    events = [{"card": "hit-list", "on": 2, "by": 1}]
    return monolith_level(phase="setup", seats=hands, units=units, events=events, seed=rng.getrandbits(32)).start


@cache
def random_game(seats, seed):
    """Each state, with the move that was made in it and that move's events."""
    rng, steps = random.Random(seed), []
    state = monolith_start(seats, seed) if seed % 2 else well_armed(seats, rng)
    while state.actor is not None:
        moves = legal_moves(state)
        # By verb first, or the many marches would crowd out all else.
        verbs = list(dict.fromkeys(move.verb for move in moves))
        (verb,) = rng.choices(verbs, [0.25 if verb in (Verb.COMMIT, Verb.RELENT) else 1 for verb in verbs])
        move = rng.choice([move for move in moves if move.verb is verb])
        steps.append((state.copy(), move, apply(state, move)))
    return [*steps, (state, None, [])]


def all_cards(state):
    piles = [*state.decks.values(), *state.discards.values(), [entry.card for entry in (*state.row, *state.events)]]
    piles += [faction.divinations + faction.objectives for faction in state.factions]
    return [card for pile in piles for card in pile]


@pytest.mark.parametrize(("seats", "seed"), GAMES)
def test_no_piece_appears_or_vanishes(seats, seed):
    for state, _move, _events in random_game(seats, seed):
        for seat, faction in enumerate(state.factions):
            hearts = [
                faction.available,
                faction.spent,
                faction.unearned,
                *faction.zones.values(),
                *faction.boasts.values(),
            ]
            hearts += [offer.bids[seat] for offer in state.row]
            warriors = [
                faction.reserves,
                faction.anger,
                faction.limbo,
                *faction.warriors.values(),
                *faction.dead.values(),
            ]
            assert (sum(hearts), sum(warriors)) == (HEARTS, WARRIORS) and min(hearts + warriors) >= 0
            assert all(faction.occupies(space) for space, boasts in faction.boasts.items() if boasts)
        assert all(free_slots(state, space) >= 0 for space in state.board.spaces)
        cards = all_cards(state)
        assert len(cards) == len(set(cards))
        # In the Rest Phase, a card that has just been drawn may be in nobody's hand yet.
        assert state.phase is Phase.REST or len(cards) == sum(map(len, built_in_cards().decks.values()))
    assert (state.day, state.phase) == (4, Phase.OVER)
    assert state.factions[state.winner].favor == max(faction.favor for faction in state.factions)


@pytest.mark.parametrize(("seats", "seed"), GAMES[::3])
def test_the_events_add_up_to_the_favor(seats, seed):
    steps = random_game(seats, seed)
    favor = [faction.favor for faction in steps[0][0].factions]
    for event in (event for _state, _move, events in steps for event in events if isinstance(event, Scored)):
        favor[event.seat] += event.favor
    assert favor == [faction.favor for faction in steps[-1][0].factions]


@pytest.mark.parametrize(("seats", "seed"), GAMES[::5])
def test_a_view_does_not_change_when_the_secrets_do(seats, seed):
    rng = random.Random(seed)
    for state, _move, _events in random_game(seats, seed):
        viewer = rng.randrange(seats)
        assert view_of(reshuffled(state, viewer, rng), viewer) == view_of(state, viewer)


def test_no_event_shows_an_objective_that_stays_secret():
    gifts = 0
    for event in (event for game in GAMES for _state, _move, events in random_game(*game) for event in events):
        if isinstance(event, Acted) and event.move.verb is Verb.GIVE:
            gifts += 1
            assert event.move.cards == (FACE_DOWN,)
        assert not isinstance(event, CardTaken) or event.card.deck is not Deck.OBJECTIVE
    assert gifts


def test_the_random_games_make_every_move_and_use_every_card():
    moves = [move for game in GAMES for _state, move, _events in random_game(*game) if move]
    assert {move.verb for move in moves} == set(Verb)
    costly = {card for card in built_in_cards().decks[Deck.DIVINATION].values() if card.has_cost}
    assert {move.card for move in moves if move.verb is Verb.USE} == costly


@pytest.mark.parametrize(("seats", "seed"), GAMES[::7])
def test_a_save_gives_the_same_position(seats, seed, tmp_path):
    steps = random_game(seats, seed)
    for cut in (0, 3, len(steps) // 2, len(steps) - 1):
        path = tmp_path / f"{cut}.toml"
        path.write_text(level_text(steps[0][0], [step[1] for step in steps[:cut]], [None] * seats, None), "utf-8")
        assert read_level(path).replay().state == steps[cut][0]
