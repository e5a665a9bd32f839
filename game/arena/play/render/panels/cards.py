"""The inspect card, the log, and a seat's menus."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.arena.art.palette import LINK
from game.arena.play.components.match import DisplayedState, Log, LogLine
from game.arena.play.components.mouse_targets import EntryMouseTarget
from game.arena.play.components.seat import Inspection, MenuCommand, Role, Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import short_name, tile_name
from game.arena.play.text.tile_text import CATEGORY_NAMES, Fact, facts_at, printed_facts
from game.arena.rules.tiles import FACE_DOWN, TileKind
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, INK, IVORY, MUTED, PLAYERS
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, SMALLEST_TEXT, Viewport
from game.shell.ui import widgets
from game.shell.world import World

CARD_LINE = 27
_LINE = 32
_ENTRY = 47


class Subject(NamedTuple):
    """The tile that a card tells about."""

    kind: TileKind
    owner: Seat
    facts: list[Fact]


def subject_of(world: World, seat_state: SeatState) -> Subject | None:
    """What a seat's cursor is on or carries."""
    if not seat_state.hud.visible or (seat_state.choices.role is Role.WATCH and not seat_state.cursor.awake):
        return None
    planning = seat_state.choices.role is Role.PLAN
    cursor = seat_state.cursor
    view = seat_state.choices.state if planning else world.singleton(DisplayedState).view
    carried = seat_state.carried
    # A Demon's player wants to read what it would replace.
    view = (
        seat_state.tried() if carried and (carried.origin is not None or not view.board[cursor.cell]) else None
    ) or view
    tile = view.board[cursor.cell]
    if seat_state.hud.zone is Zone.HAND:
        kind = seat_state.hand[cursor.slot] if cursor.slot < len(seat_state.hand) else None
    elif seat_state.hud.zone is not Zone.BOARD:
        kind = None
    elif tile is not None:
        return Subject(tile.kind, tile.seat, facts_at(view, cursor.cell))
    else:
        kind = carried.kind if carried else next((pick.kind for pick in seat_state.draft.picks), None)
    owner = carried.owner if carried else seat_state.hand_seat
    return None if kind is None or kind is FACE_DOWN else Subject(kind, owner, list(printed_facts(kind)))


def draw_card(draw: DrawContext, world: World, subject: Subject, area: FRect) -> None:
    """Draw the inspect card at the foot of an area. Facts that do not fit are shortened, last first."""
    viewport = draw.viewport
    kind = subject.kind
    facts = subject.facts
    for text_scale, full in ((viewport.text_scale, len(facts)), *((1, full) for full in range(len(facts), -1, -1))):
        size = 28 * text_scale
        pitch = _LINE * text_scale
        rest = " · ".join(fact.brief for fact in facts[full:])
        shown = [*facts[:full], Fact(None, rest, rest)] if rest else facts[:full]
        rows = [
            (fact, viewport.wrap(fact.text, size, area.width - (44 if fact.icon is None else 84))) for fact in shown
        ]
        if _card_height(rows, pitch) <= area.height:
            break
    while (height := _card_height(rows, pitch)) > area.height:
        rows[-1] = rows[-1][0], rows[-1][1][:-1]
    area = FRect(area.left, area.bottom - height, area.width, height)
    factions = world.singleton(DisplayedState).view.options.factions
    faction = next((one for one in factions if one.kinds.get(kind.id) is kind), factions[subject.owner])
    widgets.seat_panel(viewport, area, subject.owner)
    draw.kind(kind, subject.owner, area.left + 74, area.top + 76, 55)
    # The capitals of the title face are too wide for some German and French names.
    for face in (Face.TITLE, Face.BODY):
        names = viewport.wrap(tile_name(kind), 28, area.width - 152, face)
        names = names if len(names) < 3 else (" ".join(names[:-1]), names[-1])
        if all(viewport.width_of(line, SMALLEST_TEXT, face) <= area.width - 152 for line in names):
            break
    for n, line in enumerate(names):
        y = area.top + 58 - 18 * (len(names) - 1) + 33 * n
        viewport.text(line, area.left + 140, y, 34 if len(names) == 1 else 28, face=face, within=area.width - 150)
    sort = _("{faction} {category}").format(faction=short_name(faction), category=_(CATEGORY_NAMES[kind.category]))
    viewport.text(sort, area.left + 141, area.top + 108, 28, PLAYERS[subject.owner], within=area.width - 152)
    widgets.divider(viewport, area.left + 22, area.top + 144, area.width - 44)
    y = area.top + 178
    for fact, lines in rows:
        _icon(draw, fact, area.left + 42, y)
        for line in lines:
            viewport.text(line, area.left + (28 if fact.icon is None else 72), y, size, LINK if fact.passing else IVORY)
            y += pitch
        y += 10


