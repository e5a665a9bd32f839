"""What a Battle would do now. It is fought by the real resolver, on a view, so it knows no secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from game.arena.rules import events as ev
from game.arena.rules.actions import advance_until_choice, apply_legal
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.outcomes import explore
from game.arena.rules.state import GamePhase, State, StepPart, Strike
from game.arena.rules.tiles import Tile
from game.arena.rules.worst_case import tile_ids, worst_case
from game.core.rules import Team

MOST_DECISIONS = 6000
"""To try for one forecast. Past that, it stays an upper bound."""
DECISIONS_PER_TICK = 16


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


class _Losses(NamedTuple):
    dead: set[int]
    lost: tuple[int, ...]


@dataclass(frozen=True)
class Forecast:
    """What a Battle would do now, over all the choices in it."""

    before: State
    steps: tuple[ForecastStep, ...]
    """One way that it could go."""
    deaths: tuple[Death, ...]
    least: tuple[int, ...]
    """By team, the health that it loses whatever is chosen."""
    most: tuple[int, ...]
    choosers: tuple[Cell, ...] = ()
    """The tiles whose open choice the result depends on."""
    is_exact: bool = True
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
        return not self.is_exact or self.least != self.most or not all(death.sure for death in self.deaths)


def steps_of(view: State, events: Sequence[ev.Event], sure_until: int | None = None) -> list[ForecastStep]:
    """Cut events into steps. `view` is the table before them."""
    steps: list[ForecastStep] = []
    for number, event in enumerate(events):
        if isinstance(event, ev.ViewChanged):
            view = event.view
        if isinstance(event, ev.PhaseBegan) and view.battle is not None:
            view = replace(view, battle=replace(view.battle, phase=event.phase))
        if isinstance(event, ev.Struck):
            steps.append(ForecastStep(view, ()))
        if steps:
            sure = steps[-1].sure and (sure_until is None or number < sure_until)
            steps[-1] = steps[-1]._replace(events=(*steps[-1].events, event), sure=sure)
    return steps


def forecasts(view: State, move: Move | None = None) -> Iterator[Forecast]:
    """Forecasts of a Battle after a legal move, of which the last is the best.

    Each comes after one tick's share of the work of trying every choice, and each covers all that can happen.
    A Charge, or a Battle that is under way, is forecast in place of a new Battle.
    """
    state = view.copy()
    events = list[ev.Event]()
    state.game_phase = GamePhase.FORECAST
    state.log = events
    if state.step is not None and state.step.part is not StepPart.AIMING:
        events.append(ev.Struck(tuple(state.step.strikes)))
    if move is None:
        advance_until_choice(state)
    else:
        apply_legal(state, move)
    fork = state.copy()
    sure_until = len(events)
    while state.decision is not None:
        options = state.decision.options
        # An unfolded tile's ghost has the first facing.
        apply_legal(state, options[0] if options[0].verb is Verb.FACE else options[-1])

    mortals = _mortals(view, events)
    steps = tuple(steps_of(view, events, sure_until if fork.decision else None))
    subject = fork.decision and (
        fork.decision.subject if fork.decision.subject is not None else fork.decision.options[0].cells[0]
    )
    choosers = () if subject is None else (subject,)
    losses: list[_Losses] = []
    upper_bound = None
    for made, outcome in enumerate(explore(fork)):
        if made > DECISIONS_PER_TICK and made % DECISIONS_PER_TICK == 1:
            upper_bound = upper_bound or replace(
                _forecast_from(view, steps, mortals, _bounds(view, fork, mortals), choosers), is_exact=False
            )
            yield upper_bound
        if made > MOST_DECISIONS:
            return
        if outcome is not None:
            losses.append(_losses(view, outcome[0], mortals))
    yield _forecast_from(view, steps, mortals, losses, choosers)


def forecast(view: State, move: Move | None = None, *, ticks: int | None = None) -> Forecast:
    """The best forecast after so many ticks of work, or after all of them."""
    *_, best = islice(forecasts(view, move), ticks)
    return best


def _mortals(view: State, events: Sequence[ev.Event]) -> dict[int, tuple[Cell, Tile]]:
    """By id, each Champion and Rune that could die, and where it would."""
    mortals: dict[int, tuple[Cell, Tile]] = {}
    for table in (view, *(event.view for event in events if isinstance(event, ev.ViewChanged))):
        mortals |= {tile.id: (cell, tile) for cell, tile in enumerate(table.board) if tile and not tile.kind.is_banner}
    return mortals


def _losses(view: State, after: State, mortals: dict[int, tuple[Cell, Tile]]) -> _Losses:
    lost = tuple(had - has for had, has in zip(view.health, after.health, strict=True))
    return _Losses(mortals.keys() - tile_ids(after), lost)


def _bounds(view: State, fork: State, mortals: dict[int, tuple[Cell, Tile]]) -> list[_Losses]:
    """What has happened before the first choice, and the most that can happen after it."""
    best = _losses(view, fork, mortals)
    rest = worst_case(fork)
    lost = tuple(before + after for before, after in zip(best.lost, rest.loss, strict=True))
    return [best, _Losses(best.dead | (rest.dead & mortals.keys()), lost)]


def _forecast_from(
    view: State,
    steps: tuple[ForecastStep, ...],
    mortals: dict[int, tuple[Cell, Tile]],
    losses: list[_Losses],
    choosers: tuple[Cell, ...],
) -> Forecast:
    dead, lost = zip(*losses, strict=True)
    always = set.intersection(*dead)
    deaths = tuple(
        Death(*mortals[tile], tile in always) for tile in sorted(set.union(*dead), key=lambda tile: mortals[tile][0])
    )
    by_team = list(zip(*lost, strict=True))
    return Forecast(
        before=view,
        steps=steps,
        deaths=deaths,
        least=tuple(map(min, by_team)),
        most=tuple(map(max, by_team)),
        choosers=choosers,
    )
