"""The Initiative track: the phases of a Battle, with the one that is on."""

from game.arena.play.components.match import DisplayedState
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import phase_name
from game.arena.rules.battle import extra_phases
from game.arena.rules.brawl import pressure
from game.arena.rules.state import PRESSURE_PHASE
from game.core.i18n import _
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, FAINT, GOLD, HEADER_TINT, INK, IVORY, PANEL, TRACK
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets

_PITCH = 84
_LONGEST = 480
_LABEL = 230
_NOW = svg.glow(svg.circle(36), GOLD, 22) + svg.inked(svg.circle(36), GOLD)
_TO_COME = svg.inked(svg.circle(25), PANEL) + svg.path(svg.circle(25), stroke=IVORY, width=3)
_PLAYED = svg.inked(svg.circle(22), TRACK) + svg.path(svg.circle(22), stroke=EDGE, width=3)


def phases_on_track(displayed: DisplayedState) -> list[int | None]:
    """List the phases that have been played, and those in which a tile now on the board is yet to attack."""
    view = displayed.view
    coming = {0}
    for tile, gift in zip(view.board, view.auras.gifts, strict=True):
        if tile is not None:
            coming.update(value + gift.initiative for value in tile.kind.initiatives)
            coming.update(extra_phases(tile.kind.initiatives, gift.initiative, gift.double_attack))
    twist = view.options.twist
    if (view.options.brawl and pressure(view)) or (twist and twist.goal):
        coming.add(PRESSURE_PHASE)
    later = (phase for phase in coming if displayed.phase is None or phase < displayed.phase)
    return [*dict.fromkeys(displayed.phases_played), *sorted(later, reverse=True)]


def draw_track(draw: DrawContext, displayed: DisplayedState, x: float, y: float) -> None:
    viewport = draw.viewport
    phases = phases_on_track(displayed)
    now = phases.index(displayed.phase) if displayed.phases_played else -1
    pitch = min(_PITCH, _LONGEST / len(phases))
    area = around(x, y, _LABEL + 50 + pitch * len(phases), 96)
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    label = phase_name(displayed.phase) if now >= 0 and displayed.phase in (None, PRESSURE_PHASE) else _("Initiative")
    lines = viewport.wrap(label, 30, _LABEL - 10, Face.TITLE)
    for n, line in enumerate(lines):
        top = y + 34 * (n - (len(lines) - 1) / 2)
        size = 36 if len(lines) == 1 else 28
        viewport.text(line, area.left + 20 + _LABEL / 2, top, size, GOLD, face=Face.TITLE, align=CENTRE, within=_LABEL)
    first = area.left + _LABEL + 30 + pitch / 2
    viewport.fill(around(first + pitch * (len(phases) - 1) / 2, y, pitch * (len(phases) - 1), 4), EDGE)
    for n, phase in sorted(enumerate(phases), key=lambda found: found[0] == now):
        medal, size, ink = (_NOW, 56, INK) if n == now else (_PLAYED, 30, FAINT) if n < now else (_TO_COME, 36, IVORY)
        viewport.shape(medal, (100, 100), first + pitch * n, y)
        if phase is None:
            draw.icon("battle-start", first + pitch * n, y, size + 4)
        elif phase == PRESSURE_PHASE:
            draw.icon("pressure", first + pitch * n, y, size + 4)
        else:
            viewport.text(str(phase), first + pitch * n, y, size, ink, face=Face.TITLE, align=CENTRE)
