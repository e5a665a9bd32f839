"""Which effect each event sets off. An attack winds up first, and lands after IMPACT seconds."""

from pygame import Vector3

from game.arena.art.arena import cell_offset
from game.arena.art.palette import palette
from game.arena.play.components.effects import (
    Announcement,
    AttackArrow,
    Burst,
    BurstKind,
    Knockback,
    Lifetime,
    Popup,
    PopupKind,
    ScreenShake,
)
from game.arena.rules import events as ev
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State, Strike, Weapon
from game.arena.rules.tiles import OrderEffect
from game.shell.world import World

IMPACT = 0.35
HEAVY_BLOW = 3
_WIND_UP = 22
_LUNGE = 52
_SECONDS = 0.6
_WEAPONS = {
    Weapon.MELEE: BurstKind.SLASH,
    Weapon.RANGED: BurstKind.PIERCE,
    Weapon.ASSASSINATION: BurstKind.DAGGER,
    Weapon.BOLT: BurstKind.LIGHTNING,
    Weapon.POISON: BurstKind.BUBBLES,
    Weapon.FIRE: BurstKind.FLAMES,
    Weapon.PRECISE_SHOT: BurstKind.BULLSEYE,
}
_MOVES: dict[Verb | OrderEffect, BurstKind] = {
    Verb.BANNER: BurstKind.DUST,
    Verb.PLACE: BurstKind.DUST,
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
        case ev.Struck(strikes):
            for strike in strikes:
                _struck(world, strike)
        case ev.Regenerated(rune, target, _):
            _burst(world, BurstKind.MENDING, target, rune)
        case ev.Poisoned(cell):
            _burst(world, BurstKind.BUBBLES, cell)
        case ev.Wounded(hurts):
            for hurt in hurts:
                _wounded(world, hurt)
        case ev.Removed(losses):
            for loss in losses:
                burst_kind = BurstKind.BEGUILE if loss.fate is ev.Fate.TRANSFORMED else BurstKind.SHARDS
                _burst(world, burst_kind, loss.cell, colour=palette(loss.tile.kind.faction).text)
        case ev.BattleBegan():
            world.create_entity(ScreenShake(6), Lifetime(0.5))
        case ev.GameEnded(winner) if winner is not None:
            colours = [palette(faction.id).text for faction in view.options.factions[winner::2]]
            world.create_entity(ScreenShake(12, flash=True), Lifetime(0.7))
            for n in range(9):
                _burst(world, BurstKind.FIREWORK, 7 * n % len(CELLS), colour=colours[n % len(colours)], delay=0.14 * n)


def _acted(world: World, move: Move) -> None:
    burst_kind = _MOVES.get(move.effect or move.verb)
    if burst_kind is not None:
        cells = move.cells if burst_kind in (BurstKind.DUST, BurstKind.TWINKLE) else move.cells[-1:]
        for cell in cells:
            # Dust rises as the tile lands, not as it is let go.
            _burst(world, burst_kind, cell, move.cells[0], delay=0.12 if burst_kind is BurstKind.DUST else 0)


def _struck(world: World, strike: Strike) -> None:
    source = strike.source if strike.source >= 0 else None
    target = strike.target
    stopped = strike.armored and not strike.wounds
    _burst(world, BurstKind.CLANG if stopped else _WEAPONS[strike.weapon], target, source, delay=IMPACT)
    if source is not None:
        way = (Vector3(*cell_offset(target), 0) - Vector3(*cell_offset(source), 0)).normalize()
        _knock_back(world, source, -way * _WIND_UP)
        if strike.weapon is Weapon.MELEE:
            _knock_back(world, source, way * _LUNGE, IMPACT - 0.05)
        _knock_back(world, target, way * (0 if stopped else 16), IMPACT)


def _wounded(world: World, hurt: ev.Hurt) -> None:
    if hurt.was_entrenched:
        _burst(world, BurstKind.RAMPART, hurt.cell)
    if hurt.tile.kind.is_banner and hurt.wounds:
        heavy = hurt.wounds >= HEAVY_BLOW
        world.create_entity(ScreenShake(min(24, 5 * hurt.wounds), flash=heavy), Lifetime(0.5 if heavy else 0.25))
        if heavy:
            _burst(world, BurstKind.SHOCK, hurt.cell)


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


def show_arrows(world: World, strikes: list[Strike], age: float) -> None:
    world.delete_all(AttackArrow)
    for strike in strikes:
        world.create_entity(AttackArrow(strike, age))


def pop_up(world: World, kind: PopupKind, cell: Cell, text: str = "", colour: str = "") -> None:
    world.create_entity(Popup(kind, cell, text, colour), Lifetime(0.95 if text else 0.7))
