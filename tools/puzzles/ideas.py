"""What a solution is about, read from its events."""

from collections.abc import Iterator

from game.arena.bots.search.damage_bound import aim_at
from game.arena.rules.actions import apply
from game.arena.rules.events import BattleBegan, Event, Fate, Regenerated, Removed, Struck, ViewChanged
from game.arena.rules.hexes import LINES
from game.arena.rules.moves import Verb
from game.arena.rules.state import BattleCause, State, Weapon
from game.arena.rules.tiles import OrderEffect

from .lines import ENEMY, SOLVER, Line, is_action, line_wins

CLUES = {
    "full-board": "A Battle needs no Order when there is no room left.",
    "charge": "Cavalry need not wait for a Battle.",
    "transformation": "An enemy's place can become yours.",
    "bait": "A Rune of Regeneration saves only once.",
    "penetration": "Some shots do not stop at the first enemy.",
    "bolt": "One tile strikes before all others, and only once.",
    "false-order": "The enemy can be made to take a wrong step.",
    "disarm": "An enemy without weapons is no danger.",
    "net": "What cannot strike cannot kill.",
    "unfold": "Your Monolith holds more than a Banner.",
    "push-banner": "If you cannot reach the target, let it come to you.",
    "open-line": "Something stands in the line of fire.",
    "free": "A net lasts no longer than the one who holds it.",
    "survive": "It is no win if your own Banner falls too.",
    "armor": "Armor helps only on the side that it covers.",
    "endure": "A tile need only last until its work is done.",
    "outpace": "A little more Initiative changes who strikes first.",
    "shove": "An enemy out of place is as good as gone.",
    "before-battle": "Some enemies must go before the Battle begins.",
    "first-strike": "Strike the defender before it strikes you.",
    "make-room": "The best cell is taken, for now.",
    "relay": "One tile can go further than it seems.",
    "poison": "Poison does its share before anyone strikes.",
    "double": "Why strike once if you can strike twice?",
    "banner-gift": "Your Banner is more than a target.",
    "boost": "The same attack can hit harder.",
    "teleport": "Distance means nothing to some tiles.",
    "shoot": "A shot flies far, and past your own tiles.",
    "aim": "Find the spot from which a blow will land.",
}
"""By idea, the most telling first."""
PLAIN = frozenset(("poison", "double", "banner-gift", "boost", "teleport", "shoot", "aim"))
"""These add to the damage and no more."""


def ideas_of(start: State, solution: Line) -> list[str]:
    """In the order of CLUES, so the first is the puzzle's idea."""
    state = start.copy()
    ready = start
    events = list[Event]()
    for move in solution:
        if move.ends_turn:
            ready = state.copy()
        events += apply(state, move)
    if any(isinstance(event, BattleBegan) and event.cause is BattleCause.FULL_BOARD for event in events):
        return ["full-board"]
    found = {"aim", *_of_moves(start, solution), *_of_changes(start, ready), *_of_events(start, ready, events)}
    safe = start.copy()
    safe.health[SOLVER] = 99
    if any(line_wins(safe, solution[:n] + solution[n + 1 :]) for n, move in enumerate(solution) if is_action(move)):
        found.add("survive")
    return [idea for idea in CLUES if idea in found]


def _of_moves(start: State, solution: Line) -> Iterator[str]:
    left = set[int]()
    reached = set[int]()
    for move in solution:
        if move.ends_turn and move.cells:
            yield "charge"
        if move.verb in (Verb.UNFOLD, Verb.TELEPORT):
            yield move.verb.value
        elif move.effect is OrderEffect.PUSH:
            yield "push-banner" if move.cells[1] == start.banner_cell(ENEMY) else "shove"
        elif move.effect is OrderEffect.FALSE_ORDER:
            yield "false-order"
        elif move.effect in (OrderEffect.FIRE_CONCOCTION, OrderEffect.PRECISE_SHOT):
            yield "before-battle"
        elif move.effect is OrderEffect.ENTRENCHMENT:
            yield "endure"
        if move.facing is not None and is_action(move):
            origin = move.cells[0]
            goal = move.cells[-1]
            if goal in left and start.board[goal]:
                yield "make-room"
            if origin != goal:
                if origin in reached:
                    yield "relay"
                left.add(origin)
            reached.add(goal)


def _of_changes(start: State, ready: State) -> Iterator[str]:
    for cell, tile in enumerate(ready.board):
        if tile is not None and tile.seat == ENEMY and not tile.kind.is_banner:
            if cell in ready.auras.netted - start.auras.netted:
                yield "net"
            if ready.auras.gifts[cell].disarmament > start.auras.gifts[cell].disarmament:
                yield "disarm"


def _of_events(start: State, ready: State, events: list[Event]) -> Iterator[str]:
    view = start
    for event in events:
        if isinstance(event, ViewChanged):
            view = event.view
        elif isinstance(event, Regenerated):
            yield "endure" if view.tile_at(event.rune).seat == SOLVER else "bait"
        elif isinstance(event, Removed):
            for loss in (loss for loss in event.losses if loss.tile.seat == ENEMY):
                if loss.fate in (Fate.TRANSFORMED, Fate.BOLT):
                    yield "bolt" if loss.fate is Fate.BOLT else "transformation"
                elif view.battle and view.health[ENEMY] and _was_a_threat(ready, loss.cell, view):
                    yield "first-strike"
        elif isinstance(event, Struck):
            for strike in event.strikes:
                victim = view.tile_at(strike.target)
                if victim.seat == SOLVER and strike.armored and not strike.wounds:
                    yield "armor"
                elif victim.seat == ENEMY and victim.kind.is_banner and strike.weapon is Weapon.POISON:
                    yield "poison"
                elif victim.seat == ENEMY and victim.kind.is_banner and strike.source >= 0:
                    yield from _of_hit(start, view, strike.source, strike.target, strike.weapon is Weapon.RANGED)


def _was_a_threat(ready: State, cell: int, view: State) -> bool:
    """Whether an enemy that fell had yet to strike, and at one of the solver's tiles."""
    if (tile := ready.board[cell]) is None or view.battle is None or view.battle.phase is None:
        return False
    is_due = min(tile.kind.initiatives, default=99) + ready.auras.gifts[cell].initiative < view.battle.phase
    own = tuple(target for target, other in enumerate(ready.board) if other and other.seat == SOLVER)
    return is_due and any(aim_at(tile.kind, tile.facing, cell, own))


def _of_hit(start: State, view: State, source: int, banner: int, is_shot: bool) -> Iterator[str]:
    gift = view.auras.gifts[source]
    tile = view.tile_at(source)
    if any(start.tile_at(cell).id == tile.id for cell in start.auras.netted):
        yield "free"
    if gift.initiative:
        yield "outpace"
    if gift.double_attack:
        yield "double"
    if gift.ranged if is_shot else gift.melee:
        own = view.banner_cell(SOLVER)
        moved = own is not None and own != start.banner_cell(SOLVER)
        yield "banner-gift" if moved else "boost"
    if is_shot:
        yield "shoot"
        line = next(line for line in LINES[source] if banner in line)
        for cell in line[: line.index(banner)]:
            if (other := view.board[cell]) and other.seat == ENEMY:
                yield "penetration"
            elif (other := start.board[cell]) and other.seat == ENEMY and not other.kind.is_banner:
                yield "open-line"
