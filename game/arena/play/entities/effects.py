"""Which effect each event sets off."""

from collections.abc import Sequence

from pygame import Vector3

from game.arena.art.arena import cell_offset
from game.arena.play.components.effects import (
    Announcement,
    Blow,
    Burst,
    BurstKind,
    Deed,
    Fallen,
    Knockback,
    Popup,
    PopupKind,
    ScreenShake,
)
from game.arena.rules import events as ev
from game.arena.rules.hexes import CELL_NAMES, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State, Strike, Weapon
from game.arena.rules.tiles import OrderEffect
from game.core.rules import Seat
from game.shell.draw.colours import PLAYERS
from game.shell.lifetime import Lifetime
from game.shell.world import World

TRAVEL = 0.24
"""The seconds that a blow takes from its attacker to its victim."""
_LIGHTING_UP = 0.3
_BETWEEN_ATTACKERS = 0.26
_ALL_ATTACKERS = 0.9
HEAVY_BLOW = 3
_WIND_UP = 16
_LUNGE = 42
_SECONDS = 0.6
_WEAPONS = {
    Weapon.MELEE: BurstKind.SLASH,
    Weapon.RANGED: BurstKind.PIERCE,
    Weapon.ASSASSINATION: BurstKind.DAGGER,
    Weapon.BOLT: BurstKind.LIGHTNING,
    Weapon.POISON: BurstKind.BUBBLES,
    Weapon.FIRE: BurstKind.FLAMES,
    Weapon.PRECISE_SHOT: BurstKind.BULLSEYE,
    Weapon.PRESSURE: BurstKind.FLAMES,
}
_MOVES: dict[Verb | OrderEffect, BurstKind] = {
    Verb.BANNER: BurstKind.DUST,
    Verb.PLACE: BurstKind.DUST,
    Verb.ENTRENCH: BurstKind.DUST,
    Verb.TELEPORT: BurstKind.TWINKLE,
    Verb.ROTATE: BurstKind.WHIRL,
    Verb.CHARGE: BurstKind.HOOVES,
    Verb.UNFOLD: BurstKind.DUST,
    OrderEffect.CHARGE: BurstKind.HOOVES,
    OrderEffect.MOVE: BurstKind.FOOTFALL,
    OrderEffect.FALSE_ORDER: BurstKind.BEGUILE,
    OrderEffect.PUSH: BurstKind.SHOVE,
    OrderEffect.ROTATION: BurstKind.WHIRL,
    OrderEffect.NET: BurstKind.NET,
    OrderEffect.ENTRENCHMENT: BurstKind.RAMPART,
}


def spawn_effects(world: World, event: ev.Event, view: State) -> None:
    """Create the particles and popups for an event. `view` is the table before it."""
    match event:
        case ev.Acted(_, move):
            _acted(world, move)
        case ev.ViewChanged(after):
            caught = {after.tile_at(cell).id: cell for cell in after.auras.netted if not after.tile_at(cell).net}
            for tile in sorted(caught.keys() - {view.tile_at(cell).id for cell in view.auras.netted}):
                _burst(world, BurstKind.NET, caught[tile])
        case ev.Regenerated(rune, target, _):
            _burst(world, BurstKind.MENDING, target, rune)
        case ev.Poisoned(cell):
            _burst(world, BurstKind.BUBBLES, cell)
        case ev.Wounded(hurts):
            for hurt in hurts:
                if hurt.was_entrenched:
                    _burst(world, BurstKind.RAMPART, hurt.cell)
        case ev.Removed(losses):
            for loss in losses:
                burst_kind = BurstKind.BEGUILE if loss.fate is ev.Fate.TRANSFORMED else BurstKind.SHARDS
                _burst(world, burst_kind, loss.cell, colour=PLAYERS[loss.tile.seat])


def _acted(world: World, move: Move) -> None:
    burst_kind = _MOVES.get(move.effect or move.verb)
    if burst_kind is not None:
        cells = move.cells if burst_kind in (BurstKind.DUST, BurstKind.TWINKLE) else move.cells[-1:]
        for cell in cells:
            # Dust rises as the tile lands, not as it is let go.
            _burst(world, burst_kind, cell, move.cells[0], delay=0.12 if burst_kind is BurstKind.DUST else 0)


