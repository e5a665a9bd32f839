"""One match's world with its systems, in the order in which they run."""

import itertools
from collections.abc import Callable, Sequence

import esper

from game.arena.play import hexcursor, world
from game.arena.play.components import Clock, Foresight, Ledger, Log, Owner, Playback, Score, Table, Tally
from game.arena.play.context import Context
from game.arena.play.cursors import Advice, Choices, Complaint, Counsel, Cursor, Draft, Guide, Inbox, Plan
from game.arena.play.hiding import Hiding, hideable
from game.arena.play.stance import Stance
from game.arena.play.systems.animation import BattleAnimationSystem, last_cell_of
from game.arena.play.systems.bots import BotSystem
from game.arena.play.systems.calls import CallSystem
from game.arena.play.systems.choices import ChoiceSystem
from game.arena.play.systems.counsel import CounselSystem
from game.arena.play.systems.foresight import ForesightSystem
from game.arena.play.systems.guidance import GuidanceSystem
from game.arena.play.systems.hiding import HidingSystem
from game.arena.play.systems.input import InputSystem
from game.arena.play.systems.looking import LookingSystem
from game.arena.play.systems.motion import MotionSystem
from game.arena.play.systems.pace import PaceSystem
from game.arena.play.systems.placement import PlacementSystem
from game.arena.play.systems.pointless import PointlessChoiceSystem
from game.arena.play.systems.scoring import ScoringSystem
from game.arena.play.telling import log_of
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.state import FULL_HEALTH

_HOME_CELLS = ("c1", "c5", "e1", "a3")
_numbers = itertools.count()


def match_systems(context: Context) -> Sequence[esper.Processor]:
    return (
        HidingSystem(context),
        InputSystem(context),
        LookingSystem(context),
        PlacementSystem(context),
        BotSystem(context),
        PointlessChoiceSystem(context),
        PaceSystem(context),
        BattleAnimationSystem(context),
        ScoringSystem(),
        ChoiceSystem(context),
        CounselSystem(context),
        CallSystem(context),
        MotionSystem(context),
        GuidanceSystem(context),
        ForesightSystem(context),
    )


class Stage:
    def __init__(
        self, context: Context, systems: Callable[[Context], Sequence[esper.Processor]] = match_systems
    ) -> None:
        self._name, self._context = f"match {next(_numbers)}", context
        self.enter()
        _populate(context)
        for number, system in enumerate(systems(context)):
            esper.add_processor(system, priority=-number)
        self.step()

    @property
    def input(self) -> InputSystem:
        self.enter()
        system = esper.get_processor(InputSystem)
        assert isinstance(system, InputSystem), "only a stage that is played on is given intents"
        return system

    def reset(self) -> None:
        """Show the match as it stands, with nothing under way. The next step scores it."""
        self.enter()
        esper.clear_database()
        _populate(self._context)

    def enter(self) -> None:
        """esper has one current world for the whole process."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def step(self) -> None:
        self.enter()
        esper.process()

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self._name)


def _populate(context: Context) -> None:
    """Moves that were made before the stage opened are scored, but not played again."""
    match = context.match
    view = match.view()
    playback = Playback(heard=len(match.events))
    playback.played.extend(match.events)
    table = Table(view, in_battle=view.battle is not None, phase=view.battle.phase if view.battle else None)
    log = Log()
    log.lines.extend(log_of(match.opening, match.events, context.seating))
    table.last_cell = last_cell_of(match.opening, match.events)
    table.merged = float(table.merging)
    esper.create_entity(table, playback, Ledger(match.opening), log, Clock(turn_left=context.timer))
    for team, health in enumerate(match.opening.health):
        esper.create_entity(
            Score(team, health, full=max(health, FULL_HEALTH * (match.opening.turn.number > 0))), Foresight(team)
        )
    for seat in view.options.seats:
        cursor = Cursor()
        hexcursor.put(cursor, CELL_NAMES.index(_HOME_CELLS[seat]))
        hiding = Hiding(hideable(view.options.factions[seat]), openly=not context.seating.has_rivals)
        parts = (cursor, Inbox(), Choices(view), Draft(), Plan(), Advice(), Complaint(), Guide(), hiding, Counsel())
        esper.create_entity(Owner(seat), Tally(), Stance(seat, *parts), *parts)
    world.rebuild(view)
