"""The foot of the viewer: the buttons, and the graph of both teams' health, which is also the timeline."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.arena.play.render.easel import Easel
from game.arena.play.render.health import TEAM_COLOURS, TEAM_ICONS
from game.arena.screens.replays.projector import Projector
from game.arena.screens.replays.reel import Reel
from game.shell import svg, widgets
from game.shell.colours import FAINT, GOLD, INK, IVORY, MUTED, WARNING
from game.shell.i18n import _
from game.shell.viewport import CENTRE, RIGHT, around

_CONTROLS = FRect(30, 842, 420, 162)
_PANEL = FRect(466, 842, 1424, 162)
GRAPH = FRect(636, 886, 1226, 100)
_DASHES = (None, "9 7")
_MARGIN = 8
"""Around the graph, for the width of its lines."""
_SWORDS = svg.path("M-11,11 L11,-11 M11,11 L-11,-11 M-11,3 L-3,11 M11,3 L3,11", stroke=WARNING, width=3.5)
_NEEDLE = svg.line("M0,-52 V56", IVORY, 3) + svg.inked("M-10,66 L0,50 L10,66Z", IVORY, 4)
_PAUSE = "M-11,-13 H-3 V13 H-11Z M3,-13 H11 V13 H3Z"


class Moment(NamedTuple):
    """What the mouse is on in the graph."""

    position: int


class Control(Enum):
    """A button for the mouse, with its sign."""

    PREVIOUS_BATTLE = "M0,-11 L-15,0 L0,11Z M15,-11 L0,0 L15,11Z"
    BACK = "M10,-11 L-6,0 L10,11Z M-11,-11 H-7 V11 H-11Z"
    PLAY = "M-9,-15 L15,0 L-9,15Z"
    ON = "M-10,-11 L6,0 L-10,11Z M11,-11 H7 V11 H11Z"
    NEXT_BATTLE = "M0,-11 L15,0 L0,11Z M-15,-11 L0,0 L-15,11Z"


def draw_timeline(easel: Easel, projector: Projector, pointed: object) -> None:
    """`pointed` is what the mouse is on."""
    viewport, reel = easel.viewport, projector.reel
    _draw_controls(easel, projector, pointed)
    viewport.recall("graph", reel, partial(_draw_graph, easel, reel))
    if isinstance(pointed, Moment):
        viewport.shape(_NEEDLE, (28, 140), x_of(reel, pointed.position), GRAPH.centery, opacity=0.4)
    viewport.shape(_NEEDLE, (28, 140), x_of(reel, reel.position), GRAPH.centery)


def x_of(reel: Reel, position: float) -> float:
    return GRAPH.left + GRAPH.width * position / max(1, reel.end)


def _draw_controls(easel: Easel, projector: Projector, pointed: object) -> None:
    viewport, reel, room = easel.viewport, projector.reel, _CONTROLS.width - 30
    widgets.panel(viewport, _CONTROLS, FAINT)
    where = _("Move {number} of {count}").format(number=reel.position, count=reel.end)
    viewport.text(where, _CONTROLS.centerx, _CONTROLS.top + 28, 30, align=CENTRE, within=room)
    for n, control in enumerate(Control):
        area, lit = around(_CONTROLS.centerx + 78 * (n - 2), _CONTROLS.centery, 68, 52), control is pointed
        widgets.chip(viewport, area, GOLD if lit else None)
        sign = _PAUSE if control is Control.PLAY and projector.playing else control.value
        viewport.shape(svg.path(sign, INK if lit else GOLD), (36, 36), *area.center)
        viewport.hotspot(area, control)
    pace = _("Playing at speed {speed}") if projector.playing else _("Paused, speed {speed}")
    y = _CONTROLS.bottom - 27
    viewport.text(pace.format(speed=projector.speed), _CONTROLS.centerx, y, 26, MUTED, align=CENTRE, within=room)


def _draw_graph(easel: Easel, reel: Reel) -> None:
    """The teams differ by their sign and their stroke, as well as by colour."""
    viewport, full = easel.viewport, max(1, *reel.frames[0].state.health)
    widgets.panel(viewport, _PANEL, FAINT)
    for team, y in enumerate((GRAPH.centery - 38, GRAPH.centery + 14)):
        easel.icon(TEAM_ICONS[team], _PANEL.left + 36, y, 40)
        viewport.shape(_stroke("M-21,0 H21", team), (48, 12), _PANEL.left + 86, y)
    for health, y in ((full, GRAPH.top), (0, GRAPH.bottom)):
        viewport.text(str(health), GRAPH.left - 16, y, 26, MUTED, align=RIGHT)
    viewport.shape(_plot(reel, full), GRAPH.inflate(2 * _MARGIN, 2 * _MARGIN).size, *GRAPH.center)
    for position in range(reel.end + 1):
        left, right = x_of(reel, position - 0.5), x_of(reel, position + 0.5)
        viewport.hotspot(FRect(left, _PANEL.top, right - left, _PANEL.height).clip(_PANEL), Moment(position))
    for battle in reel.battles:
        icon = around(x_of(reel, battle), GRAPH.top - 23, 28, 28)
        viewport.shape(_SWORDS, icon.size, *icon.center)
        viewport.hotspot(icon, Moment(battle))


def _plot(reel: Reel, full: int) -> str:
    half = GRAPH.height / 2
    rules = "".join(f"M{-GRAPH.width / 2},{y} h{GRAPH.width}" for y in (-half, 0, half))
    plot = svg.path(rules, stroke="#3d3750", width=2)
    for battle in reel.battles:
        plot += svg.path(f"M{x_of(reel, battle) - GRAPH.centerx:.1f},{-half - 6} V{half}", stroke="#8a4a48", width=2)
    for team in (0, 1):
        health = [max(0, frame.state.health[team]) for frame in reel.frames]
        # Equal health is drawn side by side, so that neither line hides the other.
        corners = (
            f"{x_of(reel, n) - GRAPH.centerx:.1f},{half - GRAPH.height * value / full + 4 * team - 2:.1f}"
            for n, value in enumerate(health)
            if n in (0, reel.end) or not health[n - 1] == value == health[n + 1]
        )
        plot += _stroke("M" + " L".join(corners), team)
    return plot


def _stroke(outline: str, team: int) -> str:
    dashes = f' stroke-dasharray="{_DASHES[team]}"' if _DASHES[team] else ""
    return f'<path d="{outline}" fill="none" stroke="{TEAM_COLOURS[team]}" stroke-width="4"{dashes}/>'
