"""What a seat wants of each space: for its buildings, the events, and the seat's own cards."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from game.core.rules import Seat
from game.the_monolith.rules.board import BUILDINGS, Board, SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import controls, enemy_strongholds, occupied_spaces, tunnels

_SHARE = 0.45
"""Of an objective's favor. A wish only points the way; `objective_worth` counts the objective itself."""
_SHUNNED = -50


class Wishes:
    """Favor by space, for controlling it, for occupying it, and for the shaman's standing on it."""

    def __init__(self, state: State, seat: Seat, *, stays_home: bool) -> None:
        self.control = defaultdict[SpaceId, float](float)
        self.occupy = defaultdict[SpaceId, float](float)
        self.shaman = defaultdict[SpaceId, float](float)
        faction = state.factions[seat]
        for card in faction.objectives:
            self._add_objective(state, seat, card, _SHARE * card.favor)
        for card in (*faction.divinations, *([faction.shaman] if faction.shaman else [])):
            self._add_ability(state, seat, card)
        if stays_home:
            allowed = (state.board.stronghold(seat), *state.board.of_kind(SpaceKind.MONOLITH))
            self.occupy.update({space: _SHUNNED for space in state.board.spaces if space not in allowed})

    def _add_objective(self, state: State, seat: Seat, card: Card, favor: float) -> None:
        board = state.board
        match card.effect:
            case CardEffect.CONTROL_MONOLITH:
                _add(self.control, board.of_kind(SpaceKind.MONOLITH), favor)
            case CardEffect.SHAMAN_ON_MONOLITH:
                _add(self.shaman, board.of_kind(SpaceKind.MONOLITH), favor)
            case CardEffect.CONTROL_TEMPLES:
                _add(self.control, board.of_kind(SpaceKind.TEMPLE), favor / 2)
            case CardEffect.CONTROL_BUILDINGS_ALONE:
                for spaces in map(board.of_kind, BUILDINGS):
                    lost = [space for space in spaces if _is_a_rivals(state, seat, space)]
                    _add(self.control, tuple(lost or spaces), favor / (1 + len(lost)))
            case CardEffect.CONTROL_ENEMY_STRONGHOLD:
                _add(self.control, tuple(enemy_strongholds(state, seat)), favor)
            case CardEffect.CONTROL_ENEMY_DEAD:
                for space in board.spaces:
                    dead = sum(faction.dead[space] for faction in state.factions) - state.factions[seat].dead[space]
                    self.control[space] += favor * (dead >= card.amount - 1)
            case CardEffect.OCCUPY_TUNNELS:
                _add(self.occupy, tunnels(state), favor / 2)
            case CardEffect.OCCUPY_SPACES if len(occupied_spaces(state, seat)) <= card.amount:
                _add(self.occupy, tuple(board.spaces), favor / 4)
            case CardEffect.LEAVE_STRONGHOLD:
                self.occupy[board.stronghold(seat)] -= favor
            case CardEffect.LINK_STRONGHOLDS:
                line = _supply_line(state, seat)
                lacking = sum(not state.factions[seat].occupies(space) for space in line)
                _add(self.occupy, line, favor * (1.2 if lacking <= 2 else 0.8))

    def _add_ability(self, state: State, seat: Seat, card: Card) -> None:
        board = state.board
        match card.effect:
            case CardEffect.REWARD_SHAMAN_ON_BUILDING:
                for space in (space for kind in BUILDINGS for space in board.of_kind(kind)):
                    self.shaman[space] += card.favor * (0.3 if _is_a_rivals(state, seat, space) else 0.8)
            case CardEffect.REWARD_KILLS_AT_SHAMAN:
                for space, enemies in _enemy_warriors(state, seat).items():
                    self.shaman[space] += 0.6 * card.favor * min(enemies, 3)
            case CardEffect.KILL_NEXT_TO_SHAMAN:
                for space, enemies in _enemy_warriors(state, seat).items():
                    _add(self.shaman, board.spaces[space].neighbours, 0.1 * min(enemies, 2))
            case CardEffect.REWARD_BOASTS_NEAR_SHAMAN:
                for space in occupied_spaces(state, seat):
                    boasts = state.factions[seat].boasts[space] + 0.3 * (board.spaces[space].slots > state.blood[space])
                    _add(self.shaman, (space, *board.spaces[space].neighbours), 0.8 * card.favor * boasts)


def _add(wishes: defaultdict[SpaceId, float], spaces: tuple[SpaceId, ...], favor: float) -> None:
    for space in spaces:
        wishes[space] += favor


def _is_a_rivals(state: State, seat: Seat, space: SpaceId) -> bool:
    return any(controls(state, rival, space) for rival in state.seats if rival != seat)


def _enemy_warriors(state: State, seat: Seat) -> dict[SpaceId, int]:
    counts = zip(*(state.factions[rival].warriors.values() for rival in state.opponents(seat)), strict=True)
    return {space: count for space, count in zip(state.board.spaces, map(sum, counts), strict=True) if count}


def _supply_line(state: State, seat: Seat) -> tuple[SpaceId, ...]:
    """Find the string to an enemy's Stronghold that lacks the fewest spaces."""
    faction = state.factions[seat]
    goals = enemy_strongholds(state, seat)
    strings: list[tuple[float, tuple[SpaceId, ...]]] = [(0, (state.board.stronghold(seat),))]
    seen = set[SpaceId]()
    while strings:
        cost, string = strings.pop(strings.index(min(strings)))
        if string[-1] in goals:
            return string
        for space in state.board.spaces[string[-1]].neighbours:
            if space not in seen:
                seen.add(space)
                strings.append((cost + (0.4 if faction.occupies(space) else 1), (*string, space)))
    return ()


def steps_to_the_monolith(board: Board) -> Mapping[SpaceId, int]:
    """A space from which no way leads there counts as 0."""
    return _steps_to(board.of_kind(SpaceKind.MONOLITH), tuple(board.steps.items()))


@lru_cache(maxsize=8)
def _steps_to(goals: tuple[SpaceId, ...], ways: tuple[tuple[SpaceId, tuple[SpaceId, ...]], ...]) -> dict[SpaceId, int]:
    steps = dict.fromkeys(goals, 0)
    reached = list(goals)
    for space in reached:
        for other in dict(ways)[space]:
            if other not in steps:
                steps[other] = steps[space] + 1
                reached.append(other)
    return {space: steps.get(space, 0) for space, _others in ways}
