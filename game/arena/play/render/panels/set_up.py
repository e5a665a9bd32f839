"""Filling the Monoliths: a panel for each person. With codes, the picture is the same whatever is chosen."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.arena.play.components.hiding import COLUMNS, Code
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.mouse_targets import EntryMouseTarget
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board import shapes
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import faction_name, short_name, tile_name
from game.arena.play.text.tile_text import printed_facts
from game.arena.rules.tiles import TileKind, team_of
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw import svg
from game.shell.draw.colours import FAINT, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, SMALLEST_TEXT, Viewport, around
from game.shell.ui import glyphs, widgets
from game.shell.world import World

_AREA = FRect(20, 124, 1880, 944)
_HEAD = 58
_FOOT = 96
_ROOM_FOR_NAMES = 200
_ROOM_BELOW = 135
_ONLY_ONE = "\N{MULTIPLICATION SIGN}1"


def draw_hiding(draw: DrawContext, world: World, people: Sequence[SeatState]) -> None:
    viewport = draw.viewport
    viewport.dim(0.6)
    widgets.heading(viewport, _("Hide two tiles in your Monolith"), 44, 46)
    view = world.singleton(DisplayedState).view
    factions = view.options.factions
    first, second = (" & ".join(map(short_name, factions[team::2])) for team in (0, 1))
    line_up = _("{first} against {second}").format(first=first, second=second)
    viewport.text(
        " · ".join((line_up, _("Both tiles come out when you unfold it."))), MIDDLE_X, 94, 30, align=CENTRE, within=1460
    )
    if len(people) == 1:
        _draw_opponents(draw, world, people[0].seat)
    for number, seat_state in enumerate(people):
        if len(people) == 1:
            area = _AREA.inflate(-200, -260)
        elif len(people) == 2 and not any(one.hiding.is_choosing for one in people):
            area = FRect(_AREA.left + number * _AREA.width / 2, _AREA.top + 130, _AREA.width / 2, _AREA.height - 260)
        elif len(people) == 2:
            area = FRect(_AREA.left, _AREA.top + number * _AREA.height / 2, _AREA.width, _AREA.height / 2)
        else:
            # Each on the side where its team sits.
            row, column = divmod(seat_state.seat, 2)
            area = FRect(
                _AREA.left + column * _AREA.width / 2,
                _AREA.top + row * _AREA.height / 2,
                _AREA.width / 2,
                _AREA.height / 2,
            )
        key = area, view, seat_state.stamp, tuple(vars(seat_state.hiding).values()), len(seat_state.hiding.chosen)
        viewport.cached(("hiding", number), key, partial(_draw_seat, draw, world, seat_state, area.inflate(-12, -12)))


def _draw_opponents(draw: DrawContext, world: World, seat: Seat) -> None:
    """In the room above a lone person's panel."""
    options = world.singleton(DisplayedState).view.options
    opponents = options.seats[1 - team_of(seat) :: 2]
    for place, opponent in enumerate(opponents):
        faction = options.factions[opponent]
        x = 760 + 640 * (place - (len(opponents) - 1) / 2)
        draw.kind(faction.banner, opponent, x, 190, 56)
        words = _("Against {name}").format(name=seat_states(world)[opponent].hud.name)
        draw.viewport.text(words, x + 76, 170, 30, within=460)
        draw.viewport.text(faction_name(faction), x + 76, 210, 34, PLAYERS[opponent], within=460)


