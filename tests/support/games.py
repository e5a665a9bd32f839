"""Random games and small positions for tests."""

import hashlib
import random
from pathlib import Path

from game.arena.files.factions import built_in_factions
from game.arena.files.levels import ArenaLevel
from game.arena.files.positions import read_position
from game.arena.rules.actions import apply
from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.notation import read_move, write_move
from game.arena.rules.state import Mode, Options, seat_count
from game.arena.rules.turns import new_game
from game.core.toml.table import open_values

MOST_MOVES = 3000


def random_start(mode, seed):
    rng = random.Random(f"start {seed}")
    factions = tuple(rng.choices(list(built_in_factions().values()), k=seat_count(mode)))
    options = Options(mode, factions, reinforcements=seed % 3 == 0, monoliths=seed % 4 != 0)
    return new_game(options, seed, first=rng.randrange(seat_count(mode)))


def random_move(moves, rng):
    """By sort of move first, or placements would drown out all else; and seldom a waste, so that boards fill."""
    sorts = {}
    for move in moves:
        sorts.setdefault((move.verb, move.effect), []).append(move)
    weights = [{Verb.DISCARD: 0.1, Verb.END: 0.4, Verb.PLACE: 4}.get(verb, 1) for verb, _ in sorts]
    return rng.choice(rng.choices(list(sorts.values()), weights)[0])


def random_game(mode, seed):
    """Yields the state, its legal moves and the move that is then made, until the game is over."""
    state, rng = random_start(mode, seed), random.Random(seed)
    for _ in range(MOST_MOVES):
        moves = legal_moves(state)
        move = random_move(moves, rng)
        yield state, moves, move
        apply(state, move)
        if state.actor is None:
            return
    raise AssertionError("the game did not end")


def fingerprint(seed):
    """Of every legal move and every position in one game of each mode."""
    digest = hashlib.sha256()
    for mode in Mode:
        for state, moves, _ in random_game(mode, seed):
            digest.update(repr(([*map(write_move, moves)], state.board, state.hands, state.stacks)).encode())
    return digest.hexdigest()


def level(seats, tiles="", **keys):
    """A level's values from short text.

    A seat is "FACTION HAND... [| STACK...]". Tiles are "CELL SEAT KIND [FACING] [wN] [pN] [net] [entrenched]", with
    commas between. A Banner that is left out gets a corner.
    """
    values = {"mode": {2: "duel", 3: "two-vs-one", 4: "teams"}[len(seats)], "seats": [], "tiles": [], **keys}
    for seat in seats:
        front, _, stack = seat.partition("|")
        faction, *hand = front.split()
        values["seats"].append({"faction": faction, "hand": hand} | ({"stack": stack.split()} if stack else {}))
    for text in filter(str.strip, tiles.split(",")):
        at, seat, kind, *marks = text.split()
        values["tiles"].append({"at": at, "seat": int(seat), "kind": kind} | dict(map(_mark, marks)))
    for seat in range(1, len(seats) + 1):
        placed = any(tile["seat"] == seat and tile["kind"] == "banner" for tile in values["tiles"])
        if not placed and keys.get("stage") != "setup":
            at = next(at for at in ("a3", "e1", "a1", "e3") if all(tile["at"] != at for tile in values["tiles"]))
            values["tiles"].append({"at": at, "seat": seat, "kind": "banner"})
    return values


def _mark(text):
    if text in DIRECTION_NAMES:
        return "facing", text
    if text[1:].isdigit():
        return {"w": "wounds", "p": "poison"}[text[0]], int(text[1:])
    return text, True


def position(seats, tiles="", **keys):
    with open_values(level(seats, tiles, **keys), Path("test.toml")) as table:
        return read_position(table, built_in_factions())


def as_level(state, *bots):
    """A level that starts from a state, with bots in these seats."""
    return ArenaLevel(
        Path("test.toml"), "", state, (), tuple("easy" if s in bots else None for s in state.options.seats)
    )


def move_in(state, text):
    return read_move(text, state.options.factions[state.actor])


def play(state, *texts):
    for text in texts:
        apply(state, move_in(state, text))
    return state


def legal(state):
    return [write_move(move) for move in legal_moves(state)]


def at(name):
    return CELL_NAMES.index(name)


def survivors(state):
    """Every tile but the Banners."""
    return [f"{CELL_NAMES[cell]} {t.kind.id}" for cell, t in enumerate(state.board) if t and not t.kind.is_banner]
