"""What the game's own map and cards must keep to."""

from collections import Counter

import pytest

from game.core.paths import LEVELS
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.levels import level_errors
from game.the_monolith.files.maps import built_in_map
from game.the_monolith.play.text.cards import effect_text
from game.the_monolith.rules.board import BUILDINGS, SpaceKind
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.effects import Window

CARDS = built_in_cards()
ALL_CARDS = [*CARDS.shamans.values(), *(card for deck in CARDS.decks.values() for card in deck.values())]


def distances(board, origin):
    steps = {origin: 0}
    for space in (reached := [origin]):
        for other in board.steps[space]:
            if other not in steps:
                steps[other] = steps[space] + 1
                reached.append(other)
    return steps


def test_the_map_has_the_rulebooks_buildings():
    board = built_in_map(4)
    kinds = Counter(space.kind.value for space in board.spaces.values())
    assert kinds - Counter(plain=99) == {"monolith": 1, "stronghold": 4, "temple": 4, "mausoleum": 4, "scriptorium": 3}
    assert 22 <= len(board.spaces) <= 30 and len(board.tunnels) >= 2
    assert all(3 <= one.slots <= 5 if one.id == "monolith" else one.slots <= 3 for one in board.spaces.values())


def test_only_spaces_that_touch_are_adjacent_and_red_lines_part_some():
    spaces = built_in_map(4).spaces.values()
    touching = {(one.id, other.id) for one in spaces for other in spaces if one.place.touches(other.place)}
    assert {(one.id, other) for one in spaces for other in one.neighbours} < touching


def test_three_seats_lock_four_spaces_with_the_spare_stronghold():
    board = built_in_map(3)
    assert len(board.locked) == 4 and 3 in [space.seat for space in board.locked]
    assert len(board.tunnels) >= 2


@pytest.mark.parametrize("seats", [3, 4])
def test_the_map_is_connected_and_each_stronghold_is_as_near_to_everything(seats):
    board = built_in_map(seats)
    from_home = [distances(board, board.stronghold(seat)) for seat in range(seats)]
    assert all(steps.keys() == board.spaces.keys() for steps in from_home)
    for kind in (SpaceKind.MONOLITH, SpaceKind.STRONGHOLD, *BUILDINGS):
        nearest = [min(steps[space] for space in board.of_kind(kind) if steps[space]) for steps in from_home]
        assert max(nearest) - min(nearest) <= 1, kind


def test_there_are_five_shamans_and_18_cards_a_deck_and_no_two_do_the_same():
    assert [len(CARDS.shamans), *map(len, CARDS.decks.values())] == [5, 18, 18, 18]
    assert len({card.effect for card in ALL_CARDS}) == len(ALL_CARDS)
    assert {card.rating for card in CARDS.decks[Deck.DIVINATION].values()} == {1, 2, 3, 4}
    assert CARDS.shamans["herrodex"].set_up == (12, 3, 3, 2)


def test_every_window_has_a_card():
    assert {card.window for card in ALL_CARDS if card.deck} == set(Window)


def test_a_card_is_read_in_one_breath():
    assert [card.id for card in ALL_CARDS if not 0 < len(effect_text(card).split()) <= 25] == []


@pytest.mark.parametrize("path", sorted(LEVELS.glob("the-monolith/*/*.toml")), ids=lambda path: path.stem)
def test_the_games_own_levels_are_sound(path):
    assert level_errors(path) == []
