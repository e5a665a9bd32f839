"""The foot of the replay viewer: the buttons, and the game's graph, which is also the timeline."""

from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import FRect

from game.core.i18n import _
from game.screens.replay.player import ReplayPlayer
from game.screens.replay.recording import Recording
from game.shell.draw import svg
from game.shell.draw.colours import FAINT, GOLD, INK, IVORY, MUTED
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets

_CONTROLS = FRect(30, 842, 420, 162)
_PANEL = FRect(466, 842, 1424, 162)
GRAPH = FRect(636, 886, 1226, 100)
_NEEDLE = svg.line("M0,-52 V56", IVORY, 3) + svg.inked("M-10,66 L0,50 L10,66Z", IVORY, 4)
_PAUSE = "M-11,-13 H-3 V13 H-11Z M3,-13 H11 V13 H3Z"


@dataclass(frozen=True)
class PositionMouseTarget:
    """What the mouse is on in the graph."""

    position: int


class ReplayButton(Enum):
    """A button for the mouse, with its sign."""

    PREVIOUS_HIGHLIGHT = "M0,-11 L-15,0 L0,11Z M15,-11 L0,0 L15,11Z"
    BACK = "M10,-11 L-6,0 L10,11Z M-11,-11 H-7 V11 H-11Z"
    PLAY = "M-9,-15 L15,0 L-9,15Z"
    ON = "M-10,-11 L6,0 L-10,11Z M11,-11 H7 V11 H11Z"
    NEXT_HIGHLIGHT = "M0,-11 L15,0 L0,11Z M-15,-11 L0,0 L-15,11Z"


def draw_timeline(viewport: Viewport, replay_player: ReplayPlayer, pointed: object) -> None:
    """Draw the timeline and its buttons. `pointed` is what the mouse is on."""
    recording = replay_player.recording
    _draw_controls(viewport, replay_player, pointed)
    viewport.cached("graph", recording, partial(_draw_graph, viewport, replay_player))
    if isinstance(pointed, PositionMouseTarget):
        viewport.shape(_NEEDLE, (28, 140), x_of(recording, pointed.position), GRAPH.centery, opacity=0.4)
    viewport.shape(_NEEDLE, (28, 140), x_of(recording, recording.position), GRAPH.centery)


def x_of(recording: Recording, position: float) -> float:
    return GRAPH.left + GRAPH.width * position / max(1, recording.end)


def _draw_controls(viewport: Viewport, replay_player: ReplayPlayer, pointed: object) -> None:
    recording = replay_player.recording
    room = _CONTROLS.width - 30
    widgets.panel(viewport, _CONTROLS, FAINT)
    where = _("Move {number} of {count}").format(number=recording.position, count=recording.end)
    viewport.text(where, _CONTROLS.centerx, _CONTROLS.top + 28, 30, align=CENTRE, within=room)
    for n, control in enumerate(ReplayButton):
        area = around(_CONTROLS.centerx + 78 * (n - 2), _CONTROLS.centery, 68, 52)
        lit = control is pointed
        widgets.chip(viewport, area, GOLD if lit else None)
        sign = _PAUSE if control is ReplayButton.PLAY and replay_player.playing else control.value
        viewport.shape(svg.path(sign, INK if lit else GOLD), (36, 36), *area.center)
        viewport.hotspot(area, control)
    pace = _("Playing at speed {speed}") if replay_player.playing else _("Paused, speed {speed}")
    y = _CONTROLS.bottom - 27
    viewport.text(pace.format(speed=replay_player.speed), _CONTROLS.centerx, y, 26, MUTED, align=CENTRE, within=room)


def _draw_graph(viewport: Viewport, replay_player: ReplayPlayer) -> None:
    recording = replay_player.recording
    widgets.panel(viewport, _PANEL, FAINT)
    icons = replay_player.display.draw_graph(viewport, _PANEL, GRAPH)
    for position in range(recording.end + 1):
        left = x_of(recording, position - 0.5)
        right = x_of(recording, position + 0.5)
        viewport.hotspot(
            FRect(left, _PANEL.top, right - left, _PANEL.height).clip(_PANEL), PositionMouseTarget(position)
        )
    for icon, position in icons:
        viewport.hotspot(icon, PositionMouseTarget(position))
