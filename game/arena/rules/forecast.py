"""What a Battle would do now. It is fought by the real resolver, on a view, so it knows no secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.arena.rules import events as ev
from game.arena.rules.actions import apply_legal, play_on
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move
from game.arena.rules.outcomes import outcomes
from game.arena.rules.state import Stage, State, StepStage, Strike
from game.arena.rules.tiles import Tile

MOST_OUTCOMES = 300


class Beat(NamedTuple):
    """One step: the table as it began, and all that happened in it."""

    view: State
    events: tuple[ev.Event, ...]
    sure: bool = True
    """False once a choice has been made for somebody."""

    @property
    def strikes(self) -> tuple[Strike, ...]:
        return next(event.strikes for event in self.events if isinstance(event, ev.Struck))

    @property
    def losses(self) -> list[ev.Loss]:
        return [loss for event in self.events if isinstance(event, ev.Removed) for loss in event.losses]

    @property
    def hurts(self) -> list[ev.Hurt]:
        return [hurt for event in self.events if isinstance(event, ev.Wounded) for hurt in event.hurts]


class Death(NamedTuple):
    cell: Cell
    tile: Tile
    sure: bool


@dataclass(frozen=True)
class Forecast:
    before: State
    beats: tuple[Beat, ...]
    """One way that it could go."""
    deaths: tuple[Death, ...]
    least: tuple[int, ...]
    """By team, the health that it loses whatever is chosen."""
    most: tuple[int, ...]
    choosers: tuple[Cell, ...] = ()
    """The tiles whose open choice the result depends on."""
    whole: bool = True
    """False if there were too many ways to try: then more may die, and `most` may be exceeded."""

    @property
    def depends(self) -> bool:
        return not self.whole or self.least != self.most or not all(death.sure for death in self.deaths)


def beats_of(view: State, events: Sequence[ev.Event], sure_until: int | None = None) -> list[Beat]:
    """Cut events into steps. `view` is the table before them."""
    beats: list[Beat] = []
    for number, event in enumerate(events):
        if isinstance(event, ev.Shown):
            view = event.view
        if isinstance(event, ev.PhaseBegan) and view.battle is not None:
            view = replace(view, battle=replace(view.battle, phase=event.phase))
        if isinstance(event, ev.Struck):
            beats.append(Beat(view, ()))
        if beats:
            sure = beats[-1].sure and (sure_until is None or number < sure_until)
            beats[-1] = beats[-1]._replace(events=(*beats[-1].events, event), sure=sure)
    return beats


def forecasts(view: State, move: Move | None = None) -> Iterator[Forecast]:
    """Forecasts of a Battle after a legal move, of which the last is the best.

    The first comes at once and claims only what happens before any choice. The rest is the work of trying every choice,
    in small pieces. A Charge, or a Battle that is under way, is forecast in place of a new Battle.
    """
    state, events = view.copy(), list[ev.Event]()
    state.stage, state.log = Stage.FORECAST, events
    if state.step is not None and state.step.stage is not StepStage.AIMING:
        events.append(ev.Struck(tuple(state.step.strikes)))
    if move is None:
        play_on(state)
    else:
        apply_legal(state, move)
    fork, sure_until = state.copy(), len(events)
    while state.decision is not None:
        apply_legal(state, state.decision.options[-1])

    cast = _cast(view, events)
    beats = tuple(beats_of(view, events, sure_until if fork.decision else None))
    subject = fork.decision and (
        fork.decision.subject if fork.decision.subject is not None else fork.decision.options[0].cells[0]
    )
    ends = [(_dead(cast, fork), _lost(view, fork)), (_dead(cast, state), _lost(view, state))]
    rough = _summed(view, beats, cast, ends, () if subject is None else (subject,))
    if fork.decision is None:
        yield rough
        return
    rough, ends = replace(rough, whole=False), []
    for after, _ in outcomes(fork):
        yield rough
        ends.append((_dead(cast, after), _lost(view, after)))
        if len(ends) > MOST_OUTCOMES:
            return
    yield _summed(view, beats, cast, ends, rough.choosers)


def forecast(view: State, move: Move | None = None) -> Forecast:
    *_, best = forecasts(view, move)
    return best


def _cast(view: State, events: Sequence[ev.Event]) -> dict[int, tuple[Cell, Tile]]:
    """By id, each Champion and Rune that could die, and where it would."""
    cast: dict[int, tuple[Cell, Tile]] = {}
    for table in (view, *(event.view for event in events if isinstance(event, ev.Shown))):
        cast |= {tile.id: (cell, tile) for cell, tile in enumerate(table.board) if tile and not tile.kind.is_banner}
    return cast


def _dead(cast: dict[int, tuple[Cell, Tile]], state: State) -> set[int]:
    hidden = [tile for monolith in state.monoliths for tile in monolith.hidden]
    return cast.keys() - {tile.id for tile in state.board + hidden if tile}


def _lost(before: State, after: State) -> tuple[int, ...]:
    return tuple(had - has for had, has in zip(before.health, after.health, strict=True))


def _summed(
    view: State,
    beats: tuple[Beat, ...],
    cast: dict[int, tuple[Cell, Tile]],
    ends: list[tuple[set[int], tuple[int, ...]]],
    choosers: tuple[Cell, ...],
) -> Forecast:
    dead, lost = zip(*ends, strict=True)
    always = set.intersection(*dead)
    deaths = tuple(
        Death(*cast[tile], tile in always) for tile in sorted(set.union(*dead), key=lambda tile: cast[tile][0])
    )
    by_team = list(zip(*lost, strict=True))
    return Forecast(view, beats, deaths, tuple(map(min, by_team)), tuple(map(max, by_team)), choosers)