def _draw_seat(draw: DrawContext, world: World, seat_state: SeatState, area: FRect) -> None:
    viewport = draw.viewport
    hud = seat_state.hud
    view = world.singleton(DisplayedState).view
    colour = PLAYERS[seat_state.seat]
    faction = view.options.factions[seat_state.seat]
    handed_in = any(view.monoliths[seat_state.seat].hidden)
    ready = handed_in or seat_state.hiding.move is not None
    y = area.top + 34
    widgets.seat_panel(viewport, area, seat_state.seat, active=hud.visible and not ready)
    widgets.shield(viewport, seat_state.seat, area.left + 38, y, 0.9)
    end = viewport.text(hud.name, area.left + 70, y, 30, within=190)
    end = viewport.text(hud.device.label if hud.device and not hud.has_own_pad else "", end + 12, y, 26, MUTED)
    if ready or not hud.visible:
        if ready:
            for side in (-1, 1):
                draw.back(faction.id, seat_state.seat, area.centerx + 84 * side, area.centery - 30, 80)
        is_pad = hud.device is not None and hud.device.is_pad
        words = _("Ready") if ready else _("Wait for the pad") if is_pad else _("Wait for your turn")
        viewport.text(
            words, area.centerx, area.centery + (100 if ready else 0), 40, MUTED, face=Face.TITLE, align=CENTRE
        )
    else:
        ink = WARNING if hud.refused else colour
        viewport.text(hud.instruction, area.right - 22, y, 32, ink, align=RIGHT, within=area.right - end - 44)
        (_draw_choice if seat_state.hiding.is_choosing else _draw_offer)(draw, seat_state, area)
    if hud.visible and hud.device is not None and not handed_in:
        margin, size = (180, 27) if seat_state.hiding.is_choosing else (20, 34)
        row = FRect(area.left + margin, area.bottom - 58, area.width - margin - 20, 48)
        widgets.draw_button_prompts(viewport, hud.device, hud.button_prompts, row, size)


def _draw_offer(draw: DrawContext, seat_state: SeatState, area: FRect) -> None:
    """Draw the pair: face up with names and facts, or face down beside the seat's Banner."""
    viewport = draw.viewport
    hiding = seat_state.hiding
    seat = seat_state.seat
    faction = seat_state.choices.state.options.factions[seat]
    is_tall = area.height > 600
    radius = 130 if is_tall else 92
    y = area.centery - 0.55 * radius
    pitch = min(620, area.width / 2 - 10)
    if not hiding.shows_offer or hiding.offer is None:
        for side in (-1, 1):
            draw.back(faction.id, seat, area.centerx + 2.1 * radius * side, y + 10, 0.85 * radius)
        draw.kind(faction.banner, seat, area.centerx, y, radius)
        viewport.text(
            faction_name(faction),
            area.centerx,
            y + radius + 44,
            38,
            face=Face.TITLE,
            align=CENTRE,
            within=area.width - 40,
        )
        words = _("Two strong tiles, secret until you unfold")
        viewport.text(words, area.centerx, y + radius + 90, 30, MUTED, align=CENTRE, within=area.width - 40)
        return
    if not is_tall:
        # Three lines of facts must fit above the buttons.
        radius, y = 80, area.top + _HEAD + 88
    for side, kind in zip((-1, 1), hiding.offer.kinds, strict=True):
        x = area.centerx + side * pitch / 2
        draw.kind(kind, seat, x, y, radius)
        name = tile_name(kind)
        # The capitals of the title face are too wide for the longest names.
        face = Face.TITLE if viewport.width_of(name, SMALLEST_TEXT, Face.TITLE) <= pitch - 20 else Face.BODY
        viewport.text(name, x, y + radius + 36, 36, face=face, align=CENTRE, within=pitch - 20)
        facts = " · ".join(fact.brief for fact in printed_facts(kind))
        lines = viewport.wrap(facts, 28, pitch - 30)[: 4 if is_tall else 3]
        draw_lines(viewport, lines, x, y + radius + 76, 28, MUTED, pitch=31)


def _draw_choice(draw: DrawContext, seat_state: SeatState, area: FRect) -> None:
    viewport = draw.viewport
    hiding = seat_state.hiding
    _draw_kinds(draw, seat_state, FRect(area.left + 8, area.top + _HEAD, area.width - 16, area.height - _HEAD - _FOOT))
    _draw_progress(draw, seat_state, area.left + 56, area.bottom - 50)
    room = area.width - 220
    about = _about(hiding.kinds[hiding.entry]) if hiding.openly else ()
    words = next((words for words in about if viewport.width_of(words, 27) <= room), "")
    viewport.text(words, area.left + 190 + room / 2, area.bottom - 76, 27, IVORY, align=CENTRE)


def _about(kind: TileKind) -> tuple[str, ...]:
    """From the fullest words to the fewest."""
    facts = list(printed_facts(kind))
    name = tile_name(kind)
    told = (" · ".join(fact.text for fact in facts), " · ".join(fact.brief for fact in facts))
    return *(f"{name}: {words}" for words in told), told[1], name


