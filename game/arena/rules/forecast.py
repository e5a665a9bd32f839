"""What a Battle would do now. It is fought by the real resolver, on a view, so it knows no secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from game.arena.rules import events as ev
from game.arena.rules.actions import apply_legal, play_on
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.outcomes import explore
from game.arena.rules.state import GamePhase, State, StepPart, Strike
from game.arena.rules.tiles import Tile
from game.arena.rules.worst_case import tile_ids, worst_case
from game.core.rules import Team

MOST_DECISIONS = 6000
"""To try for one forecast. Past that, it stays an upper bound."""
DECISIONS_A_PIECE = 16


class ForecastStep(NamedTuple):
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
    """A tile that the forecast Battle would, or could, kill."""

    cell: Cell
    tile: Tile
    sure: bool


class _End(NamedTuple):
    dead: set[int]
    lost: tuple[int, ...]


@dataclass(frozen=True)
class Forecast:
    """What a Battle would do now, over all the choices in it."""

    before: State
    beats: tuple[ForecastStep, ...]
    """One way that it could go."""
    deaths: tuple[Death, ...]
    least: tuple[int, ...]
    """By team, the health that it loses whatever is chosen."""
    most: tuple[int, ...]
    choosers: tuple[Cell, ...] = ()
    """The tiles whose open choice the result depends on."""
    whole: bool = True
    """Whether every choice was tried. Until then, `deaths` and `most` may hold more than can happen, but never less."""

    def may_fall(self, team: Team) -> bool:
        return self.most[team] >= self.before.health[team]

    def must_fall(self, team: Team) -> bool:
        return self.least[team] >= self.before.health[team]

    def is_won_by(self, team: Team) -> bool:
        """Whatever is chosen."""
        return self.must_fall(1 - team) and not self.may_fall(team)

    @property
    def depends(self) -> bool:
        return not self.whole or self.least != self.most or not all(death.sure for death in self.deaths)


def beats_of(view: State, events: Sequence[ev.Event], sure_until: int | None = None) -> list[ForecastStep]:
    """Cut events into steps. `view` is the table before them."""
    beats: list[ForecastStep] = []
    for number, event in enumerate(events):
        if isinstance(event, ev.Shown):
            view = event.view
        if isinstance(event, ev.PhaseBegan) and view.battle is not None:
            view = replace(view, battle=replace(view.battle, phase=event.phase))
        if isinstance(event, ev.Struck):
            beats.append(ForecastStep(view, ()))
        if beats:
            sure = beats[-1].sure and (sure_until is None or number < sure_until)
            beats[-1] = beats[-1]._replace(events=(*beats[-1].events, event), sure=sure)
    return beats


def forecasts(view: State, move: Move | None = None) -> Iterator[Forecast]:
    """Forecasts of a Battle after a legal move, of which the last is the best.

    Each comes after a small piece of the work of trying every choice, and each covers all that can happen.
    A Charge, or a Battle that is under way, is forecast in place of a new Battle.
    """
    state = view.copy()
    events = list[ev.Event]()
    state.game_phase = GamePhase.FORECAST
    state.log = events
    if state.step is not None and state.step.part is not StepPart.AIMING:
        events.append(ev.Struck(tuple(state.step.strikes)))
    if move is None:
        play_on(state)
    else:
        apply_legal(state, move)
    fork = state.copy()
    sure_until = len(events)
    while state.decision is not None:
        options = state.decision.options
        # An unfolded tile's ghost has the first facing.
        apply_legal(state, options[0] if options[0].verb is Verb.FACE else options[-1])

    cast = _cast(view, events)
    beats = tuple(beats_of(view, events, sure_until if fork.decision else None))
    subject = fork.decision and (
        fork.decision.subject if fork.decision.subject is not None else fork.decision.options[0].cells[0]
    )
    choosers = () if subject is None else (subject,)
    ends: list[_End] = []
    rough = None
    for made, outcome in enumerate(explore(fork)):
        if made > DECISIONS_A_PIECE and made % DECISIONS_A_PIECE == 1:
            rough = rough or replace(_summed(view, beats, cast, _bounds(view, fork, cast), choosers), whole=False)
            yield rough
        if made > MOST_DECISIONS:
            return
        if outcome is not None:
            ends.append(_end(view, outcome[0], cast))
    yield _summed(view, beats, cast, ends, choosers)


def forecast(view: State, move: Move | None = None, *, pieces: int | None = None) -> Forecast:
    """The best forecast after so many pieces of work, or after all of them."""
    *_, best = islice(forecasts(view, move), pieces)
    return best


def _cast(view: State, events: Sequence[ev.Event]) -> dict[int, tuple[Cell, Tile]]:
    """By id, each Champion and Rune that could die, and where it would."""
    cast: dict[int, tuple[Cell, Tile]] = {}
    for table in (view, *(event.view for event in events if isinstance(event, ev.Shown))):
        cast |= {tile.id: (cell, tile) for cell, tile in enumerate(table.board) if tile and not tile.kind.is_banner}
    return cast


def _end(view: State, after: State, cast: dict[int, tuple[Cell, Tile]]) -> _End:
    lost = tuple(had - has for had, has in zip(view.health, after.health, strict=True))
    return _End(cast.keys() - tile_ids(after), lost)


def _bounds(view: State, fork: State, cast: dict[int, tuple[Cell, Tile]]) -> list[_End]:
    """What has happened before the first choice, and the most that can happen after it."""
    best = _end(view, fork, cast)
    rest = worst_case(fork)
    lost = tuple(before + after for before, after in zip(best.lost, rest.loss, strict=True))
    return [best, _End(best.dead | (rest.dead & cast.keys()), lost)]


def _summed(
    view: State,
    beats: tuple[ForecastStep, ...],
    cast: dict[int, tuple[Cell, Tile]],
    ends: list[_End],
    choosers: tuple[Cell, ...],
) -> Forecast:
    dead, lost = zip(*ends, strict=True)
    always = set.intersection(*dead)
    deaths = tuple(
        Death(*cast[tile], tile in always) for tile in sorted(set.union(*dead), key=lambda tile: cast[tile][0])
    )
    by_team = list(zip(*lost, strict=True))
    return Forecast(view, beats, deaths, tuple(map(min, by_team)), tuple(map(max, by_team)), choosers)
