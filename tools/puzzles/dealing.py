"""Raw material: boards from self-play, a hand for each, and the line that hurts the enemy's Banner most."""

import random
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.arena.bots.evaluation.evaluator import starts_battle
from game.arena.bots.search.damage_bound import banners_of, damage_bound, may_raise_the_bound
from game.arena.bots.search.planner import battle_move
from game.arena.bots.search.shortlist import actions_in
from game.arena.bots.selfplay import planner, play_and_yield_plans
from game.arena.files.factions import built_in_factions
from game.arena.rules.actions import advance_until_choice, after_moves, begin_forecast
from game.arena.rules.board import lethally_wounded, refresh_board
from game.arena.rules.moves import Verb
from game.arena.rules.state import GamePhase, Mode, Monolith, Options, State
from game.arena.rules.tiles import Tile
from game.arena.rules.turns import FIRST_USUAL_TURN, fresh_turn, new_game

from .lines import ENEMY, SOLVER, Line, is_acting, line_wins, with_tile
from .search import charges_in

_PLENTY = 99
_FEWEST_TILES = 8
_WIDTH = 8


class Draft(NamedTuple):
    start: State
    line: Line


def boards(seed: str) -> Iterator[State]:
    """The crowded positions of one game, each as either side would have it as the solver."""
    rng = random.Random(seed)
    factions = tuple(rng.sample(list(built_in_factions().values()), 2))
    state = new_game(Options(Mode.DUEL, factions, monoliths=rng.random() < 0.4), rng.getrandbits(30))
    seen = 0
    for _ in play_and_yield_plans(state, [planner("easy")] * 2, seed):
        if (
            state.game_phase is GamePhase.TURNS
            and state.turn.number > seen
            and sum(map(bool, state.board)) >= _FEWEST_TILES
        ):
            seen = state.turn.number
            yield _as_solver(state, state.turn.seat)


def _as_solver(played: State, seat: int) -> State:
    def mine(tile: Tile | None) -> Tile | None:
        return tile and replace(tile, seat=tile.seat ^ seat, team=tile.team ^ seat, secret=False)

    order = (seat, 1 - seat)
    state = new_game(Options(Mode.DUEL, tuple(played.options.factions[one] for one in order)), 0)
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.reshuffles = ()
    state.next_id = played.next_id
    state.turn = fresh_turn(state, SOLVER, FIRST_USUAL_TURN)
    state.health = [played.health[seat], _PLENTY]
    # An enemy Assassin would be asked for its victim, and a solution must replay without the enemy.
    state.board = [None if t and t.seat != seat and t.kind.assassination else mine(t) for t in played.board]
    hidden = played.monoliths[seat].hidden if played.monoliths else ()
    if any(hidden) and all(tile.seat == seat for tile in hidden if tile):
        state.monoliths = [Monolith(tuple(map(mine, hidden))), Monolith()]
    refresh_board(state)
    return state


def dealt(board: State, actions: int, rng: random.Random) -> State:
    """With a hand from the rest of the faction. Now and then the solver would not outlive a Battle as things stand."""
    state = board.copy()
    if state.monoliths:
        kept = [tile for tile in state.monoliths[SOLVER].hidden if tile]
        state.monoliths = [Monolith((rng.choice(kept), None)), Monolith()] if rng.random() < 0.6 else []
    rest = list(state.options.factions[SOLVER].stack)
    for tile in (*state.board, *(tile for monolith in state.monoliths for tile in monolith.hidden)):
        if tile and tile.seat == SOLVER and not tile.kind.is_banner:
            rest.remove(tile.kind)
    kinds = [kind for kind in dict.fromkeys(rest) if not starts_battle(kind)]
    weighed = sorted(kinds, key=lambda kind: -(rng.random() ** (1 / (3 if kind.is_order else 1))))
    if state.board.count(None) <= min(2, actions):
        hand = tuple(kind for kind in weighed if not kind.is_order)[: state.board.count(None)]
    else:
        hand = (*weighed[: min(2, actions)], next(filter(starts_battle, rest)))
    state.hands[SOLVER] = hand
    state.turn = state.turn._replace(drawn=len(hand))
    if rng.random() < 0.25:
        fought = state.copy()
        begin_forecast(fought)
        state.health[SOLVER] = state.health[SOLVER] - fought.health[SOLVER] or state.health[SOLVER]
    return state


