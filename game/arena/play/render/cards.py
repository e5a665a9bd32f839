"""The inspect card, the log, and a seat's menus."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.arena.art.palette import LINK, palette
from game.arena.play.components import Line, Log, Table
from game.arena.play.cursors import EntryTarget, Extra, Look, Role, Zone
from game.arena.play.facts import CATEGORY_NAMES, Fact, facts_at, printed_facts
from game.arena.play.names import short_name, tile_name
from game.arena.play.render.easel import Easel
from game.arena.play.stance import Stance
from game.arena.play.world import the
from game.arena.rules.tiles import FACE_DOWN, Kind
from game.shell import widgets
from game.shell.colours import FAINT, GOLD, INK, IVORY, MUTED, PLAYERS
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, RIGHT, SMALLEST_TEXT, Viewport

_LINE = 32
_ENTRY = 47
_BRIEF_LOG_LINES = 3


class Subject(NamedTuple):
    kind: Kind
    facts: list[Fact]


def subject_of(stance: Stance) -> Subject | None:
    """What a seat's cursor is on or carries."""
    if not stance.guide.visible or (stance.choices.role is Role.WATCH and not stance.cursor.awake):
        return None
    planning, cursor = stance.choices.role is Role.PLAN, stance.cursor
    view, carried = stance.choices.state if planning else the(Table).view, stance.carried
    # A Demon's player wants to read what it would replace.
    view = (stance.tried() if carried and (carried[2] is not None or not view.board[cursor.cell]) else None) or view
    tile = view.board[cursor.cell]
    if stance.guide.zone is Zone.HAND:
        kind = stance.hand[cursor.slot] if cursor.slot < len(stance.hand) else None
    elif stance.guide.zone is not Zone.BOARD:
        kind = None
    elif tile is not None:
        return Subject(tile.kind, facts_at(view, cursor.cell))
    else:
        kind = carried[0] if carried else next((pick.kind for pick in stance.draft.picks), None)
    return None if kind is None or kind is FACE_DOWN else Subject(kind, list(printed_facts(kind)))


def draw_card(easel: Easel, subject: Subject, area: FRect) -> None:
    """It keeps to the foot of the area. Facts that do not fit are told briefly, last first."""
    viewport, kind, facts = easel.viewport, subject.kind, subject.facts
    for lens, full in ((viewport.lens, len(facts)), *((1, full) for full in range(len(facts), -1, -1))):
        size, pitch, rest = 28 * lens, _LINE * lens, " · ".join(fact.brief for fact in facts[full:])
        rows = [
            (fact, viewport.wrap(fact.text, size, area.width - (44 if fact.icon is None else 84)))
            for fact in (*facts[:full], *[Fact(None, rest, rest)] * bool(rest))
        ]
        if _card_height(rows, pitch) <= area.height:
            break
    while (height := _card_height(rows, pitch)) > area.height:
        rows[-1] = rows[-1][0], rows[-1][1][:-1]
    area = FRect(area.left, area.bottom - height, area.width, height)
    colours, faction = palette(kind.faction), next(f for f in the(Table).view.options.factions if f.id == kind.faction)
    widgets.panel(viewport, area, GOLD, colours.face)
    easel.kind(kind, kind.faction, area.left + 74, area.top + 76, 55)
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
    viewport.text(sort, area.left + 141, area.top + 108, 28, colours.text, within=area.width - 152)
    widgets.divider(viewport, area.left + 22, area.top + 144, area.width - 44)
    y = area.top + 178
    for fact, lines in rows:
        _icon(easel, fact, area.left + 42, y)
        for line in lines:
            viewport.text(line, area.left + (28 if fact.icon is None else 72), y, size, LINK if fact.passing else IVORY)
            y += pitch
        y += 10


def _card_height(rows: Sequence[tuple[Fact, Sequence[str]]], pitch: float) -> int:
    return round(166 + sum(pitch * len(lines) + 10 for _, lines in rows))


def _icon(easel: Easel, fact: Fact, x: float, y: float) -> None:
    size = easel.viewport.px(36)
    if isinstance(fact.icon, str):
        easel.icon(fact.icon, x, y, 36)
    elif isinstance(fact.icon, int):
        easel.viewport.picture(easel.sprites.initiative(fact.icon, size), x, y)
    elif fact.icon is not None:
        easel.viewport.picture(easel.sprites.emblem(fact.icon, size), x, y)


