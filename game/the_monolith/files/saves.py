"""A game as a level file: the position that it began from, its map and cards, and the moves since."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import tomli_w

from game.core.files.match_info import SavedMatchInfo, write_match_info
from game.core.toml.table import FORMAT
from game.the_monolith.files.cards import write_cards
from game.the_monolith.files.json_report import write_position
from game.the_monolith.files.levels import GAME_ID, TEAM_KEYS
from game.the_monolith.files.maps import write_map
from game.the_monolith.rules.moves import Move, write_move
from game.the_monolith.rules.state import Opening, State

_WORKED_OUT = ("unearned", "reserves")
"""A level leaves these counts out, since they are what remains."""


def level_text(start: State, moves: Sequence[Move], bots: Sequence[str | None], info: SavedMatchInfo | None) -> str:
    """Write a game. Its map and cards go with it, so that it still replays after the game's own have changed."""
    assert start.opening is not None, "a view cannot be saved"
    values = {"format": FORMAT, "game": GAME_ID, "actions": [write_move(move) for move in moves]}
    values |= _write_opening(start.opening, start.days, bots)
    if info is not None:
        values["match"] = write_match_info(info, TEAM_KEYS)
    content = {"map": write_map(start.board), "cards": write_cards(start.opening.cards)}
    return f"{tomli_w.dumps(values)}\n{_content_text(json.dumps(content))}"


@lru_cache(maxsize=2)
def _content_text(as_json: str) -> str:
    """They are most of a save, and the same after every move."""
    return tomli_w.dumps(json.loads(as_json))


def _write_opening(opening: Opening, days: int, bots: Sequence[str | None]) -> dict[str, Any]:
    state = opening.position
    position = write_position(state)
    seats = [
        _given({key: value for key, value in seat.items() if key not in _WORKED_OUT} | {"bot": bot})
        for seat, bot in zip(position["seats"], bots, strict=True)
    ]
    values = position | {
        "days": days,
        "turn": opening.turn + 1,
        "left": opening.actions,
        "seed": state.seed,
        "drops": [zone.value for zone in state.drops],
        "draft": state.is_drafted and [offer.card.id for offer in state.shamans],
        "shamans": None,
        "seats": seats,
        "units": [_given(unit) for unit in position["units"]],
        "decks": {deck.value: [card.id for card in cards] for deck, cards in state.decks.items()},
        "discards": _given({deck.value: [card.id for card in cards] for deck, cards in state.discards.items()}),
    }
    return _given(values) | {"shuffle": state.shuffles}


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
