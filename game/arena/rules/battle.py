"""A Battle's steps: who attacks when, and whom. `hits` works out what the attacks then do."""

from functools import cache

from game.arena.rules.events import BattleBegan, PhaseBegan
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import POISON
from game.arena.rules.state import WARDED, AttackStep, Battle, BattleCause, Schedule, State, Strike, Weapon
from game.arena.rules.tiles import Tile
from game.arena.rules.view import emit_view

_ABOVE_ALL_PHASES = 1000


def begin_battle(state: State, cause: BattleCause) -> None:
    """Start with Poison and Morlocks, which act together."""
    state.battle = Battle(cause, position_key(state))
    state.emit(BattleBegan, cause)
    emit_view(state)
    board = state.board
    strikes = []
    for cell, tile in enumerate(board):
        if tile is None:
            continue
        if tile.poison:
            strikes.append(Strike(POISON, cell, tile.poison, Weapon.POISON))
        if tile.kind.has_bolts and can_attack(state, cell):
            for target in tile.kind.reach[tile.facing][cell].bolts:
                if (other := board[target]) is not None and other.team != tile.team:
                    strikes.append(Strike(cell, target, 0, Weapon.BOLT))
    if strikes:
        state.emit(PhaseBegan, None)
        state.step = AttackStep(strikes)


def position_key(state: State) -> tuple[object, ...]:
    """A key for all that a Battle can change."""
    return (*state.board, *state.health, *state.monoliths)


def can_attack(state: State, cell: Cell) -> bool:
    return cell not in state.auras.netted and not state.auras.gifts[cell].disarmament


@cache
def extra_phases(initiatives: tuple[int, ...], bonus: int, runes: int) -> tuple[int, ...]:
    """The phases that Runes of Double Attack add to a tile's printed ones, highest first."""
    printed = [initiative + bonus for initiative in initiatives]
    free = (phase for phase in range(max(printed, default=0) - 1, -1, -1) if phase not in printed)
    return tuple(free)[:runes]


def begin_next_phase(state: State, battle: Battle) -> bool:
    """Go on to the next phase in which something is struck. False once there is none."""
    board = state.board
    schedule = _schedule(state, battle) if battle.schedule is None else battle.schedule
    for number, (phase, attacks) in enumerate(schedule, 1):
        attackers = []
        for cell, initiative in attacks:
            if board[cell] is None:
                continue
            if initiative is not None:
                battle.spent.add((cell, initiative))
                if not can_attack(state, cell):
                    continue
            elif battle.extra_attacks.count(cell) < state.auras.gifts[cell].double_attack:
                battle.extra_attacks += (cell,)
            else:
                continue
            attackers.append(cell)
        if attackers and (step := attack(state, attackers)):
            battle.phase = phase
            battle.schedule = schedule[number:]
            state.step = step
            state.emit(PhaseBegan, phase)
            return True
    return False


def _schedule(state: State, battle: Battle) -> Schedule:
    past = _ABOVE_ALL_PHASES if battle.phase is None else battle.phase
    netted = state.auras.netted
    gifts = state.auras.gifts
    spent = battle.spent
    phases: dict[int, list[tuple[Cell, int | None]]] = {}
    for cell, tile in enumerate(state.board):
        if tile is None:
            continue
        initiatives = tile.kind.initiatives
        gift = gifts[cell]
        if not initiatives:
            continue
        # A netted or disarmed tile is scheduled too, because its phase spends its Initiative.
        is_held = gift.disarmament or cell in netted
        if is_held and state.format_1_moves_left:
            continue
        for initiative in initiatives:
            phase = initiative + gift.initiative
            if phase < past and (due := (cell, initiative)) not in spent:
                phases.setdefault(phase, []).append(due)
        if gift.double_attack and not is_held:
            for phase in extra_phases(initiatives, gift.initiative, gift.double_attack):
                if phase < past:
                    phases.setdefault(phase, []).append((cell, None))
    return sorted(phases.items(), reverse=True)


def attack(state: State, attackers: list[Cell]) -> AttackStep | None:
    """The step in which these tiles attack on all their edges; None if it would strike nothing."""
    board = state.board
    gifts = state.auras.gifts
    strikes: list[Strike] = []
    assassins: tuple[Cell, ...] = ()
    for cell in attackers:
        tile = board[cell]
        gift = gifts[cell]
        assert tile is not None
        kind = tile.kind
        team = tile.team
        reach = kind.reach[tile.facing][cell]
        for target, strength in reach.blows:
            other = board[target]
            if other is not None and other.team != team and not (kind.is_banner and other.kind.is_banner):
                strikes.append(Strike(cell, target, strength + gift.melee, Weapon.MELEE))
        for line, strength, side in reach.shots:
            for target in line:
                other = board[target]
                if other is None or other.team == team:
                    continue
                if can_harm(tile, other):
                    armor = other.kind.armor[(side - other.facing) % 6]
                    wounds = (1 if gift.penetration else strength) + gift.ranged - armor
                    strikes.append(Strike(cell, target, wounds, Weapon.RANGED, armored=armor > 0))
                if not gift.penetration:
                    break
        if kind.assassination:
            assassins += (cell,)
    if state.options.twist:
        strikes = [strike for strike in strikes if not is_warded(state, state.tile_at(strike.target))]
    return AttackStep(strikes, assassins) if strikes or assassins else None


def is_warded(state: State, tile: Tile) -> bool:
    """Whether a twist keeps all attacks off this tile."""
    twist = state.options.twist
    return twist is not None and twist.goal is not None and tile.kind.is_banner and tile.team == WARDED


def can_harm(tile: Tile, other: Tile) -> bool:
    return other.team != tile.team and not (tile.kind.is_banner and other.kind.is_banner)
