"""One frame of a match that people play."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.shell.input.device import Device
from game.shell.ui.widgets import button_prompt
from game.the_monolith.play.buttons import button_prompts, has_count
from game.the_monolith.play.components.effects import Introduction, OpenTower, Skippable
from game.the_monolith.play.components.playback import Forecast, HintRequest
from game.the_monolith.play.components.seat import SeatState, seat_states
from game.the_monolith.play.match_world import MatchWorld
from game.the_monolith.play.prompts.prompt import Style
from game.the_monolith.play.render import cursors
from game.the_monolith.play.render.announcements import draw_announcements
from game.the_monolith.play.render.draw_context import DrawContext
from game.the_monolith.play.render.effects import draw_effects
from game.the_monolith.play.render.foot import Foot, draw_foot, draw_note
from game.the_monolith.play.render.hands import draw_cards
from game.the_monolith.play.render.table import draw_table
from game.the_monolith.play.targets import SpaceTarget, Target
from game.the_monolith.play.text.captions import caption, recent_moves
from game.the_monolith.play.text.inspection import Description, describe


def draw_frame(draw: DrawContext, world: MatchWorld, saying: str = "") -> None:
    """`saying` is a lesson's."""
    viewport = draw.viewport
    context = world.context
    view = world.playback.view
    draw_table(draw, world)
    if viewport.is_covered:
        return
    areas = context.layout.targets(view)
    acting = world.acting
    prompt = acting and acting.prompt
    if acting and prompt and prompt.style is not Style.TRAY:
        viewport.cached("lit", (prompt, view), partial(cursors.draw_lit, draw, context.layout, areas, prompt))
    inspecting = [one for one in seat_states(world) if one is not acting and one.cursor.awake_for > 0]
    for one in (one for one in inspecting if one.cursor.target in areas):
        cursors.draw_cursor(draw, context.layout, one.seat, one.cursor.target, areas[one.cursor.target], acts=False)
    draw_effects(draw, world, context.layout)
    if acting and prompt and prompt.style is not Style.TRAY:
        _draw_acting(draw, world, acting, areas)
    device = _device_for(world, acting)
    foot = _foot(world, acting, device)._replace(saying=saying)
    if saying and context.script is not None and not context.scripted_moves and world.has_caught_up:
        foot = Foot(None, "", saying=saying, buttons=(button_prompt(_("Go on"), Button.CONFIRM), *foot.buttons[-1:]))
    for one in inspecting:
        if acting or saying or len(inspecting) > 1:
            in_use = [areas[user.cursor.target] for user in (acting, one) if user and user.cursor.target in areas]
            draw_note(draw, one.seat, context.layout.panels[one.seat], _description(world, one), in_use)
    draw_cards(draw, world, device)
    if not world.get_component(OpenTower):
        viewport.cached("foot", (foot, device.family, device), partial(draw_foot, draw, foot, device))
    draw_announcements(draw, world, view, context.names)


def _draw_acting(draw: DrawContext, world: MatchWorld, acting: SeatState, areas: Mapping[Target, FRect]) -> None:
    layout = world.context.layout
    area = areas.get(acting.cursor.target, layout.row)
    cursors.draw_cursor(draw, layout, acting.seat, acting.cursor.target, area, acts=True)
    prompt = acting.prompts[-1]
    marks = partial(cursors.draw_marks, draw, layout, areas, prompt)
    draw.viewport.cached("marks", (prompt, world.playback.view), marks)
    cursors.draw_aim(draw, layout, acting, area, _device_for(world, acting))
    if acting.pop_up:
        cursors.draw_pop_up(draw, acting, area)
    if acting.guide is None:
        return
    wanted = acting.guide[0]
    if wanted in acting.pop_up:
        entry = cursors.pop_up_areas(draw, acting.pop_up, area)[acting.pop_up.index(wanted)]
        cursors.draw_pointer(draw, entry, from_above=False)
    elif wanted.target in areas and wanted.target and (wanted.target != acting.cursor.target or not has_count(acting)):
        cursors.draw_pointer(draw, areas[wanted.target], from_above=isinstance(wanted.target, SpaceTarget))


def _device_for(world: MatchWorld, acting: SeatState | None) -> Device:
    """Choose whose buttons are shown: the acting person's, or else those that were last pressed."""
    context = world.context
    used = context.app.device
    if acting is None or context.seating.works(used, acting.seat):
        return used
    return next(iter(context.seating.devices_of(acting.seat)), used)


def _description(world: MatchWorld, seat_state: SeatState) -> Description:
    forecast = world.singleton(Forecast).now if world.context.shows_forecast(seat_state.seat) else ()
    return describe(world.playback.view, seat_state.cursor.target, forecast)


def _facts(description: Description) -> tuple[str, ...]:
    first, *others = description.facts or ("",)
    return (f"{description.title} · {first}" if first else description.title, *others)


def _foot(world: MatchWorld, acting: SeatState | None, device: Device) -> Foot:
    context = world.context
    if acting is not None and acting.prompt is not None:
        is_thinking = bool(world.get_component(HintRequest))
        instruction = acting.refusal or (_("Thinking...") if is_thinking else acting.prompt.instruction)
        about = acting.focus.about if acting.focus else ""
        facts = (about,) if about else _facts(_description(world, acting))
        return Foot(
            seat=acting.seat,
            headline=f"{context.seating.name(acting.seat)} · {instruction}",
            facts=() if acting.prompt.style is Style.TRAY else facts,
            recent=recent_moves(world.playback.recent, acting.seat, context.names) if len(acting.prompts) == 1 else "",
            is_refusal=bool(acting.refusal),
            buttons=tuple(button_prompts(context, acting)),
        )
    seat, words = caption(world.playback.caption, context.names)
    if world.get_component(Introduction):
        words = _("Each shaman has an ability, for as long as it lives.")
    own = world.seat_state_of(device)
    buttons = button_prompts(context, own) if own else [button_prompt(_("Menu"), Button.MENU)]
    if own and world.get_component(Skippable):
        buttons = [button_prompt(_("Go on"), Button.CONFIRM), buttons[-1]]
    return Foot(
        seat=seat,
        headline=words if seat is None else f"{context.seating.name(seat)} · {words}",
        facts=_facts(_description(world, own)) if own and own.cursor.awake_for else (),
        buttons=tuple(buttons),
    )
