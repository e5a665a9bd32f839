"""What `resolve` prints without `--json`: events and positions in words."""

from collections.abc import Iterator

from game.core.words import escaped
from game.the_monolith.files.levels import MonolithLevel
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import FACE_DOWN
from game.the_monolith.rules.events import Acted, CardTaken, Event, PhaseBegan, Scored
from game.the_monolith.rules.moves import Zone, write_move
from game.the_monolith.rules.play import legal_moves
from game.the_monolith.rules.state import Faction, Phase, State


def text_report(level: MonolithLevel, legal: bool) -> Iterator[str]:
    """Tell what the level's actions did, and where play stands."""
    state, _moves, events = level.replay()
    lines = [level.title] if level.title else []
    lines += filter(None, map(_sentence, (*level.opening_events, *events)))
    lines += ["", *_describe(state)]
    if legal:
        lines += [f"  {write_move(move)}" for move in legal_moves(state)]
    return map(escaped, lines)


def _sentence(event: Event) -> str | None:
    match event:
        case Acted(seat, move):
            return f"Seat {seat + 1}: {write_move(move)}"
        case PhaseBegan(day, phase):
            return f"Day {day}: the {phase.value.capitalize()} Phase begins."
        case Scored(seat, favor, source):
            return f"  Seat {seat + 1} {'scores' if favor > 0 else 'loses'} {abs(favor)} favor for {source.value}."
        case CardTaken(seat, card):
            return f"  Seat {seat + 1} takes {'an objective' if card is FACE_DOWN else card.name}."
    return None


def _describe(state: State) -> Iterator[str]:
    for space in state.board.spaces:
        if contents := list(_contents(state, space)):
            yield f"  {space}: {'; '.join(contents)}"
    for seat, faction in enumerate(state.factions):
        yield f"Seat {seat + 1}: {_describe_faction(faction)}."
    for offer in state.row:
        yield f"In the row: {offer.card.name}, with bids of {', '.join(map(str, offer.bids))}."
    for offer in state.shamans:
        yield f"On offer: {offer.card.name}, with bids of {', '.join(map(str, offer.bids))}."
    for event in state.events:
        if event.marked is not None:
            yield f"{event.card.name} marks seat {event.marked + 1}."
    if state.winner is not None:
        yield f"Seat {state.winner + 1} wins."
    elif state.actor is not None and state.phase is Phase.SET_UP:
        yield f"Set-up. Seat {state.actor + 1} is to choose."
    elif state.actor is not None:
        yield f"Day {state.day}, {state.phase.value.capitalize()} Phase. Seat {state.actor + 1} is to act."


def _contents(state: State, space: SpaceId) -> Iterator[str]:
    for seat, faction in enumerate(state.factions):
        counts = {"living": faction.warriors[space], "dead": faction.dead[space], "boasting": faction.boasts[space]}
        parts = [f"{count} {what}" for what, count in counts.items() if count]
        if faction.shaman_at == space:
            parts.append("its shaman" if faction.shaman_lives else "its dead shaman")
        if parts:
            yield f"seat {seat + 1} has {', '.join(parts)}"
    if state.blood[space]:
        yield f"{state.blood[space]} blood"
    yield from (event.card.name for event in state.events if event.space == space)


def _describe_faction(faction: Faction) -> str:
    counts = {"favor": faction.favor, "available": faction.available, "anger": faction.anger}
    counts |= {f"in {zone.value}": faction.zones[zone] for zone in Zone if faction.zones[zone]}
    cards = [card.name for card in (faction.shaman, *faction.divinations, *faction.objectives) if card]
    return ", ".join([*(f"{count} {what}" for what, count in counts.items()), *cards])
