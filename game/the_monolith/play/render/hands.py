"""Decides which cards lie over the map, and whether they are face up."""

from functools import partial

from game.core.i18n import _
from game.shell.input.device import Device
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.components.seat import LOOK_AWAY_SECONDS, SeatState, seat_states
from game.the_monolith.play.match_world import MatchWorld
from game.the_monolith.play.prompts.prompt import Prompt, Style
from game.the_monolith.play.render.draw_context import DrawContext
from game.the_monolith.play.render.tray import (
    draw_heading,
    draw_invitation,
    draw_objectives,
    draw_tray,
    draw_would_score,
)
from game.the_monolith.rules.objectives import favor_for

_BEHIND_CARDS = 0.55


def draw_cards(draw: DrawContext, world: MatchWorld, device: Device) -> None:
    """Draw the acting seat's tray, or the objectives of a seat that holds the button for them."""
    acting = world.acting
    tray = acting.prompt if acting and acting.prompts[-1].style is Style.TRAY else None
    peeking = next((one for one in seat_states(world) if one.peeking_for), None)
    if acting and tray and (tray.is_secret or not peeking):
        draw.viewport.dim(_BEHIND_CARDS)
        _draw_choice(draw, world, acting, tray, device)
    elif peeking:
        draw.viewport.dim(_BEHIND_CARDS)
        _draw_own_objectives(draw, world, peeking)


def _may_see(world: MatchWorld, seat_state: SeatState) -> bool:
    return world.context.shows_secrets_of(seat_state.seat) or seat_state.peeking_for >= LOOK_AWAY_SECONDS


def _warn_the_others(draw: DrawContext, world: MatchWorld, seat_state: SeatState) -> None:
    words = _("Only {name} may look. All others, look away!").format(name=world.context.names[seat_state.seat])
    draw_heading(draw, seat_state.seat, words, is_warning=True)


def _draw_choice(draw: DrawContext, world: MatchWorld, acting: SeatState, tray: Prompt, device: Device) -> None:
    seat = acting.seat
    if tray.is_secret and not world.context.shows_secrets_of(seat):
        if acting.peeking_for:
            _warn_the_others(draw, world, acting)
        else:
            draw_invitation(draw, seat, world.context.names[seat], device)
    is_face_up = not tray.is_secret or _may_see(world, acting)
    cards = partial(draw_tray, draw, seat, tray.options, acting.index, is_face_up=is_face_up)
    draw.viewport.cached("tray", (tray, acting.index, is_face_up), cards)
    if is_face_up and world.get_component(Asking):
        draw_would_score(draw, tray.options, acting.index, partial(favor_for, world.playback.view, seat))


def _draw_own_objectives(draw: DrawContext, world: MatchWorld, peeking: SeatState) -> None:
    seat, view = peeking.seat, world.playback.view
    # The rules may have dealt more than has been shown.
    cards = world.context.match.view(seat).factions[seat].objectives[: len(view.factions[seat].objectives)]
    if not cards:
        draw_heading(draw, seat, _("{name} holds no objective.").format(name=world.context.names[seat]))
    elif not world.context.shows_secrets_of(seat):
        _warn_the_others(draw, world, peeking)
    draw_objectives(draw, [(card, favor_for(view, seat, card)) for card in cards], is_face_up=_may_see(world, peeking))
