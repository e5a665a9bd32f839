"""Whatever is done in the sandbox, the position is one that a level file holds."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from game.arena.files.factions import built_in_factions
from game.arena.files.levels import read_level
from game.arena.files.saves import write_monoliths, write_tiles
from game.arena.rules.hexes import CELLS, NEIGHBOURS
from game.arena.rules.state import Mode
from game.arena.screens.sandbox import edits, setups
from game.arena.screens.sandbox.edits import InHand, InMonolith
from game.arena.screens.sandbox.sandbox_file import SandboxFile
from game.arena.screens.sandbox.validation import EditError
from game.core.storage.store import Store
from game.core.storage.writer import BackgroundWriter
from tests.support.games import at, position, random_game, survivors

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path))


def told(state):
    options, piles = state.options, [[kind.id for kind in pile] for pile in state.hands + state.stacks]
    rules = options.mode, [one.id for one in options.factions], options.monoliths, options.reinforcements
    discards = [Counter(kind.id for kind in pile) for pile in state.discards]
    return (
        rules,
        write_tiles(state),
        write_monoliths(state),
        piles,
        discards,
        state.health,
        state.turn,
        state.game_phase,
    )


def assert_opens_the_same(state):
    writer, saved = BackgroundWriter(), []
    SandboxFile(Store(writer, print)).save_level(state, "test", saved.append)
    writer.finish()
    assert told(read_level(saved[0]).start) == told(state)


def random_edit(state, rng):
    options, seat = state.options, rng.choice(state.options.seats)
    place = rng.choice([*CELLS, *edits.slots_of(state, seat) * 2])
    owner = seat if isinstance(place, InHand) else rng.choice(options.seats)
    kind = rng.choice(options.factions[owner].stack)
    hidden = [slot for slot in edits.slots_of(state, seat) if isinstance(slot, InMonolith)]
    marked = rng.choice([one for one in (*CELLS, *hidden) if edits.tile_in(state, one)])
    marker = rng.choice([{"wounds": rng.randint(-1, 2)}, {"poison": rng.randint(-1, 4)}, {"net": True}])
    origin, rule = rng.choice([one for one in CELLS if state.board[one]]), rng.choice(["monoliths", "reinforcements"])
    first = rng.choice(NEIGHBOURS[state.banner_cell(seat)])
    ways = [
        *[lambda: edits.set_tile(state, place, owner, kind, rng.randrange(6))] * 12,
        *[lambda: edits.alter(state, marked, **marker, entrenched=rng.random() < 0.3)] * 6,
        *[lambda: edits.move(state, origin, rng.choice(CELLS), rng.randrange(6))] * 4,
        *[lambda: edits.unfold(state, seat, (first, rng.choice(NEIGHBOURS[first])))] * 3 * len(hidden),
        *[lambda: edits.fold(state, seat)] * (options.monoliths and not hidden),
        lambda: edits.remove(state, place),
        lambda: setups.with_turn(state, seat),
        lambda: setups.with_health(state, seat % 2, rng.randint(-5, 105)),
        lambda: setups.with_mode(state, rng.choice(list(Mode))),
        lambda: setups.with_faction(state, seat, rng.choice(list(built_in_factions().values()))),
        lambda: setups.with_options(state, replace(options, **{rule: rng.random() < 0.7})),
    ]
    return rng.choice(ways)()


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_give_a_level_that_opens_to_the_same_position(seed):
    rng, state, refused = random.Random(seed), setups.empty_table(), 0
    for number in range(240):
        old, before = state, told(state)
        try:
            state = random_edit(state, rng)
        except EditError:
            refused += 1
        assert told(old) == before, "Undo needs it unchanged"
        if number % 12 == 11:
            assert_opens_the_same(state)
    assert 0 < refused < 160


@pytest.mark.parametrize("mode", Mode)
def test_any_moment_of_a_game_can_be_edited(mode):
    for number, (state, _, _) in enumerate(random_game(mode, 5)):
        if number % 25 == 0 or (state.decision and number % 3 == 0):
            assert_opens_the_same(setups.editable_copy(state))
    assert_opens_the_same(setups.editable_copy(state))


SLOT = InMonolith(0, 0)


def kind(name):
    return built_in_factions()["empire"].kinds[name]


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda s: edits.remove(s, at("a3")), "A Banner stays"),
        (lambda s: edits.set_tile(s, at("c1"), 0, kind("move")), "only be in a hand"),
        (lambda s: edits.set_tile(s, InMonolith(1, 0), 0, kind("dragon-rider")), "no copy is left"),
        (lambda s: edits.alter(s, at("c3"), wounds=5), "more Wounds than Toughness"),
        (lambda s: edits.alter(edits.set_tile(s, SLOT, 0, kind("knight")), SLOT, wounds=100), "more Wounds"),
        (lambda s: edits.alter(s, at("a3"), wounds=1), "loses health"),
        (lambda s: edits.alter(s, at("c3"), poison=6), "only 5 Poison"),
        (lambda s: edits.unfold(s, 0, (at("a2"), at("e3"))), "stay connected"),
        (lambda s: edits.move(edits.unfold(s, 0, (at("a2"), at("a1"))), at("e1"), at("a1"), 0), "share a cell"),
    ],
)
def test_a_refusal_gives_its_reason(edit, reason):
    with pytest.raises(EditError, match=reason):
        edit(position(["empire", "abyss"], "c3 1 dragon-rider", use_monoliths=True))


def test_a_given_stack_keeps_its_order():
    state = position(["empire | knight move pikeman", "abyss"])
    state = edits.set_tile(state, at("c3"), 0, kind("swordsman"))
    assert [one.id for one in state.stacks[0]] == ["knight", "move", "pikeman"]


def test_an_empty_segment_slides_under_a_tile_and_folds_with_it():
    state = position(["empire", "abyss"], "a2 2 spike", use_monoliths=True)
    state = edits.unfold(edits.set_tile(state, InMonolith(0, 1), 0, kind("knight")), 0, (at("a2"), at("a1")))
    assert survivors(state) == ["a1 knight", "a2 spike"]
    state = edits.fold(state, 0)
    assert not survivors(state)
    assert [tile.kind.id for tile in state.monoliths[0].hidden] == ["spike", "knight"]


def test_a_hand_takes_no_tile_of_another_faction():
    state = setups.empty_table()
    foreign = next(kind for kind in state.options.factions[1].kinds.values() if not kind.is_banner)
    with pytest.raises(EditError, match="no copy is left"):
        edits.set_tile(state, edits.InHand(0, 0), 1, foreign)
