"""Measures how each faction's share of wins changes if both bots overlook a part of the game.

The rules stay as they are. A bot plans its turn in a copy of its view that lacks that part.
"""

import argparse
import random
import statistics
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import permutations

from game.arena.bots.bot import plan
from game.arena.bots.evaluation.evaluator import starts_battle
from game.arena.bots.selfplay import play_out
from game.arena.files.factions import built_in_factions
from game.arena.rules.auras import auras_of
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, Mode, Options, State
from game.arena.rules.tiles import FACE_DOWN, Faction, Feature, OrderEffect, Tile, TileKind
from game.arena.rules.turns import new_game
from game.core.system.parallel import in_parallel

PARTS = ("Charges", "Poison", "kept Battles")
PAIRINGS = list(permutations(built_in_factions().values(), 2))


@cache
def kind_without(parts: tuple[str, ...], kind: TileKind) -> TileKind:
    if kind is FACE_DOWN:
        return kind
    if "Charges" in parts:
        effects = tuple(effect for effect in kind.effects if effect is not OrderEffect.CHARGE)
        kind = replace(kind, effects=effects, gift=kind.gift and replace(kind.gift, charge=0))
    if "Poison" in parts:
        features = tuple(feature for feature in kind.features if feature is not Feature.VENOM)
        kind = replace(kind, features=features, gift=kind.gift and replace(kind.gift, venom=0))
    return kind


@cache
def faction_without(parts: tuple[str, ...], faction: Faction) -> Faction:
    return replace(faction, kinds={key: kind_without(parts, kind) for key, kind in faction.kinds.items()})


def view_without(parts: tuple[str, ...], view: State) -> State:
    def seen(tile: Tile | None) -> Tile | None:
        poison = tile.poison if tile and "Poison" not in parts else 0
        return tile and replace(tile, kind=kind_without(parts, tile.kind), poison=poison)

    blind = view.copy()
    blind.options = replace(view.options, factions=tuple(faction_without(parts, one) for one in view.options.factions))
    for piles in (blind.stacks, blind.hands, blind.discards):
        piles[:] = [tuple(kind_without(parts, kind) for kind in pile) for pile in piles]
    blind.monoliths = [one._replace(hidden=tuple(map(seen, one.hidden))) for one in view.monoliths]
    blind.board = list(map(seen, view.board))
    blind.auras = auras_of(blind.board)
    return blind


def blind_plan(parts: tuple[str, ...], bot: str, view: State, seed: str) -> list[Move]:
    """Plan without some parts. The set-up and decisions see everything."""
    if view.game_phase is not GamePhase.TURNS or view.decision:
        return plan(view, bot, seed)
    seat = view.turn.seat
    kinds = view.options.factions[seat].kinds
    moves = [
        move._replace(kinds=tuple(kinds[kind.id] for kind in move.kinds))
        for move in plan(view_without(parts, view), bot, seed)
    ]
    if "kept Battles" not in parts or not moves[-1].ends_turn or view.turn.features_only:
        return moves
    kept = Counter(view.hands[seat]) - Counter(kind for move in moves for kind in move.kinds)
    return [Move(Verb.DISCARD, (kind,)) for kind in kept.elements() if starts_battle(kind)] + moves


def duel(parts: tuple[str, ...], bot: str, seed: int, number: int) -> dict[str, bool]:
    """Give whether each of a game's factions won."""
    rng = random.Random(f"blindness {seed} {number}")
    factions = PAIRINGS[number % len(PAIRINGS)]
    start = new_game(Options(Mode.DUEL, factions, monoliths=True), rng.getrandbits(32))
    winner = play_out(start, [partial(blind_plan, parts, bot)] * 2, str(rng.random())).end.leader
    return {faction.id: winner == seat for seat, faction in enumerate(factions)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--games", type=int, default=480, help="for each line of the result")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for parts in ((), *((part,) for part in PARTS), PARTS):
        games = list(in_parallel(partial(duel, parts, arguments.bot, arguments.seed), arguments.games, None))
        shares = {one: statistics.fmean(game[one] for game in games if one in game) for one in built_in_factions()}
        print(f"overlooking {', '.join(parts) or 'nothing'}:", *(f"{one} {won:.0%}" for one, won in shares.items()))


if __name__ == "__main__":
    main()
