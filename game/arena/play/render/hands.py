"""A seat's hand, stack and End turn button."""

from collections.abc import Sequence

from pygame import FRect

from game.arena.play.components import Table
from game.arena.play.cursors import Role, SlotTarget, Zone
from game.arena.play.render import shapes
from game.arena.play.render.easel import Easel
from game.arena.play.stance import Stance, offered_moves, stances
from game.arena.play.telling import FEW_TILES
from game.arena.play.world import the
from game.arena.rules.moves import Verb
from game.arena.rules.view import drawn_ahead
from game.shell import widgets
from game.shell.colours import INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, around


def draw_hand(easel: Easel, stance: Stance, places: Sequence[tuple[float, float]], radius: float) -> None:
    """A planner sees the hand as its plan would leave it. Tiles that are yet to be drawn bear a small stack."""
    viewport, view, seat = easel.viewport, the(Table).view, stance.seat
    planning = stance.choices.role is Role.PLAN and stance.guide.visible
    hand = stance.hand if planning else view.hands[seat] + drawn_ahead(view, seat)
    coming = stance.choices.state.turn.drawn if planning else len(hand) - len(view.hands[seat])
    users = [user for user in stances() if user.hand_seat == seat and _is_live(user)]
    usable = stance.guide.usable if stance.hand_seat == seat else None
    discards = (move.kinds[0] for move in offered_moves(stance) if move.verb is Verb.DISCARD)
    offered_discards = {hand.index(kind) for kind in discards if kind in hand}
    faction, zoom = view.options.factions[seat].id, radius / 100
    for slot, (x, y) in enumerate(places):
        if slot >= len(hand):
            viewport.shape(shapes.slot("#5a536a", is_round=False, chosen=False), (260, 260), x, y, zoom)
            continue
        kind = hand[slot]
        taken = stance.hand_seat == seat and stance.draft.slot == slot and bool(stance.draft.picks)
        pointing = [user for user in users if user.guide.zone is Zone.HAND and user.cursor.slot == slot]
        viewport.hotspot(around(x, y, 1.9 * radius, 2 * radius), SlotTarget(seat, slot), round=True)
        for user in pointing[:1]:
            y -= 0.1 * radius
            colour = WARNING if user.ask is not None else PLAYERS[user.seat]
            viewport.shape(shapes.slot(colour, is_round=kind.is_order, chosen=True), (260, 260), x, y, zoom)
        easel.kind(kind, faction, x, y - 2, radius, dim=taken or (usable is not None and kind not in usable))
        if slot >= len(hand) - coming:
            viewport.picture(easel.sprites.stack(faction, viewport.px(26)), x - 0.72 * radius, y + 0.7 * radius)
        if slot in offered_discards or any(user.ask is not None for user in pointing):
            viewport.shape(shapes.cross(WARNING), (100, 100), x + 0.62 * radius, y + 0.62 * radius, zoom * 0.8)
        for user in pointing:
            if user.seat != seat:
                widgets.shield(viewport, user.seat, x + 0.7 * radius, y - 0.5 * radius, 0.6)


def _is_live(stance: Stance) -> bool:
    guide = stance.guide
    return guide.performing or (guide.visible and (stance.choices.role is not Role.WATCH or stance.cursor.awake))


def draw_stack(easel: Easel, stance: Stance, x: float, y: float, size: float) -> float:
    """Returns where the count ends."""
    view, viewport = the(Table).view, easel.viewport
    count = len(view.stacks[stance.seat])
    viewport.picture(easel.sprites.stack(view.options.factions[stance.seat].id, viewport.px(size * 1.3)), x, y)
    return viewport.text(str(count), x + size * 0.8, y, size, WARNING if count <= FEW_TILES else IVORY, face=Face.TITLE)


def draw_end_turn(easel: Easel, stance: Stance, area: FRect) -> bool:
    """False if the seat has no turn to end."""
    if not stance.guide.may_end:
        return False
    slot = len(stance.hand)
    focus = stance.guide.zone is Zone.HAND and stance.cursor.slot == slot
    widgets.chip(easel.viewport, area, PLAYERS[stance.seat] if focus else None, MUTED)
    easel.viewport.text(_("End turn"), *area.center, 28, INK if focus else IVORY, align=CENTRE, within=area.width - 10)
    easel.viewport.hotspot(area, SlotTarget(stance.hand_seat, slot))
    return True