def launch_blows(world: World, strikes: Sequence[Strike], view: State) -> float:
    """Light the attackers up, and send their blows off, one attacker after another. Returns when the last lands."""
    world.delete_all(Blow)
    attackers = list(dict.fromkeys(strike.source for strike in strikes))
    gap = min(_BETWEEN_ATTACKERS, _ALL_ATTACKERS / len(attackers))
    for strike in strikes:
        delay = _LIGHTING_UP + gap * attackers.index(strike.source)
        world.create_entity(Blow(strike, _seat_of(strike, view), view.board[strike.target], age=-delay))
        if strike.source >= 0:
            _knock_back(world, strike.source, -_way_of(strike) * _WIND_UP, delay - 0.1)
        if strike.weapon is Weapon.MELEE:
            _knock_back(world, strike.source, _way_of(strike) * _LUNGE, delay + TRAVEL - 0.08)
    return _LIGHTING_UP + gap * (len(attackers) - 1) + TRAVEL


def show_landed_blows(world: World, view: State) -> None:
    """Show the attacks of the step that a view is in, if it is in one."""
    world.delete_all(Blow)
    for strike in view.step.strikes if view.step else ():
        world.create_entity(Blow(strike, _seat_of(strike, view), view.board[strike.target], TRAVEL, has_landed=True))


def _seat_of(strike: Strike, view: State) -> Seat | None:
    attacker = view.board[strike.source] if strike.source >= 0 else None
    return None if attacker is None else attacker.seat


def _way_of(strike: Strike) -> Vector3:
    return (Vector3(*cell_offset(strike.target), 0) - Vector3(*cell_offset(strike.source), 0)).normalize()


def spawn_impact(world: World, strike: Strike, *, on_a_banner: bool) -> None:
    source = strike.source if strike.source >= 0 else None
    stopped = strike.armored and not strike.wounds
    _burst(world, BurstKind.CLANG if stopped else _WEAPONS[strike.weapon], strike.target, source)
    if source is not None and not stopped:
        _knock_back(world, strike.target, _way_of(strike) * 16)
    if on_a_banner and strike.wounds >= HEAVY_BLOW:
        world.create_entity(ScreenShake(min(24, 5 * strike.wounds)), Lifetime(0.35))
        _burst(world, BurstKind.SHOCK, strike.target)


def spawn_fall_of_banner(world: World, cell: Cell, seat: Seat) -> None:
    world.create_entity(ScreenShake(16), Lifetime(0.5))
    for burst_kind in (BurstKind.SHOCK, BurstKind.SHARDS, BurstKind.DUST):
        _burst(world, burst_kind, cell, colour=PLAYERS[seat])


def spawn_fireworks(world: World, seats: Sequence[Seat]) -> None:
    """Set them off in the top and bottom rows, clear of the winners' names."""
    for n, name in enumerate(("a1", "e3", "a3", "e1", "a2", "e2")):
        _burst(world, BurstKind.FIREWORK, CELL_NAMES.index(name), colour=PLAYERS[seats[n % len(seats)]], delay=0.22 * n)


def clear_effects(world: World) -> None:
    world.delete_all(Blow, Fallen, Deed, Popup, Announcement, Burst, Knockback, ScreenShake)


def _burst(
    world: World,
    burst_kind: BurstKind,
    cell: Cell,
    source: Cell | None = None,
    colour: str | None = None,
    delay: float = 0,
) -> None:
    world.create_entity(
        Burst(burst_kind, cell, source, colour),
        Lifetime(_SECONDS * (1 + (1 if burst_kind is BurstKind.FIREWORK else 0)), -delay),
    )


def _knock_back(world: World, cell: Cell, push: Vector3, delay: float = 0) -> None:
    world.create_entity(Knockback(cell, push, delay))


def announce(world: World, announcement: Announcement, seconds: float) -> None:
    world.delete_all(Announcement)
    world.create_entity(announcement, Lifetime(seconds))


def pop_up(world: World, kind: PopupKind, cell: Cell, text: str = "", colour: str = "") -> None:
    """A word takes the place of an earlier one on its cell, since both could not be read."""
    for entity, earlier in world.get_component(Popup):
        if kind is PopupKind.WORD and (earlier.kind, earlier.cell) == (kind, cell):
            world.delete_entity(entity)
    world.create_entity(Popup(kind, cell, text, colour), Lifetime(0.8 if text else 0.7))
