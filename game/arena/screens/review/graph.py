"""The graph of one team's chance to win, over a whole game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS
from game.arena.bots.review.played import Judgement, PlayedTurn
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.review_text import percent
from game.arena.rules.tiles import team_of
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, FAINT, INK, IVORY, MUTED, mix
from game.shell.draw.viewport import RIGHT
from game.shell.ui import widgets

PANEL = FRect(30, 836, 1860, 168)
PLOT = FRect(200, 852, 1660, 136)


@dataclass(frozen=True)
class TurnMouseTarget:
    """A turn in the graph."""

    move_index: int


def chance_for(team: Team, turn: PlayedTurn, chance: float) -> float:
    return chance if team_of(turn.seat) == team else 1 - chance


def x_of(number: float, count: int) -> float:
    """Where a turn's middle lies. Turns count from 0."""
    return PLOT.left + PLOT.width * (number + 0.5) / count


def y_of(chance: float) -> float:
    return PLOT.bottom - PLOT.height * chance


def draw_graph(draw: DrawContext, judged: Sequence[tuple[PlayedTurn, Judgement]], count: int, team: Team) -> None:
    """Draw the turns that are judged, of so many in all. The line has a point before each turn and one after it."""
    viewport = draw.viewport
    widgets.panel(viewport, PANEL, FAINT)
    for side, y in ((team, PLOT.top + 20), (1 - team, PLOT.bottom - 20)):
        draw.icon(TEAM_ICONS[side], PANEL.left + 42, y, 44)
    for chance in (1, 0.5, 0):
        y = min(max(y_of(chance), PLOT.top + 10), PLOT.bottom - 10)
        viewport.text(percent(chance), PLOT.left - 14, y, 26, MUTED, align=RIGHT)
    points = [
        (x_of(number + offset, count) - PLOT.centerx, y_of(chance_for(team, turn, chance)) - PLOT.centery)
        for number, (turn, judgement) in enumerate(judged)
        for offset, chance in ((-0.3, judgement.chance), (0.3, judgement.after))
    ]
    viewport.fill(PLOT, INK)
    if points:
        viewport.shape(_plot(points, team), PLOT.inflate(12, 12).size, *PLOT.center)
    viewport.fill(FRect(PLOT.left, PLOT.centery - 1, PLOT.width, 2), EDGE)
    for number, (turn, _judgement) in enumerate(judged):
        column = FRect(x_of(number - 0.5, count), PANEL.top, PLOT.width / count, PANEL.height)
        viewport.hotspot(column, TurnMouseTarget(turn.move_index))


def _plot(points: list[tuple[float, float]], team: Team) -> str:
    """Between the line and an even chance lies the colour of the team that leads."""
    corners = [points[0]]
    for (x, y), (next_x, next_y) in pairwise(points):
        corners += [(x + (next_x - x) * y / (y - next_y), 0)] if y * next_y < 0 else []
        corners.append((next_x, next_y))
    leads = (
        svg.path(
            svg.polygon([(points[0][0], 0), *((x, clip(y, 0)) for x, y in corners), (points[-1][0], 0)]),
            mix(TEAM_COLOURS[side], INK, 0.35),
        )
        for side, clip in ((team, min), (1 - team, max))
    )
    return "".join(leads) + svg.line(svg.polygon(points).removesuffix("Z"), IVORY, 4)
