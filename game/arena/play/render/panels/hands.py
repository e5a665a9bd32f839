"""A seat's hand, stack and End turn button."""

from collections.abc import Sequence

from pygame import FRect

from game.arena.play.components.match import DisplayedState
from game.arena.play.components.mouse_targets import SlotMouseTarget
from game.arena.play.components.seat import Role, Zone
from game.arena.play.components.seat_state import SeatState, offered_moves
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board import shapes
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import FEW_TILES
from game.arena.rules.moves import Verb
from game.arena.rules.view import drawn_ahead
from game.core.i18n import _
from game.shell.draw.colours import EMPTY_SLOT, INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.world import World


def draw_hand(
    draw: DrawContext, world: World, seat_state: SeatState, places: Sequence[tuple[float, float]], radius: float
) -> None:
    """A planner sees the hand as its plan would leave it. Tiles that are yet to be drawn bear a small stack."""
    viewport = draw.viewport
    view = world.singleton(DisplayedState).view
    seat = seat_state.seat
    planning = seat_state.choices.role is Role.PLAN and seat_state.hud.visible
    hand = seat_state.hand if planning else view.hands[seat] + drawn_ahead(view, seat)
    coming = seat_state.choices.state.turn.drawn if planning else len(hand) - len(view.hands[seat])
    users = [user for user in seat_states(world) if user.hand_seat == seat and _is_live(user)]
    usable = seat_state.hud.usable if seat_state.hand_seat == seat else None
    discards = (move.kinds[0] for move in offered_moves(seat_state) if move.verb is Verb.DISCARD)
    offered_discards = {hand.index(kind) for kind in discards if kind in hand}
    zoom = radius / 100
    for slot, (x, y) in enumerate(places):
        if slot >= len(hand):
            viewport.shape(shapes.slot(EMPTY_SLOT, is_round=False, chosen=False), (260, 260), x, y, zoom)
            continue
        kind = hand[slot]
        taken = seat_state.hand_seat == seat and seat_state.draft.slot == slot and bool(seat_state.draft.picks)
        pointing = [user for user in users if user.hud.zone is Zone.HAND and user.cursor.slot == slot]
        viewport.hotspot(around(x, y, 1.9 * radius, 2 * radius), SlotMouseTarget(seat, slot), round=True)
        for user in pointing[:1]:
            y -= 0.1 * radius
            colour = WARNING if user.question is not None else PLAYERS[user.seat]
            viewport.shape(shapes.slot(colour, is_round=kind.is_order, chosen=True), (260, 260), x, y, zoom)
        draw.kind(kind, seat, x, y - 2, radius, dim=taken or (usable is not None and kind not in usable))
        if slot >= len(hand) - coming:
            viewport.picture(draw.sprites.stack(seat, viewport.px(26)), x - 0.72 * radius, y + 0.7 * radius)
        if slot in offered_discards or any(user.question is not None for user in pointing):
            viewport.shape(shapes.cross(WARNING), (100, 100), x + 0.62 * radius, y + 0.62 * radius, zoom * 0.8)
        for user in pointing:
            if user.seat != seat:
                widgets.shield(viewport, user.seat, x + 0.7 * radius, y - 0.5 * radius, 0.6)


def _is_live(seat_state: SeatState) -> bool:
    hud = seat_state.hud
    return hud.performing or (
        hud.is_attentive and (seat_state.choices.role is not Role.WATCH or seat_state.cursor.awake)
    )


def draw_stack(draw: DrawContext, world: World, seat_state: SeatState, x: float, y: float, size: float) -> float:
    """Draw a seat's stack with its count, and return where the count ends."""
    view = world.singleton(DisplayedState).view
    viewport = draw.viewport
    count = len(view.stacks[seat_state.seat])
    viewport.picture(draw.sprites.stack(seat_state.seat, viewport.px(size * 1.3)), x, y)
    return viewport.text(str(count), x + size * 0.8, y, size, WARNING if count <= FEW_TILES else IVORY, face=Face.TITLE)


def draw_end_turn(draw: DrawContext, seat_state: SeatState, area: FRect) -> bool:
    """Draw the End turn button. False if the seat has no turn to end."""
    if not seat_state.hud.may_end:
        return False
    slot = len(seat_state.hand)
    focus = seat_state.hud.zone is Zone.HAND and seat_state.cursor.slot == slot
    widgets.chip(draw.viewport, area, PLAYERS[seat_state.seat] if focus else None, MUTED)
    draw.viewport.text(_("End turn"), *area.center, 28, INK if focus else IVORY, align=CENTRE, within=area.width - 10)
    draw.viewport.hotspot(area, SlotMouseTarget(seat_state.hand_seat, slot))
    return True
