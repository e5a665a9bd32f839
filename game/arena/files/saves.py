"""A game as a level file: the position that it began from, every stack, and the moves since."""

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import tomli_w

from game.arena.files.brawl_keys import write_brawl_keys
from game.arena.files.factions import write_faction
from game.arena.files.twist_keys import write_twist
from game.arena.rules.actions import apply_legal
from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import write_move
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import Tile
from game.core.toml.table import FORMAT

_LIST_OF_WORDS = re.compile(r'= \[\n((?: +[\w"-]+,\n)+)\]')
_WIDTH = 100


def level_values(start: State, moves: Sequence[Move], bots: Sequence[str | None]) -> dict[str, Any]:
    """The values of a level file that records a game. `start` is a new game, or a position as a level file gave it."""
    options = start.options
    turn = start.turn
    stacks = _stacks_before_hiding(start, moves)
    hands = start.hands[:]
    stage = _stage_of(start)
    if stage == "draw":
        kept = len(hands[turn.seat]) - turn.drawn
        stacks[turn.seat] = [kind.id for kind in hands[turn.seat][kept:]] + stacks[turn.seat]
        hands[turn.seat] = hands[turn.seat][:kept]
    hidden = sum(move.verb is Verb.HIDE for move in moves)
    seats = []
    for seat, faction in enumerate(options.factions):
        to_hide = start.game_phase is GamePhase.HIDING and _place_in_the_set_up(start, seat) >= hidden
        optional: dict[str, Any] = {
            "bot": bots[seat],
            "hand": [kind.id for kind in hands[seat]],
            "reshuffle": to_hide and start.reshuffles[seat],
        }
        plays = {"plays": options.brawl.plays[seat]} if options.brawl else {}
        seats.append({"faction": faction.id} | _given(optional) | plays | {"stack": stacks[seat]})
    optional = {
        "reinforcements": options.reinforcements,
        "use_monoliths": options.monoliths,
        "draw_ahead": options.draw_ahead,
        "twist": options.twist and write_twist(options.twist),
        "last_turn": options.last_turn,
        "format_1_actions": min(start.format_1_moves_left, len(moves)),
        "tiles": [_given(tile) for tile in write_tiles(start)],
        "monoliths": stage != "setup" and write_monoliths(start),
    }
    head = {"format": FORMAT, "mode": options.mode.value, "stage": stage, "turn": turn.seat + 1, "health": start.health}
    if options.brawl:
        head |= write_brawl_keys(start)
    factions = {faction.id: write_faction(faction) for faction in options.factions}
    tail = {"actions": [write_move(move) for move in moves], "seats": seats, "factions": factions}
    return head | _given(optional) | tail


def level_text(values: Mapping[str, Any]) -> str:
    """TOML with a line for each action, lists of numbers and words run together, and the long `factions` last."""
    head = _toml({key: value for key, value in values.items() if key != "factions"})
    return f"{head}\n{_factions_text(json.dumps(values['factions']))}" if "factions" in values else head


@lru_cache(maxsize=4)
def _factions_text(as_json: str) -> str:
    """They are most of a save, and the same after every move."""
    return _toml({"factions": json.loads(as_json)})


def _toml(values: Mapping[str, Any]) -> str:
    return _LIST_OF_WORDS.sub(_run_together, tomli_w.dumps(values))


def _run_together(found: re.Match[str]) -> str:
    items = " ".join(found[1].split())
    if len(items) < _WIDTH:
        return f"= [{items.removesuffix(',')}]"
    lines = textwrap.wrap(items, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return "= [\n" + "".join(f"    {line}\n" for line in lines) + "]"


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _stage_of(start: State) -> str:
    turn = start.turn
    if start.game_phase is not GamePhase.TURNS:
        return "setup"
    if start.options.brawl:
        return "act"
    as_given = turn.drawn == len(start.hands[turn.seat]) and not (turn.owes_discard or turn.may_redraw)
    return "act" if as_given and not start.last_round else "draw"


def _place_in_the_set_up(start: State, seat: int) -> int:
    order = start.options.order
    slot = start.turn.slot
    return list(dict.fromkeys(order[slot:] + order[:slot])).index(seat)


def _stacks_before_hiding(start: State, moves: Sequence[Move]) -> list[list[str]]:
    """A stack is shuffled after hiding, so the hidden tiles are written on top of what that gave."""
    state = start.copy()
    stacks = [[kind.id for kind in stack] for stack in start.stacks]
    for move in moves:
        if move.verb is not Verb.HIDE:
            break
        seat = state.turn.seat
        apply_legal(state, move)
        stacks[seat] = [kind.id for kind in move.kinds + state.stacks[seat]]
    return stacks


def write_tiles(state: State) -> list[dict[str, Any]]:
    return [
        {"at": CELL_NAMES[cell], "seat": tile.seat + 1, "kind": tile.kind.id, "facing": DIRECTION_NAMES[tile.facing]}
        | _markers(tile)
        for cell, tile in enumerate(state.board)
        if tile is not None
    ]


def write_monoliths(state: State) -> list[dict[str, Any]]:
    return [
        {"seat": seat + 1, "segments": [CELL_NAMES[cell] for cell in monolith.segments]}
        if monolith.segments
        else {"seat": seat + 1, "hidden": [_write_hidden(tile) if tile else {} for tile in monolith.hidden]}
        for seat, monolith in enumerate(state.monoliths)
    ]


def _write_hidden(tile: Tile) -> dict[str, Any]:
    optional = _markers(tile) | {"revealed": not tile.secret}
    return {"seat": tile.seat + 1, "kind": tile.kind.id} | {key: value for key, value in optional.items() if value}


def _markers(tile: Tile) -> dict[str, Any]:
    return {"wounds": tile.wounds, "poison": tile.poison, "net": tile.net, "entrenched": tile.entrenched}
