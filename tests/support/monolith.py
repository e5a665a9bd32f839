"""Levels of The Monolith, written as the cases in tests/data/the-monolith/ write them."""

import tomllib
from collections import Counter
from pathlib import Path

from game.core.toml.table import open_values
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.bots.bot import plan
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.new_game import new_game
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.moves import Verb, Zone
from game.the_monolith.rules.play import apply_legal, legal_moves
from game.the_monolith.rules.state import Phase
from game.the_monolith.rules.view import view_of

FOLDER = Path(__file__).parents[1] / "data/the-monolith"
BOOKS = [tomllib.loads((FOLDER / name).read_text("utf-8")) for name in ("cases.toml", "rulings.toml", "own-cards.toml")]
DEFAULTS = BOOKS[0]["defaults"]
COUNTS = {"w": "warriors", "d": "dead", "b": "boasts"}


def unit(line):
    """`temple 1 w3 d1 b2 alive`: a space, a seat, and its warriors, dead, boasts and shaman there."""
    space, seat, *words = line.split()
    counts = {COUNTS[word[0]]: int(word[1:]) for word in words if word[1:].isdigit()}
    shaman = {"shaman": words[-1]} if words and words[-1] in ("alive", "dead") else {}
    return {"at": space, "seat": int(seat)} | counts | shaman


def monolith_values(**keys):
    values = DEFAULTS | keys
    return values | {"units": list(map(unit, values.get("units", []))), "decks": DEFAULTS["decks"] | values["decks"]}


def monolith_level(**values):
    """A level on the game's own map, with its units written as in a case."""
    values = {"seats": [{"available": 12}] * 4} | values | {"units": list(map(unit, values.get("units", [])))}
    with open_values(values, Path("test.toml")) as table:
        return THE_MONOLITH.read_level(table, Path("test.toml"))


def monolith_start(seats, seed):
    """A new game. Every third has a draft."""
    return new_game([None] * seats, seed, draft=seed % 3 == 0)


def armed_start(seats, rng, days=4):
    """A set-up in which each seat has three divinations, and anger to use them."""
    cards = rng.sample(list(built_in_cards().decks[Deck.DIVINATION]), 3 * seats)
    hands = [{"divinations": cards[seat::seats], "anger": 5} for seat in range(seats)]
    units = [f"monolith {seat + 1} alive" for seat in range(seats)]
    return monolith_level(phase="setup", days=days, seats=hands, units=units, seed=rng.getrandbits(32)).start


def random_move(state, rng):
    """By verb first, or the many marches would crowd out all else."""
    moves = legal_moves(state)
    verbs = list(dict.fromkeys(move.verb for move in moves))
    (verb,) = rng.choices(verbs, [0.25 if verb in (Verb.COMMIT, Verb.RELENT) else 1 for verb in verbs])
    return rng.choice([move for move in moves if move.verb is verb])


def bots_moves(start, until, bot="normal"):
    """The moves of bots up to the first state that meets a condition."""
    state, moves = start.copy(), []
    while state.actor is not None and not until(state):
        for move in plan(view_of(state, state.actor), bot, str(len(moves))):
            apply_legal(state, move)
            moves.append(move)
    return moves


def reshuffled(state, viewer, rng):
    """The same state, with other secrets wherever the viewer does not know them."""
    other, known = state.copy(), state.factions[viewer].has_seen
    rivals = [faction for seat, faction in enumerate(other.factions) if seat != viewer]
    unknown = [*other.decks[Deck.OBJECTIVE], *(card for one in rivals for card in one.objectives if card not in known)]
    rng.shuffle(unknown)
    for faction in rivals:
        faction.objectives = tuple(card if card in known else unknown.pop() for card in faction.objectives)
    other.decks = {deck: tuple(rng.sample(cards, len(cards))) for deck, cards in other.decks.items()}
    other.decks[Deck.OBJECTIVE] = tuple(unknown)
    other.seed = rng.getrandbits(32)
    if state.phase is Phase.ORDER:
        for faction in other.factions:
            faction.zones = Counter(rng.choices(list(Zone), k=faction.hearts_in_zones))
    return other
