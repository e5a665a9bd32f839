"""Every legal move can be entered, nothing else can, and the entities follow the rules."""

import random
from collections import Counter

import pytest

from game.the_monolith.bots.bot import plan
from game.the_monolith.files.new_game import new_game
from game.the_monolith.play.components.pieces import Arrived, Location, Piece
from game.the_monolith.play.components.playback import Score
from game.the_monolith.play.pieces import wanted_pieces
from game.the_monolith.play.prompts.first_prompt import first_prompt
from game.the_monolith.play.prompts.guiding import way_to
from game.the_monolith.rules.moves import Verb
from game.the_monolith.rules.play import apply, apply_legal, legal_moves
from game.the_monolith.rules.view import view_of
from tests.support.driver import ArcadeStick
from tests.support.monolith import armed_start, monolith_start, random_move
from tests.support.monolith_play import (
    MOUSE,
    answer_if_asked,
    enter,
    match_of,
    start_match,
    until_prompted,
    world_of,
)

NAMES = ("A", "B", "C", "D")


def leaves(prompt):
    """The moves of every option, at the lowest and the highest count."""
    for option in (*prompt.options, *prompt.extras, *filter(None, [prompt.finish])):
        if option.then:
            yield from leaves(option.then())
        else:
            yield from (option.moves(count) for count in {prompt.counts[0], prompt.counts[-1]})


@pytest.mark.slow
def test_the_prompts_offer_the_legal_moves_and_no_others():
    met = set()
    for seed in range(24):
        rng, last = random.Random(seed), None
        state = armed_start(3 + seed % 2, rng) if seed else monolith_start(4, seed)
        while state.actor is not None:
            legal = [move for move in legal_moves(state) if move.verb is not Verb.SCORE]
            kinds = {(type(state.decision), move.verb, move.verb is Verb.USE and move.card.id) for move in legal}
            prompt = first_prompt(view_of(state, state.actor), NAMES, last)
            if prompt and (not kinds <= met or rng.random() < 0.01):
                met |= kinds
                for move in rng.sample(legal, min(12, len(legal))):
                    assert way_to(prompt, [move]), move
                offered = list(leaves(prompt))
                assert {moves[0] for moves in offered} <= set(legal)
                for moves in rng.sample(offered, min(12, len(offered))):
                    trial = state.copy()
                    for move in moves:
                        # A card's kill may ask for its victim in the middle of a path.
                        if legal_moves(trial)[0].verb is not Verb.KILL:
                            apply(trial, move)
            last = random_move(state, rng)
            apply_legal(state, last)
    assert {verb for _decision, verb, _card in met} == set(Verb) - {Verb.SCORE}


def assert_the_world_is_the_views(world):
    view = world.context.match.view()
    pieces = Counter(both for _entity, both in world.get_components(Piece, Location))
    assert Counter(map(tuple, pieces.elements())) == +world.singleton(Arrived).counts == wanted_pieces(view)
    assert {score.seat: score.favor for _entity, score in world.get_component(Score)} == {
        seat: faction.favor for seat, faction in enumerate(view.factions)
    }


@pytest.mark.parametrize("kind", ["pads", "keyboard", "stick", "mouse"])
def test_people_and_a_bot_play_to_the_results(open_monolith, kind):
    driver = open_monolith()
    start = new_game([None] * 4, len(kind), days=4 if kind == "pads" else 1, draft=kind != "pads")
    pads = start_match(driver, start, [None, None, None, "easy"])
    if kind != "pads":
        for seat in pads:
            driver.session.seating.give(seat, None)
        shared = {"keyboard": driver.keyboard, "mouse": MOUSE}.get(kind) or driver.plug(ArcadeStick())
        if kind == "stick":
            driver.session.seating.give(0, driver.app.devices.pads[-1])
        pads = dict.fromkeys(pads, shared)
    match = match_of(driver)
    while seat_state := until_prompted(driver):
        if not answer_if_asked(driver, pads):
            assert enter(driver, pads[seat_state.seat], plan(match.view(match.actor), "normal", match.seed))
    driver.until(lambda: driver.on("Results"))
    assert_the_world_is_the_views(world_of(driver))
    assert driver.says(f"{driver.session.seating.name(match.view().winner)} wins")
    if kind == "pads":
        own = [entry for entry in match.history if entry.before.actor != 3]
        assert driver.presses < 1.8 * len(own)


@pytest.mark.parametrize("seed", range(3))
def test_the_entities_follow_a_game_with_many_cards(open_monolith, seed):
    driver = open_monolith()
    start_match(driver, armed_start(4, random.Random(seed), days=2), ["random"] * 4)
    world = world_of(driver)
    driver.until(lambda: driver.on("Results"), 2000)
    assert_the_world_is_the_views(world)