def _damage(state: State) -> int:
    """Of a turn that has only decisions left. It is worth nothing if the enemy is asked or the solver falls."""
    if (decision := state.decision) is None:
        return _PLENTY - state.health[ENEMY] if state.health[SOLVER] else 0
    return max(_damage(after_moves(state, [option])) for option in decision.options) if decision.seat == SOLVER else 0


def _faced(state: State, line: Line) -> Iterator[tuple[State, Line]]:
    if state.decision is None or not is_acting(state):
        yield state, line
    elif state.decision.options[0].verb is Verb.FACE:
        for option in state.decision.options:
            yield from _faced(after_moves(state, [option]), (*line, option))


def _ended(state: State, line: Line, charging: bool) -> tuple[int, Line]:
    if not is_acting(state):
        return _damage(state), line
    endings = charges_in(state) if charging else filter(None, [battle_move(state)])
    ways = ((_damage(after_moves(state, [move])), (*line, move)) for move in endings)
    return max(ways, key=lambda way: way[0], default=(0, line))


def drafts(start: State, actions: int, charging: bool, rng: random.Random) -> Iterator[Draft]:
    """A beam's best line of each length that beats all shorter ones, with the enemy's health set to what it takes."""
    layer: list[tuple[State, Line]] = [(start, ())]
    best, _ = _ended(start, (), charging)
    for depth in range(actions):
        found = []
        for state, line in layer:
            falls_short = not charging and damage_bound(state, ENEMY) <= best
            banners = banners_of(state, ENEMY)
            for move in actions_in(state):
                is_idle = falls_short and not may_raise_the_bound(state, move, banners)
                if move.ends_turn or (is_idle and (move.facing or depth == actions - 1)):
                    continue
                for then, longer in _faced(after_moves(state, [move]), (*line, move)):
                    hope = damage_bound(then, ENEMY) if is_acting(then) else _PLENTY
                    damage, whole = _ended(then, longer, charging) if charging or hope > best else (hope, longer)
                    found.append((damage, hope + rng.random(), then, longer, whole))
        found.sort(key=lambda entry: -entry[0] - entry[1] / 100)
        if found and found[0][0] > best:
            best = found[0][0]
            puzzle = start.copy()
            puzzle.health[ENEMY] = best
            yield Draft(puzzle, found[0][4])
        # What aims at the Banner but dies first is the seed of a good puzzle, so hope counts as much as damage.
        found.sort(key=lambda entry: -entry[0] - entry[1])
        layer = _varied((state, line) for _, _, state, line, _ in found if is_acting(state))


def _varied(ranked: Iterable[tuple[State, Line]]) -> list[tuple[State, Line]]:
    """The best line for each choice of tiles and Orders, since a Push or a step aside gains nothing by itself."""
    firsts: dict[Hashable, tuple[State, Line]] = {}
    for state, line in ranked:
        sort = frozenset((move.verb, move.kinds, move.verb is Verb.PLACE or move.cells[0]) for move in line)
        firsts.setdefault(sort, (state, line))
    return list(firsts.values())[:_WIDTH]


def without_bystanders(draft: Draft) -> Draft:
    """An attacker that hits the Banner as hard with the solution as without is only a term in a sum."""
    start, line = draft
    for cell, tile in enumerate(start.board):
        if tile and tile.seat == SOLVER and tile.kind.initiatives and not tile.kind.is_banner:
            less = with_tile(start, cell, None)
            share = _battle_damage(start) - _battle_damage(less)
            less.health[ENEMY] -= share
            if 0 < share < start.health[ENEMY] and not lethally_wounded(less) and line_wins(less, line):
                return without_bystanders(Draft(less, line))
    return draft


def _battle_damage(state: State) -> int:
    state = state.copy()
    state.game_phase = GamePhase.FORECAST
    state.health = [_PLENTY, _PLENTY]
    advance_until_choice(state)
    return _damage(state)
