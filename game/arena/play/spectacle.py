"""Which effect each event sets off. An attack winds up first, and lands after IMPACT seconds."""

import esper
from pygame import Vector3

from game.arena.art.arena import cell_offset
from game.arena.art.palette import palette
from game.arena.play.components import Burst, Jolt, Lifetime, Quake, Spark
from game.arena.rules import events as ev
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State, Strike, Weapon
from game.arena.rules.tiles import Effect

IMPACT = 0.35
HEAVY_BLOW = 3
_WIND_UP, _LUNGE = 22, 52
_SECONDS = 0.6
_WEAPONS = {
    Weapon.MELEE: Spark.SLASH,
    Weapon.RANGED: Spark.PIERCE,
    Weapon.ASSASSINATION: Spark.DAGGER,
    Weapon.BOLT: Spark.LIGHTNING,
    Weapon.POISON: Spark.BUBBLES,
    Weapon.FIRE: Spark.FLAMES,
    Weapon.PRECISE_SHOT: Spark.BULLSEYE,
}
_MOVES: dict[Verb | Effect, Spark] = {
    Verb.BANNER: Spark.DUST,
    Verb.PLACE: Spark.DUST,
    Verb.TELEPORT: Spark.TWINKLE,
    Verb.ROTATE: Spark.WHIRL,
    Verb.CHARGE: Spark.HOOVES,
    Verb.UNFOLD: Spark.DUST,
    Effect.CHARGE: Spark.HOOVES,
    Effect.MOVE: Spark.FOOTFALL,
    Effect.FALSE_ORDER: Spark.BEGUILE,
    Effect.PUSH: Spark.SHOVE,
    Effect.ROTATION: Spark.WHIRL,
    Effect.NET: Spark.NET,
    Effect.ENTRENCHMENT: Spark.RAMPART,
}


def cue(event: ev.Event, view: State) -> None:
    """`view` is the table before the event."""
    match event:
        case ev.Acted(_, move):
            _acted(move)
        case ev.Shown(after):
            caught = {after.tile_at(cell).id: cell for cell in after.auras.netted if not after.tile_at(cell).net}
            for tile in sorted(caught.keys() - {view.tile_at(cell).id for cell in view.auras.netted}):
                _burst(Spark.NET, caught[tile])
        case ev.Struck(strikes):
            for strike in strikes:
                _struck(strike)
        case ev.Regenerated(rune, target, _):
            _burst(Spark.MENDING, target, rune)
        case ev.Poisoned(cell):
            _burst(Spark.BUBBLES, cell)
        case ev.Wounded(hurts):
            for hurt in hurts:
                _wounded(hurt)
        case ev.Removed(losses):
            for loss in losses:
                spark = Spark.BEGUILE if loss.fate is ev.Fate.TRANSFORMED else Spark.SHARDS
                _burst(spark, loss.cell, colour=palette(loss.tile.kind.faction).text)
        case ev.BattleBegan():
            esper.create_entity(Quake(6), Lifetime(0.5))
        case ev.GameEnded(winner) if winner is not None:
            colours = [palette(faction.id).text for faction in view.options.factions[winner::2]]
            esper.create_entity(Quake(12, flash=True), Lifetime(0.7))
            for n in range(9):
                _burst(Spark.FIREWORK, 7 * n % len(CELLS), colour=colours[n % len(colours)], delay=0.14 * n)


def _acted(move: Move) -> None:
    spark = _MOVES.get(move.effect or move.verb)
    if spark is not None:
        for cell in move.cells if spark in (Spark.DUST, Spark.TWINKLE) else move.cells[-1:]:
            # Dust rises as the tile lands, not as it is let go.
            _burst(spark, cell, move.cells[0], delay=0.12 * (spark is Spark.DUST))


def _struck(strike: Strike) -> None:
    source, target = strike.source if strike.source >= 0 else None, strike.target
    stopped = strike.armored and not strike.wounds
    _burst(Spark.CLANG if stopped else _WEAPONS[strike.weapon], target, source, delay=IMPACT)
    if source is not None:
        way = (Vector3(*cell_offset(target), 0) - Vector3(*cell_offset(source), 0)).normalize()
        _jolt(source, -way * _WIND_UP)
        if strike.weapon is Weapon.MELEE:
            _jolt(source, way * _LUNGE, IMPACT - 0.05)
        _jolt(target, way * (0 if stopped else 16), IMPACT)


def _wounded(hurt: ev.Hurt) -> None:
    if hurt.shielded:
        _burst(Spark.RAMPART, hurt.cell)
    if hurt.tile.kind.is_banner and hurt.wounds:
        heavy = hurt.wounds >= HEAVY_BLOW
        esper.create_entity(Quake(min(24, 5 * hurt.wounds), flash=heavy), Lifetime(0.5 if heavy else 0.25))
        if heavy:
            _burst(Spark.SHOCK, hurt.cell)


def _burst(spark: Spark, cell: Cell, source: Cell | None = None, colour: str | None = None, delay: float = 0) -> None:
    esper.create_entity(
        Burst(spark, cell, source, colour), Lifetime(_SECONDS * (1 + (spark is Spark.FIREWORK)), -delay)
    )


def _jolt(cell: Cell, push: Vector3, delay: float = 0) -> None:
    esper.create_entity(Jolt(cell, push, delay))