def _card_height(rows: Sequence[tuple[Fact, Sequence[str]]], pitch: float) -> int:
    return round(166 + sum(pitch * len(lines) + 10 for _, lines in rows))


def _icon(draw: DrawContext, fact: Fact, x: float, y: float) -> None:
    size = draw.viewport.px(36)
    if isinstance(fact.icon, str):
        draw.icon(fact.icon, x, y, 36)
    elif isinstance(fact.icon, int):
        draw.viewport.picture(draw.sprites.initiative(fact.icon, size), x, y)
    elif fact.icon is not None:
        draw.viewport.picture(draw.sprites.emblem(fact.icon, size), x, y)


def draw_brief_card(draw: DrawContext, subject: Subject, area: FRect) -> None:
    """Draw the compact inspect card of team games, at the foot of an area."""
    viewport = draw.viewport
    kind = subject.kind
    room = area.width - 32
    most = int((area.height - 44) // 28)
    words = _facts_that_fit(viewport, subject, "", room, most)
    # Larger text never costs a fact.
    for size in _sizes(viewport):
        pitch = max(28, size + (2 if size > 28 else 0))
        if len(lines := list(viewport.wrap(words, size, room))) * pitch <= area.height - 44:
            break
    height = 46 + pitch * min(most, len(lines))
    area = FRect(area.left, area.bottom - height, area.width, height)
    widgets.seat_panel(viewport, area, subject.owner)
    viewport.text(tile_name(kind), area.left + 16, area.top + 22, 27, PLAYERS[subject.owner], within=room)
    for n, line in enumerate(lines[:most]):
        cut = n == most - 1 and len(lines) > most
        text = " ".join(lines[n:]) if cut else line
        y = area.top + 38 + pitch * (n + 0.5)
        viewport.text(text, area.left + 16, y, size, within=room if cut else None)


def card_lines(viewport: Viewport, subject: Subject, width: float, most: int) -> tuple[str, ...]:
    """Put a tile's name and facts into so many lines of running text. Empty if even the briefest need more."""
    lead = f"{tile_name(subject.kind)} · "
    lines = viewport.wrap(_facts_that_fit(viewport, subject, lead, width, most), SMALLEST_TEXT, width)
    return lines if len(lines) <= most else ()


def draw_card_lines(viewport: Viewport, subject: Subject, lines: Sequence[str], x: float, top: float) -> None:
    name = tile_name(subject.kind)
    for n, line in enumerate(lines):
        left = x - viewport.width_of(line, SMALLEST_TEXT) / 2
        y = top + CARD_LINE * (n + 0.5)
        if n == 0 and line.startswith(name):
            left = viewport.text(name, left, y, SMALLEST_TEXT, PLAYERS[subject.owner])
        viewport.text(line.removeprefix(name) if n == 0 else line, left, y, SMALLEST_TEXT, MUTED)


def _facts_that_fit(viewport: Viewport, subject: Subject, lead: str, width: float, most_lines: int) -> str:
    """As many facts in full as there is room for. The Features come last, and need it most."""
    between = " " if subject.kind.is_order else " · "
    for brief in range(min(2, len(subject.facts) - 1), len(subject.facts) + 1):
        words = lead + between.join(fact.brief if n < brief else fact.text for n, fact in enumerate(subject.facts))
        if len(viewport.wrap(words, SMALLEST_TEXT, width)) <= most_lines:
            break
    return words


def _sizes(viewport: Viewport) -> range:
    """Of small text, from the size that is wished for down to the least."""
    return range(round(SMALLEST_TEXT * viewport.text_scale), SMALLEST_TEXT - 1, -1)


def _latest(viewport: Viewport, log: Sequence[LogLine], size: float, width: float, most: int) -> list[tuple[str, str]]:
    """The lines, with their colours, of the latest entries that fit whole."""
    lines = list[tuple[str, str]]()
    for entry in reversed(log):
        parts = viewport.wrap(entry.text, size, width)
        if len(lines) + len(parts) > most:
            break
        lines[:0] = ((part, entry.colour) for part in parts)
    return lines


def draw_log(draw: DrawContext, world: World, area: FRect, step_lines: Sequence[LogLine] | None = None) -> None:
    """The match's log, or the lines of one step."""
    viewport = draw.viewport
    size = 27 * viewport.text_scale
    pitch = round(_LINE * viewport.text_scale)
    lines = _latest(
        viewport, step_lines or world.singleton(Log).lines, size, area.width - 44, int((area.height - 96) // pitch)
    )
    if not lines:
        return
    area = FRect(area.left, area.bottom - 96 - pitch * len(lines), area.width, 96 + pitch * len(lines))
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    viewport.text(
        _("In this step") if step_lines else _("What happened"),
        area.centerx,
        area.top + 40,
        30,
        GOLD,
        face=Face.TITLE,
        align=CENTRE,
        within=360,
    )
    widgets.divider(viewport, area.left + 22, area.top + 72, area.width - 44)
    for n, (text, colour) in enumerate(lines):
        viewport.text(text, area.left + 22, area.top + 101 + pitch * n, size, colour)


def draw_step(draw: DrawContext, step_lines: Sequence[LogLine], area: FRect) -> None:
    """The lines of one step, in two columns."""
    widgets.panel(draw.viewport, area, GOLD, HEADER_TINT)
    viewport = draw.viewport
    width = (area.width - 40) / 2
    for size in _sizes(viewport):
        pitch = size + 3
        rows = int((area.height - 12) // pitch)
        lines = [(part, line.colour) for line in step_lines for part in viewport.wrap(line.text, size, width - 10)]
        if len(lines) <= 2 * rows:
            break
    for n, (text, colour) in enumerate(lines[: 2 * rows]):
        column, row = divmod(n, rows)
        viewport.text(text, area.left + 20 + width * column, area.top + 8 + pitch * (row + 0.5), size, colour)


def has_menu(seat_state: SeatState) -> bool:
    inspection = seat_state.draft.inspection
    return seat_state.hud.visible and (
        seat_state.hud.zone is Zone.MENU or (inspection is not None and inspection.what is MenuCommand.PEEK)
    )


def menu_height(seat_state: SeatState) -> float:
    return 170 if seat_state.draft.inspection else 20 + _ENTRY * len(seat_state.hud.entries)


def draw_menu(draw: DrawContext, world: World, seat_state: SeatState, area: FRect) -> None:
    """The action menu, a choice of ways, or the look into a Monolith."""
    viewport = draw.viewport
    colour = PLAYERS[seat_state.seat]
    widgets.panel(viewport, area, colour)
    if seat_state.draft.inspection is not None:
        _peek(draw, world, seat_state.seat, seat_state.draft.inspection, area)
    pitch = min(_ENTRY, (area.height - 20) / max(1, len(seat_state.hud.entries)))
    for n, label in enumerate(seat_state.hud.entries):
        row = FRect(area.left + 12, area.top + 13 + pitch * n, area.width - 24, pitch - 6)
        focus = n == seat_state.cursor.entry
        widgets.chip(viewport, row, colour if focus else None, EDGE)
        viewport.text(label, row.left + 16, row.centery, 30, INK if focus else IVORY, within=row.width - 28)
        viewport.hotspot(row, EntryMouseTarget(seat_state.seat, n))


def _peek(draw: DrawContext, world: World, seat: int, inspection: Inspection, area: FRect) -> None:
    view = world.singleton(DisplayedState).view
    for n, tile in enumerate(inspection.secrets or view.monoliths[seat].hidden):
        x = area.left + area.width * (0.33 + 0.42 * n)
        draw.viewport.text(str(n + 1), x - 66, area.centery, 34, MUTED, face=Face.TITLE, align=RIGHT)
        if tile is None:
            draw.viewport.text(_("Empty"), x, area.centery, 28, MUTED, align=CENTRE, within=120)
        else:
            draw.kind(tile.kind, tile.seat, x, area.centery, 60)
