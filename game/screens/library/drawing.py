"""An entry's row, and the card of the one in focus."""

import time
from collections.abc import Sequence

from pygame import FRect

from game.core.files.level import translate_level_text
from game.core.i18n import _
from game.screens.library.entries import Contents, Entry
from game.session.level_setup import seating_for
from game.session.seating import Seating
from game.session.session import Session
from game.shell.draw.colours import EDGE, GOLD, INK, IVORY, MUTED, WARNING
from game.shell.draw.paragraphs import draw_paragraph, drawable_text
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport
from game.shell.ui import widgets

CARD = FRect(1220, 150, 660, 846)
_ROOM = CARD.width - 56


def draw_entry(viewport: Viewport, session: Session, entry: Entry, area: FRect, *, focus: bool) -> None:
    ink, soft = (INK, INK) if focus else (IVORY, MUTED)
    left = area.left + 20
    right = area.right - 20
    upper = area.top + 27
    lower = area.top + 63
    widgets.chip(viewport, area, GOLD if focus else None, WARNING if entry.error_message else EDGE)
    viewport.text(title_of(session, entry), left, upper, 34, ink, within=area.width - 320)
    viewport.text(_date(entry), right, upper, 26, soft, align=RIGHT, within=260)
    if entry.error_message:
        viewport.text(_("This file cannot be used"), left, lower, 28, INK if focus else WARNING, within=area.width - 40)
    elif entry.contents:
        seating = seating_for(session, entry.contents.level)
        players = ", ".join(_names(seating)) if seating.is_free_for_all else _versus(seating, _names(seating))
        factions = session.screens.library.faction_names(entry.contents.view)
        sides = ", ".join(factions) if seating.is_free_for_all else _versus(seating, factions)
        viewport.text(players, left, lower, 28, ink, within=area.width - 40)
        viewport.text(sides, left, lower + 32, 26, soft, within=area.width - 440)
        viewport.text(
            _outcome(session, entry.contents), right, lower + 32, 28, INK if focus else GOLD, align=RIGHT, within=380
        )


def draw_card(viewport: Viewport, session: Session, entry: Entry, preview_steps: int) -> None:
    widgets.panel(viewport, CARD, WARNING if entry.error_message else GOLD)
    if entry.error_message:
        y = draw_paragraph(viewport, entry.name, CARD.left + 28, CARD.top + 44, _ROOM, 32, WARNING, most=4)
        draw_paragraph(viewport, entry.error_message, CARD.left + 28, y + 14, _ROOM, 28, IVORY, most=16)
    elif entry.contents:
        level, view = entry.contents
        session.screens.library.draw_preview(viewport, view, _names(seating_for(session, level)), CARD, preview_steps)
        outcome = _outcome(session, entry.contents)
        viewport.text(outcome, CARD.centerx, CARD.top + 540, 34, GOLD, face=Face.TITLE, align=CENTRE, within=_ROOM)


def _names(seating: Seating) -> list[str]:
    return [drawable_text(seating.name(seat)) for seat in range(len(seating.players))]


def title_of(session: Session, entry: Entry) -> str:
    """An entry's title. The name of a file that the game made says nothing that the rest of its row does not."""
    level = entry.contents.level if entry.contents else None
    if level and level.match_info and not level.title:
        return session.screens.lobby.modes[len(level.bots)]
    if entry.unread:
        return ""
    return drawable_text(
        (level and translate_level_text(level, level.title)) or (entry.name if entry.error_message else entry.path.stem)
    )


def _date(entry: Entry) -> str:
    if entry.built_in:
        return _("Example")
    if entry.changed is None:
        return ""
    try:
        moment = time.localtime(entry.changed)
    except (OverflowError, OSError):
        return ""
    # On Windows, strftime takes only the letters of the system's code page.
    return f"{time.strftime('%Y-%m-%d', moment)} · {time.strftime('%H:%M', moment)}"


def _versus(seating: Seating, by_seat: Sequence[str]) -> str:
    first, *others = (" + ".join(by_seat[seat] for seat in team) for team in seating.teams)
    return _("{first} vs {second}").format(first=first, second=", ".join(others))


def _outcome(session: Session, contents: Contents) -> str:
    level, view = contents
    if level.rules.actor(view) is None:
        seating = seating_for(session, level)
        return drawable_text(session.screens.library.result_in_words(level.rules.winner(view), seating))
    return _("Under way") if level.actions else _("Not begun")
