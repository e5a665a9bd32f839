"""Notes who has killed whom, from the blows that are on the board."""

from game.arena.play.components.effects import Blow, Deed, Fallen
from game.arena.rules.events import Fate, Hurt, Loss
from game.arena.rules.hexes import Cell
from game.arena.rules.state import State, Strike, Weapon
from game.arena.rules.tiles import Tile
from game.shell.world import World


def report_damage(world: World, hurt: Hurt, view: State) -> None:
    """Note each blow that took health from a Banner. Entrenchment may have taken a Wound off the last."""
    left = hurt.wounds
    for strike in _strikes_on(world, hurt.cell):
        if wounds := min(left, strike.wounds):
            left -= wounds
            world.create_entity(Deed(_attacker(strike, view), hurt.tile, wounds))


def report_loss(world: World, loss: Loss, view: State) -> None:
    """Let a tile fall, and note its killers. A Banner's are noted already."""
    strikes = _strikes_on(world, loss.cell) if loss.fate in (Fate.WOUNDS, Fate.BOLT) else []
    strikes = [strike for strike in strikes if (strike.weapon is Weapon.BOLT) == (loss.fate is Fate.BOLT)]
    killers = {strike.source: _attacker(strike, view) for strike in strikes}
    cells = tuple((cell, killer.seat) for cell, killer in killers.items() if isinstance(killer, Tile))
    world.create_entity(Fallen(loss.tile, loss.cell, cells))
    if not loss.tile.kind.is_banner:
        causes: list[Tile | Weapon | None] = [*killers.values()]
        for killer in causes or [None]:
            world.create_entity(Deed(killer, loss.tile, fate=loss.fate))


def _strikes_on(world: World, cell: Cell) -> list[Strike]:
    """Without those that Armor stopped."""
    strikes = (blow.strike for _, blow in sorted(world.get_component(Blow), key=lambda found: found[0]))
    return [strike for strike in strikes if strike.target == cell and (strike.wounds or not strike.armored)]


def _attacker(strike: Strike, view: State) -> Tile | Weapon:
    return (view.board[strike.source] if strike.source >= 0 else None) or strike.weapon
