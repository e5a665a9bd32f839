"""The actions that are worth playing out, each with the manipulation of fate that it needs."""

from collections.abc import Iterator

from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.bots.lines import Line
from game.the_monolith.bots.skills import Skill
from game.the_monolith.rules.action_phase import boasts, slays
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import Move, Verb, Zone
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import destinations, shaman_destinations, spaces_with_warriors

_LEAST_USEFUL_FIRST = (Zone.MANEUVER, Zone.BOAST, Zone.SLAY)


def action_lines(start: Line, evaluator: Evaluator, skill: Skill) -> Iterator[Line]:
    """List some actions of each kind. A line may still have its action open."""
    state, seat = start.state, evaluator.seat
    yield start.then(Move(Verb.RELENT))
    for zone in Zone:
        fates = _fates_for(state, seat, zone)
        if fates is None:
            continue
        if zone is Zone.MANEUVER:
            moves = _maneuvers(state, evaluator)[: skill.tries]
        else:
            moves = slays(state, seat) if zone is Zone.SLAY else boasts(state, seat)
        line = start
        for fate in fates if moves else ():
            line = line.then(fate)
        yield from map(line.then, moves)
    yield from map(start.then, _sacrifices(state, evaluator, skill))


def _fates_for(state: State, seat: int, zone: Zone) -> list[Move] | None:
    """List the fewest moves that bring a heart into a zone. None if the seat's anger is too little."""
    faction = state.factions[seat]
    fates: list[Move] = []
    while not faction.zones[zone]:
        zone = zone.next.next
        fates.insert(0, Move(Verb.FATE, zone=zone))
        if len(fates) > faction.anger:
            return None
    return fates


def _maneuvers(state: State, evaluator: Evaluator) -> list[Move]:
    """List the steps of single units, best first by their estimates."""
    change = evaluator.change
    steps = [
        (change(origin, -1) + change(space, 1), origin, space, False)
        for origin in spaces_with_warriors(state, evaluator.seat)
        for space in destinations(state, origin)
    ]
    faction = state.factions[evaluator.seat]
    origin = faction.shaman_at
    for space in shaman_destinations(state, evaluator.seat):
        ends = [space]
        if faction.card_with(CardEffect.MOVE_SHAMAN_FURTHER):
            ends += [further for further in destinations(state, space) if further != origin]
        steps.append((change(origin, 0, -1) + max(change(end, 0, 1) for end in ends), origin, space, True))
    steps.sort(reverse=True)
    return [Move(Verb.MANEUVER, spaces=(origin, to), shaman=shaman) for _gain, origin, to, shaman in steps[:8]]


def _sacrifices(state: State, evaluator: Evaluator, skill: Skill) -> list[Move]:
    """List those of the warriors that are missed least, and of those that take an enemy with them."""
    faction = state.factions[evaluator.seat]
    spaces = sorted(spaces_with_warriors(state, evaluator.seat), key=lambda space: -evaluator.change(space, -1))
    chosen = spaces[:1]
    if faction.card_with(CardEffect.KILL_WITH_SACRIFICE):
        enemies = [other for other in state.factions if other is not faction]
        chosen += [space for space in spaces[1:] if any(enemy.warriors[space] for enemy in enemies)][: skill.tries]
    zones = [zone for zone in _LEAST_USEFUL_FIRST if faction.zones[zone]][:2]
    return [Move(Verb.SACRIFICE, spaces=(space,), zone=zone) for space in chosen for zone in zones]