def _draw_kinds(draw: DrawContext, seat_state: SeatState, area: FRect) -> None:
    viewport = draw.viewport
    hiding = seat_state.hiding
    colour = PLAYERS[seat_state.seat]
    width = area.width / COLUMNS
    height = area.height / max(2, -(-len(hiding.kinds) // COLUMNS))
    for index, kind in enumerate(hiding.kinds):
        row, column = divmod(index, COLUMNS)
        cell = FRect(area.left + width * column, area.top + height * row, width, height)
        label = _label_below if height >= _ROOM_BELOW else _label_beside
        x, y, radius = label(viewport, kind, () if hiding.openly else hiding.code_of(kind), cell, colour)
        if hiding.openly and index == hiding.entry:
            viewport.shape(shapes.slot(colour, is_round=False, chosen=True), (260, 260), x, y, radius / 100)
        draw.kind(kind, seat_state.seat, x, y, radius)
        if kind.copies == 1 and height >= _ROOM_BELOW:
            viewport.text(_ONLY_ONE, x - 0.85 * radius, y + 0.75 * radius, 26, align=CENTRE)
        viewport.hotspot(around(x, y, 2.4 * radius, 2.4 * radius).clip(cell), EntryMouseTarget(seat_state.seat, index))


def _label_below(
    viewport: Viewport, kind: TileKind, code: Code, cell: FRect, colour: str
) -> tuple[float, float, float]:
    """Returns the centre and the radius that are left for the tile."""
    named = cell.width >= _ROOM_FOR_NAMES
    radius = min(74, (cell.height - (62 if named else 46)) / 2.2)
    x = cell.centerx - (20 * len(code) if named else 0)
    y = cell.top + 1.2 * radius
    for n, way in enumerate(code):
        place = (x + radius + 24 + 38 * n, y) if named else (x + 38 * (n - (len(code) - 1) / 2), y + radius + 24)
        viewport.shape(glyphs.arrow(*way, colour), (44, 44), *place)
    for n, line in enumerate(viewport.wrap(tile_name(kind), 26, cell.width - 10)[:2] if named else ()):
        viewport.text(line, cell.centerx, y + radius + 22 + 26 * n, 26, align=CENTRE, within=cell.width)
    return x, y, radius


def _label_beside(
    viewport: Viewport, kind: TileKind, code: Code, cell: FRect, colour: str
) -> tuple[float, float, float]:
    """For a faction of many kinds, whose rows are so low that the tile needs all their height."""
    radius = min(cell.height / 2.2, 0.22 * cell.width)
    left = cell.left + 1.8 * radius + 6
    y = cell.centery
    room = cell.right - left - 6
    pitch = min(32, room / max(1, len(code)))
    for n, way in enumerate(code):
        viewport.shape(glyphs.arrow(*way, colour), (44, 44), left + pitch * (n + 0.5), y - 14, pitch / 36)
    words = ([_ONLY_ONE] if kind.copies == 1 else []) + ([tile_name(kind)] if cell.width >= _ROOM_FOR_NAMES else [])
    viewport.text(" ".join(words), left, y + (15 if code else 0), 26, within=room)
    return cell.left + 0.9 * radius + 2, y, radius


def _draw_progress(draw: DrawContext, seat_state: SeatState, left: float, y: float) -> None:
    hiding = seat_state.hiding
    length = seat_state.hiding.code_length
    for level in (0, 1):
        x = left + 80 * level
        typed = len(hiding.typed) - level * length
        if level < len(hiding.chosen) or typed >= length:
            draw.back(hiding.kinds[0].faction, seat_state.seat, x, y, 38)
            continue
        draw.viewport.shape(shapes.slot(FAINT, is_round=False, chosen=False), (260, 260), x, y, 0.42)
        for n in range(0 if hiding.openly else length):
            dot = svg.path(svg.circle(7), PLAYERS[seat_state.seat] if n < typed else "none", FAINT, 2)
            draw.viewport.shape(dot, (20, 20), x + 20 * (n - (length - 1) / 2), y)
