"""Keeping a match: what of the table goes into its save, and how the table is set again from one."""

from collections.abc import Callable
from functools import partial

from game.arena.files.levels import Level
from game.arena.files.saves import level_text, level_values
from game.arena.files.sittings import Sitter, Sitting, write_sitting
from game.arena.play.components import Clock
from game.arena.play.context import Context
from game.arena.play.seating import Player, Seating
from game.arena.rules.moves import Move
from game.arena.rules.state import Stage, State
from game.arena.screens.store.archive import Archive, Save
from game.shell.app import App


class Keeper:
    """Saves one match whenever it has changed, and makes it a replay at its end."""

    def __init__(self, archive: Archive, context: Context, clock: Clock, resumed: Save | None) -> None:
        self._archive = archive
        self._context = context
        self._clock = clock
        self._resumed = resumed
        self._path = archive.new_path()
        self._kept: int | None = None if resumed else context.match.revision
        self._on_disk = resumed is not None
        self._closed = False

    def keep_up(self) -> None:
        if self._kept != self._context.match.revision:
            self.keep()

    def keep(self) -> None:
        """Also when only the seats or the clock have changed. A match in which nobody has moved leaves no file."""
        match = self._context.match
        if self._closed or not (self._on_disk or self._kept != match.revision):
            return
        self._kept, self._on_disk = match.revision, True
        if match.actor is None:
            self.close()
        else:
            self._archive.save(self._path, self._text(self._clock), self._resumed)

    def close(self) -> None:
        if self._on_disk and not self._closed:
            factions = " ".join(faction.id for faction in self._context.match.opening.options.factions)
            self._archive.close(self._path, factions, self._text(None), self._resumed)
        self._closed = True

    def _text(self, clock: Clock | None) -> Callable[[], str]:
        context, match = self._context, self._context.match
        bots = [player.bot for player in context.seating.players]
        return partial(_text, match.start, tuple(match.moves), bots, _sitting_of(context, clock))


def _text(start: State, moves: tuple[Move, ...], bots: list[str | None], sitting: Sitting) -> str:
    return level_text(level_values(start, moves, bots) | {"match": write_sitting(sitting)})


def _sitting_of(context: Context, clock: Clock | None) -> Sitting:
    """The clock is only reset once a turn has been shown to begin, so it may still be the last turn's."""
    match, turn_left, decision_left = context.match, 0.0, 0.0
    if clock is not None and context.timer:
        turn_left = max(0.001, clock.turn_left) if clock.turn == match.view().turn.number else 0
        decision_left = max(0.001, clock.decision_left) if clock.decision == len(match.moves) else 0
    return Sitting(
        tuple(map(_sitter, context.seating.players)),
        match.first_seed,
        context.split,
        context.timer,
        round(1000 * turn_left),
        round(1000 * decision_left),
        context.forecasts[0],
        context.forecasts[1],
        context.hints,
        context.undo,
    )


def _sitter(player: Player) -> Sitter:
    device = player.device
    return Sitter(
        player.name, player.wins, player.faction is None, *((device.model, device.number) if device else ("", 0))
    )


def seating_for(level: Level) -> Seating:
    """Nobody has a device yet."""
    sitters = [*(level.sitting.players if level.sitting else ()), *[Sitter()] * len(level.bots)]
    players = []
    for faction, bot, sitter in zip(level.start.options.factions, level.bots, sitters, strict=False):
        players.append(Player(sitter.name, None if sitter.by_lot else faction, bot))
        players[-1].win(sitter.wins)
    return Seating(players)


def hand_out_devices(app: App, seating: Seating, sitting: Sitting) -> None:
    """Each gets the device that they had, if it is there under the same number. Others join as they press."""
    devices = (app.devices.desk, *app.devices.pads)
    present = {
        (model, device.number): device for device in devices for model in (device.model, device.plain_model) if model
    }
    for seat, sitter in zip(range(len(seating.players)), sitting.players, strict=False):
        if seat in seating.people and (device := present.get((sitter.device, sitter.pad))):
            seating.give(seat, device)
    # Someone who plays alone may have picked up another pad.
    if len(seating.people) == 1 and app.device.is_pad:
        seating.give(seating.people[0], app.device)


def clock_for(sitting: Sitting, view: State, moves: int) -> Clock:
    apart = view.decision is not None or view.stage is not Stage.TURNS
    turn_left, decision_left = (left / 1000 or sitting.timer for left in (sitting.turn_left, sitting.decision_left))
    return Clock(view.turn.number, turn_left, moves if apart else None, decision_left)
