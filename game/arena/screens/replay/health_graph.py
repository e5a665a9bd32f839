"""The graph of both teams' health over a whole game, with its Battles."""

from collections.abc import Sequence

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS
from game.arena.play.render.draw_context import DrawContext
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, MUTED, WARNING
from game.shell.draw.viewport import RIGHT, around

_DASHES = (None, "9 7")
_BATTLE_LINE = "#8a4a48"
_MARGIN = 8
"""Around the graph, for the width of its lines."""
_SWORDS = svg.path("M-11,11 L11,-11 M11,11 L-11,-11 M-11,3 L-3,11 M11,3 L3,11", stroke=WARNING, width=3.5)


def _stroke(outline: str, team: int) -> str:
    dashes = f' stroke-dasharray="{_DASHES[team]}"' if _DASHES[team] else ""
    return f'<path d="{outline}" fill="none" stroke="{TEAM_COLOURS[team]}" stroke-width="4"{dashes}/>'


def draw_health_graph(
    draw: DrawContext, healths: Sequence[Sequence[int]], battles: Sequence[int], panel: FRect, graph: FRect
) -> list[tuple[FRect, int]]:
    """Draw the health at each position. The teams differ by icon and stroke too. Returns each Battle's icon."""
    viewport = draw.viewport
    full = max(1, *healths[0])
    for team, y in enumerate((graph.centery - 38, graph.centery + 14)):
        draw.icon(TEAM_ICONS[team], panel.left + 36, y, 40)
        viewport.shape(_stroke("M-21,0 H21", team), (48, 12), panel.left + 86, y)
    for health, y in ((full, graph.top), (0, graph.bottom)):
        viewport.text(str(health), graph.left - 16, y, 26, MUTED, align=RIGHT)
    pitch = graph.width / max(1, len(healths) - 1)
    offsets = [pitch * position - graph.width / 2 for position in range(len(healths))]
    plot = _grid(graph, [offsets[battle] for battle in battles])
    for team in (0, 1):
        plot += _line([max(0, health[team]) / full for health in healths], offsets, graph.height, team)
    viewport.shape(plot, graph.inflate(2 * _MARGIN, 2 * _MARGIN).size, *graph.center)
    icons = [(around(graph.centerx + offsets[battle], graph.top - 23, 28, 28), battle) for battle in battles]
    for icon, _battle in icons:
        viewport.shape(_SWORDS, icon.size, *icon.center)
    return icons


def _grid(graph: FRect, battle_offsets: Sequence[float]) -> str:
    half = graph.height / 2
    rules = "".join(f"M{-graph.width / 2},{y} h{graph.width}" for y in (-half, 0, half))
    battles = (svg.path(f"M{x:.1f},{-half - 6} V{half}", stroke=_BATTLE_LINE, width=2) for x in battle_offsets)
    return svg.path(rules, stroke=EDGE, width=2) + "".join(battles)


def _line(shares: Sequence[float], offsets: Sequence[float], height: float, team: Team) -> str:
    # Equal health is drawn side by side, so that neither line hides the other.
    shift = 2 if team else -2
    corners = (
        f"{offsets[n]:.1f},{height / 2 - height * share + shift:.1f}"
        for n, share in enumerate(shares)
        if n in (0, len(shares) - 1) or not shares[n - 1] == share == shares[n + 1]
    )
    return _stroke("M" + " L".join(corners), team)
