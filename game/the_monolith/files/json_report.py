"""The position that `resolve --json` prints for a level of The Monolith. Nothing in it is hidden."""

from typing import Any

from game.core.rules import counted_from_1
from game.the_monolith.files.levels import MonolithLevel
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.moves import Zone
from game.the_monolith.rules.state import EventInPlay, Faction, Offer, State


def json_report(level: MonolithLevel) -> dict[str, Any]:
    return {"position": write_position(level.replay().state)}


def write_position(state: State) -> dict[str, Any]:
    return {
        "day": state.day,
        "days": state.days,
        "phase": state.phase.value,
        "turn": counted_from_1(state.actor),
        "first": state.first + 1,
        "surge": counted_from_1(state.surge) or 0,
        "winner": counted_from_1(state.winner),
        "seats": [_write_faction(faction) for faction in state.factions],
        "units": _write_units(state),
        "blood": {space: state.blood[space] for space in state.board.spaces if state.blood[space]},
        "row": [_write_offer(offer) for offer in state.row],
        "shamans": [_write_offer(offer) for offer in state.shamans],
        "events": [_write_event(event) for event in state.events],
    }


def _write_offer(offer: Offer) -> dict[str, Any]:
    return {"card": offer.card.id, "bids": list(offer.bids)}


def _write_faction(faction: Faction) -> dict[str, Any]:
    return {
        "shaman": faction.shaman and faction.shaman.id,
        "favor": faction.favor,
        "available": faction.available,
        "spent": faction.spent,
        "unearned": faction.unearned,
        **{zone.value: faction.zones[zone] for zone in Zone},
        "committed": faction.committed,
        "reserves": faction.reserves,
        "anger": faction.anger,
        "limbo": faction.limbo,
        "divinations": [card.id for card in faction.divinations],
        "objectives": [card.id for card in faction.objectives],
    }


def _write_units(state: State) -> list[dict[str, Any]]:
    return [
        {
            "at": space,
            "seat": seat + 1,
            "warriors": faction.warriors[space],
            "dead": faction.dead[space],
            "shaman": _write_shaman(faction, space),
            "boasts": faction.boasts[space],
        }
        for space in state.board.spaces
        for seat, faction in enumerate(state.factions)
        if faction.has_any_unit(space)
    ]


def _write_shaman(faction: Faction, space: SpaceId) -> str | None:
    if faction.shaman_at != space:
        return None
    return "alive" if faction.shaman_lives else "dead"


def _write_event(event: EventInPlay) -> dict[str, Any]:
    place = {"at": event.space} if event.marked is None else {"on": event.marked + 1}
    return {"card": event.card.id, **place, "by": event.drawn_by + 1}
