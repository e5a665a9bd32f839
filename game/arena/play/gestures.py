"""Walking a seat's cursor to a given move, one gesture at a time, as a person would."""

from game.arena.play import hexcursor
from game.arena.play.cursors import Zone
from game.arena.play.picks import Ask, Pick, routes
from game.arena.play.stance import Stance
from game.arena.play.systems.choices import arrive
from game.arena.rules.hexes import NEIGHBOURS, distance
from game.arena.rules.moves import Move

_REACH, _TAKE, _STEP, _TURN = 0.3, 0.25, 0.12, 0.11
"""The seconds for which each gesture is left to be seen."""


def gesture(stance: Stance, move: Move) -> float | None:
    """Make the next one, and return how long it takes. None once Confirm is all that is left to press."""
    node = stance.node
    if (pick := _next_pick(stance, move)) is None:
        return None
    if (seconds := _approach(stance, pick)) is not None:
        return seconds
    if not node.children[pick].past_the_obvious().children:
        return None
    if pick.ask is Ask.TILE:
        stance.draft.slot = stance.cursor.slot
    stance.draft.picks.append(pick)
    arrive(stance)
    # A bot's menus are not shown, so they take no time.
    return 0 if pick.option else _TAKE


def point_towards(stance: Stance, move: Move) -> None:
    """Put the cursor on the move's next pick, and press nothing."""
    if (pick := _next_pick(stance, move)) is not None:
        while _approach(stance, pick) is not None:
            pass


def _next_pick(stance: Stance, move: Move) -> Pick | None:
    return next((pick for pick in next(routes(stance.choices.state, move)) if pick in stance.node.children), None)


def _approach(stance: Stance, pick: Pick) -> float | None:
    """None if the cursor is on the pick."""
    cursor, draft, goal = stance.cursor, stance.draft, pick.cell
    if pick.kind is not None:
        place = Zone.HAND, stance.hand.index(pick.kind)
        if (cursor.zone, cursor.slot) != place or not cursor.awake:
            (cursor.zone, cursor.slot), cursor.awake = place, True
            return _REACH
    elif goal is None:
        cursor.entry = stance.entries.index(pick) if pick in stance.entries else 0
    elif stance.zone is not Zone.BOARD or not cursor.awake:
        cursor.zone, cursor.awake = Zone.BOARD, True
        return _STEP
    elif cursor.cell != goal:
        hexcursor.put(cursor, min(NEIGHBOURS[cursor.cell], key=lambda cell: distance(cell, goal)))
        return _STEP
    elif pick.facing is not None and (clockwise := (pick.facing - draft.facing) % stance.looks):
        draft.facing = (draft.facing + (1 if 2 * clockwise <= stance.looks else -1)) % 6
        return _TURN
    return None