def draw_brief_card(easel: Easel, subject: Subject, area: FRect, seat: int) -> None:
    """For when four may be inspecting. It keeps to the foot of the area, and is only as tall as it must be."""
    viewport, kind = easel.viewport, subject.kind
    room, most, between = area.width - 32, int((area.height - 44) // 28), " " if kind.is_order else " · "
    # As many facts in full as there is room for. The Features come last, and need it most.
    for brief in range(min(2, len(subject.facts) - 1), len(subject.facts) + 1):
        words = between.join(fact.brief if n < brief else fact.text for n, fact in enumerate(subject.facts))
        if len(viewport.wrap(words, SMALLEST_TEXT, room)) <= most:
            break
    # Larger text never costs a fact.
    for size in _sizes(viewport):
        pitch = max(28, size + 2 * (size > 28))
        if len(lines := list(viewport.wrap(words, size, room))) * pitch <= area.height - 44:
            break
    height = 46 + pitch * min(most, len(lines))
    area = FRect(area.left, area.bottom - height, area.width, height)
    widgets.panel(viewport, area, PLAYERS[seat], palette(kind.faction).face)
    viewport.text(tile_name(kind), area.left + 16, area.top + 22, 27, palette(kind.faction).text, within=room)
    for n, line in enumerate(lines[:most]):
        cut = n == most - 1 and len(lines) > most
        text, y = " ".join(lines[n:]) if cut else line, area.top + 38 + pitch * (n + 0.5)
        viewport.text(text, area.left + 16, y, size, within=room if cut else None)


def _sizes(viewport: Viewport) -> range:
    """Of small text, from the size that is wished for down to the least."""
    return range(round(SMALLEST_TEXT * viewport.lens), SMALLEST_TEXT - 1, -1)


def _latest(viewport: Viewport, log: Sequence[Line], size: float, width: float, most: int) -> list[tuple[str, str]]:
    """The lines, with their colours, of the latest entries that fit whole."""
    lines = list[tuple[str, str]]()
    for entry in reversed(log):
        parts = viewport.wrap(entry.text, size, width)
        if len(lines) + len(parts) > most:
            break
        lines[:0] = ((part, entry.colour) for part in parts)
    return lines


def draw_brief_log(easel: Easel, area: FRect) -> None:
    """It keeps to the foot of the area."""
    viewport, size = easel.viewport, _sizes(easel.viewport)[0]
    pitch, lines = size + 4, _latest(viewport, the(Log).lines, size, area.width - 32, _BRIEF_LOG_LINES)
    if not lines:
        return
    height = 18 + pitch * len(lines)
    area = FRect(area.left, area.bottom - height, area.width, height)
    widgets.panel(viewport, area, FAINT)
    for n, (text, colour) in enumerate(lines):
        viewport.text(text, area.left + 16, area.top + 9 + pitch * (n + 0.5), size, colour)


def draw_log(easel: Easel, area: FRect, told: Sequence[Line] | None = None) -> None:
    """The match's log, or the lines of one step."""
    viewport = easel.viewport
    size, pitch = 27 * viewport.lens, round(_LINE * viewport.lens)
    lines = _latest(viewport, told or the(Log).lines, size, area.width - 44, int((area.height - 96) // pitch))
    if not lines:
        return
    area = FRect(area.left, area.bottom - 96 - pitch * len(lines), area.width, 96 + pitch * len(lines))
    widgets.panel(viewport, area, GOLD, "#701820")
    viewport.text(
        _("In this step") if told else _("What happened"),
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


def draw_step(easel: Easel, told: Sequence[Line], area: FRect) -> None:
    """The lines of one step, in two columns."""
    widgets.panel(easel.viewport, area, GOLD, "#701820")
    viewport, width = easel.viewport, (area.width - 40) / 2
    for size in _sizes(viewport):
        pitch = size + 3
        rows = int((area.height - 12) // pitch)
        lines = [(part, line.colour) for line in told for part in viewport.wrap(line.text, size, width - 10)]
        if len(lines) <= 2 * rows:
            break
    for n, (text, colour) in enumerate(lines[: 2 * rows]):
        column, row = divmod(n, rows)
        viewport.text(text, area.left + 20 + width * column, area.top + 8 + pitch * (row + 0.5), size, colour)


def has_menu(stance: Stance) -> bool:
    look = stance.draft.look
    return stance.guide.visible and (stance.guide.zone is Zone.MENU or (look is not None and look.what is Extra.PEEK))


def menu_height(stance: Stance) -> float:
    return 170 if stance.draft.look else 20 + _ENTRY * len(stance.guide.entries)


def draw_menu(easel: Easel, stance: Stance, area: FRect) -> None:
    """The action menu, a choice of ways, or the look into a Monolith."""
    viewport, colour = easel.viewport, PLAYERS[stance.seat]
    widgets.panel(viewport, area, colour)
    if stance.draft.look is not None:
        _peek(easel, stance.seat, stance.draft.look, area)
    pitch = min(_ENTRY, (area.height - 20) / max(1, len(stance.guide.entries)))
    for n, label in enumerate(stance.guide.entries):
        row, focus = (
            FRect(area.left + 12, area.top + 13 + pitch * n, area.width - 24, pitch - 6),
            n == stance.cursor.entry,
        )
        widgets.chip(viewport, row, colour if focus else None, "#3d3750")
        viewport.text(label, row.left + 16, row.centery, 30, INK if focus else IVORY, within=row.width - 28)
        viewport.hotspot(row, EntryTarget(stance.seat, n))


def _peek(easel: Easel, seat: int, look: Look, area: FRect) -> None:
    view = the(Table).view
    for n, tile in enumerate(look.secrets or view.monoliths[seat].hidden):
        x = area.left + area.width * (0.33 + 0.42 * n)
        easel.viewport.text(str(n + 1), x - 66, area.centery, 34, MUTED, face=Face.TITLE, align=RIGHT)
        if tile is None:
            easel.viewport.text(_("Empty"), x, area.centery, 28, MUTED, align=CENTRE, within=120)
        else:
            easel.kind(tile.kind, view.options.factions[tile.seat].id, x, area.centery, 60)
