"""Sets a match up from a level or a save."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.files.level import AnyLevel
from game.core.files.match_info import SavedMatchInfo, SavedPlayer
from game.core.files.table_options import TableOptions
from game.session.match_setup import MatchSetup, Position
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import App


def setup_for(session: Session, level: AnyLevel) -> MatchSetup:
    """Set up to play on from a level's actions. Raises ActionError."""
    end, moves, _events = level.replay()
    info = level.match_info
    seed = info.seed if info and session.screens.keeps_its_seed(level) else session.rng.getrandbits(32)
    if info is None:
        in_rematch = 0 if level.rules.actor(end) is None else len(moves)
        return _setup(session, level, Position(level.start, tuple(moves), seed, moves_in_rematch=in_rematch))
    setup = _setup(session, level, Position(level.start, tuple(moves), seed, time_left=info.time_left))
    setup.bouts = info.bouts
    setup.evening = info.evening
    setup.run = info.run
    setup.is_practice = info.is_practice
    setup.is_unrated = info.is_unrated
    _hand_out_devices(session.app, setup.seating, info)
    return setup


def replay_setup_for(session: Session, level: AnyLevel) -> MatchSetup:
    """Set up to watch a level. Whoever takes over gets its names and options, but not its series or its clock."""
    moves = tuple(level.replay().moves)
    in_rematch = len(moves) if level.match_info is None else 0
    return _setup(session, level, Position(level.start, moves, moves_in_rematch=in_rematch))


def _setup(session: Session, level: AnyLevel, position: Position) -> MatchSetup:
    seating = seating_for(session, level)
    if info := level.match_info:
        return MatchSetup(
            seating=seating,
            table=info.table,
            split=info.split,
            rules=session.screens.rules_of(level.start),
            position=position,
        )
    usual = session.screens.usual_setup(seating)
    return MatchSetup(
        seating=seating,
        table=TableOptions(hints=usual.table.hints, undo=usual.table.undo),
        split=usual.split,
        rules=None,
        position=position,
    )


def take_over(session: Session, replay: MatchSetup, position: int, bots: Sequence[str | None]) -> MatchSetup:
    """Set up a new game from the first so many moves of a replay."""
    assert replay.position is not None, "a replay has a position"
    start = replay.position.start
    seats = zip(replay.seating.players, session.screens.factions_of(start), bots, strict=True)
    seating = Seating(
        [Player(one.name, faction or None, bot, opponent=one.opponent if bot else "") for one, faction, bot in seats],
        replay.seating.team_of,
    )
    give_a_lone_person_the_pad(session.app, seating)
    cut = replace(replay.position, moves=replay.position.moves[:position], seed=session.rng.getrandbits(32))
    return replace(replay, seating=seating, position=cut, bouts=None, evening="", run="", is_practice=True)


def seating_for(session: Session, level: AnyLevel) -> Seating:
    """Seat a level's players. Nobody has a device yet."""
    saved_players = dict(enumerate(level.match_info.players)) if level.match_info else {}
    players = []
    for seat, faction in enumerate(session.screens.factions_of(level.start)):
        saved = saved_players.get(seat, SavedPlayer())
        player = Player(
            saved.name, None if saved.by_lot or not faction else faction, level.bots[seat], opponent=saved.opponent
        )
        player.win(saved.wins)
        players.append(player)
    return Seating(players, level.rules.team_of)


def _hand_out_devices(app: App, seating: Seating, info: SavedMatchInfo) -> None:
    """Give each person the device that they had, if it is there under the same number. Others join as they press."""
    devices = (app.devices.keyboard, *app.devices.pads)
    present = {
        (model, device.number): device for device in devices for model in (device.model, device.plain_model) if model
    }
    for seat, saved in enumerate(info.players):
        if seat in seating.people and (device := present.get((saved.device, saved.pad))):
            seating.give(seat, device)
    give_a_lone_person_the_pad(app, seating)


def give_a_lone_person_the_pad(app: App, seating: Seating) -> None:
    """Someone who plays alone has just pressed the pad that they mean to play with."""
    if len(seating.people) == 1 and app.device.is_pad:
        seating.give(seating.people[0], app.device)
